//! What would still change the totals of a file that is exported now.

use crate::app::App;
use crate::assignments;
use crate::courses::Member;
use crate::error::Result;
use crate::grades::{Audience, Gradebook};

/// Work whose total is not final.
#[derive(Clone, Copy, Debug)]
pub struct Unfinished {
    /// Students' uploads that wait to be graded, are being graded, or failed on our side.
    pub ungraded: i64,
    /// Totals that still lack marks.
    pub unmarked: usize,
    /// Uploads with a test or a bonus that staff have yet to decide.
    pub undecided: i64,
}

/// What is unfinished in a course, or in one assignment of it, if anything.
pub async fn unfinished(
    app: &App,
    member: &Member,
    assignment: Option<&str>,
) -> Result<Option<Unfinished>> {
    member.require_staff("download the gradebook")?;
    let mut gradebook = Gradebook::open(app, member.course.id, Audience::Staff).await?;
    if let Some(slug) = assignment {
        gradebook = gradebook.only(assignments::find(app, member, slug).await?.id);
    }
    let ids: Vec<_> = gradebook.assignments.iter().map(|it| it.id.0).collect();
    let open = sqlx::query!(
        r#"with students as (
               select user_id from enrolments where course_id = $2 and role = 'student'
           )
           select (select count(*) from submissions join students using (user_id)
                   where assignment_id = any($1) and status <> 'graded') as "ungraded!",
                  (select count(*) from undecided_submissions undecided
                   join submissions using (id) join students using (user_id)
                   where undecided.assignment_id = any($1)) as "undecided!""#,
        &ids,
        member.course.id.0,
    )
    .fetch_one(&app.db)
    .await?;
    let mut unmarked = 0;
    if gradebook.assignments.iter().any(|it| !it.rubric.is_empty()) {
        gradebook
            .each_row(|row| unmarked += row.standings.iter().filter(|it| it.provisional).count())
            .await?;
    }
    let is_any = open.ungraded > 0 || unmarked > 0 || open.undecided > 0;
    Ok(is_any.then_some(Unfinished {
        ungraded: open.ungraded,
        unmarked,
        undecided: open.undecided,
    }))
}
