//! The routes that need no login.

mod anagrams;
mod deals;
mod load;

use std::sync::Arc;

use crate::campus::{Database, Server, pagella};

/// A deal's eight lines.
pub const UNWINNABLE: &str =
    include_str!("../../../crates/pagella-engines/fixtures/klondike/lose-01.txt");

/// A server whose dictionary indexes outlive the test.
fn server(args: &[&str]) -> Server {
    let mut command = pagella();
    command
        .arg("serve")
        .args(args)
        .env("PAGELLA_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
    Server::on(Arc::new(Database::new()), &mut command)
}
