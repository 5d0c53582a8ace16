//! The server's dictionaries, each opened when it is first asked for.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use pagella_engines::anagrams::{Cache, Dictionary, DictionaryError, Language, Source};

use super::sentence;
use crate::error::{Error, Result};

/// The shelves, by language code.
pub struct Dictionaries(BTreeMap<String, Arc<Shelf>>);

/// The dictionaries of one language.
#[derive(Default)]
pub struct Shelf {
    sources: Vec<Source>,
    opened: Mutex<Option<Arc<[Dictionary]>>>,
}

impl Dictionaries {
    /// The operator's choices, and the built-in dictionary of each language that they leave out.
    pub fn new(chosen: &[(String, Source)]) -> Self {
        let mut shelves = BTreeMap::<String, Shelf>::new();
        for (language, source) in chosen {
            shelves
                .entry(language.clone())
                .or_default()
                .sources
                .push(source.clone());
        }
        for language in Language::ALL {
            let sources = &mut shelves.entry(language.code().into()).or_default().sources;
            if sources.is_empty() {
                sources.push(Source::BuiltIn(language));
            }
        }
        Self(
            shelves
                .into_iter()
                .map(|(code, shelf)| (code, Arc::new(shelf)))
                .collect(),
        )
    }

    /// The codes of its languages.
    pub fn languages(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    /// The shelf of a language, Italian by default.
    pub fn shelf(&self, language: Option<&str>) -> Result<Arc<Shelf>> {
        let code = language
            .unwrap_or(Language::default().code())
            .to_lowercase();
        self.0.get(&code).cloned().ok_or_else(|| {
            let known = self.languages().join(", ");
            Error::Invalid(format!(
                "There is no dictionary for that `language`. Choose from: {known}."
            ))
        })
    }
}

impl Shelf {
    /// Blocks while an index is built. A failure is not remembered, so installing a
    /// missing dictionary needs no restart.
    pub fn open(&self) -> Result<Arc<[Dictionary]>> {
        let mut opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(dictionaries) = &*opened {
            return Ok(Arc::clone(dictionaries));
        }
        let cache = Cache::from_environment();
        let open = |source: &Source| Dictionary::open(source.clone(), &cache).map_err(unavailable);
        let dictionaries: Arc<[Dictionary]> =
            self.sources.iter().map(open).collect::<Result<_>>()?;
        if let Some(warning) = dictionaries.iter().find_map(Dictionary::warning) {
            tracing::warn!("{warning}");
        }
        Ok(Arc::clone(opened.insert(dictionaries)))
    }
}

/// The server's paths go to its log, not to the caller.
pub fn unavailable(cause: DictionaryError) -> Error {
    tracing::warn!("{cause}");
    Error::Unavailable(match cause {
        DictionaryError::NotInstalled(_) => sentence(format!("on this server, {cause}")),
        _ => "This language's dictionary cannot be read. The server's log says why.".into(),
    })
}
