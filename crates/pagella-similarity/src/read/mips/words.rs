//! The last resort, for assembly of which little assembles or has an effect: its words as written.

use super::super::Source;
use crate::document::{Kind, Token, spelling};

pub fn tokens(&(file, source): &(u16, &Source)) -> Vec<Token> {
    let mut tokens = Vec::new();
    for (number, line) in (1..).zip(source.text.lines()) {
        let code = line.split('#').next().unwrap_or_default();
        let code = code.split_once(':').map_or(code, |(_, rest)| rest);
        let words = code.split(|c: char| c.is_whitespace() || ",()".contains(c));
        for (at, word) in words.filter(|word| !word.is_empty()).enumerate() {
            let kind = match word.as_bytes()[0] {
                _ if at == 0 => Kind::Word,
                b'0'..=b'9' | b'-' | b'\'' => Kind::Number,
                _ => Kind::Name,
            };
            tokens.push(Token::new(
                kind,
                spelling(word.to_lowercase()),
                file,
                number,
            ));
        }
    }
    tokens
}
