use super::count::{prime, primiera};
use super::*;
use crate::cards::testing::{self, each_move};
use crate::games::checks;

fn cards(words: &str) -> CardSet {
    words
        .split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect()
}

fn follow(top: &str, moves: &str) -> String {
    testing::follow::<Scopa>(&Card::italian_deck(), top, moves)
}

#[test]
fn each_fault_is_named_and_a_single_card_overrides_a_sum() {
    assert_eq!(
        follow(
            "7C 6C 2C KC QC JC 7S 3S 4S AS",
            "KC,6C 6S,6C 3S 3S,7C 3S,7C 4S 3S,7C,7C 7S,JC 4S AS 3S,2C"
        ),
        "HAND 1 2C 6C 7C, HAND 2 JC QC KC, TABLE AS 3S 4S 7S, ILLEGAL HAND, ILLEGAL TABLE, \
         ILLEGAL TABLE, ILLEGAL SUM, ILLEGAL SINGLE, ILLEGAL CAPTURE, PLAYED 1 7C 7S, \
         TABLE AS 3S 4S, PLAYED 2 JC AS 3S 4S, SWEEP 2, TABLE -, PLAYED 1 2C, TABLE 2C, \
         HAND 1 6C, HAND 2 QC KC, TABLE 2C, TURN 2"
    );
}

#[test]
fn primiera_has_its_table_and_needs_four_suits() {
    let primes: Vec<_> = cards("AS 2S 3S 4S 5S 6S 7S JS QS KS")
        .iter()
        .map(prime)
        .collect();
    assert_eq!(primes, [16, 12, 13, 14, 15, 18, 21, 10, 10, 10]);
    assert_eq!(primiera(cards("7C 7S 7D 6D")), 0);
    assert_eq!(primiera(cards("7C 6C AS 5S KD 2H QH")), 21 + 16 + 10 + 12);
}

#[test]
fn the_last_play_is_no_sweep_and_leftovers_go_to_the_last_capturer() {
    let last_play = |table: &str, line: &str| {
        let mut game = Scopa::new(&Card::italian_deck());
        game.stock.draw(40);
        game.hands = [CardSet::EMPTY, cards("7D")];
        (game.table, game.mover) = (cards(table), Seat::Second);
        game.play(&game.read_move(line).unwrap());
        (game.count().cards, game.count().score())
    };

    assert_eq!(last_play("7S", "7D 7S"), ([0, 2], [0, 3]));
    assert_eq!(last_play("7S KH", "7D 7S"), ([0, 3], [0, 3]));
    assert_eq!(last_play("KH KC KS", "7D"), ([4, 0], [4, 0]));
}

#[test]
fn every_game_shares_out_the_whole_deck() {
    each_move::<Scopa>(500, |_, _, game| {
        if game.is_over() {
            let count = game.count();
            let totals = [count.cards, count.coins, count.seven].map(|row| row[0] + row[1]);
            assert_eq!(totals, [40, 10, 1]);
        }
    });
}

#[test]
fn a_player_is_never_told_a_hidden_card() {
    testing::assert_hidden_cards_stay_hidden::<Scopa>();
    each_move::<Scopa>(50, |before, play, after| {
        for seat in Seat::BOTH {
            let news = before.news(play, after, seat).join(" ");
            let hidden = after.stock.cards() | after.hands[seat.other().index()];
            assert!(!hidden.iter().any(|card| news.contains(&format!(" {card}"))));
        }
    });
}

#[test]
fn every_key_covers_the_rules() {
    testing::assert_scenarios_print::<Scopa>(&[
        ("sweep", "SWEEP "),
        ("sweep-before-a-new-hand", "SWEEP "),
        ("sweep-in-the-last-hand", "SWEEP "),
        ("not-in-hand", "ILLEGAL HAND"),
        ("not-on-the-table", "ILLEGAL TABLE"),
        ("named-twice", "ILLEGAL TABLE"),
        ("wrong-sum", "ILLEGAL SUM"),
        ("sum-over-a-single", "ILLEGAL SINGLE"),
        ("must-take-three", "ILLEGAL CAPTURE"),
        ("last-play-is-no-sweep", "TABLE -\nCARDS"),
        ("cards-tied", "CARDS 20 20"),
        ("coins-tied", "COINS 5 5"),
        ("first-wins", "WINNER 1"),
        ("second-wins", "WINNER 2"),
        ("draw", "DRAW"),
        ("move-after-the-end", "ILLEGAL HAND\nCARDS"),
    ]);
}

#[test]
fn each_opponent_beats_the_one_below() {
    checks::assert_levels_are_ordered::<Scopa>(1000);
}
