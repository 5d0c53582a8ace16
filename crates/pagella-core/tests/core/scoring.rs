use pagella_core::Verdict::{self, Accepted, CompileError, NeedsReview, Skipped, WrongAnswer};
use pagella_core::report::TestReport;
use pagella_core::{Report, Spec};
use proptest::collection::vec;
use proptest::prelude::*;
use rust_decimal::Decimal;
use serde_json::json;

use crate::{seeded, spec_with};

pub fn test(group: &str, verdict: Verdict) -> TestReport {
    let group = Some(group.to_owned()).filter(|group| !group.is_empty());
    TestReport {
        name: "t".into(),
        secret: false,
        group,
        outcome: verdict.into(),
    }
}

fn report(spec: &Spec, tests: &[(&str, Verdict)]) -> Report {
    Report::new(
        spec,
        tests
            .iter()
            .map(|(group, verdict)| test(group, *verdict))
            .collect(),
        vec![],
    )
}

#[test]
fn decimal_weights_total_exactly_ten() {
    let names = ["a", "b", "c", "d", "e", "f", "g"];
    let weights = names
        .iter()
        .zip(["2", "2", "1.6", "1.6", "1.2", "1.2", "0.4"]);
    let groups: String = weights
        .map(|(name, weight)| format!("groups.{name}.weight = {weight}\n"))
        .collect();
    let spec = spec_with(&format!("max_grade = 10\n{groups}"));
    let mut tests = names.map(|name| (name, Accepted));
    let full = report(&spec, &tests);
    assert_eq!(
        (full.grade, full.score.total_weight),
        (10.into(), 10.into())
    );
    tests[6].1 = WrongAnswer;
    assert_eq!(report(&spec, &tests).grade.to_string(), "9.6");
}

#[test]
fn points_are_plain_json_numbers_that_read_back() {
    let spec = spec_with("");
    let full = serde_json::to_string(&report(&spec, &[("", NeedsReview)])).unwrap();
    assert!(full.starts_with(
        r#"{"grade":30,"bonus":0,"total":30,"tests":[{"name":"t","secret":false,"verdict""#
    ));
    let mut tests = [("", WrongAnswer); 7];
    tests[0].1 = Accepted;
    let seventh = report(&spec, &tests);
    let stored = serde_json::to_value(&seventh).unwrap();
    assert_eq!(stored["grade"], json!(4.29));
    assert_eq!(serde_json::from_value::<Report>(stored).unwrap(), seventh);
}

#[test]
fn a_group_scored_as_a_whole_earns_its_worst_test() {
    let spec = spec_with("groups.a = { weight = 1, scoring = 'all' }");
    assert_eq!(
        report(
            &spec,
            &[("a", Accepted), ("a", WrongAnswer), ("", Accepted)]
        )
        .grade,
        15.into()
    );
    let mut half = test("a", Accepted);
    half.outcome.partial_credit = Some(Decimal::new(5, 1));
    let report = Report::new(&spec, vec![half, test("a", Accepted)], vec![]);
    assert_eq!((report.grade, report.all_passed()), (15.into(), false));
}

#[test]
fn a_failed_gate_skips_everything_behind_it_even_what_had_passed() {
    let spec = spec_with(
        "groups.z = { gate = true, weight = 0 }\ngroups.a = {}\ngroups.b.requires = ['a']",
    );
    let verdicts = |report: &Report| -> Vec<_> {
        report
            .tests
            .iter()
            .map(|test| test.outcome.verdict)
            .collect()
    };
    let gated = report(
        &spec,
        &[
            ("a", Accepted),
            ("b", CompileError),
            ("", Accepted),
            ("z", WrongAnswer),
        ],
    );
    assert_eq!(
        verdicts(&gated),
        [Skipped, CompileError, Skipped, WrongAnswer]
    );
    assert_eq!(
        (gated.grade, gated.score.failed_gates),
        (0.into(), vec!["z".to_owned()])
    );
    let required = report(
        &spec,
        &[
            ("a", WrongAnswer),
            ("b", Accepted),
            ("", Accepted),
            ("z", Accepted),
        ],
    );
    assert_eq!(
        verdicts(&required),
        [WrongAnswer, Skipped, Accepted, Accepted]
    );
    assert_eq!(required.grade, 10.into());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    #[test]
    fn the_grade_is_the_exact_fraction_rounded_half_up_once(
        groups in vec((1..9u64, vec(any::<bool>(), 1..8)), 1..5),
    ) {
        let (mut settings, mut tests) = (String::new(), Vec::new());
        // In 420ths, which every group size up to 7 divides.
        let (mut earned, mut total) = (0, 0);
        for (name, (weight, passes)) in groups.iter().enumerate() {
            settings += &format!("groups.g{name}.weight = {weight}\n");
            total += weight * 420;
            for passed in passes {
                earned += u64::from(*passed) * weight * 420 / passes.len() as u64;
                tests.push(test(&format!("g{name}"), if *passed { Accepted } else { WrongAnswer }));
            }
        }
        let cents = (2 * 3000 * earned + total) / (2 * total);
        let report = Report::new(&spec_with(&settings), tests, vec![]);
        prop_assert_eq!(report.grade, Decimal::new(cents as i64, 2));
    }
}
