//! A phrase's letters as the bits of one number.

use std::cmp::Reverse;

use crate::anagrams::letters::fold;

/// Some of a phrase's letters.
///
/// Each letter has a field with one bit per copy in the phrase, filled from the top, and
/// the rarest letter has the highest field. So a word fits the letters that are left when
/// its bits are among theirs, and falling order puts words with rare letters first.
pub type Tiles = u64;

/// Where each letter of one phrase lies in [`Tiles`].
pub struct Rack {
    /// By ASCII code, the letter's field; empty for a letter that the phrase lacks.
    fields: [Tiles; 128],
    /// By bit, the lowest bit of its field.
    floors: [Tiles; 64],
    all: Tiles,
}

impl Rack {
    /// Lays out `letters`, at most 64 of a to z, given how much the dictionary uses each.
    pub fn new(letters: &str, letter_use: [u64; 26]) -> Self {
        let mut letters = letters.as_bytes().to_vec();
        letters.sort_by_key(|&letter| (Reverse(letter_use[usize::from(letter - b'a')]), letter));
        let mut rack = Self {
            fields: [0; 128],
            floors: [0; 64],
            all: 0,
        };
        for (bit, letter) in letters.into_iter().enumerate() {
            let field = &mut rack.fields[usize::from(letter)];
            *field |= 1 << bit;
            rack.floors[bit] = 1 << field.trailing_zeros();
            rack.all |= 1 << bit;
        }
        rack
    }

    /// The whole phrase.
    pub fn all(&self) -> Tiles {
        self.all
    }

    /// The tiles that spell a dictionary word, if the phrase has enough of each.
    pub fn spell(&self, word: &str) -> Option<Tiles> {
        let mut tiles = 0;
        for byte in word.bytes() {
            if !byte.is_ascii() {
                return self.spell(&fold(word));
            }
            let free = self.fields[usize::from(byte)] & !tiles;
            if free == 0 && byte.is_ascii_lowercase() {
                return None;
            }
            tiles |= free & !(free >> 1);
        }
        Some(tiles)
    }

    /// What is left of `rest` once `word`, which must fit, is taken.
    pub fn take(&self, mut rest: Tiles, mut word: Tiles) -> Tiles {
        while word != 0 {
            // Clears the lowest set bit of this letter's field.
            rest &= rest - self.floors[word.trailing_zeros() as usize];
            word &= word - 1;
        }
        rest
    }
}
