use std::fmt;

use toml::de::{DeTable, DeValue};

use crate::text;

/// A mistake in `assignment.toml`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct SpecError {
    /// The line's number, from 1, and its text.
    pub place: Option<(usize, String)>,
    /// What is wrong, and the likely fix.
    pub message: String,
}

impl SpecError {
    pub(super) fn from_toml(text: &str, error: &toml::de::Error) -> Self {
        let message = error.message().trim_end();
        let offset = error
            .span()
            .filter(|span| *span != (0..0))
            .map(|span| span.start);
        Self::at(
            text,
            offset,
            suggest(message).unwrap_or_else(|| message.to_owned()),
        )
    }

    /// A mistake on the line of a key, given as its path, or of the nearest table above it.
    pub fn at_key(text: &str, key: &[impl AsRef<str>], message: String) -> Self {
        let document = DeTable::parse(text).ok();
        let mut table = document.as_ref().map(|document| document.get_ref());
        let mut offset = None;
        for part in key {
            let mut entries = table.into_iter().flat_map(|table| table.iter());
            let Some((name, value)) = entries.find(|(name, _)| name.get_ref() == part.as_ref())
            else {
                break;
            };
            offset = Some(name.span().start);
            table = match value.get_ref() {
                DeValue::Table(table) => Some(table),
                _ => None,
            };
        }
        Self::at(text, offset, message)
    }

    fn at(text: &str, offset: Option<usize>, message: String) -> Self {
        let place = offset.and_then(|offset| {
            let index = text.get(..offset)?.matches('\n').count();
            let line = text.lines().nth(index).unwrap_or_default();
            Some((index + 1, text::excerpt(line.as_bytes(), 200)))
        });
        Self {
            place,
            message: text::excerpt(message.as_bytes(), 600),
        }
    }
}

impl fmt::Display for SpecError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Some((number, line)) => {
                write!(f, "assignment.toml:{number}: {}\n    {line}", self.message)
            }
            None => write!(f, "assignment.toml: {}", self.message),
        }
    }
}

/// What other graders call things, and where they are here.
const ELSEWHERE: &[(&[&str], &str)] = &[
    (
        &["time", "time_limit", "timeout", "cpu_seconds"],
        "`cpu_seconds` under [limits]",
    ),
    (
        &["memory", "memory_limit", "memory_mib"],
        "`memory_mib` under [limits]",
    ),
    (
        &["output", "output_limit", "output_kib"],
        "`output_kib` under [limits]",
    ),
    (&["steps", "max_steps"], "`steps` under [limits]"),
    (
        &["points", "max_points", "max_score", "max_grade"],
        "`max_grade`, above the first table",
    ),
    (&["name", "title"], "`title`, above the first table"),
    (
        &["flags", "cflags", "cxxflags"],
        "`c_flags` or `cpp_flags` under [build]",
    ),
    (
        &["tolerance", "float"],
        "`absolute_tolerance` under [compare], with mode = \"tokens\"",
    ),
    (
        &["checker"],
        "`program` under [compare], with mode = \"checker\"",
    ),
    (&["c++"], "`cpp`"),
];

/// Turns serde's "unknown field `a`, expected one of `b`, `c`" into a guess at the one meant.
fn suggest(message: &str) -> Option<String> {
    let kind = match message.split('`').next()? {
        "unknown field " => "key",
        "unknown variant " => "value",
        _ => return None,
    };
    let mut quoted = message.split('`').skip(1).step_by(2);
    let wrong = quoted.next()?;
    let known: Vec<_> = quoted.collect();
    let guess = match ELSEWHERE.iter().find(|(names, _)| names.contains(&wrong)) {
        Some((_, place)) => Some((*place).to_owned()),
        None => likeliest(wrong, known.iter().copied()).map(|name| format!("`{name}`")),
    };
    Some(match guess {
        Some(guess) => format!("unknown {kind} `{wrong}`; did you mean {guess}?"),
        None => format!(
            "unknown {kind} `{wrong}`; here you can use {}",
            known.join(", ")
        ),
    })
}

/// The known name that `wrong` is most likely a slip for, if any is near.
pub fn likeliest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wrong = wrong.to_lowercase();
    known
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&wrong, name), name))
        .filter(|(likeness, _)| *likeness > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}
