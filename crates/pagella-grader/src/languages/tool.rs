//! A compiler or interpreter of the host.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use super::ToolchainError;

/// Tools have fixed places: a grade must not depend on the `PATH` of whoever started the server.
#[derive(Clone, Copy, Debug)]
pub struct Tool {
    pub path: &'static str,
    pub package: &'static str,
}

/// By the tool's file and its date, so that an upgrade is noticed without a restart.
static VERSIONS: Mutex<BTreeMap<(PathBuf, Option<SystemTime>), String>> =
    Mutex::new(BTreeMap::new());

impl Tool {
    /// The file itself: the links that lead to it may pass through `/etc`, which no box has.
    pub fn locate(self) -> Result<PathBuf, ToolchainError> {
        let Self { path, package } = self;
        std::fs::canonicalize(path).map_err(|_| ToolchainError::Missing { path, package })
    }

    /// The first line that it prints for `--version`.
    pub fn version(self) -> Result<String, ToolchainError> {
        let file = self.locate()?;
        let date = file.metadata().and_then(|about| about.modified()).ok();
        let key = (file, date);
        let mut versions = VERSIONS.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(version) = versions.get(&key) {
            return Ok(version.clone());
        }
        let output = Command::new(self.path)
            .arg("--version")
            .env_clear()
            .output();
        let output = output.map_err(|error| self.broken(error))?;
        match String::from_utf8_lossy(&output.stdout).lines().next() {
            Some(line) if output.status.success() => {
                versions.insert(key, line.to_owned());
                Ok(line.to_owned())
            }
            _ => Err(self.broken(String::from_utf8_lossy(&output.stderr).trim())),
        }
    }

    pub fn broken(self, reason: impl ToString) -> ToolchainError {
        ToolchainError::Broken {
            path: self.path,
            reason: reason.to_string(),
        }
    }
}
