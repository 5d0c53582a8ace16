//! Cells of a CSV file. People's text must not run as a formula in a spreadsheet.

use rust_decimal::Decimal;

/// A cell that stays text: a leading apostrophe disarms what would start a formula.
pub fn text_cell(text: &str) -> String {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    if is_formula {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}

/// Points with no trailing zeros, or an empty cell.
pub fn number_cell(points: Option<Decimal>) -> String {
    points
        .map(|points| points.normalize().to_string())
        .unwrap_or_default()
}

/// Rows as CSV.
pub(super) fn csv_lines(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut sheet = csv::WriterBuilder::new()
        .flexible(true)
        .from_writer(Vec::new());
    for row in rows {
        sheet.write_record(row).expect("memory can be written");
    }
    sheet.into_inner().expect("memory can be written")
}
