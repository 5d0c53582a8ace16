//! Inviting members to choose a password: by mail, or with links that staff hand over.

use std::collections::HashSet;

use anyhow::Context;
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::members;
use crate::app::App;
use crate::auth::links::{IssuedLink, Kind};
use crate::courses::Member;
use crate::error::Result;
use crate::ids::UserId;
use crate::mail;

/// Whom to invite.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Invitees {
    /// These members, whose earlier invitations stop working. By default, every member who has
    /// neither a password nor an invitation of this kind that still works.
    pub usernames: Option<Vec<String>>,
}

/// Who is being mailed an invitation.
#[derive(Debug, Serialize, ToSchema)]
pub struct Mailed {
    /// Their usernames.
    pub invited: Vec<String>,
    /// Who is not.
    pub skipped: Vec<Skipped>,
}

/// Invitations to hand over.
#[derive(Debug, Serialize, ToSchema)]
pub struct Exported {
    /// By username.
    pub links: Vec<IssuedLink>,
    /// Who gets none.
    pub skipped: Vec<Skipped>,
}

/// A member who was not invited.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = SkippedInvitee)]
pub struct Skipped {
    /// Their account.
    pub username: String,
    /// Why, and what to do instead.
    pub reason: &'static str,
}

struct Candidate {
    id: UserId,
    username: String,
    is_active: bool,
    is_invited: bool,
    is_unclaimed: bool,
    has_address: bool,
    /// The roster's address is the account's.
    addresses_agree: bool,
}

/// Mails invitations. One goes only to the account's own address, so a roster that lists someone
/// else's account under another address gains nothing.
pub async fn mail(app: &App, member: &Member, invitees: Invitees) -> Result<Mailed> {
    require_inviter(member)?;
    mail::require(app, "Export links to hand over instead")?;
    let mut transaction = app.db.begin().await?;
    let obstacle = |candidate: &Candidate| match (candidate.has_address, candidate.addresses_agree)
    {
        (false, _) => Some("The roster has no address for them. Import one."),
        (_, false) => {
            Some("Their account does not have the roster's address. Ask an admin for a reset.")
        }
        _ => None,
    };
    let (chosen, skipped) = choose(app, &mut transaction, member, invitees, true, obstacle).await?;
    let links = sqlx::query_scalar!(
        "insert into links (user_id, kind, course_id, mail_to, expires_at)
         select id, 'invitation', $2, email, $3 from users where id = any($1) and email is not null
         returning id",
        &ids(&chosen),
        member.course.id.0,
        Kind::Invitation.expiry(app.now()),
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

/// Makes links for accounts that were never used and that belong to this course alone. Whoever
/// holds such a link can become the account, which is why no other account gets one.
pub async fn export(app: &App, member: &Member, invitees: Invitees) -> Result<Exported> {
    require_inviter(member)?;
    let mut transaction = app.db.begin().await?;
    let obstacle = |candidate: &Candidate| {
        (!candidate.is_unclaimed)
            .then_some("Their account is in use, or in another course. Ask an admin for a reset.")
    };
    let (chosen, skipped) =
        choose(app, &mut transaction, member, invitees, false, obstacle).await?;
    let expires_at = Kind::Invitation.expiry(app.now());
    let (mut links, mut hashes) = (Vec::new(), Vec::new());
    for candidate in &chosen {
        let (link, hash) = Kind::Invitation.draw(app);
        links.push(IssuedLink {
            username: candidate.username.clone(),
            link,
            expires_at,
        });
        hashes.push(hash.as_bytes().to_vec());
    }
    sqlx::query!(
        "insert into links (user_id, hash, kind, course_id, expires_at)
         select *, 'invitation', $3, $4 from unnest($1::bigint[], $2::bytea[])",
        &ids(&chosen),
        &hashes,
        member.course.id.0,
        expires_at,
    )
    .execute(&mut *transaction)
    .await?;
    transaction.commit().await?;
    Ok(Exported { links, skipped })
}

impl Exported {
    /// One row a person, for a mail merge. No cell can be a formula: a username starts with a
    /// letter or a digit.
    pub fn to_csv(&self) -> Result<Vec<u8>> {
        let links = self
            .links
            .iter()
            .map(|link| [link.username.as_str(), &link.link.0, ""]);
        let skipped = self
            .skipped
            .iter()
            .map(|skipped| [skipped.username.as_str(), "", skipped.reason]);
        let mut sheet = csv::Writer::from_writer(Vec::new());
        for row in [["username", "link", "note"]]
            .into_iter()
            .chain(links)
            .chain(skipped)
        {
            sheet.write_record(row).context("cannot write the links")?;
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
        r#"select id, username, password_hash is not null or is_sample or is_admin as "is_active!",
                  exists (
                      select from links
                      where links.user_id = users.id and links.course_id = $1 and expires_at > $4
                          and case when $3 then mail_to = users.email else mail_to is null end
                  ) as "is_invited!",
                  exists (select from unclaimed_accounts where user_id = users.id) as "is_unclaimed!",
                  enrolments.email is not null as "has_address!",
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
