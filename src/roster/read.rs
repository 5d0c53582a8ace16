//! Reads a roster file into checked rows.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;

use pagella_sheets::{self as sheets, SheetError, Table, heading};
use serde::Serialize;
use utoipa::ToSchema;

use super::cells::{email, identifier, is_blank, role, says_none, unescaped};
use super::columns::{Columns, Layout, Mapping};
use super::remarks::is_remark;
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
    pub place: Place,
    pub username: String,
    pub name: String,
    /// One of the name's cells is empty.
    pub has_half_a_name: bool,
    pub email: Option<String>,
    pub role: Option<Role>,
    pub ids: OutsideIds,
}

/// Where in the file a row is.
#[derive(Clone, Debug, Default)]
pub struct Place {
    /// Only where people are on several sheets.
    pub sheet: Option<String>,
    pub number: u64,
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(sheet) = &self.sheet {
            write!(formatter, "Sheet {}: ", names::quoted(sheet))?;
        }
        write!(formatter, "Row {}", self.number)
    }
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

/// Reads every row of every sheet, or of the `only` one, or names the bad rows.
pub fn read(file: &[u8], mapping: &Mapping, only: Option<&str>) -> Result<Roster> {
    let found = sheets::read_all(file, only, |row| Columns::find(row, mapping).is_some());
    let found = found.map_err(|error| explain(error, mapping))?;
    if found
        .tables
        .iter()
        .map(|table| table.rows.len())
        .sum::<usize>()
        > MAX_ROWS
    {
        return Err(Error::TooLarge(format!(
            "A roster holds at most {MAX_ROWS} rows."
        )));
    }
    let mut reader = Reader {
        roster: Roster {
            rows: Vec::new(),
            has_usernames: true,
            notes: Vec::new(),
        },
        faults: Vec::new(),
        seen: HashMap::new(),
    };
    for sheet in &found.left_out {
        let sheet = names::quoted(sheet);
        reader.note(format!(
            "The sheet {sheet} has no such header, and is left out."
        ));
    }
    for table in &found.tables {
        let sheet = (found.tables.len() > 1).then_some(table.sheet.as_str());
        reader.add_table(table, mapping, sheet)?;
    }
    if reader.roster.rows.is_empty() {
        reader.note("The file lists nobody below its header.".into());
    }
    refuse(reader.faults)?;
    Ok(reader.roster)
}

fn explain(error: SheetError, mapping: &Mapping) -> Error {
    let chosen: Vec<_> = mapping.headings().map(names::quoted).collect();
    match error {
        SheetError::NoHeader { .. } if chosen.is_empty() => Error::Invalid(format!(
            "{error} A roster needs a column `username` (or `Matricola`, or `email`) and a column \
             `name` (or `Nome` and `Cognome`)."
        )),
        SheetError::NoHeader { .. } => Error::Invalid(format!(
            "No row has the chosen headings ({}) with both a username and a name. Choose those two columns.",
            chosen.join(", ")
        )),
        other => other.into(),
    }
}

/// Where no row has the usual headings, the header is taken to be the first of the widest rows
/// that hold only words. A file that cannot be read offers nothing.
pub fn layout(file: &[u8], only: Option<&str>) -> Layout {
    let (usual, widest) = (Mapping::default(), RefCell::new(Vec::new()));
    let is_header = |row: &[String]| {
        let is_word = |cell: &String| cell.contains(char::is_alphabetic) && !cell.contains('@');
        let filled: Vec<_> = row
            .iter()
            .filter(|cell| !cell.is_empty())
            .cloned()
            .collect();
        if filled.len() > widest.borrow().len() && filled.iter().all(is_word) {
            widest.replace(filled);
        }
        Columns::find(row, &usual).is_some()
    };
    let mut layout = Layout {
        sheets: sheets::sheet_names(file).unwrap_or_default(),
        ..Layout::default()
    };
    match sheets::read_all(file, only, is_header) {
        Ok(found) => {
            let header = &found.tables[0].header.cells;
            let columns = Columns::find(header, &usual);
            layout.usual = columns.map(|it| it.mapping(header)).unwrap_or_default();
            layout.headings = header
                .iter()
                .filter(|cell| !cell.is_empty())
                .cloned()
                .collect();
        }
        Err(_) => layout.headings = widest.take(),
    }
    layout
}

