use super::track::{GEESE, landings};
use super::{Goose, Race};
use crate::games::{Game, Level, Script, checks, duel};
use crate::seeded::Seeded;

fn output(players: usize, throws: &str) -> String {
    let input = format!("RULES\nPLAYERS {players}\n{}", throws.replace(", ", "\n"));
    let expected = Script::<Race>::read(&input).unwrap().case().expected;
    let lines: Vec<_> = expected.lines().collect();
    lines.join(", ").replace("PLAYER ", "")
}

#[test]
fn each_special_square_moves_a_piece_as_the_rules_say() {
    let cases: [(u8, [u8; 2], &[u8]); 13] = [
        (0, [6, 3], &[26]),
        (0, [4, 5], &[53]),
        (1, [6, 3], &[10]),
        (0, [3, 3], &[6, 12]),
        (1, [2, 3], &[6, 11]),
        (1, [2, 2], &[5, 9, 13]),
        (40, [1, 1], &[42, 39]),
        (46, [2, 2], &[50, 54, 58, 1]),
        (60, [1, 2], &[63]),
        (55, [2, 2], &[59, 63]),
        (51, [4, 4], &[59, 59, 51]),
        (62, [2, 3], &[59, 54, 49]),
        (60, [6, 6], &[54, 42, 39]),
    ];
    for (from, dice, expected) in cases {
        assert_eq!(landings(from, dice), expected, "{dice:?} from {from}");
    }
    for goose in GEESE {
        assert_eq!(landings(goose - 2, [1, 1]), [goose, goose + 2]);
    }
}

#[test]
fn the_inn_costs_three_turns() {
    assert_eq!(
        output(2, "6 6, 1 1, 3 4, 1 1, 1 2, 1 2, 1 1"),
        "1 ON 12, 2 ON 2, 1 ON 19, 2 ON 4, 2 ON 7, 2 ON 10, 2 ON 12, SQUARES 19 12, TURN 1"
    );
}

#[test]
fn the_well_holds_a_piece_until_another_takes_its_place() {
    assert_eq!(
        output(2, "6 3, 6 3, 2 3, 1 1, 1 2, 1 1"),
        "1 ON 26, 2 ON 26, 1 ON 31, 2 ON 28, 2 ON 31, 1 ON 33, SQUARES 33 31, TURN 1"
    );
}

#[test]
fn the_game_is_drawn_when_every_player_is_stuck() {
    assert_eq!(
        output(2, "6 3, 5 4, 2 3, 4 3, 3 4, 1 1"),
        "1 ON 26, 2 ON 53, 1 ON 31, 2 ON 60, 2 ON 52, ILLEGAL, SQUARES 31 52, DRAW"
    );
}

#[test]
fn scripts_read_back() {
    checks::assert_scripts_read_back::<Race>();
}

#[test]
fn matches_end_and_a_wrong_square_is_explained() {
    let tally = duel::<Goose>(Level::Random, Level::Random, 400, 0);
    assert!(tally.won == tally.lost && tally.drawn > 0, "{tally:?}");

    let game = Goose::deal(&mut Seeded::from_seed(0));
    assert!(game.read_move("63").unwrap_err().contains("goes to"));
}
