//! Cuts a line into tokens.

use super::token::{Kind, Token, classify};
use crate::numbers::starts_with_digit;

/// Replaces `tokens` with those of `line`, up to its comment.
pub fn tokenize(line: &str, tokens: &mut Vec<Token>) {
    tokens.clear();
    let bytes = line.as_bytes();
    let mut start = 0;
    while let Some(&first) = bytes.get(start) {
        let end = match first {
            b'#' => return,
            b':' | b'(' | b')' => start + 1,
            b'"' => string_end(bytes, start),
            b'\'' => character_end(line, start),
            b'+' | b'-' => {
                // After a label, a sign is an operator even if digits follow.
                let after_label = tokens
                    .last()
                    .is_some_and(|last| last.kind == Kind::Identifier);
                let signs_number = !after_label && digit_at(bytes, start + 1);
                if signs_number {
                    word_end(bytes, start)
                } else {
                    start + 1
                }
            }
            _ => match separator_length(&bytes[start..]) {
                0 => word_end(bytes, start),
                length => {
                    start += length;
                    continue;
                }
            },
        };
        tokens.push(Token {
            kind: classify(&line[start..end]),
            start: start as u32,
            end: end as u32,
        });
        start = end;
    }
}

/// Commas separate as blanks do. So do the non-breaking spaces that come with code pasted from
/// slides, and a byte-order mark, all of which MARS refuses.
fn separator_length(rest: &[u8]) -> usize {
    match rest {
        [b' ' | b'\t' | b',', ..] => 1,
        [0xc2, 0xa0, ..] => 2,
        [0xe2, 0x80, 0x87 | 0xaf, ..] | [0xef, 0xbb, 0xbf, ..] => 3,
        _ => 0,
    }
}

fn digit_at(bytes: &[u8], index: usize) -> bool {
    bytes.get(index..).is_some_and(starts_with_digit)
}

fn word_end(bytes: &[u8], start: usize) -> usize {
    let ends_word = |&index: &usize| match bytes[index] {
        b'#' | b':' | b'(' | b')' | b'"' | b'\'' => true,
        // A sign that could be an exponent's stays in the word, even in `table+4`.
        b'+' | b'-' => !(matches!(bytes[index - 1], b'e' | b'E') && digit_at(bytes, index + 1)),
        _ => separator_length(&bytes[index..]) > 0,
    };
    (start + 1..bytes.len())
        .find(ends_word)
        .unwrap_or(bytes.len())
}

/// No quote after a backslash closes a string, even if that backslash is itself escaped, and an
/// open string runs to the end of the line.
fn string_end(bytes: &[u8], start: usize) -> usize {
    (start + 1..bytes.len())
        .find(|&index| bytes[index] == b'"' && bytes[index - 1] != b'\\')
        .map_or(bytes.len(), |index| index + 1)
}

fn character_end(line: &str, start: usize) -> usize {
    let rest = &line[start + 1..];
    let content = if rest.starts_with('\\') { 2 } else { 1 };
    let closing = rest.char_indices().skip(content).find(|&(_, c)| c == '\'');
    closing.map_or(line.len(), |(index, _)| start + index + 2)
}
