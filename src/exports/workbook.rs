//! The gradebook as an Excel workbook. Cells are typed, so text can never be a formula.

use anyhow::Context;
use rust_decimal::prelude::ToPrimitive;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::Export;
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::grades::{Audience, Column, Gradebook, Row};

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const SHEETS: [&str; 3] = ["Totals", "Grades", "Bonuses"];

/// Three sheets in the shape of the CSV: totals, grades for tests, and bonuses.
pub async fn gradebook_xlsx(app: &App, member: &Member) -> Result<Export> {
    member.require_staff("download the gradebook")?;
    let mut gradebook = Gradebook::open(app, member.course.id, Audience::Staff).await?;
    let mut sheets = Sheets::new(&gradebook.assignments).context("cannot start the workbook")?;
    while let rows = gradebook.next_rows().await?
        && !rows.is_empty()
    {
        sheets = off_the_runtime(move || sheets.add(&rows)).await?;
    }
    let content = off_the_runtime(move || sheets.finish()).await?;
    let name = format!("{}-gradebook.xlsx", member.course.slug);
    Ok(Export::whole(name, XLSX, content))
}

async fn off_the_runtime<T: Send + 'static>(
    write: impl FnOnce() -> Result<T, XlsxError> + Send + 'static,
) -> Result<T> {
    let written = tokio::task::spawn_blocking(write).await?;
    Ok(written.context("cannot write the workbook")?)
}

/// Each row goes to a temporary file when the next begins, so they are written in order.
struct Sheets {
    workbook: Workbook,
    last_row: u32,
    last_column: u16,
}

impl Sheets {
    fn new(assignments: &[Column]) -> Result<Self, XlsxError> {
        let mut workbook = Workbook::new();
        let bold = Format::new().set_bold();
        for name in SHEETS {
            let sheet = workbook.add_worksheet_with_low_memory()?.set_name(name)?;
            let slugs = assignments.iter().map(|column| column.slug.as_str());
            for (heading, column) in ["username", "name"].into_iter().chain(slugs).zip(0..) {
                sheet
                    .write_string_with_format(0, column, heading, &bold)?
                    .set_column_width(column, heading.len().max(10) as u32 + 4)?;
            }
            sheet.set_column_width(1, 28)?.set_freeze_panes(1, 2)?;
        }
        Ok(Self {
            workbook,
            last_row: 0,
            last_column: assignments.len() as u16 + 1,
        })
    }

    fn add(mut self, students: &[Row]) -> Result<Self, XlsxError> {
        for (figure, sheet) in self.workbook.worksheets_mut().iter_mut().enumerate() {
            for (student, row) in students.iter().zip(self.last_row + 1..) {
                sheet
                    .write_string(row, 0, &student.username)?
                    .write_string(row, 1, &student.name)?;
                for (standing, column) in student.standings.iter().zip(2..) {
                    let points = [standing.total, standing.grade, standing.bonus][figure];
                    if let Some(number) = points.and_then(|points| points.to_f64()) {
                        sheet.write_number(row, column, number)?;
                    }
                }
            }
        }
        self.last_row += students.len() as u32;
        Ok(self)
    }

    fn finish(mut self) -> Result<Vec<u8>, XlsxError> {
        for sheet in self.workbook.worksheets_mut() {
            sheet.autofilter(0, 0, self.last_row, self.last_column)?;
        }
        self.workbook.save_to_buffer()
    }
}
