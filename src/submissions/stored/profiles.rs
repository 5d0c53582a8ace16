//! The profiles of one report. They count the same lines, which are named once, and whose texts
//! are in the stored program.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use pagella_core::Files;
use pagella_core::feedback::{LabelCost, LineCost, Profile, SourceLine};
use serde::{Deserialize, Serialize};

/// Stored with postcard, so its fields, and those of its parts, must not change.
#[derive(Serialize, Deserialize)]
pub(super) struct Profiles {
    /// In order. Each has its file, unless that is the same as before; the difference from the
    /// number before; and its text, unless the program has just that.
    lines: Vec<(Option<String>, i64, Option<String>)>,
    /// Names and files, in order.
    labels: Vec<(String, String)>,
    /// One for each test.
    tests: Vec<Option<Counts>>,
}

/// Each count comes with the distance, in its table, from the one before.
#[derive(Serialize, Deserialize)]
struct Counts {
    instructions: u64,
    lines: Vec<(usize, u64)>,
    labels: Vec<(usize, u64)>,
}

/// The lines of a program's files, each split when it is first asked for.
struct Texts<'a>(&'a Files, BTreeMap<String, Vec<&'a [u8]>>);

impl<'a> Texts<'a> {
    fn line(&mut self, file: &str, number: u32) -> Option<Cow<'a, str>> {
        if !self.1.contains_key(file) {
            let lines = self.0.get(file)?.split(|byte| *byte == b'\n');
            self.1.insert(file.into(), lines.collect());
        }
        let line = *self.1[file].get((number as usize).checked_sub(1)?)?;
        Some(String::from_utf8_lossy(line.trim_ascii()))
    }
}

impl Profiles {
    pub fn new(tests: &[Option<Box<Profile>>], program: &Files) -> Self {
        let all = || tests.iter().flatten();
        let lines = all().flat_map(|it| &it.lines).map(|it| &it.source);
        let lines = Vec::from_iter(BTreeSet::from_iter(lines));
        let labels = all().flat_map(|it| &it.labels);
        let labels = Vec::from_iter(BTreeSet::from_iter(labels.map(|it| (&it.label, &it.file))));
        let counts = |profile: &Profile| {
            let (by_line, by_label) = (profile.lines.iter(), profile.labels.iter());
            Counts {
                instructions: profile.instructions,
                lines: by_gaps(&lines, by_line.map(|it| (&it.source, it.instructions))),
                labels: by_gaps(
                    &labels,
                    by_label.map(|it| ((&it.label, &it.file), it.instructions)),
                ),
            }
        };
        let (mut texts, mut named) = (Texts(program, BTreeMap::new()), Vec::new());
        let mut before: Option<&SourceLine> = None;
        for &line in &lines {
            let is_new_file = before.is_none_or(|before| before.file != line.file);
            let is_quoted = (texts.line(&line.file, line.line)).is_some_and(|it| it == line.text);
            named.push((
                is_new_file.then(|| line.file.clone()),
                i64::from(line.line) - before.map_or(0, |before| i64::from(before.line)),
                (!is_quoted).then(|| line.text.clone()),
            ));
            before = Some(line);
        }
        Self {
            lines: named,
            tests: tests.iter().map(|it| it.as_deref().map(&counts)).collect(),
            labels: (labels.iter())
                .map(|&(label, file)| (label.clone(), file.clone()))
                .collect(),
        }
    }

    pub fn quotes_the_program(&self) -> bool {
        self.lines.iter().any(|(_, _, text)| text.is_none())
    }

    /// One for each test, as [`Profiles::new`] got them.
    pub fn restore(self, program: &Files) -> Result<Vec<Option<Box<Profile>>>> {
        let (mut texts, mut lines) = (Texts(program, BTreeMap::new()), Vec::new());
        let (mut file, mut number) = (String::new(), 0);
        for (new_file, difference, text) in self.lines {
            (file, number) = (new_file.unwrap_or(file), number + difference);
            let line = u32::try_from(number)?;
            let text = text.or_else(|| texts.line(&file, line).map(Cow::into_owned));
            lines.push(SourceLine {
                file: file.clone(),
                line,
                text: text.context("the program lacks a line of its profile")?,
            });
        }
        let profile = |counts: Counts| -> Result<Box<Profile>> {
            let by_line = costliest(&lines, &counts.lines)?.into_iter();
            let by_label = costliest(&self.labels, &counts.labels)?.into_iter();
            Ok(Box::new(Profile {
                instructions: counts.instructions,
                lines: Vec::from_iter(by_line.map(|(source, instructions)| LineCost {
                    source,
                    instructions,
                })),
                labels: Vec::from_iter(by_label.map(|((label, file), instructions)| LabelCost {
                    label,
                    file,
                    instructions,
                })),
            }))
        };
        let tests = self.tests.into_iter();
        tests.map(|it| it.map(&profile).transpose()).collect()
    }
}

/// `table` is sorted, and has every key.
fn by_gaps<K: Ord>(table: &[K], counts: impl Iterator<Item = (K, u64)>) -> Vec<(usize, u64)> {
    let place = |(key, count): (K, u64)| (table.partition_point(|other| *other < key), count);
    let mut placed: Vec<_> = counts.map(place).collect();
    placed.sort_unstable();
    let mut before = 0;
    for (place, _) in &mut placed {
        (*place, before) = (*place - before, *place);
    }
    placed
}

/// In a profile's order: by count, and then as in the table.
fn costliest<K: Clone>(table: &[K], counts: &[(usize, u64)]) -> Result<Vec<(K, u64)>> {
    let (mut place, mut entries) = (0, Vec::with_capacity(counts.len()));
    for &(gap, count) in counts {
        place += gap;
        let key = table.get(place).context("a count has no line or label")?;
        entries.push((key.clone(), count));
    }
    entries.sort_by_key(|(_, count)| Reverse(*count));
    Ok(entries)
}
