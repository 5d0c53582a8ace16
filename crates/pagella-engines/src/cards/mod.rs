//! What briscola, scopa and go fish share: hands, the stock, and the lines of their scripts.

mod scripts;
mod set;
mod stock;
#[cfg(test)]
pub mod testing;

pub(crate) use scripts::scenarios;
pub use scripts::{both, each_player, ending, italian_card, reaching, shuffled};
pub use set::{CardSet, drawn};
pub use stock::Stock;
