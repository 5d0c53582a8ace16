//! Which moves are legal.

use std::fmt;

use super::board::{DARK, Draughts, bit, bits, number};

/// Up the board, then down it, as differences of bit places.
pub const DIRECTIONS: [i8; 4] = [-9, -7, 7, 9];

/// Moves each square of a set one step. A step over the side lands on a light square.
pub fn step(set: u64, direction: i8) -> u64 {
    let moved = if direction < 0 {
        set >> -direction
    } else {
        set << direction
    };
    moved & DARK
}

/// What makes one capture compulsory over another, from the first rule to the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority {
    pub pieces: u8,
    pub by_king: bool,
    pub kings: u8,
    /// A bit for each piece taken, the first highest, which is set for a king.
    pub order: u16,
}

/// A step, or a whole series of jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// One piece can reach at most nine others by jumping.
    squares: [u8; 10],
    pub(super) taken: u64,
    pub(super) priority: Priority,
}

impl Move {
    fn starting(from: u64) -> Self {
        Self {
            squares: [number(from); 10],
            taken: 0,
            priority: Priority::default(),
        }
    }

    fn stepping(from: u64, to: u64) -> Self {
        let mut step = Self::starting(from);
        step.squares[1] = number(to);
        step
    }

    fn jumping(mut self, over: u64, is_king: bool, to: u64) -> Self {
        self.taken |= over;
        self.priority.pieces += 1;
        self.priority.kings += u8::from(is_king);
        self.priority.order = 2 * self.priority.order + u16::from(is_king);
        self.squares[usize::from(self.priority.pieces)] = number(to);
        self
    }

    /// Where the piece starts, and each square on which it lands.
    pub(super) fn path(&self) -> &[u8] {
        &self.squares[..=usize::from(self.priority.pieces.max(1))]
    }

    pub(super) fn from(&self) -> u64 {
        bit(self.squares[0])
    }

    pub(super) fn to(&self) -> u64 {
        bit(self.squares[self.path().len() - 1])
    }
}

/// Writes a path as `22-18` or `22x13x6`.
pub fn write(path: &[u8], is_capture: bool) -> String {
    let squares: Vec<_> = path.iter().map(u8::to_string).collect();
    squares.join(if is_capture { "x" } else { "-" })
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&write(self.path(), self.taken != 0))
    }
}

impl Draughts {
    pub(super) fn is_forward(&self, direction: i8) -> bool {
        (direction > 0) == (self.mover.index() == 1)
    }

    /// The mover's men that may go in this direction.
    fn men_facing(&self, direction: i8) -> u64 {
        if self.is_forward(direction) {
            self.own() & !self.kings
        } else {
            0
        }
    }

    /// Where a step in this direction can end.
    fn step_ends(&self, direction: i8) -> u64 {
        let movers = self.men_facing(direction) | (self.own() & self.kings);
        step(movers, direction) & self.empty()
    }

    /// The mover's pieces that can capture.
    pub(super) fn jumpers(&self) -> u64 {
        DIRECTIONS.into_iter().fold(0, |jumpers, direction| {
            let exposed = step(self.empty(), -direction) & self.enemies();
            let kings = step(exposed, -direction) & self.own() & self.kings;
            let men = step(exposed & !self.kings, -direction) & self.men_facing(direction);
            jumpers | kings | men
        })
    }

    pub(super) fn can_move(&self) -> bool {
        DIRECTIONS.iter().any(|way| self.step_ends(*way) != 0) || self.jumpers() != 0
    }

    /// The steps, though a capture may forbid them.
    pub(super) fn steps(&self) -> Vec<Move> {
        let mut steps = Vec::with_capacity(16);
        for direction in DIRECTIONS {
            let ends = bits(self.step_ends(direction));
            steps.extend(ends.map(|to| Move::stepping(step(to, -direction), to)));
        }
        steps
    }

    /// Every series of jumps that cannot go on, whatever its priority.
    pub(super) fn captures(&self) -> Vec<Move> {
        let mut captures = Vec::new();
        for from in bits(self.jumpers()) {
            let mut start = Move::starting(from);
            start.priority.by_king = self.kings & from != 0;
            self.jump_on(start, from, &mut captures);
        }
        captures
    }

    fn jump_on(&self, so_far: Move, at: u64, captures: &mut Vec<Move>) {
        let by_king = so_far.priority.by_king;
        let prey = self.enemies() & !so_far.taken & if by_king { DARK } else { !self.kings };
        let found = captures.len();
        for direction in DIRECTIONS {
            let over = step(at, direction) & prey;
            let to = step(over, direction) & (self.empty() | so_far.from());
            if to != 0 && (by_king || self.is_forward(direction)) {
                let longer = so_far.jumping(over, over & self.kings != 0, to);
                self.jump_on(longer, to, captures);
            }
        }
        if captures.len() == found {
            captures.push(so_far);
        }
    }

    /// Two paths are two moves, even if they take the same pieces.
    pub(super) fn legal_moves(&self) -> Vec<Move> {
        let mut captures = self.captures();
        let Some(highest) = captures.iter().map(|capture| capture.priority).max() else {
            return self.steps();
        };
        captures.retain(|capture| capture.priority == highest);
        captures
    }

    pub(super) fn after(mut self, chosen: &Move) -> Self {
        let is_king = self.kings & chosen.from() != 0;
        let kept = !(chosen.from() | chosen.taken);
        self.pieces = self.pieces.map(|pieces| pieces & kept);
        self.kings &= kept;
        self.put(chosen.to(), self.mover, is_king);
        self.mover = self.mover.other();
        self.quiet_moves = match is_king && chosen.taken == 0 {
            true => self.quiet_moves + 1,
            false => 0,
        };
        self
    }
}
