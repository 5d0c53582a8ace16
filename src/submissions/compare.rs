//! What changed from one submission to another.

use std::collections::BTreeSet;
use std::time::Duration;

use pagella_core::{Files, text};
use similar::TextDiff;

use super::reach;
use crate::app::App;
use crate::auth::Caller;
use crate::db::files;
use crate::error::Result;
use crate::ids::SubmissionId;

const CONTEXT: usize = 3;
const MAX_LINE_BYTES: usize = 300;
/// What is shown, as HTML: each line has a frame, and an escaped character takes five bytes.
const MAX_BYTES: usize = 100_000;
const LINE_FRAME: usize = 130;

/// The files that differ.
#[derive(Debug, Default)]
pub struct Comparison {
    /// By name.
    pub files: Vec<ChangedFile>,
    /// Whether more differs than is shown.
    pub is_cut: bool,
}

/// The changes in one file. It has none to show if it is binary, or only its line ends changed.
#[derive(Debug)]
pub struct ChangedFile {
    /// Its name in the later submission.
    pub name: String,
    /// Each run of changes, with the lines around it.
    pub hunks: Vec<Vec<ChangedLine>>,
}

/// A line of either version, or of both.
#[derive(Debug)]
pub struct ChangedLine {
    /// Its number before, unless it was added.
    pub before: Option<usize>,
    /// Its number after, unless it was removed.
    pub after: Option<usize>,
    /// How it begins.
    pub text: String,
}

/// Compares two submissions that the caller may see.
pub async fn compare(
    app: &App,
    caller: &Caller,
    before: SubmissionId,
    after: SubmissionId,
) -> Result<Comparison> {
    let before = files::read(&app.db, &reach(app, caller, before).await?.program).await?;
    let after = files::read(&app.db, &reach(app, caller, after).await?.program).await?;
    Ok(tokio::task::spawn_blocking(move || differences(before, &after)).await?)
}

fn differences(mut before: Files, after: &Files) -> Comparison {
    // A lone file is the same program, whatever it was saved as.
    if let (1, 1, Some(name)) = (before.len(), after.len(), after.names().next()) {
        before = before
            .into_iter()
            .map(|(_, content)| (name.to_owned(), content))
            .collect();
    }
    let mut comparison = Comparison::default();
    let mut room = MAX_BYTES;
    for name in before.names().chain(after.names()).collect::<BTreeSet<_>>() {
        let (old, new) = (before.get(name), after.get(name));
        if old != new && room > 0 {
            room = room.saturating_sub(2 * (name.len() + LINE_FRAME));
            let hunks = hunks(old.unwrap_or_default(), new.unwrap_or_default(), &mut room);
            comparison.files.push(ChangedFile {
                name: name.into(),
                hunks,
            });
        }
    }
    Comparison {
        is_cut: room == 0,
        ..comparison
    }
}

fn hunks(old: &[u8], new: &[u8], room: &mut usize) -> Vec<Vec<ChangedLine>> {
    if text::is_binary(old) || text::is_binary(new) {
        return Vec::new();
    }
    let [old, new] =
        [old, new].map(|bytes| text::unix_line_ends(&text::decode(bytes)).into_owned());
    let diff = TextDiff::configure()
        .timeout(Duration::from_millis(200))
        .diff_lines(old.as_str(), new.as_str());
    let mut hunks = Vec::new();
    for operations in diff.grouped_ops(CONTEXT) {
        let changes = operations
            .iter()
            .flat_map(|operation| diff.iter_changes(operation));
        let lines = changes.map_while(|change| {
            let text = text::excerpt(
                change.value().trim_end_matches('\n').as_bytes(),
                MAX_LINE_BYTES,
            );
            let escaped = text.matches(['<', '>', '&', '"', '\'']).count();
            *room = room.saturating_sub(text.len() + 4 * escaped + LINE_FRAME);
            (*room > 0).then(|| ChangedLine {
                before: change.old_index().map(|index| index + 1),
                after: change.new_index().map(|index| index + 1),
                text,
            })
        });
        hunks.push(lines.collect::<Vec<_>>());
    }
    hunks.retain(|hunk| !hunk.is_empty());
    hunks
}
