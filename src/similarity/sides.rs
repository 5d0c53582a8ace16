//! Whose each side of a pair is.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::app::App;
use crate::error::Result;
use crate::ids::{AssignmentId, SubmissionId};

/// Where a side of a pair comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = SimilarityOrigin)]
pub enum Origin {
    /// This course.
    Class,
    /// An earlier course.
    Earlier,
    /// A source that staff added.
    Source,
    /// The assignment's own `solutions/`.
    Solution,
}

/// One of the people whose work a submission is.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = SimilarityAuthor)]
pub struct Author {
    /// Their name for logging in.
    pub username: String,
    /// Their name, as their course has it.
    pub name: String,
    /// Whether their work on the assignment is annulled now.
    pub annulled: bool,
}

impl Author {
    /// Their name with their username, since two students may share a name.
    pub fn label(&self) -> String {
        if self.name == self.username {
            return self.name.clone();
        }
        format!("{} ({})", self.name, self.username)
    }
}

/// One side of a pair.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = SimilaritySide)]
pub struct Side {
    /// Where it comes from.
    pub origin: Origin,
    /// The course's title, the source's name or the solution's path.
    pub name: String,
    /// The submission, if it is one.
    pub submission: Option<SubmissionId>,
    /// Whose it is.
    pub authors: Vec<Author>,
    /// When it arrived.
    pub submitted_at: Option<DateTime<Utc>>,
    /// When its authors first uploaded anything for the assignment.
    pub first_upload_at: Option<DateTime<Utc>>,
}

impl Side {
    pub(super) fn known(origin: Origin, name: String) -> Self {
        Self {
            origin,
            name,
            submission: None,
            authors: Vec::new(),
            submitted_at: None,
            first_upload_at: None,
        }
    }

    /// Its authors' names, or else its own.
    pub fn title(&self) -> String {
        let names: Vec<_> = self.authors.iter().map(Author::label).collect();
        if names.is_empty() {
            self.name.clone()
        } else {
            names.join(", ")
        }
    }
}

/// These submissions, as a comparison for `assignment` sees them.
pub(super) async fn of_submissions(
    app: &App,
    assignment: AssignmentId,
    submissions: &[Uuid],
) -> Result<HashMap<Uuid, Side>> {
    let rows = sqlx::query!(
        r#"select submissions.id, submissions.assignment_id, courses.title, submitted_at,
                  array_to_json(array(
                      select json_build_object(
                          'username', username, 'name', coalesce(enrolments.name, username),
                          'annulled', annulments.reason is not null
                      )
                      from submission_authors authors
                      join users on users.id = authors.user_id
                      left join annulments using (assignment_id, user_id)
                      left join enrolments on enrolments.user_id = users.id and enrolments.course_id = courses.id
                      where submission_id = submissions.id order by username
                  )) as "authors!: Json<Vec<Author>>",
                  (
                      select min(uploads.submitted_at) from submission_authors own
                      join submission_authors theirs using (assignment_id, user_id)
                      join submissions uploads on uploads.id = theirs.submission_id
                      where own.submission_id = submissions.id
                  ) as first_upload_at
           from submissions
           join assignments on assignments.id = submissions.assignment_id
           join courses on courses.id = assignments.course_id
           where submissions.id = any($1)"#,
        submissions
    );
    let rows = rows.fetch_all(&app.db).await?.into_iter();
    let sides = rows.map(|row| {
        let side = Side {
            origin: if row.assignment_id == assignment {
                Origin::Class
            } else {
                Origin::Earlier
            },
            name: row.title,
            submission: Some(row.id),
            authors: row.authors.0,
            submitted_at: Some(row.submitted_at),
            first_upload_at: row.first_upload_at,
        };
        (row.id.0, side)
    });
    Ok(sides.collect())
}
