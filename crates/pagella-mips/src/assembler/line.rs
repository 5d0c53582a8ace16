//! Lines of source, and where they came from.

use std::borrow::Cow;

use super::Source;
use super::token::Token;
use crate::program::Position;

/// A line that holds more than blanks or a comment.
pub struct Line<'a> {
    pub position: Position,
    pub written: &'a str,
    /// With `.eqv` names replaced.
    pub text: Cow<'a, str>,
}

/// The lines of a file, which may end in LF, CRLF or CR.
pub fn lines(source: &Source, file: usize) -> impl Iterator<Item = Line<'_>> {
    let text = source.text.as_str();
    let (mut offset, mut number) = (0, 0);
    std::iter::from_fn(move || {
        while offset < text.len() {
            let rest = &text[offset..];
            let length = rest
                .bytes()
                .position(|b| b == b'\n' || b == b'\r')
                .unwrap_or(rest.len());
            number += 1;
            let position = Position {
                file: file as u32,
                line: number,
                offset: offset as u32,
            };
            offset += length
                + if rest[length..].starts_with("\r\n") {
                    2
                } else {
                    1
                };
            let written = &rest[..length];
            if written
                .bytes()
                .find(|b| !matches!(b, b' ' | b'\t'))
                .is_some_and(|b| b != b'#')
            {
                return Some(Line {
                    position,
                    written,
                    text: written.into(),
                });
            }
        }
        None
    })
}

/// A line as the assembler finally reads it, after every substitution.
#[derive(Clone, Copy)]
pub struct Statement<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token],
    /// Where it is written.
    pub position: Position,
    /// The outermost macro call that it comes from, or else `position`.
    pub origin: Position,
}

impl<'a> Statement<'a> {
    pub fn new(text: &'a str, tokens: &'a [Token], position: Position) -> Self {
        Self {
            text,
            tokens,
            position,
            origin: position,
        }
    }

    pub fn word(&self, index: usize) -> &'a str {
        self.tokens[index].text(self.text)
    }

    /// Whether it begins with `name:`.
    pub fn has_label(&self) -> bool {
        matches!(self.tokens, [name, colon, ..] if name.is_name() && colon.kind == super::token::Kind::Colon)
    }
}
