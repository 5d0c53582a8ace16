//! What stands first on a submission's pages: the grade that counts, and the submission's part in it.

use askama::Template;

use crate::grades::{self, AuthorStanding};
use crate::ids::SubmissionId;
use crate::submissions::SubmissionReport;
use crate::web::Visit;

/// The reader's own grade, or for staff each author's.
#[derive(Template)]
#[template(path = "report/grade.html")]
pub struct GradeView {
    v: Visit,
    id: SubmissionId,
    standings: Vec<AuthorStanding>,
}

impl GradeView {
    /// Takes the standings out of the report.
    pub fn take(v: &Visit, report: &mut SubmissionReport) -> Self {
        let both = [report.standing.take(), report.partner_standing.take()];
        Self {
            v: v.clone(),
            id: report.id,
            standings: both.into_iter().flatten().collect(),
        }
    }

    /// Staff's own uploads enter no gradebook.
    pub fn is_empty(&self) -> bool {
        self.standings.is_empty()
    }

    fn needs_steps(&self, author: &AuthorStanding) -> bool {
        author.standing.provisional || !grades::is_score_alone(&author.standing.lines)
    }
}
