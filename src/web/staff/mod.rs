//! The pages of assistants, instructors and admins.

mod admin;
mod assignments;
mod audit;
mod charts;
mod course;
mod dashboard;
mod extensions;
mod files;
mod gradebook;
mod invitations;
mod links;
mod marking;
mod marks;
mod members;
mod notices;
mod outcome;
mod pager;
mod refreshes;
mod requests;
mod reviews;
mod roster;
mod rulings;
mod similarity;
mod student_view;
mod students;
mod terms;
mod uploads;
mod versions;

use axum::Router;

use super::{Form, Result, Visit};
use crate::app::App;
use crate::assignments::no_such_assignment;
use crate::courses::Member;
use crate::error::Error;
use crate::grades::Column;
pub(super) use files::large_upload;
pub use pager::Pager;
pub(super) use student_view::student_viewed;

/// The course's tabs, as their addresses end.
pub const SECTIONS: [&str; 8] = [
    "dashboard",
    "assignments",
    "gradebook",
    "members",
    "board",
    "requests",
    "audit",
    "settings",
];

pub(super) fn routes() -> Router<App> {
    let course = Router::new()
        .merge(assignments::routes())
        .merge(audit::routes())
        .merge(course::routes())
        .merge(dashboard::routes())
        .merge(extensions::routes())
        .merge(files::routes())
        .merge(gradebook::routes())
        .merge(invitations::routes())
        .merge(marking::routes())
        .merge(marks::routes())
        .merge(members::routes())
        .merge(notices::routes())
        .merge(refreshes::routes())
        .merge(requests::routes())
        .merge(reviews::routes())
        .merge(roster::routes())
        .merge(rulings::routes())
        .merge(similarity::routes())
        .merge(students::routes())
        .merge(terms::routes())
        .merge(uploads::routes())
        .merge(versions::routes());
    Router::new()
        .nest("/courses/{course}", course)
        .merge(admin::routes())
        .merge(student_view::routes())
}

/// What `staff/assignment.html` needs, as the field `a`.
pub struct Heading {
    /// The route's assignment.
    pub this: Column,
    /// All of the course's, to switch between.
    pub all: Vec<Column>,
}

/// Enters the route's course as its staff.
pub async fn enter(v: &Visit) -> Result<Member> {
    let member = v.member().await?;
    member.require_staff("open this page")?;
    Ok(member)
}

/// The same, for a page about the route's assignment.
pub async fn enter_assignment(v: &Visit) -> Result<(Member, Heading)> {
    let member = enter(v).await?;
    let all = Column::read_all(&v.app.db, member.course.id).await?;
    let this = all
        .iter()
        .find(|column| column.slug == v.param("slug"))
        .cloned();
    let this = this.ok_or_else(|| no_such_assignment(v.param("slug")))?;
    Ok((member, Heading { this, all }))
}

impl Form {
    /// A number, unless its field is blank. A comma does for the point.
    fn number<T: std::str::FromStr>(&self, name: &str) -> Result<Option<T>, Error> {
        let parse = |text: String| {
            let refusal = format!(
                "{} is not a number that fits here.",
                crate::names::quoted(&text)
            );
            // 1,000 is a thousand to some, and one to others. A decimal would also skip a `_`.
            let mut plain = text.replace(',', ".");
            if name.ends_with("_percent") {
                plain = plain.trim_end_matches(['%', ' ']).to_owned();
            }
            let is_unclear = plain.ends_with(".000") || plain.contains('_');
            let number = plain.parse().ok().filter(|_| !is_unclear);
            number.ok_or(Error::Invalid(refusal))
        };
        self.optional(name).map(parse).transpose()
    }

    /// The same, where a blank will not do.
    fn needed_number<T: std::str::FromStr>(&self, name: &str) -> Result<T, Error> {
        self.number(name)?
            .ok_or_else(|| Error::Invalid("A number is missing. Fill it in.".into()))
    }

    /// The content of the one file of the field `file`.
    fn file(&self) -> Result<Vec<u8>, Error> {
        match <[_; 1]>::try_from(self.files("file")?) {
            Ok([(_, content)]) => Ok(content),
            Err(_) => Err(Error::Invalid("Choose one file, not several.".into())),
        }
    }
}
