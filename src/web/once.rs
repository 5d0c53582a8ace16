//! Forms that answer with a page of their own, which a reload would send again.

use askama::filters::Safe;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use uuid::Uuid;

use super::{Form, Refusal, Result, Visit};
use crate::app::App;
use crate::db::sent_forms;

/// A handler that takes this runs once for each showing of its form, which holds `v.once()`.
pub struct Once;

impl Visit {
    /// The hidden field that tells one showing of a form from another.
    pub fn once(&self) -> Safe<String> {
        let key = Uuid::new_v4();
        Safe(format!(
            r#"<input type="hidden" name="_once" value="{key}">"#
        ))
    }
}

impl FromRequestParts<App> for Once {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        Visit::from_request_parts(parts, app).await?.caller()?;
        let form = Form::from_request_parts(parts, app).await?;
        if let Ok(key) = form.text("_once").parse::<Uuid>() {
            sent_forms::spend(app, key).await?;
        }
        Ok(Self)
    }
}
