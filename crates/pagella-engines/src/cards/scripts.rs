use std::fmt::Display;

use crate::deck::Card;
use crate::games::{Game, ILLEGAL, Outcome, Rules, Script, Seat, Turn};
use crate::seeded::Seeded;

/// How many random games a scenario may try. The rarest needs a few hundred.
const TRIES: usize = 100_000;

/// `deck` in a random order.
pub fn shuffled(deck: impl Into<Vec<Card>>, random: &mut Seeded) -> Vec<Card> {
    let mut deck = deck.into();
    random.shuffle(&mut deck);
    deck
}

/// One line with a value for each player, such as `SCORE 3 1`.
pub fn both(word: &str, [first, second]: [impl Display; 2]) -> String {
    format!("{word} {first} {second}")
}

/// A line for each player, such as `HAND 1 AS 4D`.
pub fn each_player(word: &str, values: [impl Display; 2]) -> [String; 2] {
    Seat::BOTH.map(|seat| format!("{word} {} {}", seat.number(), values[seat.index()]))
}

/// A random game up to the first line that `covers` a rule, given the states before and after it.
/// No other line is illegal, so that a bug elsewhere seldom fails the test too.
pub fn reaching<R: Rules>(random: &mut Seeded, covers: impl Fn(&R, &str, &R) -> bool) -> Script<R> {
    for _ in 0..TRIES {
        let mut script = Script::<R>::new(R::random_setup(random));
        while let Some(line) = script.state.random_line(random) {
            let mut after = script.state.clone();
            let printed = after.follow(&line).expect("random lines are moves");
            let is_covered = covers(&script.state, &line, &after);
            if is_covered || !printed.iter().any(|line| line.starts_with(ILLEGAL)) {
                script.moves.push(line);
                script.printed.extend(printed);
                script.state = after;
            }
            if is_covered {
                return script;
            }
        }
    }
    panic!("a scenario is common enough to be found by chance")
}

/// A whole game of legal moves, for whose last state and outcome `covers` holds.
pub fn ending<R: Rules + Game>(
    random: &mut Seeded,
    covers: impl Fn(&R, Outcome) -> bool,
) -> Script<R> {
    reaching(
        random,
        |_, _, after: &R| matches!(after.turn(), Turn::Over(outcome) if covers(after, outcome)),
    )
}

/// Reads a card of the 40 in a script.
pub fn italian_card(word: &str) -> Result<Card, String> {
    match word.parse::<Card>() {
        Ok(card) if !(8..=10).contains(&card.rank()) => Ok(card),
        _ => {
            Err("write a card as a rank (A, 2-7, J, Q, K) and a suit (C, S, D, H), like 7D".into())
        }
    }
}

/// A list of scenarios, each written `"name" => draw`.
macro_rules! scenarios {
    ($($name:literal => $draw:expr,)*) => {
        &[$(Scenario { name: $name, draw: $draw }),*]
    };
}
pub(crate) use scenarios;
