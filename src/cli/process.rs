//! What the commands that open the database have in common.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use axum::http::Uri;
use pagella_core::Language;
use sqlx::postgres::PgConnectOptions;
use tokio::net::TcpListener;

use super::log::{Format, Log};
use crate::app::Settings;
use crate::auth::TokenHash;
use crate::clock::Clock;
use crate::db::PrivatePostgres;
use crate::mail::Mailer;

#[derive(clap::Args)]
pub struct Options {
    /// How many jobs to run at once [default: one per core]
    #[arg(long, env = "PAGELLA_WORKERS", value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(..=256))]
    workers: Option<u16>,
    /// Grade only these languages [default: all that are installed]
    #[arg(long, env = "PAGELLA_LANGUAGES", value_name = "LIST")]
    #[arg(value_delimiter = ',', value_parser = language)]
    languages: Vec<Language>,
    /// How to write the log [default: text on a terminal, else json]
    #[arg(long, env = "PAGELLA_LOG_FORMAT", value_name = "FORMAT")]
    pub log_format: Option<Format>,
    /// Where people reach the server, for the links in invitations and resets
    /// [default: the address that it listens on]
    #[arg(long, env = "PAGELLA_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,
    /// The sender of mail, which is sent when PAGELLA_SMTP_URL is set
    #[arg(long, env = "PAGELLA_MAIL_FROM", value_name = "ADDRESS")]
    mail_from: Option<String>,
    /// Read the time from this file, for tests
    #[arg(long, hide = true)]
    clock_file: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Data {
    /// Where the private Postgres keeps its data, unless DATABASE_URL is set
    /// [default: ~/.local/share/pagella]
    #[arg(long, env = "PAGELLA_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
}

impl Data {
    /// The database that `DATABASE_URL` names, or else the private one, which `open` brings up.
    pub fn database(
        &self,
        open: impl FnOnce(&Path) -> anyhow::Result<PrivatePostgres>,
    ) -> anyhow::Result<(PgConnectOptions, Option<PrivatePostgres>)> {
        if let Some(external) = external_database()? {
            return Ok((external, None));
        }
        let private = open(&self.folder()?)?;
        Ok((private.options(), Some(private)))
    }

    pub fn folder(&self) -> anyhow::Result<PathBuf> {
        let base = variable("XDG_DATA_HOME").map(PathBuf::from);
        let base = base.or_else(|| Some(std::env::home_dir()?.join(".local/share")));
        let folder = self.data.clone().or_else(|| Some(base?.join("pagella")));
        folder.context("there is no home folder. Name a data folder with --data")
    }
}

impl Options {
    pub fn settings(&self) -> anyhow::Result<Settings> {
        let public_url = self
            .public_url
            .as_deref()
            .unwrap_or_default()
            .trim()
            .trim_end_matches('/');
        let is_web =
            |url: Uri| matches!(url.scheme_str(), Some("http" | "https")) && url.query().is_none();
        ensure!(
            public_url.is_empty() || public_url.parse().is_ok_and(is_web),
            "--public-url is not like https://pagella.example.org"
        );
        let mailer = match (variable("PAGELLA_SMTP_URL"), &self.mail_from) {
            (None, _) => None,
            (Some(url), Some(from)) if !public_url.is_empty() => Some(Mailer::new(&url, from)?),
            _ => bail!("mail needs PAGELLA_MAIL_FROM and PAGELLA_PUBLIC_URL too. Set both"),
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Settings {
            demo: false,
            admin_token: variable("PAGELLA_ADMIN_TOKEN").map(|token| TokenHash::of(token.trim())),
            languages: match &self.languages[..] {
                [] => Language::ALL.into(),
                chosen => chosen.into(),
            },
            limits: Default::default(),
            public: Default::default(),
            workers: self.workers.map_or(cores, usize::from),
            clock: self.clock_file.clone().map_or(Clock::System, Clock::File),
            public_url: public_url.into(),
            mailer,
        })
    }
}

fn language(name: &str) -> Result<Language, String> {
    let known = Language::ALL.map(Language::name).join(", ");
    Language::from_name(name.trim()).ok_or_else(|| format!("choose among {known}"))
}

/// Listens on the address of `--listen`.
pub async fn listen(address: &str) -> anyhow::Result<TcpListener> {
    let listener = crate::connections::listen(address).await;
    listener.with_context(|| {
        format!("cannot listen on {address}. Choose another address with --listen")
    })
}

/// An environment variable, where empty means unset, as compose and systemd leave them.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name)
        .ok()
        .filter(|value| !value.trim().is_empty())
}

/// The database that `DATABASE_URL` names.
pub fn external_database() -> anyhow::Result<Option<PgConnectOptions>> {
    let parsed = variable("DATABASE_URL").map(|url| url.parse::<PgConnectOptions>());
    let options = (parsed.transpose())
        .context("DATABASE_URL is not like postgres://user:password@host/database")?;
    // PgBouncer refuses this setting, and since Postgres 12 the default loses no digit either.
    Ok(options.map(|options| options.extra_float_digits(None)))
}

/// Runs a long-lived process, with logs on standard error.
pub fn run(
    format: Option<Format>,
    process: impl Future<Output = anyhow::Result<()>>,
) -> anyhow::Result<ExitCode> {
    let log = Log::start(format);
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(process);
    // A program that is still running has been queued again: do not wait for it.
    runtime.shutdown_timeout(Duration::from_millis(200));
    log.finish();
    outcome.map(|()| ExitCode::SUCCESS)
}
