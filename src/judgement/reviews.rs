//! Staff's decisions on what the grader could not decide: a test, or a flagged bonus.

use std::collections::BTreeMap;

use pagella_core::feedback::StoredAnswers;
use pagella_core::report::Withheld;
use pagella_core::{Reason, Report, Spec, Verdict};
use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor};
use utoipa::ToSchema;

use crate::app::App;
use crate::audit::{self, Event};
use crate::auth::Caller;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::grades::Work;
use crate::ids::SubmissionId;
use crate::jobs::{self, Priority};
use crate::paging::{Page, Paging};
use crate::{assignments, names, submissions};

/// Stands for a flagged bonus among the names of tests. No flagged report has a test to decide.
pub const BONUS: &str = "bonus";

/// Decisions by test name, or on `bonus` for a bonus that is flagged. One that is left out stays,
/// and null makes it undecided again.
#[derive(Debug, Deserialize, ToSchema)]
#[schema(value_type = BTreeMap<String, Review>, example = json!({"seed-42": {"passed": false, "reason": "Lost, after a longer search."}}))]
pub struct Reviews(pub BTreeMap<String, Option<Review>>);

/// One decision.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Review {
    /// True makes the test `accepted`, and false `wrong_answer`. True gives a flagged bonus, and
    /// false refuses it.
    pub passed: bool,
    /// For the audit log.
    pub reason: String,
}

/// A submission that waits for a decision.
#[derive(Debug, Serialize, ToSchema)]
pub struct Undecided {
    /// The submission.
    pub submission: SubmissionId,
    /// Who sent it.
    pub username: String,
    /// The names of its tests that are `needs_review`.
    pub tests: Vec<String>,
    /// Present when its bonus is withheld, because the program seems to hold stored answers.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub bonus: bool,
}

/// The decisions that stand for one submission.
#[derive(Default)]
pub struct Decisions(BTreeMap<String, bool>);

impl Decisions {
    /// Reads them.
    pub async fn read(db: impl PgExecutor<'_>, id: SubmissionId) -> Result<Self> {
        let rows = sqlx::query!(
            "select test, passed from reviews where submission_id = $1",
            id.0
        )
        .fetch_all(db)
        .await?;
        let decided = rows.into_iter().map(|row| (row.test, row.passed));
        Ok(Self(decided.collect()))
    }

    /// Whether a test was ruled to pass, if it is decided.
    pub fn of(&self, test: &str) -> Option<bool> {
        self.0.get(test).copied()
    }

    /// Scores the report again, with the decided tests and bonus as staff ruled.
    pub fn apply(&self, spec: &Spec, mut report: Report) -> Report {
        if self.0.is_empty() {
            return report;
        }
        for test in &mut report.tests {
            let outcome = &mut test.outcome;
            if outcome.verdict == Verdict::NeedsReview
                && let Some(&passed) = self.0.get(&test.name)
            {
                outcome.verdict = if passed {
                    Verdict::Accepted
                } else {
                    Verdict::WrongAnswer
                };
                outcome.details.reason = (!passed).then(|| Reason::Checker {
                    message: "staff examined the output, and found it wrong".into(),
                });
            }
        }
        let mut scored = Report {
            public_key: report.public_key,
            size: report.size,
            selection: report.selection,
            student_selection: report.student_selection,
            ..Report::new(spec, report.tests, report.builds)
        };
        // A refusal stands even if a later version's tests show no signs.
        let is_refused = self.of(BONUS) == Some(false);
        let no_signs = StoredAnswers {
            tests: Vec::new(),
            unsolved: Vec::new(),
        };
        if let Some(signs) = report.stored_answers.or(is_refused.then_some(no_signs)) {
            scored.flag(signs);
        }
        if let Some(granted) = self.of(BONUS) {
            scored.rule_on_bonus(granted);
        }
        scored
    }
}

