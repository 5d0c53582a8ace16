use serde::Serialize;
use utoipa::ToSchema;

use super::read::read;
use crate::app::App;
use crate::courses::{Member, Role};
use crate::error::{Error, Result};

/// What an import did.
#[derive(Debug, Serialize, ToSchema)]
pub struct Imported {
    /// People newly enrolled.
    pub added: i64,
    /// Members whose name, address or role changed.
    pub updated: i64,
    /// Members who were already as the file has them.
    pub unchanged: i64,
}

/// Enrols everyone in a roster file, or no one. People absent from the file stay enrolled, and
/// an account that already exists is not changed.
pub async fn import(app: &App, member: &Member, file: Vec<u8>) -> Result<Imported> {
    member.require_instructor("import a roster")?;
    let rows = tokio::task::spawn_blocking(move || read(&file)).await??;
    let usernames: Vec<_> = rows.iter().map(|row| row.username.clone()).collect();
    let names: Vec<_> = rows.iter().map(|row| row.name.clone()).collect();
    let emails: Vec<_> = rows.iter().map(|row| row.email.clone()).collect();
    let roles: Vec<_> = rows.iter().map(|row| row.role).collect();

    let mut transaction = app.db.begin().await?;
    // Anyone can act as a sample instructor, so the accounts that one makes are samples too.
    sqlx::query!(
        "insert into users (username, name, email, is_sample)
         select *, $4 from unnest($1::text[], $2::text[], $3::text[]) order by 1
         on conflict do nothing",
        &usernames,
        &names,
        &emails as &[Option<String>],
        member.caller.is_sample,
    )
    .execute(&mut *transaction)
    .await?;

    if !member.course.is_demo {
        let samples = sqlx::query_scalar!(
            "select username from users where is_sample and username = any($1)",
            &usernames
        )
        .fetch_all(&mut *transaction)
        .await?;
        if let Some(row) = rows.iter().find(|row| samples.contains(&row.username)) {
            return Err(Error::Invalid(format!(
                "Row {}: {:?} is a sample account of the demo course. Use another username.",
                row.number, row.username
            )));
        }
    }

    let imported = sqlx::query_as!(
        Imported,
        r#"with wanted as (
               select users.id, coalesce(file.role, old.role, 'student') as role, file.name,
                      coalesce(file.email, old.email) as email, old.user_id is null as is_new
               from unnest($2::text[], $3::text[], $4::text[], $5::course_role[])
                    as file (username, name, email, role)
               join users using (username)
               left join enrolments old on old.course_id = $1 and old.user_id = users.id
           ), written as (
               insert into enrolments as old (course_id, user_id, role, name, email)
               select $1, id, role, name, email from wanted order by id
               on conflict (course_id, user_id) do update
               set role = excluded.role, name = excluded.name, email = excluded.email
               where (old.role, old.name, old.email)
                     is distinct from (excluded.role, excluded.name, excluded.email)
               returning user_id
           )
           select count(user_id) filter (where is_new) as "added!",
                  count(user_id) filter (where not is_new) as "updated!",
                  count(*) - count(user_id) as "unchanged!"
           from wanted left join written on user_id = id"#,
        member.course.id.0,
        &usernames,
        &names,
        &emails as &[Option<String>],
        &roles as &[Option<Role>],
    )
    .fetch_one(&mut *transaction)
    .await?;
    transaction.commit().await?;
    Ok(imported)
}
