//! The streaming search for sets of words that use up a phrase's letters.

mod candidates;
mod cursor;
mod page;
mod query;
mod rack;
mod walk;

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use candidates::Candidates;
pub use cursor::Cursor;
use cursor::Place;
pub use page::Page;
use query::Plan;
pub use query::{Query, SearchError};
pub use walk::Step;
use walk::Walk;
use xxhash_rust::xxh3::Xxh3;

use super::Dictionary;

/// A search in progress. Its memory depends on the phrase, not on how many anagrams it has.
pub struct Search {
    candidates: Candidates,
    included: Vec<String>,
    /// The numbers of words to look for, in turn.
    rounds: Vec<RangeInclusive<usize>>,
    round: usize,
    walk: Option<Walk>,
    /// Which word of each class of the walk's set is shown; empty between sets.
    spelling: Vec<u32>,
    /// Whether the current anagram has yet to be reported: the one that a cursor points
    /// at, or the included words when they use up the phrase.
    waiting: bool,
    /// A hash of the query and the dictionaries.
    identity: u64,
}

impl Search {
    /// Reads the words that fit the phrase, asking `cancelled` as it goes.
    pub fn start(
        dictionaries: &[&Dictionary],
        query: &Query,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Self, SearchError> {
        let plan = query.plan()?;
        let candidates = Candidates::load(dictionaries, &plan, cancelled)?;
        let mut identity = Xxh3::new();
        plan.hash(&mut identity);
        for dictionary in dictionaries {
            dictionary.fingerprint().hash(&mut identity);
        }
        let mut search = Self {
            candidates,
            rounds: rounds(&plan),
            round: 0,
            walk: None,
            spelling: Vec::new(),
            waiting: plan.letters.is_empty() && plan.free_words.is_some(),
            included: plan.included,
            identity: identity.finish(),
        };
        search.begin_round(0);
        Ok(search)
    }

    /// Goes to a cursor of the same search, at the cost of one step per word.
    pub fn resume(mut self, cursor: &Cursor) -> Result<Self, SearchError> {
        let place = cursor.place(self.identity);
        place
            .and_then(|place| self.seek(&place))
            .ok_or(SearchError::ForeignCursor)?;
        Ok(self)
    }

    /// Searches until it finds an anagram or has spent `work`, which it counts down.
    /// A unit is about one test of whether a word fits, and the same on every machine.
    pub fn advance(&mut self, work: &mut u64) -> Step {
        if std::mem::take(&mut self.waiting) || self.next_spelling() {
            return Step::Found;
        }
        while let Some(walk) = &mut self.walk {
            match walk.advance(&self.candidates, work) {
                Step::Done => self.begin_round(self.round + 1),
                Step::Paused => return Step::Paused,
                Step::Found => {
                    self.spelling.resize(walk.found.len(), 0);
                    return Step::Found;
                }
            }
        }
        Step::Done
    }

    /// The words of the anagram that [`Self::advance`] just found.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let classes = self.walk.as_ref().map_or(&[][..], |walk| &walk.found);
        let found = classes.iter().zip(&self.spelling);
        let found = found.map(|(&class, &choice)| self.candidates.word(class, choice));
        self.included.iter().map(String::as_str).chain(found)
    }

    /// The place of the anagram just found, or else of the pause.
    fn cursor(&self) -> Cursor {
        let mut position = self.walk.as_ref().map(Walk::position).unwrap_or_default();
        if let Some(tried) = position.last_mut().filter(|_| !self.spelling.is_empty()) {
            *tried -= 1;
        }
        let place = Place {
            round: self.round,
            position: &position,
            spelling: &self.spelling,
        };
        Cursor::new(self.identity, place)
    }

    fn seek(&mut self, place: &Place) -> Option<()> {
        self.begin_round(place.round);
        let Some(walk) = &mut self.walk else {
            return Some(());
        };
        walk.seek(&self.candidates, place.position)?;
        self.spelling = place.spelling.to_vec();
        self.waiting = !self.spelling.is_empty();
        if !self.waiting {
            return Some(());
        }
        let found = walk.advance(&self.candidates, &mut 1) == Step::Found;
        let mut choices = walk.found.iter().zip(place.spelling);
        let spelled = choices.all(|(&class, &choice)| choice < self.candidates.size(class));
        (found && spelled && walk.found.len() == place.spelling.len()).then_some(())
    }

    fn begin_round(&mut self, round: usize) {
        self.round = round;
        // Dropped first, so that two walks' lists are never held at once.
        self.walk = None;
        self.walk = self
            .rounds
            .get(round)
            .map(|counts| Walk::new(&self.candidates, counts.clone()));
    }

    /// Moves to the next choice of one word from each class, like an odometer.
    fn next_spelling(&mut self) -> bool {
        let Some(Walk { found: classes, .. }) = &self.walk else {
            return false;
        };
        let has_more =
            |slot: &usize| self.spelling[*slot] + 1 < self.candidates.size(classes[*slot]);
        let Some(slot) = (0..self.spelling.len()).rfind(has_more) else {
            self.spelling.clear();
            return false;
        };
        self.spelling[slot] += 1;
        for later in slot + 1..classes.len() {
            // A class that is used twice must not give both "ora aro" and "aro ora".
            let repeated = classes[later] == classes[later - 1];
            self.spelling[later] = if repeated {
                self.spelling[later - 1]
            } else {
                0
            };
        }
        true
    }
}

/// Anagrams of few words are the interesting ones, so those of one, two and three come
/// first. A long phrase has hardly any, and ruling them out would delay its first result.
fn rounds(plan: &Plan) -> Vec<RangeInclusive<usize>> {
    let most = plan.free_words.unwrap_or(0).min(plan.letters.len());
    let separate = if plan.letters.len() <= 30 {
        most.min(3)
    } else {
        0
    };
    let rounds = (1..=separate)
        .map(|words| words..=words)
        .chain([separate + 1..=most]);
    rounds.filter(|counts| !counts.is_empty()).collect()
}
