//! Moodle's offline grading worksheet. Its participants' numbers belong to one assignment of one
//! site, so the teacher's own file is filled in, and none is made.

use std::collections::HashMap;

use pagella_sheets::{self as sheets, Row, Table};
use rust_decimal::Decimal;

use super::spreadsheet::{csv_lines, number_cell, text_cell};
use super::stream::CSV;
use super::{Directory, Export};
use crate::app::App;
use crate::assignments;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::grades::{Audience, Gradebook};
use crate::ids::UserId;

/// The largest worksheet, in bytes.
pub const MAX_WORKSHEET_BYTES: usize = 8 << 20;

const IDENTIFIER: &[&str] = &["identifier", "identificativo"];
const GRADE: &[&str] = &["grade", "valutazione"];
const MODIFIED: &[&str] = &["lastmodifiedgrade", "ultimamodificavalutazione"];
const MAXIMUM: &[&str] = &["maximumgrade", "votomassimo", "valutazionemassima"];
const SCALE: &[&str] = &["scale", "scala"];
const NAME: &[&str] = &["fullname", "nomecompleto", "nome"];
const GROUP: &[&str] = &["group", "gruppo"];
const NUMBER: &[&str] = &["idnumber", "codiceidentificativo", "matricola"];
const EMAIL: &[&str] = &["emailaddress", "email", "indirizzoemail"];
const KEYS: [&[&str]; 3] = [&["username", "nomeutente"], NUMBER, EMAIL];

/// A worksheet that has been read.
pub struct Worksheet(Table);

/// A worksheet with its grades, ready for Moodle.
pub struct FilledWorksheet {
    /// The file.
    pub export: Export,
    /// The numbers of the rows that match no single student. They are as they came.
    unmatched: Vec<u64>,
}

impl FilledWorksheet {
    /// The first 200 rows that match no single student, as a list short enough for a header.
    pub fn unmatched_rows(&self) -> Option<String> {
        let rows: Vec<_> = self
            .unmatched
            .iter()
            .take(200)
            .map(u64::to_string)
            .collect();
        (!rows.is_empty()).then(|| rows.join(", "))
    }
}

