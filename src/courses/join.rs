//! The join code, with which students enrol themselves.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::{CourseSummary, Member, show};
use crate::app::App;
use crate::auth::throttle::Attempt;
use crate::auth::tokens::IssuedToken;
use crate::auth::{Caller, Secret, passwords, readable_code, sessions};
use crate::error::{Error, Result};
use crate::ids::{CourseId, UserId};
use crate::names;

/// A course's join code.
#[derive(Debug, Serialize, ToSchema)]
pub struct JoinCode {
    /// Null while joining is off.
    #[schema(required, example = "7KQ2-M9XD-4RTA")]
    pub code: Option<String>,
}

/// A new account for someone who has a join code.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignUp {
    /// The course's join code.
    pub code: Secret,
    /// A name for logging in that nobody has.
    pub username: String,
    /// The person's name.
    pub name: String,
    /// An address for resets.
    pub email: Option<String>,
    /// The account's password.
    pub password: Secret,
}

/// Someone who has just signed up, and is logged in.
#[derive(Debug, Serialize, ToSchema)]
pub struct SignedUp {
    /// The slug of the course that they joined.
    pub course: String,
    /// Their session.
    #[serde(flatten)]
    pub session: IssuedToken,
}

/// The course's code.
pub async fn code(app: &App, member: &Member) -> Result<JoinCode> {
    member.require_staff("read the join code")?;
    let query = sqlx::query_as!(
        JoinCode,
        "select join_code as code from courses where id = $1",
        member.course.id.0
    );
    Ok(query.fetch_one(&app.db).await?)
}

/// Turns joining on with a new code. The earlier one stops working.
pub async fn rotate(app: &App, member: &Member) -> Result<JoinCode> {
    set_code(app, member, Some(readable_code::<12>())).await
}

/// Turns joining off. Those who joined stay.
pub async fn turn_off(app: &App, member: &Member) -> Result<JoinCode> {
    set_code(app, member, None).await
}

async fn set_code(app: &App, member: &Member, code: Option<String>) -> Result<JoinCode> {
    member.require_instructor("change the join code")?;
    sqlx::query!(
        "update courses set join_code = $2 where id = $1",
        member.course.id.0,
        code
    )
    .execute(&app.db)
    .await?;
    Ok(JoinCode { code })
}

/// Enrols the caller as a student. A member keeps the place that they have.
pub async fn join(
    app: &App,
    caller: &Caller,
    code: &Secret,
    from: IpAddr,
) -> Result<CourseSummary> {
    let course = find(app, code, from).await?;
    if !course.is_demo {
        caller.require_real("join a real course")?;
    }
    let mut transaction = app.db.begin().await?;
    let removed = sqlx::query!(
        "select user_id from former_members where user_id = $1 and course_id = $2",
        caller.id.0,
        course.id.0
    );
    if removed.fetch_optional(&mut *transaction).await?.is_some() {
        return Err(Error::Forbidden(
            "You were removed from this course. Ask its instructor.".into(),
        ));
    }
    enrol(&mut transaction, course.id, caller.id).await?;
    transaction.commit().await?;
    show(
        app,
        &Member::enter(app, caller.clone(), &course.slug).await?,
    )
    .await
}

/// Makes an account and enrols it. It never touches an account that exists, even an unused one,
/// and a roster that lists its username later holds it until the person is confirmed.
pub async fn sign_up(app: &App, new: SignUp, from: IpAddr) -> Result<SignedUp> {
    let course = find(app, &new.code, from).await?;
    let username = names::username(&new.username)?;
    let name = names::line("name", &new.name)?;
    let email = new.email.as_deref().map(names::email).transpose()?;
    let password_hash = passwords::hash(&username, &new.password).await?;

    let mut transaction = app.db.begin().await?;
    // Anyone can read the demo course's code, so it makes only sample accounts.
    let user = sqlx::query_scalar!(
        "insert into users (username, name, email, password_hash, is_unvouched, is_sample, email_is_own)
         values ($1, $2, $3::text, $4, true, $5, $3::text is not null) on conflict do nothing
         returning id",
        username,
        name,
        email,
        password_hash,
        course.is_demo,
    )
    .fetch_optional(&mut *transaction)
    .await?
    .ok_or_else(|| {
        Error::Conflict(format!(
            "The username {username:?} is taken. If it is yours, log in and enter the code there, \
             or ask your instructor for an invitation."
        ))
    })?;
    enrol(&mut transaction, course.id, user).await?;
    let session = sessions::start(app, &mut *transaction, user, None).await?;
    transaction.commit().await?;
    Ok(SignedUp {
        course: course.slug,
        session,
    })
}

struct Joinable {
    id: CourseId,
    slug: String,
    is_demo: bool,
}

/// Case, blanks and dashes in the code do not matter.
async fn find(app: &App, code: &Secret, from: IpAddr) -> Result<Joinable> {
    Attempt::join(app, from).await?;
    let typed = code
        .0
        .replace(|c: char| !c.is_ascii_alphanumeric(), "")
        .to_uppercase();
    let course = sqlx::query_as!(
        Joinable,
        "select id, slug, is_demo from courses
         where replace(join_code, '-', '') = $1 and archived_at is null and (not is_demo or $2)",
        typed,
        app.settings.demo,
    )
    .fetch_optional(&app.db)
    .await?;
    course.ok_or_else(|| {
        Error::NotFound("No open course has this join code. Check it with your instructor.".into())
    })
}

async fn enrol(db: &mut PgConnection, course: CourseId, user: UserId) -> Result<()> {
    sqlx::query!(
        "insert into enrolments (course_id, user_id, role, name, email, is_listed)
         select $1, id, 'student', name, email, false from users where id = $2
         on conflict do nothing",
        course.0,
        user.0,
    )
    .execute(db)
    .await?;
    Ok(())
}
