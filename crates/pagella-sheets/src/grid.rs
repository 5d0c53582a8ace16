//! Gathers cells into rows, within limits that hold however small the file was.

use unicode_normalization::UnicodeNormalization;

use crate::{Row, SheetError};

pub const MAX_SHEETS: usize = 20;
pub const MAX_ROWS: usize = 50_000;
pub const MAX_COLUMNS: usize = 1000;
pub const MAX_CELLS: usize = 2_000_000;
pub const MAX_TEXT: usize = 16 << 20;

/// A sheet that holds at least one row.
pub struct Sheet {
    pub name: String,
    pub rows: Vec<Row>,
}

/// The sheets of one file. The limits are for all of them together.
#[derive(Default)]
pub struct Grid {
    finished: Vec<Sheet>,
    name: String,
    sheet_count: usize,
    rows: Vec<Row>,
    row_count: usize,
    cell_count: usize,
    text_bytes: usize,
}

impl Grid {
    /// Stores a cell, unless it is blank. Rows come in order.
    pub fn put(&mut self, number: u64, column: usize, text: &str) -> Result<(), SheetError> {
        self.text_bytes += text.len();
        if self.text_bytes > MAX_TEXT {
            return Err(SheetError::TooLarge);
        }
        let text = tidy(text);
        if text.is_empty() {
            return Ok(());
        }
        if self.rows.last().is_none_or(|row| row.number != number) {
            self.rows.push(Row {
                number,
                cells: Vec::new(),
            });
            self.row_count += 1;
        }
        let cells = &mut self.rows.last_mut().expect("a row was just added").cells;
        let width = cells.len().max(column.saturating_add(1));
        if width > MAX_COLUMNS || self.row_count > MAX_ROWS || self.cell_count >= MAX_CELLS {
            return Err(SheetError::TooLarge);
        }
        self.cell_count += (width - cells.len()).max(1);
        cells.resize(width, String::new());
        cells[column] = text;
        Ok(())
    }

    /// The rows of the sheet being read.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Ends the sheet being read, and starts another.
    pub fn start_sheet(&mut self, name: &str) -> Result<(), SheetError> {
        self.end_sheet();
        self.name = tidy(name);
        self.sheet_count += 1;
        // Several sheets may name one part of the archive, so their number bounds the work.
        if self.sheet_count > MAX_SHEETS {
            return Err(SheetError::TooManySheets);
        }
        Ok(())
    }

    fn end_sheet(&mut self) {
        if !self.rows.is_empty() {
            self.finished.push(Sheet {
                name: std::mem::take(&mut self.name),
                rows: std::mem::take(&mut self.rows),
            });
        }
    }

    pub fn into_sheets(mut self) -> Vec<Sheet> {
        self.end_sheet();
        self.finished
    }
}

/// Composes the accents that macOS stores apart, and drops what copying from a page leaves unseen.
fn tidy(text: &str) -> String {
    let is_unseen = |c: &char| {
        matches!(
            c,
            '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{FEFF}'
        )
    };
    let seen: String = text.chars().filter(|c| !is_unseen(c)).nfc().collect();
    seen.trim().to_owned()
}
