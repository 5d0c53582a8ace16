use pagella_core::Verdict::{self, Accepted, WrongAnswer};
use pagella_core::feedback::{Match, Replay};
use pagella_core::report::TestReport;
use pagella_core::{Report, Spec};

use crate::scoring::test;
use crate::spec_with;

pub fn played(won: u32, drawn: u32, lost: u32) -> Match {
    Match {
        opponent: "strong".into(),
        seat: 1,
        won,
        drawn,
        lost,
        replay: Replay::default(),
    }
}

fn spec() -> Spec {
    spec_with(
        "project = 2
         [groups]
         number = { gate = true, weight = 0 }
         rules = {}
         words = { bonus = [{ at_least = 100, points = 0.5 }] }
         strong = { bonus = [{ at_least = 35, points = 1 }, { at_least = 60, points = 1.5 }] }",
    )
}

/// With two matches against `strong`: a passed one that scores 70%, and one of ten wins.
fn report([number, rules, words, second_match]: [Verdict; 4]) -> Report {
    let strong = |verdict, games: Match| -> TestReport {
        let mut test = test("strong", verdict);
        test.outcome.details.played = Some(Box::new(games));
        test
    };
    let tests = vec![
        test("number", number),
        test("rules", rules),
        test("words", words),
        strong(Accepted, played(6, 2, 2)),
        strong(second_match, played(10, 0, 0)),
    ];
    Report::new(&spec(), tests, vec![])
}

#[test]
fn the_best_steps_of_the_groups_add_up() {
    let best = report([Accepted; 4]);
    assert_eq!((best.total, spec().max_bonus()), (32.into(), 2.into()));
}

#[test]
fn a_failed_bonus_test_scores_nothing_and_costs_no_part_of_the_grade() {
    let report = report([Accepted, Accepted, WrongAnswer, WrongAnswer]);
    assert_eq!(
        (report.grade, report.bonus, report.all_passed()),
        (30.into(), 1.into(), true)
    );
    assert_eq!(
        report.extra_credit.unwrap().to_string(),
        "strong: 35% earns 1, 60% would earn 1.5; words: 0% earns 0, 100% would earn 0.5"
    );
}

#[test]
fn a_failed_test_of_the_grade_withholds_it_all() {
    let report = report([Accepted, WrongAnswer, Accepted, Accepted]);
    assert!(report.bonus.is_zero() && report.extra_credit.unwrap().withheld);
}

#[test]
fn a_wrong_project_number_earns_nothing_and_says_why() {
    let report = report([WrongAnswer, Accepted, Accepted, Accepted]);
    assert!(report.total.is_zero());
    assert!(report.score.to_string().contains("project number is wrong"));
}

#[test]
fn a_replay_stores_only_the_lines_that_change_and_gives_back_whole_boards() {
    let boards = ["a\nb\nc", "a\nx\nc", "a\nx", "a\nx\nc"];
    let step = |board: &str| (None, vec![], board.lines().map(Into::into).collect());
    let replay = Replay::new(1, boards.map(step));
    assert_eq!(replay.steps[1].picture, [None, Some("x".into()), None]);
    assert!(replay.boards().map(|(_, board)| board).eq(boards));
}
