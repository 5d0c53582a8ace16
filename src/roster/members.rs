//! Members one by one: the state of their accounts, their roles, and removing them.

use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::OutsideIds;
use crate::app::App;
use crate::audit::{self, Entry, Event};
use crate::courses::{Member, Role};
use crate::error::{Error, Result};
use crate::ids::UserId;
use crate::paging::{Page, Paging};
use crate::{demo, names};

/// All that a course knows about a member.
#[derive(Debug, Serialize, ToSchema)]
pub struct MemberDetails {
    /// Their account.
    pub username: String,
    /// Their name, as this course has it.
    pub name: String,
    /// Their address, as this course has it.
    pub email: Option<String>,
    /// Their place in the course.
    pub role: Role,
    /// Whether they can get in.
    pub account: AccountState,
    /// Whether they have an invitation that works, handed over or accepted by the mail server.
    pub invited: bool,
    /// What became of the invitation that was last mailed to them.
    pub mail: Option<MailState>,
    /// Why that letter has not left.
    pub mail_failure: Option<String>,
    /// False if they came with the join code, and no roster has named them since.
    pub listed: bool,
    /// What other systems know them by.
    pub ids: OutsideIds,
}

/// How far a member has come towards getting in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum AccountState {
    /// No password, and no invitation that still works.
    Uninvited,
    /// An invitation is waiting.
    Invited,
    /// They can log in.
    Active,
    /// Someone can log in, but may not be the person whom the roster means.
    Held,
}

/// How far a letter has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum MailState {
    /// The mail server has not taken it yet. It is tried again.
    Waiting,
    /// The mail server has taken it.
    Sent,
    /// The mail server will not take it.
    Refused,
}

/// A change to a member. What is left out stays as it is.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MemberChange {
    /// Their new place in the course.
    pub role: Option<Role>,
    /// False confirms that the account is in the right hands; true keeps it out.
    pub held: Option<bool>,
}

/// The course's members, by username.
pub async fn list(app: &App, member: &Member, paging: &Paging) -> Result<Page<MemberDetails>> {
    let members = fetch(app, member, None, paging.after.as_deref(), paging.rows()?).await?;
    Ok(paging.page(members, |member| member.username.clone()))
}

/// Which members to look for.
#[derive(Debug, Default, Deserialize)]
pub struct MemberFilter {
    /// Words of a name, username, address or id number.
    pub search: Option<String>,
    /// Their place in the course.
    pub role: Option<Role>,
    /// How far they have come towards getting in.
    pub account: Option<AccountState>,
    /// What became of their letter.
    pub mail: Option<MailState>,
}

/// All the members that fit: staff first, then by username.
pub async fn search(
    app: &App,
    member: &Member,
    filter: &MemberFilter,
) -> Result<Vec<MemberDetails>> {
    let search = names::Search::new(filter.search.as_deref());
    let mut found = fetch(app, member, None, None, i64::MAX).await?;
    found.retain(|it| {
        let [email, number] =
            [&it.email, &it.ids.id_number].map(|text| text.as_deref().unwrap_or_default());
        search.finds(&[&it.username, &it.name, email, number])
            && filter.role.is_none_or(|role| role == it.role)
            && filter.account.is_none_or(|account| account == it.account)
            && filter.mail.is_none_or(|mail| Some(mail) == it.mail)
    });
    found.sort_by_key(|it| std::cmp::Reverse(it.role));
    Ok(found)
}

/// One member.
pub async fn show(app: &App, member: &Member, username: &str) -> Result<MemberDetails> {
    let mut found = fetch(app, member, Some(username.to_lowercase()), None, 1).await?;
    found.pop().ok_or_else(|| no_such_member(username))
}

