//! Battleship on a 10 x 10 grid, with six ships that may touch. A sinking reveals the ship.

mod aim;
mod fleet;
mod game;
mod rules;
mod sea;
#[cfg(test)]
mod tests;

pub use game::Battleship;

type Cell = crate::grid::Cell<10>;

/// A set of cells, with a bit for each.
type Cells = u128;

fn bit(cell: Cell) -> Cells {
    1 << cell.index()
}

fn cells(mut set: Cells) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let index = set.trailing_zeros() as usize;
        set &= set.wrapping_sub(1);
        Cell::at(index % 10, index / 10)
    })
}
