//! A person's data as a zip. Reports and grades come through the functions that serve them to
//! that person, so the zip holds nothing that is secret or still hidden.

use anyhow::Context;
use serde::Serialize;
use serde_json::Value;

use super::no_such_user;
use crate::app::App;
use crate::auth::Caller;
use crate::db::files;
use crate::error::{Error, Result};
use crate::exports::{Export, ZipStream};
use crate::grades::{Audience, Gradebook};
use crate::ids::CourseId;
use crate::judgement;
use crate::paging::Paging;
use crate::submissions::{self, Wanted};

/// `account.json`, and for each course `COURSE/record.json`, `COURSE/grades.json` and
/// `COURSE/ASSIGNMENT/SUBMISSION/` with the files, the report and staff's comments.
pub async fn export(app: &App, caller: &Caller, username: &str) -> Result<Export> {
    let username = username.to_lowercase();
    if username != caller.username {
        caller.require_admin("download another person's data")?;
    }
    let found = sqlx::query!(
        r#"select id, name, is_sample, json_build_object(
               'username', username, 'name', name, 'email', email,
               'tokens', array(
                   select json_build_object('label', label, 'created_at', created_at, 'revoked_at', revoked_at)
                   from tokens where user_id = users.id order by created_at
               )
           ) as "account!"
           from users where username = $1"#,
        username
    )
    .fetch_optional(&app.db)
    .await?
    .ok_or_else(|| no_such_user(&username))?;

    let name = format!("{username}-data.zip");
    let person = Caller {
        id: found.id,
        username,
        name: found.name,
        is_admin: false,
        is_sample: found.is_sample,
        ..caller.clone()
    };
    let app = app.clone();
    Ok(Export::streamed(
        name,
        "application/zip",
        async move |sink| {
            let account = ("account.json".into(), app.now(), json(&found.account)?);
            let mut zip = ZipStream::new(sink).add(vec![account]).await?;
            for course in courses(&app, &person).await? {
                let gradebook = Gradebook::open(&app, course.id, Audience::Students).await?;
                let grades = gradebook.only_student(person.id).next_rows().await?.pop();
                let about = [
                    ("record", json(&course.record)?),
                    ("grades", json(&grades)?),
                ];
                let about = about
                    .map(|(name, text)| (format!("{}/{name}.json", course.slug), app.now(), text));
                zip = add_work(&app, zip.add(about.into()).await?, &person, &course).await?;
            }
            zip.finish().await
        },
    ))
}

struct Course {
    id: CourseId,
    slug: String,
    record: Value,
}

/// A held enrolment may be another person's, so it is left out.
async fn courses(app: &App, person: &Caller) -> Result<Vec<Course>> {
    let query = sqlx::query_as!(
        Course,
        r#"select id, slug, json_build_object(
               'enrolment', to_jsonb(enrolments) - 'course_id' - 'user_id',
               'pseudonym', (select pseudonym from pseudonyms where course_id = courses.id and user_id = $1),
               'sitting', (select sitting from sitting_choices where course_id = courses.id and user_id = $1),
               'regrade_requests', array(
                   select json_build_object('submission', submission_id, 'asked_at', asked_at,
                                            'message', message, 'answer', answer)
                   from regrade_requests join assignments on assignments.id = assignment_id
                   where course_id = courses.id and user_id = $1 order by asked_at
               ),
               'annulled_as_copies', array(
                   select json_build_object('submission', submission_id, 'score', score, 'at', decided_at)
                   from similar_pairs
                   join submission_authors authors on submission_id in (submission, other_submission)
                   join annulments on (annulments.assignment_id, annulments.user_id) = (authors.assignment_id, $1)
                   join assignments on assignments.id = authors.assignment_id
                   where course_id = courses.id and authors.user_id = $1 and decision = 'annulled'
                         and similar_pairs.assignment_id = assignments.id
                   order by decided_at
               ),
               'own_actions', array(
                   select json_build_object('at', at, 'kind', event -> 'kind', 'submission', submission)
                   from audit_log where course_id = courses.id and student = $1 and actor = $1 order by id
               )
           ) as "record!"
           from courses left join enrolments on course_id = id and user_id = $1
           where not is_held or (is_held is null and id in (select course_id from former_members where user_id = $1 and not is_held))
           order by slug"#,
        person.id.0
    );
    Ok(query.fetch_all(&app.db).await?)
}

async fn add_work(
    app: &App,
    mut zip: ZipStream,
    person: &Caller,
    course: &Course,
) -> Result<ZipStream> {
    let work = sqlx::query!(
        "select submissions.id, slug, program, submitted_at
         from submission_authors authors
         join submissions on submissions.id = submission_id
         join assignments on assignments.id = submissions.assignment_id
         where authors.user_id = $1 and course_id = $2 order by serial",
        person.id.0,
        course.id.0,
    );
    for submission in work.fetch_all(&app.db).await? {
        let program = files::read(&app.db, &submission.program).await?;
        let mut parts: Vec<_> = program
            .into_iter()
            .map(|(name, content)| (format!("files/{name}"), content))
            .collect();
        match submissions::report(app, person, submission.id, Wanted::default()).await {
            Ok(report) => {
                let all = Paging {
                    after: None,
                    limit: Some(1000),
                };
                let comments = judgement::comments::list(app, person, submission.id, &all)
                    .await?
                    .items;
                parts.extend([
                    ("report.json".into(), json(&report)?),
                    ("comments.json".into(), json(&comments)?),
                ]);
            }
            // Someone who has left the course gets their files.
            Err(Error::NotFound(_) | Error::Forbidden(_)) => {}
            Err(ours) => return Err(ours),
        }
        let folder = format!("{}/{}/{}", course.slug, submission.slug, submission.id.0);
        let entries = parts
            .into_iter()
            .map(|(name, content)| (format!("{folder}/{name}"), submission.submitted_at, content));
        zip = zip.add(entries.collect()).await?;
    }
    Ok(zip)
}

fn json(value: &impl Serialize) -> Result<Vec<u8>> {
    Ok(serde_json::to_vec_pretty(value).context("cannot write a person's data")?)
}
