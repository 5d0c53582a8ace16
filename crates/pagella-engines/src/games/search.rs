//! The one search: alpha-beta, deepened until its nodes run out, over imagined deals.

use super::{Game, Outcome, Seat, Turn};
use crate::seeded::Seeded;

/// The worth of a won game. [`Searchable::evaluate`] stays well below it.
pub const WIN: i32 = 1_000_000;

/// A game whose moves can be listed.
pub trait Searchable: Game {
    /// The mover's legal moves, the most promising first. There is at least one, and the list
    /// does not depend on what the mover cannot see.
    fn moves(&self) -> Vec<Self::Move>;

    /// How good an unfinished position is for `seat`.
    fn evaluate(&self, seat: Seat) -> i32;

    /// The worth of a finished game. Override it where the margin matters.
    fn final_score(&self, outcome: Outcome, seat: Seat) -> i32 {
        match outcome {
            Outcome::Won(winner) if winner == seat => WIN,
            Outcome::Won(_) => -WIN,
            Outcome::Draw => 0,
        }
    }

    /// Whether the search may stop here, and not in the middle of an exchange.
    fn is_quiet(&self) -> bool {
        true
    }
}

/// The move that does best over `deals` imagined states, with `nodes` to spend on each. Give 1
/// where nothing is hidden. Equal moves are chosen at random.
pub fn best_move<G: Searchable>(game: &G, deals: u32, nodes: u32, random: &mut Seeded) -> G::Move {
    let Turn::Of(seat) = game.turn() else {
        panic!("a finished game has no best move");
    };
    let mut moves = game.moves();
    random.shuffle(&mut moves);
    let mut totals = vec![0_i64; moves.len()];
    for _ in 0..deals * u32::from(moves.len() > 1) {
        let mut search = Search {
            seat,
            nodes_left: nodes,
            was_cut: false,
        };
        let scores = search.deepen(&game.imagine(seat, random), &moves, deals == 1);
        totals
            .iter_mut()
            .zip(scores)
            .for_each(|(total, score)| *total += i64::from(score));
    }
    let best = totals.iter().max();
    moves.swap_remove(
        totals
            .iter()
            .position(|total| Some(total) == best)
            .unwrap_or(0),
    )
}

struct Search {
    seat: Seat,
    nodes_left: u32,
    /// Whether the depth, and not the end of the game, stopped some line.
    was_cut: bool,
}

impl Search {
    /// Each move's score at the greatest depth that the nodes allow. With `only_best`, the
    /// scores of the others are just upper bounds.
    fn deepen<G: Searchable>(&mut self, game: &G, moves: &[G::Move], only_best: bool) -> Vec<i32> {
        let mut scores = vec![0; moves.len()];
        for depth in 0.. {
            self.was_cut = false;
            let mut floor = -2 * WIN;
            let deeper = moves.iter().map(|chosen| {
                let score = self.score_after(game, chosen, depth, floor, 2 * WIN)?;
                if only_best {
                    floor = floor.max(score);
                }
                Some(score)
            });
            match deeper.collect() {
                Some(deeper) => scores = deeper,
                None => break,
            }
            // Stopping at the first forced win takes the shortest way to it.
            if !self.was_cut || (only_best && floor >= WIN) {
                break;
            }
        }
        scores
    }

    /// `None` when the nodes run out.
    fn score_after<G: Searchable>(
        &mut self,
        game: &G,
        chosen: &G::Move,
        depth: u32,
        mut low: i32,
        mut high: i32,
    ) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let mut game = game.clone();
        game.play(chosen);
        let is_ours = match game.turn() {
            Turn::Over(outcome) => return Some(game.final_score(outcome, self.seat)),
            Turn::Of(mover) => mover == self.seat,
        };
        if depth == 0 && game.is_quiet() {
            self.was_cut = true;
            return Some(game.evaluate(self.seat));
        }
        for next in game.moves() {
            let score = self.score_after(&game, &next, depth.saturating_sub(1), low, high)?;
            if is_ours {
                low = low.max(score);
            } else {
                high = high.min(score);
            }
            if low >= high {
                break;
            }
        }
        Some(if is_ours {
            low.min(high)
        } else {
            high.max(low)
        })
    }
}
