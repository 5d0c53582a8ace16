//! How a class is doing: the figures that staff see, and the students behind each of them.

mod awaiting;
mod bands;
mod class;
mod figures;
mod news;
mod progress;
mod selection;
mod timeline;
mod walks;

pub use awaiting::{Awaiting, AwaitingDecision, awaiting};
pub use bands::{InstructionBand, TotalBand};
pub use class::{Student, TestRate};
pub use figures::{Dashboard, FailureGroup, figures};
pub use news::{AnsweredRequest, InvitationToPair, News, news};
pub use progress::{Progress, busiest, progress};
pub use selection::{Neighbours, Order, Selection, neighbours, page, select};
pub use timeline::Period;
