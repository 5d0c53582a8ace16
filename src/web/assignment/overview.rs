//! The statement, the upload, and where the student stands.

use askama::Template;
use pagella_core::Language;

use crate::assignments::{self, AssignmentDetails, Brief, ShownStatement};
use crate::dashboard;
use crate::deadlines::{self, Counting, Position};
use crate::grades::{self, NextUpload, Standing, Work};
use crate::notices::{self, Notice, NoticeFilter};
use crate::paging::{self, Paging};
use crate::pairs;
use crate::projects::{self, OwnProject};
use crate::submissions::{self, Filter, SubmissionSummary};
use crate::web::{Form, Page, Refusal, Text, Visit, render};

#[derive(Template)]
#[template(path = "assignment/show.html")]
struct Overview {
    v: Visit,
    username: String,
    is_staff: bool,
    details: AssignmentDetails,
    brief: Brief,
    statement: ShownStatement,
    position: Position,
    /// Then only an instructor can end the pair.
    pair_has_uploaded: bool,
    /// Why no upload would be taken.
    obstacle: Option<String>,
    standing: Option<Standing>,
    next_upload: NextUpload,
    history: paging::Page<SubmissionSummary>,
    notices: Vec<Notice>,
    own_project: Option<OwnProject>,
}

pub async fn show(v: Visit, query: Form) -> Page {
    let (app, member, slug) = (&v.app, v.member().await?, v.param("slug"));
    let username = member.caller.username.clone();
    let details = assignments::show(app, &member, slug).await?;
    let mut position = deadlines::position(app, &member, slug, &username).await?;
    if !position.invited_by.is_empty() {
        let mut open = dashboard::news(app, &member).await?.invitations;
        open.retain(|it| it.assignment == slug);
        position.invited_by = open.into_iter().map(|it| it.username).collect();
    }
    let pair_has_uploaded = position.partner.is_some()
        && pairs::has_uploaded(&app.db, Work::find(app, &member, slug, &username).await?).await?;
    let (mut obstacle, mut own_project) = (None, None);
    if !member.is_staff() {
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
        ..Filter::default()
    };
    let about = NoticeFilter {
        assignment: Some(slug.into()),
    };
    let files = v.assignment("/statement/");
    render(Overview {
        is_staff: member.is_staff(),
        brief: assignments::brief(app, &member, slug).await?,
        statement: assignments::statement(app, &member, slug, v.language.code(), files).await?,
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
        pair_has_uploaded,
        obstacle,
        own_project,
        standing: grades::own_standing(app, &member, slug).await?,
        next_upload: grades::next_upload(app, &member, slug).await?,
        v,
    })
}

impl Overview {
    fn counts(&self, submission: &SubmissionSummary) -> bool {
        (submission.worth.as_ref()).is_some_and(|worth| worth.counts == Some(true))
    }

    /// What an upload by a new partner would do to the student's grade.
    fn pair_warning(&self, inviter: &str) -> Text {
        let own = self.standing.as_ref();
        let warning = match own.filter(|it| it.is_replaceable).map(|it| it.total) {
            Some(Some(total)) => {
                (self.v.t("pair-replaces-grade")).with("total", self.v.number(total))
            }
            Some(None) => self.v.t("pair-replaces"),
            None => self.v.t("pair-counts-too"),
        };
        warning.with("username", inviter)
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

    fn limit_mib(&self) -> usize {
        pagella_grader::upload::SUBMISSION.bytes >> 20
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
