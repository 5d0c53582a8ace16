use anyhow::Context;
use pagella_core::Report;
use sqlx::types::Json;

use super::announce;
use crate::app::App;
use crate::assignments::{self, Current};
use crate::db::files;
use crate::error::Result;

/// Adds to a stored result the feedback that takes time: the smallest failing case, and the
/// check for stored answers. It changes no grade.
pub async fn explain(app: &App, result: i64) -> Result<()> {
    let stored = sqlx::query!(
        r#"select submissions.id, submissions.assignment_id, results.version, program,
                  report as "report: Json<Report>"
           from results join submissions on submissions.id = submission_id
           where results.id = $1 and explanation is null"#,
        result
    );
    let Some(stored) = stored.fetch_optional(&app.db).await? else {
        return Ok(());
    };
    let version = Current {
        id: stored.assignment_id,
        version: stored.version,
    };
    let assignment = assignments::load(app, version).await?;
    let program = files::read(&app.db, &stored.program).await?;
    let explanation = app
        .with_grader(move |grader| grader.explain(&assignment, &program, &stored.report))
        .await??;

    let explanation =
        serde_json::to_string(&explanation).context("cannot write the explanation")?;
    sqlx::query!(
        "update results set explanation = $2::text::json where id = $1",
        result,
        explanation
    )
    .execute(&app.db)
    .await?;
    announce(&app.db, stored.id).await
}
