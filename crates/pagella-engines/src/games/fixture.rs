use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Seat;

const MAX_GAMES: u32 = 100;

/// How well our opponent plays. Its work is bounded in nodes, never in time, so a match repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = OpponentLevel)]
pub enum Level {
    /// Any legal move.
    Random,
    /// A rule of thumb.
    Simple,
    /// The best that we have.
    Strong,
}

impl Level {
    /// From the weakest.
    pub const ALL: [Self; 3] = [Self::Random, Self::Simple, Self::Strong];

    /// Its name in tests and on the command line.
    pub fn name(self) -> &'static str {
        ["random", "simple", "strong"][self as usize]
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| "the opponent is random, simple or strong".into())
    }
}

/// A match, as a test's input states it: `MATCH strong seat 1 games 10 seed 7`. The program never
/// reads this line. Two fixtures that differ only in the seat have the same deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    /// Whom the program plays.
    pub opponent: Level,
    /// The program's seat.
    pub seat: Seat,
    /// How many games.
    pub games: u32,
    /// Of the deals and of the opponent's choices.
    pub seed: u64,
}

impl Fixture {
    /// `None` when the input is not a match at all.
    pub fn read(input: &str) -> Option<Result<Self, String>> {
        let text = input.trim_start_matches('\u{feff}').to_ascii_lowercase();
        let words: Vec<_> = text.split_whitespace().take(9).collect();
        (words.first() == Some(&"match")).then(|| {
            Self::from_words(&words).ok_or_else(|| {
                format!(
                    "write a match like `MATCH strong seat 1 games 10 seed 7`: against random, \
                     simple or strong, in seat 1 or 2, for up to {MAX_GAMES} games"
                )
            })
        })
    }

    fn from_words(words: &[&str]) -> Option<Self> {
        let [
            "match",
            opponent,
            "seat",
            seat,
            "games",
            games,
            "seed",
            seed,
        ] = words
        else {
            return None;
        };
        Some(Self {
            opponent: opponent.parse().ok()?,
            seat: Seat::BOTH
                .into_iter()
                .find(|known| known.number().to_string() == *seat)?,
            games: games
                .parse()
                .ok()
                .filter(|games| (1..=MAX_GAMES).contains(games))?,
            seed: seed.parse().ok()?,
        })
    }
}

impl fmt::Display for Fixture {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            opponent,
            seat,
            games,
            seed,
        } = self;
        write!(
            out,
            "MATCH {} seat {} games {games} seed {seed}",
            opponent.name(),
            seat.number()
        )
    }
}
