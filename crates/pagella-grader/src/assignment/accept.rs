//! Whether files are a submission that can be graded as its author meant.

use pagella_core::report::Exclusion;
use pagella_core::spec::matches_pattern;
use pagella_core::{Files, Language};

use super::Assignment;
use crate::programs::{Program, Recipe};
pub(super) use crate::selection::language_among;
use crate::selection::paths::{self, fold};
use crate::selection::{self, Sifted, Terms};
use crate::{Grader, GraderError};

/// Below this, a MIPS source passes one of the assembler's limits only by a runaway macro.
const SMALL_ASSEMBLY: usize = 128 << 10;

/// Someone waits for the answer, and grading will ask the compiler again.
const MOST_SECONDS: u64 = 10;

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
    /// The only source has a second ending, and the name that it should have.
    #[error("\"{0}\" is not named as a source file; rename it to \"{1}\"")]
    Misnamed(String, String),
    /// Files in two of the assignment's languages.
    #[error("there is source in both {0} and {1}; send one program")]
    TwoLanguages(Language, Language),
    /// Names or patterns of `required_files` that no file matches.
    #[error("a required file is missing: add {}", .0.join(", "))]
    Missing(Vec<String>),
    /// Files that could each be the program, or the same part of it.
    #[error("the program could be any of {}; send only the one that you mean", .0.join(", "))]
    Ambiguous(Vec<String>),
    /// Every source has the name of a provided file.
    #[error("\"{0}\" is replaced by the provided file of that name; put your work in another file")]
    Replaced(String),
    /// What the assembler said of a source that is past one of its limits.
    #[error("the assembler cannot take this program: {0}")]
    PastLimit(String),
    /// More source than the assignment allows, in KiB.
    #[error("the source is longer than this assignment allows; the limit is {0} KiB")]
    TooLong(u64),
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
    /// The language of a submission, or why its names and contents alone refuse it.
    /// [`Grader::accept`] asks the compiler too.
    pub fn accept(&self, files: &Files) -> Result<Language, Refusal> {
        let sifted = self.sift(files)?;
        self.require_length(&sifted)?;
        self.require_files(files).map(|()| sifted.language)
    }

    /// Like [`accept`](Self::accept), without asking for the required files.
    pub fn language_of(&self, files: &Files) -> Result<Language, Refusal> {
        Ok(self.sift(files)?.language)
    }

    /// Whether [`Grader::accept`] may have to run a tool in the sandbox.
    pub fn needs_tools_to_accept(&self, files: &Files) -> bool {
        self.sift(files)
            .is_ok_and(|it| has_rivals(&it) || is_large_assembly(&it))
    }

    /// The student's own work among `files`, unchanged: what may count as evidence of copying.
    pub fn own_work(&self, files: &Files) -> Files {
        let mut work = Files::new();
        let set_aside = self.sift(files).map(|it| it.set_aside).unwrap_or_default();
        for (name, bytes) in selection::sift_names(files).0 {
            let mut reasons = set_aside.iter().filter(|it| fold(&it.name) == fold(name));
            if !reasons.any(|it| matches!(it.reason, Exclusion::Replaced | Exclusion::Starter)) {
                work.insert(name, bytes);
            }
        }
        work
    }

    /// The names that a student's file may have on purpose: those that the settings ask for, those
    /// of the instructor's files, and the words with a dash in the instructor's code.
    pub fn expected_names(&self) -> Vec<String> {
        let asked = self.spec.required_files.iter().chain(&self.spec.build.main);
        let mut names: Vec<String> = asked.map(|it| paths::base(it).into()).collect();
        let given = self.provided.values().chain(self.harnesses.values());
        for (name, bytes) in given.chain([&self.handed_out]).flat_map(Files::iter) {
            names.push(paths::base(name).into());
            if selection::is_code(name) {
                let text = String::from_utf8_lossy(bytes);
                let words = text.split(|c: char| !c.is_alphanumeric() && !"-_.".contains(c));
                names.extend(words.filter(|it| it.contains('-')).map(str::to_owned));
            }
        }
        names
    }

    pub(crate) fn sift(&self, files: &Files) -> Result<Sifted, Refusal> {
        let mut added = (self.provided.values())
            .chain(self.harnesses.values())
            .flat_map(Files::names);
        let terms = Terms {
            languages: &self.spec.languages,
            required: &self.spec.required_files,
            starters: self.starters(),
            adds_source: added.any(|name| Language::of_file(name).is_some()),
        };
        let provided = |language| self.provided.get(&language).into_iter();
        selection::sift(files, &terms, |it| {
            provided(it).flat_map(Files::names).collect()
        })
    }

    /// The code that students begin from, by its name in their own folder.
    pub(super) fn starters(&self) -> Vec<(&str, Vec<u8>)> {
        let starters = self.handed_out.iter().filter_map(|(path, bytes)| {
            let name = path
                .strip_prefix("starter/")
                .filter(|it| selection::is_code(it))?;
            Some((name, selection::as_saved_anywhere(name, bytes)))
        });
        starters.collect()
    }

    fn require_length(&self, sifted: &Sifted) -> Result<(), Refusal> {
        let bytes: u64 = sifted.own.iter().map(|(_, it)| it.len() as u64).sum();
        match self.spec.code_kib {
            Some(kib) if bytes.div_ceil(1024) > kib => Err(Refusal::TooLong(kib)),
            _ => Ok(()),
        }
    }

    fn require_files(&self, files: &Files) -> Result<(), Refusal> {
        let sent = files.iter().filter(|(_, bytes)| !bytes.is_empty());
        let names: Vec<_> = sent.map(|(name, _)| fold(name)).collect();
        let is_present = |pattern: &str| {
            let pattern = fold(pattern);
            names.iter().any(|name| {
                let mut tails = paths::ancestors(name).map(|folder| &name[folder.len()..]);
                let fits = |tail: &str| {
                    let is_whole = tail.len() == name.len();
                    (is_whole || pattern.contains('/') || !tail.contains('/'))
                        && matches_pattern(&pattern, tail)
                };
                // An upload's lone folder is unwrapped, and may be the one that the pattern names.
                let is_unwrapped = !pattern.contains('*') && paths::ends_in(&pattern, name);
                is_unwrapped || fits(name) || tails.any(fits)
            })
        };
        let required = self.spec.required_files.iter();
        let missing: Vec<_> = required.filter(|it| !is_present(it)).cloned().collect();
        match missing.is_empty() {
            true => Ok(()),
            false => Err(Refusal::Missing(missing)),
        }
    }

    /// The builds whose outcome a student may learn without spending an attempt. A compiler reads a
    /// harness at the student's bidding, so a refusal could tell them about a secret one.
    fn open_recipes(&self, sifted: &Sifted) -> Vec<Recipe> {
        let is_inert = matches!(sifted.language, Language::Mips | Language::Python);
        let mut open = self.tests.iter().filter(|test| is_inert || !test.secret);
        let first = open.find_map(|test| self.harness_of(test));
        let has_plain = self
            .tests
            .iter()
            .any(|test| self.harness_of(test).is_none());
        let harnesses = has_plain.then_some(None).into_iter().chain(first.map(Some));
        harnesses.map(|it| self.recipe_of(sifted, it)).collect()
    }
}

