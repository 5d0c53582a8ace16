//! How much a server takes on. Past a limit it refuses at once, and says when to try again.

use std::time::Duration;

use clap::value_parser;

/// The operator's limits on load.
#[derive(Clone, Copy, Debug, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Uploads that may wait for their first result
    #[arg(long = "max-backlog", env = "PAGELLA_MAX_BACKLOG", value_name = "N")]
    #[arg(default_value_t = Self::default().backlog, value_parser = value_parser!(u32).range(1..))]
    pub backlog: u32,
    /// Requests under way at once, those that wait for a report included
    #[arg(long = "max-requests", env = "PAGELLA_MAX_REQUESTS", value_name = "N")]
    #[arg(default_value_t = Self::default().requests, value_parser = value_parser!(u32).range(1..))]
    pub requests: u32,
    /// Memory for the large uploads that are under way, in all
    #[arg(
        long = "upload-memory",
        env = "PAGELLA_UPLOAD_MEMORY",
        value_name = "MIB"
    )]
    #[arg(default_value_t = Self::default().upload_mib, value_parser = value_parser!(u32).range(1..))]
    pub upload_mib: u32,
    /// How long a client may take over its headers, or pause in a body
    #[arg(
        long = "client-timeout",
        env = "PAGELLA_CLIENT_TIMEOUT",
        value_name = "SECONDS"
    )]
    #[arg(default_value_t = Self::default().client_seconds, value_parser = value_parser!(u32).range(1..=3600))]
    pub client_seconds: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            backlog: 20_000,
            requests: 4096,
            upload_mib: 256,
            client_seconds: 20,
        }
    }
}

impl Limits {
    /// How long a client may stay silent.
    pub fn client_timeout(&self) -> Duration {
        Duration::from_secs(self.client_seconds.into())
    }
}
