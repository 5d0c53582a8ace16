use pagella_core::spec::{BuildSettings, MipsSettings};
use pagella_core::{Digest, Files, Hasher, Language};

/// All that goes into one build. Of two files with one name, the later kind here wins.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub language: Language,
    /// The author's files, as UTF-8 with LF.
    pub own: Files,
    /// The instructor's files that students may see.
    pub provided: Files,
    /// The instructor's files that no message may quote.
    pub harness: Files,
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
            provided: Files::new(),
            harness: Files::new(),
            settings: BuildSettings::default(),
            mips: MipsSettings::default(),
            counted: false,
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
            settings.flags(*language),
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
