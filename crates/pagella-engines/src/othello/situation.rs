//! Kinds of move that tell a correct program from one with a particular bug.

use super::board::{Board, Colour, LONGEST_RUN};
use super::squares::{Direction, Wrap};

/// A kind of move.
#[derive(Clone, Copy, Debug)]
pub(super) enum Situation {
    /// This player captures in this direction and no other.
    Only(Colour, Direction),
    /// Captures in at least this many directions.
    Several(usize),
    /// A legal move on one of these squares.
    On(u64),
    /// Captures along this edge.
    Along(u64),
    /// Captures six discs, in this direction or its opposite.
    Longest(Direction),
    /// Captures up to an own disc, past which lies another run that must stay.
    RunBeyond,
    /// Captures, and also faces a run that ends at an empty square and must stay.
    BesideOpenRun,
    /// An empty square that would capture in this direction if the board wrapped.
    Wrapped(Direction, Wrap),
    /// A wrong move facing a run that reaches this edge.
    RunToEdge(u64),
    /// A wrong move facing a run, an empty square and an own disc.
    GapAfterRun,
    /// A wrong move facing an empty square, a run and an own disc.
    GapBeforeRun,
    /// A wrong move by this player next to an own disc.
    BesideOwn(Colour),
    /// A wrong move far from every disc.
    Isolated,
    /// The first player moves onto a disc of the second, and would capture from there.
    Occupied(Colour, Colour),
}

impl Situation {
    /// The squares where the mover would bring this about. `legal` is `board.moves()`.
    pub fn squares(self, board: &Board, legal: u64) -> u64 {
        let Board { own, other, mover } = *board;
        let empty = board.empty();
        let wrong = empty & !legal;
        let facing = |ends, direction| board.facing_run(ends, direction, Wrap::Never);
        let before = |set, direction: Direction| direction.opposite().step(set);
        match self {
            Self::Only(colour, _) | Self::BesideOwn(colour) | Self::Occupied(colour, _)
                if colour != mover =>
            {
                0
            }
            Self::Only(_, only) => legal & !any(|d| if d == only { 0 } else { facing(own, d) }),
            Self::Several(count) => {
                let mut at_least = [0; 9];
                at_least[0] = legal;
                for direction in Direction::ALL {
                    let capturing = facing(own, direction);
                    for lines in (1..=count).rev() {
                        at_least[lines] |= at_least[lines - 1] & capturing;
                    }
                }
                at_least[count]
            }
            Self::On(squares) => legal & squares,
            Self::Along(edge) => legal & edge & any(|d| facing(own & edge, d)),
            Self::Longest(line) => {
                let closing = |d| (0..LONGEST_RUN).fold(own, |set, _| before(set, d) & other);
                let back = line.opposite();
                legal & (before(closing(line), line) | before(closing(back), back))
            }
            Self::RunBeyond => legal & any(|d| facing(own & facing(own, d), d)),
            Self::BesideOpenRun => legal & any(|d| facing(empty, d)),
            Self::Wrapped(d, wrap) => empty & board.facing_run(own, d, wrap) & !facing(own, d),
            Self::RunToEdge(edge) => {
                let leaves = |d: Direction| d.step(edge) == 0;
                let last = |d| if leaves(d) { other & edge } else { 0 };
                wrong & any(|d| before(last(d), d) | facing(last(d), d))
            }
            Self::GapAfterRun => wrong & any(|d| facing(empty & before(own, d), d)),
            Self::GapBeforeRun => wrong & any(|d| before(empty & facing(own, d), d)),
            Self::BesideOwn(_) => wrong & any(|d| d.step(own)),
            Self::Isolated => empty & !any(|d| d.step(own | other)),
            Self::Occupied(_, holder) => board.discs(holder) & board.outflanking(),
        }
    }
}

fn any(squares: impl Fn(Direction) -> u64) -> u64 {
    Direction::ALL.iter().fold(0, |all, &d| all | squares(d))
}
