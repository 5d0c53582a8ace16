//! A page of dictionary anagrams.

use std::time::Duration;

use pagella_engines::anagrams::{Cursor, Query, Search, SearchError, fold};
use serde::Deserialize;
use utoipa::IntoParams;

use super::dictionaries::unavailable;
use super::letters::{check_length, page_size};
use super::{Partial, Visitor, busy, invalid};
use crate::app::App;
use crate::error::{Error, Result};
use crate::paging::{Page, Paging};

/// Fewer than the engine takes: the words that fit a phrase, and so its memory, grow with it.
const MAX_LETTERS: usize = 48;
/// About a second of searching.
const WORK_PER_PAGE: u64 = 500_000_000;

/// Which anagrams the caller wants.
#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct AnagramRequest {
    /// Up to 48 letters. Case, accents, apostrophes and punctuation do not matter.
    #[param(example = "Giuseppe Italiano")]
    pub phrase: String,
    /// `it` (the default), `en`, or another that the operator added.
    #[serde(alias = "lang")]
    pub language: Option<String>,
    /// The most words in an anagram, included ones counted.
    #[param(minimum = 1)]
    pub max_words: Option<usize>,
    /// The fewest letters in a word.
    pub min_length: Option<usize>,
    /// Words that every anagram has, parted by commas. They need not be in the dictionary.
    pub include: Option<String>,
    /// Words that no anagram has, parted by commas.
    pub exclude: Option<String>,
}

impl AnagramRequest {
    fn into_query(self) -> Result<Query> {
        check_length("phrase", &self.phrase)?;
        check_length("include", self.include.as_deref().unwrap_or_default())?;
        check_length("exclude", self.exclude.as_deref().unwrap_or_default())?;
        let letters = fold(&self.phrase).chars().count();
        if letters > MAX_LETTERS {
            return Err(invalid(format!(
                "the phrase has {letters} letters; shorten it to {MAX_LETTERS} or fewer"
            )));
        }
        if self.max_words == Some(0) {
            return Err(invalid(
                "`max_words` starts at 1; leave it out for no limit",
            ));
        }
        let query = Query {
            phrase: self.phrase,
            max_words: self.max_words,
            min_length: self.min_length.unwrap_or(1),
            include: Vec::from_iter(self.include),
            exclude: Vec::from_iter(self.exclude),
        };
        query.check().map_err(refusal)?;
        Ok(query)
    }
}

/// The next anagrams of a phrase, each a list of words.
pub async fn anagrams(
    app: &App,
    visitor: Visitor,
    request: AnagramRequest,
    paging: &Paging,
) -> Result<Partial<Vec<String>>> {
    let shelf = app
        .puzzles
        .dictionaries
        .shelf(request.language.as_deref())?;
    let query = request.into_query()?;
    let (limit, cursor) = (page_size(paging)?, paging.key::<Cursor>()?);
    let job = visitor.work(app, move |watch| {
        let dictionaries = shelf.open()?;
        let over = || watch.is_over();
        let mut search =
            Search::start(&Vec::from_iter(&*dictionaries), &query, &over).map_err(refusal)?;
        if let Some(cursor) = &cursor {
            search = search.resume(cursor).map_err(refusal)?;
        }
        Ok(search.page(limit, WORK_PER_PAGE, &over))
    });
    let found = job.await?;
    Ok(Partial {
        page: Page {
            items: found.anagrams,
            after: found.next.map(|cursor| cursor.to_string()),
        },
        cut_short: found.cut_short,
    })
}

fn refusal(cause: SearchError) -> Error {
    match cause {
        SearchError::Dictionary(cause) => unavailable(cause),
        SearchError::Cancelled => busy(
            "Time ran out while the dictionary was being read. Try again.",
            Duration::ZERO,
        ),
        SearchError::ForeignCursor => invalid(
            "`after` is not from this search, or the dictionary has changed; start again without it",
        ),
        cause => invalid(cause),
    }
}
