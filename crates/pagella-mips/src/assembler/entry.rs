//! Which files to assemble, and in what order.

use std::collections::BTreeSet;

use super::Source;
use super::directive::Directive;
use super::include::{self, MAX_LINE_BYTES};
use super::lexer::tokenize;
use super::line::{Statement, lines};
use super::token::Kind;

/// The files that no other includes, in the order given.
pub fn roots(sources: &[Source]) -> Vec<usize> {
    if sources.len() == 1 {
        return vec![0];
    }
    let mut included = vec![false; sources.len()];
    for (file, source) in sources.iter().enumerate() {
        for name in BTreeSet::from_iter(include::includes(source)) {
            match include::find(sources, &name) {
                Some(other) if other != file => included[other] = true,
                _ => {}
            }
        }
    }
    let roots: Vec<usize> = (0..sources.len()).filter(|&file| !included[file]).collect();
    // With no root the files include each other, which assembling any of them reports.
    if roots.is_empty() { vec![0] } else { roots }
}

/// The roots, the likeliest entry file first and the others by name, so that the order of an
/// upload changes nothing.
pub fn main_first(sources: &[Source]) -> Vec<usize> {
    let mut roots = roots(sources);
    if roots.len() > 1 {
        roots.sort_by_cached_key(|&file| (Claim::of(&sources[file]), &sources[file].name));
    }
    roots
}

/// A file's claim to be the entry, strongest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    GlobalMain,
    LocalMain,
    NamedMain,
    /// A library has to export something.
    ExportsNothing,
    None,
}

impl Claim {
    fn of(source: &Source) -> Self {
        let mut tokens = Vec::new();
        let (mut defines_main, mut exports) = (false, false);
        for line in lines(source, 0).filter(|line| line.written.len() <= MAX_LINE_BYTES) {
            tokenize(line.written, &mut tokens);
            let statement = Statement::new(line.written, &tokens, line.position);
            defines_main |= statement.has_label() && statement.word(0) == "main";
            if tokens
                .iter()
                .any(|token| token.kind == Kind::Directive(Directive::Globl))
            {
                if tokens
                    .iter()
                    .any(|token| token.text(line.written) == "main")
                {
                    return Self::GlobalMain;
                }
                exports = true;
            }
        }
        let stem = std::path::Path::new(&source.name).file_stem();
        if defines_main {
            Self::LocalMain
        } else if stem.is_some_and(|stem| stem.eq_ignore_ascii_case("main")) {
            Self::NamedMain
        } else if exports {
            Self::None
        } else {
            Self::ExportsNothing
        }
    }
}
