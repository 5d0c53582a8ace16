//! The one loop that runs every game, for programs, people and our own opponents.
//!
//! A program reads `PLAY`, then for each game `GAME seat`, the game's own lines, `MOVE` whenever it
//! must answer with one line, and `RESULT WIN`, `LOSS` or `DRAW`. `END` closes the match.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Fixture, Game, Level, Outcome, Seat, Turn};
use crate::seeded::Seeded;

/// Whoever plays against us. They are told only what their seat may know.
pub trait Player {
    /// Takes one line of the protocol.
    fn hear(&mut self, line: &str);

    /// Their answer to `MOVE`, or `None` when they have left.
    fn answer(&mut self) -> Option<String>;

    /// Shows the board before each of their moves, and at the end.
    fn see(&mut self, _picture: &[String]) {}

    /// Offers, before each of their moves, to draw a legal one as an example of how it is written.
    fn see_example(&mut self, _legal_move: &dyn Fn() -> String) {}

    /// Whether they may answer again after an illegal move. Programs may not.
    fn is_forgiven(&mut self, _reason: &str) -> bool {
        false
    }
}

/// Games won, drawn and lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Tally {
    /// By the player.
    pub won: u32,
    /// By neither.
    pub drawn: u32,
    /// To the opponent, or by a foul.
    pub lost: u32,
}

/// Why a match ended early.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Foul {
    /// The player gave no answer.
    Left,
    /// The player's answer was not a legal move.
    Illegal {
        /// What they wrote.
        answer: String,
        /// Why it is not allowed.
        reason: String,
    },
}

/// How a match went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchRecord {
    /// A foul loses its game, and those not yet played.
    pub tally: Tally,
    /// What ended it early.
    pub foul: Option<Foul>,
    /// The game of the foul, else the first that was lost, else the first.
    pub replay: Replay,
}

/// One game, as the player saw it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replay {
    /// Counted from 1.
    pub game: u32,
    /// The start, then one for each move.
    pub steps: Vec<Step>,
}

/// One moment of a [`Replay`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The player's answer, when it was their move.
    pub answer: Option<String>,
    /// What they were told.
    pub heard: Vec<String>,
    /// The board afterwards.
    pub picture: Vec<String>,
}

/// A game that can be played without knowing its type.
pub trait Arena: Sync {
    /// Plays a match against our opponent.
    fn play(&self, fixture: Fixture, player: &mut dyn Player) -> MatchRecord;

    /// The opponents that differ, from the weakest.
    fn levels(&self) -> &'static [Level];

    /// Plays two of our opponents, as [`duel`] does.
    fn duel(&self, one: Level, other: Level, games: u32, seed: u64) -> Tally;
}

/// The [`Arena`] of a [`Game`].
pub struct Referee<G>(PhantomData<fn() -> G>);

impl<G> Referee<G> {
    /// The only value.
    pub const NEW: Self = Self(PhantomData);
}

impl<G: Game> Arena for Referee<G> {
    fn play(&self, fixture: Fixture, player: &mut dyn Player) -> MatchRecord {
        let mut record = MatchRecord {
            tally: Tally::default(),
            foul: None,
            replay: Replay::default(),
        };
        let mut seeds = Seeded::from_seed(fixture.seed);
        player.hear("PLAY");
        for game in 1..=fixture.games {
            let mut steps = Vec::new();
            let ending = play_game::<G>(fixture, seeds.bits(), player, &mut steps);
            let outcome = *ending
                .as_ref()
                .unwrap_or(&Outcome::Won(fixture.seat.other()));
            let lost_before = record.tally.lost;
            let result = record.tally.add(outcome, fixture.seat);
            if game == 1 || ending.is_err() || (lost_before, record.tally.lost) == (0, 1) {
                record.replay = Replay { game, steps };
            }
            if let Err(foul) = ending {
                record.tally.lost += fixture.games - game;
                record.foul = Some(foul);
                break;
            }
            player.hear(&format!("RESULT {result}"));
        }
        player.hear("END");
        record
    }

