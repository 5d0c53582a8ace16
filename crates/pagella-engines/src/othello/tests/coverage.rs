//! What every key covers, judged on the plain grid.

use std::collections::HashSet;

use super::grid::{Place, Replay, STEPS, Turn, after_run, captured, replay};
use crate::Engine;
use crate::othello::Othello;

fn key(number: u8) -> [u8; 32] {
    let mut key = [0; 32];
    key[usize::from(number % 32)] = number;
    key
}

fn check_moves(turns: &[Turn]) {
    let some = |what: &str, holds: &dyn Fn(&Turn) -> bool| {
        assert!(turns.iter().any(holds), "no move {what}");
    };
    let takes = |turn: &Turn, step| turn.is_free() && captured(&turn.ray(step)) > 0;
    let sees = |turn: &Turn, holds: &dyn Fn(&str) -> bool| {
        turn.is_free() && STEPS.iter().any(|&step| holds(&turn.ray(step)))
    };
    for mover in [b'N', b'B'] {
        for step in STEPS {
            some("in one direction alone", &|t| {
                t.mover == mover && takes(t, step) && t.lines() == 1
            });
        }
        for holder in [b'N', b'B'] {
            some("onto a disc", &|t| {
                t.mover == mover && t.get(t.at) == Some(holder) && t.lines() > 0
            });
        }
        some("that captures nothing", &|t| {
            t.mover == mover && t.is_free() && t.lines() == 0
        });
    }
    some("in four directions", &|t| t.is_free() && t.lines() >= 4);
    some("over a gap", &|t| {
        let gap = |ray: &str| after_run(ray).is_some_and(|rest| rest.starts_with(".o"));
        t.lines() == 0 && sees(t, &gap)
    });
    for side in [0, 7] {
        some("along a side", &|t| {
            t.at.0 == side && (takes(t, (0, 1)) || takes(t, (0, -1)))
        });
        some("along the top or bottom", &|t| {
            t.at.1 == side && (takes(t, (1, 0)) || takes(t, (-1, 0)))
        });
        for row in [0, 7] {
            some("in a corner", &|t| t.at == (side, row) && t.is_legal());
        }
    }
    for (x, y) in STEPS {
        some("of six discs", &|t| {
            t.is_free() && [(x, y), (-x, -y)].iter().any(|&s| t.ray(s) == "xxxxxxo")
        });
        some("whose run reaches the edge", &|t| {
            t.lines() == 0 && sees(t, &|ray| after_run(ray) == Some(""))
        });
        let wraps = |land: fn(Place) -> Place| {
            some("that would wrap", &|t| {
                t.is_free() && !takes(t, (x, y)) && captured(&t.ray_by((x, y), land)) > 0
            });
        };
        if x != 0 {
            wraps(|(x, y)| (x.rem_euclid(8), y));
            wraps(|(x, y)| (x.rem_euclid(8), y + x.div_euclid(8)));
        }
        if y != 0 {
            wraps(|(x, y)| (x, y.rem_euclid(8)));
        }
    }
}

fn check_endings(games: &[Replay]) {
    assert!(games.iter().any(|game| game.turns.is_empty()));
    let played = || games.iter().filter(|game| !game.turns.is_empty());
    let some = |holds: &dyn Fn(&Turn) -> bool| played().any(|game| holds(&game.end));
    let lead = |end: &Turn| end.count(b'N') - end.count(b'B');
    for margin in [-1, 0, 1, 2] {
        assert!(some(&|end| lead(end) == margin), "no lead of {margin}");
    }
    assert!(some(&|end| end.count(b' ') == 0 && lead(end) == 0));
    assert!(some(&|end| end.count(b' ') > 0 && !end.can_move()));
    assert!(some(&|end| end.count(b'N') == 0 || end.count(b'B') == 0));
}

#[test]
fn every_key_covers_every_rule_and_keeps_the_promises() {
    for number in 0..=255 {
        let tests = Othello.tests(&key(number));
        assert!(tests.len() >= 20);
        let games: Vec<_> = tests.iter().map(|test| replay(&test.case.input)).collect();
        for (test, game) in tests.iter().zip(&games) {
            assert_eq!(test.case.expected, game.output, "{}", test.name);
        }
        let turns: Vec<_> = games.iter().flat_map(|game| game.turns.clone()).collect();
        check_moves(&turns);
        check_endings(&games);
    }
}

#[test]
fn keys_share_names_but_no_game_except_the_empty_one() {
    let names = |number| Othello.tests(&key(number)).into_iter().map(|t| t.name);
    let mut seen = HashSet::new();
    for number in 0..32 {
        assert!(names(number).eq(names(0)));
        for test in Othello.tests(&key(number)) {
            let is_empty = test.case.input == "STOP\n";
            assert!(seen.insert(test.case.input) || is_empty, "{}", test.name);
        }
    }
}

#[test]
fn a_key_always_gives_the_same_tests() {
    assert_eq!(Othello.tests(&key(9)), Othello.tests(&key(9)));
}
