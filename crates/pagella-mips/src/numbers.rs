//! Numbers as MARS reads them, which is mostly as Java does.

use std::borrow::Cow;
use std::str::FromStr;

/// Java's digits include the full-width ones that a Chinese or Japanese keyboard types.
pub fn starts_with_digit(text: &[u8]) -> bool {
    matches!(text, [b'0'..=b'9', ..] | [0xef, 0xbc, 0x90..=0x99, ..])
}

fn narrow_digits(text: &str) -> Cow<'_, str> {
    let narrow = |c| match c {
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        _ => c,
    };
    match text.is_ascii() {
        true => text.into(),
        false => text.chars().map(narrow).collect(),
    }
}

/// An integer in source: decimal, `0x` hexadecimal or `0` octal. Beyond the signed range, eight
/// hexadecimal digits are a bit pattern and unsigned decimal digits wrap around.
pub fn source_integer(text: &str) -> Option<i32> {
    let (negative, unsigned) = split_sign(text);
    let (radix, digits) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &unsigned[2..]),
        [b'0', _, ..] => (8, &unsigned[1..]),
        _ => (10, unsigned),
    };
    let signed = unsigned.len() < text.len();
    if !digits.starts_with(['+', '-'])
        && let Ok(magnitude) = i64::from_str_radix(&narrow_digits(digits), radix)
    {
        match i32::try_from(if negative { -magnitude } else { magnitude }) {
            Ok(value) => return Some(value),
            Err(_) if radix == 16 && !signed && digits.len() == 8 => return Some(magnitude as i32),
            Err(_) => {}
        }
    }
    text.bytes().try_fold(0_i32, |value, digit| {
        digit
            .is_ascii_digit()
            .then(|| value.wrapping_mul(10).wrapping_add(i32::from(digit - b'0')))
    })
}

/// Drops the blanks and control characters at both ends.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c| c <= ' ')
}

/// A floating-point type that [`real`] can read.
pub trait Real: FromStr {
    fn narrow(value: f64) -> Self;
}

impl Real for f32 {
    fn narrow(value: f64) -> Self {
        value as f32
    }
}

impl Real for f64 {
    fn narrow(value: f64) -> Self {
        value
    }
}

/// A floating-point number in Java's syntax: `1.5`, `.5e3`, `2f`, `0x1.8p1`, `NaN`, `-Infinity`.
pub fn real<T: Real>(text: &str) -> Option<T> {
    let text = trim(text);
    let (negative, unsigned) = split_sign(text);
    match unsigned {
        "NaN" => return Some(T::narrow(f64::NAN)),
        "Infinity" => return text.parse().ok(),
        _ if !unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.') => return None,
        _ => {}
    }
    let text = text.strip_suffix(['f', 'F', 'd', 'D']).unwrap_or(text);
    match split_sign(text).1.split_at_checked(2) {
        Some(("0x" | "0X", digits)) => {
            hexadecimal(digits).map(|value| T::narrow(if negative { -value } else { value }))
        }
        _ => text.parse().ok(),
    }
}

fn hexadecimal(text: &str) -> Option<f64> {
    let (mantissa, exponent) = text.split_once(['p', 'P'])?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = u128::from_str_radix(&format!("{whole}{fraction}"), 16).ok()?;
    let exponent = exponent.parse::<i32>().ok()?.clamp(-2000, 2000) - 4 * fraction.len() as i32;
    // In two halves, since the whole power may be out of range when the result is not.
    Some(digits as f64 * 2_f64.powi(exponent / 2) * 2_f64.powi(exponent - exponent / 2))
}

fn split_sign(text: &str) -> (bool, &str) {
    (
        text.starts_with('-'),
        text.strip_prefix(['+', '-']).unwrap_or(text),
    )
}
