//! Klondike as cards on a table. Each step carries its layout, and a script moves the cards to it.

use askama::Template;
use pagella_engines::klondike::{Card, Deal, Move, Suit, Table};

use crate::web::games::{Place, Steps};
use crate::web::{Form, Link, Text, Visit};

#[derive(Template)]
#[template(path = "puzzles/table.html")]
pub struct Replay {
    v: Visit,
    heaps: Vec<Heap>,
    steps: Steps,
}

struct Heap {
    class: &'static str,
    name: Text,
    /// How many of the first cards lie face down.
    down: usize,
    cards: Vec<Card>,
}

#[derive(Template)]
#[template(
    source = r#"<p data-layout="{{ layout }}">{{ caption }}</p>"#,
    ext = "html"
)]
struct Step {
    layout: String,
    caption: Text,
}

impl Replay {
    /// It ends before any move that breaks a rule.
    pub fn new(v: &Visit, here: Link, deal: &Deal, moves: &[Move], query: &Form) -> Self {
        let mut tables = vec![Table::new(deal)];
        for &played in moves {
            let mut table = tables[tables.len() - 1].clone();
            if table.play(played).is_err() {
                break;
            }
            tables.push(table);
        }
        let last = tables.len() - 1;
        let place = Place::new(here, "step", query);
        let current = place.asked.unwrap_or(0).min(last);
        let steps = Steps::new(v, place, current, last, |step| {
            let caption = match step
                .checked_sub(1)
                .map(|before| (moves[before], tables[before].stock.is_empty()))
            {
                None => v.t("deal-start"),
                Some((Move::Draw, true)) => v.t("deal-turn-over"),
                Some((Move::Draw, false)) => v.t("deal-draw"),
                Some((Move::ToPile(card, pile), _)) => v
                    .t("deal-to-pile")
                    .with("card", face(&card))
                    .with("pile", pile),
                Some((Move::ToFoundation(card), _)) => {
                    v.t("deal-to-foundation").with("card", face(&card))
                }
            };
            let heaps = heaps(v, &tables[step]).into_iter().map(|heap| {
                let cards = heap.cards.iter().map(|card| format!(" {card}"));
                heap.down.to_string() + &cards.collect::<String>()
            });
            Step {
                layout: heaps.collect::<Vec<_>>().join("|"),
                caption,
            }
            .to_string()
        });
        Self {
            v: v.clone(),
            heaps: heaps(v, &tables[current]),
            steps,
        }
    }
}

fn heaps(v: &Visit, table: &Table) -> Vec<Heap> {
    let heap = |class, name, down, cards: &[Card]| Heap {
        class,
        name,
        down,
        cards: cards.into(),
    };
    let mut heaps = vec![
        heap("stock", v.t("deal-stock"), table.stock.len(), &table.stock),
        heap("waste", v.t("deal-waste"), 0, &table.waste),
    ];
    for (number, cards) in (1..).zip(&table.foundations) {
        heaps.push(heap(
            "foundation",
            v.t("deal-foundation").with("number", number),
            0,
            cards,
        ));
    }
    for (index, cards) in table.piles.iter().enumerate() {
        heaps.push(heap(
            "pile",
            v.t("deal-pile").with("number", index + 1),
            table.face_down[index],
            cards,
        ));
    }
    heaps
}

/// Such as `10♥`. The selector keeps phones from drawing the suit as an emoji.
fn face(card: &Card) -> String {
    let mut rank = card.to_string();
    rank.pop();
    let suit = match card.suit() {
        Suit::Clubs => '♣',
        Suit::Spades => '♠',
        Suit::Diamonds => '♦',
        Suit::Hearts => '♥',
    };
    format!("{rank}{suit}\u{FE0E}")
}
