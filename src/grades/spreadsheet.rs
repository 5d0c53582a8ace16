//! Keeps people's text from running as a formula in a spreadsheet.

use std::borrow::Cow;

/// A CSV cell that stays text: a leading apostrophe disarms what would start a formula.
pub fn text_cell(text: &str) -> Cow<'_, str> {
    if text.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        format!("'{text}").into()
    } else {
        text.into()
    }
}
