//! Submissions, from the upload to the stored result.

mod backlog;
mod claim;
mod compare;
mod download;
mod explanation;
mod failures;
mod grading;
mod list;
mod queue_health;
mod reach;
mod receipt;
mod repeat;
mod report;
mod screening;
mod status;
mod stored;
mod submit;
mod waiters;
mod watchdog;

pub use backlog::Backlog;
pub use claim::excuse;
pub use compare::{ChangedFile, ChangedLine, Comparison, compare};
pub use download::{Download, download, source};
pub use explanation::explain;
pub use failures::{Failure, failures, retry};
pub use grading::{Graded, evaluate, grade};
pub use list::{Filter, SubmissionSummary, list};
pub use queue_health::{QueueHealth, queue_health};
pub use reach::{Submission, reach};
pub use receipt::{Receipt, ReceivedFile};
pub use report::{MAX_WAIT, SubmissionReport, VisibleReport, Wanted, report};
pub use status::Status;
pub use submit::{Accepted, submit, submit_for, submit_once};
pub use waiters::{Waiters, announce, listen};
pub use watchdog::keep_watch;
