//! Which version is in force, and which is staged. Every change to either is audited.

use sqlx::PgConnection;

use super::trial;
use crate::app::App;
use crate::assignments::{self, Current};
use crate::audit::{self, Entry, Event};
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::ids::AssignmentId;

/// An assignment's versions of the moment.
pub(crate) struct Locked {
    pub version: i32,
    pub staged_version: Option<i32>,
}

/// Stages a stored version, so that staff see who would gain and lose by going back to it.
pub async fn stage(app: &App, member: &Member, slug: &str, version: i32) -> Result<()> {
    member.require_instructor("stage a version")?;
    let wanted = find_version(app, member, slug, version).await?;
    let mut transaction = app.db.begin().await?;
    if lock(&mut transaction, wanted.id).await?.version == version {
        return Err(Error::Conflict(format!(
            "Version {version} is in force. Stage another."
        )));
    }
    set_staged(app, &mut transaction, member, wanted.id, Some(version)).await?;
    Ok(transaction.commit().await?)
}

/// Ends a preview, and changes no grade.
pub async fn discard(app: &App, member: &Member, slug: &str) -> Result<()> {
    member.require_instructor("discard a version")?;
    let assignment = assignments::find(app, member, slug).await?.id;
    let mut transaction = app.db.begin().await?;
    let staged = lock(&mut transaction, assignment).await?.staged_version;
    let mut edit = member.caller.seen.edit(member.course.zone);
    edit.replace("preview", staged, None);
    member.caller.consent.require(edit.conflicts())?;
    set_staged(app, &mut transaction, member, assignment, None).await?;
    Ok(transaction.commit().await?)
}

/// Makes changes to an assignment's versions take turns.
pub(crate) async fn lock(
    transaction: &mut PgConnection,
    assignment: AssignmentId,
) -> Result<Locked> {
    let query = sqlx::query_as!(
        Locked,
        "select version, staged_version from assignments where id = $1 for no key update",
        assignment.0
    );
    Ok(query.fetch_one(transaction).await?)
}

/// Starts previewing a version, in place of any other; `None` only stops.
pub(crate) async fn set_staged(
    app: &App,
    transaction: &mut PgConnection,
    member: &Member,
    assignment: AssignmentId,
    staged: Option<i32>,
) -> Result<()> {
    let before = lock(transaction, assignment).await?;
    if before.staged_version == staged {
        return Ok(());
    }
    write(
        transaction,
        Current {
            id: assignment,
            version: before.version,
        },
        staged,
    )
    .await?;
    let discarded = before
        .staged_version
        .map(|version| Event::VersionDiscarded { version });
    for event in [
        discarded,
        staged.map(|version| Event::VersionStaged { version }),
    ]
    .into_iter()
    .flatten()
    {
        audit::record(transaction, Entry::by(app, member, event).on(assignment)).await?;
    }
    trial::queue_missing(transaction, assignment).await
}

/// Makes new uploads be graded with a version. A preview of another one is discarded, since what
/// it was compared with is gone.
pub(crate) async fn put_in_force(
    app: &App,
    transaction: &mut PgConnection,
    member: &Member,
    wanted: Current,
) -> Result<()> {
    let before = lock(transaction, wanted.id).await?;
    if before.version == wanted.version {
        return Ok(());
    }
    if before.staged_version != Some(wanted.version) {
        set_staged(app, transaction, member, wanted.id, None).await?;
    }
    write(transaction, wanted, None).await?;
    let applied = Event::VersionApplied {
        version: wanted.version,
    };
    audit::record(transaction, Entry::by(app, member, applied).on(wanted.id)).await
}

async fn write(
    transaction: &mut PgConnection,
    in_force: Current,
    staged: Option<i32>,
) -> Result<()> {
    sqlx::query!(
        "with dropped as (delete from preview_gradings where assignment_id = $1)
         update assignments set version = $2, staged_version = $3 where id = $1",
        in_force.id.0,
        in_force.version,
        staged,
    )
    .execute(transaction)
    .await?;
    Ok(())
}

pub(super) async fn find_version(
    app: &App,
    member: &Member,
    slug: &str,
    version: i32,
) -> Result<Current> {
    let assignment = assignments::find(app, member, slug).await?.id;
    let found = sqlx::query_scalar!(
        "select version from assignment_versions where assignment_id = $1 and version = $2",
        assignment.0,
        version
    )
    .fetch_optional(&app.db)
    .await?;
    let version = found
        .ok_or_else(|| Error::NotFound(format!("This assignment has no version {version}.")))?;
    Ok(Current {
        id: assignment,
        version,
    })
}
