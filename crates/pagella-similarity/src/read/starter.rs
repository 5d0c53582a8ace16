//! Takes the code that everyone was given out of a document.

use pagella_core::Language;
use rustc_hash::FxHashSet;

use super::Source;
use crate::document::{Document, Seam, spelling};
use crate::features::{self, Feature, Scale};

pub struct Starter {
    /// Finds it again under other names and in another layout.
    runs: FxHashSet<Feature>,
    /// Finds it again where it reads differently: an instruction that is dead in the starter
    /// lives once a student uses its result.
    line_pairs: FxHashSet<[u32; 2]>,
}

impl Starter {
    pub fn new(document: &Document, sources: &[Source]) -> Self {
        let mut runs = FxHashSet::default();
        features::each(document, |feature, _| {
            if feature.scale() == Scale::Long {
                runs.insert(feature);
            }
        });
        let mut line_pairs = FxHashSet::default();
        for source in sources {
            line_pairs.extend(
                code_lines(source)
                    .windows(2)
                    .map(|two| [two[0].1, two[1].1]),
            );
        }
        Self { runs, line_pairs }
    }

    pub fn remove_from(&self, document: &mut Document, sources: &[Source]) {
        if self.runs.is_empty() && self.line_pairs.is_empty() {
            return;
        }
        let mut lines = FxHashSet::default();
        for (file, source) in (0u16..).zip(sources) {
            for two in code_lines(source).windows(2) {
                if self.line_pairs.contains(&[two[0].1, two[1].1]) {
                    lines.extend([(file, two[0].0), (file, two[1].0)]);
                }
            }
        }
        let mut given: Vec<_> = (document.tokens.iter())
            .map(|token| lines.contains(&(token.file, token.line)))
            .collect();
        features::each(document, |feature, run| {
            if self.runs.contains(&feature) {
                given[run].fill(true);
            }
        });
        let (mut given, mut after_gap) = (given.into_iter(), false);
        document.tokens.retain_mut(|token| {
            if after_gap {
                token.seam = Seam::Gap;
            }
            after_gap = given.next() == Some(true);
            !after_gap
        });
    }
}

/// The number and the hash of each line with a word on it, blanks and a closing comment aside.
fn code_lines(source: &Source) -> Vec<(u32, u32)> {
    let comment = match source.language {
        Language::Mips | Language::Python => "#",
        _ => "//",
    };
    let code = |(number, line): (u32, &str)| {
        let code = line.split_once(comment).map_or(line, |(code, _)| code);
        let packed: String = code.split_whitespace().collect();
        (packed.contains(char::is_alphanumeric)).then(|| (number, spelling(packed)))
    };
    (1..).zip(source.text.lines()).filter_map(code).collect()
}
