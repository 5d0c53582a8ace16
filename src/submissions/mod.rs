//! Submissions, from the upload to the stored result.

mod download;
mod explanation;
mod grading;
mod list;
mod reach;
mod receipt;
mod report;
mod status;
mod submit;
mod waiters;

pub use download::{Download, download};
pub use explanation::explain;
pub use grading::{Graded, evaluate, grade};
pub use list::{Filter, SubmissionSummary, list};
pub use reach::{Submission, reach};
pub use receipt::{Receipt, ReceivedFile};
pub use report::{MAX_WAIT, SubmissionReport, VisibleReport, Wanted, report};
pub use status::Status;
pub use submit::{Accepted, submit, submit_for};
pub use waiters::{Waiters, announce, listen};
