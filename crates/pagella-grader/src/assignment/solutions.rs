use std::fmt;

use pagella_core::{Files, Report, Verdict};

use super::package::Package;
use super::{Assignment, Promises, edit, plain_text};
use crate::LoadError;

/// A program that an assignment ships, to show that its tests tell right from wrong.
#[derive(Clone, Debug)]
pub struct Solution {
    /// Its file or folder in the assignment.
    pub path: String,
    /// Its source.
    pub files: Files,
    /// What the name of its folder promises.
    pub expected: Expectation,
}

/// The verdict that a shipped solution must get.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expectation {
    /// Every test passes in full.
    Accepted,
    /// Some test does not.
    Rejected,
    /// It earns some points, but not all.
    Partial,
    /// Some test gets one of these.
    Verdict(Vec<Verdict>),
    /// What an ICPC package says of it.
    Promised(Promises),
}

impl Expectation {
    /// The promise of a folder of `solutions/`.
    fn of_folder(name: &str) -> Option<Self> {
        Some(match name {
            "accepted" => Self::Accepted,
            "rejected" => Self::Rejected,
            "partially_accepted" => Self::Partial,
            _ => Self::Verdict(vec![Verdict::from_name(name)?]),
        })
    }

    /// Whether it is that of a right solution.
    pub fn is_accepted(&self) -> bool {
        match self {
            Self::Promised(promises) => promises.is_accepted(),
            other => *other == Self::Accepted,
        }
    }

    /// Whether the report keeps the promise. Not compiling keeps only the promise to do that.
    pub fn is_met_by(&self, report: &Report) -> bool {
        let mut verdicts = report.graded_tests().map(|test| test.outcome.verdict);
        match self {
            Self::Accepted => report.all_passed(),
            Self::Rejected => {
                !report.all_passed() && verdicts.any(|it| it != Verdict::CompileError)
            }
            Self::Partial => !report.all_passed() && !report.grade.is_zero(),
            Self::Verdict(any) => verdicts.any(|verdict| any.contains(&verdict)),
            Self::Promised(promises) => promises.are_kept_by(report),
        }
    }
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Accepted => f.write_str("accepted"),
            Self::Rejected => f.write_str("rejected"),
            Self::Partial => f.write_str("partially_accepted"),
            Self::Promised(promises) => promises.fmt(f),
            Self::Verdict(any) => f.write_str(
                &any.iter()
                    .map(|verdict| verdict.name())
                    .collect::<Vec<_>>()
                    .join(" or "),
            ),
        }
    }
}

/// A folder's solutions, without building or generating anything.
pub(crate) fn solutions_in(folder: &Files) -> Result<Vec<Solution>, LoadError> {
    read(&Package::from_files(folder)?)
}

/// Reads `solutions/VERDICT/*`. A file directly in `solutions/` must be accepted.
pub(super) fn read(package: &Package) -> Result<Vec<Solution>, LoadError> {
    let mut solutions = Vec::new();
    for name in package.children("solutions") {
        let path = format!("solutions/{name}");
        if package.get(&path).is_some() {
            solutions.extend(read_one(package, path, &Expectation::Accepted)?);
            continue;
        }
        let expected = Expectation::of_folder(name).ok_or_else(|| {
            LoadError::Mistake(format!(
                "{path}/ is not named after a verdict; move it into one such as \
                 solutions/accepted/, wrong_answer/, time_limit/ or rejected/"
            ))
        })?;
        solutions.extend(read_folder(package, &path, &expected)?);
    }
    for at in 0..solutions.len() {
        let Solution { path, files, .. } = &solutions[at];
        if let Some(files) = edited(files, &solutions) {
            solutions[at].files =
                files.map_err(|why| LoadError::Mistake(format!("{path}: {why}")))?;
        }
    }
    Ok(solutions)
}

impl Assignment {
    /// The program that a lone `NAME.edit` makes of an accepted solution. Any other files stay as
    /// they are. For authors only: it gives the solution away.
    pub fn apply_edit(&self, files: Files) -> Result<Files, LoadError> {
        let edited = edited(&files, &self.solutions).transpose();
        Ok(edited.map_err(LoadError::Mistake)?.unwrap_or(files))
    }
}

fn lone_edit(files: &Files) -> Option<&[u8]> {
    let (name, bytes) = files.iter().next().filter(|_| files.len() == 1)?;
    name.ends_with(edit::ENDING).then_some(bytes)
}

/// If `files` is an edit, the first accepted solution that it fits, so edited.
fn edited(files: &Files, solutions: &[Solution]) -> Option<Result<Files, String>> {
    let text = plain_text(lone_edit(files)?);
    let tries = (solutions.iter())
        .filter(|it| it.expected == Expectation::Accepted && lone_edit(&it.files).is_none())
        .map(|original| edit::apply(&text, &original.files));
    let best = tries.reduce(|first, next| first.or_else(|why| next.or(Err(why))));
    Some(best.unwrap_or_else(|| Err("there is nothing to edit in solutions/accepted/".into())))
}

fn read_folder(
    package: &Package,
    folder: &str,
    expected: &Expectation,
) -> Result<Vec<Solution>, LoadError> {
    let paths = package
        .children(folder)
        .into_iter()
        .map(|name| format!("{folder}/{name}"));
    paths
        .filter_map(|path| read_one(package, path, expected).transpose())
        .collect()
}

pub(super) fn read_one(
    package: &Package,
    path: String,
    expected: &Expectation,
) -> Result<Option<Solution>, LoadError> {
    if path.ends_with(".md") || path.ends_with(".txt") {
        return Ok(None);
    }
    Ok(Some(Solution {
        files: package.files(&path)?,
        path,
        expected: expected.clone(),
    }))
}
