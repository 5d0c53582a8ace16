//! `pagella deal`: winnable Klondike deals.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use pagella_engines::klondike::{Limits, Mode, fresh_seed, winnable_deals};

#[derive(clap::Args)]
pub struct Args {
    /// The first deal's seed; the others count up from it [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many deals to print, up to a billion
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(..=1_000_000_000))]
    count: u64,
    /// Print one JSON object a line, with the seed, the solution and the difficulty
    #[arg(long)]
    json: bool,
    /// Give every winnable deal the same chance, hard ones too; slower
    #[arg(long)]
    unbiased: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let seed = match args.seed {
        Some(seed) => seed,
        None => fresh_seed(getrandom::u64().map_err(|e| anyhow::anyhow!("{e}: give --seed"))?),
    };
    if args.seed.is_none() && !args.json {
        eprintln!("seed {seed}");
    }
    let mode = if args.unbiased {
        Mode::Unbiased
    } else {
        Mode::Fast
    };
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let deals = winnable_deals(seed, args.count, mode, Limits::default(), &|| false);
    for (number, winnable) in deals.enumerate() {
        let winnable = winnable?;
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&winnable)?)?;
        } else {
            let gap = if number == 0 { "" } else { "\n" };
            write!(out, "{gap}{}", winnable.deal)?;
        }
        if args.unbiased {
            // The next deal may take seconds.
            out.flush()?;
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
