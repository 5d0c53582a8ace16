use pagella_core::feedback::{Match, Replay};
use pagella_core::report::{BuildReport, TestReport};
use pagella_core::{Outcome, Reason, Report, Spec, Verdict};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::extra_credit::played;
use crate::{seeded, spec_with};

fn spec() -> Spec {
    spec_with("bonus.steps = [{at_most = 500, points = 2}, {at_most = 1500, points = 0.75}]")
}

/// A test with `mark` in every text and a count in every number.
fn test(secret: bool, verdict: Verdict, count: u64, mark: &str) -> TestReport {
    let text = || Some(mark.to_owned());
    let mut outcome = Outcome::from(verdict).because(Reason::Checker {
        message: mark.into(),
    });
    outcome.judge_message = Some("SECRET".into());
    let details = &mut outcome.details;
    (details.instructions, details.cpu_ms, details.memory_kib) =
        (Some(count), Some(count), Some(count));
    (
        details.input,
        details.expected,
        details.output,
        details.stderr,
    ) = (text(), text(), text(), text());
    let step = (text(), vec![mark.to_owned()], vec![mark.to_owned()]);
    details.played = Some(Box::new(Match {
        opponent: mark.into(),
        replay: Replay::new(1, [step]),
        ..played(count as u32 % 10, 0, 1)
    }));
    TestReport {
        name: mark.into(),
        secret,
        group: None,
        outcome,
    }
}

fn passing(secret: bool, counts: &[u64]) -> impl Iterator<Item = TestReport> {
    counts
        .iter()
        .map(move |count| test(secret, Verdict::Accepted, *count, "t"))
}

fn runs() -> impl Strategy<Value = Vec<(Verdict, u64)>> {
    let verdict = prop_oneof![Just(Verdict::Accepted), select(Verdict::ALL.to_vec())];
    vec((verdict, 0..1000u64), 1..5)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_count_of_a_passing_secret_test_never_moves_the_bonus(
        public in vec(0..800u64, 1..4),
        secret in vec(prop_oneof![0..800u64, any::<u64>()], 0..6),
    ) {
        let tests = passing(true, &secret).chain(passing(false, &public)).collect();
        let report = Report::new(&spec(), tests, vec![]);
        let bonus = match public.iter().sum::<u64>() {
            0..=500 => "2",
            501..=1500 => "0.75",
            _ => "0",
        };
        prop_assert_eq!(report.bonus.to_string(), bonus);
        prop_assert_eq!(report.efficiency.unwrap().instructions, Some(public.iter().sum()));
    }

    #[test]
    fn any_failed_test_withholds_the_bonus_and_the_total_stays_within_32(
        public in runs(),
        secret in runs(),
    ) {
        let all = public.iter().map(|run| (false, run)).chain(secret.iter().map(|run| (true, run)));
        let tests = all.map(|(secret, (verdict, count))| test(secret, *verdict, *count, "t"));
        let report = Report::new(&spec(), tests.collect(), vec![]);
        let all_passed = public.iter().chain(&secret).all(|run| run.0.passed());
        prop_assert!(all_passed || report.bonus.is_zero());
        prop_assert!(report.total <= 32.into() && report.total == report.grade + report.bonus);
    }

    #[test]
    fn secret_matches_never_earn_a_bonus_and_show_nothing(
        public in vec(0..10u64, 1..4),
        secret in vec((0..10u64, select(vec!["play", "strong"])), 1..5),
    ) {
        let spec = spec_with("groups.play = {}\ngroups.strong.bonus = [{at_least = 80, points = 2}]");
        let view = |wins: fn(u64) -> u64, mark| {
            let join = |group: &str, test| TestReport { group: Some(group.into()), ..test };
            let public = passing(false, &public).map(|test| join("strong", test));
            let secret = secret.iter().map(|(won, group)| join(group, test(true, Verdict::Accepted, wins(*won), mark)));
            serde_json::to_string(&Report::new(&spec, public.chain(secret).collect(), vec![]).for_student()).unwrap()
        };
        prop_assert_eq!(view(|won| won, "SECRET"), view(|_| 0, ""));
    }

    #[test]
    fn under_an_embargo_a_student_learns_nothing_even_through_a_gate(
        public in runs(),
        secret in runs(),
        gate in any::<bool>(),
    ) {
        let spec = spec_with(&format!("groups.first.gate = {gate}"));
        let view = |secret: &[(Verdict, u64)]| {
            let public = public.iter().map(|(verdict, count)| test(false, *verdict, *count, "open"));
            let secret = secret.iter().map(|(verdict, count)| test(true, *verdict, *count, "SECRET"));
            let secret = secret.map(|test| TestReport { group: Some("first".into()), ..test });
            let report = Report::new(&spec, public.chain(secret).collect(), vec![]);
            serde_json::to_string(&report.for_student().embargoed()).unwrap()
        };
        prop_assert_eq!(view(&secret), view(&vec![(Verdict::Accepted, 0); secret.len()]));
        prop_assert_eq!(view(&secret).contains("instructions"), !gate);
    }

    /// Stronger than finding no secret in the view: it is the same whatever the secrets are.
    #[test]
    fn a_student_learns_one_bit_of_each_secret_test(public in runs(), secret in runs()) {
        let view = |secret: Vec<TestReport>, builds| {
            let public = public.iter().map(|(verdict, count)| test(false, *verdict, *count, "open"));
            let report = Report::new(&spec(), public.chain(secret).collect(), builds);
            serde_json::to_string(&report.for_student()).unwrap()
        };
        let marked = secret.iter().map(|(verdict, count)| test(true, *verdict, *count, "SECRET"));
        let bit = |verdict: Verdict| if verdict.passed() { Verdict::Accepted } else { Verdict::WrongAnswer };
        let bare = secret.iter().map(|(verdict, _)| test(true, bit(*verdict), 0, ""));
        let harness = Some("SECRET".into());
        let build = BuildReport { harness, secret: true, succeeded: false, messages: "SECRET".into(), student_messages: Some(String::new()) };
        let seen = view(marked.collect(), vec![build]);
        prop_assert!(seen.contains("open") && !seen.contains("SECRET"), "{}", seen);
        prop_assert_eq!(seen, view(bare.collect(), vec![]));
    }

    #[test]
    fn a_student_cannot_tell_which_secret_tests_passed(
        (secret, shuffled) in runs().prop_flat_map(|runs| (Just(runs.clone()), Just(runs).prop_shuffle())),
        shows_verdicts in any::<bool>(),
    ) {
        let spec = spec_with(&format!("show_secret_verdicts = {shows_verdicts}"));
        let view = |runs: &[(Verdict, u64)]| {
            let tests = runs.iter().zip(0..).map(|((verdict, count), name)| test(true, *verdict, *count, &format!("t{name}")));
            Report::new(&spec, tests.collect(), vec![]).for_student()
        };
        prop_assert_eq!(view(&secret), view(&shuffled));
    }
}

