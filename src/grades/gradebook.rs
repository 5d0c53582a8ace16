use anyhow::Context;

use super::spreadsheet::text_cell;
use super::{Audience, Gradebook};
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;

/// One row a student, and one column of totals an assignment. A cell with no total is empty.
pub async fn gradebook_csv(app: &App, member: &Member) -> Result<Vec<u8>> {
    member.require_staff("download the gradebook")?;
    let book = Gradebook::open(app, member.course.id, Audience::Staff).await?;
    let mut book = book.in_batches_of(i64::MAX);
    let mut sheet = csv::Writer::from_writer(Vec::new());
    let slugs = book
        .assignments
        .iter()
        .map(|assignment| assignment.slug.as_str());
    sheet
        .write_record(["username", "name"].into_iter().chain(slugs))
        .context("cannot write the gradebook")?;
    for row in book.next_rows().await? {
        let person = [&row.username, &row.name].map(|text| text_cell(text).into_owned());
        let totals = row.standings.iter().map(|standing| {
            standing
                .total
                .map(|total| total.to_string())
                .unwrap_or_default()
        });
        sheet
            .write_record(person.into_iter().chain(totals))
            .context("cannot write the gradebook")?;
    }
    Ok(sheet.into_inner().context("cannot write the gradebook")?)
}
