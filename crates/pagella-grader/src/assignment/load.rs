use std::collections::BTreeSet;
use std::path::Path;

use pagella_core::spec::matches_pattern;
use pagella_core::{Files, Key, Language, Spec};

use super::draft::Draft;
use super::package::Package;
use super::{Assignment, Progress, Test, icpc};
use crate::{Grader, LoadError, languages, mips, upload};

const MOST_TESTS: usize = 5000;

/// How many of an assignment's mistakes are named at once.
const MOST_REFUSALS: usize = 10;

const NO_SETTINGS: &str = "there is no assignment.toml or problem.yaml at the top of the folder; \
    `pagella new` writes an example";

/// Whether an assignment may still be refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Novelty {
    /// Its author is there to mend it.
    New,
    /// It is in use, so what would refuse a new one is only a warning.
    Stored,
}

impl Grader {
    /// Reads an assignment folder or an ICPC package, builds its programs and generates its
    /// tests from `key`.
    pub fn load(&self, files: &Files, key: &Key) -> Result<Assignment, LoadError> {
        self.prepare(Package::from_files(files)?, key, Novelty::New, &|_| {})
    }

    /// The same for a local folder, whose tests stay on disk, or a local archive.
    pub fn load_path(&self, path: &Path, key: &Key) -> Result<Assignment, LoadError> {
        let package = if path.is_dir() {
            Package::from_folder(path)?
        } else {
            Package::from_files(&upload::read_paths(&[path.to_owned()], upload::ASSIGNMENT)?)?
        };
        self.prepare(package, key, Novelty::New, &|_| {})
    }

    /// The same for files from anywhere. Store [`Assignment::generated`] to do this only once.
    pub fn prepare(
        &self,
        mut package: Package,
        key: &Key,
        novelty: Novelty,
        on_progress: &dyn Fn(Progress),
    ) -> Result<Assignment, LoadError> {
        let problem = read_problem(&mut package)?;
        let mut draft = read(&package, problem.as_ref())?;
        draft.on_progress = on_progress;
        draft.settle_refusals(novelty)?;
        draft.count_tests(problem.is_some())?;
        draft.generate_tests(self, key, novelty)?;
        draft.find_tools()?;
        let Assignment {
            judge, reference, ..
        } = &draft.assignment;
        for tool in judge.iter().chain(reference) {
            tool.checked(self)?;
        }
        draft.answer_tests(self, novelty)?;
        draft.seal_tests()?;
        if let Some(problem) = &problem {
            draft.measure_time_limit(self, problem)?;
        }
        draft.finish(novelty)
    }
}

impl Assignment {
    /// The assignment that was prepared from `package`, given what that generated. It runs
    /// nothing, so it gives the same tests on any host and at any time.
    pub fn open(mut package: Package, generated: &Package) -> Result<Self, LoadError> {
        let problem = read_problem(&mut package)?;
        let mut draft = read(&package, problem.as_ref())?;
        draft.restore(generated)?;
        draft.find_tools()?;
        draft.seal_tests()?;
        draft.finish(Novelty::Stored)
    }

    /// Whether an [outline](Self::outline) needs this file's content, and not only its name.
    pub fn is_in_outline(name: &str) -> bool {
        let bulky = ["tests/", "data/sample/", "data/secret/", "submissions/"];
        !bulky.iter().any(|folder| name.starts_with(folder))
            || name.ends_with(".yaml") && !name.contains(".files/")
    }

    /// A stored assignment whose tests are empty: enough to accept an upload, not to grade it.
    pub fn outline(mut package: Package) -> Result<Self, LoadError> {
        let problem = read_problem(&mut package)?;
        let mut draft = read(&package, problem.as_ref())?;
        draft.outline_generated_tests();
        draft.assign_groups();
        draft.settle_refusals(Novelty::Stored)?;
        Ok(draft.assignment)
    }
}

/// The settings of an ICPC package, if it is one.
fn read_problem(package: &mut Package) -> Result<Option<icpc::Settings>, LoadError> {
    match package.get("assignment.toml") {
        Some(_) => Ok(None),
        None => icpc::read_problem(package),
    }
}

fn read<'a>(
    package: &'a Package,
    problem: Option<&icpc::Settings>,
) -> Result<Draft<'a>, LoadError> {
    let mut draft = match (package.text("assignment.toml")?, problem) {
        (Some(toml), _) => Draft::read(package, toml)?,
        (None, Some(problem)) => Draft::read_icpc(package, problem)?,
        (None, None) => return Err(LoadError::Mistake(NO_SETTINGS.into())),
    };
    draft.find_toolchains();
    draft.find_engine()?;
    Ok(draft)
}

