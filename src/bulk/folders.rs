//! Whose file an entry of the archive is.

use pagella_grader::upload::is_metadata;

use super::canvas;

const MARK: &str = "_assignsubmission_";

/// Someone whose work is in the archive.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Author {
    /// Their full name, or what else their folder is called.
    pub name: String,
    /// Moodle's number for them in this assignment, which is `Participant N` in its worksheet, or
    /// their id in Canvas.
    pub participant: Option<u64>,
    /// What named their files.
    pub origin: Origin,
}

/// What named an author's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// A person, who gave a folder or a file the student's name.
    Hand,
    /// Moodle.
    Moodle,
    /// Canvas.
    Canvas {
        /// Whether it marked the work as late.
        late: bool,
    },
}

impl Author {
    /// Whose a file or folder is, if Moodle or Canvas named it.
    pub fn of_entry(name: &str) -> Option<Self> {
        let named = moodle(name).or_else(|| canvas::read_name(name));
        named.map(|(author, _)| author)
    }
}

/// For each entry, its author and its name within their work. A name is `None` when the entry is
/// theirs but not an uploaded file; the whole is `None` when it is nobody's.
pub(super) fn assign(paths: &[String]) -> Vec<Option<(Author, Option<String>)>> {
    let paths: Vec<_> = paths.iter().map(|path| path.replace('\\', "/")).collect();
    let is_kept = |path: &&String| !path.split('/').any(is_metadata);
    let from_moodle = paths
        .iter()
        .filter(is_kept)
        .any(|path| moodle(path).is_some());
    let wrapper = wrapper(paths.iter().filter(is_kept));
    let assign = |path: &String| {
        let path = Some(path).filter(is_kept)?;
        let inner = path.strip_prefix(&wrapper).unwrap_or(path);
        // A folder that was renamed to a username sits among Moodle's own.
        match moodle(path) {
            None if inner.contains('/') => plain(inner),
            None if !from_moodle => canvas::read_name(inner).or_else(|| plain(inner)),
            named => named,
        }
    };
    paths.iter().map(assign).collect()
}

/// `Full Name_N_assignsubmission_file`, then `/FILE`, `_/FILE` or `_FILE`.
fn moodle(path: &str) -> Option<(Author, Option<String>)> {
    let (before, after) = path.split_once(MARK)?;
    let label = before.rsplit('/').next()?;
    let numbered = label
        .rsplit_once('_')
        .and_then(|(name, number)| Some((name, Some(number.parse().ok()?))));
    // The default group has no number.
    let (name, participant) = numbered.unwrap_or((label, None));
    let author = Author {
        name: name.to_owned(),
        participant,
        origin: Origin::Moodle,
    };
    let file = after.strip_prefix("file").and_then(|rest| {
        ["_/", "/", "_"]
            .into_iter()
            .find_map(|separator| rest.strip_prefix(separator))
    });
    Some((author, file.and_then(file_name)))
}

/// `NAME/FILE`, or a lone `NAME.zip` or `NAME.cpp`.
fn plain(path: &str) -> Option<(Author, Option<String>)> {
    let (name, file) = path.split_once('/').or_else(|| {
        let stem = path
            .strip_suffix(".tar.gz")
            .or(path.rsplit_once('.').map(|(stem, _)| stem));
        Some((stem.unwrap_or(path), path))
    })?;
    (!name.is_empty()).then(|| {
        (
            Author {
                name: name.to_owned(),
                participant: None,
                origin: Origin::Hand,
            },
            file_name(file),
        )
    })
}

fn file_name(path: &str) -> Option<String> {
    (!path.is_empty() && !path.ends_with('/')).then(|| path.to_owned())
}

/// The folder that holds everything, when the download was unpacked and packed again.
fn wrapper<'a>(mut paths: impl Iterator<Item = &'a String> + Clone) -> String {
    let first = paths.clone().next().and_then(|path| path.split_once('/'));
    let folder = first
        .map(|(folder, _)| format!("{folder}/"))
        .unwrap_or_default();
    let holds_folders = paths.clone().any(|path| path.matches('/').count() > 1);
    let files = paths.clone().filter_map(|path| path.strip_prefix(&folder));
    let (named, unnamed): (Vec<_>, Vec<_>) = files
        .filter(|file| !file.is_empty())
        .partition(|file| canvas::read_name(file).is_some());
    let is_class = holds_folders || named.len() > unnamed.len();
    if is_class && paths.all(|path| path.starts_with(&folder)) {
        folder
    } else {
        String::new()
    }
}

#[cfg(test)]
mod tests {
    fn check(paths: &[&str], expected: &[&str]) {
        let paths: Vec<_> = paths.iter().map(ToString::to_string).collect();
        let shown = super::assign(&paths)
            .into_iter()
            .flatten()
            .map(|(author, file)| {
                format!(
                    "{}|{}|{}",
                    author.name,
                    author.participant.unwrap_or(0),
                    file.unwrap_or_default()
                )
            });
        assert_eq!(shown.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn every_layout_of_moodles_gives_the_same_file() {
        for path in [
            "De_Luca Niccolò_12_assignsubmission_file/my_main.c",
            "De_Luca Niccolò_12_assignsubmission_file_/my_main.c",
            "De_Luca Niccolò_12_assignsubmission_file_my_main.c",
            "hw/De_Luca Niccolò_12_assignsubmission_file_/my_main.c",
            "hw\\De_Luca Niccolò_12_assignsubmission_file\\my_main.c",
        ] {
            check(
                &[path, &format!("__MACOSX/{path}")],
                &["De_Luca Niccolò|12|my_main.c"],
            );
        }
    }

    #[test]
    fn online_text_names_its_author_and_is_no_file() {
        check(
            &[
                "A B_3_assignsubmission_onlinetext/onlinetext.html",
                "grades.csv",
            ],
            &["A B|3|"],
        );
    }

    #[test]
    fn the_default_group_has_no_number_and_is_not_left_out() {
        check(
            &[
                "Default group_assignsubmission_file_a.c",
                "Blue_7_assignsubmission_file_a.c",
            ],
            &["Default group|0|a.c", "Blue|7|a.c"],
        );
    }

    #[test]
    fn other_folders_and_files_are_named_after_their_authors() {
        check(
            &["hw/s1/src/a.c", "hw/m.rossi.zip"],
            &["s1|0|src/a.c", "m.rossi|0|m.rossi.zip"],
        );
        check(&["s1/a.c"], &["s1|0|a.c"]);
        check(
            &["A_1_assignsubmission_file/a.c", "s2/a.c"],
            &["A|1|a.c", "s2|0|a.c"],
        );
    }
}
