use super::Draughts;
use super::board::bit;
use crate::games::{Game, Outcome, Seat, Turn, checks};

/// White moves. Each side is a list of squares, with `K` before a king.
fn position(white: &str, black: &str) -> Draughts {
    let mut game = Draughts::EMPTY;
    for (owner, pieces) in Seat::BOTH.into_iter().zip([white, black]) {
        for piece in pieces.split(',') {
            let square = bit(piece.trim_start_matches('K').parse().unwrap());
            game.put(square, owner, piece.starts_with('K'));
        }
    }
    game
}

fn perft(game: Draughts, depth: usize) -> usize {
    let moves = game.legal_moves();
    let deeper = |chosen| perft(game.after(chosen), depth - 1);
    match depth {
        1 => moves.len(),
        _ => moves.iter().map(deeper).sum(),
    }
}

fn assert_perft(game: Draughts, expected: &[usize]) {
    let counts: Vec<_> = (1..=expected.len())
        .map(|depth| perft(game, depth))
        .collect();
    assert_eq!(counts, expected);
}

#[test]
fn perft_from_the_start_is_the_published_one() {
    assert_perft(
        Draughts::START,
        &[
            7, 49, 302, 1469, 7361, 36473, 177532, 828783, 3860875, 17761384,
        ],
    );
}

/// The position and its counts are in the tests of rhalbersma/dctl.
#[test]
fn perft_among_kings_is_the_published_one() {
    assert_perft(
        position("K27,K28,17,20,9,K12,8", "21,24,K19,K13,14,K11,4"),
        &[13, 112, 828, 6756, 46241, 368908, 2468110, 19914763],
    );
}

#[test]
fn a_refusal_names_the_rule_and_the_legal_moves() {
    let cases = [
        (
            "22",
            "1",
            "23-19",
            "no piece on 23; the legal moves are 22-18 22-19",
        ),
        ("22", "K18", "22x13", "the piece on 22 cannot move that way"),
        ("22", "18", "22-19", "you must capture;"),
        ("22", "18,10", "22x13", "the capture must go on"),
        ("22", "18,10,19", "22x15", "the most pieces"),
        ("22,K24", "18,20", "22x13", "with a king"),
        ("K22", "18,K19", "22x13", "the most kings"),
        ("K22", "18,K10,K19,12", "22x13x6", "meets a king first"),
        ("22", "1", "22-33", "on squares 1 to 32"),
    ];
    for (white, black, line, expected) in cases {
        let reason = position(white, black).read_move(line).unwrap_err();
        assert!(reason.contains(expected), "{line}: {reason}");
    }
}

#[test]
fn forty_quiet_moves_each_draw_the_game() {
    let mut game = position("K32", "K1");
    for line in ["32-28", "1-5", "28-32", "5-1"].iter().cycle().take(80) {
        game.play(&game.read_move(line).unwrap());
    }

    assert_eq!(game.turn(), Turn::Over(Outcome::Draw));
}

#[test]
fn a_position_that_no_game_reaches_is_refused() {
    let error = |squares: &str| Draughts::read(&format!("1 {squares:.<32}")).unwrap_err();

    assert_eq!(error("wb"), "make the man on 1 a king");
    assert_eq!(error("W"), "give each player 1 to 12 pieces");
    assert!(error("Wb?").contains("1 bbbbbbbbbbbb........wwwwwwwwwwww"));
}

#[test]
fn the_longest_capture_fits_in_a_move() {
    let game = position("K1", "5,6,7,13,14,15,21,22,23");

    assert_eq!(game.legal_moves()[0].priority.pieces, 9);
}

#[test]
fn scripts_read_back() {
    checks::assert_scripts_read_back::<Draughts>();
}

#[test]
fn each_opponent_beats_the_one_below() {
    checks::assert_levels_are_ordered::<Draughts>(40);
}

#[test]
#[ignore = "takes a quarter of a minute"]
fn each_opponent_beats_the_one_below_over_1000_games() {
    checks::assert_levels_are_ordered::<Draughts>(1000);
}
