//! The complete search: depth first, remembering what it has refuted.
//!
//! When a position has cost some effort, the search asks whether it can be won even in a
//! `relaxed` game, and drops it if not. Each relaxed game is searched the same way, leaning on
//! the ones easier still.

use super::appeal::Appeal;
use super::budget::{Budget, Stop};
use super::layout::Layout;
use super::memo::Memo;
use super::position::{Position, Room, Step};
use super::pruning::{fresh_steps, useful_steps};
use super::relaxed::{Relaxation, relax};
use super::transcript::Turn;
use super::variations::{self, Steps, Variation};
use crate::seeded::Seeded;

/// Positions opened before the first restart.
const FIRST_ALLOWANCE: u64 = 2000;
/// After a restart, each step's appeal gains a random amount below this.
const NOISE: usize = 150;

pub struct Search<'a> {
    layout: &'a Layout<'a>,
    pub budget: Budget<'a>,
    /// The relaxed games, easiest first. The real game is number `ladder.len()`.
    ladder: &'a [Relaxation],
    /// One for each game.
    memos: Vec<Memo>,
    /// Two stacks shared by all the positions on the current line.
    variations: Vec<Variation>,
    choices: Vec<Choice>,
    /// The winning line, last turn first.
    line: Vec<Turn>,
    noise: Option<Seeded>,
}

/// A step, and where it leads.
struct Choice {
    step: Step,
    next: Position,
    appeal: i32,
}

/// A position being searched.
struct Visit {
    position: Position,
    game: usize,
    /// What had been spent on arrival.
    began: u64,
    /// How many of the easier games are known to be winnable from here.
    asked: usize,
}

impl<'a> Search<'a> {
    pub fn new(
        layout: &'a Layout<'a>,
        ladder: &'a [Relaxation],
        budget: Budget<'a>,
        memory: usize,
    ) -> Self {
        let mut memos: Vec<_> = ladder
            .iter()
            .map(|_| Memo::within(memory / 2 / ladder.len()))
            .collect();
        memos.push(Memo::within(memory / 2));
        Self {
            layout,
            budget,
            ladder,
            memos,
            variations: Vec::new(),
            choices: Vec::new(),
            line: Vec::new(),
            noise: None,
        }
    }

    /// A winning line, or `None` when there is none.
    ///
    /// One early mistake can hide a win behind millions of positions, so the search starts
    /// again now and then in another order. What it has refuted stays refuted.
    pub fn run(&mut self, start: Position) -> Result<Option<Vec<Turn>>, Stop> {
        let limit = self.budget.limit;
        let mut allowance = FIRST_ALLOWANCE;
        loop {
            self.budget.limit = limit.min(self.budget.spent.saturating_add(allowance));
            match self.wins(start, self.ladder.len()) {
                Ok(won) => return Ok(won.then(|| self.line.drain(..).rev().collect())),
                Err(Stop::NodeLimit) if self.budget.spent < limit => {}
                Err(stop) => return Err(stop),
            }
            self.variations.clear();
            self.choices.clear();
            self.noise.get_or_insert_with(|| Seeded::from_seed(0));
            allowance += allowance / 32;
        }
    }

    fn wins(&mut self, mut position: Position, game: usize) -> Result<bool, Stop> {
        // Only a relaxed game's losses are relied on, so it may claim a win early.
        let all_face_up = position.anchored & !self.layout.bottoms == 0;
        if position.is_won() || all_face_up && game < self.ladder.len() {
            return Ok(true);
        }
        if let Some(won) = self.memos[game].recall(&mut position) {
            return Ok(won);
        }
        let first = self.variations.len();
        self.variations.push(Variation::first(position));
        let mut visit = Visit {
            position,
            game,
            began: self.budget.spent,
            asked: 0,
        };
        let won = self.some_variation_wins(&mut visit, first)?;
        self.variations.truncate(first);
        self.memos[game].record(&position, won);
        Ok(won)
    }

    fn some_variation_wins(&mut self, visit: &mut Visit, first: usize) -> Result<bool, Stop> {
        let safe = visit.position.safe();
        let mut at = first;
        while let Some(&Variation {
            position, taken, ..
        }) = self.variations.get(at)
        {
            self.budget.spend()?;
            let room = position.room(self.layout);
            let steps = useful_steps(self.layout, &position, room);
            let others = self.choices.len();
            self.list_choices(
                visit.game,
                &position,
                room,
                fresh_steps(&position, steps, taken),
            );
            let outcome = self.try_choices(visit, &position, others)?;
            self.choices.truncate(others);
            if let Some(won) = outcome {
                return Ok(won);
            }
            let cards = variations::shiftable(&position, room, safe);
            variations::extend(&mut self.variations, first, at, cards, steps);
            at += 1;
        }
        Ok(false)
    }

    /// Pushes the steps that are not known to lose, best first.
    fn list_choices(&mut self, game: usize, position: &Position, room: Room, steps: Steps) {
        let first = self.choices.len();
        self.choices.extend(steps.each().map(|step| Choice {
            step,
            next: position.after(self.layout, step),
            appeal: 0,
        }));
        let memo = &self.memos[game];
        memo.warm(self.choices[first..].iter().map(|choice| choice.next.key));
        let is_refuted = |choice: &mut Choice| memo.recall(&mut choice.next) == Some(false);
        self.choices.extract_if(first.., is_refuted).for_each(drop);
        if self.choices.len() - first > 1 {
            let appeal = Appeal::new(self.layout, position, room);
            for choice in &mut self.choices[first..] {
                let noise = self.noise.as_mut().map_or(0, |random| random.below(NOISE));
                choice.appeal = appeal.of(choice.step) + noise as i32;
            }
            self.choices[first..].sort_by_key(|choice| -choice.appeal);
        }
    }

    /// The outcome of the whole visit, if these choices settle it.
    fn try_choices(
        &mut self,
        visit: &mut Visit,
        from: &Position,
        first: usize,
    ) -> Result<Option<bool>, Stop> {
        for at in first..self.choices.len() {
            if self.is_hopeless(visit)? {
                return Ok(Some(false));
            }
            let Choice { step, next, .. } = self.choices[at];
            if self.wins(next, visit.game)? {
                if visit.game == self.ladder.len() {
                    self.line.push(Turn {
                        home: from.home,
                        step,
                    });
                }
                return Ok(Some(true));
            }
        }
        Ok(None)
    }

    /// Asks each easier game once, when the visit has cost enough to be worth the question.
    fn is_hopeless(&mut self, visit: &mut Visit) -> Result<bool, Stop> {
        while visit.asked < visit.game {
            let easier = self.ladder[visit.asked];
            if self.budget.spent - visit.began < easier.patience {
                break;
            }
            if !self.wins(
                relax(self.layout, visit.position, easier.ordered),
                visit.asked,
            )? {
                return Ok(true);
            }
            visit.asked += 1;
        }
        Ok(false)
    }
}