impl Worksheet {
    /// Reads one in English or Italian, also after a spreadsheet has saved it again. It blocks.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let is_header = |cells: &[String]| {
            [IDENTIFIER, GRADE, MODIFIED]
                .iter()
                .all(|it| column(cells, it).is_some())
        };
        match sheets::read(bytes, is_header) {
            Err(sheets::SheetError::NoHeader { .. }) => Err(Error::Invalid(
                "This is not Moodle's grading worksheet: it needs the columns Identifier, Grade and \
                 Last modified (grade), in English or Italian. Use \"Download grading worksheet\"."
                    .into(),
            )),
            table => Ok(Self(table?)),
        }
    }

    /// `N` of each row's `Participant N`.
    pub fn participants(&self) -> impl Iterator<Item = Option<u64>> {
        let number = |row| {
            self.cell(row, IDENTIFIER)
                .trim_start_matches(|c: char| !c.is_ascii_digit())
                .parse()
        };
        self.0.rows.iter().map(move |row| number(row).ok())
    }

    /// Each row's group, if Moodle took the work from groups.
    pub fn groups(&self) -> impl Iterator<Item = Option<&str>> {
        let position = column(&self.0.header.cells, GROUP);
        self.0.rows.iter().map(move |row| Some(row.cell(position?)))
    }

    /// The file with one grade for each row. A row that gets none keeps what it has.
    pub fn filled(&self, grades: impl IntoIterator<Item = Option<Decimal>>) -> Result<Vec<u8>> {
        let header = &self.0.header.cells;
        let grade_column = column(header, GRADE);
        let mut lines = vec![header.iter().map(|heading| text_cell(heading)).collect()];
        for (row, grade) in self.0.rows.iter().zip(grades) {
            self.check_maximum(row, grade)?;
            let grade = grade.map(|total| self.as_grade(row, total)).transpose()?;
            let cell = |(index, heading): (usize, &String)| match row.cell(index) {
                _ if Some(index) == grade_column && grade.is_some() => {
                    grade.clone().unwrap_or_default()
                }
                // Moodle reads these back: its own sign for no date, and the teacher's comments.
                text if text == "-" || heading.to_lowercase().contains("comment") => {
                    text.to_owned()
                }
                text => text_cell(text),
            };
            lines.push(header.iter().enumerate().map(cell).collect());
        }
        Ok(["\u{feff}".as_bytes(), &csv_lines(lines)].concat())
    }

    /// A total as the row's Grade takes it. Under a scale, which lists one value to a line, Moodle
    /// skips without a word whatever is not spelt exactly like one of them.
    fn as_grade(&self, row: &Row, total: Decimal) -> Result<String> {
        let scale = self.cell(row, SCALE);
        if scale.is_empty() {
            return Ok(number_cell(Some(total)));
        }
        let is_total =
            |value: &&str| value.replace(',', ".").parse::<Decimal>().ok() == Some(total);
        match scale.lines().map(str::trim).find(is_total) {
            Some(value) => Ok(value.to_owned()),
            None => Err(Error::Invalid(format!(
                "Row {}: Moodle grades this assignment on a scale, and the total {} is not on it. \
                 In Moodle, set the grade's type to Point, and download the worksheet again.",
                row.number,
                total.normalize()
            ))),
        }
    }

    /// Moodle would skip such a row, and the best students would be left with no grade.
    fn check_maximum(&self, row: &Row, grade: Option<Decimal>) -> Result<()> {
        let maximum = self
            .cell(row, MAXIMUM)
            .replace(',', ".")
            .parse::<Decimal>()
            .ok();
        match grade.zip(maximum) {
            Some((grade, maximum)) if grade > maximum => Err(Error::Invalid(format!(
                "Row {}: the total {} is above Moodle's maximum grade of {}. Raise the maximum in \
                 Moodle, and download the worksheet again.",
                row.number,
                grade.normalize(),
                maximum.normalize()
            ))),
            _ => Ok(()),
        }
    }

    /// Each row's student. Two rows that lead to the same one cannot both be right.
    fn students(&self, directory: &Directory) -> Vec<Option<UserId>> {
        let student = |row| {
            let mut found = directory.find(KEYS.map(|key| self.cell(row, key)), "");
            if found.is_empty() {
                found = directory.find([], self.cell(row, NAME));
                found.retain(|namesake| !namesake.has_other_email(self.cell(row, EMAIL)));
            }
            match found[..] {
                [student] if !student.has_other_number(self.cell(row, NUMBER)) => Some(student.id),
                _ => None,
            }
        };
        let found: Vec<_> = self.0.rows.iter().map(student).collect();
        let mut claims = HashMap::<_, usize>::new();
        found
            .iter()
            .for_each(|student| *claims.entry(*student).or_default() += 1);
        found
            .iter()
            .map(|student| student.filter(|_| claims[student] == 1))
            .collect()
    }

    fn cell<'a>(&self, row: &'a Row, headings: &[&str]) -> &'a str {
        column(&self.0.header.cells, headings).map_or("", |index| row.cell(index).trim())
    }
}

fn column(header: &[String], headings: &[&str]) -> Option<usize> {
    header
        .iter()
        .position(|cell| headings.contains(&sheets::heading(cell).as_str()))
}

/// Fills a worksheet in with an assignment's totals.
pub async fn fill_worksheet(
    app: &App,
    member: &Member,
    slug: &str,
    file: Vec<u8>,
) -> Result<FilledWorksheet> {
    member.require_staff("fill in a worksheet")?;
    let assignment = assignments::find(app, member, slug).await?.id;
    let directory = Directory::of(app, member.course.id).await?;
    let mut gradebook = Gradebook::open(app, member.course.id, Audience::Staff)
        .await?
        .only(assignment);
    let mut totals = HashMap::new();
    while let rows = gradebook.next_rows().await?
        && !rows.is_empty()
    {
        totals.extend(
            rows.iter()
                .filter_map(|row| Some((row.user, row.standings[0].total?))),
        );
    }
    let name = format!("{slug}-worksheet.csv");
    let fill = move || {
        let worksheet = Worksheet::read(&file)?;
        let students = worksheet.students(&directory);
        if students.iter().all(Option::is_none) {
            return Err(Error::Invalid(
                "No row matches a student of this course. Rows match by username, ID number, email \
                 address or full name, so in Moodle reveal the identities first."
                    .into(),
            ));
        }
        let content = worksheet.filled(
            students
                .iter()
                .map(|student| totals.get(student.as_ref()?).copied()),
        )?;
        let unmatched = worksheet
            .0
            .rows
            .iter()
            .zip(&students)
            .filter(|(_, student)| student.is_none());
        let unmatched = unmatched.map(|(row, _)| row.number).collect();
        Ok(FilledWorksheet {
            export: Export::whole(name, CSV, content),
            unmatched,
        })
    };
    tokio::task::spawn_blocking(fill).await?
}