async fn fetch(
    app: &App,
    member: &Member,
    only: Option<String>,
    after: Option<&str>,
    rows: i64,
) -> Result<Vec<MemberDetails>> {
    member.require_staff("read the roster")?;
    let rows = sqlx::query!(
        r#"select username as "username!", enrolments.name as "name!", enrolments.email, role as "role!",
                  is_listed as "is_listed!", is_held as "is_held!",
                  id_number, canvas_id, sis_user_id, sis_login_id, section,
                  password_hash is not null or is_sample as "is_active!",
                  exists (
                      select from standing_invitations given
                      where given.user_id = users.id and given.course_id = $1 and given.expires_at > $5
                            and (given.mail_to is null or given.mailed_at is not null)
                  ) as "is_invited!",
                  letter.is_refused as "is_refused?", letter.mailed_at, letter.mail_failure
           from enrolments join users on users.id = user_id
           left join standing_invitations letter
                on letter.user_id = users.id and letter.course_id = $1 and letter.mail_to is not null
                   and letter.expires_at > $5
           where enrolments.course_id = $1 and ($2::text is null or username = $2) and username > coalesce($3, '')
           order by username limit $4"#,
        member.course.id.0,
        only,
        after,
        rows,
        app.now(),
    )
    .fetch_all(&app.db)
    .await?;
    let members = rows.into_iter().map(|row| MemberDetails {
        username: row.username,
        name: row.name,
        email: row.email,
        role: row.role,
        account: match (row.is_held, row.is_active, row.is_invited) {
            (true, ..) => AccountState::Held,
            (_, true, _) => AccountState::Active,
            (.., true) => AccountState::Invited,
            _ => AccountState::Uninvited,
        },
        invited: row.is_invited,
        mail: row.is_refused.map(|is_refused| match row.mailed_at {
            _ if is_refused => MailState::Refused,
            Some(_) => MailState::Sent,
            None => MailState::Waiting,
        }),
        mail_failure: row.mail_failure,
        listed: row.is_listed,
        ids: OutsideIds {
            id_number: row.id_number,
            canvas_id: row.canvas_id,
            sis_user_id: row.sis_user_id,
            sis_login_id: row.sis_login_id,
            section: row.section,
        },
    });
    Ok(members.collect())
}

/// Changes a member's role, or confirms their account.
pub async fn change(
    app: &App,
    member: &Member,
    username: &str,
    change: MemberChange,
) -> Result<MemberDetails> {
    let username = &username.to_lowercase();
    let mut transaction = begin(app, member, username).await?;
    let stored = sqlx::query_scalar!(
        r#"select role as "role: Role" from enrolments join users on id = user_id
           where course_id = $1 and username = $2"#,
        member.course.id.0,
        username,
    );
    let stored = stored.fetch_optional(&mut *transaction).await?;
    let mut edit = member.caller.seen.edit(member.course.zone);
    let role = (stored.zip(change.role)).map(|(stored, sent)| edit.field("role", stored, sent));
    member.caller.consent.require(edit.conflicts())?;
    let changed = sqlx::query!(
        "update enrolments
         set role = coalesce($3, role), is_held = coalesce($4, is_held), is_listed = is_listed or $4 is not null
         from users where id = user_id and course_id = $1 and username = $2 and (is_sample or not $5)
         returning user_id, role,
                   (select role from enrolments where course_id = $1 and user_id = users.id) as was,
                   (select is_held from enrolments where course_id = $1 and user_id = users.id) as was_held",
        member.course.id.0,
        username,
        role as Option<Role>,
        change.held,
        member.caller.is_sample,
    )
    .fetch_optional(&mut *transaction)
    .await?
    .ok_or_else(|| no_such_member(username))?;
    if let Some(held) = change.held.filter(|&held| Some(held) != changed.was_held) {
        log_hold(app, &mut transaction, member, changed.user_id, held).await?;
    }
    if change.held == Some(true) {
        // An invitation from before would let them back in.
        sqlx::query!(
            "delete from links where course_id = $1 and user_id = $2",
            member.course.id.0,
            changed.user_id.0,
        )
        .execute(&mut *transaction)
        .await?;
    }
    if changed.was != Some(changed.role) {
        log_role(
            app,
            &mut transaction,
            member,
            changed.user_id,
            Some(changed.role),
        )
        .await?;
    }
    require_an_instructor(&mut transaction, member).await?;
    transaction.commit().await?;
    show(app, member, username).await
}

