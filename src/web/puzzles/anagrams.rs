//! Anagrams from a dictionary, permutations, and the check of two phrases.

use askama::Template;
use axum::response::Response;

use super::admit;
use crate::client_address::ClientAddress;
use crate::puzzles::{self, Comparison, Partial, PermutationRequest, Permutations, PhrasePair};
use crate::web::{Form, Language, Result, Visit, respond};

const A_PAGE: u16 = 200;

#[derive(Template)]
#[template(path = "puzzles/anagrams.html")]
struct SearchPage {
    v: Visit,
    query: Form,
    languages: Vec<String>,
    language: String,
    found: Option<Partial<Vec<String>>>,
}

fn language_name(code: &str) -> &str {
    Language::of_tag(code).map_or(code, |language| language.name())
}

impl SearchPage {
    /// A first search is narrow, since most anagrams are heaps of tiny words.
    fn number(&self, name: &str) -> &str {
        if self.query.optional("phrase").is_some() {
            self.query.text(name)
        } else {
            "3"
        }
    }

    fn is_narrowed(&self) -> bool {
        ["include", "exclude"]
            .iter()
            .any(|name| !self.query.text(name).is_empty())
    }
}

pub async fn search(mut v: Visit, address: ClientAddress, query: Form) -> Result<Response> {
    let mut found = None;
    if query.optional("phrase").is_some() {
        let search = async {
            Ok(puzzles::anagrams(
                &v.app,
                admit(&v, address)?,
                query.read()?,
                &query.paging(A_PAGE),
            )
            .await?)
        };
        let outcome = search.await;
        found = v.answer(outcome);
    }
    let language = query
        .optional("language")
        .unwrap_or(v.language.code().into());
    let languages = v.app.puzzles.languages();
    respond(
        v.status(),
        SearchPage {
            v,
            query,
            languages,
            language,
            found,
        },
    )
}

#[derive(Template)]
#[template(path = "puzzles/permutations.html")]
struct PermutationsPage {
    v: Visit,
    query: Form,
    found: Option<Permutations>,
}

pub async fn permute(mut v: Visit, address: ClientAddress, query: Form) -> Result<Response> {
    let mut found = None;
    if let Some(phrase) = query.optional("phrase") {
        let request = PermutationRequest { phrase };
        let list = async {
            Ok(
                puzzles::permutations(&v.app, admit(&v, address)?, request, &query.paging(A_PAGE))
                    .await?,
            )
        };
        let outcome = list.await;
        found = v.answer(outcome);
    }
    respond(v.status(), PermutationsPage { v, query, found })
}

#[derive(Template)]
#[template(path = "puzzles/check.html")]
struct CheckPage {
    v: Visit,
    query: Form,
    found: Option<Comparison>,
}

pub async fn check(mut v: Visit, address: ClientAddress, query: Form) -> Result<Response> {
    let mut found = None;
    if let Some((phrase, other)) = query.optional("phrase").zip(query.optional("other")) {
        let compare = async {
            Ok(puzzles::compare(&v.app, admit(&v, address)?, PhrasePair { phrase, other }).await?)
        };
        let outcome = compare.await;
        found = v.answer(outcome);
    }
    respond(v.status(), CheckPage { v, query, found })
}
