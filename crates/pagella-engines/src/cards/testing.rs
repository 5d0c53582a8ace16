//! What every card game must do.

use std::fmt::Debug;

use crate::Engine;
use crate::games::{Game, Level, Project, Rules, Script, Seat, Turn};
use crate::seeded::Seeded;

/// Calls `check` with the states before and after every move of some random games.
pub fn each_move<G: Game>(games: u64, mut check: impl FnMut(&G, &G::Move, &G)) {
    for seed in 0..games {
        let random = &mut Seeded::from_seed(seed);
        let mut game = G::deal(random);
        while let Turn::Of(_) = game.turn() {
            let (before, chosen) = (game.clone(), game.choose(Level::Random, random));
            game.play(&chosen);
            check(&before, &chosen, &game);
        }
    }
}

/// A player's picture and our opponents' view stay the same when the hidden cards are dealt anew.
pub fn assert_hidden_cards_stay_hidden<G: Game + Debug + PartialEq>() {
    let random = &mut Seeded::from_seed(1);
    let (mut states, mut changed) = (0, 0);
    each_move::<G>(100, |game, _, _| {
        for seat in Seat::BOTH {
            let other = game.imagine(seat, random);
            assert_eq!(other.picture(seat), game.picture(seat));
            assert_eq!(other.opening(seat), game.opening(seat));
            assert_eq!(
                other.imagine(seat, &mut random.clone()),
                game.imagine(seat, &mut random.clone())
            );
            states += 1;
            changed += usize::from(other.picture(seat.other()) != game.picture(seat.other()));
        }
    });
    assert!(changed * 2 > states, "{changed} of {states} dealt anew");
}

/// For many keys, each named test prints its text, and every test reads back as itself.
pub fn assert_scenarios_print<G: Game + Rules>(texts: &[(&str, &str)]) {
    let engine = Project::<G>::NEW;
    for key in 0..20 {
        let tests = engine.tests(&[key; 32]);
        for test in &tests {
            assert_eq!(engine.answer(&test.case.input).as_ref(), Ok(&test.case));
        }
        for (name, text) in texts {
            let name = format!("rules/{name}");
            let test = tests.iter().find(|test| test.name == name).expect(&name);
            assert!(test.case.expected.contains(text), "{name}: {:?}", test.case);
        }
    }
}

/// The output for `moves`, separated by commas, from a deck that starts with `top` and goes on
/// in the order of `deck`.
pub fn follow<R: Rules>(deck: &[crate::deck::Card], top: &str, moves: &str) -> String {
    let rest = deck.iter().map(ToString::to_string);
    let rest: Vec<_> = rest
        .filter(|card| !top.split(' ').any(|word| word == card))
        .collect();
    let input = format!(
        "RULES\n{top} {}\n{}",
        rest.join(" "),
        moves.replace(',', "\n")
    );
    let output = Script::<R>::read(&input).unwrap().case().expected;
    output.trim_end().replace('\n', ", ")
}
