//! What the names of courses, assignments and people may look like.

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result};

const MAX_SLUG: usize = 64;
const MAX_USERNAME: usize = 100;
const MAX_LINE: usize = 200;
const MAX_PARAGRAPH: usize = 5000;

/// Checks the name by which addresses refer to a course or an assignment.
pub fn slug(text: &str) -> Result<&str> {
    let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-' || c == '_';
    let starts_well = text.starts_with(|c: char| c.is_ascii_alphanumeric());
    if starts_well && text.len() <= MAX_SLUG && text.chars().all(allowed) {
        return Ok(text);
    }
    Err(Error::Invalid(format!(
        "{} cannot be a slug. Use up to {MAX_SLUG} lower-case letters, digits, \"-\" and \"_\", \
         starting with a letter or a digit.",
        quoted(text)
    )))
}

/// A username as it is stored: case never tells two accounts apart.
pub fn username(text: &str) -> Result<String> {
    let name = text.trim().to_lowercase();
    let allowed = |c: char| c.is_alphanumeric() || "._-@+'".contains(c);
    let starts_well = name.starts_with(char::is_alphanumeric);
    if starts_well && name.chars().count() <= MAX_USERNAME && name.chars().all(allowed) {
        return Ok(name);
    }
    Err(Error::Invalid(format!(
        "{} cannot be a username. Use up to {MAX_USERNAME} letters, digits and . _ - @ + ', \
         starting with a letter or a digit.",
        quoted(text)
    )))
}

/// One line of free text, such as a title, with its blanks tidied. `what` names it in errors.
pub fn line(what: &str, text: &str) -> Result<String> {
    let tidy = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if tidy.is_empty() {
        Err(Error::Invalid(format!("The {what} is empty.")))
    } else if tidy.chars().count() > MAX_LINE {
        Err(Error::Invalid(format!(
            "The {what} is longer than {MAX_LINE} characters."
        )))
    } else if tidy.chars().any(char::is_control) {
        Err(Error::Invalid(format!(
            "The {what} holds a control character."
        )))
    } else {
        Ok(tidy)
    }
}

/// Free text of several lines, such as a reason or a comment.
pub fn paragraph(what: &str, text: &str) -> Result<String> {
    let tidy = pagella_core::text::unix_line_ends(text.trim());
    if tidy.is_empty() {
        Err(Error::Invalid(format!("The {what} is empty.")))
    } else if tidy.chars().count() > MAX_PARAGRAPH {
        Err(Error::Invalid(format!(
            "The {what} is longer than {MAX_PARAGRAPH} characters."
        )))
    } else {
        Ok(tidy.into_owned())
    }
}

/// Checks that an address has the outline of one. Only sending mail can tell more.
pub fn email(text: &str) -> Result<String> {
    let address = line("email address", text)?;
    match address.split_once('@') {
        Some((local, domain))
            if !local.is_empty()
                && !domain.is_empty()
                && !domain.contains('@')
                && !address.contains(' ') =>
        {
            Ok(address)
        }
        _ => Err(Error::Invalid(format!(
            "{} is not an email address.",
            quoted(text)
        ))),
    }
}

/// The caller's text for an error message: quoted, escaped and short.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(80).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("{start:?}{more}")
}

/// A name without its case, accents, spaces and punctuation.
pub fn folded(name: &str) -> String {
    name.nfd()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

/// A name whatever the order of its words, and without what file names lose: accents, apostrophes.
pub fn unordered(name: &str) -> String {
    let mut words: Vec<String> = name
        .split([' ', '\u{a0}', '_', '-', ','])
        .map(folded)
        .collect();
    words.retain(|word| !word.is_empty());
    words.sort();
    words.join(" ")
}

/// Words that someone typed to find a person.
pub struct Search(Vec<String>);

impl Search {
    /// With no words it finds everyone.
    pub fn new(words: Option<&str>) -> Self {
        Self(
            words
                .unwrap_or_default()
                .split_whitespace()
                .take(20)
                .map(folded)
                .collect(),
        )
    }

    /// Whether each word is in one of a person's names, whatever the case and accents.
    pub fn finds(&self, names: &[&str]) -> bool {
        self.0
            .iter()
            .all(|word| names.iter().any(|name| folded(name).contains(word)))
    }
}
