//! Following a link: who then holds the account, and which courses trust them.
//!
//! Staff can read any link of their own course, so a link proves its holder to that course alone.
//! `docs/people.md` has the rules in full.

use std::net::IpAddr;

use serde::Deserialize;
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::links::{self, Kind, Link};
use super::tokens::IssuedToken;
use super::{Secret, passwords, sessions, throttle};
use crate::app::App;
use crate::error::{Error, Result};
use crate::names;

/// What to redeem a link with.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Redemption {
    /// The new password.
    pub password: Secret,
    /// The account's password, for an invitation that `asks_current_password`.
    pub current_password: Option<Secret>,
    /// An address for resets, for a link that `asks_email`.
    pub email: Option<String>,
}

/// What ties the person to whoever held the account until now.
#[derive(Clone, Copy, PartialEq)]
enum Proof {
    /// Nothing, so the courses that trusted the earlier holder need not trust them.
    None,
    /// They know its password.
    Password,
    /// They read the address that its holder gave.
    OwnMailbox,
    /// An admin says that the account is theirs.
    Admin,
}

/// Sets the password, settles which courses admit the account, and logs in.
pub async fn redeem(
    app: &App,
    kind: Kind,
    secret: &str,
    redemption: Redemption,
    from: IpAddr,
) -> Result<IssuedToken> {
    let seen = links::find(&app.db, kind, secret, app.now()).await?;
    let given = redemption.email.as_deref().map(names::email).transpose()?;
    let proof = prove(app, &seen, &redemption, from).await?;
    let password_hash = passwords::hash(&seen.username, &redemption.password).await?;

    let mut transaction = app.db.begin().await?;
    // Imports lock the account too, so what is found next stays true until the commit.
    sqlx::query!("select id from users where id = $1 for update", seen.user.0)
        .fetch_one(&mut *transaction)
        .await?;
    let link = links::find(&mut *transaction, kind, secret, app.now()).await?;
    if link.password_hash != seen.password_hash {
        return Err(Error::Conflict(
            "This account's password has just changed. Try again.".into(),
        ));
    }
    set_password(&mut transaction, &link, proof, &password_hash, given).await?;
    settle_holds(&mut transaction, &link, proof).await?;
    drop_spent_links(&mut transaction, &link).await?;
    if kind == Kind::Reset || link.password_hash.is_some() {
        sqlx::query!(
            "update tokens set revoked_at = $2 where user_id = $1 and revoked_at is null",
            link.user.0,
            app.now(),
        )
        .execute(&mut *transaction)
        .await?;
    }
    throttle::clear(&mut *transaction, &link.username).await?;
    let session = sessions::start(app, &mut *transaction, link.user, None).await?;
    transaction.commit().await?;
    Ok(session)
}

async fn prove(app: &App, link: &Link, redemption: &Redemption, from: IpAddr) -> Result<Proof> {
    let hash = link.password_hash.as_deref();
    match (link.kind, &redemption.current_password) {
        (Kind::Reset, _) if link.is_admins_reset() => Ok(Proof::Admin),
        _ if hash.is_none() => Ok(Proof::None),
        (Kind::Reset, _) if link.email_is_own => Ok(Proof::OwnMailbox),
        (Kind::Reset, _) => Ok(Proof::None),
        (Kind::Invitation, None) if link.may_reclaim => Ok(Proof::None),
        (Kind::Invitation, None) => Err(Error::Conflict(
            "This account has a password already. Give that too, or ask for a reset.".into(),
        )),
        (Kind::Invitation, Some(current)) => {
            if !sessions::check_password(app, &link.username, hash, current, from).await? {
                return Err(Error::Forbidden("The current password is wrong.".into()));
            }
            // The other course's staff may have chosen the old one, and told it to the person.
            if passwords::verify(hash, &redemption.password).await? {
                return Err(Error::Invalid(
                    "Choose a new password that differs from the current one.".into(),
                ));
            }
            Ok(Proof::Password)
        }
    }
}

/// The address for resets afterwards, and whether the holder typed it.
fn address(link: &Link, proof: Proof, given: Option<String>) -> (Option<String>, bool) {
    match (proof, given) {
        (Proof::OwnMailbox, _) => (link.mail_to.clone(), true),
        (Proof::None, _) if link.mail_to.is_some() => (link.mail_to.clone(), false),
        (_, Some(given)) => (Some(given), true),
        // Whoever typed the roster's address could otherwise reset the password.
        (Proof::None, None) => (None, false),
        (Proof::Password, None) => (link.email.clone().or(link.mail_to.clone()), false),
        (Proof::Admin, None) => (link.email.clone(), link.email_is_own && !link.is_unvouched),
    }
}

async fn set_password(
    db: &mut PgConnection,
    link: &Link,
    proof: Proof,
    hash: &str,
    given: Option<String>,
) -> Result<()> {
    let (email, is_own) = address(link, proof, given);
    sqlx::query!(
        "update users
         set password_hash = $2, email = $3::text, email_is_own = $4,
             email_proven = coalesce(
                 lower($3) = lower($5) or (email_proven and not $6 and lower($3) = lower(email)), false
             ),
             is_unvouched = not $7 and (is_unvouched or $6),
             vouched_by = coalesce(case when not $6 then vouched_by end, $8),
             name = coalesce((select name from enrolments where user_id = $1 and course_id = $9 and $6), name)
         where id = $1",
        link.user.0,
        hash,
        email,
        is_own,
        link.mail_to,
        proof == Proof::None,
        link.is_trusted_everywhere(),
        link.handed_by,
        link.course_id,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// A course admits the holder if the link was its own, came from one of its instructors or from an
/// admin, or went to the address on its roster. An unproven holder is held everywhere else.
///
/// Joining by code copies the account's address, which another course's staff may have typed. So
/// only a listed member's address counts.
async fn settle_holds(db: &mut PgConnection, link: &Link, proof: Proof) -> Result<()> {
    sqlx::query!(
        "with former as (update former_members set is_held = (is_held or $2) and not $3 where user_id = $1)
         update enrolments here
         set is_held = (is_held or $2) and not coalesce(
             $3 or course_id = $4 or (is_listed and lower(email) = lower($5)) or exists (
                 select from enrolments giver
                 where giver.course_id = here.course_id and giver.user_id = $6
                       and giver.role = 'instructor' and not giver.is_held
             ),
             false
         )
         where user_id = $1",
        link.user.0,
        proof == Proof::None,
        link.is_trusted_everywhere(),
        link.course_id,
        link.mail_to,
        link.handed_by,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Only the invitations of courses that still hold the account have any use left.
async fn drop_spent_links(db: &mut PgConnection, link: &Link) -> Result<()> {
    sqlx::query!(
        "with waiting as (
             select course_id from enrolments where user_id = $1 and is_held
         ), spent as (
             delete from links
             where user_id = $1 and (kind = 'reset' or course_id not in (select course_id from waiting))
         )
         update users set first_course_id = null
         where id = $1 and first_course_id not in (select course_id from waiting)",
        link.user.0,
    )
    .execute(db)
    .await?;
    Ok(())
}
