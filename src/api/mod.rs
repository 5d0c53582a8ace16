//! The REST API. A handler parses, calls one feature function and renders.

mod access;
mod accounts;
mod assignments;
mod attachment;
mod audit;
mod bulk;
mod comments;
mod courses;
mod dashboard;
mod deadlines;
mod document;
mod exports;
mod extract;
mod health;
mod intake;
mod invitations;
mod joining;
mod judgement;
mod known_sources;
mod linger;
mod list;
mod members;
mod notices;
mod observe;
mod pairs;
mod personal_data;
mod problem;
mod projects;
mod puzzles;
mod queue;
mod refresh;
mod regrade_requests;
mod regrades;
mod resets;
mod reviews;
mod roster;
mod runs;
mod similarity;
mod sittings;
mod standings;
mod statement;
mod submissions;
mod tokens;
mod upload;
mod wait;

use axum::extract::DefaultBodyLimit;
use axum::http::{HeaderValue, header};
use axum::{Router, middleware};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::set_header::SetResponseHeaderLayer;
use utoipa_axum::router::OpenApiRouter;

pub(crate) use assignments::MAX_ARCHIVE;
pub(crate) use attachment::attachment;
pub use document::document;
pub(crate) use extract::{read_body, too_large};
pub(crate) use observe::name_route;
pub(crate) use statement::statement_file;
pub(crate) use upload::{MAX_UPLOAD, upload_too_large};

use crate::app::App;

/// What every API path starts with.
pub const PREFIX: &str = "/api/v1";

/// Every route, with its description. A route cannot be served without being documented.
fn routes() -> OpenApiRouter<App> {
    let versioned = OpenApiRouter::new()
        .merge(assignments::routes())
        .merge(audit::routes())
        .merge(comments::routes())
        .merge(dashboard::routes())
        .merge(deadlines::routes())
        .merge(judgement::routes())
        .merge(pairs::routes())
        .merge(regrade_requests::routes())
        .merge(reviews::routes())
        .merge(sittings::routes())
        .merge(standings::routes())
        .merge(statement::routes())
        .merge(courses::routes())
        .merge(projects::routes())
        .merge(puzzles::routes())
        .merge(accounts::routes())
        .merge(invitations::routes())
        .merge(joining::routes())
        .merge(members::routes())
        .merge(notices::routes())
        .merge(resets::routes())
        .merge(bulk::routes())
        .merge(exports::routes())
        .merge(personal_data::routes())
        .merge(queue::routes())
        .merge(refresh::routes())
        .merge(regrades::routes())
        .merge(roster::routes())
        .merge(runs::routes())
        .merge(similarity::routes())
        .merge(known_sources::routes())
        .merge(submissions::routes())
        .merge(tokens::routes());
    OpenApiRouter::new()
        .merge(health::routes())
        .nest(PREFIX, versioned)
}

/// The whole HTTP service.
pub fn router(app: App) -> Router {
    let header =
        |name, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    let intake = intake::Intake::new(&app.settings.limits);
    Router::from(routes())
        .layer(header(header::CACHE_CONTROL, "no-store"))
        .merge(document::pages())
        .fallback_service(crate::web::router(app.clone()))
        .layer(DefaultBodyLimit::max(extract::MAX_JSON))
        .layer(middleware::from_fn_with_state(intake, intake::intake))
        .layer(middleware::map_request(linger::linger))
        .layer(CatchPanicLayer::new())
        .layer(middleware::map_response(problem::for_every_error))
        .layer(header(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(middleware::from_fn_with_state(
            app.clone(),
            observe::observe,
        ))
        .with_state(app)
}

/// All that a worker process serves.
pub fn health_router(app: App) -> Router {
    Router::from(health::routes()).with_state(app)
}
