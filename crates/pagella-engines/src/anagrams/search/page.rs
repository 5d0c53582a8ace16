//! One page of a search, within a budget of work.

use super::{Cursor, Search, Step};

/// About a millisecond: how often a search asks whether it is still wanted.
const WORK_PER_SLICE: u64 = 500_000;

/// Some anagrams, and where the rest begin.
#[derive(Debug)]
pub struct Page {
    /// Each anagram's words.
    pub anagrams: Vec<Vec<String>>,
    /// `None` once the search is complete.
    pub next: Option<Cursor>,
    /// Whether the work ran out, or the caller gave up, before the page was full.
    pub cut_short: bool,
}

impl Search {
    /// Up to `limit` anagrams, for at most `work` (see [`Search::advance`]).
    pub fn page(mut self, limit: usize, mut work: u64, cancelled: &dyn Fn() -> bool) -> Page {
        let mut anagrams = Vec::new();
        let mut slice = 0;
        let next = loop {
            match self.advance(&mut slice) {
                // Finding one too many spares the caller an empty last page.
                Step::Found if anagrams.len() == limit => break Some(self.cursor()),
                Step::Found => anagrams.push(self.words().map(str::to_owned).collect()),
                Step::Paused if work == 0 || cancelled() => break Some(self.cursor()),
                Step::Paused => {
                    slice = work.min(WORK_PER_SLICE);
                    work -= slice;
                }
                Step::Done => break None,
            }
        };
        Page {
            cut_short: next.is_some() && anagrams.len() < limit,
            anagrams,
            next,
        }
    }
}
