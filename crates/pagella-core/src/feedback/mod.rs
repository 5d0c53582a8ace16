//! What helps a student find a bug or a cost. It is data, so that pages can draw and translate
//! it; `Display` is English for a terminal. Nothing here comes from a secret test.

mod counterexample;
mod explanation;
mod profile;
mod replay;
mod scene;
mod trail;

pub use counterexample::{Counterexample, Search};
pub use explanation::{CheapTest, Explanation, StoredAnswers, StudentExplanation};
pub use profile::{LabelCost, LineCost, Profile};
pub use replay::{Match, Replay, ReplayStep};
pub use scene::{Picture, Scene};
pub use trail::{Call, Loop, SourceLine, Trail};
