//! One pair side by side, the decision on it, and the same as a file.

use std::time::Duration;

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};

use super::listing::{self, Listing};
use crate::api::attachment;
use crate::app::App;
use crate::courses::Member;
use crate::similarity::{self, Author, Decision, NewDecision, Origin, Side, SimilarPair};
use crate::web::staff::{Heading, enter_assignment};
use crate::web::{Form, Page, Result, Visit, render};

const STYLE: &str = concat!(
    include_str!("../../../../assets/pagella.css"),
    include_str!("../../../../assets/similarity.css")
);

pub fn routes() -> Router<App> {
    Router::new()
        .route("/pairs/{pair}", get(show))
        .route("/pairs/{pair}/evidence.html", get(download))
        .route("/pairs/{pair}/dismiss", post(dismiss))
        .route("/pairs/{pair}/annul", post(annul))
        .route("/pairs/{pair}/reopen", post(reopen))
}

/// What the page and the file share.
#[derive(Template)]
#[template(path = "staff/similarity/evidence.html")]
struct Exhibit {
    v: Visit,
    pair: SimilarPair,
    median: Option<f64>,
    /// Their numbers.
    passages: Vec<usize>,
    listings: [Listing; 2],
}

#[derive(Template)]
#[template(path = "staff/similarity/pair.html")]
struct PairPage {
    v: Visit,
    a: Heading,
    exhibit: Exhibit,
}

#[derive(Template)]
#[template(path = "staff/similarity/file.html")]
struct EvidenceFile {
    v: Visit,
    course: String,
    now: chrono::DateTime<chrono::Utc>,
    a: Heading,
    exhibit: Exhibit,
}

impl Exhibit {
    async fn read(v: &Visit, member: &Member) -> Result<Self> {
        let slug = v.param("slug");
        let evidence = similarity::evidence(&v.app, member, slug, v.parse("pair")?).await?;
        Ok(Self {
            median: similarity::check(&v.app, member, slug, Duration::ZERO)
                .await?
                .median,
            passages: (1..=evidence.passages.len()).collect(),
            listings: listing::both(&evidence),
            pair: evidence.pair,
            v: v.clone(),
        })
    }

    fn sides(&self) -> [(&Side, &Listing); 2] {
        [
            (&self.pair.a, &self.listings[0]),
            (&self.pair.b, &self.listings[1]),
        ]
    }

    fn came_first(&self, side: &Side) -> bool {
        let times = [self.pair.a.submitted_at, self.pair.b.submitted_at];
        side.submitted_at.is_some() && times.iter().any(|&other| other > side.submitted_at)
    }

    /// Those whose work can be annulled here.
    fn students(&self) -> Vec<&Author> {
        let sides = [&self.pair.a, &self.pair.b].into_iter();
        let of_class = sides.filter(|side| side.origin == Origin::Class);
        of_class.flat_map(|side| &side.authors).collect()
    }
}

impl PairPage {
    fn here(&self, rest: &str) -> String {
        let id = self.exhibit.pair.id;
        self.v
            .assignment(format_args!("/similarity/pairs/{id}{rest}"))
    }
}

async fn show(v: Visit) -> Page {
    let (member, a) = enter_assignment(&v).await?;
    let exhibit = Exhibit::read(&v, &member).await?;
    render(PairPage { v, a, exhibit })
}

async fn download(v: Visit) -> Result<Response> {
    let (member, a) = enter_assignment(&v).await?;
    let exhibit = Exhibit::read(&v, &member).await?;
    let name = format!("{}-pair-{}.html", a.this.slug, exhibit.pair.id);
    let course = member.course.title;
    let file = render(EvidenceFile {
        now: v.app.now(),
        v,
        course,
        a,
        exhibit,
    })?;
    Ok(attachment(&name, "text/html; charset=utf-8", file.0))
}

async fn dismiss(v: Visit, form: Form) -> Result<Response> {
    decide(&v, &form, Decision::Dismissed).await?;
    v.done("done-sim-dismissed")
}

async fn annul(v: Visit, form: Form) -> Result<Response> {
    decide(&v, &form, Decision::Annulled).await?;
    v.done("done-sim-annulled")
}

async fn decide(v: &Visit, form: &Form, decision: Decision) -> Result<()> {
    let new = NewDecision {
        decision,
        reason: form.text("reason").into(),
        students: form.all("student").into_iter().map(String::from).collect(),
    };
    Ok(similarity::decide(
        &v.app,
        &v.member().await?,
        v.param("slug"),
        v.parse("pair")?,
        new,
    )
    .await?)
}

async fn reopen(v: Visit) -> Result<Response> {
    similarity::reopen(
        &v.app,
        &v.member().await?,
        v.param("slug"),
        v.parse("pair")?,
    )
    .await?;
    v.done("done-sim-reopened")
}
