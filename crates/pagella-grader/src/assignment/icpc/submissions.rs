//! A package's example submissions, and what their folders and `submissions.yaml` promise.

use std::fmt;

use pagella_core::report::TestReport;
use pagella_core::spec::matches_pattern;
use pagella_core::{Report, Verdict, decimal};
use rust_decimal::Decimal;

use super::{Settings, is_python_2};
use crate::LoadError;
use crate::assignment::draft::Draft;
use crate::assignment::test::read_score;
use crate::assignment::{Expectation, solutions};

const FILE: &str = "submissions/submissions.yaml";

/// Each usual folder, the verdicts that it permits, and those of which it requires one.
const FOLDERS: [(&str, &str, &str); 7] = [
    ("accepted", "AC", ""),
    ("partially_accepted", "", ""),
    ("rejected", "", "WA TLE RTE"),
    ("wrong_answer", "AC WA", "WA"),
    ("time_limit_exceeded", "AC TLE", "TLE"),
    ("run_time_error", "AC RTE", "RTE"),
    ("brute_force", "AC TLE RTE", "TLE RTE"),
];

/// The keys under a submission's pattern that are not patterns of tests.
const KEYS: &str = "language entrypoint authors model_solution permitted required score message use_for_time_limit";

/// All that one example submission of an ICPC package must do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Promises {
    folder: String,
    all: Vec<Promise>,
    /// Whether `submissions.yaml` made some.
    is_customised: bool,
}

/// What must hold on some tests. An empty list asks for nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Promise {
    /// A pattern for paths below `data/`, or `None` for every test.
    tests: Option<String>,
    permitted: Vec<String>,
    required: Vec<String>,
    /// The score, or the least and the most.
    score: Vec<Decimal>,
    message: Option<String>,
    use_for_time_limit: Option<String>,
}

impl Draft<'_> {
    pub(super) fn read_submissions(&mut self, problem: &Settings) -> Result<(), LoadError> {
        let package = self.package;
        let settings = match Settings::read(package, FILE) {
            Err(LoadError::Mistake(message)) => {
                self.refuse(message);
                None
            }
            read => read?,
        };
        for folder in package.children("submissions") {
            for name in package.children(&format!("submissions/{folder}")) {
                let promises = Promises::read(problem, settings.as_ref(), folder, name);
                let path = format!("submissions/{folder}/{name}");
                if promises.all.is_empty() {
                    self.note(format!("{path} is not checked: nothing gives its verdict"));
                    continue;
                }
                let expected = Expectation::Promised(promises);
                let Some(solution) = solutions::read_one(package, path.clone(), &expected)? else {
                    continue;
                };
                if solution.files.iter().any(|(_, source)| is_python_2(source)) {
                    self.note(format!("{path} is not checked, since it is Python 2"));
                } else {
                    self.assignment.solutions.push(solution);
                }
            }
        }
        Ok(())
    }
}

impl Promises {
    fn read(problem: &Settings, settings: Option<&Settings>, folder: &str, name: &str) -> Self {
        let words = |text: &str| text.split_whitespace().map(str::to_owned).collect();
        let usual = FOLDERS.iter().find(|(known, ..)| *known == folder);
        let mut usual = usual.map(|(_, permitted, required)| Promise {
            // Before 2025-09, judging ended at the first failure, so later tests could go any way.
            permitted: if problem.is_current() || folder == "accepted" {
                words(permitted)
            } else {
                Vec::new()
            },
            required: words(required),
            ..Promise::default()
        });
        let mut all = Vec::new();
        let patterns = settings.iter().flat_map(|it| {
            let keys = it.keys(&[]).into_iter();
            keys.map(move |pattern| (*it, pattern))
        });
        for (settings, pattern) in patterns {
            if !matches_glob(&pattern, &format!("{folder}/{name}")) {
                continue;
            }
            // The folder's bare name changes its usual promise, and any other pattern adds one.
            let base = usual.take_if(|_| pattern == folder).unwrap_or_default();
            all.push(base.with(settings, &[&pattern]));
            for key in settings.keys(&[&pattern]) {
                if KEYS.split(' ').all(|known| known != key) {
                    let on_tests = Promise {
                        tests: Some(key.clone()),
                        ..Promise::default()
                    };
                    all.push(on_tests.with(settings, &[&pattern, &key]));
                }
            }
        }
        let is_customised = !all.is_empty();
        all.extend(usual);
        Self {
            folder: folder.into(),
            all,
            is_customised,
        }
    }

    /// Whether it stands for a right solution.
    pub(crate) fn is_accepted(&self) -> bool {
        self.folder == "accepted"
    }

