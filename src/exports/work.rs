//! The students' work on an assignment, as one zip with a folder for each.

use std::collections::HashMap;

use chrono::{DateTime, Utc};

use super::{Export, ZipStream};
use crate::app::App;
use crate::assignments;
use crate::courses::Member;
use crate::error::Result;
use crate::grades::{Audience, Gradebook, Row};
use crate::ids::AssignmentId;

/// Files are read until they add up to this many bytes, and then sent.
const BATCH_BYTES: i32 = 1 << 20;
/// Students whose files are listed by one query.
const BATCH_STUDENTS: usize = 100;

/// Which of a student's submissions to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempts {
    /// The one that counts, or the last while none does: `USERNAME/FILE`.
    Counting,
    /// All, numbered in order of arrival: `USERNAME/001/FILE`.
    All,
}

struct Listed {
    path: String,
    submitted_at: DateTime<Utc>,
    blob: Vec<u8>,
    size: i32,
}

/// Files are as they were once unpacked, and dated by their submission. A pair's are under both.
pub async fn submissions_zip(
    app: &App,
    member: &Member,
    slug: &str,
    attempts: Attempts,
) -> Result<Export> {
    member.require_staff("download everyone's work")?;
    let assignment = assignments::find(app, member, slug).await?.id;
    let app = app.clone();
    let mut gradebook = Gradebook::open(&app, member.course.id, Audience::Staff)
        .await?
        .only(assignment);
    Ok(Export::streamed(
        format!("{slug}-submissions.zip"),
        "application/zip",
        async move |sink| {
            let mut zip = ZipStream::new(sink);
            while let rows = gradebook.next_rows().await?
                && !rows.is_empty()
            {
                for students in rows.chunks(BATCH_STUDENTS) {
                    let (mut batch, mut size) = (Vec::new(), 0);
                    for file in list(&app, assignment, students, attempts).await? {
                        size += file.size;
                        batch.push(file);
                        if size >= BATCH_BYTES {
                            zip = send(&app, zip, std::mem::take(&mut batch)).await?;
                            size = 0;
                        }
                    }
                    zip = send(&app, zip, batch).await?;
                }
            }
            zip.finish().await
        },
    ))
}

async fn list(
    app: &App,
    assignment: AssignmentId,
    students: &[Row],
    attempts: Attempts,
) -> Result<Vec<Listed>> {
    let ids: Vec<_> = students.iter().map(|student| student.user.0).collect();
    let usernames: Vec<_> = students
        .iter()
        .map(|student| student.username.clone())
        .collect();
    let counting: Vec<_> = students
        .iter()
        .map(|student| Some(student.standings[0].submission?.0))
        .collect();
    let query = sqlx::query_as!(
        Listed,
        r#"select concat_ws('/', username, case when $5 then to_char(attempt, 'FM999000') end, name) as "path!",
                  submitted_at as "submitted_at!", blob as "blob!",
                  (select length(content) from blobs where hash = blob) as "size!"
           from unnest($2::bigint[], $3::text[], $4::uuid[]) as student (id, username, counting)
           cross join lateral (
               select submissions.id, program, submitted_at,
                      row_number() over (order by serial) as attempt, count(*) over () as attempts
               from submission_authors authors join submissions on submissions.id = submission_id
               where authors.assignment_id = $1 and authors.user_id = student.id
           ) work
           -- The ordering keeps this a look-up by key, however large the table.
           cross join lateral (select name, blob from file_sets where id = program order by name) files
           where $5 or coalesce(work.id = counting, attempt = attempts)
           order by 1"#,
        assignment.0,
        &ids,
        &usernames,
        &counting as &[Option<uuid::Uuid>],
        attempts == Attempts::All,
    );
    Ok(query.fetch_all(&app.db).await?)
}

async fn send(app: &App, zip: ZipStream, files: Vec<Listed>) -> Result<ZipStream> {
    let hashes: Vec<_> = files.iter().map(|file| file.blob.clone()).collect();
    let blobs = sqlx::query!(
        "select hash, content from blobs where hash = any($1)",
        &hashes
    );
    let blobs = blobs.fetch_all(&app.db).await?;
    let contents: HashMap<_, _> = blobs
        .into_iter()
        .map(|blob| (blob.hash, blob.content))
        .collect();
    // A file is gone only if its author has just been erased.
    let entries = files.into_iter().filter_map(|file| {
        Some((
            file.path,
            file.submitted_at,
            contents.get(&file.blob)?.clone(),
        ))
    });
    zip.add(entries.collect()).await
}
