//! Correcting one member's name or address.

use serde::Deserialize;

use super::read::{OutsideIds, Place, Row};
use super::{cells, members, store};
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::names;

/// A member's name and address as they should be.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    /// Their name.
    pub name: String,
    /// Their address. Without one, it stays as it is.
    pub email: Option<String>,
}

/// Changes what the course has. As with a roster, the account follows only while it is this
/// course's alone.
pub async fn correct(app: &App, member: &Member, username: &str, sent: Correction) -> Result<()> {
    let username = username.to_lowercase();
    let mut transaction = members::begin(app, member, &username).await?;
    let name = names::line("name", &sent.name)?;
    let email = sent.email.as_deref().map(cells::email).transpose()?;
    let stored = sqlx::query!(
        r#"select user_id, enrolments.name as "name!", enrolments.email as "email?"
           from enrolments join users on id = user_id
           where course_id = $1 and username = $2 and (is_sample or not $3)"#,
        member.course.id.0,
        username,
        member.caller.is_sample,
    )
    .fetch_optional(&mut *transaction)
    .await?
    .ok_or_else(|| members::no_such_member(&username))?;
    let mut edit = member.caller.seen.edit(member.course.zone);
    let name = edit.field("name", Some(stored.name), Some(name));
    let email = match email {
        Some(email) => edit.field("email", stored.email, Some(email)),
        None => stored.email,
    };
    member.caller.consent.require(edit.conflicts())?;
    let row = Row {
        place: Place::default(),
        username,
        name: name.unwrap_or_default(),
        has_half_a_name: false,
        email,
        role: None,
        ids: OutsideIds::default(),
    };
    if !member.caller.is_sample {
        let rows = std::slice::from_ref(&row);
        store::update_unclaimed(&mut transaction, member.course.id, rows).await?;
    }
    sqlx::query!(
        "update enrolments set name = $3, email = $4 where course_id = $1 and user_id = $2",
        member.course.id.0,
        stored.user_id.0,
        row.name,
        row.email,
    )
    .execute(&mut *transaction)
    .await?;
    Ok(transaction.commit().await?)
}
