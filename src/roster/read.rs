//! Reads a roster file into checked rows.

use std::collections::HashMap;

use pagella_sheets::{self as sheets, SheetError, heading};
use serde::Serialize;
use utoipa::ToSchema;

use super::cells::{email, identifier, role, unescaped};
use super::columns::Columns;
use crate::courses::Role;
use crate::error::{Error, Result};
use crate::names;

const MAX_ROWS: usize = 20_000;
/// How many bad rows one refusal names.
const MAX_FAULTS: usize = 10;

/// What a roster file says.
#[derive(Debug)]
pub struct Roster {
    pub rows: Vec<Row>,
    /// False when a number or an address stands in for the username.
    pub has_usernames: bool,
    /// How the file was understood.
    pub notes: Vec<String>,
}

/// One person in a roster file. What is `None` stays as the course has it.
#[derive(Debug)]
pub struct Row {
    pub number: u64,
    pub username: String,
    pub name: String,
    /// One of the name's cells is empty.
    pub has_half_a_name: bool,
    pub email: Option<String>,
    pub role: Option<Role>,
    pub ids: OutsideIds,
}

/// What other systems know a person by.
#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema)]
pub struct OutsideIds {
    /// The student number: `Matricola`, or Moodle's `ID number`.
    pub id_number: Option<String>,
    /// Canvas's `ID`.
    pub canvas_id: Option<String>,
    /// Canvas's `SIS User ID`.
    pub sis_user_id: Option<String>,
    /// Canvas's `SIS Login ID`.
    pub sis_login_id: Option<String>,
    /// The part of the class that they are in.
    pub section: Option<String>,
}

/// Reads every row, or names the bad ones.
pub fn read(file: &[u8]) -> Result<Roster> {
    let table = sheets::read(file, |row| Columns::find(row).is_some()).map_err(|error| match error {
        SheetError::NoHeader { .. } => Error::Invalid(format!(
            "{error} A roster needs a column `username` (or `Matricola`, or `email`) and a column \
             `name` (or `Nome` and `Cognome`)."
        )),
        other => other.into(),
    })?;
    if table.rows.len() > MAX_ROWS {
        return Err(Error::TooLarge(format!(
            "A roster holds at most {MAX_ROWS} rows."
        )));
    }
    let header = &table.header.cells;
    let columns = Columns::find(header).expect("the table was found by these columns");
    let mut notes = columns.describe(header)?;
    // In a workbook, a remark beside the table shifts nothing.
    let width = if table.separator.is_some() {
        header.len()
    } else {
        usize::MAX
    };

    let (mut rows, mut faults, mut seen) = (Vec::new(), Vec::new(), HashMap::new());
    for line in table.rows.iter().filter(|line| line.cells != *header) {
        let number = line.number;
        if columns.canvas_id.is_some() && is_canvas_filler(&columns, line) || is_footer(line) {
            notes.push(format!("Row {number} is not a person, and is left out."));
            continue;
        }
        match row(&columns, line, width) {
            Ok(row) => match *seen.entry(row.username.clone()).or_insert(number) {
                first if first == number => rows.push(row),
                first => faults.push(format!(
                    "Row {number}: {:?} is already in row {first}. Keep one of them.",
                    row.username
                )),
            },
            Err(error) => faults.push(format!("Row {number}: {error}")),
        }
    }
    refuse(faults)?;
    if rows.is_empty() {
        notes.push("The file lists nobody below its header.".into());
    }
    Ok(Roster {
        rows,
        has_usernames: columns.has_usernames,
        notes,
    })
}

/// Turns the faults of rows, if there are any, into one refusal.
pub fn refuse(mut faults: Vec<String>) -> Result<()> {
    if faults.is_empty() {
        return Ok(());
    }
    if faults.len() > MAX_FAULTS {
        let more = faults.split_off(MAX_FAULTS).len();
        faults.push(format!("Bad rows after these: {more}."));
    }
    Err(Error::Invalid(format!(
        "{}\nNothing was imported.",
        faults.join("\n")
    )))
}

/// A count below the list, such as `Totale;120`.
fn is_footer(line: &sheets::Row) -> bool {
    let words = heading(&line.cells.concat());
    let words = words.trim_matches(|c: char| c.is_ascii_digit());
    let rest = ["totale", "total"]
        .into_iter()
        .find_map(|word| words.strip_prefix(word));
    matches!(rest, Some("" | "studenti" | "iscritti" | "students"))
}

/// Canvas adds rows for the posting policy and the points, and a student for trying the course.
fn is_canvas_filler(columns: &Columns, line: &sheets::Row) -> bool {
    let name = heading(
        &columns
            .name
            .iter()
            .map(|&column| line.cell(column))
            .collect::<String>(),
    );
    let has_key = columns
        .keys
        .iter()
        .any(|&column| !line.cell(column).is_empty());
    let has_sis_id = columns
        .sis_user_id
        .is_some_and(|column| !line.cell(column).is_empty());
    match name.as_str() {
        "" | "pointspossible" | "puntipossibili" => !has_key,
        "studenttest" | "teststudent" | "studentediprova" | "provastudentedi" => !has_sis_id,
        _ => false,
    }
}

fn row(columns: &Columns, line: &sheets::Row, width: usize) -> Result<Row> {
    if line.cells.len() > width {
        let advice = "It has more cells than the header. Quote a name that holds the separator.";
        return Err(Error::Invalid(advice.into()));
    }
    let cell = |column: Option<usize>| Some(line.cell(column?)).filter(|cell| !cell.is_empty());
    let id = |column| cell(column).map(identifier).transpose();
    let key = columns.keys.iter().find_map(|&column| cell(Some(column)));
    let key =
        key.ok_or_else(|| Error::Invalid("The username or student number is empty.".into()))?;

    let mut parts: Vec<_> = columns
        .name
        .iter()
        .map(|&column| line.cell(column))
        .collect();
    if let (Some(_), [sortable]) = (columns.canvas_id, parts.as_slice())
        && let Some((last, first)) = sortable.split_once(", ")
    {
        parts = vec![first, last];
    }
    Ok(Row {
        number: line.number,
        username: names::username(&identifier(key)?)?,
        name: names::line("name", unescaped(&parts.join(" ")))?,
        has_half_a_name: parts.contains(&""),
        email: cell(columns.email).map(email).transpose()?,
        role: cell(columns.role).map(role).transpose()?,
        ids: OutsideIds {
            id_number: id(columns.id_number)?,
            canvas_id: id(columns.canvas_id)?,
            sis_user_id: id(columns.sis_user_id)?,
            sis_login_id: id(columns.sis_login_id)?,
            section: cell(columns.section)
                .map(|text| names::line("section", unescaped(text)))
                .transpose()?,
        },
    })
}
