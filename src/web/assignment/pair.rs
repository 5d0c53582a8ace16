//! Making and ending a pair.

use axum::response::Response;

use crate::pairs;
use crate::web::{Form, Result, Visit};

pub async fn invite(v: Visit, form: Form) -> Result<Response> {
    pairs::invite(&v.app, &v.member().await?, v.param("slug"), form.read()?).await?;
    v.done("done-pair-invited")
}

pub async fn accept(v: Visit, form: Form) -> Result<Response> {
    pairs::accept(&v.app, &v.member().await?, v.param("slug"), form.read()?).await?;
    v.done("done-paired")
}

pub async fn end(v: Visit) -> Result<Response> {
    let member = v.member().await?;
    pairs::dissolve(&v.app, &member, v.param("slug"), &member.caller.username).await?;
    v.done("done-unpaired")
}
