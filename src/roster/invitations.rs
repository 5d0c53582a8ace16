//! Inviting members to choose a password: by mail, or with links that staff hand over.

use std::collections::HashSet;

use anyhow::Context;
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::members;
use crate::app::App;
use crate::auth::links::{IssuedLink, Kind};
use crate::courses::{Member, Role};
use crate::error::Result;
use crate::exports::text_cell;
use crate::ids::UserId;
use crate::mail;

/// Whom to invite.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Invitees {
    /// These members, whose earlier invitations stop working. By default, every member who
    /// cannot get in yet, and has no invitation of this kind that still works.
    pub usernames: Option<Vec<String>>,
}

/// Who is being mailed an invitation.
#[derive(Debug, Serialize, ToSchema)]
pub struct Mailed {
    /// Their usernames. The list of members tells what became of each letter.
    pub invited: Vec<String>,
    /// Who is not.
    pub skipped: Vec<Skipped>,
}

/// Invitations to hand over.
#[derive(Debug, Serialize, ToSchema)]
pub struct Exported {
    /// By username.
    pub links: Vec<Invitation>,
    /// Who gets none.
    pub skipped: Vec<Skipped>,
}

/// A link, and whom to give it to.
#[derive(Debug, Serialize, ToSchema)]
pub struct Invitation {
    /// The link.
    #[serde(flatten)]
    pub issued: IssuedLink,
    /// Their name, as this course has it.
    pub name: String,
    /// Their address, as this course has it.
    pub email: Option<String>,
}

/// A member who was not invited.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = SkippedInvitee)]
pub struct Skipped {
    /// Their account.
    pub username: String,
    /// Their name, as this course has it.
    pub name: String,
    /// Their address, as this course has it.
    pub email: Option<String>,
    /// Why, and what to do instead.
    pub reason: &'static str,
}

struct Candidate {
    id: UserId,
    username: String,
    name: String,
    email: Option<String>,
    role: Role,
    is_active: bool,
    is_invited: bool,
    /// Someone uses the account with a token and no password, so no password can stand for them.
    has_only_tokens: bool,
    /// The roster's address is the account's.
    addresses_agree: bool,
}

/// Mails invitations to the roster's addresses.
pub async fn mail(app: &App, member: &Member, invitees: Invitees) -> Result<Mailed> {
    require_inviter(member)?;
    mail::require(app, "Export links to hand over instead")?;
    let mut transaction = app.db.begin().await?;
    let obstacle = |candidate: &Candidate| {
        if candidate.email.is_none() {
            Some("The roster has no address for them. Import one.")
        } else if candidate.has_only_tokens && !candidate.addresses_agree {
            Some("Their account does not have the roster's address. Ask an admin for a reset.")
        } else {
            None
        }
    };
    let (chosen, skipped) = choose(app, &mut transaction, member, invitees, true, obstacle).await?;
    let vouches = member.caller.is_admin && is_admins_alone(&mut transaction, member).await?;
    let links = sqlx::query_scalar!(
        "insert into links (user_id, kind, course_id, mail_to, expires_at, is_vouched)
         select user_id, 'invitation', course_id, email, $3, $4 and role <> 'student'
         from enrolments where user_id = any($1) and course_id = $2
         returning id",
        &ids(&chosen),
        member.course.id.0,
        Kind::Invitation.expiry(app.now()),
        vouches,
    )
    .fetch_all(&mut *transaction)
    .await?;
    mail::queue(&mut transaction, links).await?;
    transaction.commit().await?;
    Ok(Mailed {
        invited: chosen
            .into_iter()
            .map(|candidate| candidate.username)
            .collect(),
        skipped,
    })
}

/// Whether no member has ever been able to enter, so that an admin typed every address.
async fn is_admins_alone(db: &mut PgConnection, member: &Member) -> Result<bool> {
    let query = sqlx::query_scalar!(
        r#"select not exists (
               select from users
               where id in (select user_id from enrolments where course_id = $1
                            union all select user_id from former_members where course_id = $1)
                     and not is_admin
                     and (password_hash is not null or is_sample or exists (select from tokens where user_id = users.id))
           ) as "alone!""#,
        member.course.id.0
    );
    Ok(query.fetch_one(db).await?)
}

