//! The statements of an ICPC package, which come without their title and their samples.

use pagella_core::Spec;

use super::links::Readable;
use super::{Found, Text, language_of, latex, samples};
use crate::LoadError;
use crate::assignment::package::Package;

/// The title of a package whose `problem.yaml` has no name, as a legacy one often has not.
pub(super) const UNNAMED: &str = "Problem";

/// Where the statements are, in this version of the format.
pub(super) fn folder(package: &Package) -> &'static str {
    if package.below("problem_statement").next().is_some()
        && package.below("statement").next().is_none()
    {
        "problem_statement/"
    } else {
        "statement/"
    }
}

pub(super) fn read(
    package: &Package,
    spec: &Spec,
    readable: &Readable,
) -> Result<Found, LoadError> {
    let (folder, mut found) = (folder(package), Found::default());
    for (name, _) in package.below(folder) {
        let Some(code) = language_of(name, "problem") else {
            continue;
        };
        let file = format!("{folder}{name}");
        let source = || package.text(&file).map(Option::unwrap_or_default);
        // In the order of names, a language's Markdown comes before its LaTeX, and wins.
        let body = match name.rsplit('.').next() {
            Some("pdf") => {
                found.pdfs.insert(code.into(), file);
                continue;
            }
            Some("md") => source()?,
            Some("tex") if !found.texts.contains_key(code) => {
                let seconds = spec.limits.cpu_seconds;
                let source = format!("\\def\\timelimit{{{seconds}}}{}", source()?);
                if found.title.is_none() || code == "en" {
                    found.title = latex::title(&source, readable);
                }
                let converted = latex::to_markdown(&source, readable);
                let problems = converted.problems.iter();
                (found.warnings).extend(problems.map(|problem| format!("{file}: {problem}")));
                converted.markdown
            }
            _ => continue,
        };
        let body = samples::insert(&body, code, package, spec)?;
        let title = (found.title.as_ref().filter(|_| spec.title == UNNAMED)).unwrap_or(&spec.title);
        let markdown = format!("# {}\n\n{body}", title.replace('\n', " "));
        found.texts.insert(code.into(), Text { file, markdown });
    }
    Ok(found)
}
