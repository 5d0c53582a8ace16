//! What others have done that concerns one student.

use chrono::{DateTime, TimeDelta, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::courses::Member;
use crate::deadlines::Position;
use crate::error::Result;
use crate::grades::Work;
use crate::ids::{SubmissionId, UserId};

/// How long an answer is news. It stays on the submission's page for good.
const ANSWERS_FOR: TimeDelta = TimeDelta::days(14);
/// Of each kind.
const MAX_ITEMS: i64 = 20;

/// A student's news in a course.
#[derive(Debug, Serialize, ToSchema)]
pub struct News {
    /// Invitations to pair that can still be accepted.
    pub invitations: Vec<InvitationToPair>,
    /// The last two weeks' answers to their regrade requests and their partner's, newest first.
    pub answers: Vec<AnsweredRequest>,
}

/// A classmate's invitation.
#[derive(Debug, Serialize, ToSchema)]
pub struct InvitationToPair {
    /// The assignment's slug.
    pub assignment: String,
    /// Who invites.
    pub username: String,
    /// Their name.
    pub name: String,
}

/// An answer from staff.
#[derive(Debug, Serialize, ToSchema)]
pub struct AnsweredRequest {
    /// The assignment's slug.
    pub assignment: String,
    /// What it is about.
    pub submission: SubmissionId,
    /// Their words.
    pub answer: String,
    /// When.
    pub answered_at: DateTime<Utc>,
}

/// The caller's own.
pub async fn news(app: &App, member: &Member) -> Result<News> {
    let answers = sqlx::query_as!(
        AnsweredRequest,
        r#"select slug as assignment, requests.submission_id as "submission: SubmissionId",
                  answer as "answer!", answered_at as "answered_at!"
           from regrade_requests requests
           join assignments on assignments.id = requests.assignment_id
           join submission_authors authors on authors.submission_id = requests.submission_id
           where course_id = $1 and authors.user_id = $2 and answered_at > $3
           order by answered_at desc, requests.id desc limit $4"#,
        member.course.id.0,
        member.caller.id.0,
        app.now() - ANSWERS_FOR,
        MAX_ITEMS,
    )
    .fetch_all(&app.db)
    .await?;
    Ok(News {
        invitations: invitations(app, member).await?,
        answers,
    })
}

async fn invitations(app: &App, member: &Member) -> Result<Vec<InvitationToPair>> {
    let mut db = app.db.acquire().await?;
    let received = sqlx::query!(
        r#"select assignments.id, slug, inviter as "inviter: UserId", username, enrolments.name
           from pair_invitations
           join assignments on assignments.id = assignment_id
           join enrolments on enrolments.course_id = assignments.course_id and user_id = inviter
           join users on users.id = inviter
           where assignments.course_id = $1 and invitee = $2 and role = 'student'
           order by assignments.id desc, username limit $3"#,
        member.course.id.0,
        member.caller.id.0,
        MAX_ITEMS,
    )
    .fetch_all(&mut *db)
    .await?;
    let (mut open, now) = (Vec::new(), app.now());
    for row in received {
        let mut is_open = !member.course.is_archived;
        for student in [member.caller.id, row.inviter] {
            let work = Work {
                assignment: row.id,
                student,
            };
            let it = Position::before_upload(&mut db, work, member.course.zone).await?;
            is_open &= it.terms.pairs && it.terms.has_opened(now) && !it.deadline.is_closed(now);
        }
        if is_open {
            open.push(InvitationToPair {
                assignment: row.slug,
                username: row.username,
                name: row.name,
            });
        }
    }
    Ok(open)
}
