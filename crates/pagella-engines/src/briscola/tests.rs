use super::*;
use crate::cards::testing::{self, each_move};
use crate::games::{Rules, Script, checks};

fn follow(top: &str, moves: &str) -> String {
    testing::follow::<Briscola>(&Card::italian_deck(), top, moves)
}

#[test]
fn a_suit_has_its_order_and_its_points() {
    let game = Briscola::new(&Card::italian_deck());
    let order = "AS 3S KS QS JS 7S 6S 5S 4S 2S".split(' ');
    let order: Vec<Card> = order.map(|card| card.parse().unwrap()).collect();

    for (place, &card) in order.iter().enumerate() {
        for (other_place, &other) in order.iter().enumerate() {
            assert_eq!(game.beats(card, other), place < other_place);
        }
    }
    let worth: Vec<_> = order.into_iter().map(points).collect();
    assert_eq!(worth, [11, 10, 4, 3, 2, 0, 0, 0, 0, 0]);
}

#[test]
fn the_taker_draws_first_and_leads() {
    assert_eq!(
        follow("AS 4C 5C 2H 3S 3D 6C 7C 6D 7D", "AS,4C,2H,3D,5C"),
        "TRUMP KH, HAND 1 AS 4C 5C, HAND 2 2H 3S 3D, PLAYED 1 AS, ILLEGAL, PLAYED 2 2H, \
         TRICK 2 11, PLAYED 2 3D, PLAYED 1 5C, TRICK 2 10, HAND 1 4C 7C 7D, HAND 2 3S 6C 6D, \
         SCORE 0 21, TURN 2"
    );
}

#[test]
fn every_game_shares_120_points_and_61_win() {
    each_move::<Briscola>(500, |_, _, game| {
        if let Turn::Over(outcome) = game.turn() {
            assert_eq!(game.points[0] + game.points[1], 120);
            for seat in Seat::BOTH {
                assert_eq!(
                    outcome == Outcome::Won(seat),
                    game.points[seat.index()] >= 61
                );
            }
        }
    });
}

#[test]
fn a_player_is_never_told_a_hidden_card() {
    testing::assert_hidden_cards_stay_hidden::<Briscola>();
    each_move::<Briscola>(50, |before, card, after| {
        for seat in Seat::BOTH {
            let news = before.news(card, after, seat).join(" ");
            let hidden = after.stock.cards() | after.hands[seat.other().index()];
            assert!(!hidden.iter().any(|card| news.contains(&format!(" {card}"))));
        }
    });
}

#[test]
fn a_card_outside_the_deck_or_the_hand_is_refused_with_what_to_write() {
    let setup = Briscola::random_setup(&mut Seeded::from_seed(0));
    let error = Script::<Briscola>::read(&format!("RULES\n{}\n8S", setup[0])).err();
    assert!(
        error
            .unwrap()
            .to_string()
            .starts_with("line 3 of the input: write a card")
    );
    assert_eq!(
        Briscola::new(&Card::italian_deck()).read_move("KH"),
        Err("play one card from your hand, which is AC AS AD".into())
    );
}

#[test]
fn every_key_covers_the_rules() {
    testing::assert_scenarios_print::<Briscola>(&[
        ("ace-over-three", " 21\nHAND"),
        ("three-over-king", " 14\nHAND"),
        ("opponents-card", "ILLEGAL\nHAND"),
        ("card-in-stock", "ILLEGAL\nHAND"),
        ("card-already-played", "ILLEGAL\nHAND"),
        ("sixty-one-so-far", "TURN"),
        ("first-wins", "WINNER 1"),
        ("second-wins", "WINNER 2"),
        ("sixty-all", "SCORE 60 60\nDRAW"),
        ("move-after-the-end", "ILLEGAL\nHAND 1 -"),
    ]);
}

#[test]
fn each_opponent_beats_the_one_below() {
    checks::assert_levels_are_ordered::<Briscola>(1000);
}
