//! The tests of a key. Each is drawn again until it shows what its name says, so the
//! coverage does not depend on luck.

use super::board::Board;
use super::board::Colour::{self, Black, White};
use super::game::Game;
use super::situation::Situation::{self, *};
use super::squares::{BOTTOM, Direction, LEFT, RIGHT, Square, TOP, Wrap};
use crate::GeneratedTest;
use crate::seeded::Seeded;

const COMPASS: [&str; 8] = [
    "north",
    "north-east",
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
];
const EDGES: [u64; 4] = [TOP, RIGHT, BOTTOM, LEFT];

/// Over 200 million games have this many moves: too many to guess or to store.
const FEWEST_MOVES: usize = 11;

pub(super) fn tests(random: &mut Seeded) -> Vec<GeneratedTest> {
    let mut games = vec![("stop-at-once".to_owned(), Game::new())];
    for (name, situations) in rules() {
        games.push((name, showing(random, &situations)));
    }
    for (name, is_wanted) in ENDINGS {
        games.push((name.to_owned(), ending(random, is_wanted)));
    }
    games.push(("wipe-out".to_owned(), wipe_out(random)));
    let test = |(name, game): (String, Game)| GeneratedTest {
        name,
        case: game.case(),
    };
    games.into_iter().map(test).collect()
}

/// The tests about moves: a name, and everything that one game must show.
fn rules() -> Vec<(String, Vec<Situation>)> {
    let mut rules = Vec::new();
    let mut add = |name: &str, situations: &[Situation]| {
        rules.push((name.to_owned(), situations.to_vec()));
    };
    for (name, direction) in COMPASS.iter().zip(Direction::ALL) {
        let by_both = [Only(Black, direction), Only(White, direction)];
        add(&format!("captures-{name}"), &by_both);
    }
    add("several-directions", &[Several(4), Several(2)]);
    add("runs-that-stay", &[RunBeyond, BesideOpenRun]);
    add("edges", &EDGES.map(Along));
    add("corners", &[0, 7, 56, 63].map(|corner| On(1 << corner)));
    add("longest-row", &[Longest(Direction::new(1, 0))]);
    add("longest-column", &[Longest(Direction::new(0, 1))]);
    add("longest-diagonal", &[Longest(Direction::new(1, 1))]);
    add("longest-antidiagonal", &[Longest(Direction::new(1, -1))]);
    for (name, right) in [("no-wrap-left", -1), ("no-wrap-right", 1)] {
        let across = |wrap| [-1, 0, 1].map(|down| Wrapped(Direction::new(right, down), wrap));
        add(
            name,
            [Wrap::NextRow, Wrap::Columns].map(across).as_flattened(),
        );
    }
    for (name, down) in [("no-wrap-top", -1), ("no-wrap-bottom", 1)] {
        let across = |right| Wrapped(Direction::new(right, down), Wrap::Rows);
        add(name, &[-1, 0, 1].map(across));
    }
    add("run-reaches-edge", &EDGES.map(RunToEdge));
    let beside = [BesideOwn(Black), BesideOwn(White), Isolated];
    add("captures-nothing", &beside);
    add("gaps", &[GapAfterRun, GapBeforeRun]);
    let onto = |mover| [Occupied(mover, Black), Occupied(mover, White)];
    add("occupied", [Black, White].map(onto).as_flattened());
    rules
}

/// A game that shows every situation, and then one more legal move, which reveals whose
/// turn the program thinks it is.
fn showing(random: &mut Seeded, situations: &[Situation]) -> Game {
    loop {
        let mut game = Game::new();
        let mut missing = situations.to_vec();
        while let legal @ 1.. = game.board.moves() {
            let offered = missing.iter().enumerate().find_map(|(index, situation)| {
                let squares = situation.squares(&game.board, legal);
                (squares != 0).then_some((index, squares))
            });
            let done = missing.is_empty();
            let choices = offered.map_or(legal, |(index, squares)| {
                missing.remove(index);
                squares
            });
            game.push(Square::pick(random, choices).expect("the set is not empty"));
            if done && game.moves.len() >= FEWEST_MOVES {
                return game;
            }
        }
    }
}

type IsWanted = fn(&Board) -> bool;

/// The tests about the result. Narrow leads expose a count that is slightly off, and the
/// leader is the last mover in some and not in others.
const ENDINGS: [(&str, IsWanted); 6] = [
    ("black-leads-by-one", |board| board.black_lead() == 1),
    ("white-leads-by-one", |board| board.black_lead() == -1),
    ("black-leads-by-two", |board| board.black_lead() == 2),
    ("draw", |board| board.black_lead() == 0),
    ("mover-is-blocked", |board| {
        board.empty() != 0 && board.moves() == 0
    }),
    // A count that skips any one square, or any edge, breaks this tie.
    ("full-board-draw", |board| {
        let is_uneven = |edge: u64| (board.own & edge).count_ones() != 4;
        board.empty() == 0 && board.black_lead() == 0 && EDGES.into_iter().all(is_uneven)
    }),
];

fn ending(random: &mut Seeded, is_wanted: IsWanted) -> Game {
    loop {
        let mut game = Game::new();
        while let Some(square) = Square::pick(random, game.board.moves()) {
            game.push(square);
            if game.moves.len() >= FEWEST_MOVES && is_wanted(&game.board) {
                return game;
            }
        }
    }
}

/// A game that leaves one player without a disc. Chance alone almost never does, so after
/// a random opening both players keep the loser's discs few.
fn wipe_out(random: &mut Seeded) -> Game {
    const OPENING: usize = 8;
    const GIVE_UP: usize = 20;
    loop {
        let loser: Colour = [Black, White][random.below(2)];
        let mut game = Game::new();
        while game.moves.len() < GIVE_UP {
            let legal = game.board.moves();
            let discs_left = |&square: &Square| {
                let next = game.board.play(square);
                next.map(|board| board.discs(loser).count_ones())
            };
            let choice = if game.moves.len() < OPENING {
                Square::pick(random, legal)
            } else {
                Square::each(legal).min_by_key(discs_left)
            };
            let Some(square) = choice else { break };
            game.push(square);
        }
        if game.board.discs(loser) == 0 {
            return game;
        }
    }
}
