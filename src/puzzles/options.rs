//! What an operator can set about the public routes.

use std::net::IpAddr;
use std::path::Path;

use ipnet::IpNet;
use pagella_engines::anagrams::Source;

/// The limits and dictionaries of the routes that need no login.
#[derive(Clone, Debug, Default, clap::Args)]
#[group(id = "public")]
#[command(next_help_heading = "Public routes")]
pub struct Options {
    /// Requests a minute from one address; 0 for no limit
    #[arg(
        long,
        env = "PAGELLA_PUBLIC_RATE",
        value_name = "N",
        default_value_t = 1200
    )]
    pub public_rate: u32,
    /// Seconds of CPU a minute for one address; 0 for no limit
    #[arg(
        long,
        env = "PAGELLA_PUBLIC_WORK",
        value_name = "SECONDS",
        default_value_t = 6
    )]
    pub public_work: u32,
    /// An address or network of reverse proxies, whose X-Forwarded-For is believed
    #[arg(
        long = "trusted-proxy",
        env = "PAGELLA_TRUSTED_PROXIES",
        value_name = "NETWORK"
    )]
    #[arg(value_delimiter = ',', value_parser = network)]
    pub trusted_proxies: Vec<IpNet>,
    /// A language's dictionary for anagrams: a file, `it` or `en`; several add up
    #[arg(
        long = "dictionary",
        env = "PAGELLA_DICTIONARIES",
        value_name = "LANGUAGE=FILE"
    )]
    #[arg(value_delimiter = ',', value_parser = dictionary)]
    pub dictionaries: Vec<(String, Source)>,
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let parsed = text
        .parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    parsed.map_err(|_| "write an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
}

fn dictionary(text: &str) -> Result<(String, Source), &'static str> {
    let pair = text
        .trim()
        .split_once('=')
        .filter(|(language, _)| !language.is_empty());
    let (language, name) = pair.ok_or("write a language and a file, such as it=words.txt")?;
    match Source::named(Path::new(name)) {
        Source::File(path) if !path.is_file() => Err("there is no such file"),
        source => Ok((language.to_lowercase(), source)),
    }
}
