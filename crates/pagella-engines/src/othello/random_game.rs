//! Fresh games that owe nothing to a key.

use super::game::Game;
use super::squares::Square;
use crate::seeded::Seeded;

/// Up to `size` legal moves. In half of the games the last of them gives way to every
/// wrong move of that position, of which the shrinker keeps the one that matters.
pub(super) fn probing(random: &mut Seeded, size: usize) -> Game {
    let ends_in_wrong_moves = size > 0 && random.below(2) == 0;
    // Play that heads for two squares meets edges and long lines far sooner than chance.
    let targets = [(); 2].map(|()| Square::pick(random, u64::MAX).expect("64 squares"));
    let mut game = Game::new();
    while game.moves.len() + usize::from(ends_in_wrong_moves) < size {
        let legal = game.board.moves();
        let choice = match targets.get(random.below(3)) {
            Some(&target) => Square::each(legal).min_by_key(|square| square.distance(target)),
            None => Square::pick(random, legal),
        };
        let Some(square) = choice else { break };
        game.push(square);
    }
    if let (true, legal @ 1..) = (ends_in_wrong_moves, game.board.moves()) {
        Square::each(!legal).for_each(|square| game.push(square));
    }
    game
}

/// A random game whose legal and wrong moves fall where those of `model` do.
pub(super) fn similar(random: &mut Seeded, model: &Game) -> Game {
    let last_legal = model.judged_moves().filter(|&(_, legal)| legal).count();
    'game: loop {
        let mut game = Game::new();
        let mut played = 0;
        for (_, is_legal) in model.judged_moves() {
            let legal = game.board.moves();
            match legal {
                // Only a model that runs on past the end of its game is cut short.
                0 if played == last_legal && model.board.moves() == 0 => break,
                0 => continue 'game,
                _ => played += usize::from(is_legal),
            }
            let choices = if is_legal { legal } else { !legal };
            game.push(Square::pick(random, choices).expect("the set is not empty"));
        }
        return game;
    }
}
