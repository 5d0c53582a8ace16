mod coverage;
mod grid;

use std::fs;
use std::path::Path;

use super::{Board, Othello, Square};
use crate::seeded::Seeded;
use crate::{Engine, InputError, MAX_INPUT_BYTES};

fn perft(board: Board, depth: usize) -> u64 {
    if depth == 1 {
        return board.moves().count_ones().into();
    }
    Square::each(board.moves())
        .map(|square| perft(board.play(square).unwrap(), depth - 1))
        .sum()
}

#[test]
fn counts_the_known_number_of_games_to_depth_eleven() {
    let known = [
        4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005264, 24571000, 212257448,
    ];
    for (depth, games) in (1..).zip(known) {
        assert_eq!(perft(Board::START, depth), games, "depth {depth}");
    }
}

#[test]
#[ignore = "needs the outside files in ../shared"]
fn outside_pairs_of_the_real_course_agree() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/othello");
    for name in ["esempio", "mosse-errate", "partita1", "partita2", "stop"] {
        let read = |extension| fs::read_to_string(folder.join(name).with_extension(extension));
        let answer = Othello.answer(&read("in").unwrap()).unwrap().expected;
        let wanted = read("out").unwrap().trim_end().to_owned() + "\n";
        assert_eq!(answer, wanted, "{name}");
    }
}

#[test]
fn an_input_as_people_save_it_reads_like_a_clean_one() {
    let clean = Othello.answer("d3\nc5\nSTOP\n").unwrap();
    assert_eq!(clean.input, "d3\nc5\nSTOP\n");
    for saved in [
        "\u{feff}d3\r\nc5\r\nSTOP\r\n",
        "d3\rc5\rSTOP",
        "d3\r\r\nc5\r\r\nSTOP\r\r\n",
        "\n d3\t\n\nc5\u{a0}\nSTOP \n\n\n",
    ] {
        assert_eq!(Othello.answer(saved).unwrap(), clean, "{saved:?}");
    }
}

#[test]
fn a_malformed_input_is_refused_with_its_line() {
    let too_many = "a1\n".repeat(1001) + "STOP\n";
    for (input, start) in [
        ("", "line 1 of the input: STOP is missing"),
        ("d3\n", "line 2 of the input: STOP is missing"),
        ("d3\r\n\r\ni9\r\nSTOP", "line 3 of the input: \"i9\" is not"),
        ("D3\nSTOP\n", "line 1 of the input: \"D3\" is not"),
        ("d3 c5\nSTOP\n", "line 1 of the input: \"d3 c5\" is not"),
        ("è\nSTOP\n", "line 1 of the input: \"è\" is not"),
        ("STOP\nd3\n", "line 2 of the input: nothing may follow"),
        (&too_many, "line 1001 of the input: a game may have 1000"),
    ] {
        let message = Othello.answer(input).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
    let huge = " ".repeat(MAX_INPUT_BYTES) + "STOP";
    assert_eq!(Othello.answer(&huge), Err(InputError::TooLarge));
}

#[test]
fn random_games_and_their_shrinks_keep_the_promises() {
    let mut random = Seeded::from_seed(1);
    for size in 0..=64 {
        let case = Othello.random_case(&mut random, size);
        assert_eq!(grid::replay(&case.input).output, case.expected);
        let smaller = Othello.smaller_inputs(&case.input);
        assert_eq!(smaller.is_empty(), size == 0);
        for input in smaller.iter().step_by(40) {
            assert!(Othello.size(input) < Othello.size(&case.input));
            grid::replay(input);
        }
    }
}

#[test]
fn a_similar_game_has_as_many_legal_and_wrong_moves() {
    let mut random = Seeded::from_seed(2);
    let shape = |output: &str| (output.matches('|').count(), output.matches("MOSSA").count());
    for test in &Othello.tests(&[7; 32])[1..] {
        let similar = Othello.similar_case(&mut random, &test.case.input).unwrap();
        assert_ne!(similar.input, test.case.input);
        assert_eq!(shape(&similar.expected), shape(&test.case.expected));
        grid::replay(&similar.input);
    }
}
