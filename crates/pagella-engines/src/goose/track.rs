//! Where a throw takes a piece.

use crate::seeded::Seeded;

pub const GEESE: [u8; 13] = [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59];
pub const BRIDGE: u8 = 6;
pub const INN: u8 = 19;
pub const WELL: u8 = 31;
pub const MAZE: u8 = 42;
pub const PRISON: u8 = 52;
pub const DEATH: u8 = 58;
pub const GOAL: u8 = 63;

/// Two dice, each from 1 to 6.
pub type Dice = [u8; 2];

pub fn throw(random: &mut Seeded) -> Dice {
    [(); 2].map(|()| 1 + random.below(6) as u8)
}

/// Every square on which a piece lands in one turn. It stays on the last.
pub fn landings(from: u8, dice: Dice) -> Vec<u8> {
    // Nine from the start would hop from goose to goose into the goal.
    match (from, dice) {
        (0, [6, 3] | [3, 6]) => return vec![26],
        (0, [5, 4] | [4, 5]) => return vec![53],
        _ => {}
    }
    let mut squares = Vec::new();
    // Counting on past the goal makes a repeated move keep going back after a bounce.
    for distance in (from..).step_by(usize::from(dice[0] + dice[1])).skip(1) {
        let square = GOAL - GOAL.abs_diff(distance);
        squares.push(square);
        match square {
            MAZE => squares.push(39),
            DEATH => squares.push(1),
            _ if square == BRIDGE || GEESE.contains(&square) => continue,
            _ => {}
        }
        break;
    }
    squares
}

pub fn destination(from: u8, dice: Dice) -> u8 {
    landings(from, dice).pop().unwrap_or(from)
}

/// What a special square is called.
pub fn name(square: u8) -> Option<&'static str> {
    Some(match square {
        BRIDGE => "bridge",
        INN => "inn",
        WELL => "well",
        MAZE => "maze",
        PRISON => "prison",
        DEATH => "death",
        GOAL => "goal",
        _ if GEESE.contains(&square) => "goose",
        _ => return None,
    })
}
