//! What a word of source is.

use super::directive::Directive;
use super::mnemonic::{self, MnemonicId};
use crate::isa::registers;
use crate::numbers;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Register(u8),
    FloatRegister(u8),
    /// Such as `$f01`, which MARS takes for a register until an instruction uses it.
    MisspeltRegister,
    /// Character literals too.
    Integer(i32),
    Real,
    Mnemonic(MnemonicId),
    Directive(Directive),
    Identifier,
    /// `%name`, in a macro.
    Parameter,
    String,
    Open,
    Close,
    Colon,
    Plus,
    Minus,
    Invalid,
}

/// A word of a line, by its bytes in that line.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub start: u32,
    pub end: u32,
}

impl Token {
    pub fn text<'a>(&self, line: &'a str) -> &'a str {
        &line[self.start as usize..self.end as usize]
    }

    /// The text that MARS holds for this token: a character literal has become its number.
    pub fn value<'a>(&self, line: &'a str) -> std::borrow::Cow<'a, str> {
        match self.kind {
            Kind::Integer(code) if self.text(line).starts_with('\'') => code.to_string().into(),
            _ => self.text(line).into(),
        }
    }

    /// Whether it can name a label, as a mnemonic can.
    pub fn is_name(&self) -> bool {
        matches!(self.kind, Kind::Identifier | Kind::Mnemonic(_))
    }
}

/// The kind of a word that is not empty.
pub fn classify(word: &str) -> Kind {
    match word.as_bytes() {
        b"(" => Kind::Open,
        b")" => Kind::Close,
        b":" => Kind::Colon,
        b"+" => Kind::Plus,
        b"-" => Kind::Minus,
        b"NaN" | b"Infinity" => Kind::Real,
        [b'"', ..] => Kind::String,
        [b'\'', ..] => character(word).map_or(Kind::Invalid, Kind::Integer),
        [b'%', _, ..] => Kind::Parameter,
        [b'$', ..] => register(&word[1..]).unwrap_or_else(|| identifier(word)),
        [first, ..]
            if matches!(first, b'+' | b'-') || numbers::starts_with_digit(word.as_bytes()) =>
        {
            number(word).unwrap_or(Kind::Invalid)
        }
        [b'.', ..] => number(word)
            .or_else(|| Directive::named(word).map(Kind::Directive))
            .unwrap_or_else(|| identifier(word)),
        _ => mnemonic::find(word).map_or_else(|| identifier(word), Kind::Mnemonic),
    }
}

fn number(word: &str) -> Option<Kind> {
    numbers::source_integer(word)
        .map(Kind::Integer)
        .or_else(|| numbers::real::<f64>(word).map(|_| Kind::Real))
}

fn register(name: &str) -> Option<Kind> {
    let numbered = |digits| {
        u8::try_from(numbers::source_integer(digits)?)
            .ok()
            .filter(|&n| n < 32)
    };
    if let Some(number) = registers::named(name).or_else(|| numbered(name)) {
        return Some(Kind::Register(number));
    }
    let digits = name.strip_prefix('f')?;
    let number = numbered(digits)?;
    Some(if digits == number.to_string() {
        Kind::FloatRegister(number)
    } else {
        Kind::MisspeltRegister
    })
}

fn identifier(word: &str) -> Kind {
    let mut characters = word.chars();
    let symbol = |c| matches!(c, '_' | '.' | '$');
    // Superscripts and fractions are numeric to Rust, but no digits to Java.
    let digit = |c: char| c.is_numeric() && !matches!(c, '²'..='¾' | '⁰'..='⓿');
    let valid = characters
        .next()
        .is_some_and(|c| c.is_alphabetic() || symbol(c))
        && characters.all(|c| c.is_alphabetic() || digit(c) || symbol(c));
    if valid {
        Kind::Identifier
    } else {
        Kind::Invalid
    }
}

fn character(word: &str) -> Option<i32> {
    let inner = word.strip_prefix('\'')?.strip_suffix('\'')?;
    match inner.as_bytes() {
        [b'\\', letter] => escape(*letter).map(i32::from),
        [b'\\', _, _, _] => u8::from_str_radix(&inner[1..], 8).ok().map(i32::from),
        [b'\\' | b'\'', ..] => None,
        _ => {
            let mut units = inner.encode_utf16();
            units
                .next()
                .filter(|_| units.next().is_none())
                .map(i32::from)
        }
    }
}

/// The byte that a backslash and `letter` stand for.
pub fn escape(letter: u8) -> Option<u8> {
    Some(match letter {
        b'n' => b'\n',
        b't' => b'\t',
        b'r' => b'\r',
        b'b' => 8,
        b'f' => 12,
        b'0' => 0,
        b'\\' | b'\'' | b'"' => letter,
        _ => return None,
    })
}
