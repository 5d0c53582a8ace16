//! The secret tests. Each loads the dice until the game has shown its rule.

use super::race::{Race, Status, Wait};
use super::rules::{line, setup};
use super::track::{self, BRIDGE, DEATH, Dice, GEESE, GOAL, INN, MAZE, PRISON, WELL};
use crate::games::{Scenario, Script};
use crate::seeded::Seeded;

/// Enough throws after a rule to show who waits and who goes on, with six players too.
const AFTERMATH: usize = 25;

#[rustfmt::skip]
pub(super) const ALL: &[Scenario<Race>] = &[
    Scenario { name: "openings", draw: openings },
    Scenario { name: "first-geese", draw: |random| geese(random, &GEESE[..6]) },
    Scenario { name: "last-geese", draw: |random| geese(random, &GEESE[6..]) },
    Scenario { name: "goose-to-goose", draw: |random| showing(random, 3, &[&|throw| throw.geese() > 1]) },
    Scenario { name: "late-nine", draw: |random| showing(random, 3, &[&|throw| throw.from() == 1 && throw.sum() == 9]) },
    Scenario { name: "bridge", draw: |random| showing(random, 3, &[&|throw| throw.from() > 0 && throw.reaches(BRIDGE)]) },
    Scenario { name: "maze-and-death", draw: |random| showing(random, 2, &[&|throw| throw.reaches(MAZE), &|throw| throw.reaches(DEATH)]) },
    Scenario { name: "goose-to-trap", draw: |random| showing(random, 3, &[&|throw| throw.geese() > 0 && (throw.reaches(MAZE) || throw.reaches(DEATH))]) },
    Scenario { name: "bounce", draw: |random| showing(random, 3, &[&|throw| throw.bounces() && throw.landings.len() == 1]) },
    Scenario { name: "bounce-to-goose", draw: |random| showing(random, 3, &[&|throw| throw.bounces() && throw.geese() > 0]) },
    Scenario { name: "bounce-to-death", draw: |random| showing(random, 3, &[&|throw| throw.bounces() && throw.reaches(DEATH)]) },
    Scenario { name: "inn", draw: |random| showing(random, 3, &[&|throw| throw.reaches(INN), &|throw| throw.from() == INN]) },
    Scenario { name: "both-at-the-inn", draw: |random| showing(random, 2, &[&|throw| throw.reaches(INN) && throw.finds(INN, Wait::Turns(2))]) },
    Scenario { name: "inn-and-well", draw: |random| showing(random, 2, &[&|throw| throw.reaches(INN) && throw.finds(WELL, Wait::Rescue)]) },
    Scenario { name: "well", draw: |random| rescue(random, WELL, 4) },
    Scenario { name: "prison", draw: |random| rescue(random, PRISON, 5) },
    Scenario { name: "all-stuck", draw: |random| ending(random, 2, |status| status == Status::AllStuck) },
    Scenario { name: "last-player-wins", draw: |random| ending(random, 6, |status| status == Status::Won(5)) },
    Scenario { name: "impossible-dice", draw: impossible_dice },
];

/// A throw that could come next.
struct Throw<'a> {
    race: &'a Race,
    mover: usize,
    dice: Dice,
    landings: Vec<u8>,
}

impl Throw<'_> {
    fn from(&self) -> u8 {
        self.race.pieces[self.mover].square
    }

    fn sum(&self) -> u8 {
        self.dice[0] + self.dice[1]
    }

    fn reaches(&self, square: u8) -> bool {
        self.landings.contains(&square)
    }

    fn geese(&self) -> usize {
        GEESE.iter().filter(|goose| self.reaches(**goose)).count()
    }

    fn bounces(&self) -> bool {
        self.from() + self.sum() > GOAL
    }

    fn finds(&self, square: u8, wait: Wait) -> bool {
        let mut pieces = self.race.pieces.iter();
        pieces.any(|piece| (piece.square, piece.wait) == (square, wait))
    }
}

type Wish<'a> = &'a dyn Fn(&Throw) -> bool;

/// A game in which each wish comes true, in any order.
fn showing(random: &mut Seeded, players: usize, wishes: &[Wish]) -> Script<Race> {
    loop {
        let mut script = Script::<Race>::new(setup(players));
        let mut wishes = wishes.to_vec();
        while let Some(mover) = script.state.mover() {
            let race = &script.state;
            let tries = (0..12).map(|_| track::throw(random)).map(|dice| Throw {
                race,
                mover,
                dice,
                landings: track::landings(race.pieces[mover].square, dice),
            });
            let tries: Vec<_> = tries.collect();
            let wished = |throw: &&Throw| wishes.iter().any(|wish| wish(throw));
            let throw = tries.iter().find(wished).unwrap_or(&tries[0]);
            wishes.retain(|wish| !wish(throw));
            let dice = throw.dice;
            script = script.then(line(dice));
            if wishes.is_empty() {
                let most = script.moves.len() + AFTERMATH;
                return script.play_on(random, most);
            }
        }
    }
}

fn geese(random: &mut Seeded, geese: &[u8]) -> Script<Race> {
    let wish = |&goose| move |throw: &Throw| throw.reaches(goose);
    let wishes: Vec<_> = geese.iter().map(wish).collect();
    let wishes: Vec<_> = wishes.iter().map(|wish| wish as Wish).collect();
    showing(random, 4, &wishes)
}

/// One piece frees another, which then moves on.
fn rescue(random: &mut Seeded, square: u8, players: usize) -> Script<Race> {
    let frees = |throw: &Throw| throw.reaches(square) && throw.finds(square, Wait::Rescue);
    showing(random, players, &[&frees, &|throw| throw.from() == square])
}

/// A whole game, and a throw too many.
fn ending(random: &mut Seeded, players: usize, wanted: fn(Status) -> bool) -> Script<Race> {
    loop {
        let script = Script::<Race>::new(setup(players)).play_on(random, 150);
        if wanted(script.state.status) {
            return script.then(line(track::throw(random)));
        }
    }
}

fn openings(random: &mut Seeded) -> Script<Race> {
    starting_with(random, 4, &mut [[6, 3], [3, 6], [5, 4], [4, 5]])
}

fn impossible_dice(random: &mut Seeded) -> Script<Race> {
    let [one, other] = track::throw(random);
    let mut throws = [[0, one], [one, 0], [7, 1], [other, 7], [one, other]];
    starting_with(random, 2, &mut throws)
}

fn starting_with(random: &mut Seeded, players: usize, throws: &mut [Dice]) -> Script<Race> {
    random.shuffle(throws);
    let lines = throws.iter().map(|dice| line(*dice));
    let script = lines.fold(Script::new(setup(players)), Script::then);
    script.play_on(random, 10)
}
