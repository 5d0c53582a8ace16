//! An assignment ready to grade with: settings, tests, and the instructor's programs.

mod accept;
mod draft;
mod edit;
mod file_choice;
mod generate;
mod generated;
mod icpc;
mod keys;
mod load;
mod normalise;
mod package;
mod progress;
mod report;
mod solutions;
mod statement;
mod test;
mod tool;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;
use std::sync::OnceLock;

pub use accept::Refusal;
pub use file_choice::note_dropped;
pub use icpc::Promises;
pub(crate) use keys::Build;
pub use load::Novelty;
pub use package::{Package, PackageWriter};
use pagella_core::spec::Mode;
use pagella_core::{Files, Language, Limits, Spec, text};
use pagella_engines::Engine;
pub use progress::{Progress, Step};
pub(crate) use solutions::solutions_in;
pub use solutions::{Expectation, Solution};
pub use statement::Statement;
pub(crate) use test::{Scores, Test, read_score};
pub(crate) use tool::Tool;

use crate::blob::Blob;

/// A loaded assignment. It never changes, so it can be cached and shared.
pub struct Assignment {
    pub(crate) spec: Spec,
    /// The public ones first.
    pub(crate) tests: Vec<Test>,
    pub(crate) engine: Option<&'static dyn Engine>,
    pub(crate) reference: Option<Tool>,
    /// The checker or referee.
    pub(crate) judge: Option<Tool>,
    /// What the checker or referee may use.
    pub(crate) judge_limits: Limits,
    /// How many times a checker may have the submission run on one test.
    pub(crate) passes: u32,
    /// Files added to every submission in a language.
    provided: BTreeMap<Language, Files>,
    harnesses: BTreeMap<String, Files>,
    /// The version of each language's compiler or interpreter on this host.
    toolchains: BTreeMap<Language, String>,
    /// The version of the tool that counts the instructions of C and C++, if a bonus needs it.
    counter: Option<String>,
    /// Starter code and the like, under their paths.
    handed_out: Files,
    statement: Statement,
    solutions: Vec<Solution>,
    measured_limit: Option<generated::MeasuredLimit>,
    public_key: bool,
    notes: Vec<String>,
    warnings: Vec<String>,
    /// Worked out when first asked for, since every grading asks.
    fingerprint: OnceLock<pagella_core::Digest>,
    unsupported: Vec<String>,
}

/// A test that students may read.
#[derive(Clone, Copy, Debug)]
pub struct PublicTest<'a>(&'a Test);

impl Assignment {
    /// Its settings.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// The tests that students may read.
    pub fn public_tests(&self) -> impl Iterator<Item = PublicTest<'_>> {
        self.tests
            .iter()
            .filter(|test| !test.secret)
            .map(PublicTest)
    }

    /// The language of its checker or referee, without which a host cannot grade with it.
    pub fn judge_language(&self) -> Option<Language> {
        self.judge.as_ref().map(Tool::language)
    }

    /// What a cache should count for keeping it, in bytes of memory.
    pub fn weight(&self) -> u64 {
        // A test's names and settings, and a built program.
        const TEST: u64 = 1 << 10;
        const TOOL: u64 = 512 << 10;
        let tests = self.tests.iter().map(|test| {
            let files = test.extras.files.iter().map(|(_, file)| file.weight());
            TEST + test.input.weight() + test.expected.weight() + files.sum::<u64>()
        });
        let sources = (self.provided.values().chain(self.harnesses.values()))
            .chain(self.solutions.iter().map(|solution| &solution.files))
            .chain([&self.handed_out])
            .flat_map(Files::iter)
            .map(|(_, bytes)| bytes.len() as u64);
        let statements = [self.statement.weight()];
        let tools = self.judge.iter().chain(&self.reference).map(|_| TOOL);
        tests.chain(sources).chain(statements).chain(tools).sum()
    }

    /// How many tests are secret.
    pub fn secret_test_count(&self) -> usize {
        self.tests.iter().filter(|test| test.secret).count()
    }

    /// Starter code and provided files, under their paths.
    pub fn handed_out(&self) -> &Files {
        &self.handed_out
    }

    /// All that students may download: statements, public tests, starter and provided files.
    pub fn handout(&self) -> Package {
        let handed_out = self.handed_out.iter();
        let mut files =
            Vec::from_iter(handed_out.map(|(name, bytes)| (name.to_owned(), Blob::new(bytes))));
        for PublicTest(test) in self.public_tests() {
            files.push((format!("tests/public/{}.in", test.name), test.input.clone()));
            // What a referee is given as the answer is not an output.
            if self.spec.compare.mode != Mode::Interactive && self.match_of(test).is_none() {
                let name = format!("tests/public/{}.out", test.name);
                files.push((name, test.expected.clone()));
            }
        }
        let mut files = BTreeMap::from_iter(files);
        self.statement.add_to(&mut files);
        files.into_iter().collect()
    }

    /// The solutions that it ships. For staff only.
    pub fn solutions(&self) -> &[Solution] {
        &self.solutions
    }

    /// What loading converted or decided. For staff only.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// What looks like a mistake, though the assignment works. For staff only.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Why this stored version would be refused if it were new. For staff only.
    pub fn unsupported(&self) -> &[String] {
        &self.unsupported
    }
}

impl<'a> PublicTest<'a> {
    /// Its name.
    pub fn name(&self) -> &'a str {
        &self.0.name
    }

    /// Its whole input.
    pub fn input(&self) -> io::Result<Cow<'a, [u8]>> {
        self.0.input.bytes()
    }

    /// Its whole expected output, which is empty when a checker needs none.
    pub fn expected(&self) -> io::Result<Cow<'a, [u8]>> {
        self.0.expected.bytes()
    }

    /// The first `limit` bytes of its input and of its expected output, as text safe to show.
    pub fn excerpts(&self, limit: usize) -> io::Result<(String, String)> {
        Ok((
            self.0.input.excerpt(limit)?,
            self.0.expected.excerpt(limit)?,
        ))
    }
}

pub(crate) fn plain_text(bytes: &[u8]) -> String {
    text::unix_line_ends(&text::decode(bytes)).into_owned()
}
