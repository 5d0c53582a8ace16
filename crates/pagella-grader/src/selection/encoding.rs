//! Text as UTF-8 with LF, so that how it was saved changes nothing.

use std::ops::Range;

use pagella_core::Language;
use pagella_core::text::{self, Encoding};

use super::{is_code, paths};

const TEXT_ENDINGS: [&str; 8] = ["txt", "csv", "tsv", "md", "json", "xml", "in", "inc"];
const BINARY_ENDINGS: [&str; 3] = ["bin", "raw", "img"];

/// Codecs that a file in Windows-1252 may name, and that Python could not read it with here.
const UNFIT_CODECS: [&str; 5] = ["utf", "ascii", "us-ascii", "mbcs", "ansi"];

/// The file that a build gets. Data that may not be text stays byte for byte.
pub(crate) fn as_saved_anywhere(name: &str, bytes: &[u8]) -> Vec<u8> {
    if !is_text(name, bytes) {
        return bytes.to_vec();
    }
    let mut text = text::unix_line_ends(&text::decode(bytes)).into_owned();
    if Language::of_file(name) == Some(Language::Python)
        && let Some(place) = declared_codec(&text)
    {
        let codec = text[place.clone()].to_ascii_lowercase();
        // Python knows more codecs than we can guess, so it is left to follow the line.
        if Encoding::detect(bytes) == Encoding::Windows1252
            && !UNFIT_CODECS.iter().any(|unfit| codec.starts_with(unfit))
        {
            return bytes.to_vec();
        }
        text.replace_range(place, "utf-8");
    }
    text.into_bytes()
}

/// A few bytes of binary data can pass for Windows-1252 or UTF-16, so only a name vouches for those.
fn is_text(name: &str, bytes: &[u8]) -> bool {
    let ending = paths::ending(name);
    let is_plain = |text: &str| !text.contains(|c: char| c.is_control() && !c.is_whitespace());
    let looks_so =
        || !BINARY_ENDINGS.contains(&&*ending) && str::from_utf8(bytes).is_ok_and(is_plain);
    !text::is_binary(bytes) && (is_code(name) || TEXT_ENDINGS.contains(&&*ending) || looks_so())
}

/// Where a comment on one of the first two lines names a codec, as PEP 263 has it.
fn declared_codec(text: &str) -> Option<Range<usize>> {
    let mut start = 0;
    for line in text.split_inclusive('\n').take(2) {
        let sign = ["coding:", "coding="].iter().find_map(|it| line.find(it));
        if let Some(sign) = sign.filter(|_| line.trim_start().starts_with('#')) {
            let rest = line[sign + "coding:".len()..].trim_start_matches([' ', '\t']);
            let after =
                rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "-_.".contains(c));
            let end = start + line.len();
            return Some(end - rest.len()..end - after.len()).filter(|place| !place.is_empty());
        }
        start += line.len();
    }
    None
}
