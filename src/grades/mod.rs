//! The grades that count. They are never stored: [`Gradebook`] derives them from results, terms
//! and staff's judgement, so none can be out of date.

mod attempts;
mod book;
mod choose;
mod column;
mod counting;
mod daily_bound;
mod line;
mod losses;
mod next_upload;
mod plan;
mod records;
mod release;
mod standing;
mod table;
mod views;
mod work;
mod worth;

pub use book::{Audience, Gradebook, Row};
pub use choose::choose;
pub use column::Column;
pub use daily_bound::{lift_in_demo, place_in_day};
pub use line::{Line, Reason, is_score_alone, marks_among};
pub use losses::{Affected, Totals};
pub use next_upload::{NextUpload, next_upload};
pub use release::{release, reveal_for_refresh, withdraw_release};
pub use standing::{Standing, State};
pub use table::{Condition, TableView, table};
pub use views::{grades_of, list, own_standing};
pub use work::{Work, enrolled_student, find_student};
pub use worth::{AuthorStanding, Worth, of_authors, worths};
