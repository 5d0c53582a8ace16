//! Stores how a comparison ended, if its claim still holds.

use serde_json::{Value, json};
use sqlx::PgConnection;

use super::findings::Findings;
use super::inputs::{Content, Inputs};
use super::lane::Claim;
use crate::app::App;
use crate::error::Result;

const BANDS: usize = 10;
/// A dismissed pair opens again when new work raises its score by this much.
const REOPENING_RISE: f64 = 0.1;

pub async fn failure(app: &App, claim: Claim, failure: &str) -> Result<()> {
    sqlx::query!(
        "update similarity_checks set status = 'failed', failure = $3
         where assignment_id = $1 and ticket = $2",
        claim.assignment.0,
        claim.ticket,
        failure,
    )
    .execute(&app.db)
    .await?;
    Ok(())
}

/// Whether the stored findings are of these very inputs.
pub async fn finish_if_unchanged(app: &App, claim: Claim, inputs: &Inputs) -> Result<bool> {
    let finished = sqlx::query!(
        "update similarity_checks set status = 'finished', finished_at = $4
         where assignment_id = $1 and ticket = $2 and inputs = $3",
        claim.assignment.0,
        claim.ticket,
        inputs.fingerprint(),
        app.now(),
    );
    Ok(finished.execute(&app.db).await?.rows_affected() > 0)
}

pub async fn findings(app: &App, claim: Claim, inputs: &Inputs, findings: Findings) -> Result<()> {
    let mut distribution = [0; BANDS];
    for score in &findings.highest {
        distribution[((exact(*score) * BANDS as f64) as usize).min(BANDS - 1)] += 1;
    }
    let (pairs, omissions) = (
        pair_rows(inputs, &findings),
        omission_rows(inputs, &findings),
    );
    let mut transaction = app.db.begin().await?;
    let held = sqlx::query!(
        "update similarity_checks
         set status = 'finished', finished_at = $3, inputs = $4, distribution = $5, median = $6
         where assignment_id = $1 and ticket = $2",
        claim.assignment.0,
        claim.ticket,
        app.now(),
        inputs.fingerprint(),
        &distribution[..],
        (findings.highest.get(findings.highest.len() / 2)).map(|score| exact(*score)),
    );
    if held.execute(&mut *transaction).await?.rows_affected() == 0 {
        return Ok(());
    }
    replace_pairs(&mut transaction, claim, inputs.version, pairs).await?;
    sqlx::query!(
        "with old as (delete from similarity_omissions where assignment_id = $1)
         insert into similarity_omissions (assignment_id, submission, left_out)
         select $1, submission, left_out
         from jsonb_to_recordset($2) as found (submission uuid, left_out jsonb)",
        claim.assignment.0,
        omissions,
    )
    .execute(&mut *transaction)
    .await?;
    Ok(transaction.commit().await?)
}

/// A pair with a decision stays, and an annulment's evidence stays as it was, even once reopened.
async fn replace_pairs(
    transaction: &mut PgConnection,
    claim: Claim,
    version: i32,
    pairs: Value,
) -> Result<()> {
    sqlx::query!(
        "with found as (
             select * from jsonb_to_recordset($2) as found (
                 parties text, score float8, passages jsonb, submission uuid, other_submission uuid,
                 source bigint, solution text
             )
         ), gone as (
             delete from similar_pairs
             where assignment_id = $1 and decision is null and not was_annulled
                   and parties not in (select parties from found)
         )
         insert into similar_pairs as pair
             (assignment_id, version, parties, score, passages, submission, other_submission, source, solution)
         select $1, $3, * from found
         on conflict (assignment_id, parties) do update
         set version = $3, score = excluded.score, passages = excluded.passages,
             submission = excluded.submission, other_submission = excluded.other_submission,
             solution = excluded.solution, was_annulled = false,
             (decision, reason, decided_at, decided_score) = (
                 select pair.decision, pair.reason, pair.decided_at, pair.decided_score
                 where excluded.score < pair.decided_score + $4
                    or (excluded.submission, excluded.other_submission)
                       is not distinct from (pair.submission, pair.other_submission)
             )
         where not exists (select from pairs_in_evidence kept where kept.id = pair.id)",
        claim.assignment.0,
        pairs,
        version,
        REOPENING_RISE,
    )
    .execute(transaction)
    .await?;
    Ok(())
}

fn pair_rows(inputs: &Inputs, findings: &Findings) -> Value {
    let rows = findings.pairs.iter().map(|(pair, passages)| {
        let (a, b) = (&inputs.all[pair.a], &inputs.all[pair.b]);
        let (column, other) = match b.content {
            Content::Submission(id) => ("other_submission", json!(id)),
            Content::Source(id) => ("source", json!(id)),
            Content::Solution(place) => {
                ("solution", json!(inputs.assignment.solutions()[place].path))
            }
        };
        json!({
            "parties": format!("{}, {}", a.party, b.party),
            "score": exact(pair.score),
            "passages": passages,
            "submission": submission(&a.content),
            column: other,
        })
    });
    rows.collect()
}

fn omission_rows(inputs: &Inputs, findings: &Findings) -> Value {
    let rows = findings.left_out.iter().map(|(place, left_out)| {
        json!({"submission": submission(&inputs.all[*place].content), "left_out": left_out})
    });
    rows.collect()
}

fn submission(content: &Content) -> Option<uuid::Uuid> {
    match content {
        Content::Submission(id) => Some(*id),
        _ => None,
    }
}

/// A score with its four decimals, and none of the noise of widening it.
fn exact(score: f32) -> f64 {
    (f64::from(score) * 1e4).round() / 1e4
}
