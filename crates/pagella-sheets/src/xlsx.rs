//! Excel's workbooks, a cell at a time: a whole range would be as large as its farthest cell.

use std::io::Cursor;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};

use crate::SheetError;
use crate::grid::Grid;

/// The end of the year 9999, past which Excel shows no date and `calamine` may panic.
const LAST_DAY: f64 = 2_958_466.0;

pub fn read(file: &[u8], grid: &mut Grid) -> Result<(), SheetError> {
    let mut workbook = Xlsx::new(Cursor::new(file)).map_err(SheetError::damaged)?;
    let shown = (workbook.sheets_metadata().iter()).filter(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    let names: Vec<_> = shown.map(|sheet| sheet.name.clone()).collect();
    for name in names {
        grid.start_sheet(&name)?;
        let mut cells = workbook
            .worksheet_cells_reader(&name)
            .map_err(SheetError::damaged)?;
        while let Some((cell, style)) = cells
            .next_cell_with_style_id()
            .map_err(SheetError::damaged)?
        {
            let (row, column) = cell.get_position();
            let text = shown_text(cell.get_value(), cells.styles().get(style));
            grid.put(u64::from(row) + 1, column as usize, &text)?;
        }
    }
    Ok(())
}

fn shown_text(value: &DataRef, style: Option<&Style>) -> String {
    match value {
        DataRef::Float(number) if number.fract() == 0.0 => {
            format!("{number:0width$}", width = padding(style))
        }
        DataRef::Int(number) => format!("{number:0width$}", width = padding(style)),
        DataRef::DateTime(time) if time.as_f64().abs() > LAST_DAY => time.as_f64().to_string(),
        DataRef::DateTime(time) => time
            .as_datetime()
            .map(|time| time.to_string())
            .unwrap_or_default(),
        other => Data::from(other.clone()).to_string(),
    }
}

/// The format `0000000` is how a number keeps its leading zeros.
fn padding(style: Option<&Style>) -> usize {
    let format = style.and_then(|style| style.number_format.as_ref());
    let code = format.map_or("", |format| &format.format_code);
    if code.len() <= 32 && code.bytes().all(|byte| byte == b'0') {
        code.len()
    } else {
        0
    }
}
