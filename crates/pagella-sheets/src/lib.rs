//! Reads a table as people save it: delimited text, XLSX or ODS. Its calls block.

#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod delimited;
mod encoding;
mod grid;
mod ods;
mod workbook;
mod xlsx;

use grid::{MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_SHEETS, MAX_TEXT, Sheet};

/// How many rows that are not empty may lie above the header.
const MAX_TITLE_ROWS: usize = 50;

/// A header, and what lies below it.
#[derive(Debug)]
pub struct Table {
    /// The name of its sheet; empty for a text file.
    pub sheet: String,
    /// The row that names the columns.
    pub header: Row,
    /// The rows below it that are not empty.
    pub rows: Vec<Row>,
    /// What parts the cells of a text file; `None` for a workbook.
    pub separator: Option<char>,
}

/// What a file holds.
#[derive(Debug)]
pub struct Tables {
    /// One for each sheet that has the header, and at least one.
    pub tables: Vec<Table>,
    /// The names of the sheets that hold something else.
    pub left_out: Vec<String>,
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
    /// The sheet that was asked for is missing, hidden or empty.
    #[error("The file has no sheet called {}.", quoted(.0))]
    NoSuchSheet(String),
    /// The caller takes one table, and the file has more.
    #[error("The workbook has such a table on several sheets. Keep one of them.")]
    SeveralTables,
    /// More sheets than are read.
    #[error("The workbook has more than {MAX_SHEETS} sheets. Remove those that are not needed.")]
    TooManySheets,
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

/// Finds the one table whose header `is_header` recognises.
pub fn read(file: &[u8], is_header: impl Fn(&[String]) -> bool) -> Result<Table, SheetError> {
    let [table] = <[Table; 1]>::try_from(read_all(file, None, is_header)?.tables)
        .map_err(|_| SheetError::SeveralTables)?;
    Ok(table)
}

/// Finds every such table, or that of the `only` sheet. The header also settles a text file's
/// separator, which cannot be told reliably from the file alone. Hidden sheets are not read.
pub fn read_all(
    file: &[u8],
    only: Option<&str>,
    is_header: impl Fn(&[String]) -> bool,
) -> Result<Tables, SheetError> {
    let place = |rows: &[Row]| {
        rows.iter()
            .take(MAX_TITLE_ROWS + 1)
            .position(|row| is_header(&row.cells))
    };
    let (mut sheets, separator) = if is_workbook(file) {
        (workbook::read(file)?, None)
    } else if file.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(SheetError::OldExcel);
    } else {
        let text = encoding::decode(file)?;
        let (sheets, separator) = delimited::read(&text, |top| place(top).is_some())?;
        (sheets, Some(separator))
    };
    if let Some(only) = only {
        sheets.retain(|sheet| sheet.name == only);
    }
    let first_row = match (sheets.first(), only) {
        (Some(sheet), _) => sheet.rows[0].cells.join(", "),
        (None, Some(only)) => return Err(SheetError::NoSuchSheet(only.into())),
        (None, None) => return Err(SheetError::Empty),
    };
    let (mut tables, mut left_out) = (Vec::new(), Vec::new());
    for Sheet { name, mut rows } in sheets {
        let Some(place) = place(&rows) else {
            left_out.push(name);
            continue;
        };
        let below = rows.split_off(place + 1);
        tables.push(Table {
            sheet: name,
            header: rows.remove(place),
            rows: below,
            separator,
        });
    }
    if tables.is_empty() {
        return Err(SheetError::NoHeader { first_row });
    }
    Ok(Tables { tables, left_out })
}

/// The names of a workbook's sheets that are shown and hold anything. A text file has none.
pub fn sheet_names(file: &[u8]) -> Result<Vec<String>, SheetError> {
    if !is_workbook(file) {
        return Ok(Vec::new());
    }
    let sheets = workbook::read(file)?;
    Ok(sheets.into_iter().map(|sheet| sheet.name).collect())
}

fn is_workbook(file: &[u8]) -> bool {
    file.starts_with(b"PK\x03\x04")
}

/// A column's name without case, blanks or punctuation: `E-mail` gives `email`.
pub fn heading(cell: &str) -> String {
    cell.chars()
        .filter(|c| c.is_alphanumeric() && !"º°".contains(*c))
        .flat_map(char::to_lowercase)
        .collect()
}