#[test]
fn an_assignment_may_show_secret_verdicts_and_still_nothing_else() {
    let tests = vec![test(true, Verdict::TimeLimit, 7, "SECRET")];
    let report = Report::new(&spec_with("show_secret_verdicts = true"), tests, vec![]);
    assert_eq!(
        serde_json::to_string(&report.for_student().tests).unwrap(),
        r#"[{"name":"secret-01","secret":true,"verdict":"time_limit"}]"#
    );
}

#[test]
fn a_secret_test_with_partial_credit_is_not_shown_as_passed() {
    let mut cut = test(true, Verdict::Accepted, 7, "SECRET");
    cut.outcome.partial_credit = Some("0.5".parse().unwrap());
    let tests = [cut].into_iter().chain(passing(true, &[7])).collect();
    assert_eq!(
        serde_json::to_string(&Report::new(&spec(), tests, vec![]).for_student().tests).unwrap(),
        r#"[{"name":"secret-01","secret":true,"verdict":"accepted"},{"name":"secret-02","secret":true,"verdict":"rejected","partial":true}]"#
    );
}

#[test]
fn a_gate_that_no_public_test_shows_is_not_named() {
    let spec = spec_with("groups.first.gate = true");
    let gates = |guarded_is_secret| {
        let gate = TestReport {
            group: Some("first".into()),
            ..test(true, Verdict::WrongAnswer, 7, "SECRET")
        };
        let tests = passing(guarded_is_secret, &[7]).chain([gate]).collect();
        Report::new(&spec, tests, vec![])
            .for_student()
            .score
            .failed_gates
    };
    assert_eq!(gates(false), ["first"]);
    assert!(gates(true).is_empty());
}
