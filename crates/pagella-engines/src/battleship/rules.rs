//! Scripts of two fleets and then shots, and the secret tests.

use super::aim::{any_of, beside};
use super::fleet::{Fleet, Ship};
use super::{Battleship, Cell, Cells, bit, cells};
use crate::games::{Game, ILLEGAL, Outcome, Rules, Scenario, Script, Seat, Turn};
use crate::grid::coordinates;
use crate::seeded::Seeded;

impl Rules for Battleship {
    const NAME: &str = "battleship";
    const SETUP_LINES: usize = 0;

    #[rustfmt::skip]
    const SCENARIOS: &[Scenario<Self>] = &[
        Scenario { name: "crossing-ships", draw: crossing_ships },
        Scenario { name: "past-the-right-edge", draw: |random| past_the_edge(random, false) },
        Scenario { name: "past-the-bottom-edge", draw: |random| past_the_edge(random, true) },
        Scenario { name: "starts-off-the-grid", draw: starts_off_the_grid },
        Scenario { name: "touching-in-line", draw: |random| touching(random, true) },
        Scenario { name: "touching-across", draw: |random| touching(random, false) },
        Scenario { name: "last-row-and-column", draw: last_row_and_column },
        Scenario { name: "repeated-shots", draw: repeated_shots },
        Scenario { name: "shots-off-the-grid", draw: shots_off_the_grid },
        Scenario { name: "out-of-phase", draw: out_of_phase },
        Scenario { name: "first-player-wins", draw: |random| whole_game(random, Seat::First) },
        Scenario { name: "second-player-wins", draw: |random| whole_game(random, Seat::Second) },
    ];

    fn random_setup(_: &mut Seeded) -> Vec<String> {
        Vec::new()
    }

    fn set_up(_: &[String]) -> Result<Self, (usize, String)> {
        Ok(Self::default())
    }

    fn start(&self) -> Vec<String> {
        Vec::new()
    }

    fn follow(&mut self, line: &str) -> Result<Vec<String>, String> {
        if line.contains(' ') {
            Fleet::words(line)?;
        } else {
            coordinates(line)?;
        }
        let Ok(chosen) = self.read_move(line) else {
            return Ok(vec![ILLEGAL.into()]);
        };
        self.play(&chosen);
        Ok(vec![self.announce(&chosen)])
    }

    fn finish(&self) -> Vec<String> {
        let [first, second] = self.seas.each_ref().map(|sea| sea.chart.ships_left());
        vec![format!("AFLOAT {first} {second}"), self.turn().to_string()]
    }

    fn random_line(&self, random: &mut Seeded) -> Option<String> {
        if self.is_placing() {
            return Some(Fleet::scattered(random).to_string());
        }
        let Turn::Of(_) = self.turn() else {
            return None;
        };
        // Shots know the fleet, so that a short script still sinks ships.
        let sea = self.target();
        let unhit = sea.ship_cells() & sea.chart.untried();
        let preferred = match random.below(12) {
            0 => sea.chart.shots,
            1..=3 => sea.chart.untried(),
            4 => beside(unhit),
            _ => beside(sea.chart.wounds) & unhit,
        };
        let cell = any_of(preferred, random).or_else(|| any_of(unhit, random))?;
        Some(cell.to_string())
    }
}

fn script(lines: impl IntoIterator<Item = String>) -> Script<Battleship> {
    lines
        .into_iter()
        .fold(Script::new(Vec::new()), Script::then)
}

/// The first legal fleet in which `find` finds something.
fn fleet_with<T>(random: &mut Seeded, find: impl Fn(&[Ship]) -> Option<T>) -> (Fleet, T) {
    loop {
        let fleet = Fleet::random(random);
        if let Some(found) = find(&fleet.0) {
            return (fleet, found);
        }
    }
}

/// Each player first offers the wrong fleets, which must leave no trace.
fn refusing(random: &mut Seeded, wrong: &[String]) -> Script<Battleship> {
    let offers = Seat::BOTH.map(|_| [wrong, &[Fleet::random(random).to_string()]].concat());
    script(offers.concat()).play_on(random, 2 * wrong.len() + 8)
}

/// Two ships cross where neither begins, and the others are in order.
fn crossing_ships(random: &mut Seeded) -> Script<Battleship> {
    loop {
        let fleet = Fleet::scattered(random);
        let covered = fleet.0.iter().fold(0, |all, ship| all | ship.cells);
        let is_hidden = |[one, other]: [Ship; 2]| {
            one.cells & other.cells & (bit(one.first) | bit(other.first)) == 0
        };
        if covered.count_ones() == 16 && fleet.clash().is_some_and(is_hidden) {
            return refusing(random, &[fleet.to_string()]);
        }
    }
}

