use std::fmt;

use super::fleet::{EXAMPLE, Fleet};
use super::sea::Sea;
use super::{Cell, aim, bit};
use crate::games::{GAME_OVER, Game, Level, Outcome, Seat, Turn};
use crate::seeded::Seeded;

/// A game. Each player's first move places their fleet, and the others are shots.
#[derive(Clone, Debug, Default)]
pub struct Battleship {
    pub(super) seas: [Sea; 2],
    moves_made: usize,
}

#[derive(Clone, Debug)]
pub enum Move {
    Place(Fleet),
    Shoot(Cell),
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place(fleet) => fleet.fmt(out),
            Self::Shoot(cell) => cell.fmt(out),
        }
    }
}

impl Battleship {
    pub(super) fn mover(&self) -> Seat {
        Seat::BOTH[self.moves_made % 2]
    }

    pub(super) fn is_placing(&self) -> bool {
        self.moves_made < 2
    }

    /// The sea that the mover shoots at.
    pub(super) fn target(&self) -> &Sea {
        &self.seas[self.mover().other().index()]
    }

    /// What both players hear of the move just made.
    pub(super) fn announce(&self, made: &Move) -> String {
        let player = self.mover().other().number();
        match made {
            Move::Place(_) => format!("FLEET {player}"),
            Move::Shoot(cell) => {
                let report = self.seas[self.mover().index()].chart.report(*cell);
                format!("SHOT {player} {cell} {report}")
            }
        }
    }
}

impl Game for Battleship {
    type Move = Move;

    fn deal(_: &mut Seeded) -> Self {
        Self::default()
    }

    fn turn(&self) -> Turn {
        let mover = self.mover();
        match self.seas[mover.index()].chart.ships_left() {
            0 => Turn::Over(Outcome::Won(mover.other())),
            _ => Turn::Of(mover),
        }
    }

    fn read_move(&self, line: &str) -> Result<Move, String> {
        if self.is_placing() {
            return Fleet::read(line).map(Move::Place);
        }
        let cell = Cell::named(line)?;
        match self.turn() {
            Turn::Over(_) => Err(GAME_OVER.into()),
            _ if self.target().chart.shots & bit(cell) == 0 => Ok(Move::Shoot(cell)),
            _ => Err(format!("you have already shot at {cell}")),
        }
    }

    fn play(&mut self, chosen: &Move) {
        let mover = self.mover();
        match chosen {
            Move::Place(fleet) => self.seas[mover.index()].ships = fleet.0.clone(),
            Move::Shoot(cell) => self.seas[mover.other().index()].take_shot(*cell),
        }
        self.moves_made += 1;
    }

    fn opening(&self, _: Seat) -> Vec<String> {
        Vec::new()
    }

    fn news(&self, chosen: &Move, after: &Self, _: Seat) -> Vec<String> {
        vec![after.announce(chosen)]
    }

    fn picture(&self, seat: Seat) -> Vec<String> {
        let [own, other] = [seat, seat.other()].map(|seat| &self.seas[seat.index()]);
        let ships = own.ship_cells();
        let untouched = |cell| if ships & bit(cell) == 0 { '.' } else { '#' };
        let left = Cell::draw(|cell| own.chart.mark(cell).unwrap_or(untouched(cell)));
        let right = Cell::draw(|cell| other.chart.mark(cell).unwrap_or('.'));
        let mut lines = vec![format!("   {:<26}Your shots", "Your fleet")];
        lines.extend(std::iter::zip(left, right).map(|(left, right)| left + "    " + &right));
        lines.push(match ships {
            0 => format!("Place ships of 5, 3, 3, 2, 2 and 2 cells, like {EXAMPLE}"),
            _ => "# ship   o miss   X hit   * sunk".into(),
        });
        lines
    }

    /// Takes the other fleet away instead of drawing one anew: no opponent here plays ahead.
    fn imagine(&self, seat: Seat, _: &mut Seeded) -> Self {
        let mut known = self.clone();
        known.seas[seat.other().index()].ships.clear();
        known
    }

    fn choose(&self, level: Level, random: &mut Seeded) -> Move {
        if self.is_placing() {
            Move::Place(Fleet::random(random))
        } else {
            Move::Shoot(aim::aim(&self.target().chart, level, random))
        }
    }
}
