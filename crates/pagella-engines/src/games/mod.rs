//! What the games share: one referee, one search, and one kind of scripted test.
//!
//! A game implements [`Game`] to be played and [`Rules`] to be scripted. [`Project`] makes an
//! assignment's engine of the two.

mod catalogue;
#[cfg(test)]
pub(crate) mod checks;
mod fixture;
mod game;
mod project;
mod referee;
mod script;
pub(crate) mod scripted;
mod search;
mod status;
#[cfg(test)]
mod tests;

pub use catalogue::arenas;
pub use fixture::{Fixture, Level};
pub use game::{Game, Outcome, Seat, Turn};
pub use project::Project;
pub use referee::{Arena, Foul, MatchRecord, Player, Referee, Replay, Step, Tally, duel};
pub use script::{Rules, Scenario, Script};
pub use search::{Searchable, WIN, best_move};
pub use status::{GAME_OVER, ILLEGAL};
