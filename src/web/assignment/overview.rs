//! The statement, the upload, and where the student stands.

use askama::Template;
use pagella_core::Language;

use crate::assignments::{self, AssignmentDetails, Brief};
use crate::deadlines::{self, Counting, Position};
use crate::grades::{self, Standing};
use crate::markdown;
use crate::notices::{self, Notice, NoticeFilter};
use crate::paging::{self, Paging};
use crate::projects::{self, OwnProject};
use crate::submissions::{self, Filter, SubmissionSummary};
use crate::web::{Form, Page, Refusal, Visit, render};

#[derive(Template)]
#[template(path = "assignment/show.html")]
struct Overview {
    v: Visit,
    username: String,
    is_staff: bool,
    details: AssignmentDetails,
    brief: Brief,
    /// Its language, and its HTML.
    statement: Option<(String, String)>,
    position: Position,
    /// Why no upload would be taken.
    obstacle: Option<String>,
    standing: Option<Standing>,
    history: paging::Page<SubmissionSummary>,
    notices: Vec<Notice>,
    own_project: Option<OwnProject>,
}

pub async fn show(v: Visit, query: Form) -> Page {
    let (app, member, slug) = (&v.app, v.member().await?, v.param("slug"));
    let username = member.caller.username.clone();
    let details = assignments::show(app, &member, slug).await?;
    let position = deadlines::position(app, &member, slug, &username).await?;
    let (mut standing, mut obstacle, mut own_project) = (None, None, None);
    if !member.is_staff() {
        let standings = grades::grades_of(app, &member, &username, true)
            .await?
            .standings;
        standing = standings
            .into_iter()
            .find(|standing| standing.assignment == slug);
        if details.project.is_some() {
            own_project = Some(projects::own(app, &member, &username).await?);
        }
        let allowed = position.require_upload_allowed(app.now(), member.course.zone);
        obstacle = allowed.err().map(|error| Refusal::from(error).reason(&v));
    }
    if member.course.is_archived {
        obstacle = Some(v.t("course-archived").to_string());
    }
    let own = Filter {
        username: Some(username.clone()),
        status: None,
    };
    let about = NoticeFilter {
        assignment: Some(slug.into()),
    };
    render(Overview {
        is_staff: member.is_staff(),
        brief: assignments::brief(app, &member, slug).await?,
        statement: statement(&v, &details),
        history: submissions::list(app, &member, slug, &own, &query.paging(8)).await?,
        notices: notices::list(
            app,
            &member,
            &about,
            &Paging {
                after: None,
                limit: Some(3),
            },
        )
        .await?
        .items,
        username,
        details,
        position,
        obstacle,
        own_project,
        standing,
        v,
    })
}

/// In the visitor's language if there is one, and without a title, which the page has.
fn statement(v: &Visit, details: &AssignmentDetails) -> Option<(String, String)> {
    let in_language = |code| details.statements.get_key_value(code);
    let found = in_language(v.language.code()).or(in_language("en"));
    let (language, text) = found.or(details.statements.first_key_value())?;
    let text = text.trim_start();
    let body = text
        .strip_prefix("# ")
        .and_then(|rest| rest.split_once('\n'));
    Some((
        language.clone(),
        markdown::to_html(body.map_or(text, |parts| parts.1)),
    ))
}

impl Overview {
    fn counts(&self, submission: &SubmissionSummary) -> bool {
        self.standing
            .as_ref()
            .is_some_and(|standing| standing.submission == Some(submission.id))
    }

    fn days_late(&self, submission: &SubmissionSummary) -> u32 {
        self.position
            .deadline
            .days_late(submission.submitted_at, self.v.zone())
    }

    /// How late an upload would be now.
    fn days_late_now(&self) -> u32 {
        self.position
            .deadline
            .days_late(self.v.app.now(), self.v.zone())
    }

    fn may_choose(&self) -> bool {
        let Position {
            terms, deadline, ..
        } = &self.position;
        !self.is_staff && terms.counts == Counting::Chosen && !deadline.is_closed(self.v.app.now())
    }

    fn is_own_project(&self) -> bool {
        self.own_project
            .as_ref()
            .is_some_and(|own| own.assignments.contains(&self.details.summary.slug))
    }

    fn is_simulated(&self) -> bool {
        self.brief.languages == [Language::Mips]
    }

    fn endings(&self) -> String {
        let endings = self
            .brief
            .languages
            .iter()
            .map(|language| format!(".{}", language.extensions()[0]));
        endings.collect::<Vec<_>>().join(", ")
    }
}
