//! A course's students, as other systems know them.

use std::collections::{BTreeSet, HashMap};

use crate::app::App;
use crate::error::Result;
use crate::ids::{CourseId, UserId};
use crate::names::{folded, unordered};

pub struct Student {
    pub id: UserId,
    pub username: String,
    pub name: String,
    pub email: Option<String>,
    pub id_number: Option<String>,
    pub canvas_id: Option<String>,
    pub sis_user_id: Option<String>,
    pub sis_login_id: Option<String>,
    pub section: Option<String>,
}

impl Student {
    /// Whether the roster has an address for them, and this is another.
    pub fn has_other_email(&self, email: &str) -> bool {
        let own = self.email.as_deref();
        !email.is_empty() && own.is_some_and(|own| own.to_lowercase() != email.to_lowercase())
    }

    /// Canvas writes the family name first and leaves out the spaces, and a roster's name does not
    /// say where the family name starts.
    fn canvas_keys(&self) -> BTreeSet<String> {
        let words: Vec<_> = self.name.split([' ', ',']).map(folded).collect();
        let names = (0..words.len()).map(|at| words[at..].concat() + &words[..at].concat());
        let id = self.canvas_id.iter().map(|id| format!("#{id}"));
        names.filter(|name| !name.is_empty()).chain(id).collect()
    }

    /// Two student numbers are two people, even if they share a name. Spreadsheets drop zeros.
    pub fn has_other_number(&self, number: &str) -> bool {
        let number = number.trim_start_matches('0');
        let own = self.id_number.as_deref().unwrap_or_default();
        let own = own.trim_start_matches('0');
        !number.is_empty() && !own.is_empty() && !own.eq_ignore_ascii_case(number)
    }
}

/// Finds students by what Moodle or Canvas says of them. A key that fits several finds them all, so that
/// the caller never gives one student another's grade.
pub struct Directory {
    students: HashMap<UserId, Student>,
    by_key: HashMap<String, Vec<UserId>>,
    by_name: HashMap<String, Vec<UserId>>,
    /// By Canvas id, and by each name that Canvas could write in a file's name.
    by_canvas_key: HashMap<String, Vec<UserId>>,
}

impl Directory {
    pub async fn of(app: &App, course: CourseId) -> Result<Self> {
        let students = sqlx::query_as!(
            Student,
            "select users.id, username, enrolments.name, enrolments.email, id_number, canvas_id,
                    sis_user_id, sis_login_id, section
             from enrolments join users on users.id = user_id
             where course_id = $1 and role = 'student' order by username",
            course.0
        )
        .fetch_all(&app.db)
        .await?;
        let (mut by_key, mut by_name) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        let mut by_canvas_key = HashMap::<_, Vec<_>>::new();
        for student in &students {
            for key in student.canvas_keys() {
                by_canvas_key.entry(key).or_default().push(student.id);
            }
            let keys = [
                Some(&student.username),
                student.email.as_ref(),
                student.id_number.as_ref(),
            ];
            for key in keys.into_iter().flatten() {
                let owners = by_key.entry(key.to_lowercase()).or_default();
                owners.push(student.id);
                owners.dedup();
            }
            by_name
                .entry(unordered(&student.name))
                .or_default()
                .push(student.id);
        }
        by_name.remove("");
        let students = students
            .into_iter()
            .map(|student| (student.id, student))
            .collect();
        Ok(Self {
            students,
            by_key,
            by_name,
            by_canvas_key,
        })
    }

    pub fn get(&self, id: UserId) -> Option<&Student> {
        self.students.get(&id)
    }

    /// The student with this Canvas id, or else those with this name and no Canvas id of their own.
    pub fn find_from_canvas(&self, id: Option<u64>, name: &str) -> Vec<&Student> {
        let with_key = |key: &str| {
            let found = self.by_canvas_key.get(key).into_iter().flatten();
            found.map(|id| &self.students[id]).collect::<Vec<_>>()
        };
        let mut found = id.map(|id| with_key(&format!("#{id}"))).unwrap_or_default();
        if found.is_empty() {
            found = with_key(&folded(name));
            found.retain(|namesake| namesake.canvas_id.is_none());
        }
        found
    }

    /// Those whom the first fitting key (a username, address or ID number) names, or else those
    /// who are called `name`.
    pub fn find<'a>(&self, keys: impl IntoIterator<Item = &'a str>, name: &str) -> Vec<&Student> {
        let found = keys
            .into_iter()
            .find_map(|key| self.by_key.get(&key.trim().to_lowercase()));
        let found = found.or_else(|| self.by_name.get(&unordered(name)));
        found
            .into_iter()
            .flatten()
            .map(|id| &self.students[id])
            .collect()
    }
}
