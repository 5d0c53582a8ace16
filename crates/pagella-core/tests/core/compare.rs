use std::io::BufReader;

use pagella_core::Verdict::{self, Accepted, PresentationError, WrongAnswer};
use pagella_core::compare::compare;
use pagella_core::spec::Comparison;
use pagella_core::text::unix_line_ends;
use proptest::prelude::*;

use crate::{seeded, spec_with};

fn rules(lines: &str) -> Comparison {
    spec_with(&format!("[compare]\n{lines}")).compare
}

#[track_caller]
fn check(settings: &str, cases: &[(&str, &str, Verdict)]) {
    for (index, (expected, output, verdict)) in cases.iter().enumerate() {
        let outcome = compare(&rules(settings), expected.as_bytes(), output.as_bytes()).unwrap();
        assert_eq!(outcome.verdict, *verdict, "case {index}");
    }
}

fn reason(settings: &str, expected: &str, output: &str) -> String {
    let outcome = compare(&rules(settings), expected.as_bytes(), output.as_bytes()).unwrap();
    outcome.details.reason.unwrap().to_string()
}

#[test]
fn the_default_forgives_line_ends_and_trailing_space_and_nothing_else() {
    check(
        "",
        &[
            ("a\nb\n", "a \t\r\nb", Accepted),
            ("a\n\n\n", "a", Accepted),
            ("a\n\nb", "a\r\rb\r\r\n \n", Accepted),
            ("| B|\n", "|B |\n", WrongAnswer),
            ("a\n", " a\n", WrongAnswer),
            ("a\n", "A\n", WrongAnswer),
            ("a\n", "", WrongAnswer),
            ("a\n", "a\n\nb\n", WrongAnswer),
            ("a\n\nb\n", "a\nb\n", PresentationError),
            ("a\n", "\na\n", PresentationError),
        ],
    );
    check(
        "ignore_blank_lines = true",
        &[
            ("a\n\nb\n", "\na\nb", Accepted),
            ("a\nb", "ab", WrongAnswer),
        ],
    );
}

#[test]
fn exact_forgives_nothing() {
    check(
        "mode = 'exact'",
        &[
            ("a\n\n", "a\n\n", Accepted),
            ("a\n", "a", WrongAnswer),
            ("a\n", "a\r\n", WrongAnswer),
            ("a\n", "a\n\n", WrongAnswer),
        ],
    );
}

#[test]
fn tokens_ignore_spacing_and_either_tolerance_suffices() {
    check(
        "mode = 'tokens'",
        &[
            ("1 2\n3", " 1\n2 3\n\n", Accepted),
            ("1 2", "12", WrongAnswer),
            ("1", "1 2", WrongAnswer),
            ("1", "1.0", WrongAnswer),
        ],
    );
    check(
        "mode = 'tokens'\nabsolute_tolerance = 0.01\nrelative_tolerance = 0.001",
        &[
            ("0 x", "-0.005 x", Accepted),
            ("1000", "1.0005e3", Accepted),
            ("1000", "1002", WrongAnswer),
            ("1", "nan", WrongAnswer),
            ("1", "inf", WrongAnswer),
        ],
    );
    check(
        "mode = 'tokens'\nignore_case = true\nspace_sensitive = true",
        &[
            ("Yes no\n", "YES NO\n", Accepted),
            ("yes no\n", "yes  no\n", WrongAnswer),
        ],
    );
}

#[test]
fn lines_too_long_to_hold_are_still_compared_to_their_end() {
    let (long, blanks) = ("x".repeat(1_100_000), " ".repeat(1_100_000));
    check(
        "",
        &[
            (&format!("{long}a"), &format!("{long}a  \n"), Accepted),
            (&format!("{long}a"), &format!("{long}b"), WrongAnswer),
            ("a", &format!("a{blanks}"), Accepted),
            ("a", &format!("a{blanks}b"), WrongAnswer),
        ],
    );
}

#[test]
fn the_first_difference_is_shown_with_its_invisible_characters() {
    assert_eq!(
        reason("", "a\nb c\n", "a\nb\tc\0\n"),
        r#"line 2: expected "b c", found "b\tc\x00""#
    );
    assert_eq!(
        reason("mode = 'exact'", "a\n", "a\r\r\n"),
        r#"line 1: expected "a\n", found "a\r\r\n""#
    );
    assert_eq!(
        reason("", "a\nb\n", "a\n"),
        r#"line 2: expected "b", found the end of the output"#
    );
    assert!(
        reason("", "a\n\nb", "a\nb").starts_with("the output differs only in blank lines: line 2")
    );
    let long = "7 ".repeat(5000);
    let shown = reason("", &format!("{long}8"), &format!("{long}9"));
    assert!(shown.len() < 200 && shown.ends_with("7 9\""), "{shown}");
}

fn plain_verdict(expected: &str, output: &str) -> Verdict {
    let lines = |text: &str| -> Vec<String> {
        unix_line_ends(text)
            .trim_end()
            .lines()
            .map(|line| line.trim_end().to_owned())
            .collect()
    };
    let solid = |text| lines(text).into_iter().filter(|line| !line.is_empty());
    if lines(expected) == lines(output) {
        Accepted
    } else if solid(expected).eq(solid(output)) {
        PresentationError
    } else {
        WrongAnswer
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, ..seeded() })]

    #[test]
    fn streaming_agrees_with_comparing_whole_texts(
        expected in "(a| |\n|\r\n){0,6}",
        output in "(a| |\n|\r\n|\r\r\n){0,6}|(a| |\r){0,6}",
        buffer in 1..4usize,
    ) {
        let reader = BufReader::with_capacity(buffer, output.as_bytes());
        let outcome = compare(&Comparison::default(), expected.as_bytes(), reader).unwrap();
        prop_assert_eq!(outcome.verdict, plain_verdict(&expected, &output));
    }
}
