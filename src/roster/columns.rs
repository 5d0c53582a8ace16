//! Which column of a roster holds what, by its name in Italian, English, Moodle or Canvas.

use pagella_sheets::heading;

use crate::error::{Error, Result};
use crate::names;

// Headings as `heading` folds them. Where a file has several of one kind, the first here wins.
const USERNAME: &str = "username nomeutente login loginid netid utente user";
const STUDENT_NUMBER: &str = "matricola numeromatricola numerodimatricola nmatricola nrmatricola nummatricola \
                              codicematricola matr studentid studentnumber studentno idstudente";
const MOODLE_NUMBER: &str = "idnumber codiceidentificativo numeroid";
const SIS_USER_ID: &str = "sisuserid idutentesis";
const SIS_LOGIN_ID: &str = "sisloginid idaccessosis iddiaccessosis idloginsis";
const SECTION: &str = "section sezione canale";
const FULL_NAME: &str = "fullname nomecompleto nominativo nomeecognome nomecognome cognomeenome cognomenome \
                         studentname nomestudente nominativostudente cognomeenomestudente student studente";
const FIRST_NAME: &str = "firstname firstnames givenname givennames forename nome name nomestudente \
                          nomedellostudente studentfirstname";
const LAST_NAME: &str = "lastname surname familyname cognome cognomestudente cognomedellostudente \
                         studentlastname studentsurname";
const EMAIL: &str = "email emailaddress indirizzoemail emailistituzionale mailistituzionale emailateneo mail \
                     indirizzomail postaelettronica indirizzodipostaelettronica emailstudente studentemail";
const ROLE: &str = "role ruolo roles ruoli role1";

/// Chosen in place of a heading, it says that the file has no such column.
const NO_COLUMN: &str = "-";

/// The headings of a roster's main columns. What is `None` is found by its usual headings.
#[derive(Clone, Debug, Default)]
pub struct Mapping {
    /// Usernames.
    pub username: Option<String>,
    /// Whole names, or first names.
    pub name: Option<String>,
    /// Surnames.
    pub surname: Option<String>,
    /// Addresses.
    pub email: Option<String>,
    /// Roles.
    pub role: Option<String>,
    /// Student numbers.
    pub number: Option<String>,
}

impl Mapping {
    /// The headings that a file must have.
    pub fn headings(&self) -> impl Iterator<Item = &str> {
        [
            &self.username,
            &self.name,
            &self.surname,
            &self.email,
            &self.role,
            &self.number,
        ]
        .into_iter()
        .filter_map(|chosen| chosen.as_deref())
        .filter(|chosen| *chosen != NO_COLUMN)
    }
}

/// What a person chooses from, to say how a file is to be read.
#[derive(Debug, Default)]
pub struct Layout {
    /// The sheets that hold anything.
    pub sheets: Vec<String>,
    /// The header's cells.
    pub headings: Vec<String>,
    /// Those that are taken when nothing is chosen.
    pub usual: Mapping,
}

/// The place of each column that a roster has.
#[derive(Debug)]
pub struct Columns {
    /// Where the username is: the first of these that a row fills.
    pub keys: Vec<usize>,
    /// Whether the file gives usernames outright, rather than something that stands in for them.
    pub has_usernames: bool,
    /// The parts of the name, in the order in which they are said.
    pub name: Vec<usize>,
    pub email: Option<usize>,
    pub role: Option<usize>,
    pub id_number: Option<usize>,
    pub canvas_id: Option<usize>,
    pub sis_user_id: Option<usize>,
    pub sis_login_id: Option<usize>,
    pub section: Option<usize>,
}

