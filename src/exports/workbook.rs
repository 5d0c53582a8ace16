//! The gradebook as an Excel workbook. Cells are typed, so text can never be a formula.

use anyhow::Context;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;
use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

use super::Export;
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::grades::{Audience, Gradebook};

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const SHEETS: [&str; 3] = ["Totals", "Grades", "Bonuses"];

struct Line {
    person: [String; 2],
    /// For each assignment, a figure for each of the sheets.
    points: Vec<[Option<Decimal>; 3]>,
}

/// Three sheets in the shape of the CSV: totals, grades for tests, and bonuses.
pub async fn gradebook_xlsx(app: &App, member: &Member) -> Result<Export> {
    member.require_staff("download the gradebook")?;
    let mut gradebook = Gradebook::open(app, member.course.id, Audience::Staff).await?;
    let slugs: Vec<_> = gradebook
        .assignments
        .iter()
        .map(|assignment| assignment.slug.clone())
        .collect();
    let mut lines = Vec::new();
    while let rows = gradebook.next_rows().await?
        && !rows.is_empty()
    {
        lines.extend(rows.into_iter().map(|row| {
            Line {
                points: row
                    .standings
                    .iter()
                    .map(|it| [it.total, it.grade, it.bonus])
                    .collect(),
                person: [row.username, row.name],
            }
        }));
    }
    let write = move || {
        let mut workbook = Workbook::new();
        for (figure, name) in SHEETS.into_iter().enumerate() {
            fill(
                workbook.add_worksheet().set_name(name)?,
                &slugs,
                &lines,
                figure,
            )?;
        }
        workbook.save_to_buffer()
    };
    let content = tokio::task::spawn_blocking(write)
        .await?
        .context("cannot write the workbook")?;
    Ok(Export::whole(
        format!("{}-gradebook.xlsx", member.course.slug),
        XLSX,
        content,
    ))
}

fn fill(
    sheet: &mut Worksheet,
    slugs: &[String],
    lines: &[Line],
    figure: usize,
) -> Result<(), XlsxError> {
    let headings = ["username", "name"]
        .into_iter()
        .chain(slugs.iter().map(String::as_str));
    for (heading, column) in headings.zip(0..) {
        sheet.write_string_with_format(0, column, heading, &Format::new().set_bold())?;
        sheet.set_column_width(
            column,
            if column == 1 {
                28
            } else {
                heading.len().max(10) as u32 + 4
            },
        )?;
    }
    for (line, row) in lines.iter().zip(1..) {
        sheet
            .write_string(row, 0, &line.person[0])?
            .write_string(row, 1, &line.person[1])?;
        for (points, column) in line.points.iter().zip(2..) {
            if let Some(number) = points[figure].and_then(|points| points.to_f64()) {
                sheet.write_number(row, column, number)?;
            }
        }
    }
    sheet
        .set_freeze_panes(1, 2)?
        .autofilter(0, 0, lines.len() as u32, slugs.len() as u16 + 1)?;
    Ok(())
}
