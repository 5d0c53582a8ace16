//! The words on a game's board. Results store it as English text, and it is translated when shown.

use std::cmp::Reverse;

use crate::web::{Language, Visit};

/// These stand in columns, so each keeps its width.
const LABELS: &str = "stock table you hand opponent their-books your-books fleet bridge inn well \
    maze prison death goal goose";
const PHRASES: &str = "trump points their-points their-cards scopa-heading shots place and cells \
    legend you-are white black player is-on throws waits stuck";

struct Word {
    english: String,
    translated: String,
    keeps_width: bool,
}

/// Every word, the longest first.
pub struct Labels(Vec<Word>);

impl Labels {
    pub fn new(v: &Visit) -> Self {
        let mut english = v.clone();
        english.language = Language::English;
        let word = |key: &str, keeps_width: bool| {
            let [english, translated] = [&english, v].map(|v| match keeps_width {
                true => v.name("replay-label", key).to_string(),
                false => v.name("replay-phrase", key).to_string(),
            });
            Word {
                english,
                translated,
                keeps_width,
            }
        };
        let labels = LABELS.split(' ').map(|key| word(key, true));
        let phrases = PHRASES.split(' ').map(|key| word(key, false));
        let mut words: Vec<_> = labels.chain(phrases).collect();
        words.retain(|word| word.english != word.translated);
        words.sort_by_key(|word| Reverse(word.english.len()));
        Self(words)
    }

    pub fn translate(&self, board: &str) -> String {
        let (mut rest, mut shown) = (board, String::new());
        while let Some(first) = rest.chars().next() {
            let found = self.0.iter().find_map(|word| {
                let after = rest.strip_prefix(&word.english)?;
                (!after.starts_with(char::is_alphabetic)).then_some((word, after))
            });
            match found.filter(|_| !shown.ends_with(char::is_alphabetic)) {
                Some((word, after)) if word.keeps_width => {
                    let next = after.trim_start_matches(' ');
                    let width = rest.len() - next.len();
                    shown += &format!("{:width$}", word.translated);
                    rest = next;
                }
                Some((word, after)) => {
                    shown += &word.translated;
                    rest = after;
                }
                None => {
                    shown.push(first);
                    rest = &rest[first.len_utf8()..];
                }
            }
        }
        shown
    }
}
