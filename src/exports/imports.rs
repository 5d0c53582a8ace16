//! The files that Moodle and Canvas import into their gradebooks.
//!
//! Both read an empty cell as "remove the grade that is there", so these files have none.

use std::collections::HashSet;

use rust_decimal::Decimal;
use serde::Deserialize;
use utoipa::IntoParams;

use super::directory::Student;
use super::spreadsheet::{csv_lines, number_cell, text_cell};
use super::stream::CSV;
use super::{Directory, Export};
use crate::app::App;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::grades::{Audience, Column, Gradebook};
use crate::{assignments, names};

/// Whose gradebook a file is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// Moodle's.
    Moodle,
    /// Canvas's.
    Canvas,
}

/// What to put in such a file.
#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ImportOptions {
    /// Only the assignment with this slug.
    pub assignment: Option<String>,
    /// For Moodle, with `assignment`: the maximum of the grade item there. By default it is the
    /// assignment's own, without the bonus.
    pub maximum: Option<Decimal>,
    /// For Canvas, with `assignment`: its name there. By default it is its title here.
    pub column: Option<String>,
    /// Keep every student and assignment, with an empty cell where there is no total. Importing
    /// such a cell erases the grade that is there.
    #[serde(default)]
    pub blanks: bool,
}

/// An assignment, with a total or none for each student of the file.
struct Totals {
    assignment: Column,
    of_students: Vec<Option<Decimal>>,
}

/// The totals, with a row for each student who has any.
pub async fn import_file(
    app: &App,
    member: &Member,
    platform: Platform,
    options: &ImportOptions,
) -> Result<Export> {
    member.require_staff("download the gradebook")?;
    options.check(platform)?;
    let directory = Directory::of(app, member.course.id).await?;
    let mut gradebook = Gradebook::open(app, member.course.id, Audience::Staff).await?;
    if let Some(slug) = &options.assignment {
        gradebook = gradebook.only(assignments::find(app, member, slug).await?.id);
    }
    let (students, mut totals) = read_totals(gradebook, &directory, options.blanks).await?;
    if !options.blanks && options.assignment.is_none() {
        totals.retain(|it| it.of_students.iter().any(Option::is_some));
        require_no_blank(&totals)?;
    }

    let (name, lines) = match platform {
        Platform::Moodle => ("moodle", for_moodle(&students, &totals, options.maximum)),
        Platform::Canvas => {
            let column = options.column.as_deref();
            ("canvas", for_canvas(&students, &totals, column)?)
        }
    };
    let what = options.assignment.as_deref().unwrap_or("gradebook");
    let name = format!("{}-{what}-{name}.csv", member.course.slug);
    Ok(Export::whole(name, CSV, csv_lines(lines)))
}

impl ImportOptions {
    fn check(&self, platform: Platform) -> Result<()> {
        let is_for = |wanted| platform == wanted && self.assignment.is_some();
        let why = match (self.maximum, &self.column) {
            (Some(_), _) if !is_for(Platform::Moodle) => {
                "A maximum is for one assignment in Moodle. Choose the assignment, or leave the maximum out."
            }
            (_, Some(_)) if !is_for(Platform::Canvas) => {
                "A column's name is for one assignment in Canvas. Choose the assignment, or leave the name out."
            }
            (Some(maximum), _) if maximum <= Decimal::ZERO => "The maximum must be above 0.",
            _ => return Ok(()),
        };
        Err(Error::Invalid(why.into()))
    }
}

async fn read_totals(
    mut gradebook: Gradebook,
    directory: &Directory,
    keeps_blanks: bool,
) -> Result<(Vec<&Student>, Vec<Totals>)> {
    let mut students = Vec::new();
    let mut totals: Vec<_> = (gradebook.assignments.iter().cloned())
        .map(|assignment| Totals {
            assignment,
            of_students: Vec::new(),
        })
        .collect();
    while let rows = gradebook.next_rows().await?
        && !rows.is_empty()
    {
        for row in rows {
            let is_wanted = keeps_blanks || row.standings.iter().any(|it| it.total.is_some());
            if let Some(student) = directory.get(row.user).filter(|_| is_wanted) {
                students.push(student);
                for (column, standing) in totals.iter_mut().zip(&row.standings) {
                    column.of_students.push(standing.total);
                }
            }
        }
    }
    Ok((students, totals))
}

