use std::cell::Cell;

use super::*;
use crate::seeded::Seeded;

fn shuffle(seed: u64) -> Deal {
    Deal::shuffled(&mut Seeded::from_seed(seed))
}

/// Unwinnable, but only millions of positions show it.
fn hard_deal() -> Deal {
    shuffle(1_000_548)
}

#[test]
fn every_known_deal_gets_its_verdict() {
    for number in 1..=25 {
        let deal = fixture(&format!("win-{number:02}"));
        let decision = solve(&deal, Limits::default(), &never);
        assert_eq!(decision.verdict, Verdict::Winnable, "{deal}");
        assert_eq!(replay(&deal, &decision.solution.unwrap()), Ok(()));
    }
    for number in 1..=10 {
        let deal = fixture(&format!("lose-{number:02}"));
        let decision = solve(&deal, Limits::default(), &never);
        assert_eq!(
            (decision.verdict, decision.solution),
            (Verdict::Unwinnable, None),
            "{deal}"
        );
    }
}

#[test]
#[ignore = "needs the outside files in ../shared"]
fn outside_deals_get_the_verdict_in_their_name() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/klondike");
    let files: Vec<_> = std::fs::read_dir(folder)
        .unwrap()
        .map(Result::unwrap)
        .collect();
    assert!(!files.is_empty());
    for file in files {
        let deal = std::fs::read_to_string(file.path())
            .unwrap()
            .parse()
            .unwrap();
        let can_win = file.file_name().to_string_lossy().starts_with("win");
        let expected = if can_win {
            Verdict::Winnable
        } else {
            Verdict::Unwinnable
        };
        assert_eq!(
            solve(&deal, Limits::default(), &never).verdict,
            expected,
            "{file:?}"
        );
    }
}

#[test]
fn the_winnable_share_of_2000_shuffles_is_the_published_one() {
    let limits = Limits {
        nodes: 50_000,
        ..Limits::default()
    };
    let (mut won, mut undecided) = (0, 0);
    for deal in (0..2000).map(shuffle) {
        let decision = solve(&deal, limits, &never);
        if let Some(solution) = &decision.solution {
            assert_eq!(replay(&deal, solution), Ok(()), "{deal}");
            won += 1;
        }
        undecided += usize::from(decision.verdict == Verdict::Undecided);
    }
    // 81.945% of 2,000 is 1,639, with a standard deviation of 17.
    assert!(undecided < 80, "{undecided} undecided");
    assert!(
        won <= 1639 + 34 && won + undecided >= 1639 - 34,
        "{won} won, {undecided} undecided"
    );
}

#[test]
fn a_search_out_of_positions_is_undecided_and_says_so() {
    let limits = Limits {
        nodes: 10_000,
        ..Limits::default()
    };
    let decision = solve(&hard_deal(), limits, &never);
    assert_eq!(decision.verdict, Verdict::Undecided);
    assert_eq!(
        (decision.stopped, decision.nodes),
        (Some(Stop::NodeLimit), 10_000)
    );
}

#[test]
fn a_search_stops_soon_after_its_caller_leaves() {
    let asked = Cell::new(0);
    let decision = solve(&hard_deal(), Limits::default(), &|| {
        asked.replace(asked.get() + 1) == 4
    });
    assert_eq!(decision.verdict, Verdict::Undecided);
    assert_eq!(
        (decision.stopped, decision.nodes),
        (Some(Stop::Cancelled), 5 * 1024)
    );
}

#[test]
fn the_same_call_gives_the_same_answer() {
    let limits = Limits {
        nodes: 20_000,
        memory: 1 << 16,
    };
    for deal in (0..30).map(shuffle) {
        assert_eq!(solve(&deal, limits, &never), solve(&deal, limits, &never));
    }
}
