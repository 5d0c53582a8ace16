use std::time::Duration;

use pagella_core::spec::{BuildSettings, MipsSettings};
use pagella_core::{Digest, Files, Hasher, Language};

use crate::languages::Build;
use crate::selection::{Hints, is_namesake, paths};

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

    /// Whether the student's file gives way to one of the instructor's. A harness takes the place
    /// of a C, C++ or MIPS file only in its own folder, since those are linked by their symbols.
    pub fn is_replaced(&self, name: &str) -> bool {
        let is_linked = matches!(
            Language::of_file(name),
            Some(Language::C | Language::Cpp | Language::Mips)
        );
        let has_namesake = |files: &Files| files.names().any(|it| is_namesake(name, it));
        !paths::is_free(&self.provided, name)
            || !paths::is_free(&self.harness, name)
            || has_namesake(&self.provided)
            || !is_linked && has_namesake(&self.harness)
    }

    /// Calls `work` with the files merged.
    pub fn with_build<T>(&self, work: impl FnOnce(&Build) -> T) -> T {
        let own = self.own.iter().filter(|(name, _)| !self.is_replaced(name));
        let all = own.chain(self.provided.iter()).chain(self.harness.iter());
        let sources = all
            .map(|(name, bytes)| (name.to_owned(), bytes.to_vec()))
            .collect();
        let names = |files: &Files| files.names().map(str::to_owned).collect::<Vec<_>>();
        work(&Build {
            sources: &sources,
            provided: &names(&self.provided),
            hidden: &names(&self.harness),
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
