use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How far a submission's grading has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "lowercase")]
#[sqlx(type_name = "submission_status", rename_all = "lowercase")]
pub enum Status {
    /// Stored, and waiting for a worker.
    Queued,
    /// With a worker.
    Running,
    /// It has its result.
    Graded,
    /// Our failure, not the program's. Staff can retry it, and the next refresh does.
    Failed,
}

impl Status {
    /// Whether nothing more happens unless someone asks for it.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Graded | Self::Failed)
    }
}
