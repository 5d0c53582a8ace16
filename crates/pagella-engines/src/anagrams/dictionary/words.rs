//! The words of a dictionary while its index is being built.

use unicode_normalization::UnicodeNormalization;

use crate::anagrams::letters::{MAX_LETTERS, fold, is_apostrophe};

/// The most words in one dictionary, repeats included.
pub(super) const MAX_WORDS: usize = 5_000_000;
/// The most text in one dictionary, once its affixes are expanded.
pub(super) const MAX_TEXT_BYTES: usize = 64 << 20;

/// Which of the letters a to z occur.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LetterSet(pub(super) u32);

/// Each letter's bit. Rare letters get the high ones, so that the sets which lack
/// them sort together and a phrase's words lie in few stretches of the index.
const BITS: [u32; 26] = {
    let by_frequency = b"eaiortnslcmdupgvbfhzyqkwxj";
    let (mut bits, mut rank) = ([0; 26], 0);
    while rank < 26 {
        bits[(by_frequency[rank] - b'a') as usize] = 1 << rank;
        rank += 1;
    }
    bits
};

impl LetterSet {
    /// The lower-case ASCII letters of `text`.
    pub fn of(text: &str) -> Self {
        let bit = |byte: u8| BITS.get(usize::from(byte.wrapping_sub(b'a')));
        Self(text.bytes().filter_map(bit).fold(0, |set, bit| set | bit))
    }

    pub(super) fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// Whether it has the letter of this place in the alphabet.
    pub(super) fn has(self, letter: usize) -> bool {
        self.0 & BITS[letter] != 0
    }
}

/// A dictionary went past [`MAX_WORDS`] or [`MAX_TEXT_BYTES`].
pub struct Full;

/// Millions of words in two allocations.
#[derive(Default)]
pub struct Words {
    /// Each word after a byte that holds its length. Lengths stay under 128, so this is UTF-8.
    text: String,
    /// A word's letter set in the high half, its place in `text` in the low half.
    entries: Vec<u64>,
    offered: usize,
}

impl Words {
    /// Adds `word` in lower case, unless no phrase could ever spell it.
    pub(super) fn add(&mut self, word: &str) -> Result<(), Full> {
        self.offered += 1;
        if self.offered > MAX_WORDS || self.text.len() > MAX_TEXT_BYTES {
            return Err(Full);
        }
        if word.bytes().all(|byte| byte.is_ascii_lowercase()) {
            self.push(word, word);
            return Ok(());
        }
        let tidy = |c| if is_apostrophe(c) { '\'' } else { c };
        let word: String = word.to_lowercase().nfc().map(tidy).collect();
        let folded = fold(&word);
        let spelled = word.chars().all(|c| c.is_alphabetic() || "'-.".contains(c));
        if spelled && folded.bytes().all(|byte| byte.is_ascii_lowercase()) {
            self.push(&word, &folded);
        }
        Ok(())
    }

    fn push(&mut self, word: &str, folded: &str) {
        if (1..=MAX_LETTERS).contains(&folded.len()) && word.len() < 128 {
            let set = LetterSet::of(folded);
            self.entries
                .push(u64::from(set.0) << 32 | self.text.len() as u64);
            self.text.push(char::from(word.len() as u8));
            self.text.push_str(word);
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Orders the words by letter set, and drops repeats.
    pub(super) fn sort(&mut self) {
        let word = |entry: &u64| Self::at(&self.text, *entry as u32);
        self.entries.sort_unstable();
        for group in self.entries.chunk_by_mut(|a, b| a >> 32 == b >> 32) {
            group.sort_unstable_by_key(word);
        }
        self.entries.dedup_by(|a, b| word(a) == word(b));
    }

    /// Each letter set with its words. Call [`Self::sort`] first.
    pub(super) fn groups(&self) -> impl Iterator<Item = (LetterSet, impl Iterator<Item = &str>)> {
        self.entries
            .chunk_by(|a, b| a >> 32 == b >> 32)
            .map(|group| {
                let words = group
                    .iter()
                    .map(|&entry| Self::at(&self.text, entry as u32));
                (LetterSet((group[0] >> 32) as u32), words)
            })
    }

    /// The word whose length byte is at `place` in `text`.
    pub fn at(text: &str, place: u32) -> &str {
        let place = place as usize;
        &text[place + 1..][..usize::from(text.as_bytes()[place])]
    }
}
