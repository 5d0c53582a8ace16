//! Comparing a program's output with the expected one, as streams, in bounded memory.

mod difference;
mod lines;
mod piece;
mod tokens;

use std::io::{self, BufRead};

pub use difference::Difference;

use crate::spec::{Comparison, Mode};
use crate::{Outcome, Reason, Verdict};

/// Judges `output` under one of the modes that need no program. With a checker or referee
/// there is nothing to compare, and this compares lines.
pub fn compare(
    rules: &Comparison,
    expected: impl BufRead,
    output: impl BufRead,
) -> io::Result<Outcome> {
    let reason = match rules.mode {
        Mode::Tokens => tokens::compare(rules, expected, output)?,
        _ => lines::compare(rules, expected, output)?,
    };
    Ok(match reason {
        None => Verdict::Accepted.into(),
        Some(reason @ Reason::BlankLines(_)) => {
            Outcome::from(Verdict::PresentationError).because(reason)
        }
        Some(reason) => Outcome::from(Verdict::WrongAnswer).because(reason),
    })
}
