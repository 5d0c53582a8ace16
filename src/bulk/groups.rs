//! Work that Moodle took from groups. It names a folder `Group_ID`, once for the group, or in
//! older releases `Group-Full Name_N`, once for each member.

use std::collections::HashMap;

use super::Author;
use crate::exports::Worksheet;
use crate::names::folded;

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
        let groups = author.as_group_member().map(|(group, _)| folded(group));
        let mut keys: Vec<_> = (groups.map(Some).chain([None]))
            .filter_map(|group| Some((group, Some(author.participant?))))
            .chain([(Some(folded(&author.name)), None)])
            .collect();
        keys.dedup();
        for key in keys {
            by_key.entry(key).or_default().push(position);
        }
    }
    let author = |(participant, group): (Option<u64>, Option<&str>)| {
        let group = group.map(folded);
        let found = by_key.get(&(group.clone(), participant));
        match found.or_else(|| by_key.get(&(group, None)))?[..] {
            [only] => Some(only),
            _ => None,
        }
    };
    let rows = worksheet.participants().zip(worksheet.groups());
    rows.map(author).collect()
}
