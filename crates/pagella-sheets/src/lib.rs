//! Reads a table as people save it: delimited text, XLSX or ODS. Its calls block.

#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod delimited;
mod encoding;
mod grid;
mod ods;
mod workbook;
mod xlsx;

use grid::{MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_TEXT};

/// How many rows that are not empty may lie above the header.
const MAX_TITLE_ROWS: usize = 50;

/// A header, and what lies below it.
#[derive(Debug)]
pub struct Table {
    /// The row that names the columns.
    pub header: Row,
    /// The rows below it that are not empty.
    pub rows: Vec<Row>,
    /// What parts the cells of a text file; `None` for a workbook.
    pub separator: Option<char>,
}

/// One row of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Counted from 1, as a spreadsheet shows it.
    pub number: u64,
    /// The cells as they are shown, without blanks around them.
    pub cells: Vec<String>,
}

impl Row {
    /// A cell, which is empty past the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// Why a file gave no table.
#[derive(Debug, thiserror::Error)]
pub enum SheetError {
    /// No cell holds anything.
    #[error("The file is empty.")]
    Empty,
    /// No row near the top is the header that the caller looks for.
    #[error(
        "No row names the columns. The file starts with {}.",
        quoted(first_row)
    )]
    NoHeader {
        /// The first row that is not empty.
        first_row: String,
    },
    /// A quoted cell swallows the rows below it.
    #[error("Row {0}: a quotation mark is never closed. Remove it, or close it.")]
    OpenQuote(u64),
    /// Excel's binary form, which is also how it wraps an encrypted workbook.
    #[error(
        "This is an old Excel file, or one with a password. Save it as XLSX or CSV, without one."
    )]
    OldExcel,
    /// Some other kind of file.
    #[error("This is not a table. Save it as CSV, XLSX or ODS.")]
    NotATable,
    /// A workbook that cannot be read.
    #[error("The workbook is damaged ({}). Save it again, or as CSV.", quoted(.0))]
    Damaged(String),
    /// A workbook that unpacks to too much.
    #[error("The workbook unpacks to more than {} MiB. Save its table alone as CSV.", workbook::MAX_UNPACKED >> 20)]
    UnpacksTooLarge,
    /// Too many rows, columns, cells or characters.
    #[error(
        "The table is too large: the limits are {MAX_ROWS} rows, {MAX_COLUMNS} columns, \
         {MAX_CELLS} cells and {} MiB of text. Remove what is not needed.", MAX_TEXT >> 20
    )]
    TooLarge,
}

impl SheetError {
    fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

fn quoted(text: &str) -> String {
    format!("{:?}", pagella_core::text::excerpt(text.as_bytes(), 80))
}

/// Finds the table whose header `is_header` recognises. That also settles a text file's
/// separator and a workbook's sheet, which cannot be told reliably from the file alone.
pub fn read(file: &[u8], is_header: impl Fn(&[String]) -> bool) -> Result<Table, SheetError> {
    let place = |rows: &[Row]| {
        rows.iter()
            .take(MAX_TITLE_ROWS + 1)
            .position(|row| is_header(&row.cells))
    };
    let (mut sheets, separator) = if file.starts_with(b"PK\x03\x04") {
        (workbook::read(file)?, None)
    } else if file.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(SheetError::OldExcel);
    } else {
        let text = encoding::decode(file)?;
        let (rows, separator) = delimited::read(&text, |top| place(top).is_some())?;
        (vec![rows], Some(separator))
    };
    for rows in &mut sheets {
        if let Some(place) = place(rows) {
            let below = rows.split_off(place + 1);
            return Ok(Table {
                header: rows.remove(place),
                rows: below,
                separator,
            });
        }
    }
    let first = sheets.iter().flatten().next().ok_or(SheetError::Empty)?;
    Err(SheetError::NoHeader {
        first_row: first.cells.join(", "),
    })
}

/// A column's name without case, blanks or punctuation: `E-mail` gives `email`.
pub fn heading(cell: &str) -> String {
    cell.chars()
        .filter(|c| c.is_alphanumeric() && !"º°".contains(*c))
        .flat_map(char::to_lowercase)
        .collect()
}
