//! ICPC problem packages, in the legacy format, in 2025-09, and in the draft between them.

mod refusals;
mod scoring;
mod settings;
mod submissions;
mod test_data;
mod time_limit;

use pagella_core::spec::Mode;
use pagella_core::{Language, Limits, Spec};
use settings::Folders;
pub(super) use settings::Settings;
pub use submissions::Promises;

use super::Tool;
use super::draft::Draft;
use super::package::Package;
use crate::LoadError;

/// The format's codes for our languages.
const LANGUAGES: [(&str, Language); 4] = [
    ("c", Language::C),
    ("cpp", Language::Cpp),
    ("python3", Language::Python),
    ("java", Language::Java),
];

const DEFAULT_MEMORY_MIB: f64 = 2048.0;
const DEFAULT_OUTPUT_MIB: f64 = 8.0;

/// Reads `problem.yaml`, drops the files that the format ignores, and writes the `constants` into
/// those that may use them.
pub(super) fn read_problem(package: &mut Package) -> Result<Option<Settings>, LoadError> {
    let Some(problem) = Settings::read(package, "problem.yaml")? else {
        return Ok(None);
    };
    let has_tests = |package: &Package| {
        let mut names = package.below("data/secret");
        names.any(|(name, _)| name.ends_with(".in") && is_valid_path(name))
    };
    if !problem.is_legacy() && has_tests(package) {
        package.set_aside(|name| !is_valid_path(name) && name != ".timelimit");
    }
    let constants = problem.constants();
    let may_use = |name: &&str| {
        let is_setting = name.ends_with(".yaml") && !name.contains(".files/");
        !constants.is_empty() && (!name.starts_with("data/") || is_setting)
    };
    for name in package
        .names()
        .filter(may_use)
        .map(str::to_owned)
        .collect::<Vec<_>>()
    {
        package.replace_in(&name, &constants)?;
    }
    Ok(Some(problem))
}

/// Since 2025-09, a file or folder with any other name is no part of the package.
fn is_valid_path(path: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "_.-".contains(c);
    (path.split('/')).all(|name| !name.starts_with(['.', '-']) && name.chars().all(is_allowed))
}

impl<'a> Draft<'a> {
    pub fn read_icpc(package: &'a Package, problem: &Settings) -> Result<Self, LoadError> {
        let mut draft = Self::new(package, spec(package, problem)?);
        if problem.is_of_type("multi-pass") {
            draft.assignment.passes = problem
                .number(&["limits", "validation_passes"])?
                .map_or(2, |it| it as u32);
        }
        let folders = Folders::read(package)?;
        draft.refuse_unsupported(problem, &folders)?;
        draft.read_other_limits(problem);
        draft.read_test_data(problem, &folders)?;
        if !draft.assignment.tests.is_empty() {
            draft.read_scoring(problem, &folders);
        }
        draft
            .assignment
            .spec
            .validate()
            .map_err(|(_, message)| problem.mistake(message))?;
        draft.read_submissions(problem)?;
        for (code, language) in LANGUAGES {
            let own = draft.added_files(&format!("include/{code}"))?;
            let files = if own.is_empty() {
                draft.added_files("include/default")?
            } else {
                own
            };
            draft.assignment.provided.insert(language, files);
        }
        draft.hand_out("attachments")?;
        Ok(draft)
    }

    /// The limit on source, and the least that the validator must be given.
    fn read_other_limits(&mut self, problem: &Settings) {
        let mut limit = |key: &str, most: u32| match problem.number(&["limits", key]) {
            Ok(None) => None,
            Ok(Some(number)) if number <= f64::from(most) => Some(number),
            _ => {
                let advice = format_args!("`limits.{key}` must be above 0, and {most} at most");
                self.refuse(problem.about(advice));
                None
            }
        };
        limit("compilation_memory", 2048);
        limit("validation_output", 8);
        let code = limit("code", 8192);
        let seconds = limit("validation_time", 600).unwrap_or_default();
        let memory = limit("validation_memory", 16_384).unwrap_or_default();
        self.assignment.spec.code_kib = code.map(|kib| kib as u64);
        self.assignment.judge_limits = Limits {
            cpu_seconds: Tool::LIMITS.cpu_seconds.max(seconds),
            memory_mib: Tool::LIMITS.memory_mib.max(memory as u64),
            ..Tool::LIMITS
        };
    }
}

fn is_python_2(source: &[u8]) -> bool {
    let first_line = source
        .split(|byte| *byte == b'\n')
        .next()
        .unwrap_or_default();
    first_line.starts_with(b"#!") && String::from_utf8_lossy(first_line).contains("python2")
}

fn spec(package: &Package, problem: &Settings) -> Result<Spec, LoadError> {
    if problem.is_of_type("submit-answer") {
        return Err(problem
            .mistake("a submit-answer problem takes answers, and only programs are graded here"));
    }
    let codes = problem.words(&["languages"]);
    let is_allowed =
        |code: &str| codes.is_empty() || codes.iter().any(|it| it == "all" || it == code);
    let languages: Vec<_> = LANGUAGES
        .iter()
        .filter(|(code, _)| is_allowed(code))
        .map(|it| it.1)
        .collect();
    if languages.is_empty() {
        return Err(problem.mistake("`languages` must allow one of c, cpp, python3 and java"));
    }
    let mut spec = Spec::new(problem.title(), languages);
    spec.raw_tests = true;
    let limit =
        |key, default| Ok::<_, LoadError>(problem.number(&["limits", key])?.unwrap_or(default));
    spec.limits.memory_mib = limit("memory", DEFAULT_MEMORY_MIB)? as u64;
    spec.limits.output_kib = (limit("output", DEFAULT_OUTPUT_MIB)? * 1024.0) as u64;
    spec.build.cpu_seconds = limit("compilation_time", 60.0)? as u64;
    spec.limits.cpu_seconds =
        time_limit::stated(package, problem)?.unwrap_or(spec.limits.cpu_seconds);
    spec.compare.program = validator(package, problem)?;
    spec.compare.mode = match spec.compare.program {
        Some(_) if problem.is_of_type("interactive") => Mode::Interactive,
        Some(_) => Mode::Checker,
        None if ["custom", "interactive", "multi-pass"]
            .iter()
            .any(|kind| problem.is_of_type(kind)) =>
        {
            return Err(
                problem.mistake("this kind of problem needs its validator in output_validator/")
            );
        }
        None => Mode::Tokens,
    };
    Ok(spec)
}

/// The path of the custom output validator, if one is in use.
fn validator(package: &Package, problem: &Settings) -> Result<Option<String>, LoadError> {
    if package.below("output_validator").next().is_some() {
        return Ok(Some("output_validator".into()));
    }
    if problem.is_legacy() && !problem.is_of_type("custom") {
        return Ok(None);
    }
    let mut programs = package.children("output_validators");
    // A header or a note beside a one-file validator is not a second one.
    let is_lone_file = |name: &str| package.get(&format!("output_validators/{name}")).is_some();
    programs.retain(|name| !is_lone_file(name) || Language::of_file(name).is_some());
    match programs.len() {
        0 => Ok(None),
        1 => Ok(Some("output_validators".into())),
        _ => Err(LoadError::Mistake(
            "output_validators/ holds several programs; join them into one".into(),
        )),
    }
}
