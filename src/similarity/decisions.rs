//! What staff make of a pair.

use serde::{Deserialize, Serialize};
use sqlx::PgTransaction;
use utoipa::ToSchema;

use super::{Origin, SimilarPair, enter, pairs};
use crate::app::App;
use crate::audit::{self, Entry, Event};
use crate::courses::Member;
use crate::edit::Seen;
use crate::error::{Error, Result};
use crate::ids::{AssignmentId, SubmissionId, UserId};
use crate::judgement::{self, Annulment};
use crate::question::Value;
use crate::{grades, names};

/// What staff made of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "lowercase")]
#[sqlx(type_name = "pair_decision", rename_all = "lowercase")]
#[schema(as = PairDecision)]
pub enum Decision {
    /// It is no copy. It opens again if new work raises its score by 0.1.
    Dismissed,
    /// Work was annulled for it. Later comparisons leave its evidence as it is.
    Annulled,
}

impl From<Decision> for Value {
    fn from(decision: Decision) -> Self {
        Self::variant(decision)
    }
}

/// A decision, as it is sent.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewPairDecision)]
pub struct NewDecision {
    /// Which. Only an instructor annuls.
    pub decision: Decision,
    /// Students whose work is annulled read it at once. A dismissal's is for staff alone.
    pub reason: String,
    /// For an annulment, the usernames of the pair's students whose work is annulled.
    #[serde(default)]
    pub students: Vec<String>,
}

/// Dismisses a pair, or annuls work for it.
pub async fn decide(
    app: &App,
    member: &Member,
    slug: &str,
    id: i64,
    new: NewDecision,
) -> Result<()> {
    let (transaction, assignment, pair) = begin(app, member, slug, id).await?;
    let reason = names::paragraph("reason", &new.reason)?;
    if (new.decision == Decision::Annulled) == new.students.is_empty() {
        return Err(Error::Invalid(
            "Choose whose work to annul. A dismissal names nobody.".into(),
        ));
    }
    if new.decision == Decision::Annulled {
        member.require_instructor("annul work")?;
    }
    if pair.decision == Some(Decision::Annulled) && new.decision == Decision::Dismissed {
        return Err(Error::Conflict(
            "Work has been annulled for this pair, so it was not dismissed. Reopen it first."
                .into(),
        ));
    }
    let mut edit = member.caller.seen.edit(member.course.zone);
    edit.replace("decision", pair.decision, Some(new.decision));
    edit.replace("reason", pair.reason.clone(), Some(reason.clone()));
    member.caller.consent.require(edit.conflicts())?;
    // All are checked first, so that a mistake annuls nobody.
    for username in &new.students {
        let sides = [&pair.a, &pair.b]
            .into_iter()
            .filter(|side| side.origin == Origin::Class);
        let mut authors = sides.flat_map(|side| &side.authors);
        if !authors.any(|author| author.username == username.to_lowercase()) {
            let username = names::quoted(username);
            return Err(Error::Invalid(format!(
                "{username} is not one of this pair's students in this course."
            )));
        }
        grades::enrolled_student(app, member, username).await?;
    }
    // What the sender saw was the pair's reason, and not each student's.
    let mut judge = member.clone();
    judge.caller.seen = Seen::default();
    for username in &new.students {
        let reason = reason.clone();
        judgement::annul(app, &judge, slug, username, Annulment { reason }).await?;
    }
    let decided = Some((new.decision, reason));
    record(app, transaction, member, assignment, id, decided).await
}

/// Takes a decision off a pair. Work that was annulled stays so until it is reinstated.
pub async fn reopen(app: &App, member: &Member, slug: &str, id: i64) -> Result<()> {
    let (transaction, assignment, pair) = begin(app, member, slug, id).await?;
    if pair.decision.is_none() {
        return Ok(());
    }
    let mut edit = member.caller.seen.edit(member.course.zone);
    edit.replace("decision", pair.decision, None);
    member.caller.consent.require(edit.conflicts())?;
    record(app, transaction, member, assignment, id, None).await
}

/// Reads the pair under a lock, so that neither a colleague nor a comparison can change it.
async fn begin(
    app: &App,
    member: &Member,
    slug: &str,
    id: i64,
) -> Result<(PgTransaction<'static>, AssignmentId, SimilarPair)> {
    let assignment = enter(app, member, slug).await?.id;
    let mut transaction = app.db.begin().await?;
    // A comparison locks this row before it stores its pairs.
    sqlx::query!(
        "select from similarity_checks where assignment_id = $1 for no key update",
        assignment.0
    )
    .execute(&mut *transaction)
    .await?;
    let pair = pairs::one(app, assignment, id).await?;
    if pair.decision == Some(Decision::Annulled) {
        member.require_instructor("reverse an annulment")?;
    }
    Ok((transaction, assignment, pair))
}

async fn record(
    app: &App,
    mut transaction: PgTransaction<'static>,
    member: &Member,
    assignment: AssignmentId,
    pair: i64,
    decided: Option<(Decision, String)>,
) -> Result<()> {
    let (decision, reason) = decided.unzip();
    // A pair that opens again may be out of date, so the next comparison must not be skipped.
    sqlx::query!(
        "with stale as (update similarity_checks set inputs = null where assignment_id = $5 and $2::pair_decision is null)
         update similar_pairs
         set decision = $2, reason = $3, decided_at = $4, was_annulled = was_annulled or ($2 = 'annulled') is true,
             decided_score = case when $2 is not null then score end
         where id = $1",
        pair,
        decision as Option<Decision>,
        reason.as_deref(),
        decision.map(|_| app.now()),
        assignment.0,
    )
    .execute(&mut *transaction)
    .await?;
    let event = match decision {
        Some(Decision::Annulled) => Event::PairUpheld { pair },
        Some(Decision::Dismissed) => Event::PairDismissed { pair },
        None => Event::PairReopened { pair },
    };
    // An entry for each student, so that the log says whom the decision was about.
    let authors = sqlx::query!(
        r#"select user_id as "student: UserId", submission_id as "submission: SubmissionId"
           from similar_pairs pair
           join submission_authors authors on submission_id in (pair.submission, pair.other_submission)
           where pair.id = $1 and authors.assignment_id = pair.assignment_id order by user_id"#,
        pair
    );
    for author in authors.fetch_all(&mut *transaction).await? {
        let entry = Entry::by(app, member, event.clone()).on(assignment);
        let entry = entry.about(author.student).of(author.submission);
        audit::record(&mut transaction, entry.saying(reason.clone())).await?;
    }
    Ok(transaction.commit().await?)
}
