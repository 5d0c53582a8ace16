//! Seeing a course as one of its students does. A cookie names the course and the student, and
//! the frame checks on every request that the visitor is still that course's staff.

use axum::Router;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::post;
use percent_encoding::percent_decode_str;

use super::links::segment;
use crate::app::App;
use crate::auth::Caller;
use crate::courses::{self, Member};
use crate::error::Error;
use crate::web::cookies::Cookie;
use crate::web::{Result, Visit};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/courses/{course}/members/{username}/view", post(begin))
        .route("/student-view/end", post(end))
}

async fn begin(v: Visit) -> Result<Response> {
    let member =
        Member::enter_even_if_archived(&v.app, v.caller()?.clone(), v.param("course")).await?;
    let student = courses::as_student(&v.app, &member, v.param("username")).await?;
    let mut response = Redirect::to(&v.course("")).into_response();
    let value = format!("{}:{}", member.course.slug, segment(&student.username));
    v.cookies.set(&mut response, Cookie::StudentView, &value);
    Ok(response)
}

async fn end(v: Visit) -> Response {
    let page = wanted(&v).map(|(course, username)| {
        format!(
            "/courses/{}/members/{}",
            segment(course),
            segment(&username)
        )
    });
    let mut response = Redirect::to(page.as_deref().unwrap_or("/")).into_response();
    v.cookies.set(&mut response, Cookie::StudentView, "");
    response
}

fn wanted(v: &Visit) -> Option<(&str, String)> {
    let (course, username) = v.cookies.get(Cookie::StudentView)?.split_once(':')?;
    Some((
        course,
        percent_decode_str(username).decode_utf8_lossy().into(),
    ))
}

/// The student as whom this request is answered, if there is one.
pub async fn student_viewed(v: &Visit) -> Result<Option<Caller>, Error> {
    let (Some((course, username)), Some(caller)) = (wanted(v), v.user()) else {
        return Ok(None);
    };
    let parts: Vec<_> = v.path().split('/').skip(1).collect();
    if parts[0] != "submissions" && !parts.starts_with(&["courses", course]) {
        return Ok(None);
    }
    let student = async {
        let member = Member::enter_even_if_archived(&v.app, caller.clone(), course).await?;
        courses::as_student(&v.app, &member, &username).await
    };
    match student.await {
        Err(Error::Forbidden(_) | Error::NotFound(_)) => Ok(None),
        student => student.map(Some),
    }
}
