//! An assignment's statement as a page shows it, and the files that come with it.

use std::borrow::Cow;

use anyhow::Context;
use pagella_grader::{Assignment, Statement};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{find, load};
use crate::app::App;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::{markdown, names};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_');

/// The most formulas of one statement that a warning names.
const NAMED_FORMULAS: usize = 10;

/// A statement for one reader.
pub struct ShownStatement {
    /// Its language and its HTML, without a title, which the page has.
    pub text: Option<(String, String)>,
    /// The language and the address of each PDF, the reader's first.
    pub pdfs: Vec<(String, String)>,
    /// The name and the address of each file of `attachments/`.
    pub attachments: Vec<(String, String)>,
}

/// The statement in force, in `language` if it is written in it. Its files are below `base`.
pub async fn statement(
    app: &App,
    member: &Member,
    slug: &str,
    language: &'static str,
    base: String,
) -> Result<ShownStatement> {
    let assignment = load(app, find(app, member, slug).await?).await?;
    let render = move || shown(assignment.statement(), language, &base);
    Ok(tokio::task::spawn_blocking(render).await?)
}

fn shown(statement: &Statement, language: &str, base: &str) -> ShownStatement {
    let address = |name: &str| format!("{base}{}", utf8_percent_encode(name, ESCAPED));
    let text = statement.text(language).map(|(code, text)| {
        let title = text.trim_start().strip_prefix("# ");
        let body = title.map_or(text, |rest| rest.split_once('\n').unwrap_or_default().1);
        let linked = |link: &str| statement.linked(link).map(address);
        (code.into(), markdown::to_html(body, "statement", &linked))
    });
    let mut pdfs: Vec<_> = (statement.pdfs().iter())
        .map(|(code, name)| (code.clone(), address(name)))
        .collect();
    pdfs.sort_by_key(|(code, _)| code != language);
    let attachments = (statement.file_names())
        .filter_map(|name| Some((name.strip_prefix("attachments/")?.into(), address(name))));
    ShownStatement {
        text,
        pdfs,
        attachments: attachments.collect(),
    }
}

/// A picture, an attachment or a PDF of the statement in force. No other file of the folder is one.
pub async fn statement_file(app: &App, member: &Member, slug: &str, name: &str) -> Result<Vec<u8>> {
    let assignment = load(app, find(app, member, slug).await?).await?;
    let wanted = name.to_owned();
    let read = move || Some(assignment.statement().read(&wanted)?.map(Cow::into_owned));
    let content = tokio::task::spawn_blocking(read).await?.ok_or_else(|| {
        Error::NotFound(format!(
            "The statement has no file {}.",
            names::quoted(name)
        ))
    })?;
    Ok(content.context("cannot read a statement's file")?)
}

/// Names the formulas that pages will show as their source. It blocks.
pub fn formula_warnings(assignment: &Assignment) -> Vec<String> {
    let texts = assignment.statement().texts().iter();
    let warnings = texts.flat_map(|(code, text)| {
        let problems = markdown::unreadable_formulas(text).into_iter();
        (problems.take(NAMED_FORMULAS)).map(move |problem| format!("statement ({code}): {problem}"))
    });
    warnings.collect()
}
