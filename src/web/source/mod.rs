//! A submission's source, with errors, comments and instruction counts on its lines.

mod listing;
pub mod marks;

use std::fmt::Display;

use askama::Template;
use pagella_core::feedback::Profile;
use pagella_core::{Files, text};

use super::report::{GradeView, Shown};
use super::{Form, Link, Result, Visit};
use crate::ids::SubmissionId;
use crate::judgement::comments;
use crate::paging::Paging;
use crate::submissions::{self, Submission, Wanted};
use listing::Listing;
use marks::Mark;

/// Lines shown on each side of a snippet's own.
const CONTEXT: usize = 3;

/// The address of the source page that holds a line. Its anchor is `L` and the number.
pub fn link(id: &SubmissionId, file: &str, line: impl Display) -> Link {
    Link::to(format_args!("/submissions/{}/source", id.0))
        .set("file", file)
        .set("line", line)
}

/// One file of a submission. `?file=` picks it, and `?line=` the part of a long one.
#[derive(Template)]
#[template(path = "report/source.html")]
pub struct SourceView {
    v: Visit,
    /// For a page that shows the grade nowhere else.
    pub grade: GradeView,
    names: Vec<String>,
    /// The file that is shown.
    pub name: String,
    /// Absent for a file that is not text.
    listing: Option<Listing>,
    /// The first lines of the parts before and after this one.
    neighbours: [Option<usize>; 2],
    profile: Profile,
}

impl SourceView {
    /// Reads the source with what the submission's viewer may see of its report.
    pub async fn read(v: &Visit, submission: &Submission, query: &Form) -> Result<Self> {
        let (caller, id) = (&submission.viewer.caller, submission.id);
        let files = submissions::source(&v.app, submission).await?;
        let mut report = submissions::report(&v.app, caller, id, Wanted::default()).await?;
        let shown = Shown::of(report.report.take());
        let comments = comments::list(&v.app, caller, id, &Paging::default())
            .await?
            .items;
        let marks = marks::of_report(v, &shown, &files);
        let profile = shown.profile();

        let is_code = |name: &&str| pagella_core::Language::of_file(name).is_some();
        let asked = files.names().find(|name| *name == query.text("file"));
        let name = asked
            .or(files.names().find(is_code))
            .or(files.names().next())
            .unwrap_or_default();
        let mut neighbours = [None; 2];
        let listing = text_of(&files, name).map(|text| {
            let mut listing = Listing::new(v, name, &text, 1..usize::MAX)
                .marked(&marks)
                .commented(comments)
                .heated(&profile);
            neighbours = listing.keep_part_with(query.text("line").parse().unwrap_or(1));
            listing
        });
        Ok(Self {
            v: v.clone(),
            grade: GradeView::take(v, &mut report),
            names: files.names().map(Into::into).collect(),
            name: name.into(),
            listing,
            neighbours,
            profile,
        })
    }

    fn percent(&self, count: &u64) -> u64 {
        (100.0 * *count as f64 / self.profile.instructions.max(1) as f64).round() as u64
    }
}

/// A marked line among its neighbours.
#[derive(Template)]
#[template(path = "report/snippet.html")]
pub struct Snippet {
    v: Visit,
    mark: Mark,
    link: Link,
    listing: Listing,
}

impl Snippet {
    /// `None` when the submission has no such line.
    pub fn new(v: &Visit, id: SubmissionId, files: &Files, mark: &Mark) -> Option<Self> {
        let lines = mark.line.saturating_sub(CONTEXT)..mark.line.saturating_add(CONTEXT + 1);
        let listing = Listing::new(v, &mark.file, &text_of(files, &mark.file)?, lines)
            .marked(std::slice::from_ref(mark));
        let link = link(&id, &mark.file, mark.line);
        listing.has(mark.line).then(|| Self {
            v: v.clone(),
            mark: mark.clone(),
            link,
            listing: listing.without_anchors(),
        })
    }
}

fn text_of(files: &Files, name: &str) -> Option<String> {
    let content = files
        .get(name)
        .filter(|content| !text::is_binary(content))?;
    Some(text::unix_line_ends(&text::decode(content)).into_owned())
}
