//! The gradebook as CSV.

use super::Export;
use super::spreadsheet::{csv_lines, number_cell, text_cell};
use super::stream::CSV;
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::grades::{Audience, Gradebook, Row};

/// One row a student, and one column of totals an assignment. With no total, the cell is empty.
pub async fn gradebook_csv(app: &App, member: &Member) -> Result<Export> {
    member.require_staff("download the gradebook")?;
    let mut gradebook = Gradebook::open(app, member.course.id, Audience::Staff).await?;
    let name = format!("{}-gradebook.csv", member.course.slug);
    Ok(Export::streamed(name, CSV, async move |sink| {
        let mut header = vec!["username".to_owned(), "name".to_owned()];
        header.extend(gradebook.assignments.iter().map(|it| it.slug.clone()));
        sink.send(csv_lines([header])).await?;
        while let rows = gradebook.next_rows().await?
            && !rows.is_empty()
        {
            let piece = csv_lines(rows.iter().map(line));
            sink.send(piece).await?;
        }
        Ok(())
    }))
}

fn line(row: &Row) -> Vec<String> {
    let mut cells = vec![text_cell(&row.username), text_cell(&row.name)];
    cells.extend(row.standings.iter().map(|it| number_cell(it.total)));
    cells
}
