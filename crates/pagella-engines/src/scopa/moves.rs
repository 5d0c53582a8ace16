use std::fmt;

use super::Scopa;
use crate::cards::{CardSet, italian_card};
use crate::deck::Card;

/// A card from the hand, with the cards that it takes from the table, if any.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Play {
    pub(super) card: Card,
    pub(super) taken: CardSet,
}

impl fmt::Display for Play {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.card)?;
        self.taken
            .iter()
            .try_for_each(|card| write!(out, " {card}"))
    }
}

/// Why a play is illegal. The first that applies is reported.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fault {
    Hand,
    Table,
    Sum,
    Single,
    Capture,
}

impl Fault {
    /// As a script's output names it.
    pub(super) fn word(self) -> &'static str {
        ["HAND", "TABLE", "SUM", "SINGLE", "CAPTURE"][self as usize]
    }

    pub(super) fn explain(self, game: &Scopa, card: Card) -> String {
        let capture = captures(game.table, card).first().copied();
        let example = Play {
            card,
            taken: capture.unwrap_or_default(),
        };
        match self {
            Self::Hand => format!("{card} is not in your hand, which is {}", game.hand()),
            Self::Table => format!("take only cards on the table, each once: {}", game.table),
            Self::Sum => format!("the cards that {card} takes must add up to {}", value(card)),
            Self::Single => format!("a card of equal value comes before a sum: play {example}"),
            Self::Capture => format!("{card} can capture, so it must, as in {example}"),
        }
    }
}

/// From 1 to 10: the jack, knight and king are 8, 9 and 10.
pub(super) fn value(card: Card) -> u8 {
    match card.rank() {
        face @ 11.. => face - 3,
        pips => pips,
    }
}

/// The card played and those taken, as written.
pub(super) fn read(line: &str) -> Result<(Card, Vec<Card>), String> {
    let mut cards = line.split_whitespace().map(italian_card);
    let card = cards
        .next()
        .ok_or("write your card, then those that it takes")??;
    Ok((card, cards.collect::<Result<_, _>>()?))
}

/// What `card` may take: a card of its value, or only when there is none, a sum.
pub(super) fn captures(table: CardSet, card: Card) -> Vec<CardSet> {
    let equal = table & CardSet::of_rank(card.rank());
    sums(if equal.is_empty() { table } else { equal }, value(card))
}

/// Every subset of `cards` whose values add up to `total`.
pub(super) fn sums(cards: CardSet, total: u8) -> Vec<CardSet> {
    fn extend(mut rest: CardSet, missing: u8, taken: CardSet, found: &mut Vec<CardSet>) {
        if missing == 0 {
            return found.push(taken);
        }
        for card in rest.iter().take_while(|card| value(*card) <= missing) {
            rest.remove(card);
            extend(rest, missing - value(card), taken | card.into(), found);
        }
    }
    let mut found = Vec::new();
    extend(cards, total, CardSet::EMPTY, &mut found);
    found
}

impl Scopa {
    pub(super) fn check(&self, card: Card, named: &[Card]) -> Result<Play, Fault> {
        let taken: CardSet = named.iter().copied().collect();
        let allowed = captures(self.table, card);
        if !self.hand().has(card) {
            Err(Fault::Hand)
        } else if (taken & self.table).len() < named.len() {
            Err(Fault::Table)
        } else if allowed.contains(&taken) || (allowed.is_empty() && taken.is_empty()) {
            Ok(Play { card, taken })
        } else if taken.is_empty() {
            Err(Fault::Capture)
        } else if taken.iter().map(value).sum::<u8>() == value(card) {
            Err(Fault::Single)
        } else {
            Err(Fault::Sum)
        }
    }

    /// Captures first.
    pub(super) fn plays(&self) -> Vec<Play> {
        let mut plays = Vec::new();
        for card in self.hand().iter() {
            let captures = captures(self.table, card);
            if captures.is_empty() {
                let taken = CardSet::EMPTY;
                plays.push(Play { card, taken });
            }
            plays.extend(captures.into_iter().map(|taken| Play { card, taken }));
        }
        plays.sort_by_key(|play| play.taken.is_empty());
        plays
    }
}