    fn levels(&self) -> &'static [Level] {
        G::LEVELS
    }

    fn duel(&self, one: Level, other: Level, games: u32, seed: u64) -> Tally {
        duel::<G>(one, other, games, seed)
    }
}

impl Tally {
    /// Counts a game, and returns its word in the protocol.
    fn add(&mut self, outcome: Outcome, seat: Seat) -> &'static str {
        let (count, word) = match outcome {
            Outcome::Won(winner) if winner == seat => (&mut self.won, "WIN"),
            Outcome::Won(_) => (&mut self.lost, "LOSS"),
            Outcome::Draw => (&mut self.drawn, "DRAW"),
        };
        *count += 1;
        word
    }

    /// The share of the points, with a draw as half a win.
    pub fn rate(&self) -> f64 {
        f64::from(2 * self.won + self.drawn) / f64::from(2 * (self.won + self.drawn + self.lost))
    }
}

fn play_game<G: Game>(
    fixture: Fixture,
    seed: u64,
    player: &mut dyn Player,
    steps: &mut Vec<Step>,
) -> Result<Outcome, Foul> {
    let seat = fixture.seat;
    let mut random = Seeded::from_seed(seed);
    let mut game = G::deal(&mut random);
    let mut step = Step {
        answer: None,
        heard: game.opening(seat),
        picture: game.picture(seat),
    };
    step.heard.insert(0, format!("GAME {}", seat.number()));
    loop {
        step.heard.iter().for_each(|line| player.hear(line));
        let turn = game.turn();
        if turn != Turn::Of(seat.other()) {
            player.see(&step.picture);
        }
        steps.push(step);
        let chosen = match turn {
            Turn::Over(outcome) => return Ok(outcome),
            Turn::Of(mover) if mover == seat => {
                let any = || our_move(&game, seat, Level::Random, &mut Seeded::from_seed(0));
                player.see_example(&|| any().to_string());
                ask(&game, player)?
            }
            Turn::Of(mover) => our_move(&game, mover, fixture.opponent, &mut random),
        };
        let before = game.clone();
        game.play(&chosen);
        step = Step {
            answer: (turn == Turn::Of(seat)).then(|| chosen.to_string()),
            heard: before.news(&chosen, &game, seat),
            picture: game.picture(seat),
        };
    }
}

fn ask<G: Game>(game: &G, player: &mut dyn Player) -> Result<G::Move, Foul> {
    loop {
        player.hear("MOVE");
        let answer = player.answer().ok_or(Foul::Left)?;
        match game.read_move(answer.trim()) {
            Ok(chosen) => return Ok(chosen),
            Err(reason) if player.is_forgiven(&reason) => {}
            Err(reason) => return Err(Foul::Illegal { answer, reason }),
        }
    }
}

fn our_move<G: Game>(game: &G, seat: Seat, level: Level, random: &mut Seeded) -> G::Move {
    game.imagine(seat, random).choose(level, random)
}

/// Plays two of our opponents, each deal twice with the seats swapped, and counts for the first.
/// Panics when either makes an illegal move.
pub fn duel<G: Game>(one: Level, other: Level, games: u32, seed: u64) -> Tally {
    let mut tally = Tally::default();
    for number in 0..games {
        let seat = Seat::BOTH[number as usize % 2];
        let mut random = Seeded::from_seed(seed + u64::from(number / 2));
        let mut game = G::deal(&mut random);
        let outcome = loop {
            let mover = match game.turn() {
                Turn::Over(outcome) => break outcome,
                Turn::Of(mover) => mover,
            };
            let line = our_move(
                &game,
                mover,
                if mover == seat { one } else { other },
                &mut random,
            )
            .to_string();
            let chosen = game
                .read_move(&line)
                .unwrap_or_else(|reason| panic!("{line}: {reason}"));
            game.play(&chosen);
        };
        tally.add(outcome, seat);
    }
    tally
}