/// An assignment's submissions with a test or a bonus to decide, oldest first.
pub async fn list(
    app: &App,
    member: &Member,
    slug: &str,
    paging: &Paging,
) -> Result<Page<Undecided>> {
    member.require_staff("see the tests to review")?;
    let assignment = assignments::find(app, member, slug).await?.id;
    let rows = sqlx::query!(
        r#"select submissions.id, username, serial, report as "report: Json<Report>"
           from submissions
           join users on users.id = user_id
           join results on results.id = result_id
           where submissions.assignment_id = $1 and serial > $2
                 and submissions.id in (select id from undecided_submissions where assignment_id = $1)
           order by serial limit $3"#,
        assignment.0,
        paging.key::<i64>()?.unwrap_or(0),
        paging.rows()?,
    )
    .fetch_all(&app.db)
    .await?;
    let page = paging.page(rows, |row| row.serial.to_string());
    Ok(page.map(|row| Undecided {
        submission: row.id,
        username: row.username,
        tests: undecided(&row.report.0),
        bonus: row.report.withheld == Some(Withheld::UnderReview),
    }))
}

/// Stores decisions, and queues the submission to be scored with them.
pub async fn decide(app: &App, caller: &Caller, id: SubmissionId, reviews: Reviews) -> Result<()> {
    let submission = submissions::reach(app, caller, id).await?;
    submission.viewer.require_staff("decide a test")?;
    if reviews.0.is_empty() {
        return Ok(());
    }
    let mut transaction = app.db.begin().await?;
    let report = requeue(&mut transaction, id).await?;
    let mut open = report.as_ref().map(undecided).unwrap_or_default();
    let is_flagged = report.is_some_and(|report| report.stored_answers.is_some());
    let decided = Decisions::read(&mut *transaction, id).await?;
    open.extend(decided.0.keys().cloned());
    let mut edit = caller.seen.edit(submission.viewer.course.zone);

    for (test, review) in reviews.0 {
        let is_bonus = is_flagged && test == BONUS;
        if !is_bonus && !open.contains(&test) {
            if test == BONUS {
                return Err(Error::Invalid(
                    "This submission's bonus is not flagged.".into(),
                ));
            }
            return Err(Error::Invalid(format!(
                "The submission has no test {} that needs review.",
                names::quoted(&test)
            )));
        }
        let passed = review.as_ref().map(|review| review.passed);
        let reason = review
            .map(|review| names::paragraph("reason", &review.reason))
            .transpose()?;
        edit.item(&test, &test);
        edit.replace("passed", decided.of(&test), passed);
        store(&mut transaction, id, &test, passed).await?;
        for &student in &submission.authors {
            let work = Work {
                assignment: submission.assignment,
                student,
            };
            let event = match passed {
                _ if !is_bonus => Event::Reviewed {
                    test: test.clone(),
                    passed,
                },
                Some(true) => Event::BonusGranted,
                Some(false) => Event::BonusRefused,
                None => Event::BonusRulingWithdrawn,
            };
            let entry = work.entry(app, &submission.viewer, event).of(id);
            audit::record(&mut transaction, entry.saying(reason.clone())).await?;
        }
    }
    caller.consent.require(edit.conflicts())?;
    let grading = [jobs::Grade { submission: id }];
    jobs::enqueue(&mut transaction, grading, Priority::Upkeep).await?;
    Ok(transaction.commit().await?)
}

/// Voids any grading under way, which would miss the decision, and returns the latest report.
async fn requeue(transaction: &mut PgConnection, id: SubmissionId) -> Result<Option<Report>> {
    let latest = sqlx::query!(
        r#"update submissions set status = 'queued', ticket = ticket + 1, tries = 0
           from results where submissions.id = $1 and results.id = result_id
           returning report as "report: Json<Report>""#,
        id.0
    )
    .fetch_optional(transaction)
    .await?;
    Ok(latest.map(|row| row.report.0))
}

async fn store(
    transaction: &mut PgConnection,
    id: SubmissionId,
    test: &str,
    passed: Option<bool>,
) -> Result<()> {
    let query = match passed {
        Some(passed) => sqlx::query!(
            "insert into reviews (submission_id, test, passed) values ($1, $2, $3)
             on conflict (submission_id, test) do update set passed = $3",
            id.0,
            test,
            passed,
        ),
        None => sqlx::query!(
            "delete from reviews where submission_id = $1 and test = $2",
            id.0,
            test
        ),
    };
    query.execute(transaction).await?;
    Ok(())
}

fn undecided(report: &Report) -> Vec<String> {
    (report.tests.iter())
        .filter(|test| test.outcome.verdict == Verdict::NeedsReview)
        .map(|test| test.name.clone())
        .collect()
}
