//! Getting a link that replaces a password.

use std::net::IpAddr;

use super::links::{IssuedLink, Kind};
use super::throttle::Attempt;
use super::{Caller, account};
use crate::app::App;
use crate::error::{Error, Result};
use crate::mail;

/// Mails a reset to the account's address. The answer is the same if there is no such account.
pub async fn request(app: &App, username: &str, from: IpAddr) -> Result<()> {
    mail::require(app, "Ask an admin to reset your password")?;
    let username = username.trim().to_lowercase();
    Attempt::reset(app, &username, from).await?;
    let mut transaction = app.db.begin().await?;
    let links = sqlx::query_scalar!(
        "insert into links (user_id, kind, mail_to, expires_at)
         select id, 'reset', email, $2 from users where username = $1 and email is not null and not is_sample
         returning id",
        username,
        Kind::Reset.expiry(app.now()),
    )
    .fetch_all(&mut *transaction)
    .await?;
    mail::queue(&mut transaction, links).await?;
    Ok(transaction.commit().await?)
}

/// Gives an admin a reset to hand over. Whoever redeems it is trusted in every course.
pub async fn issue(app: &App, caller: &Caller, username: &str) -> Result<IssuedLink> {
    caller.require_admin("reset a password")?;
    let user = account::find(app, username).await?;
    if user == caller.id && caller.grant.expires_at.is_some() {
        // The new password would outlive the token.
        return Err(Error::Forbidden(
            "A token that expires cannot reset its own account. Change the password instead."
                .into(),
        ));
    }
    let (link, hash) = Kind::Reset.draw(app);
    let expires_at = Kind::Reset.expiry(app.now());
    sqlx::query!(
        "with replaced as (delete from links where user_id = $1 and kind = 'reset')
         insert into links (user_id, kind, hash, expires_at)
         select id, 'reset', $2, $3 from users where id = $1 and not is_sample
         returning id",
        user.0,
        hash.as_bytes(),
        expires_at,
    )
    .fetch_optional(&app.db)
    .await?
    .ok_or_else(|| Error::Forbidden("A sample account's password cannot be reset.".into()))?;
    Ok(IssuedLink {
        username: username.to_lowercase(),
        link,
        expires_at,
    })
}
