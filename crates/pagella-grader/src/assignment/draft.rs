//! Reading an assignment folder, up to the point where a program must run.

use std::collections::BTreeMap;

use pagella_core::spec::{SpecError, likeliest};
use pagella_core::text::Encoding;
use pagella_core::{Files, Spec};

use super::normalise::normalise;
use super::package::Package;
use super::{Assignment, Progress, Step, Test, Tool, solutions};
use crate::LoadError;
use crate::blob::{Blob, Pack};
use crate::selection::as_saved_anywhere;

const FOLDERS: [&str; 5] = ["tests", "solutions", "provided", "harnesses", "starter"];

/// An assignment being loaded.
pub(super) struct Draft<'a> {
    pub package: &'a Package,
    pub assignment: Assignment,
    /// Holds the files that loading makes.
    pub pack: Pack,
    /// What generators and the reference have printed so far.
    pub generated_bytes: u64,
    /// Why it cannot be graded as its author meant.
    pub refusals: Vec<String>,
    pub on_progress: &'a dyn Fn(Progress),
    /// The text of `assignment.toml`, to find the line of a mistake.
    toml: String,
}

impl<'a> Draft<'a> {
    /// An assignment with nothing but settings.
    pub fn new(package: &'a Package, spec: Spec) -> Self {
        let assignment = Assignment {
            spec,
            tests: Vec::new(),
            engine: None,
            reference: None,
            judge: None,
            judge_limits: Tool::LIMITS,
            passes: 1,
            provided: BTreeMap::new(),
            harnesses: BTreeMap::new(),
            toolchains: BTreeMap::new(),
            counter: None,
            handed_out: Files::new(),
            statement: Default::default(),
            solutions: Vec::new(),
            measured_limit: None,
            public_key: false,
            notes: Vec::new(),
            warnings: Vec::new(),
            fingerprint: Default::default(),
            unsupported: Vec::new(),
        };
        Self {
            package,
            assignment,
            toml: String::new(),
            pack: Pack::default(),
            generated_bytes: 0,
            refusals: Vec::new(),
            on_progress: &|_| {},
        }
    }

    /// Reads a folder in our own layout.
    pub fn read(package: &'a Package, toml: String) -> Result<Self, LoadError> {
        let spec = Spec::parse(&toml)?;
        let mut draft = Self {
            toml,
            ..Self::new(package, spec)
        };
        draft.read_tests()?;
        draft.read_added_files()?;
        draft.hand_out("starter")?;
        draft.hand_out("provided")?;
        draft.assignment.solutions = solutions::read(package)?;
        draft.warn_of_misnamed_folders();
        Ok(draft)
    }

    /// A mistake on the line of a key of `assignment.toml`.
    pub fn mistake_at(&self, key: &[&str], message: String) -> LoadError {
        if self.toml.is_empty() {
            return LoadError::Mistake(message);
        }
        SpecError::at_key(&self.toml, key, message).into()
    }

    pub fn note(&mut self, note: String) {
        self.assignment.notes.push(note);
    }

    pub fn warn(&mut self, warning: String) {
        self.assignment.warnings.push(warning);
    }

    /// Notes a mistake that refuses a new assignment, and that a stored version lives with.
    pub fn refuse(&mut self, reason: String) {
        if !self.refusals.contains(&reason) {
            self.refusals.push(reason);
        }
    }

    pub fn tell(&self, step: Step, done: usize, total: usize) {
        (self.on_progress)(Progress { step, done, total });
    }

    /// Lets students download a folder.
    pub fn hand_out(&mut self, folder: &str) -> Result<(), LoadError> {
        let files = self.package.files(folder)?.into_iter();
        self.assignment
            .handed_out
            .extend(files.map(|(name, bytes)| (format!("{folder}/{name}"), bytes)));
        Ok(())
    }

