//! A match. The referee throws the dice, and the player says where their piece ends.

use super::race::{Race, Status, Wait};
use super::rules::line;
use super::track::{self, Dice, GOAL};
use crate::games::{Game, Level, Outcome, Seat, Turn};
use crate::seeded::Seeded;

/// A race for two, with its dice.
#[derive(Clone, Debug)]
pub struct Goose {
    race: Race,
    /// What the mover has thrown.
    dice: Dice,
    coming: Seeded,
}

impl Goose {
    fn landings(&self) -> Vec<u8> {
        let piece = self.race.mover().map(|mover| self.race.pieces[mover]);
        piece.map_or_else(Vec::new, |piece| track::landings(piece.square, self.dice))
    }

    fn square(&self, square: u8) -> String {
        let here = |seat: Seat| self.race.pieces[seat.index()].square == square;
        let pieces = match Seat::BOTH.map(here) {
            [true, true] => "<1,2>",
            [true, false] => "<1>",
            [false, true] => "<2>",
            [false, false] => track::name(square).unwrap_or("."),
        };
        format!("{square:>2} {pieces:<7}")
    }
}

impl Game for Goose {
    /// The square on which the piece ends.
    type Move = u8;

    const LEVELS: &[Level] = &[Level::Random];

    fn deal(random: &mut Seeded) -> Self {
        Self {
            race: Race::new(2),
            dice: track::throw(random),
            coming: Seeded::from_seed(random.bits()),
        }
    }

    fn turn(&self) -> Turn {
        match self.race.status {
            Status::Turn(mover) => Turn::Of(Seat::BOTH[mover]),
            Status::Won(winner) => Turn::Over(Outcome::Won(Seat::BOTH[winner])),
            Status::AllStuck => Turn::Over(Outcome::Draw),
        }
    }

    fn read_move(&self, answer: &str) -> Result<u8, String> {
        let landings = self.landings();
        let right = answer.parse().ok().filter(|to| landings.last() == Some(to));
        right.ok_or_else(|| {
            let stops = landings.iter().map(|square| match track::name(*square) {
                Some(name) => format!("{square} ({name})"),
                None => square.to_string(),
            });
            format!(
                "with {} and {} your piece goes to {}; answer with the square where it ends",
                self.dice[0],
                self.dice[1],
                stops.collect::<Vec<_>>().join(", then ")
            )
        })
    }

    fn play(&mut self, _: &u8) {
        self.race.advance(self.dice);
        self.dice = track::throw(&mut self.coming);
    }

    fn opening(&self, _: Seat) -> Vec<String> {
        let announce = |mover| format!("DICE {} {}", mover + 1, line(self.dice));
        self.race.mover().map(announce).into_iter().collect()
    }

    fn news(&self, _: &u8, after: &Self, seat: Seat) -> Vec<String> {
        after.opening(seat)
    }

    fn picture(&self, _: Seat) -> Vec<String> {
        let squares: Vec<_> = (1..=GOAL).map(|square| self.square(square)).collect();
        let rows = squares.chunks(7).map(|row| row.concat().trim_end().into());
        let players = self.race.pieces.iter().enumerate().map(|(player, piece)| {
            let doing = match piece.wait {
                _ if self.race.mover() == Some(player) => {
                    format!(" and throws {} and {}", self.dice[0], self.dice[1])
                }
                Wait::Turns(0) => String::new(),
                Wait::Turns(turns) => format!(", with turns to miss: {turns}"),
                Wait::Rescue => ", stuck".into(),
            };
            format!("Player {} is on {}{doing}", player + 1, piece.square)
        });
        rows.chain(players).collect()
    }

    fn imagine(&self, _: Seat, random: &mut Seeded) -> Self {
        Self {
            coming: Seeded::from_seed(random.bits()),
            ..self.clone()
        }
    }

    fn choose(&self, _: Level, _: &mut Seeded) -> u8 {
        self.landings().pop().expect("the game goes on")
    }
}