/// Whether two of the student's files could do one job.
fn has_rivals(sifted: &Sifted) -> bool {
    let code: Vec<_> = sifted
        .own
        .names()
        .filter(|it| selection::is_code(it))
        .collect();
    let has_twin = |name: &&str| {
        code.iter()
            .any(|it| it != name && selection::is_namesake(it, name))
    };
    code.iter().filter_map(|it| Language::of_file(it)).count() > 1 || code.iter().any(has_twin)
}

fn is_large_assembly(sifted: &Sifted) -> bool {
    let bytes = || sifted.own.iter().map(|(_, it)| it.len()).sum::<usize>();
    sifted.language == Language::Mips && bytes() > SMALL_ASSEMBLY
}

impl Grader {
    /// The language of a submission, or why it should be refused at upload. A missing required file
    /// is the last reason given. Nothing is run for a program of one file.
    pub fn accept(&self, assignment: &Assignment, files: &Files) -> Result<Language, Refusal> {
        let sifted = assignment.sift(files)?;
        assignment.require_length(&sifted)?;
        if has_rivals(&sifted) || is_large_assembly(&sifted) {
            for recipe in assignment.open_recipes(&sifted) {
                // This host may lack the compiler. The worker that has it reports what it finds.
                if let Ok(Some(refusal)) = self.objection(recipe, is_large_assembly(&sifted)) {
                    return Err(refusal);
                }
            }
        }
        assignment.require_files(files).map(|()| sifted.language)
    }

    fn objection(
        &self,
        mut recipe: Recipe,
        assembles: bool,
    ) -> Result<Option<Refusal>, GraderError> {
        let settings = &mut recipe.settings;
        settings.cpu_seconds = settings.cpu_seconds.min(MOST_SECONDS);
        settings.sanitizers = false;
        settings.c_flags.push("-O0".into());
        settings.cpp_flags.push("-O0".into());
        if let Some(rivals) = Program::rivals(self.sandbox(), &recipe)? {
            return Ok(Some(Refusal::Ambiguous(rivals)));
        }
        if !assembles {
            return Ok(None);
        }
        let program = Program::build(self.sandbox(), recipe)?;
        let compilation = program.execute(self.sandbox(), &[], 1, &mut |_, _| Ok(()))?;
        let lines = compilation.messages.lines();
        let mut errors = lines.filter_map(|line| Some(line.split_once(": error: ")?.1));
        let past = errors.find(|error| error.contains("the limit is"));
        Ok(past.map(|error| Refusal::PastLimit(error.into())))
    }
}
