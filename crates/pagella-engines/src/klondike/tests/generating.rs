use std::collections::HashSet;

use xxhash_rust::xxh3::xxh3_64;

use super::*;

fn deals(first_seed: u64, count: u64, mode: Mode) -> Vec<WinnableDeal> {
    let deals = winnable_deals(first_seed, count, mode, Limits::default(), &never);
    deals.map(Result::unwrap).collect()
}

fn fingerprint(deals: &[WinnableDeal]) -> u64 {
    let text: String = deals.iter().map(|won| won.deal.to_string()).collect();
    xxh3_64(text.as_bytes())
}

/// Users keep seeds. If this fails, undo the change or make it a new generator version.
#[test]
fn version_1_gives_each_seed_the_deal_that_it_always_gave() {
    let found = [
        fingerprint(&deals(0, 5000, Mode::Fast)),
        fingerprint(&deals(u64::MAX - 9, 10, Mode::Fast)),
        fingerprint(&deals(0, 60, Mode::Unbiased)),
    ];
    assert_eq!(
        (GENERATOR_VERSION, found),
        (
            1,
            [
                2580325698888857546,
                13702018990876316067,
                1079366572214441641
            ]
        )
    );
}

#[test]
fn thousands_of_served_deals_differ_and_pass_the_referee() {
    let served = [
        deals(7_000_000, 5000, Mode::Fast),
        deals(0, 60, Mode::Unbiased),
    ]
    .concat();
    for won in &served {
        assert_eq!(won.deal.to_string().parse().as_ref(), Ok(&won.deal));
        assert_eq!(
            replay(&won.deal, &won.solution),
            Ok(()),
            "seed {}",
            won.seed
        );
    }
    let distinct: HashSet<&Deal> = served.iter().map(|won| &won.deal).collect();
    assert_eq!(distinct.len(), served.len());
}

#[test]
fn each_deal_of_a_batch_comes_back_from_its_own_seed() {
    for won in deals(u64::MAX - 1, 4, Mode::Fast) {
        assert_eq!(deals(won.seed, 1, Mode::Fast), [won]);
    }
}

#[test]
fn only_the_unbiased_mode_keeps_hard_deals() {
    let hardest = |mode| deals(0, 60, mode).iter().map(|won| won.difficulty).max();
    assert!(hardest(Mode::Fast) <= Some(9));
    assert!(hardest(Mode::Unbiased) > Some(11));
}

#[test]
fn a_limit_may_withhold_an_unbiased_deal_but_never_changes_it() {
    let limits = Limits {
        nodes: 600,
        memory: 1 << 12,
    };
    let mut withheld = 0;
    for won in deals(0, 60, Mode::Unbiased) {
        match winnable_deal(won.seed, Mode::Unbiased, limits, &never) {
            Ok(limited) => assert_eq!(limited.deal, won.deal),
            Err(unfinished) => withheld += usize::from(unfinished.stop == Stop::NodeLimit),
        }
    }
    assert!((5..55).contains(&withheld), "{withheld} withheld");
}

#[test]
fn a_cancelled_request_gets_no_deal() {
    let outcome = winnable_deal(3, Mode::Fast, Limits::default(), &|| true);
    assert_eq!(
        outcome,
        Err(Unfinished {
            seed: 3,
            stop: Stop::Cancelled
        })
    );
}

#[test]
fn fresh_seeds_and_those_after_them_are_exact_in_javascript() {
    assert!(fresh_seed(u64::MAX) + 1_000_000_000 < 1 << 53);
}
