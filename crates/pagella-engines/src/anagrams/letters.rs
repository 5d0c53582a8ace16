//! What counts as a letter: case, accents, apostrophes and punctuation do not.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The most letters in a phrase or a word. The search gives each letter one bit of a `u64`.
pub const MAX_LETTERS: usize = 64;

/// Why a phrase cannot be used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PhraseError {
    /// Nothing is left once blanks and punctuation are dropped.
    #[error("the phrase has no letters; give at least one")]
    Empty,
    /// More than [`MAX_LETTERS`].
    #[error("the phrase has {0} letters; shorten it to {MAX_LETTERS} or fewer")]
    TooLong(usize),
    /// A digit, or a letter of another alphabet.
    #[error("dictionary words are made of the letters a to z; remove {0:?} or spell it out")]
    NotLatin(char),
}

/// The letters and digits of `text`, in lower case and without accents.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    let typed = text
        .chars()
        .filter(|&c| c.is_alphanumeric() && !is_apostrophe(c));
    for letter in typed.nfkd().flat_map(char::to_lowercase) {
        match letter {
            // Unicode gives these no decomposition.
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'ø' => folded.push('o'),
            'đ' => folded.push('d'),
            'ł' => folded.push('l'),
            'ı' => folded.push('i'),
            'ς' => folded.push('σ'),
            _ if is_combining_mark(letter) || !letter.is_alphanumeric() => {}
            _ => folded.push(letter),
        }
    }
    folded
}

/// The marks that keyboards and word processors put for an apostrophe.
pub(crate) fn is_apostrophe(mark: char) -> bool {
    matches!(mark, '\'' | '’' | '‘' | 'ʼ' | '`' | '´')
}

/// [`fold`], refusing an empty or overlong phrase.
pub(super) fn fold_phrase(phrase: &str) -> Result<String, PhraseError> {
    let folded = fold(phrase);
    match folded.chars().count() {
        0 => Err(PhraseError::Empty),
        1..=MAX_LETTERS => Ok(folded),
        letters => Err(PhraseError::TooLong(letters)),
    }
}

/// How the letters of two phrases differ.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Comparison {
    /// The letters of the first phrase that the second lacks, in order.
    pub only_in_first: String,
    /// The letters of the second phrase that the first lacks, in order.
    pub only_in_second: String,
}

impl Comparison {
    /// Whether both phrases have the same letters.
    pub fn are_anagrams(&self) -> bool {
        self.only_in_first.is_empty() && self.only_in_second.is_empty()
    }
}

/// Compares the letters and digits of two phrases, of any length and alphabet.
pub fn compare(first: &str, second: &str) -> Result<Comparison, PhraseError> {
    let mut surplus = BTreeMap::<char, isize>::new();
    for (phrase, sign) in [(first, 1), (second, -1)] {
        let folded = fold(phrase);
        if folded.is_empty() {
            return Err(PhraseError::Empty);
        }
        for letter in folded.chars() {
            *surplus.entry(letter).or_default() += sign;
        }
    }
    let mut comparison = Comparison::default();
    for (letter, count) in surplus {
        let side = match count > 0 {
            true => &mut comparison.only_in_first,
            false => &mut comparison.only_in_second,
        };
        side.extend(std::iter::repeat_n(letter, count.unsigned_abs()));
    }
    Ok(comparison)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_and_punctuation_are_folded_away() {
        assert_eq!(fold("Perché l’ÀNCORA, no?!"), "perchelancorano");
        assert_eq!(fold("perche\u{301} lʼeﬀetto™"), "percheleffetto");
        assert_eq!(fold("Straße Œuvre İ 42"), "strasseoeuvrei42");
    }

    #[test]
    fn a_comparison_names_the_letters_left_over() {
        assert!(compare("Attore!", "teatrò").unwrap().are_anagrams());
        let comparison = compare("mamma", "amo").unwrap();
        assert!(!comparison.are_anagrams());
        assert_eq!(comparison.only_in_first, "amm");
        assert_eq!(comparison.only_in_second, "o");
        assert_eq!(compare("?", "!"), Err(PhraseError::Empty));
    }
}
