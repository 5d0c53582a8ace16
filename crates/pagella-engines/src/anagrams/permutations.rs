//! Every distinct order of a phrase's letters, whether or not it spells a word.

use num_bigint::BigUint;

use super::letters::{PhraseError, fold_phrase};

/// The distinct permutations of a phrase's folded letters, in alphabetical order.
#[derive(Clone, Debug)]
pub struct Permutations {
    letters: Vec<char>,
    finished: bool,
}

impl Permutations {
    /// Starts at the first permutation of `phrase`.
    pub fn of(phrase: &str) -> Result<Self, PhraseError> {
        let letters = fold_phrase(phrase)?.chars().collect();
        Ok(Self {
            letters: sorted(letters),
            finished: false,
        })
    }

    /// Jumps to `permutation`, or gives `None` when it has other letters.
    pub fn starting_at(self, permutation: &str) -> Option<Self> {
        let letters: Vec<char> = permutation.chars().collect();
        (sorted(letters.clone()) == sorted(self.letters)).then_some(Self {
            letters,
            finished: false,
        })
    }

    /// How many there are in all, exactly.
    pub fn total(&self) -> BigUint {
        let mut total = BigUint::from(1u8);
        for (place, letter) in self.letters.iter().enumerate() {
            let copies = self.letters[..=place].iter().filter(|&c| c == letter);
            total = total * (place + 1) / copies.count();
        }
        total
    }

    fn advance(&mut self) -> Option<()> {
        let letters = &mut self.letters;
        let rise = letters.windows(2).rposition(|pair| pair[0] < pair[1])?;
        let larger = letters.iter().rposition(|&letter| letter > letters[rise])?;
        letters.swap(rise, larger);
        letters[rise + 1..].reverse();
        Some(())
    }
}

impl Iterator for Permutations {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        if self.finished {
            return None;
        }
        let current = self.letters.iter().collect();
        self.finished = self.advance().is_none();
        Some(current)
    }
}

fn sorted(mut letters: Vec<char>) -> Vec<char> {
    letters.sort_unstable();
    letters
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeated_letters_give_no_repeated_permutation() {
        let all: Vec<String> = Permutations::of("Alà").unwrap().collect();
        assert_eq!(all, ["aal", "ala", "laa"]);
        let mississippi = Permutations::of("Mississippi").unwrap();
        assert_eq!(mississippi.total(), 34_650u32.into());
        assert_eq!(mississippi.count(), 34_650);
    }

    #[test]
    fn the_total_is_exact_beyond_128_bits() {
        let distinct = Permutations::of("abcdefghijklmnopqrstuvwxyz0123456789").unwrap();
        let factorial_of_36 = "371993326789901217467999448150835200000000";
        assert_eq!(distinct.total().to_string(), factorial_of_36);
    }

    #[test]
    fn a_listing_goes_on_only_from_one_of_its_own_permutations() {
        let ala = Permutations::of("ala").unwrap();
        let rest: Vec<String> = ala.clone().starting_at("ala").unwrap().collect();
        assert_eq!(rest, ["ala", "laa"]);
        assert!(ala.starting_at("all").is_none());
    }
}
