//! The source lines that compilers and failed runs point at.

use pagella_core::{Details, Files, Reason};

use crate::web::Visit;
use crate::web::report::Shown;

/// What is wrong at a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// One of the submission's files.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// In the visitor's language.
    pub text: String,
    /// Whether the program works in spite of it.
    pub is_warning: bool,
}

/// Every mark of a report.
pub fn of_report(v: &Visit, shown: &Shown, files: &Files) -> Vec<Mark> {
    let built = shown
        .builds
        .iter()
        .flat_map(|build| in_text(v, &build.1, files));
    let failed = shown
        .tests
        .iter()
        .filter(|test| !test.passed())
        .filter_map(|test| test.details.as_ref());
    let smallest = shown
        .search
        .iter()
        .filter_map(|search| Some(&search.counterexample.as_ref()?.details));
    built
        .chain(
            failed
                .chain(smallest)
                .filter_map(|details| of_run(v, details, files)),
        )
        .collect()
}

/// Where a run stopped, if it tells.
pub fn of_run(v: &Visit, details: &Details, files: &Files) -> Option<Mark> {
    let mark = |file: &str, line, text| Mark {
        file: file.into(),
        line,
        text,
        is_warning: false,
    };
    if let Some(stuck) = details
        .trail
        .as_ref()
        .and_then(|trail| trail.stuck_in.as_ref())
    {
        let text = v
            .t("finding-loop")
            .with("first", stuck.first.line)
            .with("last", stuck.last.line);
        return Some(mark(
            &stuck.first.file,
            stuck.first.line as usize,
            text.to_string(),
        ));
    }
    match details.reason.as_ref()? {
        Reason::Fault { message } => in_text(v, message, files).into_iter().next(),
        Reason::Exit { .. } | Reason::Signal { .. } | Reason::Forbidden { .. } => {
            let stderr = details.stderr.as_deref()?;
            let mut places = stderr.lines().filter_map(|line| place(line, files));
            // Python lists the innermost call last, and the others first.
            let (file, line, _) = if stderr.contains("Traceback") {
                places.next_back()
            } else {
                places.next()
            }?;
            Some(mark(file, line, v.t("finding-stopped").to_string()))
        }
        _ => None,
    }
}

/// The lines that a compiler's messages name, errors first.
pub fn in_text(v: &Visit, messages: &str, files: &Files) -> Vec<Mark> {
    let mark = |line| {
        let (file, line, said) = place(line, files)?;
        let said = said.trim_start_matches(|c: char| c.is_ascii_digit() || ":, ".contains(c));
        let text = if said.is_empty() {
            v.t("finding-here").to_string()
        } else {
            clause(v, said)
        };
        (!said.starts_with("note:")).then(|| Mark {
            file: file.into(),
            line,
            text,
            is_warning: said.starts_with("warning:"),
        })
    };
    let mut marks: Vec<_> = messages.lines().filter_map(mark).collect();
    marks.sort_by_key(|mark| mark.is_warning);
    marks
}

/// Messages in the visitor's language, where they are ours. Indented lines quote the source.
pub fn translate(v: &Visit, messages: &str) -> String {
    let line = |line: &str| match line.split_once(": ") {
        _ if line.starts_with(' ') => line.to_owned(),
        Some((place, said))
            if place.contains(':') && place.ends_with(|c: char| c.is_ascii_digit()) =>
        {
            format!("{place}: {}", clause(v, said))
        }
        _ => v.sentence(line),
    };
    messages.lines().map(line).collect::<Vec<_>>().join("\n")
}

fn clause(v: &Visit, said: &str) -> String {
    match said.split_once(": ") {
        Some(("error", message)) => format!("{}: {}", v.t("finding-error"), v.sentence(message)),
        Some(("warning", message)) => {
            format!("{}: {}", v.t("finding-warning"), v.sentence(message))
        }
        _ => v.sentence(said),
    }
}

/// The file and line that a message names, as `main.c:12` or `"main.py", line 12`, and what follows.
fn place<'a>(message: &'a str, files: &'a Files) -> Option<(&'a str, usize, &'a str)> {
    let named = |name: &'a str| {
        let (before, rest) = message.split_once(name)?;
        let rest = rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?;
        let (digits, rest) = rest.split_at(
            rest.find(|c: char| !c.is_ascii_digit())
                .unwrap_or(rest.len()),
        );
        let is_whole_name = before.is_empty() || before.ends_with([' ', '/', '"', '(']);
        Some((name, digits.parse().ok().filter(|_| is_whole_name)?, rest))
    };
    files
        .names()
        .filter_map(named)
        .max_by_key(|found| found.0.len())
}

#[cfg(test)]
mod tests {
    use super::{Files, place};

    #[test]
    fn each_language_names_its_lines_in_its_own_way() {
        let files: Files = ["a.c", "Main.java", "main.py", "lib/a.c"]
            .map(|name| (name.to_owned(), Vec::new()))
            .into_iter()
            .collect();
        for (message, expected) in [
            ("a.c:3:9: error: no", Some(("a.c", 3))),
            ("    #0 0x55 in main /box/lib/a.c:14", Some(("lib/a.c", 14))),
            ("\tat Main.main(Main.java:5)", Some(("Main.java", 5))),
            (
                "  File \"/box/main.py\", line 2, in <module>",
                Some(("main.py", 2)),
            ),
            ("data.c:3: error: in another file", None),
            ("a.c: In function 'main':", None),
        ] {
            assert_eq!(
                place(message, &files).map(|found| (found.0, found.1)),
                expected,
                "{message}"
            );
        }
    }
}
