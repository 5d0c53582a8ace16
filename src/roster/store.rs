//! An import's queries. Their number does not grow with the roster.

use std::collections::HashMap;

use sqlx::PgConnection;

use super::plan::{Enrolment, Holder};
use super::read::{OutsideIds, Row};
use crate::courses::Role;
use crate::error::Result;
use crate::ids::{CourseId, UserId};

/// The course's members, by username.
pub async fn enrolments(
    db: &mut PgConnection,
    course: CourseId,
) -> Result<HashMap<String, Enrolment>> {
    // Locked, so that no link is redeemed between reading a hold and writing it back.
    sqlx::query!(
        "select id from users where id in (select user_id from enrolments where course_id = $1)
         order by id for key share",
        course.0
    )
    .fetch_all(&mut *db)
    .await?;
    let rows = sqlx::query!(
        "select username, role, enrolments.name, enrolments.email, is_listed, is_held,
                id_number, canvas_id, sis_user_id, sis_login_id, section
         from enrolments join users on id = user_id where course_id = $1",
        course.0
    )
    .fetch_all(db)
    .await?;
    let members = rows.into_iter().map(|row| {
        let ids = OutsideIds {
            id_number: row.id_number,
            canvas_id: row.canvas_id,
            sis_user_id: row.sis_user_id,
            sis_login_id: row.sis_login_id,
            section: row.section,
        };
        let (role, is_listed, is_held) = (row.role, row.is_listed, row.is_held);
        (
            row.username,
            Enrolment {
                role,
                name: row.name,
                email: row.email,
                ids,
                is_listed,
                is_held,
            },
        )
    });
    Ok(members.collect())
}

/// Makes the accounts that are missing, and locks them all. Anyone can act as a sample
/// instructor, so the accounts that one makes are samples too.
pub async fn accounts(
    db: &mut PgConnection,
    course: CourseId,
    rows: &[Row],
    as_samples: bool,
) -> Result<Vec<Holder>> {
    let usernames = column(rows, |row| row.username.clone());
    sqlx::query!(
        "insert into users (username, name, email, is_sample, first_course_id)
         select *, $4, $5 from unnest($1::text[], $2::text[], $3::text[]) order by 1
         on conflict do nothing",
        &usernames,
        &column(rows, |row| row.name.clone()),
        column(rows, |row| row.email.clone()) as _,
        as_samples,
        course.0,
    )
    .execute(&mut *db)
    .await?;
    let holders = sqlx::query_as!(
        Holder,
        r#"select id, username, is_sample, case when email_proven then email end as proven_email,
                  is_unvouched and not exists (
                      select from enrolments
                      where course_id = $2 and user_id = vouched_by and role = 'instructor' and not is_held
                  ) as "is_unvouched!"
           from users where username = any($1) order by id for no key update"#,
        &usernames,
        course.0,
    );
    Ok(holders.fetch_all(db).await?)
}

/// Stores new and changed enrolments. Returns those who have a new role, or had been removed.
pub async fn write(
    db: &mut PgConnection,
    course: CourseId,
    changed: &[(UserId, Enrolment)],
) -> Result<Vec<(UserId, Role)>> {
    let id = |pick: fn(&OutsideIds) -> &Option<String>| {
        column(changed, |(_, new)| pick(&new.ids).clone())
    };
    let moved = sqlx::query!(
        "with returned as (
             delete from former_members where course_id = $1 and user_id = any($2) returning user_id
         ), written as (
             insert into enrolments (course_id, user_id, role, name, email, is_held,
                                     id_number, canvas_id, sis_user_id, sis_login_id, section)
             select $1, * from unnest($2::bigint[], $3::course_role[], $4::text[], $5::text[], $6::boolean[],
                                      $7::text[], $8::text[], $9::text[], $10::text[], $11::text[])
             on conflict (course_id, user_id) do update
             set role = excluded.role, name = excluded.name, email = excluded.email, is_listed = true,
                 is_held = excluded.is_held, id_number = excluded.id_number, canvas_id = excluded.canvas_id,
                 sis_user_id = excluded.sis_user_id, sis_login_id = excluded.sis_login_id,
                 section = excluded.section
             returning user_id, role
         )
         select user_id, written.role from written
         left join (select user_id, role from enrolments where course_id = $1) old using (user_id)
         where old.role <> written.role or user_id in (select user_id from returned)",
        course.0,
        &column(changed, |(user, _)| user.0),
        column(changed, |(_, new)| new.role) as Vec<Role>,
        &column(changed, |(_, new)| new.name.clone()),
        column(changed, |(_, new)| new.email.clone()) as _,
        &column(changed, |(_, new)| new.is_held),
        id(|ids| &ids.id_number) as _,
        id(|ids| &ids.canvas_id) as _,
        id(|ids| &ids.sis_user_id) as _,
        id(|ids| &ids.sis_login_id) as _,
        id(|ids| &ids.section) as _,
    )
    .fetch_all(db)
    .await?;
    Ok(column(&moved, |row| (row.user_id, row.role)))
}

/// An account that is still this course's alone follows the file, so that a typo can be mended.
pub async fn update_unclaimed(db: &mut PgConnection, course: CourseId, rows: &[Row]) -> Result<()> {
    sqlx::query!(
        "update users set name = file.name, email = coalesce(file.email, users.email)
         from unnest($2::text[], $3::text[], $4::text[]) as file (username, name, email)
         where users.username = file.username
             and (users.name, users.email) is distinct from (file.name, coalesce(file.email, users.email))
             and exists (select from unclaimed_accounts where user_id = users.id and course_id = $1)",
        course.0,
        &column(rows, |row| row.username.clone()),
        &column(rows, |row| row.name.clone()),
        column(rows, |row| row.email.clone()) as _,
    )
    .execute(db)
    .await?;
    Ok(())
}

fn column<T, V>(items: &[T], value: impl Fn(&T) -> V) -> Vec<V> {
    items.iter().map(value).collect()
}
