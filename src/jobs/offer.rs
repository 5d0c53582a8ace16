//! What this process can grade at the moment.

use std::collections::BTreeMap;

use pagella_core::Language;
use pagella_grader::languages::toolchain;

use crate::app::App;

/// With less room than this in the scratch folder, a compiler may fail through no fault of the
/// program's.
const LEAST_ROOM: u64 = 16 << 20;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Offer {
    /// The version of each language that is installed, and that the operator allows.
    pub toolchains: BTreeMap<Language, String>,
    pub is_scratch_full: bool,
}

impl Offer {
    /// Looks at the host. It blocks, briefly.
    pub fn probe(app: &App) -> Self {
        let installed = |&language: &Language| match toolchain(language) {
            Some(toolchain) => Some((language, toolchain.version().ok()?)),
            None => Some((language, String::new())),
        };
        let allowed = app.settings.languages.iter();
        Self {
            toolchains: allowed.filter_map(installed).collect(),
            is_scratch_full: is_scratch_full(app),
        }
    }

    /// The languages whose jobs it leaves to others, or for later. MIPS needs no scratch folder.
    pub fn declined(&self) -> impl Iterator<Item = Language> {
        Language::ALL.into_iter().filter(|language| {
            !self.toolchains.contains_key(language)
                || (self.is_scratch_full && *language != Language::Mips)
        })
    }

    pub fn languages(&self) -> Vec<String> {
        self.toolchains.keys().map(Language::to_string).collect()
    }

    pub fn trouble(&self) -> Option<&'static str> {
        self.is_scratch_full
            .then_some("Its scratch disk is full, so it takes only MIPS. Make room in TMPDIR.")
    }
}

/// Whether the disk on which programs are compiled and run has no room left.
pub fn is_scratch_full(app: &App) -> bool {
    rustix::fs::statvfs(app.grader.sandbox().scratch()).is_ok_and(|disk| {
        (disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < LEAST_ROOM)
            || (disk.f_files > 0 && disk.f_favail < 16)
    })
}
