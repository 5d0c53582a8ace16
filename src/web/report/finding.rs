//! What one run showed: why it failed, where, and how its output differs.

use askama::Template;
use pagella_core::feedback::SourceLine;
use pagella_core::{Details, Files, Reason, text};

use super::diff::{self, Row};
use super::reason;
use crate::ids::SubmissionId;
use crate::web::games::{Place, Steps, replay};
use crate::web::source::{self, Snippet, marks};
use crate::web::{Link, Visit};

/// How much of each text is shown whole.
const SHOWN_BYTES: usize = 3 << 10;

/// The findings of a test, a counterexample or a custom run.
#[derive(Template)]
#[template(path = "report/finding.html")]
pub struct Finding {
    v: Visit,
    /// Absent for the reference.
    id: Option<SubmissionId>,
    details: Details,
    reason: Option<String>,
    snippet: Option<Snippet>,
    rows: Vec<Row>,
    replay: Option<Steps>,
    /// Whether the whole texts are shown at once, for want of anything better.
    pub is_unfolded: bool,
}

impl Finding {
    /// `files` are those of the submission `id`.
    pub fn new(v: &Visit, id: Option<SubmissionId>, files: &Files, mut details: Details) -> Self {
        let rows = match &details.reason {
            Some(Reason::Difference(first) | Reason::BlankLines(first)) => diff::rows(
                first,
                details.expected.as_deref(),
                details.output.as_deref(),
            ),
            _ => Vec::new(),
        };
        let mark = marks::of_run(v, &details, files);
        let snippet = id
            .zip(mark)
            .and_then(|(id, mark)| Snippet::new(v, id, files, &mark));
        // A fault's words stand on its line already.
        let is_untold =
            |reason: &&Reason| snippet.is_none() || !matches!(reason, Reason::Fault { .. });
        let reason = details
            .reason
            .as_ref()
            .filter(is_untold)
            .map(|reason| reason::describe(v, reason));
        let texts = [
            &mut details.input,
            &mut details.expected,
            &mut details.output,
        ];
        for text in texts.into_iter().flatten() {
            *text = text::excerpt(text.as_bytes(), SHOWN_BYTES);
        }
        details.stderr = (details.stderr).map(|it| text::both_ends(it.as_bytes(), SHOWN_BYTES));
        Self {
            v: v.clone(),
            is_unfolded: rows.is_empty() && snippet.is_none() && details.played.is_none(),
            replay: None,
            id,
            details,
            reason,
            snippet,
            rows,
        }
    }

    /// Adds the game of a match, if the run was one.
    pub fn replay_at(&mut self, place: Place) {
        let played = self.details.played.as_ref();
        self.replay =
            played.and_then(|played| replay(&self.v, &played.replay, self.reason.is_some(), place));
    }

    /// Each text that there is, after its title.
    fn texts(&self) -> Vec<(String, &str)> {
        let Details {
            input,
            expected,
            output,
            ..
        } = &self.details;
        let texts = [
            ("finding-input", input),
            ("finding-expected", expected),
            ("finding-printed", output),
        ];
        texts
            .into_iter()
            .filter_map(|(key, text)| Some((self.v.t(key).to_string(), text.as_deref()?)))
            .collect()
    }

    fn link(&self, place: &SourceLine) -> Link {
        self.id.map_or_else(
            || self.v.link(),
            |id| source::link(&id, &place.file, place.line),
        )
    }
}
