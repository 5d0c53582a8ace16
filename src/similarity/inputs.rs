//! What an assignment's comparison takes in, listed without reading any submission.

use std::collections::HashSet;
use std::sync::Arc;

use pagella_core::{Files, Hasher};
use pagella_grader::Assignment;
use pagella_similarity::{MAX_FILE_BYTES, Role};
use uuid::Uuid;

use super::sources;
use crate::app::App;
use crate::assignments::{self, Current};
use crate::error::Result;
use crate::grades::{Audience, Gradebook};
use crate::ids::{AssignmentId, CourseId};

/// Changes when the same submissions would give the comparison other files.
const READING: u32 = 2;

/// One thing to compare.
#[derive(Debug)]
pub struct Input {
    /// Names the person or the source, whatever they upload.
    pub party: String,
    pub role: Role,
    /// The student, and whoever is or was their partner.
    pub authors: Vec<i64>,
    pub content: Content,
}

#[derive(Debug)]
pub enum Content {
    Submission(Uuid),
    Source(i64),
    /// A place among the assignment's solutions.
    Solution(usize),
}

pub struct Inputs {
    pub version: i32,
    pub assignment: Arc<Assignment>,
    /// The class by student, then earlier years, known sources and last the solutions.
    pub all: Vec<Input>,
}

impl Inputs {
    /// Changes whenever the findings could.
    pub fn fingerprint(&self) -> String {
        let text = format!(
            "{READING} {} {} {:?}",
            env!("CARGO_PKG_VERSION"),
            self.version,
            self.all
        );
        Hasher::default().part(text).finish().to_string()
    }

    /// A file that is too large is cut, just past the limit.
    pub async fn read(&self, app: &App, input: &Input) -> Result<Files> {
        let submission = match input.content {
            Content::Solution(place) => {
                return Ok(self.assignment.solutions()[place].files.clone());
            }
            Content::Source(id) => return sources::files(app, id).await,
            Content::Submission(id) => id,
        };
        let files = sqlx::query!(
            r#"select name, substring(content from 1 for $2) as "content!"
               from submissions join file_sets on file_sets.id = program join blobs on hash = blob
               where submissions.id = $1"#,
            submission,
            MAX_FILE_BYTES as i32 + 1,
        );
        let files = files.fetch_all(&app.db).await?.into_iter();
        let files = files.map(|file| (file.name, file.content)).collect();
        Ok(self.assignment.own_work(&files))
    }
}

pub async fn list(app: &App, id: AssignmentId) -> Result<Inputs> {
    let years = sqlx::query!(
        "select year.id, year.course_id, year.version from assignments this
         join assignments year on year.slug = this.slug and (year.id = this.id or year.course_id in (
             select earlier_id from earlier_courses where course_id = this.course_id
         ))
         where this.id = $1 order by year.id <> this.id, year.id",
        id.0
    );
    let (mut all, mut version) = (Vec::new(), 0);
    for year in years.fetch_all(&app.db).await? {
        let role = if year.id == id {
            Role::Current
        } else {
            Role::Earlier
        };
        if role == Role::Current {
            version = year.version;
        }
        all.extend(class(app, year.course_id, year.id, role).await?);
    }
    let known = |party, content| Input {
        party,
        role: Role::Known,
        authors: Vec::new(),
        content,
    };
    let sources = sqlx::query_scalar!(
        "select id from known_sources where assignment_id = $1 order by id",
        id.0
    );
    for source in sources.fetch_all(&app.db).await? {
        all.push(known(format!("source {source}"), Content::Source(source)));
    }
    let assignment = assignments::load(app, Current { id, version }).await?;
    let solutions = 0..assignment.solutions().len();
    all.extend(solutions.map(|place| known("solutions".into(), Content::Solution(place))));
    Ok(Inputs {
        version,
        assignment,
        all,
    })
}

/// Each student's submission that counts, or their last while none does. A pair's is there once.
async fn class(
    app: &App,
    course: CourseId,
    assignment: AssignmentId,
    role: Role,
) -> Result<Vec<Input>> {
    let mut gradebook = Gradebook::open(app, course, Audience::Staff)
        .await?
        .only(assignment);
    let (mut students, mut counting) = (Vec::new(), Vec::new());
    while let rows = gradebook.next_rows().await?
        && !rows.is_empty()
    {
        students.extend(rows.iter().map(|row| row.user.0));
        counting.extend(rows.iter().map(|row| Some(row.standings[0].submission?.0)));
    }
    let work = sqlx::query!(
        r#"select student as "student!", coalesce(counting, last.id) as "submission!", array(
               select others.user_id from submission_authors own
               join submission_authors others using (submission_id)
               where own.user_id = student and own.assignment_id = $1
               union select partner from partners where assignment_id = $1 and user_id = student
               order by 1
           ) as "authors!"
           from unnest($2::bigint[], $3::uuid[]) as class (student, counting)
           cross join lateral (
               select id from submission_authors authors join submissions on id = submission_id
               where authors.assignment_id = $1 and authors.user_id = student
               order by serial desc limit 1
           ) last
           order by student"#,
        assignment.0,
        &students,
        &counting as &[Option<Uuid>],
    );
    let mut seen = HashSet::new();
    let work = work.fetch_all(&app.db).await?.into_iter();
    let inputs = work
        .filter(|row| seen.insert(row.submission))
        .map(|row| Input {
            party: format!("student {} of {}", row.student, assignment.0),
            role,
            authors: row.authors,
            content: Content::Submission(row.submission),
        });
    Ok(inputs.collect())
}
