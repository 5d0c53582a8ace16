//! A class of sample students, who hand in variations of the Othello solutions that we ship.

use std::time::Duration;

use anyhow::Context;
use chrono::{DateTime, TimeDelta, Utc};
use pagella_core::Files;
use pagella_grader::builtin;
use sha2::{Digest, Sha256};

use super::COURSE;
use crate::app::App;
use crate::auth::admin;
use crate::courses::Member;
use crate::deadlines::{self, TermsChange};
use crate::error::Result;
use crate::ids::UserId;
use crate::notices::{self, NewNotice};
use crate::{assignments, refresh, submissions};

const ASSIGNMENT: &str = "othello";

/// The mistakes that the class makes; a repeated one is more common.
const MISTAKES: [&str; 14] = [
    "wrong_answer/wraps-left",
    "wrong_answer/wraps-left",
    "wrong_answer/wraps-left",
    "wrong_answer/draw-goes-to-white",
    "wrong_answer/draw-goes-to-white",
    "wrong_answer/first-direction-only",
    "wrong_answer/first-direction-only",
    "wrong_answer/misses-north-west",
    "wrong_answer/five-discs-at-most",
    "wrong_answer/plays-on-occupied",
    "wrong_answer/wrong-move-loses-turn",
    "wrong_answer/last-mover-wins",
    "presentation_error/no-blank-line",
    "runtime_error/unaligned-row",
];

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

    let solutions = builtin::solutions(ASSIGNMENT).context("Othello is built in")?;
    let mut uploads = Vec::new();
    for student in students {
        let history = history(&solutions, student.id, &student.username, app.now())?;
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
            "The students called `sample-…` are not people. Their programs are variations of the \
               Othello solutions that come with Pagella, and this server graded them.\n\n\
               Gli studenti `sample-…` non sono persone. I loro programmi sono varianti delle \
               soluzioni di Othello incluse in Pagella, e li ha valutati questo server."
                .into(),
        assignment: None,
        pinned: true,
    };
    notices::post(app, admin, notice).await.map(drop)
}

/// A student's uploads, oldest first. They follow from the username alone.
fn history(
    solutions: &Files,
    student: UserId,
    username: &str,
    now: DateTime<Utc>,
) -> Result<Vec<Upload>> {
    let dice = Sha256::digest(username);
    let roll = |die: usize, sides: usize| usize::from(dice[die]) * sides / 256;
    if roll(0, 8) == 0 {
        return Ok(Vec::new());
    }
    let mut names: Vec<_> = (0..=roll(1, 3))
        .map(|attempt| MISTAKES[roll(2 + attempt, MISTAKES.len())])
        .collect();
    names.dedup();
    let endings: [&[&str]; 4] = [
        &[],
        &[],
        &["accepted/plain"],
        &["accepted/plain", "accepted/tuned"],
    ];
    names.extend(endings[roll(5, 4)]);

    // Most begin late, as classes do: the square leans toward the present.
    let minutes_ago = 240 + roll(6, 150).pow(2);
    let mut uploads = Vec::new();
    for (attempt, name) in names.iter().enumerate() {
        let solution = solutions
            .get(name)
            .context("a sample solution is missing")?;
        let minutes = minutes_ago * (names.len() - attempt) / names.len();
        let source = variation(
            &String::from_utf8_lossy(solution),
            username,
            roll(7, 64).pow(2),
        );
        uploads.push(Upload {
            student,
            at: now - TimeDelta::minutes(minutes as i64),
            source,
        });
    }
    Ok(uploads)
}

/// The solution without the comments that name its bug, after an idle loop that varies its count.
fn variation(solution: &str, username: &str, idle_turns: usize) -> String {
    let mut program = format!("# Sample work of {username}, made for the demo.\n");
    for line in solution.lines() {
        let code = line.split('#').next().unwrap_or_default();
        let (bare, string) = code.split_at(code.find('"').unwrap_or(code.len()));
        let words: Vec<_> = bare
            .split_whitespace()
            .chain(Some(string.trim_end()).filter(|it| !it.is_empty()))
            .collect();
        if let Some(first) = words.first() {
            let indent = if first.ends_with(':') { "" } else { "        " };
            program += &format!("{indent}{}\n", words.join(" "));
        }
    }
    let idle = format!(
        "\nmain:\n        li $t0, {idle_turns}\nidle:\n        addi $t0, $t0, -1\n        bgtz $t0, idle\n"
    );
    program.replacen("\nmain:\n", &idle, 1)
}
