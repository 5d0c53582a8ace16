//! The dictionary words that fit one phrase.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::ControlFlow;

use hashbrown::HashTable;

use super::SearchError;
use super::query::Plan;
use super::rack::{Rack, Tiles};
use crate::anagrams::dictionary::{Dictionary, LetterSet, Words};
use crate::anagrams::letters::fold;

/// Words with the same letters, by its place among the candidates.
pub type Class = u32;

/// The words that fit, in classes. The search combines classes, and spells them afterwards.
pub struct Candidates {
    pub rack: Rack,
    /// Each class's letters, in falling order.
    pub tiles: Vec<Tiles>,
    /// The letters in the longest word.
    pub longest: usize,
    by_tiles: HashTable<Class>,
    /// Where each class starts in `words`, and where the last ends.
    starts: Vec<u32>,
    /// Each word's place in `text`.
    words: Vec<u32>,
    text: String,
}

impl Candidates {
    pub fn load(
        dictionaries: &[&Dictionary],
        plan: &Plan,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Self, SearchError> {
        let letters = LetterSet::of(&plan.letters);
        let uses: Vec<_> = dictionaries
            .iter()
            .map(|one| one.letter_use(letters))
            .collect();
        let total_use = std::array::from_fn(|letter| uses.iter().map(|one| one[letter]).sum());
        let rack = Rack::new(&plan.letters, total_use);
        let excluded: HashSet<Tiles> = plan
            .excluded
            .iter()
            .filter_map(|word| rack.spell(word))
            .collect();

        let (mut found, mut text) = (Vec::new(), String::new());
        for dictionary in dictionaries {
            dictionary.read(letters, &mut |words| {
                for word in words {
                    if let Some(tiles) = rack.spell(word)
                        && tiles.count_ones() as usize >= plan.min_length
                        && !(excluded.contains(&tiles) && plan.excluded.contains(&fold(word)))
                    {
                        found.push((tiles, text.len() as u32));
                        text.push(char::from(word.len() as u8));
                        text.push_str(word);
                    }
                }
                match cancelled() {
                    true => ControlFlow::Break(()),
                    false => ControlFlow::Continue(()),
                }
            })?;
        }
        if cancelled() {
            return Err(SearchError::Cancelled);
        }
        Ok(Self::classify(rack, found, text))
    }

    fn classify(rack: Rack, mut found: Vec<(Tiles, u32)>, text: String) -> Self {
        let (mut tiles, mut starts, mut words) = (Vec::new(), Vec::new(), Vec::new());
        found.sort_unstable_by_key(|&(tiles, _)| Reverse(tiles));
        for class in found.chunk_by_mut(|a, b| a.0 == b.0) {
            let word = |entry: &(Tiles, u32)| Words::at(&text, entry.1);
            class.sort_unstable_by_key(word);
            tiles.push(class[0].0);
            starts.push(words.len() as u32);
            // Two dictionaries may share a word.
            words.extend(
                class
                    .chunk_by(|a, b| word(a) == word(b))
                    .map(|same| same[0].1),
            );
        }
        starts.push(words.len() as u32);
        drop(found);

        let mut by_tiles = HashTable::with_capacity(tiles.len());
        for (class, &letters) in (0..).zip(&tiles) {
            by_tiles.insert_unique(hash(letters), class, |&other: &Class| {
                hash(tiles[other as usize])
            });
        }
        let longest = tiles.iter().map(|letters| letters.count_ones()).max();
        Self {
            rack,
            longest: longest.unwrap_or(0) as usize,
            tiles,
            by_tiles,
            starts,
            words,
            text,
        }
    }

    /// The class that uses exactly these letters.
    pub fn find(&self, tiles: Tiles) -> Option<Class> {
        let same = |&class: &Class| self.tiles[class as usize] == tiles;
        self.by_tiles.find(hash(tiles), same).copied()
    }

    /// How many words a class has.
    pub fn size(&self, class: Class) -> u32 {
        self.starts[class as usize + 1] - self.starts[class as usize]
    }

    /// One word of a class.
    pub fn word(&self, class: Class, choice: u32) -> &str {
        let word = self.starts[class as usize] + choice;
        Words::at(&self.text, self.words[word as usize])
    }
}

fn hash(tiles: Tiles) -> u64 {
    let wide = u128::from(tiles) * 0x9e37_79b9_7f4a_7c15;
    wide as u64 ^ (wide >> 64) as u64
}
