//! Reads a roster file into checked rows.

use std::collections::HashMap;

use crate::courses::Role;
use crate::error::{Error, Result};
use crate::names;

const MAX_ROWS: usize = 20_000;

/// One person in a roster file.
#[derive(Debug)]
pub struct Row {
    pub number: u64,
    pub username: String,
    pub name: String,
    pub email: Option<String>,
    /// `None` leaves a member's role alone, and makes a newcomer a student.
    pub role: Option<Role>,
}

struct Columns {
    username: usize,
    name: usize,
    email: Option<usize>,
    role: Option<usize>,
    count: usize,
}

/// Reads every row, or names the first bad one.
pub fn read(file: &[u8]) -> Result<Vec<Row>> {
    let text = pagella_core::text::decode(file);
    let mut records = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .delimiter(separator(&text))
        .from_reader(text.as_bytes())
        .into_records()
        .map(|record| record.map_err(|error| Error::Invalid(format!("This is not CSV: {error}."))))
        .filter(|record| {
            !record
                .as_ref()
                .is_ok_and(|cells| cells.iter().all(str::is_empty))
        });
    let columns = Columns::from_header(&records.next().transpose()?.unwrap_or_default())?;

    let mut rows = Vec::new();
    let mut seen = HashMap::new();
    for record in records {
        let record = record?;
        let number = record.position().map_or(0, csv::Position::line);
        let row = columns
            .row(number, &record)
            .map_err(|error| Error::Invalid(format!("Row {number}: {error}")))?;
        if let Some(first) = seen.insert(row.username.clone(), number) {
            return Err(Error::Invalid(format!(
                "Row {number}: {:?} is already in row {first}. Keep one of them.",
                row.username
            )));
        }
        rows.push(row);
        if rows.len() > MAX_ROWS {
            return Err(Error::TooLarge(format!(
                "A roster holds at most {MAX_ROWS} rows."
            )));
        }
    }
    Ok(rows)
}

fn separator(text: &str) -> u8 {
    let header = text
        .lines()
        .find(|line| !line.trim().is_empty())
        .unwrap_or_default();
    let uses = |separator: &u8| header.bytes().filter(|byte| byte == separator).count();
    [b'\t', b';', b',']
        .into_iter()
        .max_by_key(uses)
        .unwrap_or(b',')
}

impl Columns {
    fn from_header(header: &csv::StringRecord) -> Result<Self> {
        let find = |name: &str| {
            header
                .iter()
                .position(|cell| cell.eq_ignore_ascii_case(name))
        };
        let require = |name: &str| {
            find(name).ok_or_else(|| {
                Error::Invalid(format!(
                    "The roster has no {name:?} column. Its first row must name the columns: \
                     username, name, email and optionally role."
                ))
            })
        };
        Ok(Self {
            username: require("username")?,
            name: require("name")?,
            email: find("email"),
            role: find("role"),
            count: header.len(),
        })
    }

    fn row(&self, number: u64, record: &csv::StringRecord) -> Result<Row> {
        if record.iter().skip(self.count).any(|cell| !cell.is_empty()) {
            let advice = "It has more cells than the header. Quote a name that holds a comma.";
            return Err(Error::Invalid(advice.into()));
        }
        let cell = |column: Option<usize>| record.get(column?).filter(|cell| !cell.is_empty());
        Ok(Row {
            number,
            username: names::username(cell(Some(self.username)).unwrap_or_default())?,
            name: names::line("name", cell(Some(self.name)).unwrap_or_default())?,
            email: cell(self.email).map(names::email).transpose()?,
            role: cell(self.role).map(role).transpose()?,
        })
    }
}

fn role(text: &str) -> Result<Role> {
    match text.to_lowercase().as_str() {
        "student" => Ok(Role::Student),
        "assistant" => Ok(Role::Assistant),
        "instructor" => Ok(Role::Instructor),
        _ => Err(Error::Invalid(format!(
            "{} is not a role. Use student, assistant or instructor.",
            names::quoted(text)
        ))),
    }
}
