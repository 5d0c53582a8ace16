//! The pieces, and whose turn it is.

use super::track::{self, Dice, GOAL, INN, PRISON, WELL};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wait {
    /// Misses this many turns, which is 0 for a free piece.
    Turns(u8),
    /// Until another piece ends its turn here.
    Rescue,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub square: u8,
    pub wait: Wait,
}

/// Players are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Turn(usize),
    Won(usize),
    AllStuck,
}

/// A game for any number of players.
#[derive(Clone, Debug)]
pub struct Race {
    pub(super) pieces: Vec<Piece>,
    pub(super) status: Status,
}

impl Race {
    pub(super) fn new(players: usize) -> Self {
        let piece = Piece {
            square: 0,
            wait: Wait::Turns(0),
        };
        Self {
            pieces: vec![piece; players],
            status: Status::Turn(0),
        }
    }

    pub(super) fn mover(&self) -> Option<usize> {
        match self.status {
            Status::Turn(mover) => Some(mover),
            Status::Won(_) | Status::AllStuck => None,
        }
    }

    /// Plays a throw and returns the line that reports it, unless the game is over.
    pub(super) fn advance(&mut self, dice: Dice) -> Option<String> {
        let mover = self.mover()?;
        let square = track::destination(self.pieces[mover].square, dice);
        for piece in &mut self.pieces {
            if (piece.square, piece.wait) == (square, Wait::Rescue) {
                piece.wait = Wait::Turns(0);
            }
        }
        let wait = match square {
            INN => Wait::Turns(3),
            WELL | PRISON => Wait::Rescue,
            _ => Wait::Turns(0),
        };
        self.pieces[mover] = Piece { square, wait };
        self.status = if square == GOAL {
            Status::Won(mover)
        } else {
            self.pass_the_dice(mover)
        };
        Some(format!("PLAYER {} ON {square}", mover + 1))
    }

    fn pass_the_dice(&mut self, mut player: usize) -> Status {
        while self.pieces.iter().any(|piece| piece.wait != Wait::Rescue) {
            player = (player + 1) % self.pieces.len();
            match &mut self.pieces[player].wait {
                Wait::Turns(0) => return Status::Turn(player),
                Wait::Turns(turns) => *turns -= 1,
                Wait::Rescue => {}
            }
        }
        Status::AllStuck
    }
}
