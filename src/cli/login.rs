//! Logging in once: the token is kept in a file that only its owner can read.

use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};

use super::client::{self, Client};
use super::process::variable;

#[derive(clap::Args)]
pub struct Args {
    /// Who you are. The password is asked for, or read from standard input
    username: Option<String>,
    #[command(flatten)]
    client: client::Options,
}

/// What a login leaves on disk.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    pub server: String,
    pub token: String,
}

#[derive(Deserialize)]
struct Issued {
    token: String,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    log_in(&mut Client::perhaps_anonymous(args.client)?, args.username)?;
    Ok(ExitCode::SUCCESS)
}

/// Asks for what is missing, and gives the client a token that later commands find again.
pub fn log_in(client: &mut Client, username: Option<String>) -> anyhow::Result<()> {
    let username = username.map_or_else(|| ask(&format!("Username at {}: ", client.server)), Ok)?;
    let password = if std::io::stdin().is_terminal() {
        rpassword::prompt_password("Password: ")?
    } else {
        ask("")?
    };
    client.token = None;
    let credentials = serde_json::json!({"username": username.trim(), "password": password});
    let Issued { token } = client.send("POST", "/login", credentials.to_string().as_bytes())?;
    client.token = Some(token.clone());
    Saved {
        server: client.server.clone(),
        token,
    }
    .write()?;
    eprintln!("Logged in to {} as {}.", client.server, username.trim());
    Ok(())
}

/// Ends the saved login, here and on the server.
pub fn log_out() -> anyhow::Result<ExitCode> {
    let Some(saved) = Saved::read() else {
        eprintln!("You are not logged in.");
        return Ok(ExitCode::SUCCESS);
    };
    std::fs::remove_file(Saved::path()?)?;
    let client = Client::new(client::Options::of(saved))?;
    match client.call("POST", "/logout", None, &[][..]) {
        Err(error) if !client::is_unauthenticated(&error) => {
            Err(error.context("the token is forgotten here, but the server did not revoke it"))
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn ask(question: &str) -> anyhow::Result<String> {
    if std::io::stdin().is_terminal() {
        eprint!("{question}");
    }
    let mut line = String::new();
    let length = std::io::stdin().read_line(&mut line)?;
    ensure!(
        length > 0,
        "you are not logged in. Run `pagella login`, or set PAGELLA_TOKEN"
    );
    Ok(line.trim_end_matches(['\r', '\n']).to_owned())
}

impl Saved {
    fn path() -> anyhow::Result<PathBuf> {
        let base = variable("XDG_CONFIG_HOME").map(PathBuf::from);
        let base = base.or_else(|| Some(std::env::home_dir()?.join(".config")));
        Ok(base
            .context("there is no home folder. Set XDG_CONFIG_HOME")?
            .join("pagella/login.json"))
    }

    /// A damaged file counts as none: the next login replaces it.
    pub fn read() -> Option<Self> {
        serde_json::from_slice(&std::fs::read(Self::path().ok()?).ok()?).ok()
    }

    fn write(&self) -> anyhow::Result<()> {
        let path = Self::path()?;
        let folder = path.parent().expect("the file is in a folder");
        let write = || -> anyhow::Result<()> {
            std::fs::create_dir_all(folder)?;
            // A temporary file has mode 0600 from the start.
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(&serde_json::to_vec(self)?)?;
            file.persist(&path)?;
            Ok(())
        };
        write().with_context(|| format!("cannot save the login in {}", path.display()))
    }
}