/// A ship of each length sticks out by one cell.
fn past_the_edge(random: &mut Seeded, is_vertical: bool) -> Script<Battleship> {
    let wrong = [0, 2, 5].map(|index| {
        let (fleet, next) = fleet_with(random, |ships| {
            let ship = ships[index];
            let edge = [ship.last.column(), ship.last.row()][usize::from(is_vertical)];
            let next = cells(ship.cells).nth(1)?;
            // Where an unchecked index would land, at the start of the next row.
            let wrapped = bit(ship.last) << 1;
            let is_clear = ships.iter().all(|other| other.cells & wrapped == 0);
            (ship.is_vertical() == is_vertical && edge == 9 && is_clear).then_some(next)
        });
        let mut words: Vec<_> = fleet.0.iter().map(Ship::to_string).collect();
        words[index] = format!("{next}{}", if is_vertical { 'V' } else { 'H' });
        words.join(" ")
    });
    refusing(random, &wrong)
}

fn starts_off_the_grid(random: &mut Seeded) -> Script<Battleship> {
    let wrong = [(0, 'V'), (1, 'H'), (2, 'V')].map(|(side, direction)| {
        let fleet = Fleet::random(random);
        let name = &fleet.0[5].first.outside()[side];
        format!("{} {name}{direction}", Fleet(fleet.0[..5].to_vec()))
    });
    refusing(random, &wrong)
}

/// Both players have this fleet, and both fire these shots.
fn mirrored(fleet: &Fleet, shots: impl IntoIterator<Item = Cell>) -> Script<Battleship> {
    let shots = shots.into_iter().map(|cell| cell.to_string());
    let lines = [fleet.to_string()].into_iter().chain(shots);
    script(lines.flat_map(|line| [line.clone(), line]))
}

/// Two ships of one length touch. Both are hit before either sinks.
fn touching(random: &mut Seeded, in_line: bool) -> Script<Battleship> {
    let (fleet, [one, other]) = fleet_with(random, |ships| {
        let [one, other] = [ships[1], ships[2]];
        let step = if one.is_vertical() { 10 } else { 1 };
        let is_parallel = one.is_vertical() == other.is_vertical();
        let is_next = bit(one.last) << step == bit(other.first);
        let is_right = if in_line {
            is_parallel && is_next
        } else {
            !is_parallel
        };
        (is_right && beside(one.cells) & other.cells != 0).then_some([one, other])
    });
    let ends = bit(one.first) | bit(other.last);
    mirrored(
        &fleet,
        cells((one.cells | other.cells) & !ends).chain(cells(ends)),
    )
}

fn last_row_and_column(random: &mut Seeded) -> Script<Battleship> {
    let (fleet, targets) = fleet_with(random, |ships| {
        let down = ships
            .iter()
            .find(|ship| ship.is_vertical() && ship.last.row() == 9)?;
        let across = ships
            .iter()
            .find(|ship| !ship.is_vertical() && ship.last.column() == 9)?;
        (across.last.row() == 9).then_some(down.cells | across.cells)
    });
    mirrored(&fleet, cells(targets))
}

/// At water, at a ship that floats and at a wreck.
fn repeated_shots(random: &mut Seeded) -> Script<Battleship> {
    let fleet = Fleet::random(random);
    let ships: Cells = fleet.0.iter().map(|ship| ship.cells).sum();
    let water = any_of(((1 << 100) - 1) & !ships, random);
    let shots = [fleet.0[0].last, fleet.0[5].first, fleet.0[5].last];
    let shots = shots.into_iter().chain(water);
    let again = shots.clone().map(|cell| cell.to_string());
    again
        .fold(mirrored(&fleet, shots), Script::then)
        .play_on(random, 18)
}

fn shots_off_the_grid(random: &mut Seeded) -> Script<Battleship> {
    let fleet = Fleet::random(random);
    let outside = fleet.0[0].first.outside().into_iter();
    outside
        .fold(mirrored(&fleet, []), Script::then)
        .play_on(random, 9)
}

/// A shot before each fleet, and a third fleet.
fn out_of_phase(random: &mut Seeded) -> Script<Battleship> {
    let lines = [(); 3].map(|()| {
        let fleet = Fleet::random(random);
        [fleet.0[0].last.to_string(), fleet.to_string()]
    });
    script(lines.concat()).play_on(random, 10)
}

/// With a shot too many, at a cell that is new to both players.
fn whole_game(random: &mut Seeded, winner: Seat) -> Script<Battleship> {
    let script = Script::<Battleship>::such_that(random, 80, |script| {
        script.state.turn() == Turn::Over(Outcome::Won(winner))
    });
    let [one, other] = script.state.seas.each_ref().map(|sea| sea.chart.untried());
    let cell = any_of(one & other, random).expect("80 shots leave cells untried");
    script.then(cell.to_string())
}
