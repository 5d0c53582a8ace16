//! Finds the host's Postgres programs.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

/// Debian and Ubuntu keep each major version here, off the PATH.
const DEBIAN_VERSIONS: &str = "/usr/lib/postgresql";

/// The folder that holds `initdb` and `postgres`: of the given major version, else the newest.
pub fn find(major: Option<u32>) -> anyhow::Result<PathBuf> {
    let debian = std::fs::read_dir(DEBIAN_VERSIONS)
        .into_iter()
        .flatten()
        .flatten();
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut installed: Vec<(u32, PathBuf)> = debian
        .map(|entry| entry.path().join("bin"))
        .chain(std::env::split_paths(&path))
        .filter(|folder| folder.join("initdb").is_file())
        .filter_map(|folder| Some((major_version(&folder)?, folder)))
        .collect();
    installed.sort_by_key(|(version, _)| std::cmp::Reverse(*version));

    let wanted = |(version, _): &(u32, PathBuf)| major.is_none_or(|major| major == *version);
    let found = installed.into_iter().find(wanted).map(|(_, folder)| folder);
    match major {
        None => found.context(
            "Postgres is not installed. Run `apt-get install postgresql`, or set DATABASE_URL",
        ),
        Some(major) => match found {
            Some(folder) => Ok(folder),
            None => bail!(
                "this data folder was made by Postgres {major}, which is not installed. \
                 Run `apt-get install postgresql-{major}`. To leave that version afterwards, run \
                 `pagella backup FILE`, then `pagella restore FILE --data NEW_FOLDER`"
            ),
        },
    }
}

/// Reads 15 from "postgres (PostgreSQL) 15.18 (Debian 15.18-0)".
fn major_version(folder: &Path) -> Option<u32> {
    let output = std::process::Command::new(folder.join("postgres"))
        .arg("--version")
        .output()
        .ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    let version = text.split_whitespace().nth(2)?;
    version
        .split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}
