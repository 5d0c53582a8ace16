use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::process;
use crate::server;

#[derive(clap::Args)]
pub struct Args {
    /// Answer /healthz, /readyz and /metrics on this address and port
    #[arg(long, env = "PAGELLA_WORKER_LISTEN", value_name = "ADDR")]
    listen: Option<String>,
    #[command(flatten)]
    process: process::Options,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let database = process::external_database()?
        .context("set DATABASE_URL to the database that the server uses")?;
    let settings = args.process.settings()?;
    ensure!(settings.workers > 0, "--workers must be at least 1");
    process::run(args.process.log_format, async {
        let listener = match &args.listen {
            Some(address) => Some(process::listen(address).await?),
            None => None,
        };
        let app = server::start(database, settings, server::stop_on_signal()?).await?;
        server::work(app, listener).await;
        Ok(())
    })
}
