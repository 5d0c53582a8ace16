use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;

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
    /// Write the admin's first password and token to this file, and not to the output
    /// [default: admin.txt in the data folder when the output is systemd's journal]
    #[arg(long, env = "PAGELLA_ADMIN_FILE", value_name = "FILE")]
    admin_file: Option<PathBuf>,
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
    let admin_file = match args.admin_file {
        // systemd sets this when the output goes to the journal, which others can read.
        None if process::variable("JOURNAL_STREAM").is_some() && !io::stdout().is_terminal() => {
            Some(args.data.folder()?.join("admin.txt"))
        }
        chosen => chosen,
    };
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

    admin::ensure(&app, |made| hand_over(made, admin_file.as_deref())).await?;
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

/// Prints new credentials, or adds them to a file that only its owner can read.
fn hand_over(made: admin::Credentials, file: Option<&Path>) -> anyhow::Result<()> {
    let password = (made.password)
        .map(|it| format!("Password of \"admin\", shown only this once: {}\n", it.0));
    let token = (made.token).map(|it| format!("Admin token, shown only this once: {}\n", it.0));
    let text: String = password.into_iter().chain(token).collect();
    let Some(path) = file.filter(|_| !text.is_empty()) else {
        print!("{text}");
        return Ok(());
    };
    let write = || {
        fs::create_dir_all(path.with_file_name(""))?;
        let mut file = File::options()
            .append(true)
            .create(true)
            .mode(0o600)
            .open(path)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()
    };
    let path = path.display();
    write().with_context(|| format!("cannot write {path}. Name another file with --admin-file"))?;
    println!("The admin's credentials are in {path}. Delete that file once you have stored them.");
    Ok(())
}
