//! The names under which students appear in the results table.

use sqlx::PgConnection;

use crate::auth::random_bytes;
use crate::error::Result;
use crate::ids::CourseId;

/// With no vowels, a pseudonym spells no word and no spreadsheet takes it for a date.
const LETTERS: &[u8; 16] = b"BCDFGHKLMNPRSTVZ";

/// Gives one to each student of the course who has none.
pub(super) async fn draw_missing(db: &mut PgConnection, course: CourseId) -> Result<()> {
    loop {
        let lacking = sqlx::query_scalar!(
            "select user_id from enrolments
             where course_id = $1 and role = 'student' and not exists (
                 select from pseudonyms where course_id = $1 and user_id = enrolments.user_id
             )",
            course.0
        )
        .fetch_all(&mut *db)
        .await?;
        if lacking.is_empty() {
            return Ok(());
        }
        let (users, drawn): (Vec<_>, Vec<_>) = lacking.iter().map(|user| (user.0, draw())).unzip();
        // Whoever draws one that is taken draws again.
        sqlx::query!(
            "insert into pseudonyms (course_id, user_id, pseudonym)
             select $1, * from unnest($2::bigint[], $3::text[]) on conflict do nothing",
            course.0,
            &users,
            &drawn,
        )
        .execute(&mut *db)
        .await?;
    }
}

/// Like `KTM-482`.
fn draw() -> String {
    let letters = random_bytes::<3>().map(|byte| char::from(LETTERS[usize::from(byte % 16)]));
    let number = u32::from_le_bytes(random_bytes()) % 1000;
    format!("{}-{number:03}", String::from_iter(letters))
}
