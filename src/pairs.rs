//! Pairs, made by invitation and acceptance. What either member then uploads is the work of both.

use serde::Deserialize;
use sqlx::{PgConnection, PgExecutor};
use utoipa::ToSchema;

use crate::app::App;
use crate::assignments;
use crate::audit::{self, Event};
use crate::courses::{Member, Role};
use crate::deadlines::Position;
use crate::error::{Error, Result};
use crate::grades::{Work, enrolled_student};
use crate::ids::UserId;

/// The other student.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Classmate {
    /// Their username.
    pub username: String,
}

/// Asks a classmate to pair, in place of any earlier invitation.
pub async fn invite(app: &App, member: &Member, slug: &str, classmate: Classmate) -> Result<()> {
    let (mut transaction, own, theirs) = two_free_students(app, member, slug, classmate).await?;
    sqlx::query!(
        "insert into pair_invitations (assignment_id, inviter, invitee) values ($1, $2, $3)
         on conflict (assignment_id, inviter) do update set invitee = $3",
        own.assignment.0,
        own.student.0,
        theirs.student.0,
    )
    .execute(&mut *transaction)
    .await?;
    Ok(transaction.commit().await?)
}

/// Accepts a classmate's invitation. Earlier uploads stay each one's own.
pub async fn accept(app: &App, member: &Member, slug: &str, classmate: Classmate) -> Result<()> {
    let (mut transaction, own, theirs) = two_free_students(app, member, slug, classmate).await?;
    let made = sqlx::query!(
        "insert into partners (assignment_id, user_id, partner)
         select assignment_id, unnest(array[inviter, invitee]), unnest(array[invitee, inviter])
         from pair_invitations where assignment_id = $1 and inviter = $2 and invitee = $3",
        own.assignment.0,
        theirs.student.0,
        own.student.0,
    )
    .execute(&mut *transaction)
    .await?;
    if made.rows_affected() == 0 {
        return Err(Error::Conflict(
            "They have not invited you. Invite them instead.".into(),
        ));
    }
    let mut can_upload = false;
    for work in [own, theirs] {
        let position = Position::before_upload(&mut transaction, work, member.course.zone).await?;
        can_upload |= position.attempts_left != Some(0);
    }
    if !can_upload {
        return Err(Error::Conflict(
            "A pair shares its attempts, and together you would have none left.".into(),
        ));
    }
    for work in [own, theirs] {
        drop_invitations(&mut transaction, work).await?;
        audit::record(&mut transaction, work.entry(app, member, Event::Paired)).await?;
    }
    Ok(transaction.commit().await?)
}

/// Ends a student's pair and drops their invitations, sent and received. Once the pair has
/// uploaded, only an instructor can; what they shared stays the work of both.
pub async fn dissolve(app: &App, member: &Member, slug: &str, username: &str) -> Result<()> {
    let work = Work::find(app, member, slug, username).await?;
    if work.student != member.caller.id {
        member.require_instructor("end someone else's pair")?;
    }
    let mut transaction = app.db.begin().await?;
    lock_with_partner(&mut transaction, work).await?;
    if has_uploaded(&mut *transaction, work).await? {
        member.require_instructor("end a pair that has uploaded work")?;
    }
    let parted = sqlx::query_scalar!(
        r#"delete from partners where assignment_id = $1 and $2 in (user_id, partner)
           returning user_id as "user_id: UserId""#,
        work.assignment.0,
        work.student.0,
    )
    .fetch_all(&mut *transaction)
    .await?;
    for student in parted {
        let entry = Work { student, ..work }.entry(app, member, Event::Unpaired);
        audit::record(&mut transaction, entry).await?;
    }
    drop_invitations(&mut transaction, work).await?;
    Ok(transaction.commit().await?)
}

/// Whether a student and their present partner share an upload.
pub async fn has_uploaded(db: impl PgExecutor<'_>, work: Work) -> Result<bool> {
    let query = sqlx::query_scalar!(
        r#"select exists (
               select from partners
               join submission_authors own using (assignment_id, user_id)
               join submission_authors theirs on theirs.submission_id = own.submission_id and theirs.user_id = partner
               where partners.assignment_id = $1 and partners.user_id = $2
           ) as "shared!""#,
        work.assignment.0,
        work.student.0,
    );
    Ok(query.fetch_one(db).await?)
}

