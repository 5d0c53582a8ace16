//! Which of a submission's files are its program.
//!
//! [`sift`] sets aside what names and contents alone rule out, and runs nothing. Each language
//! then asks its own tools what every file defines and needs, and [`link`] chooses among them.

mod encoding;
pub(crate) mod link;
pub(crate) mod paths;
mod rank;
mod sift;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use encoding::as_saved_anywhere;
use pagella_core::report::{Linked, Origin, Start};
use pagella_core::{Files, Language};
pub(crate) use rank::Rank;
use serde::Serialize;
pub(crate) use sift::{
    Sifted, Terms, dropped, is_code, is_namesake, is_replaced_by, language_among, sift, sift_names,
};

use crate::Refusal;

/// A file is copied to each place where it may be looked for, and folders can nest deeply.
pub(crate) const MOST_COPIED_BYTES: usize = 16 << 20;

/// What the assignment says of some of a student's files.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Hints {
    /// Those that are a starter, unchanged.
    pub(crate) untouched: BTreeSet<String>,
    /// Those that `required_files` or a starter names, with the name as it is spelt there.
    pub(crate) asked: BTreeMap<String, String>,
}

/// For a build that is no submission's.
pub(crate) static NO_HINTS: Hints = Hints {
    untouched: BTreeSet::new(),
    asked: BTreeMap::new(),
};

/// Files of which any one could be meant.
#[derive(Clone, Debug)]
pub(crate) struct Rivals(pub Vec<String>);

impl Rivals {
    pub fn message(&self) -> String {
        Refusal::Ambiguous(self.0.clone()).to_string()
    }
}

/// The files of one build, and how each stands against the others.
pub(crate) struct Pool<'a> {
    pub files: &'a Files,
    pub hints: &'a Hints,
    provided: &'a [String],
    hidden: &'a [String],
    ranks: BTreeMap<&'a str, Rank>,
}

impl<'a> Pool<'a> {
    pub fn new(
        files: &'a Files,
        provided: &'a [String],
        hidden: &'a [String],
        hints: &'a Hints,
    ) -> Self {
        let is_own = |name: &str| !provided.iter().chain(hidden).any(|it| it == name);
        let ranks = rank::of(files.iter().filter(|(name, _)| is_own(name)), hints);
        Self {
            files,
            hints,
            provided,
            hidden,
            ranks,
        }
    }

    /// The files of `language`, headers aside.
    pub fn sources_of(&self, language: Language) -> Vec<&'a str> {
        let names = self.files.names();
        names
            .filter(|name| Language::of_file(name) == Some(language))
            .collect()
    }

    pub fn origin(&self, name: &str) -> Origin {
        let is_among = |names: &[String]| names.iter().any(|it| it == name);
        if is_among(self.hidden) {
            Origin::Harness
        } else if is_among(self.provided) {
            Origin::Provided
        } else {
            Origin::Student
        }
    }

    pub fn is_own(&self, name: &str) -> bool {
        self.origin(name) == Origin::Student
    }

    pub fn rank(&self, name: &str) -> Rank {
        self.ranks.get(name).copied().unwrap_or(Rank::Work)
    }

    /// Of two files that could do one job, the lower does it.
    pub fn standing(&self, name: &str) -> (Origin, Rank, bool) {
        let is_asked = self.hints.asked.contains_key(name);
        (self.origin(name), self.rank(name), !is_asked)
    }

    /// The file that stands best among `names`, unless a different one stands as well.
    pub fn best<'n>(&self, mut names: Vec<&'n str>) -> Result<Option<&'n str>, Rivals> {
        keep_least(&mut names, |name| self.standing(name));
        self.only(&names)
    }

    /// The first of `names`, if the others are copies of it.
    pub fn only<'n>(&self, names: &[&'n str]) -> Result<Option<&'n str>, Rivals> {
        let differ = |pair: &[&str]| self.files.get(pair[0]) != self.files.get(pair[1]);
        if names.windows(2).any(differ) {
            return Err(Rivals(names.iter().map(|&name| name.into()).collect()));
        }
        Ok(names.first().copied())
    }

    /// The file that `wanted` would find on the student's machine, or in their own project: one of
    /// that name in any folder and any letter case.
    pub fn namesake(&self, wanted: &str) -> Result<Option<&'a str>, Rivals> {
        let wanted = paths::fold(&wanted.replace('\\', "/"));
        let is_namesake = |name: &&str| paths::fold(paths::base(name)) == paths::base(&wanted);
        let mut names: Vec<_> = self.files.names().filter(is_namesake).collect();
        keep_least(&mut names, |name| {
            !paths::ends_in(&paths::fold(name), &wanted)
        });
        self.best(names)
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8_lossy(self.files.get(name).unwrap_or_default()).into_owned()
    }

    /// What a build may record of its choice: the student's own files among these.
    pub fn linked<'n>(
        &self,
        start: Option<&str>,
        used: impl IntoIterator<Item = &'n str>,
        broken: impl IntoIterator<Item = &'n str>,
    ) -> Linked {
        let own = |names: BTreeSet<&str>| {
            let own = names
                .into_iter()
                .filter(|name| self.ranks.contains_key(*name));
            own.map(str::to_owned).collect()
        };
        Linked {
            start: start.map(|file| Start {
                origin: self.origin(file),
                file: Some(file.into()),
            }),
            used: own(used.into_iter().collect()),
            broken: own(broken.into_iter().collect()),
        }
    }
}

/// Keeps the items whose key is the lowest.
pub(crate) fn keep_least<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) {
    if let Some(least) = items.iter().map(&key).min() {
        items.retain(|item| key(item) == least);
    }
}

/// The files that a program may open: those that are no source. An IDE starts a program in its own
/// folder, so what lies beside `linked`'s sources is also at the top, as is what `hints` asks for.
pub(crate) fn working_folder(pool: &Pool, linked: &Linked) -> Files {
    let data = pool.files.iter().filter(|(name, _)| !is_code(name));
    let mut folder: Files = data.map(|(name, it)| (name.into(), it.into())).collect();
    let mut copies = Vec::new();
    for (name, spelling) in &pool.hints.asked {
        copies.push((name.clone(), spelling.clone()));
    }
    let homes = linked.used.iter().map(|name| paths::folder(name));
    // From the nearest folder up, since a project keeps its data beside `src/`.
    let mut homes: Vec<_> = homes.flat_map(paths::ancestors).collect();
    homes.sort_by_key(|home| (std::cmp::Reverse(home.len()), *home));
    homes.dedup();
    for home in homes {
        let inner = |name: &str| Some((name.to_owned(), name.strip_prefix(home)?.to_owned()));
        copies.extend(folder.names().filter_map(inner));
    }
    let mut copied = 0;
    for (name, place) in copies {
        if copied > MOST_COPIED_BYTES {
            break;
        }
        let is_free = paths::is_free(pool.files, &place) && paths::is_free(&folder, &place);
        if is_free && let Some(bytes) = folder.get(&name).map(<[u8]>::to_vec) {
            copied += bytes.len();
            folder.insert(place, bytes);
        }
    }
    folder
}
