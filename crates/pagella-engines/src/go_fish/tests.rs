use super::*;
use crate::cards::testing::{self, each_move};
use crate::games::checks;

fn follow(top: &str, moves: &str) -> String {
    testing::follow::<GoFish>(&Card::deck(), top, moves)
}

#[test]
fn a_request_gets_one_card_and_only_a_miss_ends_the_turn() {
    assert_eq!(
        follow(
            "7C 7S 10C 2C 2S 2D KC 7D 7H 3C 3S 4C 4S KS 10S 2H 5C",
            "3,7,7,10,10,K"
        ),
        "HAND 1 2 2 2 7 7 10 K, HAND 2 3 3 4 4 7 7 K, ILLEGAL, TAKE 1 7, TAKE 1 7, BOOK 1 7, \
         FISH 1 10 10, FISH 1 10 2, BOOK 1 2, TAKE 2 K, HAND 1 10 10, HAND 2 3 3 4 4 K K, \
         SCORE 2 0, TURN 2"
    );
}

#[test]
fn dealt_books_are_laid_and_an_empty_hand_ends_the_game() {
    assert_eq!(
        follow("AC AS AD AH 2C 2S 2D 3C 3S 3D 3H 2H 5C 5S", "2,5"),
        "BOOK 1 A, BOOK 2 3, HAND 1 2 2 2, HAND 2 2 5 5, TAKE 1 2, BOOK 1 2, ILLEGAL, HAND 1 -, \
         HAND 2 5 5, SCORE 2 1, WINNER 1"
    );
}

#[test]
fn the_clues_are_true_and_an_imagined_hand_fits_them() {
    let random = &mut Seeded::from_seed(0);
    each_move::<GoFish>(300, |_, _, game| {
        for game in [game, &game.imagine(Seat::First, random)] {
            let (hand, clues) = (game.hands[1], game.clues[1]);
            for rank in Rank::all() {
                let most = (clues.sure(rank) + clues.maybe(rank)).min(3);
                assert!((clues.sure(rank)..=most).contains(&(of_rank(hand, rank).len() as u8)));
            }
        }
    });
}

#[test]
fn a_player_is_never_told_a_hidden_card() {
    testing::assert_hidden_cards_stay_hidden::<GoFish>();
    each_move::<GoFish>(50, |before, asked, after| {
        let (mover, other) = (before.mover, before.mover.other());
        let news = before.news(asked, after, other);
        if after.mover == other {
            assert_eq!(news[0], format!("FISH {} {asked} ?", mover.number()));
        }
        assert!(!news.contains(&after.hand_line(mover)));
        assert!(
            !before
                .news(asked, after, mover)
                .contains(&after.hand_line(other))
        );
    });
}

#[test]
fn every_key_covers_the_rules() {
    testing::assert_scenarios_print::<GoFish>(&[
        ("books-in-the-deal", "BOOK 1"),
        ("books-in-the-deal", "BOOK 2"),
        ("take-one-of-several", "TAKE"),
        ("book-by-lucky-fish", "BOOK"),
        ("book-by-another-fish", "TURN"),
        ("rank-not-held", "ILLEGAL\nHAND"),
        ("rank-in-own-book", "ILLEGAL\nHAND"),
        ("out-by-giving", "HAND 2 -\nSCORE 0 0\nDRAW"),
        ("first-wins", "WINNER 1"),
        ("second-wins", "WINNER 2"),
        ("draw", "DRAW"),
        ("move-after-the-end", "ILLEGAL\nHAND"),
    ]);
}

#[test]
fn each_opponent_beats_the_one_below() {
    checks::assert_levels_are_ordered::<GoFish>(1000);
}
