//! Text with a separator. The `csv` crate will not do here: it lets a stray quotation mark
//! swallow the rows below it in silence, and misreads a quoted cell that follows a space.

use crate::grid::{Grid, Sheet};
use crate::{MAX_TITLE_ROWS, Row, SheetError};

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// The rows as one sheet, and the first separator with which the top of the file `has_header`.
pub fn read(
    text: &str,
    has_header: impl Fn(&[Row]) -> bool,
) -> Result<(Vec<Sheet>, char), SheetError> {
    let text = without_fence(text);
    let fits = |separator: &char| {
        let mut top = Grid::default();
        // A fault below the header is reported by the full reading.
        let _ = fill(&mut top, text, *separator, MAX_TITLE_ROWS + 1);
        has_header(top.rows())
    };
    let declared = text
        .strip_prefix("sep=")
        .and_then(|rest| rest.chars().next());
    let separator = declared
        .into_iter()
        .chain(SEPARATORS)
        .find(fits)
        .unwrap_or(',');
    let mut grid = Grid::default();
    fill(&mut grid, text, separator, usize::MAX)?;
    Ok((grid.into_sheets(), separator))
}

/// A table copied from a chat keeps its code fence. The opening line passes for a title.
fn without_fence(text: &str) -> &str {
    let fenced = text
        .trim_end()
        .strip_suffix("```")
        .filter(|_| text.trim_start().starts_with("```"));
    fenced.unwrap_or(text)
}

fn fill(grid: &mut Grid, mut text: &str, separator: char, rows: usize) -> Result<(), SheetError> {
    let (mut number, mut column) = (1, 0);
    while !text.is_empty() && grid.rows().len() <= rows {
        let (cell, rest) = cell(text, separator).ok_or(SheetError::OpenQuote(number))?;
        grid.put(number, column, &cell)?;
        let mut rest = rest.chars();
        (number, column) = match rest.next() {
            Some('\n') => (number + 1, 0),
            _ => (number, column + 1),
        };
        text = rest.as_str();
    }
    Ok(())
}

/// The cell that `text` starts with, and the rest from its separator or line end.
fn cell(text: &str, separator: char) -> Option<(String, &str)> {
    let unpadded = text.trim_start_matches(|c| c == ' ' && c != separator);
    let Some(inside) = unpadded.strip_prefix('"') else {
        let (cell, rest) = up_to_separator(text, separator);
        // Exports write ="007" to keep Excel from dropping the zeros.
        let guarded = cell
            .trim()
            .strip_prefix("=\"")
            .and_then(|cell| cell.strip_suffix('"'));
        return Some((
            guarded
                .filter(|cell| !cell.contains('"'))
                .unwrap_or(cell)
                .to_owned(),
            rest,
        ));
    };
    let mut end = inside.find('"')?;
    while inside[end..].starts_with("\"\"") {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let quoted = inside[..end].replace("\"\"", "\"");
    let (after, rest) = up_to_separator(&inside[end + 1..], separator);
    if after.trim().is_empty() {
        Some((quoted, rest))
    } else {
        // On one line this is a nickname, as in "Tino" Bianchi. Across lines it is two strays.
        (!quoted.contains('\n')).then(|| (format!("\"{quoted}\"{after}"), rest))
    }
}

fn up_to_separator(text: &str, separator: char) -> (&str, &str) {
    text.split_at(text.find([separator, '\n']).unwrap_or(text.len()))
}
