//! A course's students, as other systems know them.

use std::collections::HashMap;

use crate::app::App;
use crate::error::Result;
use crate::ids::{CourseId, UserId};
use crate::names::unordered;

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

    /// Two student numbers are two people, even if they share a name. Spreadsheets drop zeros.
    pub fn has_other_number(&self, number: &str) -> bool {
        let number = number.trim_start_matches('0');
        let own = self.id_number.as_deref().unwrap_or_default();
        let own = own.trim_start_matches('0');
        !number.is_empty() && !own.is_empty() && !own.eq_ignore_ascii_case(number)
    }
}

/// Finds students by what Moodle says of them. A key that fits several finds them all, so that
/// the caller never gives one student another's grade.
pub struct Directory {
    students: HashMap<UserId, Student>,
    by_key: HashMap<String, Vec<UserId>>,
    by_name: HashMap<String, Vec<UserId>>,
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
        for student in &students {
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
        })
    }

    pub fn get(&self, id: UserId) -> Option<&Student> {
        self.students.get(&id)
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