/// Makes links to hand over. One lets its holder into this course, and into the others that the
/// caller teaches. An admin's link for a member of staff is good in every course.
pub async fn export(app: &App, member: &Member, invitees: Invitees) -> Result<Exported> {
    require_inviter(member)?;
    let mut transaction = app.db.begin().await?;
    let obstacle = |candidate: &Candidate| {
        (candidate.has_only_tokens)
            .then_some("Their account is in use without a password. Ask an admin for a reset.")
    };
    let (chosen, skipped) =
        choose(app, &mut transaction, member, invitees, false, obstacle).await?;
    let (users, expires_at) = (ids(&chosen), Kind::Invitation.expiry(app.now()));
    let (mut links, mut hashes, mut vouched) = (Vec::new(), Vec::new(), Vec::new());
    for candidate in chosen {
        let (link, hash) = Kind::Invitation.draw(app);
        hashes.push(hash.as_bytes().to_vec());
        vouched.push(member.caller.is_admin && candidate.role != Role::Student);
        links.push(Invitation {
            issued: IssuedLink {
                username: candidate.username,
                link,
                expires_at,
            },
            name: candidate.name,
            email: candidate.email,
        });
    }
    // An admin's links for a class may be passed to its staff, so they stand for that course alone.
    let handed_by = (!member.caller.is_admin).then_some(member.caller.id.0);
    sqlx::query!(
        "insert into links (user_id, hash, is_vouched, kind, course_id, expires_at, handed_by)
         select *, 'invitation', $4, $5, $6 from unnest($1::bigint[], $2::bytea[], $3::boolean[])",
        &users,
        &hashes,
        &vouched,
        member.course.id.0,
        expires_at,
        handed_by,
    )
    .execute(&mut *transaction)
    .await?;
    transaction.commit().await?;
    Ok(Exported { links, skipped })
}

impl Exported {
    /// One row a person, for a mail merge.
    pub fn to_csv(&self) -> Result<Vec<u8>> {
        let links = self.links.iter().map(|it| {
            let (issued, email) = (&it.issued, it.email.as_deref().unwrap_or_default());
            [
                issued.username.as_str(),
                &issued.link.0,
                "",
                &it.name,
                email,
            ]
        });
        let skipped = self.skipped.iter().map(|it| {
            let email = it.email.as_deref().unwrap_or_default();
            [it.username.as_str(), "", it.reason, &it.name, email]
        });
        let mut sheet = csv::Writer::from_writer(Vec::new());
        for row in [["username", "link", "note", "name", "email"]]
            .into_iter()
            .chain(links)
            .chain(skipped)
        {
            sheet
                .write_record(row.map(text_cell))
                .context("cannot write the links")?;
        }
        Ok(sheet.into_inner().context("cannot write the links")?)
    }
}

fn require_inviter(member: &Member) -> Result<()> {
    member.require_instructor("invite people")?;
    member.caller.require_real("invite people")
}

/// Parts those to invite from those with an obstacle, and voids the earlier links of the first.
async fn choose(
    app: &App,
    db: &mut PgConnection,
    member: &Member,
    invitees: Invitees,
    by_mail: bool,
    obstacle: impl Fn(&Candidate) -> Option<&'static str>,
) -> Result<(Vec<Candidate>, Vec<Skipped>)> {
    members::lock(db, member).await?;
    let named = invitees.usernames.map(|names| {
        names
            .iter()
            .map(|name| name.to_lowercase())
            .collect::<Vec<_>>()
    });
    let candidates = sqlx::query_as!(
        Candidate,
        r#"select id, username, enrolments.name, enrolments.email, role,
                  (password_hash is not null and not is_held) or is_sample or is_admin as "is_active!",
                  exists (
                      select from standing_invitations sent
                      where sent.user_id = users.id and sent.course_id = $1 and expires_at > $4
                          and (mail_to is not null) = $3 and not is_refused
                  ) as "is_invited!",
                  password_hash is null and exists (select from tokens where user_id = users.id)
                      as "has_only_tokens!",
                  (lower(enrolments.email) = lower(users.email)) is true as "addresses_agree!"
           from enrolments join users on id = user_id
           where course_id = $1 and ($2::text[] is null or username = any($2))
           order by username"#,
        member.course.id.0,
        named.as_deref(),
        by_mail,
        app.now(),
    )
    .fetch_all(&mut *db)
    .await?;
    let found: HashSet<_> = candidates
        .iter()
        .map(|candidate| &candidate.username)
        .collect();
    if let Some(stranger) = named.iter().flatten().find(|name| !found.contains(name)) {
        return Err(members::no_such_member(stranger));
    }

    let (mut chosen, mut skipped) = (Vec::new(), Vec::new());
    for candidate in candidates
        .into_iter()
        .filter(|candidate| named.is_some() || !candidate.is_active)
    {
        let active = candidate
            .is_active
            .then_some("They have a password. If it is lost, they need a reset.");
        let invited = (candidate.is_invited && named.is_none())
            .then_some("They have an invitation that still works. Name them to replace it.");
        match active.or(obstacle(&candidate)).or(invited) {
            Some(reason) => skipped.push(Skipped {
                username: candidate.username,
                name: candidate.name,
                email: candidate.email,
                reason,
            }),
            None => chosen.push(candidate),
        }
    }
    sqlx::query!(
        "delete from links where course_id = $1 and user_id = any($2) and (mail_to is not null) = $3",
        member.course.id.0,
        &ids(&chosen),
        by_mail,
    )
    .execute(db)
    .await?;
    Ok((chosen, skipped))
}

fn ids(candidates: &[Candidate]) -> Vec<i64> {
    candidates.iter().map(|candidate| candidate.id.0).collect()
}
