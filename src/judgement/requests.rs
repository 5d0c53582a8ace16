//! A student's request for another look, and its answer.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::app::App;
use crate::audit::{self, Event};
use crate::auth::Caller;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::grades::Work;
use crate::ids::{AssignmentId, SubmissionId, UserId};
use crate::paging::{Page, Paging};
use crate::{names, submissions};

/// A request or an answer.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Message {
    /// Plain text.
    pub message: String,
}

/// A request that was made.
#[derive(Debug, Serialize, ToSchema)]
pub struct RegradeRequest {
    /// By which to answer it.
    pub id: i64,
    /// The assignment's slug.
    pub assignment: String,
    /// Who asks.
    pub username: String,
    /// About what.
    pub submission: SubmissionId,
    /// Their words.
    pub message: String,
    /// When.
    pub asked_at: DateTime<Utc>,
    /// Null while it is open.
    pub answer: Option<String>,
    /// Null while it is open.
    pub answered_at: Option<DateTime<Utc>>,
}

/// Which requests to list.
#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Filter {
    /// Only those that are open, or only those that are answered.
    pub open: Option<bool>,
}

/// Asks staff to look again. A student has one open request for an assignment.
pub async fn ask(
    app: &App,
    caller: &Caller,
    id: SubmissionId,
    request: Message,
) -> Result<RegradeRequest> {
    let submission = submissions::reach(app, caller, id).await?;
    if !submission.authors.contains(&caller.id) {
        return Err(Error::Forbidden(
            "Only its authors can ask about a submission.".into(),
        ));
    }
    let message = names::paragraph("message", &request.message)?;
    let asked_at = app.now();
    let mut transaction = app.db.begin().await?;
    let request = sqlx::query_scalar!(
        "insert into regrade_requests (submission_id, assignment_id, user_id, message, asked_at)
         values ($1, $2, $3, $4, $5) on conflict do nothing returning id",
        id.0,
        submission.assignment.0,
        caller.id.0,
        message,
        asked_at,
    )
    .fetch_optional(&mut *transaction)
    .await?
    .ok_or_else(|| {
        Error::Conflict("Your last request is still open. Wait for its answer.".into())
    })?;
    let work = Work {
        assignment: submission.assignment,
        student: caller.id,
    };
    let entry = work.entry(app, &submission.viewer, Event::RegradeRequested);
    audit::record(&mut transaction, entry.of(id).saying(message.clone())).await?;
    transaction.commit().await?;
    Ok(RegradeRequest {
        id: request,
        assignment: submission.assignment_slug,
        username: caller.username.clone(),
        submission: id,
        message,
        asked_at,
        answer: None,
        answered_at: None,
    })
}

/// A student's own requests and those about work that they share, or for staff everyone's, newest first.
pub async fn list(
    app: &App,
    member: &Member,
    filter: &Filter,
    paging: &Paging,
) -> Result<Page<RegradeRequest>> {
    let requests = sqlx::query_as!(
        RegradeRequest,
        r#"select requests.id, slug as assignment, username, submission_id as "submission: SubmissionId",
                  message, asked_at, answer, answered_at
           from regrade_requests requests
           join assignments on assignments.id = assignment_id
           join users on users.id = user_id
           where course_id = $1 and requests.id < $4
                 and ($2 or user_id = $3 or exists (
                     select from submission_authors authors
                     where authors.submission_id = requests.submission_id and authors.user_id = $3
                 ))
                 and coalesce($5 = (answer is null), true)
           order by requests.id desc limit $6"#,
        member.course.id.0,
        member.is_staff(),
        member.caller.id.0,
        paging.key::<i64>()?.unwrap_or(i64::MAX),
        filter.open,
        paging.rows()?,
    )
    .fetch_all(&app.db)
    .await?;
    Ok(paging.page(requests, |request| request.id.to_string()))
}

/// Answers a request, or rewrites the answer. Any change of points is a mark or an override.
pub async fn answer(app: &App, member: &Member, request: i64, answer: Message) -> Result<()> {
    member.require_staff("answer a regrade request")?;
    let answer = names::paragraph("answer", &answer.message)?;
    let mut transaction = app.db.begin().await?;
    let row = sqlx::query!(
        r#"select assignment_id as "assignment: AssignmentId", user_id as "student: UserId",
                  submission_id as "submission: SubmissionId", answer
           from regrade_requests requests join assignments on assignments.id = assignment_id
           where course_id = $1 and requests.id = $2 for update of requests"#,
        member.course.id.0,
        request,
    )
    .fetch_optional(&mut *transaction)
    .await?
    .ok_or_else(|| Error::NotFound("This course has no such request.".into()))?;
    let mut seen = member.caller.seen.clone();
    // A program that says nothing takes the request for open, unless the answer is its own.
    if seen.get("message").is_none()
        && last_answerer(&mut transaction, member, row.submission).await?
            != Some(member.caller.id.0)
    {
        seen.set("message", "");
    }
    let mut edit = seen.edit(member.course.zone);
    let answer = edit.field("message", row.answer.clone(), Some(answer));
    member.caller.consent.require(edit.conflicts())?;
    if answer == row.answer {
        return Ok(());
    }
    sqlx::query!(
        "update regrade_requests set answer = $2, answered_at = $3 where id = $1",
        request,
        answer,
        app.now(),
    )
    .execute(&mut *transaction)
    .await?;
    let work = Work {
        assignment: row.assignment,
        student: row.student,
    };
    let entry = work
        .entry(app, member, Event::RegradeAnswered)
        .of(row.submission)
        .saying(answer);
    audit::record(&mut transaction, entry).await?;
    Ok(transaction.commit().await?)
}

async fn last_answerer(
    db: &mut sqlx::PgConnection,
    member: &Member,
    submission: SubmissionId,
) -> Result<Option<i64>> {
    let query = sqlx::query_scalar!(
        r#"select actor as "actor: i64" from audit_log
           where course_id = $1 and submission = $2 and event->>'kind' = 'regrade_answered'
           order by id desc limit 1"#,
        member.course.id.0,
        submission.0,
    );
    Ok(query.fetch_optional(db).await?.flatten())
}