/// Takes someone off the roster. Their work is kept, and counts again if a roster lists them.
pub async fn remove(app: &App, member: &Member, username: &str) -> Result<()> {
    let username = username.to_lowercase();
    let mut transaction = begin(app, member, &username).await?;
    let removed = sqlx::query!(
        "with removed as (
             delete from enrolments using users
             where id = user_id and course_id = $1 and username = $2 and (is_sample or not $3)
             returning user_id, is_held
         ), uninvited as (
             delete from links where course_id = $1 and user_id in (select user_id from removed)
         ), remembered as (
             insert into former_members (user_id, is_held, course_id) select user_id, is_held, $1 from removed
             on conflict do nothing
         )
         select user_id from removed",
        member.course.id.0,
        username,
        member.caller.is_sample,
    )
    .fetch_optional(&mut *transaction)
    .await?
    .ok_or_else(|| no_such_member(&username))?;
    log_role(app, &mut transaction, member, removed.user_id, None).await?;
    require_an_instructor(&mut transaction, member).await?;
    Ok(transaction.commit().await?)
}

/// A role decides who is in the gradebook.
pub(super) async fn log_role(
    app: &App,
    db: &mut PgConnection,
    member: &Member,
    whose: UserId,
    role: Option<Role>,
) -> Result<()> {
    let entry = Entry::by(app, member, Event::RoleChanged { role });
    audit::record(db, entry.about(whose)).await
}

/// A hold decides who can hand work in.
async fn log_hold(
    app: &App,
    db: &mut PgConnection,
    member: &Member,
    whose: UserId,
    held: bool,
) -> Result<()> {
    let entry = Entry::by(app, member, Event::HoldChanged { held });
    audit::record(db, entry.about(whose)).await
}

pub(super) async fn begin<'a>(
    app: &'a App,
    member: &Member,
    username: &str,
) -> Result<sqlx::PgTransaction<'a>> {
    member.require_instructor("change the roster")?;
    require_changeable(member, username)?;
    let mut transaction = app.db.begin().await?;
    lock(&mut transaction, member).await?;
    Ok(transaction)
}

/// Makes changes to one course's roster take turns.
pub(super) async fn lock(db: &mut PgConnection, member: &Member) -> Result<()> {
    sqlx::query!(
        "select id from courses where id = $1 for no key update",
        member.course.id.0
    )
    .fetch_one(db)
    .await?;
    Ok(())
}

/// Only an admin, who can enter any course, may leave one without an instructor.
pub(super) async fn require_an_instructor(db: &mut PgConnection, member: &Member) -> Result<()> {
    let instructor = sqlx::query!(
        "select user_id from enrolments where course_id = $1 and role = 'instructor' and not is_held limit 1",
        member.course.id.0
    );
    if member.caller.is_admin || instructor.fetch_optional(db).await?.is_some() {
        return Ok(());
    }
    Err(Error::Conflict(
        "This would leave the course without an instructor. Name another first.".into(),
    ))
}

/// Every visitor of the demo shares its accounts, so none may lock the others out.
pub(super) fn require_changeable(member: &Member, username: &str) -> Result<()> {
    if member.course.is_demo && demo::ACCOUNTS.iter().any(|account| account.0 == username) {
        return Err(Error::Forbidden(format!(
            "{username:?} is a shared sample account, and keeps its place."
        )));
    }
    Ok(())
}

pub(super) fn no_such_member(username: &str) -> Error {
    Error::NotFound(format!(
        "This course has no member {}.",
        names::quoted(username)
    ))
}
