use std::collections::BTreeSet;

use pagella_core::spec::matches_pattern;
use pagella_core::{Files, Language, text};

use super::Assignment;

/// Why files are not a submission. Nothing was run, so it should cost no attempt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The source holds nothing but blanks.
    #[error("\"{0}\" is empty; save your work and send it again")]
    Empty(String),
    /// A compiled program, an image or a document in place of source.
    #[error("\"{0}\" is a binary file; send the source code as plain text")]
    Binary(String),
    /// No file is in one of the assignment's languages.
    #[error("there is no source file; send one whose name ends in {}", endings(.0))]
    NoSource(Vec<Language>),
    /// Files in two of the assignment's languages.
    #[error("there is source in both {0} and {1}; send one program")]
    TwoLanguages(Language, Language),
    /// Names or patterns of `required_files` that no file matches.
    #[error("a required file is missing: add {}", .0.join(", "))]
    Missing(Vec<String>),
}

fn endings(languages: &[Language]) -> String {
    let extensions = languages
        .iter()
        .flat_map(|language| language.extensions().iter().take(2));
    extensions
        .map(|extension| format!(".{extension}"))
        .collect::<Vec<_>>()
        .join(" or ")
}

impl Assignment {
    /// The language of a submission, or why it should be refused at upload.
    pub fn accept(&self, files: &Files) -> Result<Language, Refusal> {
        let language = self.language_of(files)?;
        let is_present = |pattern: &str| {
            let pattern = pattern.to_lowercase();
            files.iter().any(|(name, bytes)| {
                let name = name.to_lowercase();
                let base = name.rsplit('/').next().unwrap_or(&name);
                !bytes.is_empty()
                    && (matches_pattern(&pattern, &name) || matches_pattern(&pattern, base))
            })
        };
        let missing: Vec<_> = self
            .spec
            .required_files
            .iter()
            .filter(|it| !is_present(it))
            .cloned()
            .collect();
        if missing.is_empty() {
            Ok(language)
        } else {
            Err(Refusal::Missing(missing))
        }
    }

    /// Like [`accept`](Self::accept), without asking for the required files.
    pub fn language_of(&self, files: &Files) -> Result<Language, Refusal> {
        let mut added = self
            .provided
            .values()
            .chain(self.harnesses.values())
            .flat_map(Files::names);
        let adds_source = added.any(|name| Language::of_file(name).is_some());
        language_among(files, &self.spec.languages, adds_source)
    }
}

/// With `headers_suffice`, a class written wholly in its header is a submission.
pub(super) fn language_among(
    files: &Files,
    allowed: &[Language],
    headers_suffice: bool,
) -> Result<Language, Refusal> {
    let language_of = |name: &str| Language::of_file(name).filter(|it| allowed.contains(it));
    let of_header = |name: &str| {
        let name = name.to_ascii_lowercase();
        let is_header = [".h", ".hpp", ".hh", ".hxx"]
            .iter()
            .any(|ending| name.ends_with(ending));
        [Language::Cpp, Language::C]
            .into_iter()
            .find(|it| headers_suffice && is_header && allowed.contains(it))
    };
    let mut found: BTreeSet<_> = files.names().filter_map(language_of).collect();
    if found.is_empty() {
        found.extend(files.names().find_map(of_header));
    }
    if found.contains(&Language::Cpp) {
        found.remove(&Language::C);
    }
    let mut languages = found.into_iter();
    let language = match (languages.next(), languages.next()) {
        (Some(first), Some(second)) => return Err(Refusal::TwoLanguages(first, second)),
        (Some(language), None) => language,
        (None, _) => {
            return Err(match files.iter().next() {
                Some((name, bytes)) if files.len() == 1 && text::is_binary(bytes) => {
                    Refusal::Binary(name.into())
                }
                _ => Refusal::NoSource(allowed.to_vec()),
            });
        }
    };
    let mut sources = files
        .iter()
        .filter(|(name, _)| language_of(name).or(of_header(name)).is_some());
    if let Some((name, _)) = sources.clone().find(|(_, bytes)| text::is_binary(bytes)) {
        return Err(Refusal::Binary(name.into()));
    }
    if sources
        .clone()
        .all(|(_, bytes)| text::decode(bytes).trim().is_empty())
    {
        return Err(Refusal::Empty(sources.next().unwrap_or_default().0.into()));
    }
    Ok(language)
}
