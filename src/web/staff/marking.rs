//! One student's work on an assignment: its source, report and rubric, and the way to the next.

use askama::Template;
use axum::Router;
use axum::routing::get;
use serde::Deserialize;

use super::{Heading, enter_assignment, links};
use crate::app::App;
use crate::courses::Member;
use crate::dashboard::{self, Neighbours, Selection};
use crate::deadlines::{self, Position};
use crate::grades::{self, Condition, Row, Standing};
use crate::ids::SubmissionId;
use crate::judgement::comments::{self, Comment};
use crate::judgement::{self, MarkedItem, Rulings};
use crate::paging::Paging;
use crate::regrades::{self, EarlierResult};
use crate::submissions::{self, SubmissionSummary};
use crate::web::report::ReportView;
use crate::web::source::SourceView;
use crate::web::{Form, Link, Page, Refusal, Result, Visit, render};

const LISTED: Paging = Paging {
    after: None,
    limit: Some(20),
};
const COMMENTS: Paging = Paging {
    after: None,
    limit: Some(50),
};

pub fn routes() -> Router<App> {
    Router::new().route("/assignments/{slug}/students/{username}", get(show))
}

#[derive(Template)]
#[template(path = "staff/marking.html")]
struct MarkingPage {
    v: Visit,
    a: Heading,
    student: Row,
    standing: Standing,
    position: Position,
    items: Vec<MarkedItem>,
    partners_items: Vec<MarkedItem>,
    rulings: Rulings,
    attempts: Vec<SubmissionSummary>,
    shown: Option<Shown>,
    neighbours: Neighbours,
    selection: Selection,
}

/// The submission on the page.
struct Shown {
    id: SubmissionId,
    view: View,
    comments: Vec<Comment>,
    results: Vec<EarlierResult>,
}

enum View {
    Source(Box<SourceView>),
    Report(Box<ReportView>),
}

#[derive(Deserialize)]
struct Chosen {
    submission: Option<SubmissionId>,
}

async fn show(mut v: Visit, query: Form) -> Page {
    let (member, a) = enter_assignment(&v).await?;
    let (app, slug) = (&v.app, a.this.slug.as_str());
    let mut student = grades::grades_of(app, &member, v.param("username"), false).await?;
    let standing = student
        .standings
        .drain(..)
        .find(|standing| standing.assignment == slug);
    let standing = standing.ok_or_else(Refusal::no_such_page)?;
    let username = student.username.as_str();
    let selection: Selection = query.read()?;
    // Unless a list says otherwise, the walk passes over those who have nothing to mark.
    let is_everyone = Selection {
        order: None,
        ..selection.clone()
    } == Selection::default();
    let walk = Selection {
        condition: selection
            .condition
            .or(is_everyone.then_some(Condition::Submitted)),
        ..selection.clone()
    };
    let begun = query.optional("walk");
    let neighbours = dashboard::neighbours(app, &member, slug, &walk, username, begun).await?;
    // Every link and form of the page then keeps the order.
    if let Some(id) = &neighbours.walk {
        v.address = v.link().set("walk", id).to_string();
    }
    let theirs = submissions::Filter {
        username: Some(username.into()),
        ..Default::default()
    };
    let attempts = submissions::list(app, &member, slug, &theirs, &LISTED)
        .await?
        .items;
    let latest = attempts.first().map(|attempt| attempt.id);
    let shown = match query
        .read::<Chosen>()?
        .submission
        .or(standing.submission)
        .or(latest)
    {
        Some(id) => Some(Shown::read(&v, &member, id, &query, (&a, &student)).await?),
        None => None,
    };
    let position = deadlines::position(app, &member, slug, username).await?;
    render(MarkingPage {
        neighbours,
        rulings: judgement::rulings(app, &member, slug, username).await?,
        items: judgement::marks_of(app, &member, slug, username).await?,
        partners_items: judgement::partners_marks(app, &member, a.this.id, position.partner_id)
            .await?,
        position,
        student,
        standing,
        attempts,
        shown,
        selection,
        a,
        v,
    })
}

impl Shown {
    async fn read(
        v: &Visit,
        member: &Member,
        id: SubmissionId,
        query: &Form,
        (a, student): (&Heading, &Row),
    ) -> Result<Self> {
        let submission = submissions::reach(&v.app, &member.caller, id).await?;
        // Marks would go to one student, for the program of another.
        if submission.assignment != a.this.id || !submission.authors.contains(&student.user) {
            return Err(Refusal::no_such_page());
        }
        let view = match query.text("view") {
            "report" => View::Report(ReportView::read(v, &submission, query).await?.into()),
            _ => View::Source(SourceView::read(v, &submission, query).await?.into()),
        };
        let comments = comments::list(&v.app, &member.caller, id, &COMMENTS)
            .await?
            .items;
        Ok(Self {
            id,
            view,
            comments,
            results: regrades::results(&v.app, &member.caller, id, &LISTED)
                .await?
                .items,
        })
    }
}

impl MarkingPage {
    fn counts(&self, id: &SubmissionId) -> bool {
        self.standing.submission == Some(*id)
    }

    /// Another student's page, in the same list and with the same view.
    fn of(&self, username: &str) -> String {
        let page = self.v.work(&self.a.this.slug, username) + &links::query(&self.selection);
        Link::to(page)
            .set("view", self.v.asked("view"))
            .set("walk", self.neighbours.walk.as_deref().unwrap_or_default())
            .to_string()
    }

    /// Where saving leads: the next student, or after the last one the list.
    fn onward(&self) -> String {
        self.neighbours
            .next
            .as_ref()
            .map_or_else(|| self.v.selected(&self.selection), |next| self.of(next))
    }

    fn shown_id(&self) -> String {
        self.v.value(&self.shown.as_ref().map(|shown| shown.id.0))
    }

    /// Says what the partner has for an item, if that is another mark.
    fn partners_mark(&self, own: &MarkedItem) -> Option<String> {
        let theirs = self.partners_items.iter().find(|it| it.slug == own.slug)?;
        if theirs.points == own.points && theirs.comment == own.comment {
            return None;
        }
        let sentence = match theirs.points {
            Some(points) => self
                .v
                .t("marks-partner-other")
                .with("points", self.v.number(points)),
            None => self.v.t("marks-partner-none"),
        };
        Some(match &theirs.comment {
            Some(comment) => format!("{sentence} {}: {comment}", self.v.t("st-comment")),
            None => sentence.to_string(),
        })
    }

    fn has_unread_marks(&self) -> bool {
        let mut marked = self.items.iter().filter(|item| item.points.is_some());
        let counting = self.standing.submission;
        counting.is_some_and(|id| marked.any(|item| !item.read_for.contains(&id.0)))
    }
}
