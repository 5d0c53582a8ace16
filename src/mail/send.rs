use anyhow::anyhow;
use chrono::TimeDelta;
use chrono_tz::Tz;
use sqlx::PgConnection;

use super::letters;
use super::mailer::Delivery;
use crate::app::App;
use crate::auth::links::Kind;
use crate::error::{Error, Result};
use crate::jobs::{self, Priority};

/// Less than the queue goes on trying, so that no letter reads as waiting when its job is gone.
const TRIED_FOR: TimeDelta = TimeDelta::days(3);

/// Refuses when the server has no mail. `instead` says what to do then.
pub fn require(app: &App, instead: &str) -> Result<()> {
    match app.settings.mailer {
        Some(_) => Ok(()),
        None => Err(Error::Conflict(format!(
            "This server sends no mail. {instead}."
        ))),
    }
}

/// Queues the mail for these rows of `links`. A job holds only the row's id.
pub async fn queue(transaction: &mut PgConnection, links: Vec<i64>) -> Result<()> {
    jobs::enqueue(
        transaction,
        links.into_iter().map(|link| jobs::Mail { link }),
        Priority::Upkeep,
    )
    .await
}

/// Draws a link's secret, mails it, and notes for staff what came of it. After an error the queue
/// tries again, with a new secret.
pub async fn send(app: &App, link: i64) -> Result<()> {
    let wanted = sqlx::query!(
        r#"select kind as "kind: Kind", mail_to as "to!", expires_at, username,
                  (select title from courses where id = course_id) as course,
                  (select time_zone from courses where id = course_id) as "time_zone?"
           from links join users on users.id = user_id
           where links.id = $1 and mailed_at is null and not is_refused and expires_at > $2
                 and (kind = 'reset' or exists (select from standing_invitations where id = $1))"#,
        link,
        app.now(),
    );
    let Some(row) = wanted.fetch_optional(&app.db).await? else {
        return Ok(());
    };
    let (url, hash) = row.kind.draw(app);
    sqlx::query!(
        "update links set hash = $2 where id = $1",
        link,
        hash.as_bytes()
    )
    .execute(&app.db)
    .await?;
    let zone = row
        .time_zone
        .as_deref()
        .and_then(|zone| zone.parse::<Tz>().ok());
    let end = row.expires_at.with_timezone(&zone.unwrap_or(Tz::UTC));
    let letter = match &row.course {
        Some(course) => letters::invitation(course, &row.username, &url, end),
        None => letters::reset(&row.username, &url, end),
    };
    let delivery = match &app.settings.mailer {
        Some(mailer) => {
            mailer
                .deliver(&row.to, letter, &app.settings.public_url)
                .await
        }
        None => Err(anyhow!("this worker lacks the server's mail settings")),
    };
    let age = row.kind.expiry(app.now()) - row.expires_at;
    let delivery = match delivery {
        Err(error) if age > TRIED_FOR => Ok(Delivery::Refused(format!("{error:#}"))),
        delivery => delivery,
    };
    let failure = match &delivery {
        Ok(Delivery::Accepted) => None,
        Ok(Delivery::Refused(cause)) => Some(cause.clone()),
        Err(error) => Some(format!("{error:#}")),
    };
    if let Some(cause) = &failure {
        tracing::warn!(link, "a letter has not left: {cause}");
    }
    sqlx::query!(
        "update links set mailed_at = $2, mail_failure = left($3, 300), is_refused = $4 where id = $1",
        link,
        failure.is_none().then(|| app.now()),
        failure,
        matches!(delivery, Ok(Delivery::Refused(_))),
    )
    .execute(&app.db)
    .await?;
    delivery?;
    Ok(())
}
