//! The stock and the waste as one row of cards, and which of them drawing can reach.

use super::layout::Layout;
use super::sets::{Cards, only};
use crate::klondike::Card;

#[derive(Clone, Copy)]
pub struct Stock {
    /// The cards by their place in the triples of a fresh pass. The last third is turned up.
    thirds: [Cards; 3],
    /// A bit for each dealt place that still has its card.
    places: u32,
    /// The cards that may be played next.
    pub reach: Cards,
}

impl Stock {
    pub fn new(layout: &Layout) -> Self {
        let mut thirds = [0; 3];
        for (place, &card) in layout.stock.iter().enumerate() {
            thirds[place % 3] |= only(card);
        }
        let places = (1 << layout.stock.len()) - 1;
        Self {
            thirds,
            places,
            reach: thirds[2] | last(layout, places),
        }
    }

    pub fn cards(&self) -> Cards {
        self.thirds[0] | self.thirds[1] | self.thirds[2]
    }

    /// Playing a card uncovers the one before it, and leaves the rest of this pass as it was.
    /// In later passes, every card after it comes one place sooner.
    pub fn without(&self, layout: &Layout, card: Card) -> Self {
        let place = layout.place[card.index()];
        let later = layout.stock_from[usize::from(place) + 1];
        let earlier = !(later | only(card));
        let [a, b, c] = self.thirds;
        let own_third = |third: Cards| if third & only(card) != 0 { third } else { 0 };
        let this_pass = (own_third(a) | own_third(b) | own_third(c)) & later;
        let thirds = [
            a & earlier | b & later,
            b & earlier | c & later,
            c & earlier | a & later,
        ];
        let places = self.places ^ 1 << place;
        let uncovered = last(layout, places & ((1 << place) - 1));
        Self {
            thirds,
            places,
            reach: uncovered | this_pass | thirds[2] | last(layout, places),
        }
    }

    /// Only the cards dealt to the first `count` places. Within reach is all that would be,
    /// now or after playing any of the cards left out.
    pub fn front(&self, layout: &Layout, count: usize) -> Self {
        let kept = !layout.stock_from[count];
        let places = self.places & ((1 << count) - 1);
        let thirds = self.thirds.map(|third| third & kept);
        Self {
            thirds,
            places,
            reach: self.reach & kept | thirds[2] | last(layout, places),
        }
    }
}

fn last(layout: &Layout, places: u32) -> Cards {
    places
        .checked_ilog2()
        .map_or(0, |place| only(layout.stock[place as usize]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::klondike::solver::sets::each;
    use crate::seeded::Seeded;

    /// The cards that two passes of drawing turn up.
    fn turned_up(cards: &[Card], waste: usize) -> Cards {
        let this_pass = (waste..cards.len()).step_by(3);
        let sizes = this_pass
            .chain((0..cards.len()).step_by(3))
            .chain([cards.len()]);
        let tops = sizes.filter_map(|size| cards[..size].last());
        tops.fold(0, |set, &card| set | only(card))
    }

    #[test]
    fn reach_is_what_drawing_turns_up_and_a_front_loses_none_of_it() {
        let dealt = &Card::deck()[..24];
        let layout = Layout::new(dealt, &[]);
        let mut random = Seeded::from_seed(0);
        for _ in 0..200 {
            let (mut stock, mut cards) = (Stock::new(&layout), dealt.to_vec());
            while let Some(&card) = random.pick(&each(stock.reach).collect::<Vec<_>>()) {
                // The memo may have narrowed the reach to this one card.
                let narrowed = Stock {
                    reach: only(card),
                    ..stock
                };
                let count = random.below(usize::from(layout.place[card.index()]) + 1);
                let front = narrowed.front(&layout, count);

                let waste = cards.iter().position(|&other| other == card).unwrap();
                cards.remove(waste);
                stock = stock.without(&layout, card);
                assert_eq!(stock.reach, turned_up(&cards, waste));
                assert_eq!(stock.reach & front.cards() & !front.reach, 0);
            }
            assert!(cards.is_empty());
        }
    }
}