fn require_no_blank(totals: &[Totals]) -> Result<()> {
    match totals.iter().find(|it| it.of_students.contains(&None)) {
        None => Ok(()),
        Some(found) => Err(Error::Conflict(format!(
            "Some students have no total for {}, and importing their empty cells would erase the \
             grades that they have there. Export one assignment at a time.",
            names::quoted(&found.assignment.title)
        ))),
    }
}

/// Moodle gives up a whole import at one value above its item's maximum, so what a bonus adds
/// beyond that stands in a column of its own.
fn for_moodle(
    students: &[&Student],
    totals: &[Totals],
    maximum: Option<Decimal>,
) -> Vec<Vec<String>> {
    let mut lines = vec![cells(
        ["Username", "ID number", "Email address", "Full name"].map(Some),
    )];
    lines.extend(students.iter().map(|it| {
        cells([
            Some(it.username.as_str()),
            it.id_number.as_deref(),
            it.email.as_deref(),
            Some(it.name.as_str()),
        ])
    }));
    for Totals {
        assignment,
        of_students,
    } in totals
    {
        let maximum = maximum.unwrap_or(assignment.max_grade).normalize();
        let mut add = |heading: String, part: &dyn Fn(Decimal) -> Decimal| {
            let values = of_students.iter().map(|total| number_cell(total.map(part)));
            add_column(&mut lines, [heading].into_iter().chain(values));
        };
        add(assignment.slug.clone(), &|total| total.min(maximum));
        if of_students.iter().flatten().any(|total| *total > maximum) {
            let heading = format!("{} above {maximum}", assignment.slug);
            add(heading, &|total| (total - maximum).max(Decimal::ZERO));
        }
    }
    lines
}

/// Canvas finds an assignment by its exact name, and makes a new one for any other heading. It
/// takes a score above the points possible as extra credit, which a bonus is.
fn for_canvas(
    students: &[&Student],
    totals: &[Totals],
    column: Option<&str>,
) -> Result<Vec<Vec<String>>> {
    let mut lines = vec![
        cells(["Student", "ID", "SIS User ID", "SIS Login ID", "Section"].map(Some)),
        cells([Some("Points Possible"), None, None, None, None]),
    ];
    lines.extend(students.iter().map(|it| {
        cells([
            Some(it.name.as_str()),
            it.canvas_id.as_deref(),
            it.sis_user_id.as_deref().or(it.id_number.as_deref()),
            it.sis_login_id.as_deref().or(Some(it.username.as_str())),
            it.section.as_deref(),
        ])
    }));
    let mut headings = HashSet::new();
    for Totals {
        assignment,
        of_students,
    } in totals
    {
        let heading = column.unwrap_or(&assignment.title).trim();
        names::line("name", heading)?;
        if !headings.insert(heading) {
            return Err(Error::Conflict(format!(
                "Two assignments are called {}, and Canvas could not tell them apart. Export one \
                 assignment at a time.",
                names::quoted(heading)
            )));
        }
        let top = [text_cell(heading), number_cell(Some(assignment.max_grade))];
        let values = of_students.iter().copied().map(number_cell);
        add_column(&mut lines, top.into_iter().chain(values));
    }
    Ok(lines)
}

fn cells<const N: usize>(texts: [Option<&str>; N]) -> Vec<String> {
    texts.map(|text| text_cell(text.unwrap_or_default())).into()
}

fn add_column(lines: &mut [Vec<String>], column: impl Iterator<Item = String>) {
    for (line, cell) in lines.iter_mut().zip(column) {
        line.push(cell);
    }
}