impl Draft<'_> {
    fn finish(mut self, novelty: Novelty) -> Result<Assignment, LoadError> {
        self.settle_refusals(novelty)?;
        self.read_statement()?;
        Ok(self.assignment)
    }

    fn settle_refusals(&mut self, novelty: Novelty) -> Result<(), LoadError> {
        let mut refusals = std::mem::take(&mut self.refusals);
        refusals.truncate(MOST_REFUSALS);
        if novelty == Novelty::New && !refusals.is_empty() {
            return Err(LoadError::Mistake(refusals.join("\n")));
        }
        self.assignment.unsupported.extend(refusals);
        Ok(())
    }

    /// Before any is generated, so that too many are refused at once.
    fn count_tests(&self, is_icpc: bool) -> Result<(), LoadError> {
        let Assignment { spec, tests, .. } = &self.assignment;
        let generated = spec.generators.iter().map(|it| it.count as usize);
        let count = tests.len() + generated.sum::<usize>();
        if count > MOST_TESTS {
            return Err(wrong_count(count));
        }
        if is_icpc && count == 0 {
            return Err(LoadError::Mistake(
                "there are no tests; add NAME.in and NAME.ans to data/secret/".into(),
            ));
        }
        Ok(())
    }

    /// The groups come first, since the reference is built with a group's harness.
    fn find_tools(&mut self) -> Result<(), LoadError> {
        self.assign_groups();
        self.check_groups()?;
        self.find_judge()?;
        self.find_reference()
    }

    fn seal_tests(&mut self) -> Result<(), LoadError> {
        self.assignment.tests.sort_by_key(|test| test.secret);
        self.assignment.tests.iter_mut().try_for_each(Test::seal)?;
        self.check_tests()
    }

    fn find_toolchains(&mut self) {
        for language in self.assignment.spec.languages.clone() {
            match languages::toolchain(language).map_or(Ok(mips::version()), |it| it.version()) {
                Ok(version) => _ = self.assignment.toolchains.insert(language, version),
                Err(problem) => self.warn(format!("this host cannot grade {language}: {problem}")),
            }
        }
        let Spec {
            bonus, languages, ..
        } = &self.assignment.spec;
        if bonus.is_some()
            && languages
                .iter()
                .any(|it| matches!(it, Language::C | Language::Cpp))
        {
            let version = languages::counter_version();
            if let Err(problem) = &version {
                self.warn(format!(
                    "this host cannot count instructions for the bonus: {problem}"
                ));
            }
            self.assignment.counter = Some(version.unwrap_or_default());
        }
    }

    /// A pattern claims a test before its folder does.
    fn assign_groups(&mut self) {
        let Assignment { spec, tests, .. } = &mut self.assignment;
        for test in tests.iter_mut().filter(|test| test.group.is_none()) {
            let path = test.path();
            let matches = |pattern: &String| {
                matches_pattern(pattern, &path) || matches_pattern(pattern, &test.name)
            };
            let by_pattern = spec
                .groups
                .iter()
                .find(|(_, group)| group.tests.iter().any(matches));
            let by_folder = || spec.groups.get_key_value(test.name.split_once('/')?.0);
            test.group = by_pattern.or_else(by_folder).map(|(name, _)| name.clone());
        }
    }

    fn check_groups(&self) -> Result<(), LoadError> {
        let Assignment { spec, tests, .. } = &self.assignment;
        let is_empty = |name: &&String| !tests.iter().any(|test| test.group.as_ref() == Some(name));
        match spec.groups.keys().find(is_empty) {
            None => Ok(()),
            Some(name) => Err(self.mistake_at(
                &["groups", name],
                format!(
                    "group \"{name}\" has no tests; put some in tests/public/{name}/ or \
                     tests/secret/{name}/, or name them in `tests`"
                ),
            )),
        }
    }

    fn check_tests(&mut self) -> Result<(), LoadError> {
        let Assignment { spec, tests, .. } = &self.assignment;
        if tests.is_empty() || tests.len() > MOST_TESTS {
            return Err(wrong_count(tests.len()));
        }
        let mut paths = BTreeSet::new();
        if let Some(test) = tests.iter().find(|test| !paths.insert(test.path())) {
            let message = format!(
                "tests/{}.in has the name of a generated test; rename it",
                test.path()
            );
            return Err(LoadError::Mistake(message));
        }
        let is_extra = |test: &Test| spec.is_extra(test.group.as_deref());
        if let Some(test) = tests.iter().find(|test| test.secret && is_extra(test)) {
            let key = ["groups", test.group.as_deref().unwrap_or_default(), "bonus"];
            let message = format!(
                "a secret test never earns a bonus; move {} to another group, or make it public",
                test.path()
            );
            return Err(self.mistake_at(&key, message));
        }
        let weighs_nothing = |test: &Test| {
            is_extra(test)
                || spec
                    .group(test.group.as_deref())
                    .and_then(|group| group.weight)
                    .is_some_and(|weight| weight.is_zero())
        };
        if tests.iter().all(weighs_nothing) {
            return Err(self.mistake_at(
                &["groups"],
                "every test weighs 0; give a group some weight".into(),
            ));
        }
        let has_public = tests.iter().any(|test| !test.secret);
        if spec.bonus.is_some() && !has_public {
            let message = "the bonus is measured on public tests, and there are none; add one";
            return Err(self.mistake_at(&["bonus"], message.into()));
        }
        let uncounted = [Language::Python, Language::Java]
            .iter()
            .any(|it| spec.languages.contains(it));
        // An empty file is often a failed export. A harness may well answer by its exit code alone.
        let expects_nothing = |test: &&Test| {
            test.expected.size() == 0
                && self.assignment.harness_of(test).is_none()
                && self.assignment.match_of(test).is_none()
        };
        let silent = tests
            .iter()
            .find(expects_nothing)
            .filter(|_| !spec.compare.mode.needs_program())
            .filter(|_| self.assignment.engine.and_then(|it| it.judge()).is_none())
            .map(Test::path);
        if spec.bonus.is_some() && uncounted {
            self.warn("instructions are not counted in Python or Java, which earn no bonus".into());
        }
        if let Some(path) = silent {
            self.warn(format!(
                "test {path} expects no output, so a program that does nothing passes it"
            ));
        }
        if !has_public {
            self.warn("there is no public test, so students will never see why they fail".into());
        }
        Ok(())
    }
}

fn wrong_count(count: usize) -> LoadError {
    LoadError::Mistake(format!(
        "there are {count} tests; give from 1 to {MOST_TESTS}, each as NAME.in and NAME.out in \
         tests/public/ or tests/secret/"
    ))
}
