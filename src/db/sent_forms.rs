//! Remembers the forms that make something once, such as a token.

use chrono::TimeDelta;
use uuid::Uuid;

use crate::app::App;
use crate::error::{Error, Result};

/// As long as a browser's session, after which no page can be reloaded.
const KEPT_FOR: TimeDelta = TimeDelta::days(30);

/// Refuses the key of a form that has been sent before.
pub async fn spend(app: &App, key: Uuid) -> Result<()> {
    let added = sqlx::query!(
        "with old as (delete from sent_forms where sent_at < $3)
         insert into sent_forms (key, sent_at) values ($1, $2) on conflict do nothing",
        key,
        app.now(),
        app.now() - KEPT_FOR,
    );
    if added.execute(&app.db).await?.rows_affected() == 0 {
        return Err(Error::Conflict(
            "This form was sent before, so it was not carried out again. A token or a link that it \
             made still works, and is not shown twice."
                .into(),
        ));
    }
    Ok(())
}

/// Lets a form be sent again.
pub async fn give_back(app: &App, key: Uuid) -> Result<()> {
    sqlx::query!("delete from sent_forms where key = $1", key)
        .execute(&app.db)
        .await?;
    Ok(())
}
