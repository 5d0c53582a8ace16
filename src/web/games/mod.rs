//! Games as boards to look at, step through and click on.

mod board;
mod builder;
mod labels;
mod replay;
mod steps;
mod turns;

pub use board::Figure;
pub use builder::Builder;
pub use replay::replay;
pub use steps::{Place, Steps};
pub use turns::turns;
