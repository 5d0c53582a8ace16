//! The rules and public tests of an assignment, as its pages state them.

use anyhow::Context;
use pagella_core::spec::Mode;
use pagella_core::{Language, Limits};
use pagella_engines::Engine;
use rust_decimal::Decimal;

use super::{find, load};
use crate::app::App;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::names;

/// How much of a public test is shown. The handout has it whole.
const SHOWN_BYTES: usize = 8 << 10;

/// How an assignment is graded, without anything secret.
#[derive(Clone)]
pub struct Brief {
    /// Its name for people.
    pub title: String,
    /// Whether it is one of the projects 0 to 8.
    pub is_project: bool,
    /// What a submission may be written in.
    pub languages: Vec<Language>,
    /// The most that the bonus adds.
    pub max_bonus: Decimal,
    /// What one run may use.
    pub limits: Limits,
    /// How many tests are secret.
    pub secret_tests: usize,
    /// Whether students may run their program on inputs of their own.
    pub custom_runs: bool,
    /// Whether they may see the reference's output for those inputs.
    pub shows_reference: bool,
    /// The built-in engine that is its reference.
    pub engine: Option<&'static dyn Engine>,
}

/// The start of a public test's files, as text that is safe to show.
#[derive(Debug)]
pub struct Sample {
    /// What the program reads.
    pub input: String,
    /// What it should print. A referee's answer is not an output, and is left out.
    pub expected: Option<String>,
}

/// The brief of the version in force.
pub async fn brief(app: &App, member: &Member, slug: &str) -> Result<Brief> {
    let assignment = load(app, find(app, member, slug).await?).await?;
    let spec = assignment.spec();
    Ok(Brief {
        title: spec.title.clone(),
        is_project: spec.project.is_some(),
        languages: spec.languages.clone(),
        max_bonus: spec.max_bonus(),
        limits: spec.limits,
        secret_tests: assignment.secret_test_count(),
        custom_runs: spec.custom_runs && spec.compare.mode != Mode::Interactive,
        shows_reference: spec.show_reference && (spec.engine.is_some() || spec.reference.is_some()),
        engine: spec.engine.as_deref().and_then(pagella_engines::engine),
    })
}

/// A public test, by its name.
pub async fn public_test(app: &App, member: &Member, slug: &str, name: &str) -> Result<Sample> {
    let assignment = load(app, find(app, member, slug).await?).await?;
    let test = assignment.public_tests().find(|test| test.name() == name);
    let test = test.ok_or_else(|| {
        Error::NotFound(format!(
            "This assignment has no public test {}.",
            names::quoted(name)
        ))
    })?;
    let (input, expected) = test
        .excerpts(SHOWN_BYTES)
        .context("cannot read a public test")?;
    let is_output = assignment.spec().compare.mode != Mode::Interactive;
    Ok(Sample {
        input,
        expected: is_output.then_some(expected),
    })
}
