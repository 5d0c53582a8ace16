use anyhow::Context;
use pagella_core::Report;
use pagella_core::feedback::Explanation;
use sqlx::types::Json;

use super::announce;
use super::claim::MAX_TRIES;
use crate::app::App;
use crate::assignments::{self, Current};
use crate::db::files;
use crate::error::Result;
use crate::jobs::Turn;

/// Adds to a stored result the feedback that takes time: the smallest failing case, and the
/// check for stored answers. It changes no grade.
pub async fn explain(app: &App, turn: &Turn, result: i64) -> Result<()> {
    let db = &app.crew.db;
    let stored = sqlx::query!(
        r#"update results set explanation_tries = explanation_tries + 1
           from submissions
           where results.id = $1 and explanation is null and submissions.id = submission_id
           returning submissions.id, submissions.assignment_id, results.version, program,
                     explanation_tries, report as "report: Json<Report>""#,
        result
    );
    let Some(stored) = stored.fetch_optional(db).await? else {
        return Ok(());
    };
    let version = Current {
        id: stored.assignment_id,
        version: stored.version,
    };
    let explanation = if stored.explanation_tries > MAX_TRIES {
        tracing::error!(submission = %stored.id.0, "gave up explaining a result");
        Explanation::default()
    } else {
        let assignment = assignments::load(app, version).await?;
        let program = files::read(db, &stored.program).await?;
        turn.carries(&program);
        turn.with_grader(app, move |grader| {
            grader.explain(&assignment, &program, &stored.report)
        })
        .await??
    };
    turn.leave();

    let explanation =
        serde_json::to_string(&explanation).context("cannot write the explanation")?;
    sqlx::query!(
        "update results set explanation = $2::text::json where id = $1",
        result,
        explanation
    )
    .execute(db)
    .await?;
    announce(db, stored.id).await
}
