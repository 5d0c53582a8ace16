//! From a name as anyone may write it to its number, step by step.

use std::fmt;

use serde::Serialize;
use unicode_normalization::char::is_combining_mark;
use utoipa::ToSchema;

use super::{NAMES, PROJECTS};
use crate::anagrams::{fold, is_apostrophe};

/// The most characters in a name.
const LONGEST: usize = 200;

/// A name's project, and how it is reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = ProjectNumber)]
pub struct Working {
    /// From 0 to 8: the sum modulo 9.
    pub number: u32,
    /// The built-in assignment with that number.
    #[schema(example = "four-in-a-row")]
    pub project: &'static str,
    /// The name in the form that is added up.
    #[schema(example = "Ugo Re")]
    pub name: String,
    /// Whether it was given in another form, so that `name` is a suggestion.
    pub corrected: bool,
    /// Whether it is a single word, where both a given name and a surname are wanted.
    pub incomplete: bool,
    /// The ASCII code of each character of `name`.
    pub codes: Vec<u32>,
    /// Their sum.
    pub sum: u32,
}

/// Why a name has no number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// It has no letter.
    #[error("give a name and a surname, such as Ugo Re")]
    Empty,
    /// Past the limit.
    #[error("the name is longer than {LONGEST} characters; shorten it")]
    TooLong,
    /// A digit, a symbol, or a letter of another alphabet.
    #[error("a name is added up in the letters A to Z; remove {0:?} or spell it in them")]
    NotLatin(char),
}

impl Working {
    /// Puts the name in the form `Nome Cognome`, and adds it up.
    pub fn of(given: &str) -> Result<Self, NameError> {
        if given.chars().nth(LONGEST).is_some() {
            return Err(NameError::TooLong);
        }
        let words = given.split(|mark: char| mark.is_whitespace() || ",.\u{feff}".contains(mark));
        let mut words = words.map(right_form).collect::<Result<Vec<_>, _>>()?;
        words.retain(|word| !word.is_empty());
        if words.is_empty() {
            return Err(NameError::Empty);
        }
        let name = words.join(" ");
        let codes: Vec<_> = name.bytes().map(u32::from).collect();
        let sum = codes.iter().sum::<u32>();
        Ok(Self {
            number: sum % PROJECTS,
            project: NAMES[(sum % PROJECTS) as usize],
            corrected: name != given,
            incomplete: words.len() == 1,
            name,
            codes,
            sum,
        })
    }
}

fn right_form(word: &str) -> Result<String, NameError> {
    let mut right = String::new();
    for mark in word.chars().filter(|mark| !is_combining_mark(*mark)) {
        let letters = fold(&mark.to_string());
        if is_apostrophe(mark) {
            right.push('\'');
        } else if matches!(mark, '-' | '\u{2010}'..='\u{2013}') {
            right.push('-');
        } else if letters.is_empty() || !letters.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return Err(NameError::NotLatin(mark));
        }
        for letter in letters.chars() {
            let begins = !right.ends_with(|last: char| last.is_ascii_alphabetic());
            right.push(if begins {
                letter.to_ascii_uppercase()
            } else {
                letter
            });
        }
    }
    // Registries write Niccolò as NICCOLO'.
    Ok(right.trim_matches(['\'', '-']).to_owned())
}

impl fmt::Display for Working {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let codes: Vec<_> = self.codes.iter().map(u32::to_string).collect();
        let Self {
            name,
            sum,
            number,
            project,
            ..
        } = self;
        write!(
            f,
            "{name}: {} = {sum}, and {sum} mod {PROJECTS} = {number} ({project})",
            codes.join(" + ")
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_handouts_example_is_project_one() {
        assert_eq!(
            Working::of("Ugo Re").unwrap().to_string(),
            "Ugo Re: 85 + 103 + 111 + 32 + 82 + 101 = 514, and 514 mod 9 = 1 (four-in-a-row)"
        );
    }

    #[test]
    fn every_spelling_of_a_name_gets_one_form() {
        for (right, spellings) in [
            (
                "Ugo Re",
                &["ugo re", " UGO\u{a0} RE\r\n", "\u{feff}Ugo, Re"][..],
            ),
            (
                "Niccolo D'Amico",
                &[
                    "Niccolò d’Amico",
                    "NICCOLO' D'AMICO",
                    "Niccolo\u{300} D`amico",
                ],
            ),
            ("Anne-Marie De Weiss", &["anne–marie de Weiß"]),
            ("Lukasz Oeberg", &["Łukasz Œberg"]),
        ] {
            let wanted = Working::of(right).unwrap();
            assert!(!wanted.corrected && !wanted.incomplete, "{right}");
            for spelling in spellings {
                let corrected = Working {
                    corrected: true,
                    ..wanted.clone()
                };
                assert_eq!(Working::of(spelling), Ok(corrected));
            }
        }
        assert!(Working::of("Ugo").unwrap().incomplete);
    }

    #[test]
    fn what_is_no_name_is_refused() {
        assert_eq!(Working::of(" ' - "), Err(NameError::Empty));
        assert_eq!(Working::of("R2 D2"), Err(NameError::NotLatin('2')));
        assert_eq!(Working::of("Иван Re"), Err(NameError::NotLatin('И')));
        assert_eq!(Working::of(&"a".repeat(201)), Err(NameError::TooLong));
    }
}
