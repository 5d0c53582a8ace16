//! Canvas's "Download Submissions", which has no folders: each file's name says whose it is.

use uuid::Uuid;

use super::{Author, Origin};

/// The author of `name_[LATE_]USERID_FILEID_FILE`, and `FILE` unless the entry is typed text or
/// a link. Anonymous work has `anon_CODE` in place of the name and the user's id.
pub(super) fn read_name(entry: &str) -> Option<(Author, Option<String>)> {
    let words: Vec<_> = entry.split('_').collect();
    let number = |word: &str| word.parse::<u64>().ok().filter(|_| !word.starts_with('+'));
    (1..words.len()).find_map(|at| {
        let file = match &words[at + 1..] {
            ["text.html" | "link.html"] => None,
            [id, file @ ..] if number(id).is_some() && !file.is_empty() => Some(file.join("_")),
            _ => return None,
        };
        let is_late = |word: &str| word.eq_ignore_ascii_case("late");
        let (name, participant, late) = match &words[..at] {
            ["anon"] => (format!("anon_{}", words[at]), None, false),
            [mark, "anon"] if is_late(mark) => (format!("anon_{}", words[at]), None, true),
            [name @ .., mark] if is_late(mark) && !name.is_empty() => {
                (name.join("_"), Some(number(words[at])?), true)
            }
            name => (name.join("_"), Some(number(words[at])?), false),
        };
        let author = Author {
            name,
            participant,
            origin: Origin::Canvas { late },
        };
        Some((author, file))
    })
}

/// Gives files back the names that they had before Canvas numbered them: it stores a second
/// `Main.java` as `Main-1.java`. A number stays where it is evidently the student's own, because
/// the name is `expected`, another file mentions it, or it alone tells two files apart.
pub(super) fn restore_names(parts: &mut [(String, Vec<u8>)], expected: &[String]) {
    let originals: Vec<_> = parts.iter().map(|(name, _)| unnumbered(name)).collect();
    let is_meant = |at: usize| {
        let name = &parts[at].0;
        let mut others = (0..parts.len()).filter(|other| *other != at);
        expected.iter().any(|it| it.eq_ignore_ascii_case(name))
            || others.any(|other| {
                originals[other].eq_ignore_ascii_case(&originals[at])
                    || String::from_utf8_lossy(&parts[other].1).contains(name.as_str())
            })
    };
    let renamed: Vec<_> = (0..parts.len())
        .filter(|&at| originals[at] != parts[at].0 && !is_meant(at))
        .collect();
    for at in renamed {
        parts[at].0.clone_from(&originals[at]);
    }
}

/// After many files of one name, Canvas adds a UUID in place of a number.
fn unnumbered(name: &str) -> String {
    let without_number = |stem: &str| {
        let uuid = (stem.len().checked_sub(37))
            .and_then(|at| stem.split_at_checked(at))
            .filter(|(_, end)| {
                end.strip_prefix('-')
                    .is_some_and(|it| it.parse::<Uuid>().is_ok())
            });
        let number = (stem.rsplit_once('-'))
            .filter(|(_, end)| end.parse::<u8>().is_ok() && !end.starts_with(['0', '+']));
        let start = uuid.or(number)?.0;
        (!start.is_empty()).then(|| start.to_owned())
    };
    // The number goes before the ending, which may be a double one such as `.tar.gz`.
    let dots = name.rmatch_indices('.').take(2).map(|(at, _)| at);
    dots.chain([name.len()])
        .find_map(|at| Some(without_number(&name[..at])? + &name[at..]))
        .unwrap_or_else(|| name.to_owned())
}
