//! Which student of the course each folder belongs to.

use std::collections::HashMap;

use super::{Author, Origin};
use crate::exports::Directory;
use crate::ids::UserId;

const RENAME: &str = "Rename the folder to the student's username.";
const FROM_CANVAS: &str = "Import Canvas's export of grades as the roster, or put the files, under their own names, in a folder named with the student's username.";

/// Each author's account and username. In any doubt there is none: a guess could be a wrong grade.
pub(super) fn identify(
    directory: &Directory,
    authors: &[Author],
) -> Vec<Result<(UserId, String), String>> {
    let named = |author: &Author| directory.find([author.name.as_str()], &author.name);
    let is_numbered =
        |author: &Author| author.origin == Origin::Moodle && author.participant.is_some();
    // Moodle puts a group before every name or before none. One alone may be a double first name.
    let from_moodle = || authors.iter().filter(|author| is_numbered(author));
    let has_groups = from_moodle().count() > 1
        && from_moodle().all(|author| author.name.contains('-') && named(author).is_empty());
    let candidates = |author: &Author| {
        if matches!(author.origin, Origin::Canvas { .. }) {
            directory.find_from_canvas(author.participant, &author.name)
        } else if has_groups && is_numbered(author) {
            let names = author.as_group_member();
            names
                .flat_map(|(_, name)| directory.find([], name))
                .collect()
        } else {
            named(author)
        }
    };
    let mut claims = HashMap::<_, usize>::new();
    for author in authors {
        if let [student] = candidates(author)[..] {
            *claims.entry(student.id).or_default() += 1;
        }
    }
    let identify = |author: &Author| {
        let (other, advice) = match author.origin {
            Origin::Canvas { .. } => ("Other files also seem to be", FROM_CANVAS),
            _ => ("Another folder also seems to be", RENAME),
        };
        match &candidates(author)[..] {
            [] => Err(format!("No student on the roster has this name. {advice}")),
            [student] if claims[&student.id] == 1 => Ok((student.id, student.username.clone())),
            [student] => Err(format!("{other} {}'s. {advice}", student.username)),
            several => {
                let usernames: Vec<_> = several
                    .iter()
                    .map(|student| student.username.as_str())
                    .collect();
                Err(format!(
                    "Several students have this name: {}. {advice}",
                    usernames.join(", ")
                ))
            }
        }
    };
    authors.iter().map(identify).collect()
}
