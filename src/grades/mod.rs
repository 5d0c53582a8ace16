//! The grades that count, derived from stored results.

mod gradebook;
mod spreadsheet;

pub use gradebook::gradebook_csv;
