//! The whole database as one file, and back. `docs/backup.md` has the format.
//!
//! It is not `pg_dump`'s, which needs a client at least as new as the server and does not load
//! into an older one. This needs no program, and moves between any two versions of Postgres.

mod restore;
mod save;

pub use restore::restore;
pub use save::save;

/// The first line, before the version of the format.
const HEADING: &str = "pagella backup";
const FORMAT: u32 = 1;

/// Follows the rows of a section. No row can be equal to it.
const END_OF_ROWS: &str = "\\.";

/// A name that stays a name in SQL, whatever it holds.
fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// `table (column, …)`, from columns parted by commas.
fn target(table: &str, columns: &str) -> String {
    let columns: Vec<_> = columns.split(',').map(quoted).collect();
    format!("{} ({})", quoted(table), columns.join(", "))
}
