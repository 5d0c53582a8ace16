//! The prunings, checked against a search that has none.

use super::budget::Budget;
use super::relaxed::{LADDER, Relaxation};
use super::*;
use crate::klondike::Card;
use crate::seeded::Seeded;

/// Relaxed games that are asked at every position, so that any false loss of theirs shows.
fn eager_ladder(ordered: [usize; 3]) -> [Relaxation; 3] {
    ordered.map(|ordered| Relaxation::new(ordered, 0))
}

/// The complete search alone, without the first pass. `None` when it runs out of positions.
fn search_wins(layout: &Layout, ladder: &[Relaxation], memory: usize) -> Option<bool> {
    let budget = Budget {
        spent: 0,
        limit: 20_000,
        cancelled: &|| false,
    };
    let line = Search::new(layout, ladder, budget, memory)
        .run(settled_start(layout))
        .ok()?;
    // Writing a line out panics on a step that cannot be played.
    Some(line.map(|line| transcript::write(layout, &line)).is_some())
}

/// Compares verdicts on games of the ranks above `floor`, and returns the losses and the wins.
fn compare_small_games(floor: u8, pile_sizes: &[usize], games: u64) -> [usize; 2] {
    let mut outcomes = [0; 2];
    for seed in 0..games {
        let mut stock = Card::deck()[usize::from(floor) * 4..].to_vec();
        Seeded::from_seed(seed).shuffle(&mut stock);
        let piles: Vec<Vec<Card>> = pile_sizes
            .iter()
            .map(|&size| stock.drain(..size).collect())
            .collect();
        let Some(expected) = naive::can_win(&stock, &piles, floor, 3000) else {
            continue;
        };
        let layout = Layout::new(&stock, &piles);
        for ladder in [&[][..], &eager_ladder([0, 3, 7])] {
            let found = search_wins(&layout, ladder, 1 << 20);
            assert_eq!(found, Some(expected), "stock {stock:?}, piles {piles:?}");
        }
        outcomes[usize::from(expected)] += 1;
    }
    outcomes
}

#[test]
fn pruned_and_naive_searches_agree_on_small_games() {
    let shapes: [(u8, &[usize]); 4] = [
        (9, &[3, 4]),
        (8, &[2, 3, 4]),
        (7, &[2, 3, 4, 5]),
        (6, &[1, 3, 4, 5, 6]),
    ];
    for (floor, pile_sizes) in shapes {
        let [losses, wins] = compare_small_games(floor, pile_sizes, 300);
        assert!(
            losses > 20 && wins > 20,
            "{losses} losses and {wins} wins with {pile_sizes:?}"
        );
    }
}

#[test]
fn relaxed_games_and_a_forgetful_memo_change_no_verdict_on_full_deals() {
    let mut compared = 0;
    for seed in 0..150 {
        let deal = Deal::shuffled(&mut Seeded::from_seed(seed));
        let layout = Layout::new(deal.stock(), deal.piles());
        let verdicts = [
            search_wins(&layout, &[], 1 << 24),
            search_wins(&layout, &eager_ladder([0, 7, 14]), 1 << 24),
            search_wins(&layout, &LADDER, 1 << 14),
        ];
        let decided: Vec<bool> = verdicts.into_iter().flatten().collect();
        assert!(
            decided.iter().all(|&won| won == decided[0]),
            "{verdicts:?} for\n{deal}"
        );
        compared += usize::from(decided.len() == 3);
    }
    assert!(
        compared > 100,
        "only {compared} deals were decided in every way"
    );
}
