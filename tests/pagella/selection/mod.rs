//! Which files are the program: uploads as students really make them, in every language.

mod c;
mod java;
mod mips;
mod python;
mod server;
mod tools;

use pagella_core::{Files, Report};
use pagella_grader::upload;

use crate::folder::Folder;

type Entries<'a> = &'a [(&'a str, &'a str)];

/// An upload for an assignment whose one public test gives `2 3` and expects `5`.
#[derive(Clone, Copy, Default)]
struct Case<'a> {
    language: &'a str,
    /// More lines of `assignment.toml`.
    settings: &'a str,
    /// More files of the assignment. Those in `harnesses/h/` are the test's harness.
    given: Entries<'a>,
    /// The student's files, which are zipped.
    work: Entries<'a>,
    /// More of them, which are not UTF-8.
    bytes: &'a [(&'a str, &'a [u8])],
}

enum Outcome<'a> {
    /// Full marks, with these words in what the student is told of their files.
    Right(&'a [&'a str]),
    /// No marks, with these words in the student's report.
    Wrong(&'a [&'a str]),
    /// Not graded, for a reason with these words.
    Refused(&'a str),
}

use Outcome::{Refused, Right, Wrong};

#[track_caller]
fn check(case: Case, expected: Outcome) {
    let folder = Folder::with(&[
        ("a/tests/public/t.in", "2 3\n"),
        ("a/tests/public/t.out", "5\n"),
    ]);
    let Case {
        language, settings, ..
    } = case;
    let mut toml = format!("title = 'Sum'\nlanguages = ['{language}']\n{settings}\n");
    if case.given.iter().any(|it| it.0.starts_with("harnesses/")) {
        toml += "[groups.all]\ntests = ['public/*']\nharness = 'h'\n";
    }
    folder.write("a/assignment.toml", toml);
    for (name, text) in case.given {
        folder.write(&format!("a/{name}"), text);
    }
    let texts = case
        .work
        .iter()
        .map(|(name, text)| (*name, text.as_bytes()));
    let work = texts.chain(case.bytes.iter().copied());
    let work: Files = work
        .map(|(name, bytes)| (name.into(), bytes.into()))
        .collect();
    folder.write("work.zip", upload::zip(&work));

    let printed = folder.pagella(&["grade", "a", "work.zip", "--json"]);
    let (grade, words) = match expected {
        Refused(reason) => return printed.expect(2, &[reason]),
        Right(words) => (30, words),
        Wrong(words) => (0, words),
    };
    let report: Report =
        serde_json::from_str(&printed.stdout).unwrap_or_else(|_| panic!("{printed:?}"));
    assert_eq!(report.grade, grade.into(), "{}", printed.stdout);
    let student = report.for_student();
    let json = serde_json::to_string(&student).unwrap();
    let told = format!("{}{json}", student.selection.unwrap_or_default());
    for word in words {
        assert!(told.contains(word), "no {word:?} in:\n{told}");
    }
    assert!(!told.contains("hush"), "a harness's name is in:\n{told}");
}

/// Names one test for each case, so that they run side by side and fail alone.
macro_rules! cases {
    ($language:literal; $($name:ident: { $($field:ident: $value:expr),* $(,)? } => $outcome:expr;)*) => {$(
        #[test]
        fn $name() {
            let usual = super::Case { language: $language, ..Default::default() };
            super::check(super::Case { $($field: $value,)* ..usual }, $outcome);
        }
    )*};
}
use cases;
