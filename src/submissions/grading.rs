//! Grades one stored submission. Any number of workers may try at once: one result counts.

use std::time::Instant;

use anyhow::Context;
use pagella_grader::GraderError;
use rust_decimal::Decimal;

use super::claim::{self, Claim, MAX_TRIES};
use super::stored::{Columns, known_facts};
use super::{Status, announce};
use crate::app::App;
use crate::assignments::{self, Current};
use crate::audit::{self, Entry, Event};
use crate::db::{self, files, outlast};
use crate::error::{Error, Result};
use crate::ids::{FileSetId, SubmissionId, UserId};
use crate::jobs::{self, Priority, Turn};
use crate::judgement::reviews::Decisions;

/// A busy host uses up no try in this many starts of a job. There is a bound, since a program near
/// its limit can meet a busy host every time.
const EXCUSED_STARTS: i32 = 5;

/// What grading found.
pub struct Graded {
    /// Of the tests, limits and toolchain.
    pub fingerprint: String,
    /// What each run showed, and the report derived from that.
    pub columns: Columns,
    /// The report's points for tests.
    pub grade: Decimal,
    /// Its other points.
    pub bonus: Decimal,
    total: Decimal,
    /// What its explanation depends on, when one is due.
    explanation_key: Option<String>,
    /// As JSON, when it takes no search and so no job.
    explanation: Option<String>,
}

/// Grades a waiting submission, whose job has had this many `starts`. An error asks the queue to try again.
#[tracing::instrument(level = "error", name = "grading", skip_all, fields(submission = %id.0))]
pub async fn grade(app: &App, turn: &Turn, id: SubmissionId, starts: i32) -> Result<()> {
    let db = &app.crew.db;
    // In the queue it takes no room from other assignments' jobs.
    if outlast(|| claim::lacks_tests(app, id)).await? {
        return Err(Error::Busy {
            reason: "its tests are being generated".into(),
            retry_after_seconds: 2,
        });
    }
    if let Some(claim) = outlast(|| Claim::take(db, id, false)).await? {
        return attempt(app, turn, &claim, starts).await;
    }
    if !outlast(|| claim::is_waiting(db, id)).await? {
        return Ok(());
    }
    // A job that kills its worker takes its neighbours along, so they all reach their last try
    // together. They take it one at a time, and other jobs, which have tries to spare, go on.
    let _only_suspect = app.crew.suspect.try_lock().map_err(|_| Error::Busy {
        reason: "another job is on its last try".into(),
        retry_after_seconds: 1,
    })?;
    match outlast(|| Claim::take(db, id, true)).await? {
        Some(claim) => attempt(app, turn, &claim, starts).await,
        None => Ok(()),
    }
}

async fn attempt(app: &App, turn: &Turn, claim: &Claim, starts: i32) -> Result<()> {
    let (db, began) = (&app.crew.db, Instant::now());
    let outcome = if claim.tries > MAX_TRIES {
        let why = format!("The worker stopped while grading this, {MAX_TRIES} times in a row.");
        Err(anyhow::Error::msg(why).into())
    } else {
        run_and_store(app, turn, claim).await
    };
    let error = match outcome {
        Ok(is_stored) => {
            let outcome = if is_stored { "graded" } else { "overtaken" };
            app.metrics.grading(outcome, began.elapsed());
            tracing::info!(ms = began.elapsed().as_millis() as u64, "{outcome}");
            return Ok(());
        }
        Err(error) => error,
    };
    let why = match &error {
        Error::Internal(cause) => format!("{cause:#}"),
        other => other.to_string(),
    };
    app.metrics.grading("failed", began.elapsed());
    tracing::error!(try_number = claim.tries, "grading failed: {why}");
    let is_excused =
        (starts <= EXCUSED_STARTS && is_busy_host(&error)) || jobs::is_scratch_full(app);
    if claim.tries <= MAX_TRIES && is_excused {
        claim::excuse(app, claim.id).await?;
    } else if claim.tries >= MAX_TRIES {
        return outlast(|| claim.give_back(db, Status::Failed, &why)).await;
    }
    outlast(|| claim.give_back(db, Status::Queued, &why)).await?;
    Err(error)
}

fn is_busy_host(error: &Error) -> bool {
    let Error::Internal(cause) = error else {
        return false;
    };
    cause
        .downcast_ref::<GraderError>()
        .is_some_and(GraderError::is_busy_host)
}

/// False when the claim had become void.
async fn run_and_store(app: &App, turn: &Turn, claim: &Claim) -> Result<bool> {
    let earlier = claim.is_regrade.then_some(claim.id);
    let graded =
        outlast(|| evaluate_after(app, turn, earlier, claim.assignment(), &claim.program)).await?;
    outlast(|| store(app, turn, claim, &graded)).await
}

