use std::cmp::Ordering;
use std::collections::HashMap;
use std::time::Duration;

use anyhow::Context;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{lock, trial};
use crate::app::App;
use crate::assignments;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::grades::{Audience, Gradebook, Row};
use crate::ids::AssignmentId;
use crate::patience::Patience;

/// What applying the staged version would do to the totals that count.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Preview {
    /// The staged version.
    pub version: i32,
    /// Submissions not tried with it yet. The rest is complete when this is 0.
    pub pending: i64,
    /// Submissions that could not be tried, through our failure. They count as they do now.
    pub failed: i64,
    /// Students whose totals would rise, all assignments together.
    pub gains: usize,
    /// Those whose totals would fall.
    pub losses: usize,
    /// Students who have a total, and would keep it.
    pub unchanged: usize,
    /// Those who gain or lose, the greatest loss first.
    pub changes: Vec<Change>,
}

/// A student whose total would change.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Change {
    /// Who.
    pub username: String,
    /// Their name on the roster.
    pub name: String,
    /// Their total now.
    #[serde(with = "pagella_core::decimal::option")]
    pub before: Option<Decimal>,
    /// Their total with the staged version.
    #[serde(with = "pagella_core::decimal::option")]
    pub after: Option<Decimal>,
    /// What their other assignments would gain or lose, as late days move.
    #[serde(default, with = "pagella_core::decimal")]
    pub elsewhere: Decimal,
}

impl Change {
    /// What they would gain in all; negative for a loss.
    pub fn gain(&self) -> Decimal {
        self.after.unwrap_or_default() - self.before.unwrap_or_default() + self.elsewhere
    }
}

/// Who gains and who loses, as soon as every submission has been tried or `wait` has passed.
pub async fn preview(app: &App, member: &Member, slug: &str, wait: Duration) -> Result<Preview> {
    member.require_staff("preview a regrade")?;
    let patience = Patience::new(app, wait);
    let assignment = assignments::find(app, member, slug).await?.id;

    // Work that has arrived since the version was staged belongs in the preview too.
    let mut transaction = app.db.begin().await?;
    lock(&mut transaction, assignment).await?;
    trial::queue_missing(&mut transaction, assignment).await?;
    transaction.commit().await?;

    let mut preview = progress(app, assignment).await?;
    while preview.pending > 0 && patience.pause().await {
        preview = progress(app, assignment).await?;
    }
    compare(app, member, assignment, &mut preview).await?;
    Ok(preview)
}

async fn progress(app: &App, assignment: AssignmentId) -> Result<Preview> {
    let row = sqlx::query!(
        r#"select staged_version, count(*) filter (where not failed) as "pending!",
                  count(*) filter (where failed) as "failed!"
           from assignments left join preview_gradings on assignment_id = id
           where id = $1 group by id"#,
        assignment.0
    )
    .fetch_one(&app.db)
    .await?;
    Ok(Preview {
        version: row.staged_version.ok_or_else(|| {
            Error::NotFound("No version is staged. Upload one with `?preview=true`.".into())
        })?,
        pending: row.pending,
        failed: row.failed,
        gains: 0,
        losses: 0,
        unchanged: 0,
        changes: Vec::new(),
    })
}

/// Both sides come from the gradebook, so penalties, overrides and the choice of attempt apply.
async fn compare(
    app: &App,
    member: &Member,
    assignment: AssignmentId,
    preview: &mut Preview,
) -> Result<()> {
    let open = async || {
        let book = Gradebook::open(app, member.course.id, Audience::Staff).await;
        book.map(|book| book.around(assignment))
    };
    let mut now = open().await?;
    let own = now.assignments.iter().position(|it| it.id == assignment);
    let own = own.context("the assignment is not in its gradebook")?;
    let totals = |row: &Row| {
        let here = row.standings[own].total;
        let elsewhere = row.sum().unwrap_or_default() - here.unwrap_or_default();
        (here, elsewhere)
    };
    let mut earlier = HashMap::new();
    now.each_row(|row| _ = earlier.insert(row.user, totals(&row)))
        .await?;

    let mut then = open().await?.with_version(assignment, preview.version);
    then.each_row(|row| {
        let (after, elsewhere) = totals(&row);
        let (before, was_elsewhere) = earlier.remove(&row.user).unwrap_or((None, elsewhere));
        let change = Change {
            username: row.username,
            name: row.name,
            before,
            after,
            elsewhere: (elsewhere - was_elsewhere).normalize(),
        };
        match change.gain().cmp(&Decimal::ZERO).then(after.cmp(&before)) {
            Ordering::Greater => preview.gains += 1,
            Ordering::Less => preview.losses += 1,
            Ordering::Equal => return preview.unchanged += usize::from(before.is_some()),
        }
        preview.changes.push(change);
    })
    .await?;
    preview.changes.sort_by_key(Change::gain);
    Ok(())
}
