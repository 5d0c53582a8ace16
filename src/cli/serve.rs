use std::process::ExitCode;

use super::process;
use crate::app::Settings;
use crate::auth::admin;
use crate::db::PrivatePostgres;
use crate::limits::Limits;
use crate::{demo, jobs, server};

#[derive(clap::Args)]
pub struct Args {
    /// The address and port to answer on
    #[arg(
        long,
        env = "PAGELLA_LISTEN",
        value_name = "ADDR",
        default_value = "127.0.0.1:8080"
    )]
    listen: String,
    #[command(flatten)]
    data: process::Data,
    /// Add the course `demo`, with every built-in assignment and sample accounts
    #[arg(long)]
    demo: bool,
    /// How many sample students hand in work to the demo course, up to 999
    #[arg(long, env = "PAGELLA_DEMO_STUDENTS", value_name = "N", default_value_t = 48,
          value_parser = clap::value_parser!(u16).range(..1000))]
    demo_students: u16,
    #[command(flatten)]
    process: process::Options,
    #[command(flatten)]
    public: crate::puzzles::Options,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    process::run(args.process.log_format, serve(args))
}

async fn serve(args: Args) -> anyhow::Result<()> {
    let stopping = server::stop_on_signal()?;
    let listener = process::listen(&args.listen).await?;
    let mut settings = args.process.settings()?;
    if settings.public_url.is_empty() {
        settings.public_url = format!("http://{}", listener.local_addr()?);
    }
    let (database, private) = args.data.database(|folder| {
        let private = PrivatePostgres::start(folder)?;
        tracing::info!("keeping data in {}", folder.display());
        Ok(private)
    })?;
    let private = private.map(PrivatePostgres::supervise);
    let settings = Settings {
        demo: args.demo,
        public: args.public,
        limits: args.limits,
        ..settings
    };
    let app = server::start(database, settings, stopping).await?;
    if private.is_some() {
        // Postgres has only just started, so whoever held a job went down with it.
        jobs::release_all(&app.db).await?;
    }

    let made = admin::ensure(&app).await?;
    if let Some(password) = made.password {
        println!(
            "Password of \"admin\", shown only this once: {}",
            password.0
        );
    }
    if let Some(token) = made.token {
        println!("Admin token, shown only this once: {}", token.0);
    }
    if args.demo {
        demo::prepare(&app, args.demo_students).await?;
        let tokens = demo::ACCOUNTS.map(|(username, ..)| username).join(", ");
        println!("Tokens for the course \"{}\": {tokens}", demo::COURSE);
        println!(
            "They are usernames too, with the password \"{}\".",
            demo::PASSWORD
        );
    }
    println!("Pagella is listening on http://{}", listener.local_addr()?);
    server::serve(app, listener).await;
    Ok(())
}