    fn read_tests(&mut self) -> Result<(), LoadError> {
        let package = self.package;
        for (path, blob) in package.below("tests") {
            let (stem, extension) = path.rsplit_once('.').unwrap_or((path, ""));
            let beside = |extension| format!("tests/{stem}.{extension}");
            let place = stem
                .split_once('/')
                .filter(|(side, _)| matches!(*side, "public" | "secret"));
            match (extension, place) {
                ("in", Some((side, name))) => {
                    let input = self.test_file(&beside("in"), blob)?;
                    let mut names = ["out", "ans"].map(beside).into_iter();
                    let found = names.find_map(|name| Some((package.get(&name)?, name)));
                    let expected = found
                        .map(|(blob, name)| self.test_file(&name, blob))
                        .transpose()?;
                    let test = Test::new(name.to_owned(), side == "secret", input, expected);
                    self.assignment.tests.push(test);
                }
                ("in", None) => {
                    let advice = "move it into tests/public/ or tests/secret/";
                    return Err(LoadError::Mistake(format!("tests/{path}: {advice}")));
                }
                ("out" | "ans", _) if package.get(&beside("in")).is_some() => {}
                ("out" | "ans", _) => {
                    let advice = format!("add {}, even if it is empty", beside("in"));
                    return Err(LoadError::Mistake(format!(
                        "tests/{path} has no input; {advice}"
                    )));
                }
                _ => self.warn(format!(
                    "tests/{path} is ignored: a test is NAME.in and NAME.out"
                )),
            }
        }
        Ok(())
    }

    fn test_file(&mut self, name: &str, blob: &Blob) -> Result<Blob, LoadError> {
        let converted = if self.assignment.spec.raw_tests {
            None
        } else {
            normalise(blob)?
        };
        let Some(file) = converted else {
            return Ok(blob.clone());
        };
        let encoding =
            (file.encoding != Encoding::Utf8).then(|| format!("from {} to UTF-8", file.encoding));
        let line_ends = file.had_cr.then(|| "from CRLF or CR to LF".to_owned());
        let changes: Vec<_> = encoding.into_iter().chain(line_ends).collect();
        self.note(format!("{name} was converted {}", changes.join(" and ")));
        if file.had_doubled_cr {
            self.warn(format!(
                "{name} has lines that end in \\r\\r\\n, as after two conversions for Windows; \
                 each was read as one line end, so check that no blank line was meant"
            ));
        }
        Ok(self.pack.keep(&file.blob)?)
    }

    fn read_added_files(&mut self) -> Result<(), LoadError> {
        let provided = self.added_files("provided")?;
        let languages = self.assignment.spec.languages.iter();
        self.assignment.provided = languages
            .map(|language| (*language, provided.clone()))
            .collect();
        for (group, settings) in &self.assignment.spec.groups {
            let Some(harness) = &settings.harness else {
                continue;
            };
            let files = self.added_files(&format!("harnesses/{harness}"))?;
            if files.is_empty() {
                let message = format!("there is no file in harnesses/{harness}/");
                return Err(self.mistake_at(&["groups", group, "harness"], message));
            }
            self.assignment.harnesses.insert(harness.clone(), files);
        }
        Ok(())
    }

    /// The instructor's files for a build, with the text ones as UTF-8 and LF.
    pub fn added_files(&self, path: &str) -> Result<Files, LoadError> {
        let convert = |(name, bytes): (String, Vec<u8>)| {
            let bytes = as_saved_anywhere(&name, &bytes);
            (name, bytes)
        };
        Ok(self.package.files(path)?.into_iter().map(convert).collect())
    }

    fn warn_of_misnamed_folders(&mut self) {
        let folders = self
            .package
            .names()
            .filter_map(|name| Some(name.split_once('/')?.0));
        let mut unknown: Vec<_> = folders.filter(|folder| !FOLDERS.contains(folder)).collect();
        unknown.dedup();
        for folder in unknown {
            if let Some(meant) = likeliest(folder, FOLDERS) {
                self.warn(format!("{folder}/ is ignored; did you mean {meant}/?"));
            }
        }
    }
}
