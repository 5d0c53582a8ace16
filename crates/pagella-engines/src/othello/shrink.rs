//! Shorter games that may show the same bug.

use std::collections::HashSet;

use super::game::Game;
use super::squares::Square;

/// Above this many moves, trying every pair of them costs more than it finds.
const MOST_MOVES_FOR_PAIRS: usize = 64;

/// Prefixes first, since a bug shows at one move. Then the game without some earlier moves,
/// the shortest first; the last move always stays.
pub(super) fn smaller(game: &Game) -> Vec<Game> {
    let Some((&last, earlier)) = game.moves.split_last() else {
        return Vec::new();
    };
    let count = earlier.len();
    let without = |dropped: &dyn Fn(usize) -> bool| {
        let kept = (0..count).filter(|&index| !dropped(index));
        kept.map(|index| earlier[index]).collect::<Vec<_>>()
    };
    let mut openings = vec![playable(earlier)];
    for first in 0..count {
        openings.push(without(&|index| index == first));
        for second in (first..count).filter(|_| count <= MOST_MOVES_FOR_PAIRS) {
            openings.push(playable(&without(&|i| i == first || i == second)));
            openings.push(playable(&without(&|i| (first..=second).contains(&i))));
        }
    }
    openings.sort_by_key(Vec::len);

    let prefixes = (0..=count).map(|length| game.moves[..length].to_vec());
    let endings = openings.into_iter().map(|mut moves| {
        moves.push(last);
        moves
    });
    let mut seen = HashSet::new();
    prefixes
        .chain(endings)
        .map(|moves| until_blocked(&moves))
        .filter(|shorter| shorter.moves.len() <= count && seen.insert(shorter.moves.clone()))
        .collect()
}

/// Plays the first of `moves` that is legal, again and again. Dropping a move changes who
/// plays the rest, and many of them then become legal only later.
fn playable(moves: &[Square]) -> Vec<Square> {
    let mut game = Game::new();
    loop {
        let legal = game.board.moves();
        match moves.iter().find(|square| square.bit() & legal != 0) {
            Some(&square) => game.push(square),
            None => return game.moves,
        }
    }
}

/// Keeps the promise that STOP comes as soon as the mover cannot move.
fn until_blocked(moves: &[Square]) -> Game {
    let mut game = Game::new();
    for &square in moves {
        if game.board.moves() == 0 {
            break;
        }
        game.push(square);
    }
    game
}
