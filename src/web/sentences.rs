//! Translates the English sentences of feature functions, as gettext does: by their text.
//!
//! Each line of `locales/en/` whose key starts with `says-` is a pattern. A sentence that fits one is
//! given in the visitor's language, with the same values; any other stays English.
//! An English page rewords only those of `labelled.ftl`, which would name the API's fields.
//!
//! A variable named `inner…` holds another sentence, and `list` holds alternatives. A pattern
//! `says-part-…` is too vague to stand alone, and is tried only for such an inner sentence.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::{Language, Text};

const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/english.ftl"));
/// How deep sentences lie in one another. A user's text could nest without end.
const MAX_DEPTH: usize = 5;

struct Pattern {
    key: &'static str,
    start: &'static str,
    /// Each variable, and the text that follows it.
    rest: Vec<(&'static str, &'static str)>,
}

/// Those that wrap another sentence come first, then those that say the most.
static PATTERNS: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let lines = ENGLISH.lines().filter(|line| line.starts_with("says-"));
    let mut patterns: Vec<_> = lines.filter_map(Pattern::of_line).collect();
    patterns.sort_by_key(|pattern| {
        let words: usize = pattern.rest.iter().map(|piece| piece.1.len()).sum();
        Reverse((
            pattern.key.starts_with("says-around-"),
            pattern.start.len() + words,
        ))
    });
    patterns
});

impl Pattern {
    fn of_line(line: &'static str) -> Option<Self> {
        let (key, text) = line.split_once(" = ")?;
        let mut pieces = text.split("{ $");
        let start = pieces.next()?;
        let rest = pieces
            .map(|piece| piece.split_once(" }"))
            .collect::<Option<_>>()?;
        Some(Self { key, start, rest })
    }

    /// The value of each variable, if the sentence fits.
    fn fit<'a>(&self, sentence: &'a str) -> Option<Vec<(&'static str, &'a str)>> {
        let mut values = Vec::new();
        let mut unread = sentence.strip_prefix(self.start)?;
        for (index, &(variable, after)) in self.rest.iter().enumerate() {
            let value;
            (value, unread) = if index + 1 == self.rest.len() {
                (unread.strip_suffix(after)?, "")
            } else {
                unread.split_once(after)?
            };
            values.push((variable, value));
        }
        unread.is_empty().then_some(values)
    }
}

fn find(language: Language, sentence: &str, depth: usize) -> Option<String> {
    if depth == MAX_DEPTH {
        return None;
    }
    let mut patterns = PATTERNS
        .iter()
        .filter(|pattern| depth > 0 || !pattern.key.starts_with("says-part-"));
    let (key, values) = patterns.find_map(|pattern| Some((pattern.key, pattern.fit(sentence)?)))?;
    let fill = |text: Text, (variable, value): (&str, &str)| {
        let translated = match variable {
            "list" => Some(value.replace(" or ", &format!(" {} ", Text::new(language, "list-or")))),
            _ if variable.starts_with("inner") => find(language, value, depth + 1),
            _ => None,
        };
        text.with(variable, translated.as_deref().unwrap_or(value))
    };
    let key = match language {
        Language::English => format!("labelled-{key}"),
        _ => key.into(),
    };
    values
        .into_iter()
        .fold(Text::new(language, &key), fill)
        .find()
}

pub fn translate(language: Language, sentence: &str) -> String {
    find(language, sentence, 0).unwrap_or_else(|| sentence.into())
}

/// The same for a refusal, which may be an engine's clause, and is shown as a whole sentence.
pub fn translate_whole(language: Language, sentence: &str) -> String {
    // A refused roster has a line for each bad row.
    if sentence.ends_with("\nNothing was imported.") {
        let lines: Vec<_> = sentence
            .lines()
            .map(|line| translate(language, line))
            .collect();
        return lines.join("\n");
    }
    let as_clause = || {
        let mut clause = sentence.strip_suffix('.')?.to_owned();
        clause.get_mut(..1)?.make_ascii_lowercase();
        find(language, &clause, 0)
    };
    let mut text = as_clause().unwrap_or_else(|| translate(language, sentence));
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if !text.ends_with(['.', '?', '!']) {
        text.push('.');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::{Language, translate, translate_whole};

    #[test]
    fn a_sentence_keeps_its_values_and_its_inner_sentences_are_translated() {
        let english =
            "`ad` is not an instruction; did you mean `add`? (in the macro called at line 7)";
        let italian =
            "`ad` non è un’istruzione; intendevi `add`? (nella macro chiamata alla riga 7)";
        assert_eq!(translate(Language::Italian, english), italian);
        assert_eq!(translate(Language::English, english), english);
        assert_eq!(
            translate(Language::Italian, "no such words"),
            "no such words"
        );
    }

    #[test]
    fn a_clause_becomes_a_sentence() {
        for english in [
            "the phrase has no letters; give at least one",
            "The phrase has no letters; give at least one.",
        ] {
            assert_eq!(
                translate_whole(Language::Italian, english),
                "La frase non ha lettere; scrivine almeno una."
            );
            assert_eq!(
                translate_whole(Language::English, english),
                "The phrase has no letters; give at least one."
            );
        }
    }
}
