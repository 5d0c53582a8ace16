//! Finding a person among all accounts, for an admin.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Caller;
use crate::app::App;
use crate::error::{Error, Result};
use crate::names;
use crate::paging::{Page, Paging};

/// Whom to look for.
#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct UserFilter {
    /// Words of a name, username, address or student number, as the account or any course has it.
    pub search: Option<String>,
}

/// An account, with enough to tell namesakes apart.
#[derive(Debug, Serialize, ToSchema)]
pub struct User {
    /// Its name for logging in.
    pub username: String,
    /// The person's name.
    pub name: String,
    /// Where resets are mailed.
    pub email: Option<String>,
    /// The slugs of the courses that list it.
    pub courses: Vec<String>,
    /// What those courses call the person.
    #[serde(skip)]
    aliases: String,
}

/// The accounts that fit, by username. Case and accents do not matter.
pub async fn search(
    app: &App,
    caller: &Caller,
    filter: &UserFilter,
    paging: &Paging,
) -> Result<Page<User>> {
    let rows = paging.rows()? as usize;
    let words = names::Search::new(filter.search.as_deref());
    let fits = |user: &User| {
        let email = user.email.as_deref().unwrap_or_default();
        words.finds(&[&user.username, &user.name, email, &user.aliases])
    };
    let users = fetch(app, caller, None, paging.after.as_deref()).await?;
    let found = users.into_iter().filter(fits).take(rows).collect();
    Ok(paging.page(found, |user: &User| user.username.clone()))
}

/// One account.
pub async fn show(app: &App, caller: &Caller, username: &str) -> Result<User> {
    let mut found = fetch(app, caller, Some(username), None).await?;
    found
        .pop()
        .ok_or_else(|| Error::NotFound(format!("There is no user {}.", names::quoted(username))))
}

async fn fetch(
    app: &App,
    caller: &Caller,
    only: Option<&str>,
    after: Option<&str>,
) -> Result<Vec<User>> {
    caller.require_admin("look people up")?;
    // An erased person's username starts with "#".
    let users = sqlx::query_as!(
        User,
        r#"select username as "username!", users.name as "name!", users.email,
                  array_remove(array_agg(slug order by slug), null) as "courses!",
                  string_agg(concat_ws(' ', enrolments.name, enrolments.email, id_number), ' ') as "aliases!"
           from users
           left join enrolments on user_id = users.id
           left join courses on courses.id = course_id
           where username not like '#%' and ($1::text is null or username = $1) and username > coalesce($2, '')
           group by users.id order by username"#,
        only,
        after,
    );
    Ok(users.fetch_all(&app.db).await?)
}
