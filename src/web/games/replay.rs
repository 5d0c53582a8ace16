//! A game against one of our opponents, move by move.

use askama::Template;
use pagella_core::feedback::{Replay, ReplayStep};

use super::labels::Labels;
use super::{Place, Steps};
use crate::web::Visit;

#[derive(Template)]
#[template(path = "games/move.html")]
struct Move<'a> {
    v: &'a Visit,
    step: &'a ReplayStep,
    board: &'a str,
}

/// A game that was forfeited opens at its end, where the fault is.
pub fn replay(v: &Visit, game: &Replay, was_forfeited: bool, place: Place) -> Option<Steps> {
    let boards: Vec<_> = game.boards().collect();
    let last = boards.len().checked_sub(1)?;
    let current = place.asked.unwrap_or(if was_forfeited { last } else { 0 });
    let labels = Labels::new(v);
    Some(Steps::new(v, place, current, last, |number| {
        let (step, board) = &boards[number];
        let board = &labels.translate(board);
        Move { v, step, board }.to_string()
    }))
}
