//! What `serve` and `worker` have in common.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use sqlx::postgres::PgConnectOptions;
use tracing_subscriber::EnvFilter;

use crate::app::Settings;
use crate::clock::Clock;

#[derive(clap::Args)]
pub struct Options {
    /// How many jobs to run at once [default: one per core]
    #[arg(long, env = "PAGELLA_WORKERS", value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(..=256))]
    workers: Option<u16>,
    /// Read the time from this file, for tests
    #[arg(long, hide = true)]
    clock_file: Option<PathBuf>,
}

impl Options {
    pub fn settings(&self) -> Settings {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Settings {
            demo: false,
            admin_token: None,
            public: Default::default(),
            workers: self.workers.map_or(cores, usize::from),
            clock: self.clock_file.clone().map_or(Clock::System, Clock::File),
        }
    }
}

/// An environment variable, where empty means unset, as compose and systemd leave them.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name)
        .ok()
        .filter(|value| !value.trim().is_empty())
}

/// The database that `DATABASE_URL` names.
pub fn external_database() -> anyhow::Result<Option<PgConnectOptions>> {
    let parsed = variable("DATABASE_URL").map(|url| url.parse()).transpose();
    parsed.context("DATABASE_URL is not like postgres://user:password@host/database")
}

/// Runs a long-lived process, with logs on standard error.
pub fn run(process: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<ExitCode> {
    let filter = variable("PAGELLA_LOG").unwrap_or_else(|| "warn,pagella=info".into());
    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::new(filter))
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .init();
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(process);
    // A program that is still running has been queued again: do not wait for it.
    runtime.shutdown_timeout(Duration::from_millis(200));
    outcome.map(|()| ExitCode::SUCCESS)
}
