//! An ICPC package's samples, written into its statement.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use pagella_core::Spec;
use pagella_core::spec::Mode;

use crate::assignment::package::Package;
use crate::blob::Blob;
use crate::markdown::code_block;

/// Where the statement wants the next sample, and where all the others.
pub(super) const NEXT: &str = "{{nextsample}}";
pub(super) const REMAINING: &str = "{{remainingsamples}}";

/// The handout has every sample, whole.
const MOST_SAMPLES: usize = 20;
const SHOWN_BYTES: usize = 4 << 10;

/// The statement with each sample where it is asked for, and the rest at its end.
pub(super) fn insert(
    statement: &str,
    language: &str,
    package: &Package,
    spec: &Spec,
) -> io::Result<String> {
    let mut samples = read(language, package, spec)?.into_iter();
    let mut text = String::new();
    for part in statement.split(REMAINING) {
        for (place, piece) in part.split(NEXT).enumerate() {
            text.extend(samples.by_ref().take(place.min(1)));
            text += piece;
        }
        text.extend(samples.by_ref());
    }
    Ok(text)
}

/// The files that the handout has in place of the samples' own, by its names for them.
pub(super) fn downloads(package: &Package) -> BTreeMap<String, Blob> {
    let endings = [
        (".in.download", "in"),
        (".ans.download", "out"),
        (".out", "out"),
    ];
    let names = (package.below("data/sample")).filter(|(name, _)| !name.contains(".files/"));
    let downloads = names.filter_map(|(name, file)| {
        endings.iter().find_map(|(theirs, ours)| {
            let stem = name.strip_suffix(theirs)?;
            Some((format!("tests/public/{stem}.{ours}"), file.clone()))
        })
    });
    downloads.collect()
}

/// Each sample as Markdown.
fn read(language: &str, package: &Package, spec: &Spec) -> io::Result<Vec<String>> {
    let [input, output, interaction] = match language {
        "it" => [
            "Input di esempio",
            "Output di esempio",
            "Interazione di esempio",
        ],
        _ => ["Sample input", "Sample output", "Sample interaction"],
    };
    let legend = match language {
        "it" => {
            "Il tuo programma legge le righe segnate con `<` e scrive quelle segnate con `>`, senza il segno."
        }
        _ => {
            "Your program reads the lines marked `<` and writes those marked `>`, without the mark."
        }
    };
    let names = (package.below("data/sample")).filter(|(name, _)| !name.contains(".files/"));
    let stems: BTreeSet<_> = names
        .filter_map(|(name, _)| {
            let endings = [".in", ".in.statement", ".interaction"];
            endings.iter().find_map(|it| name.strip_suffix(it))
        })
        .collect();
    // A referee's input and answer are not what the program reads and prints.
    let is_interactive = spec.compare.mode == Mode::Interactive;
    let mut samples = Vec::new();
    for stem in stems {
        let first = |endings: &[&str]| {
            (endings.iter())
                .filter(|ending| !(is_interactive && matches!(**ending, "in" | "ans")))
                .find_map(|ending| package.get(&format!("data/sample/{stem}.{ending}")))
        };
        let parts = match first(&["interaction"]) {
            Some(log) => vec![(interaction, Some(log))],
            None => vec![
                (input, first(&["in.statement", "in"])),
                (output, first(&["ans.statement", "out", "ans"])),
            ],
        };
        let (number, mut sample) = (samples.len() + 1, String::new());
        for (heading, file) in parts {
            if let Some(file) = file {
                let text = file.excerpt(SHOWN_BYTES)?.replace("\\r\n", "\n");
                sample += &format!("\n\n**{heading} {number}**\n\n{}", code_block("", &text));
                if heading == interaction {
                    sample += &format!("\n\n{legend}");
                }
            }
        }
        if !sample.is_empty() {
            samples.push(sample + "\n\n");
        }
        if samples.len() == MOST_SAMPLES {
            break;
        }
    }
    Ok(samples)
}
