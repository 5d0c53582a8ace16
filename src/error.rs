//! The one error type of every feature. The API and the pages each render it their way.

use pagella_sheets::SheetError;

use crate::question::Question;

/// The result of a feature function.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a request was not carried out. Every text is written for the caller, except `Internal`'s.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The caller is unknown.
    #[error("{0}")]
    Unauthenticated(String),
    /// The caller is known, and may not do this.
    #[error("{0}")]
    Forbidden(String),
    /// The thing does not exist, or the caller may not know that it does.
    #[error("{0}")]
    NotFound(String),
    /// The request clashes with what is stored.
    #[error("{0}")]
    Conflict(String),
    /// The request would do harm, or replace a colleague's work, and its sender has not agreed.
    #[error("{0}")]
    Unconfirmed(Question),
    /// The input is malformed or breaks a rule.
    #[error("{0}")]
    Invalid(String),
    /// The input is past a stated limit.
    #[error("{0}")]
    TooLarge(String),
    /// The same request may succeed later.
    #[error("{reason}")]
    Busy {
        /// Which limit was reached.
        reason: String,
        /// When to try again.
        retry_after_seconds: u64,
    },
    /// Something that the server needs is missing or down.
    #[error("{0}")]
    Unavailable(String),
    /// Our failure: logged, and never shown.
    #[error(transparent)]
    Internal(#[from] anyhow::Error),
}

impl Error {
    /// A `Conflict` that says `advice`, when a deletion failed because other rows refer to it.
    pub fn if_in_use(error: sqlx::Error, advice: &str) -> Self {
        match error.as_database_error() {
            Some(cause) if cause.is_foreign_key_violation() => Self::Conflict(advice.into()),
            _ => error.into(),
        }
    }
}

impl From<Question> for Error {
    fn from(question: Question) -> Self {
        Self::Unconfirmed(question)
    }
}

impl From<SheetError> for Error {
    fn from(error: SheetError) -> Self {
        match error {
            SheetError::TooLarge | SheetError::UnpacksTooLarge => Self::TooLarge(error.to_string()),
            _ => Self::Invalid(error.to_string()),
        }
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        let code = error.as_database_error().and_then(|error| error.code());
        match (code.as_deref(), &error) {
            (Some("22021" | "22P05"), _) => {
                Self::Invalid("Text cannot hold a NUL character. Remove it.".into())
            }
            // Stopping or starting; a transaction left idle; a standby; out of disk or connections.
            (Some("57P01" | "57P02" | "57P03" | "25P03" | "25006" | "53100" | "53300"), _)
            | (_, sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed | sqlx::Error::Io(_)) => {
                tracing::warn!(%error, "the database did not answer");
                Self::Unavailable("The database is not answering. Try again shortly.".into())
            }
            // A foreign key, or the trigger that refuses rows about an erased person.
            (Some("23503"), _) => {
                Self::NotFound("What this refers to has just been removed.".into())
            }
            _ => Self::Internal(error.into()),
        }
    }
}

impl From<pagella_grader::GraderError> for Error {
    fn from(error: pagella_grader::GraderError) -> Self {
        Self::Internal(error.into())
    }
}

impl From<pagella_grader::upload::UploadError> for Error {
    fn from(error: pagella_grader::upload::UploadError) -> Self {
        if error.is_too_large() {
            Self::TooLarge(error.to_string())
        } else {
            Self::Invalid(error.to_string())
        }
    }
}

impl From<tokio::task::JoinError> for Error {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::Internal(error.into())
    }
}
