//! What one submission means for its authors' grades. Whatever shows a submission's points gets
//! them here, from the gradebook, so that it cannot disagree with it.

use std::collections::HashMap;

use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;

use super::attempts::{Attempt, Score};
use super::counting::{Case, set_total, sum};
use super::plan::Choice;
use super::{Audience, Gradebook, Line, Reason, Standing};
use crate::app::App;
use crate::courses::Member;
use crate::deadlines::Counting;
use crate::error::Result;
use crate::ids::{AssignmentId, SubmissionId, UserId};

/// What a submission is worth to one of its authors.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Worth {
    /// Whether their grade comes from it. Null while that depends on results that are not known.
    pub counts: Option<bool>,
    /// How late it is for them.
    pub days_late: u32,
    /// Whether it arrived after their close, so that it can never count for them.
    pub after_close: bool,
    /// Whether points given by hand are still to come.
    pub provisional: bool,
    /// Their grade if it counts, with marks, penalty, override and annulment.
    #[serde(with = "pagella_core::decimal::option")]
    pub total: Option<Decimal>,
    /// The steps that add up to that.
    pub lines: Vec<Line>,
}

/// An author's grade for the assignment, and one submission's part in it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct AuthorStanding {
    /// The author, unless that is the reader.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub username: Option<String>,
    /// Full marks, bonus aside.
    #[serde(with = "pagella_core::decimal")]
    pub max_grade: Decimal,
    /// What goes in the gradebook.
    #[serde(flatten)]
    pub standing: Standing,
    /// What this submission is worth to them.
    pub this_submission: Worth,
    /// Whether the reader can make it the one that counts.
    #[serde(skip)]
    pub may_choose: bool,
}

impl Worth {
    pub(super) fn derive<'a>(
        case: &Case<'a>,
        choice: &Choice<'a>,
        attempt: &'a Attempt,
        lacks_marks: bool,
    ) -> Self {
        let after_close = !case.is_in_time(attempt);
        let mut lines;
        if after_close {
            lines = attempt.score.map(Score::lines).unwrap_or_default();
            set_total(&mut lines, Decimal::ZERO, Reason::AfterClose);
        } else {
            lines = case.value(attempt, choice.late_days_left).lines;
            case.add_rulings(&mut lines);
        }
        let counts = (choice.counting.as_ref()).is_some_and(|it| it.attempt.id == attempt.id);
        let is_in_doubt = choice.may_change && !after_close && (counts || attempt.score.is_none());
        Self {
            counts: (!is_in_doubt).then_some(counts),
            days_late: case.days_late(attempt),
            after_close,
            provisional: lacks_marks && !after_close,
            total: sum(&lines),
            lines,
        }
    }

    /// Whether it is late, and no line says so.
    pub fn is_late_unsaid(&self) -> bool {
        let says_it =
            |line: &Line| matches!(line.reason, Reason::LatePenalty { .. } | Reason::AfterClose);
        self.days_late > 0 && !self.lines.iter().any(says_it)
    }
}

/// The standings of the students among `authors`, by username. It checks no permissions.
pub async fn of_authors(
    app: &App,
    viewer: &Member,
    audience: Audience,
    (assignment, submission): (AssignmentId, SubmissionId),
    authors: &[UserId],
) -> Result<Vec<AuthorStanding>> {
    let book = Gradebook::open(app, viewer.course.id, audience).await?;
    let mut book = (book.only(assignment))
        .only_students(authors.to_vec())
        .valuing([submission]);
    let rows = book.all_rows().await?;
    let standings = rows.into_iter().filter_map(|mut row| {
        let (column, mut standing) = book.assignments.first().zip(row.standings.pop())?;
        let (_, this_submission) = standing.worths.pop()?;
        let is_own = row.user == viewer.caller.id;
        Some(AuthorStanding {
            may_choose: is_own
                && !viewer.course.is_archived
                && column.terms.counts == Counting::Chosen
                && !standing.deadline.is_closed(app.now()),
            username: (!is_own).then_some(row.username),
            max_grade: column.max_grade,
            standing,
            this_submission,
        })
    });
    Ok(standings.collect())
}

/// What each of some submissions is worth to a student. It checks no permissions.
pub async fn worths(
    app: &App,
    viewer: &Member,
    assignment: AssignmentId,
    wanted: &[(UserId, SubmissionId)],
) -> Result<HashMap<(UserId, SubmissionId), Worth>> {
    let audience = if viewer.is_staff() {
        Audience::Staff
    } else {
        Audience::Students
    };
    let book = Gradebook::open(app, viewer.course.id, audience).await?;
    let mut book = (book.only(assignment))
        .only_students(wanted.iter().map(|it| it.0).collect())
        .valuing(wanted.iter().map(|it| it.1));
    let mut found = HashMap::new();
    book.each_row(|row| {
        let user = row.user;
        let worths = row.standings.into_iter().flat_map(|it| it.worths);
        found.extend(worths.map(|(id, worth)| ((user, id), worth)));
    })
    .await?;
    Ok(found)
}