/// Grades a program with one version, storing nothing. Only tests that no earlier result of the
/// submission covers are run.
pub async fn evaluate(
    app: &App,
    turn: &Turn,
    id: SubmissionId,
    version: Current,
    program: &FileSetId,
) -> Result<Graded> {
    evaluate_after(app, turn, Some(id), version, program).await
}

async fn evaluate_after(
    app: &App,
    turn: &Turn,
    earlier: Option<SubmissionId>,
    version: Current,
    program: &FileSetId,
) -> Result<Graded> {
    let assignment = assignments::load(app, version).await?;
    let program = files::read(&app.crew.db, program).await?;
    turn.carries(&program);
    let (known, decisions) = match earlier {
        Some(id) => (
            known_facts(&app.crew.db, id, &program).await?,
            Decisions::read(&app.crew.db, id).await?,
        ),
        None => Default::default(),
    };
    turn.with_grader(app, move |grader| -> Result<Graded> {
        let spec = assignment.spec();
        let facts = grader.run(&assignment, &program, &known)?;
        let report = decisions.apply(spec, assignment.report(&program, &facts));
        let fingerprint = assignment.fingerprint().to_string();
        let explanation_key =
            (spec.engine.as_ref()).map(|_| format!("{fingerprint} {}", spec.counterexamples));
        let needs_a_search = spec.counterexamples && !report.all_passed();
        let mut explanation = None;
        if explanation_key.is_some() && !needs_a_search {
            let found = grader.explain(&assignment, &program, &report)?;
            let json = serde_json::to_string(&found).context("cannot write the explanation")?;
            explanation = Some(json);
        }
        Ok(Graded {
            fingerprint,
            grade: report.grade,
            bonus: report.bonus,
            total: report.total,
            columns: Columns::new(facts, report, &known, &program)
                .context("cannot write the result")?,
            explanation_key,
            explanation,
        })
    })
    .await?
}

/// Safe to repeat after a commit whose answer was lost. A crash of Postgres may undo a claim and
/// give its ticket to another, so the ticket alone is not enough.
async fn store(app: &App, turn: &Turn, claim: &Claim, graded: &Graded) -> Result<bool> {
    let columns = &graded.columns;
    let mut transaction = db::begin_durable(&app.crew.db).await?;
    let excerpts = columns.share_excerpts(&mut transaction).await?;
    let stored = sqlx::query!(
        r#"with held as (
               select id, assignment_id, version, reuse_after from submissions
               where id = $1 and ticket = $2 and status = 'running' and version = $10
               for no key update
           ), result as (
               insert into results (submission_id, assignment_id, version, fingerprint, facts, report,
                                    grade, bonus, max_grade, max_bonus, graded_at,
                                    packed, excerpts, explanation_key, explanation)
               select id, assignment_id, version, $3, $4::text::json, $5::text::json,
                      $6, $7, max_grade, max_bonus, $8, $11, $12, $9, coalesce($13::text::json, (
                          select explanation from results
                          where submission_id = $1 and explanation_key = $9 and results.id > reuse_after
                          order by id desc limit 1
                      ))
               from held join assignment_versions using (assignment_id, version)
               returning id, grade, bonus, explanation_key is not null and explanation is null as unexplained
           )
           update submissions set status = 'graded', failure = null, result_id = result.id,
                                  result_grade = result.grade, result_bonus = result.bonus
           from result where submissions.id = $1
           returning result.id, unexplained as "unexplained!",
                     array(select user_id from submission_authors where submission_id = $1)
                         as "authors!: Vec<UserId>""#,
        claim.id.0,
        claim.ticket,
        graded.fingerprint,
        columns.facts,
        columns.report,
        graded.grade,
        graded.bonus,
        app.now(),
        graded.explanation_key,
        claim.version,
        columns.packed.as_deref(),
        &excerpts,
        graded.explanation,
    )
    .fetch_optional(&mut *transaction)
    .await?;
    // The next job need not wait for the disk with this one.
    turn.leave();
    let Some(stored) = stored else {
        return Ok(false);
    };
    for student in stored.authors {
        let event = Event::Graded {
            version: claim.version,
            total: graded.total,
        };
        let entry = Entry::automatic(app, claim.course_id, event).on(claim.assignment_id);
        audit::record(&mut transaction, entry.about(student).of(claim.id)).await?;
    }
    if stored.unexplained {
        jobs::enqueue(
            &mut transaction,
            [jobs::Explain {
                result: stored.id,
                submission: claim.id,
            }],
            Priority::Upkeep,
        )
        .await?;
    }
    announce(&mut *transaction, claim.id).await?;
    transaction.commit().await?;
    Ok(true)
}
