//! The depth-first search over classes, with a stack that can be saved and restored.
//!
//! Some word must hold the rarest letter that is left, so each level tries only those
//! words. Classes are taken in order, which yields each set once. The last word is not
//! searched for but looked up.

use std::ops::RangeInclusive;

use super::candidates::{Candidates, Class};
use super::rack::Tiles;

/// The work of trying one word, in units of testing whether one word fits.
const WORK_PER_TRY: u64 = 16;

/// What a stretch of searching ended with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// An anagram.
    Found,
    /// The work allowed ran out.
    Paused,
    /// There are no more.
    Done,
}

/// The choice of one word.
struct Level {
    rest: Tiles,
    /// This level's classes lie in `Walk::lists` from `start` to the next level's. Those
    /// before `end` hold the rarest letter, and those before `next` have been tried.
    start: usize,
    next: usize,
    end: usize,
}

/// Finds the sets of classes that use up a phrase and have a given number of words.
pub struct Walk {
    word_counts: RangeInclusive<usize>,
    levels: Vec<Level>,
    lists: Vec<Class>,
    /// The set that was just found.
    pub found: Vec<Class>,
}

impl Walk {
    pub fn new(candidates: &Candidates, word_counts: RangeInclusive<usize>) -> Self {
        let rest = candidates.rack.all();
        let root = Level {
            rest,
            start: 0,
            next: 0,
            end: candidates
                .tiles
                .partition_point(|&tiles| tiles >= rarest(rest)),
        };
        Self {
            word_counts,
            levels: vec![root],
            lists: (0..candidates.tiles.len() as Class).collect(),
            found: Vec::new(),
        }
    }

    /// How many classes each level has tried.
    pub fn position(&self) -> Vec<u32> {
        self.levels
            .iter()
            .map(|level| (level.next - level.start) as u32)
            .collect()
    }

    /// Goes straight to a [`Self::position`], or gives `None` if there is no such place.
    pub fn seek(&mut self, candidates: &Candidates, position: &[u32]) -> Option<()> {
        for (depth, &tried) in position.iter().enumerate() {
            let deeper = depth + 1 < position.len();
            let level = self.levels.get_mut(depth)?;
            // A level's last try is made again, to rebuild the level below it.
            level.next = level.start + tried.checked_sub(deeper.into())? as usize;
            if level.next + usize::from(deeper) > level.end {
                return None;
            }
            if deeper {
                self.try_next(candidates, &mut 0);
            }
        }
        Some(())
    }

    /// Searches until a set is found or `work` is spent.
    pub fn advance(&mut self, candidates: &Candidates, work: &mut u64) -> Step {
        while let Some(level) = self.levels.last() {
            if level.next == level.end {
                self.lists.truncate(level.start);
                self.levels.pop();
            } else if *work == 0 {
                return Step::Paused;
            } else if self.try_next(candidates, work) {
                return Step::Found;
            }
        }
        Step::Done
    }

    /// Tries the deepest level's next class, and tells whether that completes a set.
    fn try_next(&mut self, candidates: &Candidates, work: &mut u64) -> bool {
        *work = work.saturating_sub(WORK_PER_TRY);
        let words = self.levels.len();
        let level = &mut self.levels[words - 1];
        let place = level.next;
        level.next += 1;
        let tiles = candidates.tiles[self.lists[place] as usize];
        let rest = candidates.rack.take(level.rest, tiles);
        let free_words = self.word_counts.end() - words;
        if rest == 0 {
            return self.complete(None);
        }
        if free_words == 1 {
            let last = (rest <= tiles).then(|| candidates.find(rest)).flatten();
            return last.is_some() && self.complete(last);
        }
        if rest.count_ones() as usize <= free_words * candidates.longest {
            let scanned = self.descend(candidates, place, rest, free_words);
            *work = work.saturating_sub(scanned as u64);
        }
        false
    }

    fn complete(&mut self, last: Option<Class>) -> bool {
        let chosen = self.levels.iter().map(|level| self.lists[level.next - 1]);
        self.found.clear();
        self.found.extend(chosen.chain(last));
        self.word_counts.contains(&self.found.len())
    }

    /// Adds a level with the classes from `place` on that fit `rest`, and tells how many it tested.
    fn descend(
        &mut self,
        candidates: &Candidates,
        place: usize,
        rest: Tiles,
        free_words: usize,
    ) -> usize {
        let tiles = |class: &Class| candidates.tiles[*class as usize];
        let holds_rarest = |class: &Class| tiles(class) >= rarest(rest);
        let start = self.lists.len();
        let from = place + self.lists[place..].partition_point(|class| tiles(class) > rest);
        let to = match free_words {
            // No level will come below this one, so it needs only the classes that it tries.
            2 => from + self.lists[from..].partition_point(holds_rarest),
            _ => start,
        };
        self.lists.resize(start + (to - from), 0);
        let (above, below) = self.lists.split_at_mut(start);
        let mut kept = 0;
        // Without a branch: whether a word fits cannot be predicted.
        for class in &above[from..to] {
            below[kept] = *class;
            kept += usize::from(tiles(class) & !rest == 0);
        }
        self.lists.truncate(start + kept);
        self.levels.push(Level {
            rest,
            start,
            next: start,
            end: start + self.lists[start..].partition_point(holds_rarest),
        });
        to - from
    }
}

/// The top tile of the rarest letter in `rest`, which must not be empty.
fn rarest(rest: Tiles) -> Tiles {
    1 << rest.ilog2()
}
