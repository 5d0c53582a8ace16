use anyhow::Context;
use rust_decimal::Decimal;

use super::spreadsheet::text_cell;
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;

/// One row a student, and one column of totals an assignment. The last submission that has a
/// result counts; a cell is empty when there is none.
pub async fn gradebook_csv(app: &App, member: &Member) -> Result<Vec<u8>> {
    member.require_staff("download the gradebook")?;
    let course = member.course.id;
    let assignments = sqlx::query!(
        "select id, slug from assignments where course_id = $1 order by id",
        course.0
    )
    .fetch_all(&app.db)
    .await?;
    let ids: Vec<i64> = assignments
        .iter()
        .map(|assignment| assignment.id.0)
        .collect();
    let students = sqlx::query!(
        r#"select username, enrolments.name, array(
               select (
                   select grade + bonus from submissions join results on results.id = result_id
                   where submissions.assignment_id = wanted.id and user_id = users.id
                   order by serial desc limit 1
               )
               from unnest($2::bigint[]) with ordinality as wanted (id, place) order by place
           ) as "totals!: Vec<Option<Decimal>>"
           from enrolments join users on users.id = user_id
           where course_id = $1 and role = 'student'
           order by username"#,
        course.0,
        &ids,
    )
    .fetch_all(&app.db)
    .await?;

    let mut sheet = csv::Writer::from_writer(Vec::new());
    let slugs = assignments
        .iter()
        .map(|assignment| assignment.slug.as_str());
    let header = ["username", "name"].into_iter().chain(slugs);
    sheet
        .write_record(header)
        .context("cannot write the gradebook")?;
    for student in students {
        let person = [&student.username, &student.name].map(|text| text_cell(text).into_owned());
        let totals = student.totals.iter().map(|total| {
            total
                .map(|total| total.normalize().to_string())
                .unwrap_or_default()
        });
        sheet
            .write_record(person.into_iter().chain(totals))
            .context("cannot write the gradebook")?;
    }
    Ok(sheet.into_inner().context("cannot write the gradebook")?)
}
