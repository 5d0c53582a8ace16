//! Erasure. A table that gains a column about a person needs a line here: a test looks for those.

use std::time::Duration;

use serde::Serialize;
use sqlx::PgConnection;
use tokio::time::sleep;
use utoipa::ToSchema;

use super::no_such_user;
use crate::app::App;
use crate::audit::{self, Entry, Event};
use crate::auth::Caller;
use crate::error::{Error, Result};
use crate::ids::UserId;

/// How often an erasure starts over when others hold its rows, and how long it lets them work.
const MOST_TRIES: usize = 100;
const PAUSE: Duration = Duration::from_millis(50);

/// What an erasure did.
#[derive(Debug, Serialize, ToSchema)]
pub struct Erased {
    /// What stands for the person in the audit log from now on.
    pub opaque_id: String,
    /// Submissions that were theirs alone, and are gone.
    pub deleted_submissions: usize,
    /// Submissions that a partner keeps.
    pub shared_submissions: usize,
}

/// Erases a person from every course, in one transaction. An empty account stays, for the audit
/// log to point at.
pub async fn erase(app: &App, caller: &Caller, username: &str) -> Result<Erased> {
    caller.require_admin("erase a person")?;
    for _ in 0..MOST_TRIES {
        match try_to_erase(app, caller, username).await {
            Err(Error::Internal(cause)) if is_lock_timeout(&cause) => sleep(PAUSE).await,
            outcome => return outcome,
        }
    }
    Err(Error::Busy {
        reason: "This person's records are in use, and nothing was erased. Try again shortly."
            .into(),
        retry_after_seconds: 10,
    })
}

fn is_lock_timeout(cause: &anyhow::Error) -> bool {
    let error = cause
        .downcast_ref()
        .and_then(sqlx::Error::as_database_error);
    error.is_some_and(|error| error.code().as_deref() == Some("55P03"))
}

async fn try_to_erase(app: &App, caller: &Caller, username: &str) -> Result<Erased> {
    // Renaming a person blocks every write that refers to them, whatever that has locked already,
    // so no order of locks would do. An erasure gives way instead, well before the second after
    // which Postgres would end one of the two.
    let begin = "begin; set local lock_timeout = '200ms'";
    let mut transaction = app.db.begin_with(begin).await?;
    // No username can start with "#", so nobody can log in as this or be given it. The first
    // release could store an upload after the erasure, so such an account can be erased again.
    let person = sqlx::query!(
        "update users
         set username = '#' || id, name = '#' || id, email = null, password_hash = null
         where username = $1
               and (username not like '#%' or exists (select from submission_authors where user_id = users.id))
         returning id, username, is_admin",
        username.to_lowercase()
    )
    .fetch_optional(&mut *transaction)
    .await?
    .ok_or_else(|| no_such_user(username))?;
    if person.is_admin {
        return Err(Error::Conflict(
            "An admin's account cannot be erased.".into(),
        ));
    }

    log(app, &mut transaction, caller, person.id).await?;
    forget_records(&mut transaction, person.id).await?;
    let (deleted_submissions, shared_submissions) =
        forget_work(&mut transaction, person.id).await?;
    transaction.commit().await?;
    Ok(Erased {
        opaque_id: person.username,
        deleted_submissions,
        shared_submissions,
    })
}

async fn log(
    app: &App,
    transaction: &mut PgConnection,
    caller: &Caller,
    person: UserId,
) -> Result<()> {
    let courses = sqlx::query_scalar!(
        "select id from courses
         where id in (select course_id from enrolments where user_id = $1)
            or id in (select course_id from former_members where user_id = $1)",
        person.0
    );
    for course in courses.fetch_all(&mut *transaction).await? {
        let entry = Entry {
            course,
            actor: Some(caller.id),
            assignment: None,
            student: Some(person),
            submission: None,
            at: app.now(),
            event: Event::Erased,
            note: None,
        };
        audit::record(transaction, entry).await?;
    }
    Ok(())
}

