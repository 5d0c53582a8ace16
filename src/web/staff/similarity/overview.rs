//! The ranked pairs, against the class's distribution, and the clusters.

use std::time::Duration;

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};

use crate::app::App;
use crate::jobs;
use crate::similarity::{self, Check, Cluster, Omitted, PairFilter, SimilarPair};
use crate::web::staff::charts::Columns;
use crate::web::staff::{Heading, Pager, enter_assignment};
use crate::web::{Form, Page, Result, Visit, render};

const ROWS: u16 = 25;
const CLUSTERS: usize = 20;
/// A small class is compared before the page comes back.
const BRIEF_WAIT: Duration = Duration::from_secs(3);

pub fn routes() -> Router<App> {
    Router::new()
        .route("/", get(show))
        .route("/compare", post(compare))
        .route("/left-out", get(left_out))
}

#[derive(Template)]
#[template(path = "staff/similarity/overview.html")]
struct Overview {
    v: Visit,
    a: Heading,
    check: Check,
    chart: Columns,
    pairs: Vec<SimilarPair>,
    pager: Pager,
    clusters: Vec<Cluster>,
    has_omissions: bool,
    /// It waits for a worker, and there is none.
    is_stuck: bool,
}

#[derive(Template)]
#[template(path = "staff/similarity/left-out.html")]
struct LeftOut {
    v: Visit,
    a: Heading,
    omissions: Vec<Omitted>,
    pager: Pager,
}

async fn show(v: Visit, form: Form) -> Page {
    let (member, a) = enter_assignment(&v).await?;
    let (app, slug) = (&v.app, v.param("slug"));
    let filter = PairFilter {
        from: form.number::<f64>("from")?.map(|percent| percent / 100.0),
        student: form.optional("student"),
    };
    let check = similarity::check(app, &member, slug, Duration::ZERO).await?;
    let page = similarity::pairs(app, &member, slug, &filter, &form.paging(ROWS)).await?;
    let mut clusters = similarity::clusters(app, &member, slug, filter.from).await?;
    clusters.truncate(CLUSTERS);
    let omissions = similarity::omissions(app, &member, slug, &Form::default().paging(1)).await?;
    render(Overview {
        chart: Columns::of_similarity(&v, &check.distribution),
        pager: Pager::keyed(&v, page.after),
        pairs: page.items,
        has_omissions: !omissions.items.is_empty(),
        is_stuck: check.is_under_way() && jobs::live_workers(&app.db).await?.is_empty(),
        clusters,
        check,
        a,
        v,
    })
}

async fn compare(v: Visit) -> Result<Response> {
    similarity::request(&v.app, &v.member().await?, v.param("slug"), BRIEF_WAIT).await?;
    v.done_at(&v.assignment("/similarity"), "done-sim-asked")
}

async fn left_out(v: Visit, form: Form) -> Page {
    let (member, a) = enter_assignment(&v).await?;
    let page = similarity::omissions(&v.app, &member, v.param("slug"), &form.paging(100)).await?;
    render(LeftOut {
        pager: Pager::keyed(&v, page.after),
        omissions: page.items,
        a,
        v,
    })
}
