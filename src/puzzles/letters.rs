//! What needs no dictionary: a phrase's permutations, and the check of two phrases.

use pagella_engines::anagrams;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{Visitor, invalid};
use crate::app::App;
use crate::error::Result;
use crate::paging::{Page, Paging};

/// The most characters in any text of a query.
const MAX_CHARACTERS: usize = 1000;

/// Whose permutations the caller wants.
#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PermutationRequest {
    /// Up to 64 letters and digits. Case, accents and punctuation do not matter.
    #[param(example = "Roma")]
    pub phrase: String,
}

/// A page of permutations.
#[derive(Debug)]
pub struct Permutations {
    /// In alphabetical order.
    pub page: Page<String>,
    /// How many there are on all pages, in decimal digits.
    pub count: String,
}

/// The next distinct orders of a phrase's letters.
pub async fn permutations(
    app: &App,
    visitor: Visitor,
    request: PermutationRequest,
    paging: &Paging,
) -> Result<Permutations> {
    check_length("phrase", &request.phrase)?;
    let limit = page_size(paging)?;
    let mut rest = anagrams::Permutations::of(&request.phrase).map_err(invalid)?;
    if let Some(after) = &paging.after {
        let resumed = rest.starting_at(after);
        rest = resumed
            .ok_or_else(|| invalid("`after` is not a permutation of this phrase; follow `next`"))?;
        rest.next();
    }
    let job = visitor.work(app, move |_| {
        Ok((rest.total(), rest.take(limit + 1).collect()))
    });
    let (count, items) = job.await?;
    Ok(Permutations {
        page: paging.page(items, String::clone),
        count: count.to_string(),
    })
}

/// Two phrases to compare.
#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PhrasePair {
    /// Up to 1,000 characters. Case, accents and punctuation do not matter.
    #[param(example = "attore")]
    pub phrase: String,
    /// Its supposed anagram.
    #[param(example = "teatro")]
    pub other: String,
}

/// Whether two phrases have the same letters.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = PhraseComparison)]
pub struct Comparison {
    /// True when no letter is left over.
    pub anagrams: bool,
    /// The letters of `phrase` that `other` lacks.
    pub only_in_phrase: String,
    /// The letters of `other` that `phrase` lacks.
    pub only_in_other: String,
}

/// Checks whether two phrases are anagrams.
pub async fn compare(app: &App, visitor: Visitor, pair: PhrasePair) -> Result<Comparison> {
    check_length("phrase", &pair.phrase)?;
    check_length("other", &pair.other)?;
    let job = visitor.work(app, move |_| {
        anagrams::compare(&pair.phrase, &pair.other).map_err(invalid)
    });
    let comparison = job.await?;
    Ok(Comparison {
        anagrams: comparison.are_anagrams(),
        only_in_phrase: comparison.only_in_first,
        only_in_other: comparison.only_in_second,
    })
}

pub(super) fn check_length(name: &str, text: &str) -> Result<()> {
    match text.chars().nth(MAX_CHARACTERS) {
        None => Ok(()),
        Some(_) => Err(invalid(format!(
            "`{name}` is too long; shorten it to {MAX_CHARACTERS} characters"
        ))),
    }
}

pub(super) fn page_size(paging: &Paging) -> Result<usize> {
    Ok(paging.rows()? as usize - 1)
}
