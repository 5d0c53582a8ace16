//! A class of sample students, who hand in Othello programs. One of them copies.

use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use sha2::{Digest, Sha256};

use super::COURSE;
use super::programs::{MISTAKES, disguised, program};
use crate::app::App;
use crate::auth::admin;
use crate::courses::Member;
use crate::deadlines::{self, TermsChange};
use crate::error::Result;
use crate::ids::UserId;
use crate::notices::{self, NewNotice};
use crate::{assignments, refresh, submissions};

const ASSIGNMENT: &str = "othello";

/// The numbers of the student who copies, and of the one whose work it is.
const COPIER: usize = 7;
const COPIED: usize = 3;

struct Upload {
    student: UserId,
    at: DateTime<Utc>,
    source: String,
}

/// Enrols `size` sample students, and queues the work that they have not handed in yet. It is
/// graded like any other, behind every live submission.
pub async fn gather_class(app: &App, size: u16) -> Result<()> {
    let admin = Member::enter(app, admin::caller(&app.db).await?, COURSE).await?;
    let assignment = assignments::find(app, &admin, ASSIGNMENT).await?.id;
    // An account that exists is left alone, so whoever was removed or is real stays so.
    let added = sqlx::query!(
        "with made as (
             insert into users (username, name, is_sample)
             select 'sample-' || number, 'Sample Student ' || number, true
             from generate_series(1, $2) as place, to_char(place, 'FM000') as number
             on conflict do nothing returning id, name
         )
         insert into enrolments (course_id, user_id, role, name) select $1, id, 'student', name from made",
        admin.course.id.0,
        i32::from(size),
    )
    .execute(&app.db)
    .await?;
    if added.rows_affected() == u64::from(size) {
        introduce(app, &admin).await?;
    }
    let students = sqlx::query!(
        r#"select id, username,
                  (select count(*) from submissions where assignment_id = $2 and user_id = users.id) as "handed_in!"
           from users join enrolments on user_id = id
           where course_id = $1 and is_sample and role = 'student' and username ~ '^sample-[0-9]{3}$'
           order by username limit $3"#,
        admin.course.id.0,
        assignment.0,
        i64::from(size),
    )
    .fetch_all(&app.db)
    .await?;

    let mut uploads = Vec::new();
    for student in students {
        let history = history(student.id, &student.username, app.now());
        uploads.extend(history.into_iter().skip(student.handed_in as usize));
    }
    if uploads.is_empty() {
        return Ok(());
    }
    uploads.sort_by_key(|upload| upload.at);
    for upload in uploads {
        let parts = vec![("othello.asm".into(), upload.source.into_bytes())];
        submissions::submit_for(app, &admin, ASSIGNMENT, upload.student, parts, upload.at).await?;
    }
    // It ends when they are graded, and so publishes the results table.
    refresh::refresh(app, &admin, Duration::ZERO)
        .await
        .map(drop)
}

/// Says what the class is, and gives it a deadline. Lateness is free, so the demo never closes.
async fn introduce(app: &App, admin: &Member) -> Result<()> {
    let day = (app.now() + TimeDelta::days(2))
        .with_timezone(&admin.course.zone)
        .date_naive();
    let terms = TermsChange {
        due_at: Some(Some(day.to_string())),
        late_penalty_percent: Some(Some(0.into())),
        ..TermsChange::default()
    };
    deadlines::change_terms(app, admin, ASSIGNMENT, terms).await?;
    let notice = NewNotice {
        title: "This class is a sample · Questa classe è un esempio".into(),
        body:
            "The students called `sample-…` are not people. Pagella made up their Othello programs, \
               one of which is a copy of another, and this server graded them.\n\n\
               Gli studenti `sample-…` non sono persone. Pagella ha inventato i loro programmi di \
               Othello, uno dei quali è copiato da un altro, e li ha valutati questo server."
                .into(),
        assignment: None,
        pinned: true,
    };
    notices::post(app, admin, notice).await.map(drop)
}

/// A student's uploads, oldest first. They follow from the username alone.
fn history(student: UserId, username: &str, now: DateTime<Utc>) -> Vec<Upload> {
    let digits = username.trim_start_matches("sample-");
    let number: usize = digits.parse().unwrap_or_default();
    let upload = |minutes_ago: usize, program: String| Upload {
        student,
        at: now - TimeDelta::minutes(minutes_ago as i64),
        source: format!("# Sample work of {username}, made for the demo.\n{program}"),
    };
    if number == COPIER {
        return vec![upload(20, disguised(&program(COPIED, None)))];
    }
    let dice = Sha256::digest(username);
    let roll = |die: usize, sides: usize| usize::from(dice[die]) * sides / 256;
    if roll(0, 8) == 0 && number != COPIED {
        return Vec::new();
    }
    let mut mistakes: Vec<_> = (0..=roll(1, 3))
        .map(|attempt| Some(MISTAKES[roll(2 + attempt, MISTAKES.len())]))
        .collect();
    mistakes.dedup();
    if roll(5, 2) == 1 || number == COPIED {
        mistakes.push(None);
    }

    // Most begin late, as classes do: the square leans toward the present.
    let minutes_ago = 240 + roll(6, 150).pow(2);
    let attempts = mistakes.iter().enumerate().map(|(attempt, &mistake)| {
        let minutes = minutes_ago * (mistakes.len() - attempt) / mistakes.len();
        upload(minutes, program(number, mistake))
    });
    attempts.collect()
}