async fn forget_records(transaction: &mut PgConnection, person: UserId) -> Result<()> {
    sqlx::query!(
        "with tokens as (delete from tokens where user_id = $1),
              links as (delete from links where user_id = $1),
              enrolments as (delete from enrolments where user_id = $1),
              former_members as (delete from former_members where user_id = $1),
              pseudonyms as (delete from pseudonyms where user_id = $1),
              published_results as (delete from published_results where user_id = $1),
              pair_invitations as (delete from pair_invitations where $1 in (inviter, invitee)),
              partners as (delete from partners where $1 in (user_id, partner)),
              extensions as (delete from extensions where user_id = $1),
              sitting_choices as (delete from sitting_choices where user_id = $1),
              marks as (delete from marks where user_id = $1),
              walks as (update marking_walks set students = array_remove(students, $1) where $1 = any(students)),
              overrides as (delete from overrides where user_id = $1),
              annulments as (delete from annulments where user_id = $1),
              similar_pairs as (
                  delete from similar_pairs using submission_authors
                  where user_id = $1 and submission_id in (submission, other_submission)
              ),
              regrade_requests as (delete from regrade_requests where user_id = $1)
         update audit_log set note = null where note is not null and $1 in (student, actor)",
        person.0
    )
    .execute(transaction)
    .await?;
    Ok(())
}

/// Returns how many submissions were deleted, and how many a partner keeps.
async fn forget_work(transaction: &mut PgConnection, person: UserId) -> Result<(usize, usize)> {
    // Locked first, so that no worker stores a result for one of them meanwhile.
    let theirs = sqlx::query_scalar!(
        "with unlinked as (delete from submission_authors where user_id = $1 returning submission_id)
         select id from submissions where id in (select submission_id from unlinked) for update",
        person.0
    )
    .fetch_all(&mut *transaction)
    .await?;
    let theirs: Vec<_> = theirs.iter().map(|submission| submission.0).collect();
    let shared = sqlx::query_scalar!(
        "update submissions
         set user_id = case when submissions.user_id = $2 then authors.user_id else submissions.user_id end,
             idempotency_key = case when submissions.user_id <> $2 then idempotency_key end
         from submission_authors authors where id = any($1) and submission_id = id
         returning id",
        &theirs,
        person.0,
    )
    .fetch_all(&mut *transaction)
    .await?;
    let own: Vec<_> = theirs
        .into_iter()
        .filter(|id| shared.iter().all(|kept| kept.0 != *id))
        .collect();

    let deleted = sqlx::query!(
        "with line_comments as (delete from line_comments where submission_id = any($1)),
              regrade_requests as (delete from regrade_requests where submission_id = any($1)),
              results as (delete from results where submission_id = any($1))
         delete from submissions where id = any($1) returning upload, program",
        &own
    )
    .fetch_all(&mut *transaction)
    .await?;
    let sets: Vec<_> = deleted
        .into_iter()
        .flat_map(|row| [row.upload.0, row.program.0])
        .collect();
    forget_files(transaction, &sets).await?;
    Ok((own.len(), shared.len()))
}

/// Files are stored once for everyone, so only those go that nothing else uses.
async fn forget_files(transaction: &mut PgConnection, sets: &[Vec<u8>]) -> Result<()> {
    // An upload of the same files that is under way would find them stored, and then lose them.
    sqlx::query!("lock table blobs in share row exclusive mode")
        .execute(&mut *transaction)
        .await?;
    let blobs = sqlx::query_scalar!(
        "delete from file_sets where id in (
             select unnest($1::bytea[])
             except select upload from submissions where upload = any($1)
             except select program from submissions where program = any($1)
             except select files from assignment_versions
         )
         returning blob",
        sets
    )
    .fetch_all(&mut *transaction)
    .await?;
    sqlx::query!(
        "delete from blobs where hash = any($1) and not exists (select from file_sets where blob = hash)",
        &blobs
    )
    .execute(transaction)
    .await?;
    Ok(())
}
