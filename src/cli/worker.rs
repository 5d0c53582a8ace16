use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::process;
use crate::{jobs, server};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    process: process::Options,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let database = process::external_database()?
        .context("set DATABASE_URL to the database that the server uses")?;
    let settings = args.process.settings()?;
    ensure!(settings.workers > 0, "--workers must be at least 1");
    process::run(async {
        let app = server::start(database, settings, server::stop_on_signal()?).await?;
        tracing::info!(workers = app.settings.workers, "waiting for jobs");
        jobs::work(app).await;
        Ok(())
    })
}
