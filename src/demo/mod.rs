//! The `demo` course of `serve --demo`.

mod class;
mod programs;

use anyhow::anyhow;
use pagella_grader::builtin;

use crate::app::App;
use crate::assignments::{self, Source};
use crate::auth::{admin, tokens};
use crate::courses::{Member, Role};
use crate::deadlines::TermsChange;
use crate::error::{Error, Result};
use crate::refresh::Schedule;

use class::gather_class;

/// The course's slug.
pub const COURSE: &str = "demo";

/// The password of every sample account that has none of its own.
pub const PASSWORD: &str = "demo";

/// The sample accounts. Each one's token is its username: they are public on purpose.
pub const ACCOUNTS: [(&str, &str, Role); 3] = [
    ("demo-student", "Sample Student", Role::Student),
    ("demo-assistant", "Sample Assistant", Role::Assistant),
    ("demo-instructor", "Sample Instructor", Role::Instructor),
];

/// Adds what the demo course lacks, and leaves what has been done in it. Its class of `students`
/// gathers in the background.
pub async fn prepare(app: &App, students: u16) -> Result<()> {
    let is_demo = sqlx::query_scalar!(
        "insert into courses (slug, title, is_demo, time_zone, refresh_schedule, next_refresh_at)
         values ($1, 'Demo course', true, 'Europe/Rome', $2, $3)
         on conflict (slug) do update set slug = excluded.slug
         returning is_demo",
        COURSE,
        Schedule::DAILY,
        Schedule::parse(Schedule::DAILY, "Europe/Rome")?.next_after(app.now())?,
    )
    .fetch_one(&app.db)
    .await?;
    if !is_demo {
        return Err(anyhow!("a real course is called {COURSE:?}. Start without --demo").into());
    }
    let admin = Member::enter(app, admin::caller(&app.db).await?, COURSE).await?;
    for (username, name, role) in ACCOUNTS {
        add_account(app, &admin, username, name, role).await?;
    }
    for name in builtin::names() {
        match assignments::find(app, &admin, name).await {
            Err(Error::NotFound(_)) => {
                let source = Source::BuiltIn(name.into());
                assignments::publish(app, &admin, name, source, TermsChange::default()).await?;
            }
            found => drop(found?),
        }
    }
    if students > 0 {
        let app = app.clone();
        tokio::spawn(async move {
            let gathering = gather_class(&app, students);
            if let Some(Err(error)) = app.stopping.run_until_cancelled(gathering).await {
                tracing::warn!("the demo's sample class is incomplete: {error:#}");
            }
        });
    }
    Ok(())
}

async fn add_account(
    app: &App,
    admin: &Member,
    username: &str,
    name: &str,
    role: Role,
) -> Result<()> {
    let mut transaction = app.db.begin().await?;
    let user = sqlx::query!(
        "insert into users (username, name, is_sample) values ($1, $2, true)
         on conflict (username) do update set username = excluded.username
         returning id, is_sample",
        username,
        name,
    )
    .fetch_one(&mut *transaction)
    .await?;
    if !user.is_sample {
        return Err(anyhow!("a real account is called {username:?}. Start without --demo").into());
    }
    sqlx::query!(
        "insert into enrolments (course_id, user_id, role, name) values ($1, $2, $3, $4)
         on conflict (course_id, user_id) do update set role = excluded.role",
        admin.course.id.0,
        user.id.0,
        role as Role,
        name,
    )
    .execute(&mut *transaction)
    .await?;
    tokens::store(&mut *transaction, user.id, username, "demo", app.now()).await?;
    Ok(transaction.commit().await?)
}
