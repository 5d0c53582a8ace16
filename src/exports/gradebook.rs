//! The gradebook as CSV: our own, and the forms that Moodle and Canvas import.

use super::directory::Student;
use super::spreadsheet::{csv_lines, number_cell, text_cell};
use super::stream::CSV;
use super::{Directory, Export};
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::grades::{Audience, Column, Gradebook, Row};

/// Which columns say who a row is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CsvForm {
    /// `username`, `name`.
    Pagella,
    /// `Username`, `ID number`, `Email address`, `Full name`.
    Moodle,
    /// `Student`, `ID`, `SIS User ID`, `SIS Login ID`, `Section`, and a `Points Possible` row.
    Canvas,
}

/// One row a student, and one column of totals an assignment. With no total, the cell is empty.
pub async fn gradebook_csv(app: &App, member: &Member, form: CsvForm) -> Result<Export> {
    member.require_staff("download the gradebook")?;
    let (app, course) = (app.clone(), member.course.id);
    let directory = match form {
        CsvForm::Pagella => None,
        CsvForm::Moodle | CsvForm::Canvas => Some(Directory::of(&app, course).await?),
    };
    let mut gradebook = Gradebook::open(&app, course, Audience::Staff).await?;
    let name = format!("{}-{}.csv", member.course.slug, form.file_name());
    Ok(Export::streamed(name, CSV, async move |sink| {
        sink.send(csv_lines(form.header(&gradebook.assignments)))
            .await?;
        while let rows = gradebook.next_rows().await?
            && !rows.is_empty()
        {
            let known = |row: &Row| directory.as_ref()?.get(row.user);
            let piece = csv_lines(rows.iter().map(|row| form.line(row, known(row))));
            sink.send(piece).await?;
        }
        Ok(())
    }))
}

impl CsvForm {
    fn file_name(self) -> &'static str {
        match self {
            Self::Pagella => "gradebook",
            Self::Moodle => "gradebook-moodle",
            Self::Canvas => "gradebook-canvas",
        }
    }

    fn header(self, assignments: &[Column]) -> Vec<Vec<String>> {
        let line = |start: &[&str], cell: fn(&Column) -> String| {
            start
                .iter()
                .map(ToString::to_string)
                .chain(assignments.iter().map(cell))
                .collect()
        };
        let slug = |assignment: &Column| assignment.slug.clone();
        match self {
            Self::Pagella => vec![line(&["username", "name"], slug)],
            Self::Moodle => vec![line(
                &["Username", "ID number", "Email address", "Full name"],
                slug,
            )],
            // Canvas takes a score above the points possible as extra credit, which a bonus is.
            Self::Canvas => vec![
                line(
                    &["Student", "ID", "SIS User ID", "SIS Login ID", "Section"],
                    slug,
                ),
                line(&["Points Possible", "", "", "", ""], |assignment| {
                    number_cell(Some(assignment.max_grade))
                }),
            ],
        }
    }

    fn line(self, row: &Row, student: Option<&Student>) -> Vec<String> {
        let known = |field: fn(&Student) -> &Option<String>| {
            student.and_then(|student| field(student).as_deref())
        };
        let (username, name) = (Some(row.username.as_str()), Some(row.name.as_str()));
        let person = match self {
            Self::Pagella => vec![username, name],
            Self::Moodle => vec![
                username,
                known(|it| &it.id_number),
                known(|it| &it.email),
                name,
            ],
            Self::Canvas => vec![
                name,
                known(|it| &it.canvas_id),
                known(|it| &it.sis_user_id).or(known(|it| &it.id_number)),
                known(|it| &it.sis_login_id).or(username),
                known(|it| &it.section),
            ],
        };
        let person = person
            .into_iter()
            .map(|text| text_cell(text.unwrap_or_default()));
        person
            .chain(
                row.standings
                    .iter()
                    .map(|standing| number_cell(standing.total)),
            )
            .collect()
    }
}