impl Columns {
    /// `None` unless the row names both something that tells people apart and their names.
    pub fn find(header: &[String], mapping: &Mapping) -> Option<Self> {
        let headings: Vec<_> = header.iter().map(|cell| heading(cell)).collect();
        let find = |known: &str| {
            known
                .split(' ')
                .find_map(|name| headings.iter().position(|cell| cell == name))
        };
        let place = |chosen: &str| {
            let (exact, folded) = (
                header.iter().position(|cell| cell == chosen),
                heading(chosen),
            );
            exact.or(find(&folded).filter(|_| !folded.is_empty()))
        };
        if mapping.headings().any(|chosen| place(chosen).is_none()) {
            return None;
        }
        let pick = |chosen: &Option<String>, usual: Option<usize>| match chosen.as_deref() {
            None => usual,
            Some(NO_COLUMN) => None,
            Some(chosen) => place(chosen),
        };
        let (first, last) = (
            pick(&mapping.name, find(FIRST_NAME)),
            pick(&mapping.surname, find(LAST_NAME)),
        );
        let name = match (first, last, pick(&mapping.name, find(FULL_NAME))) {
            (Some(first), Some(last), _) if first != last => vec![first, last],
            (first, last, full) => vec![full.or(first).or(last)?],
        };
        let username = pick(&mapping.username, find(USERNAME));
        let student_number = pick(
            &mapping.number,
            find(STUDENT_NUMBER).or(loose_number(&headings)),
        );
        let moodle_number = find(MOODLE_NUMBER).filter(|_| mapping.number.is_none());
        let email = pick(&mapping.email, find(EMAIL).or(loose_email(header)));
        let [sis_user_id, sis_login_id, section] = [SIS_USER_ID, SIS_LOGIN_ID, SECTION].map(find);
        let is_canvas = sis_user_id.or(sis_login_id).is_some()
            || (find("student studente").and(section)).is_some();
        let canvas_id = find("id").filter(|_| is_canvas);

        // Moodle and Canvas leave their ids blank for some people. In a list made by hand, a blank
        // is a mistake. A bare "ID" comes last, since it often only counts the rows.
        let keys: Vec<_> = match username.or(student_number.filter(|_| sis_login_id.is_none())) {
            Some(column) => vec![column],
            None => [sis_login_id, moodle_number, sis_user_id, email, canvas_id]
                .into_iter()
                .flatten()
                .collect(),
        };
        Some(Self {
            keys: if keys.is_empty() {
                vec![find("id userid")?]
            } else {
                keys
            },
            has_usernames: username.is_some(),
            name,
            email,
            role: pick(&mapping.role, find(ROLE)),
            id_number: student_number.or(moodle_number),
            canvas_id,
            sis_user_id,
            sis_login_id,
            section,
        })
    }

    /// The headings of the main columns.
    pub fn mapping(&self, header: &[String]) -> Mapping {
        let title = |column: Option<usize>| Some(header[column?].clone());
        Mapping {
            username: title(self.keys.first().copied()),
            name: title(self.name.first().copied()),
            surname: title(self.name.get(1).copied()),
            email: title(self.email),
            role: title(self.role),
            number: title(self.id_number),
        }
    }

    /// Refuses a header that names one of these columns twice, and says how the others are read.
    pub fn describe(&self, header: &[String]) -> Result<Vec<String>> {
        let single = [
            self.email,
            self.role,
            self.id_number,
            self.canvas_id,
            self.sis_user_id,
            self.section,
        ];
        let used: Vec<_> = single
            .iter()
            .flatten()
            .chain(&self.keys)
            .chain(&self.name)
            .chain(&self.sis_login_id)
            .collect();
        for &&column in &used {
            if header[column + 1..]
                .iter()
                .any(|other| heading(other) == heading(&header[column]))
            {
                let name = names::quoted(&header[column]);
                return Err(Error::Invalid(format!(
                    "Two columns are called {name}. Remove or rename one."
                )));
            }
        }
        let quote = |column: &usize| names::quoted(&header[*column]);
        let mut notes = Vec::new();
        if !self.has_usernames {
            let keys: Vec<_> = self.keys.iter().map(quote).collect();
            notes.push(format!(
                "Usernames come from {}.",
                keys.join(", or else from ")
            ));
        }
        if self.email.is_none() {
            notes.push("There is no email column, so new people cannot be invited by mail.".into());
        }
        let unused = (0..header.len())
            .filter(|column| !used.contains(&column) && !header[*column].is_empty());
        let unused: Vec<_> = unused.map(|column| quote(&column)).collect();
        if !unused.is_empty() {
            let more = if unused.len() > 10 { " and more" } else { "" };
            notes.push(format!(
                "Columns left out: {}{more}.",
                unused[..unused.len().min(10)].join(", ")
            ));
        }
        Ok(notes)
    }
}

/// A longer heading for the student number, such as `Matricola studente`.
fn loose_number(headings: &[String]) -> Option<usize> {
    headings.iter().position(|cell| {
        let is_named = cell.starts_with("matricola") || cell.ends_with("matricola");
        is_named && !is_about_staff(cell)
    })
}

/// A longer heading for the address, such as `Indirizzo e-mail istituzionale`. The university's
/// own address goes before a private one.
fn loose_email(header: &[String]) -> Option<usize> {
    let has = |cell: &str, words: &str| words.split(' ').any(|word| cell.contains(word));
    let found = (header.iter().enumerate())
        .filter(|(_, cell)| !cell.contains('@'))
        .map(|(column, cell)| (column, heading(cell)))
        .filter(|(_, cell)| has(cell, "mail postaelettronica") && !is_about_staff(cell))
        .filter(|(_, cell)| !has(cell, "mailing inviat sent verific verified format display"));
    let best =
        found.min_by_key(|(_, cell)| !has(cell, "istituzional institution ateneo universit"));
    best.map(|(column, _)| column)
}

fn is_about_staff(heading: &str) -> bool {
    ["docente", "teacher", "tutor", "relatore"]
        .iter()
        .any(|word| heading.contains(word))
}
