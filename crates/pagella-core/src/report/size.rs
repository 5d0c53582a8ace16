use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Language;

/// How long a submission is, in an assignment that ranks by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = SourceSize)]
pub struct Size {
    /// Of all its text files, as UTF-8 with LF.
    pub bytes: u64,
    /// It also ranks among the entries in this language.
    pub language: Language,
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes of {}", self.bytes, self.language)
    }
}
