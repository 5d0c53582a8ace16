//! Submissions, from the upload to the stored result.

mod download;
mod grading;
mod list;
mod reach;
mod report;
mod status;
mod submit;
mod waiters;

pub use download::{Download, download};
pub use grading::{Graded, evaluate, grade};
pub use list::{Filter, SubmissionSummary, list};
pub use reach::{Submission, reach};
pub use report::{MAX_WAIT, SubmissionReport, VisibleReport, report};
pub use status::Status;
pub use submit::{Accepted, submit};
pub use waiters::{Waiters, announce, listen};
