use std::time::Duration;

use pagella_core::report::Origin;
use pagella_core::spec::{BuildSettings, MipsSettings};
use pagella_core::{Digest, Files, Hasher, Language};

use crate::languages::Build;
use crate::selection::{Hints, is_code, is_replaced_by, paths};

/// All that goes into one build. Of two files with one name, the later kind here wins.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub language: Language,
    /// The author's files, as UTF-8 with LF.
    pub own: Files,
    pub hints: Hints,
    /// The instructor's files that students may see.
    pub provided: Files,
    /// The instructor's files that no message may quote.
    pub harness: Files,
    /// The language of a harness that has no code in this one, and so cannot run.
    pub foreign_harness: Option<Language>,
    pub settings: BuildSettings,
    pub mips: MipsSettings,
    /// Whether public runs must have a count even where that takes a second, slower run.
    pub counted: bool,
}

impl Recipe {
    /// These files alone, with default settings.
    pub fn new(language: Language, own: Files) -> Self {
        Self {
            language,
            own,
            hints: Hints::default(),
            provided: Files::new(),
            harness: Files::new(),
            foreign_harness: None,
            settings: BuildSettings::default(),
            mips: MipsSettings::default(),
            counted: false,
        }
    }

    /// The instructor's file that takes the place of the student's `name`. A harness replaces a C,
    /// C++ or MIPS source only in its own folder, since those are linked by their symbols.
    pub fn replacement(&self, name: &str) -> Option<(Origin, &[u8])> {
        let is_linked = matches!(
            Language::of_file(name),
            Some(Language::C | Language::Cpp | Language::Mips)
        );
        let replaces = |other: &str| match is_linked {
            true => other == name && !self.is_moved(other),
            false => is_replaced_by(name, other),
        };
        let hidden = self.harness.iter().find(|(other, _)| replaces(other));
        let provided = || self.provided.iter().find(|it| is_replaced_by(name, it.0));
        let hidden = hidden.map(|(_, bytes)| (Origin::Harness, bytes));
        hidden.or_else(|| provided().map(|(_, bytes)| (Origin::Provided, bytes)))
    }

    /// A student cannot know that the harness is called `main.c` too, so it makes room for theirs.
    fn is_moved(&self, name: &str) -> bool {
        let is_linked = !matches!(self.language, Language::Python | Language::Java);
        is_linked
            && paths::stem(name) == "main"
            && Language::of_file(name).is_some()
            && self.own.get(name).is_some()
    }

    /// Calls `work` with the files merged.
    pub fn with_build<T>(&self, work: impl FnOnce(&Build) -> T) -> T {
        let mut sources = self.provided.clone();
        let mut provided: Vec<_> = sources.names().map(str::to_owned).collect();
        let mut hidden = Vec::new();
        for (name, bytes) in self.harness.iter() {
            let folder = if self.is_moved(name) { ".harness/" } else { "" };
            hidden.push(format!("{folder}{name}"));
            sources.insert(format!("{folder}{name}"), bytes);
        }
        let instructors = sources
            .names()
            .map(|name| (name.to_owned(), Vec::new()))
            .collect();
        let own = self.own.iter();
        for (name, bytes) in own.filter(|(name, _)| paths::is_free(&instructors, name)) {
            match self.replacement(name) {
                None => _ = sources.insert(name, bytes),
                // Code is found in any folder, but a program opens its data by one path.
                Some(_) if is_code(name) => {}
                Some((origin, bytes)) => {
                    sources.insert(name, bytes);
                    match origin {
                        Origin::Harness => hidden.push(name.into()),
                        _ => provided.push(name.into()),
                    }
                }
            }
        }
        work(&Build {
            sources: &sources,
            provided: &provided,
            hidden: &hidden,
            flags: self.settings.flags(self.language),
            sibling_flags: self.sibling_flags(),
            hints: &self.hints,
            sanitizers: self.settings.sanitizers,
            main: self.settings.main.as_deref(),
            cpu: Duration::from_secs(self.settings.cpu_seconds),
        })
    }

    fn sibling_flags(&self) -> &[String] {
        match self.language {
            Language::C => &self.settings.cpp_flags,
            Language::Cpp => &self.settings.c_flags,
            _ => &[],
        }
    }

    /// The hash of the files, and of the settings that apply to this language.
    pub fn digest(&self) -> Digest {
        let Self {
            language, settings, ..
        } = self;
        let sanitizers = settings.sanitizers && matches!(language, Language::C | Language::Cpp);
        let mips = (*language == Language::Mips).then_some(self.mips);
        let terms = (
            language,
            (settings.flags(*language), self.sibling_flags()),
            (&self.hints, self.foreign_harness),
            sanitizers,
            &settings.main,
            settings.cpu_seconds,
            mips,
        );
        Hasher::default()
            .part(serde_json::to_vec(&terms).expect("settings are plain data"))
            .part(self.own.hash())
            .part(self.provided.hash())
            .part(self.harness.hash())
            .finish()
    }
}
