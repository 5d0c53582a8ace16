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
                         studentname nomestudente student studente";
const FIRST_NAME: &str = "firstname givenname nome name";
const LAST_NAME: &str = "lastname surname familyname cognome";
const EMAIL: &str = "email emailaddress indirizzoemail emailistituzionale mailistituzionale emailateneo mail \
                     indirizzomail postaelettronica indirizzodipostaelettronica emailstudente studentemail";
const ROLE: &str = "role ruolo roles ruoli role1";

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
    pub fn find(header: &[String]) -> Option<Self> {
        let headings: Vec<_> = header.iter().map(|cell| heading(cell)).collect();
        let find = |known: &str| {
            known
                .split(' ')
                .find_map(|name| headings.iter().position(|cell| cell == name))
        };
        let name = match (find(FIRST_NAME), find(LAST_NAME), find(FULL_NAME)) {
            (Some(first), Some(last), _) => vec![first, last],
            (first, last, full) => vec![full.or(first).or(last)?],
        };
        let [username, student_number, moodle_number] =
            [USERNAME, STUDENT_NUMBER, MOODLE_NUMBER].map(find);
        let [sis_user_id, sis_login_id, section, email] =
            [SIS_USER_ID, SIS_LOGIN_ID, SECTION, EMAIL].map(find);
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
            role: find(ROLE),
            id_number: student_number.or(moodle_number),
            canvas_id,
            sis_user_id,
            sis_login_id,
            section,
        })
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
