//! An archived course refuses nearly every form, so its pages do not offer them.

use std::fmt::Display;

use super::Visit;

/// How the addresses end whose handlers enter a course even if it is archived.
const STILL_TAKEN: [&str; 3] = ["/settings/unarchive", "/settings/copy", "/view"];

impl Visit {
    /// Whether the entered course is archived.
    pub fn is_archived(&self) -> bool {
        self.entered()
            .is_some_and(|member| member.course.is_archived)
    }

    /// Whether a form sent to this address could be carried out.
    pub fn may_send(&self, action: impl Display) -> bool {
        let is_taken = |end: &&str| action.to_string().ends_with(end);
        !self.is_archived() || STILL_TAKEN.iter().any(is_taken)
    }
}
