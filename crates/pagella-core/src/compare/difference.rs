use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::text;

/// Bytes shown on each side of the first differing one.
const CONTEXT: usize = 60;

/// The first line or token where two outputs differ, with invisible characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Difference {
    /// The line of the program's output, from 1.
    pub line: u64,
    /// What should be there; null when the output should have ended.
    pub expected: Option<String>,
    /// What is there; null when the output has ended.
    pub printed: Option<String>,
}

impl Difference {
    pub(super) fn new(line: u64, expected: Option<&[u8]>, printed: Option<&[u8]>) -> Self {
        let pairs = expected
            .unwrap_or_default()
            .iter()
            .zip(printed.unwrap_or_default());
        let shared = pairs.take_while(|(a, b)| a == b).count();
        Self {
            line,
            expected: expected.map(|bytes| around(bytes, shared)),
            printed: printed.map(|bytes| around(bytes, shared)),
        }
    }
}

fn around(bytes: &[u8], place: usize) -> String {
    let boundary = |at: usize| {
        let starts_character = |at: &usize| bytes.get(*at).is_none_or(|byte| byte & 0xC0 != 0x80);
        (at..at + 4)
            .find(starts_character)
            .unwrap_or(at)
            .min(bytes.len())
    };
    let start = if place > CONTEXT {
        boundary(place - CONTEXT)
    } else {
        0
    };
    let end = boundary(place + CONTEXT);
    let cut = |is_cut| if is_cut { "…" } else { "" };
    let shown = text::visible(&bytes[start..end]);
    format!("{}{shown}{}", cut(start > 0), cut(end < bytes.len()))
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let describe = |side: &Option<String>| match side.as_deref() {
            None => "the end of the output".to_owned(),
            Some("") => "a blank line".to_owned(),
            Some(text) => format!("\"{text}\""),
        };
        let (expected, printed) = (describe(&self.expected), describe(&self.printed));
        write!(
            f,
            "line {}: expected {expected}, found {printed}",
            self.line
        )
    }
}