struct Reader {
    roster: Roster,
    faults: Vec<String>,
    /// Each username's place in the rows.
    seen: HashMap<String, usize>,
}

impl Reader {
    fn add_table(&mut self, table: &Table, mapping: &Mapping, sheet: Option<&str>) -> Result<()> {
        let header = &table.header.cells;
        let columns = Columns::find(header, mapping).expect("the table was found by these columns");
        self.roster.has_usernames &= columns.has_usernames;
        for note in columns.describe(header)? {
            if !self.roster.notes.contains(&note) {
                self.note(note);
            }
        }
        // In a workbook, a remark beside the table shifts nothing.
        let width = table.separator.map_or(usize::MAX, |_| header.len());
        let (mut people, mut remarks) = (0, Vec::new());
        for line in table.rows.iter().filter(|line| line.cells != *header) {
            let place = Place {
                sheet: sheet.map(Into::into),
                number: line.number,
            };
            let read = row(&columns, line, width, place.clone());
            let is_person = (read.as_ref()).is_ok_and(|row| row.name.contains(char::is_alphabetic));
            if columns.canvas_id.is_some() && is_canvas_filler(&columns, line)
                || is_remark(&columns, line, is_person)
            {
                remarks.push(format!("{place} is not a person, and is left out."));
                continue;
            }
            people += 1;
            match read {
                Ok(row) => self.add_row(row),
                Err(error) => self.faults.push(format!("{place}: {error}")),
            }
        }
        if let Some(sheet) = sheet.map(names::quoted) {
            self.note(format!("People on the sheet {sheet}: {people}."));
        }
        self.roster.notes.append(&mut remarks);
        Ok(())
    }

    fn add_row(&mut self, row: Row) {
        let rows = &mut self.roster.rows;
        let index = *self.seen.entry(row.username.clone()).or_insert(rows.len());
        let Some(first) = rows.get(index) else {
            return rows.push(row);
        };
        let (place, username, number) = (&row.place, &row.username, first.place.number);
        let fault = match first.place.sheet.as_deref() {
            sheet if sheet == place.sheet.as_deref() => {
                format!("{place}: {username:?} is already in row {number}. Keep one of them.")
            }
            // One sheet often lists again some of the people of another.
            _ if (&first.name, &first.email, first.role, &first.ids)
                == (&row.name, &row.email, row.role, &row.ids) =>
            {
                return;
            }
            sheet => format!(
                "{place}: {username:?} has other details on the sheet {}. Make them agree, or choose one sheet.",
                names::quoted(sheet.unwrap_or_default())
            ),
        };
        self.faults.push(fault);
    }

    fn note(&mut self, note: String) {
        self.roster.notes.push(note);
    }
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

fn row(columns: &Columns, line: &sheets::Row, width: usize, place: Place) -> Result<Row> {
    if line.cells.len() > width {
        let advice = "It has more cells than the header. Quote a name that holds the separator.";
        return Err(Error::Invalid(advice.into()));
    }
    let cell = |column: Option<usize>| Some(line.cell(column?)).filter(|cell| !is_blank(cell));
    let value = |column: Option<usize>| cell(column).filter(|cell| !says_none(cell));
    let id = |column| value(column).map(identifier).transpose();
    let key = match columns.keys[..] {
        [column] if columns.has_usernames => cell(Some(column)),
        _ => columns.keys.iter().find_map(|&column| value(Some(column))),
    };
    let key =
        key.ok_or_else(|| Error::Invalid("The username or student number is empty.".into()))?;

    let mut parts: Vec<_> = columns
        .name
        .iter()
        .map(|&column| cell(Some(column)).unwrap_or_default())
        .collect();
    if let (Some(_), [sortable]) = (columns.canvas_id, parts.as_slice())
        && let Some((last, first)) = sortable.split_once(", ")
    {
        parts = vec![first, last];
    }
    Ok(Row {
        place,
        username: names::username(&identifier(key)?)?,
        name: names::line("name", unescaped(&parts.join(" ")))?,
        has_half_a_name: parts.contains(&""),
        email: value(columns.email).map(email).transpose()?,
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
