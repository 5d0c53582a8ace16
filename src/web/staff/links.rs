//! What the staff's templates ask of a visit.

use std::fmt::Display;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::courses::Role;
use crate::dashboard::Selection;
use crate::web::{Form, Visit};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

/// A username as one part of an address.
pub(super) fn segment(username: &str) -> impl Display {
    utf8_percent_encode(username, ESCAPED)
}

impl Visit {
    /// Whether the visitor is an instructor of the entered course.
    pub fn teaches(&self) -> bool {
        self.entered()
            .is_some_and(|member| member.role == Role::Instructor)
    }

    /// The address of the staff's page about a member.
    pub fn person(&self, username: &str) -> String {
        self.course(format_args!("/members/{}", segment(username)))
    }

    /// The address at which staff see and mark a student's work.
    pub fn work(&self, slug: &str, username: &str) -> String {
        self.course(format_args!(
            "/assignments/{slug}/students/{}",
            segment(username)
        ))
    }

    /// The address of the list of some students of the route's assignment.
    pub(super) fn selected(&self, selection: &Selection) -> String {
        self.assignment(format_args!("/students{}", query(selection)))
    }

    /// A field of the page's query.
    pub(super) fn asked(&self, name: &str) -> String {
        let query = self.address.split_once('?').map_or("", |(_, query)| query);
        Form::of_query(query).text(name).into()
    }

    /// A number that may be missing, for people to read.
    pub(super) fn figure(&self, number: impl IntoIterator<Item: Display>) -> String {
        number
            .into_iter()
            .next()
            .map_or("–".into(), |number| self.number(number))
    }

    /// The same as a field's value.
    pub(super) fn value(&self, value: &Option<impl Display>) -> String {
        value.as_ref().map(ToString::to_string).unwrap_or_default()
    }

    /// Which of the course's tabs the page belongs to.
    pub fn staff_section(&self) -> &str {
        let parts: Vec<_> = self.path().split('/').skip(3).collect();
        match parts[..] {
            ["assignments", _, "results" | "run"] | ["assignments", _] => "",
            ["assignments", _, _, ..] => "dashboard",
            ["roster" | "invitations"] => "members",
            ["refreshes"] => "assignments",
            [section, ..] => section,
            [] => "",
        }
    }
}

/// A selection as the end of an address.
pub(super) fn query(selection: &Selection) -> String {
    match serde_urlencoded::to_string(selection).unwrap_or_default() {
        query if query.is_empty() => query,
        query => format!("?{query}"),
    }
}
