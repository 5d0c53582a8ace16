//! The grades that count. They are never stored: [`Gradebook`] derives them from results, terms
//! and staff's judgement, so none can be out of date.

mod attempts;
mod book;
mod choose;
mod column;
mod counting;
mod line;
mod records;
mod release;
mod standing;
mod table;
mod views;
mod work;

pub use book::{Audience, Gradebook, Row};
pub use choose::choose;
pub use column::Column;
pub use line::{Line, Reason};
pub use release::{release, reveal_for_refresh, withdraw_release};
pub use standing::{Standing, State};
pub use table::{Condition, TableView, table};
pub use views::{grades_of, list};
pub use work::{Work, enrolled_student, find_student};
