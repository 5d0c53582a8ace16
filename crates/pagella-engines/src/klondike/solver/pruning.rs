//! Which of the legal steps are worth taking. Each rule keeps a win whenever there is one.

use super::layout::Layout;
use super::position::{Position, Room};
use super::sets::KINGS;
use super::variations::Steps;

/// The legal steps, less those that can wait.
pub fn useful_steps(layout: &Layout, position: &Position, room: Room) -> Steps {
    let up = position.wanted() & (position.anchored & room.bare | position.stock.reach);
    let mut across = room.fits & (position.anchored | position.stock.reach);
    // Moving a pile's last card across uncovers nothing and takes up a place, so it can wait
    // until a king is ready for the pile and has no other.
    let ready =
        position.anchored & !layout.bottoms | position.stock.reach | position.home | position.spare;
    if KINGS & ready & !room.fits == 0 {
        across &= !layout.bottoms;
    }
    Steps { up, across }
}

/// Leaves out the steps that lead to a variation of where another step leads.
pub fn fresh_steps(position: &Position, steps: Steps, taken: Steps) -> Steps {
    // A card that can go either way need only go up: it can come down to the same place.
    let reversible = steps.up & !position.has_spare_twin();
    Steps {
        up: steps.up & !taken.up,
        across: steps.across & !taken.across & !reversible,
    }
}
