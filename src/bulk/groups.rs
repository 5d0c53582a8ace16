//! Work that Moodle took from groups. It names a folder `Group_ID`, once for the group, or in
//! older releases `Group-Full Name_N`, once for each member.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Author;
use crate::exports::Worksheet;

impl Author {
    /// Every way to read the name as `Group-Full Name`, since either may have hyphens.
    pub(super) fn as_group_member(&self) -> impl Iterator<Item = (&str, &str)> {
        let hyphens = self.name.match_indices('-');
        hyphens.map(|(at, _)| (&self.name[..at], &self.name[at + 1..]))
    }
}

/// For each row of a worksheet, the position of the one author whose work it is for.
///
/// A group's id may be some participant's number too, so a row with a group never goes by the
/// number alone.
pub fn authors_of_rows(worksheet: &Worksheet, authors: &[&Author]) -> Vec<Option<usize>> {
    let mut by_key = HashMap::<_, Vec<_>>::new();
    for (position, author) in authors.iter().enumerate() {
        let groups = author
            .as_group_member()
            .map(|(group, _)| folder_name(group));
        let mut keys: Vec<_> = (groups.map(Some).chain([None]))
            .filter_map(|group| Some((group, Some(author.participant?))))
            .chain([(Some(folder_name(&author.name)), None)])
            .collect();
        keys.dedup();
        for key in keys {
            by_key.entry(key).or_default().push(position);
        }
    }
    let mut spellings = HashMap::<_, HashSet<_>>::new();
    for group in worksheet.groups().flatten() {
        spellings
            .entry(folder_name(group))
            .or_default()
            .insert(group);
    }
    let author = |(participant, group): (Option<u64>, Option<&str>)| {
        let group = group.map(folder_name);
        let own = by_key.get(&(group.clone(), participant));
        // `1/1` and `11` both give the folder `11`, which could then be the work of either.
        let is_clear = group.as_ref().is_some_and(|it| spellings[it].len() == 1);
        let shared = by_key.get(&(group, None)).filter(|_| is_clear);
        match own.or(shared)?[..] {
            [only] => Some(only),
            _ => None,
        }
    };
    let rows = worksheet.participants().zip(worksheet.groups());
    rows.map(author).collect()
}

/// What is left of a group's name in the name of its folder: Moodle takes out the characters that
/// a file's name cannot have, and some releases the accents too.
fn folder_name(group: &str) -> String {
    let is_kept = |c: &char| !is_combining_mark(*c) && !"&<>\"`|':\\/".contains(*c);
    let kept: String = group.nfd().filter(is_kept).collect();
    let words = kept.split(|c: char| c.is_whitespace() || c == '_');
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ")
}
