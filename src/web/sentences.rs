//! Translates the English sentences of feature functions, as gettext does: by their text.
//!
//! Each line of `locales/en/sentences.ftl` is a pattern. A sentence that fits one is given in the
//! visitor's language, with the same values; any other stays English.

use std::sync::LazyLock;

use super::{Language, Text};

const SOURCE: &str = include_str!("../../locales/en/sentences.ftl");

struct Pattern {
    key: &'static str,
    start: &'static str,
    /// Each variable, and the text that follows it.
    rest: Vec<(&'static str, &'static str)>,
}

static PATTERNS: LazyLock<Vec<Pattern>> =
    LazyLock::new(|| SOURCE.lines().filter_map(Pattern::of_line).collect());

impl Pattern {
    fn of_line(line: &'static str) -> Option<Self> {
        let (key, text) = line.split_once(" = ").filter(|_| !line.starts_with('#'))?;
        let mut pieces = text.split("{ $");
        let start = pieces.next()?;
        let rest = pieces
            .map(|piece| piece.split_once(" }"))
            .collect::<Option<_>>()?;
        Some(Self { key, start, rest })
    }

    fn fit(&self, language: Language, sentence: &str) -> Option<String> {
        let mut text = Text::new(language, self.key);
        let mut unread = sentence.strip_prefix(self.start)?;
        for (index, (variable, after)) in self.rest.iter().enumerate() {
            let value;
            (value, unread) = if index + 1 == self.rest.len() {
                (unread.strip_suffix(after)?, "")
            } else {
                unread.split_once(after)?
            };
            // A variable with this name holds another sentence.
            text = match *variable {
                "inner" => text.with(variable, translate(language, value)),
                _ => text.with(variable, value),
            };
        }
        unread.is_empty().then(|| text.find())?
    }
}

pub fn translate(language: Language, sentence: &str) -> String {
    let patterns = PATTERNS.iter().filter(|_| language != Language::English);
    let translated = patterns
        .into_iter()
        .find_map(|pattern| pattern.fit(language, sentence));
    translated.unwrap_or_else(|| sentence.into())
}