    /// Whether the time limit must leave room for its run on this test.
    pub(super) fn times(&self, secret: bool, name: &str) -> bool {
        let mut promises = self.all.iter().filter(|it| it.covers(secret, name));
        let opts_out = |promise: &Promise| promise.use_for_time_limit.as_deref() == Some("false");
        let is_left_out = |promise: &Promise| opts_out(promise) && promise.permitted.is_empty();
        let bounds = |promise: &Promise| {
            let forbids_slowness =
                !promise.permitted.is_empty() && promise.permitted.iter().all(|it| it != "TLE");
            promise.use_for_time_limit.as_deref() == Some("lower")
                || forbids_slowness && !opts_out(promise)
        };
        !promises.clone().any(is_left_out) && promises.any(bounds)
    }

    pub(crate) fn are_kept_by(&self, report: &Report) -> bool {
        let earned = report.score.earned_weight;
        let is_partial = !earned.is_zero() && earned < report.score.total_weight;
        (report.tests.iter()).all(|test| test.outcome.verdict != Verdict::CompileError)
            && (is_partial || self.folder != "partially_accepted")
            && self.all.iter().all(|promise| promise.is_kept_by(report))
    }
}

impl fmt::Display for Promises {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_customised {
            write!(f, "as {FILE} says")
        } else {
            f.write_str(&self.folder)
        }
    }
}

impl Promise {
    /// This promise with the keys of the table at `path`.
    fn with(self, settings: &Settings, path: &[&str]) -> Self {
        let words = |key: &str| settings.words(&[path, &[key]].concat());
        let text = |key: &str| settings.text(&[path, &[key]].concat());
        let or = |given: Vec<String>, usual| if given.is_empty() { usual } else { given };
        Self {
            tests: self.tests,
            permitted: or(words("permitted"), self.permitted),
            required: or(words("required"), self.required),
            score: (words("score").iter())
                .filter_map(|score| read_score(score).map(decimal::round))
                .collect(),
            message: text("message"),
            use_for_time_limit: text("use_for_time_limit"),
        }
    }

    fn covers(&self, secret: bool, name: &str) -> bool {
        let side = if secret { "secret" } else { "sample" };
        let path = format!("{side}/{name}");
        self.tests.iter().all(|it| matches_glob(it, &path))
    }

    fn is_kept_by(&self, report: &Report) -> bool {
        let tests = || (report.tests.iter()).filter(|test| self.covers(test.secret, &test.name));
        let codes = || tests().filter_map(|test| code(test.outcome.verdict));
        let among = |list: &[String], code: &str| list.iter().any(|it| it == code);
        let says = |test: &TestReport, message: &str| {
            (test.outcome.judge_message.as_ref()).is_some_and(|said| said.contains(message))
        };
        let scores: Vec<_> = match &self.tests {
            Some(pattern) if pattern != "secret" => (report.groups.iter())
                .filter(|group| matches_glob(pattern, &group.name))
                .map(|group| group.earned_weight)
                .collect(),
            _ => vec![report.score.earned_weight],
        };
        let range = self.score.first().zip(self.score.last());
        (self.permitted.is_empty() || codes().all(|code| among(&self.permitted, code)))
            && (self.required.is_empty() || codes().any(|code| among(&self.required, code)))
            && (self.message.iter()).all(|message| tests().any(|test| says(test, message)))
            && range.is_none_or(|(least, most)| scores.iter().all(|it| least <= it && it <= most))
    }
}

/// The format's name for a verdict. A test that was not run has none.
fn code(verdict: Verdict) -> Option<&'static str> {
    match verdict {
        Verdict::Skipped => None,
        Verdict::TimeLimit => Some("TLE"),
        Verdict::RuntimeError | Verdict::MemoryLimit | Verdict::OutputLimit => Some("RTE"),
        _ if verdict.passed() => Some("AC"),
        _ => Some("WA"),
    }
}

/// Whether `path`, or a folder above it, matches a pattern with `*` and `{one,other}`.
fn matches_glob(pattern: &str, path: &str) -> bool {
    // Each pair of braces multiplies the work.
    const MOST_BRACES: usize = 4;
    if let Some((before, rest)) = pattern.split_once('{')
        && let Some((choices, after)) = rest.split_once('}')
        && pattern.matches('{').count() <= MOST_BRACES
    {
        let mut choices = choices.split(',');
        return choices.any(|choice| matches_glob(&format!("{before}{choice}{after}"), path));
    }
    let mut names = path.split('/');
    let mut parts = pattern.trim_end_matches('/').split('/');
    parts.all(|part| names.next().is_some_and(|name| matches_pattern(part, name)))
}
