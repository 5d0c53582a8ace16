//! What leaves a course as a file: gradebooks, statistics and the students' work.

mod directory;
mod gradebook;
mod imports;
mod reports;
mod spreadsheet;
mod statistics;
mod stream;
mod unfinished;
mod work;
mod workbook;
mod worksheet;
mod zip_stream;

pub(crate) use directory::Directory;
pub use gradebook::gradebook_csv;
pub use imports::{ImportOptions, Platform, import_file};
pub use reports::each_report;
pub use spreadsheet::{number_cell, text_cell};
pub use statistics::{Statistics, TestStatistics, statistics, statistics_csv};
pub use stream::Export;
pub use unfinished::{Unfinished, unfinished};
pub use work::{Attempts, submissions_zip};
pub use workbook::gradebook_xlsx;
pub use worksheet::{FilledWorksheet, MAX_WORKSHEET_BYTES, Worksheet, fill_worksheet};
pub(crate) use zip_stream::ZipStream;
