//! Expands a hunspell dictionary's stems into every form that its affixes allow.

use std::collections::HashSet;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::affixes::{Affixes, Flag, Rule};
use super::words::Full;
use super::{DictionaryError, Words};

/// The forms of the `.dic` file at `path`: stems with up to one prefix and two suffixes.
pub fn expand(path: &Path, stems: &[u8], affixes: &[u8]) -> Result<Words, DictionaryError> {
    let declared = declared_encoding(affixes);
    let affixes = Affixes::parse(&decode(affixes, declared)).map_err(|line| {
        let path = path.with_extension("aff");
        DictionaryError::BadAffix { path, line }
    })?;
    let stems = decode(stems, declared);
    // The first line, a count, has no letters and so adds no word.
    let entries = || stems.lines().filter_map(|line| entry(line, &affixes));
    let forbidden = entries().filter(|(_, flags)| marked(flags, affixes.forbidden));
    let mut expansion = Expansion {
        affixes: &affixes,
        forbidden: forbidden.map(|(stem, _)| stem).collect(),
        words: Words::default(),
    };
    for (stem, flags) in entries() {
        let expanded = expansion.stem(stem, &flags);
        if !affixes.spend(0) {
            return Err(DictionaryError::TooManyRules(path.with_extension("aff")));
        }
        expanded.map_err(|Full| DictionaryError::TooManyWords(path.to_owned()))?;
    }
    Ok(expansion.words)
}

fn declared_encoding(affixes: &[u8]) -> Option<&'static Encoding> {
    let mut lines = affixes.split(|&byte| byte == b'\n');
    Encoding::for_label(lines.find_map(|line| line.strip_prefix(b"SET "))?)
}

/// Trusts a declared legacy encoding, unless an editor has since saved the file as Unicode.
fn decode(bytes: &[u8], declared: Option<&'static Encoding>) -> String {
    match declared {
        Some(encoding) if encoding != UTF_8 && str::from_utf8(bytes).is_err() => {
            encoding.decode(bytes).0.into_owned()
        }
        _ => pagella_core::text::decode(bytes).into_owned(),
    }
}

/// A line's stem and flags. A line that starts with a blank or a slash is a comment.
fn entry<'a>(line: &'a str, affixes: &Affixes) -> Option<(&'a str, Vec<Flag>)> {
    let field = line.split(char::is_whitespace).next()?;
    let (stem, flags) = field.split_once('/').unwrap_or((field, ""));
    (!stem.is_empty()).then(|| (stem, affixes.flags(flags)))
}

fn marked(flags: &[Flag], mark: Option<Flag>) -> bool {
    mark.is_some_and(|mark| flags.contains(&mark))
}

struct Expansion<'a> {
    affixes: &'a Affixes,
    forbidden: HashSet<&'a str>,
    words: Words,
}

impl Expansion<'_> {
    fn stem(&mut self, stem: &str, flags: &[Flag]) -> Result<(), Full> {
        let affixes = self.affixes;
        if marked(flags, affixes.forbidden) || marked(flags, affixes.only_in_compound) {
            return Ok(());
        }
        let prefixes: Vec<&Rule> = affixes.rules(true, flags).collect();
        self.add(stem, !marked(flags, affixes.needs_affix))?;
        for prefix in &prefixes {
            if let Some(word) = prefix.apply(stem) {
                self.add(&word, self.stands_alone(prefix))?;
            }
            // A prefix can allow suffixes that the bare stem does not take.
            for suffix in affixes.rules(false, &prefix.flags) {
                if let Some(word) = suffix.apply(stem) {
                    self.both(prefix, &word, suffix)?;
                }
            }
        }
        for suffix in affixes.rules(false, flags) {
            let Some(word) = suffix.apply(stem) else {
                continue;
            };
            self.suffixed(&word, suffix, &prefixes)?;
            for second in affixes.rules(false, &suffix.flags) {
                if let Some(word) = second.apply(&word) {
                    self.suffixed(&word, second, &prefixes)?;
                }
            }
        }
        Ok(())
    }

    fn suffixed(&mut self, word: &str, suffix: &Rule, prefixes: &[&Rule]) -> Result<(), Full> {
        self.add(word, self.stands_alone(suffix))?;
        let allowed_by_suffix = self.affixes.rules(true, &suffix.flags);
        let mut prefixes = prefixes.iter().copied().chain(allowed_by_suffix);
        prefixes.try_for_each(|prefix| self.both(prefix, word, suffix))
    }

    fn both(&mut self, prefix: &Rule, suffixed: &str, suffix: &Rule) -> Result<(), Full> {
        self.spend(prefix.work + suffix.work + suffixed.len())?;
        let marks = |mark| [prefix, suffix].map(|rule| marked(&rule.flags, mark));
        let [opens, closes] = marks(self.affixes.circumfix);
        let is_word = opens == closes && marks(self.affixes.only_in_compound) == [false; 2];
        match (prefix.combines && suffix.combines).then(|| prefix.apply(suffixed)) {
            Some(Some(word)) => self.add(&word, is_word),
            _ => Ok(()),
        }
    }

    fn stands_alone(&self, rule: &Rule) -> bool {
        let affixes = self.affixes;
        let marks = [
            affixes.needs_affix,
            affixes.circumfix,
            affixes.only_in_compound,
        ];
        !marks.into_iter().any(|mark| marked(&rule.flags, mark))
    }

    fn spend(&self, work: usize) -> Result<(), Full> {
        self.affixes.spend(work).then_some(()).ok_or(Full)
    }

    fn add(&mut self, form: &str, is_word: bool) -> Result<(), Full> {
        self.spend(16 * form.len())?;
        // A form that is no word still counts against the limit.
        let is_word = is_word && !self.forbidden.contains(form);
        self.words.add(if is_word { form } else { "" })
    }
}
