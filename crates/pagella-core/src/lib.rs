//! Assignment settings, verdicts, comparison and scoring. Nothing here opens a file or runs a program.
//!
//! [`Results`] are facts about runs. A [`Report`] derives a grade from them under a [`Spec`], and
//! [`Report::for_student`] is the only way to a student's view.

#![cfg_attr(not(test), warn(unused_crate_dependencies))]

pub mod compare;
pub mod decimal;
mod digest;
pub mod feedback;
mod files;
mod forbidden;
mod key;
mod language;
mod outcome;
mod reason;
pub mod report;
mod results;
pub mod spec;
pub mod text;
mod verdict;

pub use digest::{Digest, Hasher};
pub use files::Files;
pub use forbidden::Forbidden;
pub use key::Key;
pub use language::Language;
pub use outcome::{Details, Outcome};
pub use reason::Reason;
pub use report::{EmbargoedReport, Report, StudentReport};
pub use results::{Compilation, Results};
pub use spec::{Limits, Spec};
pub use verdict::Verdict;