/// Locks a student and their partner until the transaction ends, and returns them. Uploads and
/// changes of partner take this lock, so limits hold however many arrive at once.
pub async fn lock_with_partner(transaction: &mut PgConnection, work: Work) -> Result<Vec<UserId>> {
    sqlx::query("savepoint before_the_pair")
        .execute(&mut *transaction)
        .await?;
    loop {
        let locked = sqlx::query!(
            r#"select id, username like '#%' as "is_erased!" from users
               where id in ($2, (select partner from partners where assignment_id = $1 and user_id = $2))
               order by id for no key update"#,
            work.assignment.0,
            work.student.0,
        )
        .fetch_all(&mut *transaction)
        .await?;
        if locked
            .iter()
            .any(|it| it.id == work.student && it.is_erased)
        {
            return Err(erased());
        }
        let partner = sqlx::query_scalar!(
            r#"select partner as "partner: UserId" from partners where assignment_id = $1 and user_id = $2"#,
            work.assignment.0,
            work.student.0,
        )
        .fetch_optional(&mut *transaction)
        .await?;
        if partner.is_none_or(|partner| locked.iter().any(|it| it.id == partner)) {
            return Ok([work.student].into_iter().chain(partner).collect());
        }
        // A pair formed while this waited. To lock the partner now could be out of order, so the
        // lock is given up and both are taken afresh.
        sqlx::query("rollback to savepoint before_the_pair")
            .execute(&mut *transaction)
            .await?;
    }
}

fn erased() -> Error {
    Error::NotFound("This account has just been erased, so nothing was stored.".into())
}

async fn lock(transaction: &mut PgConnection, students: &[UserId]) -> Result<()> {
    let are_erased = sqlx::query_scalar!(
        r#"select username like '#%' as "is_erased!" from users
           where id = any($1) order by id for no key update"#,
        students as &[UserId]
    )
    .fetch_all(transaction)
    .await?;
    if are_erased.contains(&true) {
        return Err(erased());
    }
    Ok(())
}

/// Locks the caller and a classmate, who must both be free to pair.
async fn two_free_students(
    app: &App,
    member: &Member,
    slug: &str,
    classmate: Classmate,
) -> Result<(sqlx::PgTransaction<'static>, Work, Work)> {
    if member.role != Role::Student {
        return Err(Error::Forbidden("Only students work in pairs.".into()));
    }
    let assignment = assignments::find(app, member, slug).await?.id;
    let own = Work {
        assignment,
        student: member.caller.id,
    };
    let theirs = Work {
        assignment,
        student: enrolled_student(app, member, &classmate.username).await?,
    };
    if own == theirs {
        return Err(Error::Invalid("Name a classmate, not yourself.".into()));
    }

    let zone = member.course.zone;
    let mut transaction = app.db.begin().await?;
    lock(&mut transaction, &[own.student, theirs.student]).await?;
    for (work, taken) in [
        (own, "You already have a partner."),
        (theirs, "They already have a partner."),
    ] {
        let position = Position::read(&mut transaction, work, zone).await?;
        if !position.terms.pairs {
            return Err(Error::Conflict(
                "This assignment is not done in pairs.".into(),
            ));
        }
        if position.partner.is_some() {
            return Err(Error::Conflict(taken.into()));
        }
        if work == own {
            position.require_open(app.now(), zone)?;
        } else if position.deadline.is_closed(app.now()) {
            return Err(Error::Conflict(
                "This assignment has closed for them.".into(),
            ));
        }
    }
    Ok((transaction, own, theirs))
}

async fn drop_invitations(transaction: &mut PgConnection, work: Work) -> Result<()> {
    sqlx::query!(
        "delete from pair_invitations where assignment_id = $1 and $2 in (inviter, invitee)",
        work.assignment.0,
        work.student.0,
    )
    .execute(transaction)
    .await?;
    Ok(())
}
