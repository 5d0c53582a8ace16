//! Forms that answer with a page of their own, which a reload would send again.

use askama::filters::Safe;
use axum::extract::Request;
use axum::http::header;
use axum::middleware::Next;
use axum::response::Response;
use uuid::Uuid;

use super::{Form, Result, Visit};
use crate::db::sent_forms;

impl Visit {
    /// A hidden field. A form that holds it is carried out once for each time that it is shown.
    pub fn once(&self) -> Safe<String> {
        let key = Uuid::new_v4();
        Safe(format!(
            r#"<input type="hidden" name="_once" value="{key}">"#
        ))
    }
}

/// Stands around every page's handler.
pub async fn guard(request: Request, next: Next) -> Result<Response> {
    let visit = request.extensions().get::<Visit>();
    let app = visit.filter(|v| v.user().is_some()).map(|v| v.app.clone());
    let form = request.extensions().get::<Form>();
    let key = form.and_then(|form| form.text("_once").parse::<Uuid>().ok());
    let Some((app, key)) = app.zip(key) else {
        return Ok(next.run(request).await);
    };
    sent_forms::spend(&app, key).await?;
    let response = next.run(request).await;
    // After a refusal or a download the same form may still be on the screen, and be sent again.
    let is_page = (response.headers().get(header::CONTENT_TYPE))
        .is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
    if !(is_page && response.status().is_success()) {
        sent_forms::give_back(&app, key).await?;
    }
    Ok(response)
}
