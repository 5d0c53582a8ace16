//! A short, greedy search that wins most winnable deals and proves nothing when it fails.
//!
//! Frozen: the deals that it wins are the fast mode of generator version 1. Beyond the rules
//! it depends only on [`Appeal`] and [`Position::settle`], and so repeats a little of `pruning`,
//! which may change.

use rustc_hash::FxHashSet;

use super::appeal::Appeal;
use super::layout::Layout;
use super::position::{Position, Step};
use super::sets::{KINGS, each};
use super::transcript::Turn;

const MAX_NODES: u64 = 500;

/// Returns the winning line, if it finds one, and the number of positions that it opened.
pub fn run(layout: &Layout, start: Position) -> (Option<Vec<Turn>>, u64) {
    let mut pass = FirstPass {
        layout,
        seen: FxHashSet::with_capacity_and_hasher(200, Default::default()),
        choices: Vec::with_capacity(200),
        line: Vec::with_capacity(52),
        nodes: 0,
    };
    let won = pass.wins(start);
    pass.line.reverse();
    (won.then_some(pass.line), pass.nodes)
}

struct FirstPass<'a> {
    layout: &'a Layout<'a>,
    seen: FxHashSet<u64>,
    /// The steps of every position on the current line, each with its appeal.
    choices: Vec<(i32, Step)>,
    line: Vec<Turn>,
    nodes: u64,
}

impl FirstPass<'_> {
    fn wins(&mut self, position: Position) -> bool {
        if position.is_won() {
            return true;
        }
        if !self.seen.insert(position.key) {
            return false;
        }
        self.nodes += 1;
        let first = self.choices.len();
        self.list_choices(&position);
        self.choices[first..].sort_by_key(|&(appeal, _)| -appeal);
        for at in first..self.choices.len() {
            if self.nodes >= MAX_NODES {
                break;
            }
            let step = self.choices[at].1;
            if self.wins(position.after(self.layout, step)) {
                self.line.push(Turn {
                    home: position.home,
                    step,
                });
                return true;
            }
        }
        self.choices.truncate(first);
        false
    }

    fn list_choices(&mut self, position: &Position) {
        let layout = self.layout;
        let room = position.room(layout);
        let up = position.wanted() & (position.anchored & room.bare | position.stock.reach);
        let mut across = room.fits & (position.anchored | position.stock.reach) & !up;
        let waiting_kings = KINGS & (position.anchored & !layout.bottoms | position.stock.reach);
        if waiting_kings & !room.fits == 0 {
            across &= !layout.bottoms;
        }
        let appeal = Appeal::new(layout, position, room);
        for step in each(up).map(Step::up).chain(each(across).map(Step::across)) {
            self.choices.push((appeal.of(step), step));
        }
    }
}
