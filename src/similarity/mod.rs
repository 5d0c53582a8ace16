//! Evidence of copied work, for staff alone. A person always decides what it means.

mod check;
mod decisions;
mod earlier;
mod evidence;
mod findings;
mod inputs;
mod lane;
mod pairs;
mod parse;
mod sides;
mod solutions;
mod sources;
mod store;

pub use check::{Check, CheckStatus, Omitted, check, omissions, request, request_for_course};
pub use decisions::{Decision, NewDecision, decide, reopen};
pub use earlier::{EarlierCourses, carry_over, earlier_courses, set_earlier_courses};
pub use evidence::{Evidence, SourceFile, evidence};
pub use lane::keep_comparing;
pub use pairs::{Cluster, PairFilter, SimilarPair, clusters, pairs};
pub use parse::{PARSER, read_all};
pub use sides::{Author, Origin, Side};
pub use solutions::keep_nearest_solution;
pub use sources::{KnownSource, add_source, remove_source, sources};

use crate::app::App;
use crate::assignments::{self, Current};
use crate::courses::Member;
use crate::error::Result;

async fn enter(app: &App, member: &Member, slug: &str) -> Result<Current> {
    member.require_staff("look for copied work")?;
    assignments::find(app, member, slug).await
}
