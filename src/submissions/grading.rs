//! Grades one stored submission. Any number of workers may try at once: one result counts.

use anyhow::Context;
use pagella_core::{Report, Results};
use sqlx::types::Json;

use super::{Status, announce};
use crate::app::App;
use crate::assignments::{self, Current};
use crate::audit::{self, Entry, Event};
use crate::db::files;
use crate::error::{Error, Result};
use crate::ids::{AssignmentId, CourseId, FileSetId, SubmissionId, UserId};
use crate::jobs::{self, Priority};

/// After this many starts without a result, the submission is shown to staff as failed.
const MAX_TRIES: i32 = 3;

/// The right to store one result. A later claim or a refresh voids it.
struct Claim {
    id: SubmissionId,
    ticket: i32,
    tries: i32,
    course_id: CourseId,
    assignment_id: AssignmentId,
    version: i32,
    program: FileSetId,
}

/// What grading found.
pub struct Graded {
    /// Of the tests, limits and toolchain.
    pub fingerprint: String,
    /// What each run showed.
    pub facts: Results,
    /// The grade derived from them.
    pub report: Report,
    /// What its explanation depends on, when one is due.
    pub explanation_key: Option<String>,
}

/// Grades a waiting submission. An error asks the queue to try again.
pub async fn grade(app: &App, id: SubmissionId) -> Result<()> {
    let Some(claim) = claim(app, id).await? else {
        return Ok(());
    };
    if claim.tries > MAX_TRIES {
        let why = format!("The worker stopped while grading this, {MAX_TRIES} times in a row.");
        return give_back(app, &claim, Status::Failed, &why).await;
    }
    let Err(error) = async { store(app, &claim, run(app, &claim).await?).await }.await else {
        return Ok(());
    };
    let why = match &error {
        Error::Internal(cause) => format!("{cause:#}"),
        other => other.to_string(),
    };
    tracing::error!(submission = %id.0, try_number = claim.tries, "grading failed: {why}");
    if claim.tries == MAX_TRIES {
        return give_back(app, &claim, Status::Failed, &why).await;
    }
    give_back(app, &claim, Status::Queued, &why).await?;
    Err(error)
}

async fn claim(app: &App, id: SubmissionId) -> Result<Option<Claim>> {
    let query = sqlx::query_as!(
        Claim,
        "update submissions
         set status = 'running', ticket = ticket + 1, tries = tries + 1,
             version = assignments.version
         from assignments
         where submissions.id = $1 and assignments.id = assignment_id
               and status in ('queued', 'running')
         returning submissions.id, ticket, tries, course_id, assignment_id, assignments.version,
                   program",
        id.0
    );
    Ok(query.fetch_optional(&app.db).await?)
}

async fn run(app: &App, claim: &Claim) -> Result<Graded> {
    let version = Current {
        id: claim.assignment_id,
        version: claim.version,
    };
    evaluate(app, claim.id, version, &claim.program).await
}

/// Grades a program with one version, storing nothing. Only tests that no earlier result of the
/// submission covers are run.
pub async fn evaluate(
    app: &App,
    id: SubmissionId,
    version: Current,
    program: &FileSetId,
) -> Result<Graded> {
    let assignment = assignments::load(app, version).await?;
    let program = files::read(&app.db, program).await?;
    let known = known_facts(app, id).await?;
    app.with_grader(move |grader| {
        let facts = grader.run(&assignment, &program, &known)?;
        let report = assignment.report(&program, &facts);
        let fingerprint = assignment.fingerprint().to_string();
        let spec = assignment.spec();
        let explanation_key = spec
            .engine
            .as_ref()
            .map(|_| format!("{fingerprint} {}", spec.counterexamples));
        Ok(Graded {
            fingerprint,
            facts,
            report,
            explanation_key,
        })
    })
    .await?
}

async fn known_facts(app: &App, id: SubmissionId) -> Result<Results> {
    let earlier = sqlx::query_scalar!(
        r#"select facts as "facts: Json<Results>" from results where submission_id = $1 order by id"#,
        id.0
    );
    let mut known = Results::default();
    for Json(facts) in earlier.fetch_all(&app.db).await? {
        known.builds.extend(facts.builds);
        known.tests.extend(facts.tests);
    }
    Ok(known)
}

async fn store(app: &App, claim: &Claim, graded: Graded) -> Result<()> {
    let facts = serde_json::to_string(&graded.facts).context("cannot write the results")?;
    let report = serde_json::to_string(&graded.report).context("cannot write the report")?;
    let mut transaction = app.db.begin().await?;
    let stored = sqlx::query!(
        r#"with held as (
               select id, assignment_id, version from submissions
               where id = $1 and ticket = $2 for no key update
           ), result as (
               insert into results (submission_id, assignment_id, version, fingerprint, facts, report,
                                    grade, bonus, max_grade, max_bonus, graded_at,
                                    explanation_key, explanation)
               select id, assignment_id, version, $3, $4::text::json, $5::text::json,
                      $6, $7, max_grade, max_bonus, $8, $9, (
                          select explanation from results
                          where submission_id = $1 and explanation_key = $9 order by id desc limit 1
                      )
               from held join assignment_versions using (assignment_id, version)
               returning id, explanation_key is not null and explanation is null as unexplained
           )
           update submissions set status = 'graded', failure = null, result_id = result.id
           from result where submissions.id = $1
           returning result.id, unexplained as "unexplained!",
                     array(select user_id from submission_authors where submission_id = $1)
                         as "authors!: Vec<UserId>""#,
        claim.id.0,
        claim.ticket,
        graded.fingerprint,
        facts,
        report,
        graded.report.grade,
        graded.report.bonus,
        app.now(),
        graded.explanation_key,
    )
    .fetch_optional(&mut *transaction)
    .await?;
    let Some(stored) = stored else {
        tracing::info!(submission = %claim.id.0, "dropped a result that was overtaken");
        return Ok(());
    };
    for student in stored.authors {
        let event = Event::Graded {
            version: claim.version,
            total: graded.report.total,
        };
        let entry = Entry::automatic(app, claim.course_id, event).on(claim.assignment_id);
        audit::record(&mut transaction, entry.about(student).of(claim.id)).await?;
    }
    if stored.unexplained {
        jobs::enqueue(
            &mut transaction,
            [jobs::Explain { result: stored.id }],
            Priority::Upkeep,
        )
        .await?;
    }
    announce(&mut *transaction, claim.id).await?;
    Ok(transaction.commit().await?)
}

/// Ends a claim without a result.
async fn give_back(app: &App, claim: &Claim, status: Status, why: &str) -> Result<()> {
    sqlx::query!(
        "update submissions set status = $3, failure = $4 where id = $1 and ticket = $2",
        claim.id.0,
        claim.ticket,
        status as Status,
        why.replace('\0', "\\0"),
    )
    .execute(&app.db)
    .await?;
    announce(&app.db, claim.id).await
}
