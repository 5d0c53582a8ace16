//! For tests: a search that tries every legal move and prunes nothing.

use rustc_hash::FxHashSet;

use crate::klondike::Card;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Table {
    /// Each pile's number of face-down cards, and its cards.
    piles: Vec<(usize, Vec<Card>)>,
    /// The waste, then the stock.
    talon: Vec<Card>,
    waste: usize,
    heights: [u8; 4],
}

/// Decides a game of the ranks above `floor`, or gives up after `limit` positions.
pub fn can_win(stock: &[Card], piles: &[Vec<Card>], floor: u8, limit: usize) -> Option<bool> {
    let mut open = vec![Table {
        piles: piles
            .iter()
            .map(|pile| (pile.len() - 1, pile.clone()))
            .collect(),
        talon: stock.to_vec(),
        waste: 0,
        heights: [floor; 4],
    }];
    let mut seen = FxHashSet::default();
    while let Some(mut table) = open.pop() {
        if table.heights == [13; 4] {
            return Some(true);
        }
        table.piles.sort();
        if !seen.contains(&table) {
            table.successors(floor, &mut open);
            seen.insert(table);
        }
        if seen.len() > limit {
            return None;
        }
    }
    Some(false)
}

impl Table {
    fn successors(&self, floor: u8, open: &mut Vec<Self>) {
        for card in Card::deck() {
            if card.rank() > floor && self.heights[card.suit() as usize] == card.rank() {
                let mut rest = self.clone();
                rest.heights[card.suit() as usize] -= 1;
                rest.put_down(&[card], None, open);
            }
        }
        let mut drawn = self.clone();
        let cards = self.talon.len();
        drawn.waste = if self.waste == cards {
            0
        } else {
            cards.min(self.waste + 3)
        };
        open.push(drawn);
        if self.waste > 0 {
            let mut rest = self.clone();
            rest.waste -= 1;
            let card = rest.talon.remove(rest.waste);
            rest.put_down(&[card], None, open);
        }
        for (pile, (face_down, cards)) in self.piles.iter().enumerate() {
            for place in *face_down..cards.len() {
                let mut rest = self.clone();
                rest.piles[pile].1.truncate(place);
                rest.piles[pile].0 = place.saturating_sub(1).min(*face_down);
                rest.put_down(&cards[place..], Some(pile), open);
            }
        }
    }

    /// Lays a run everywhere that it may go, but not on the pile that it came from.
    fn put_down(mut self, run: &[Card], source: Option<usize>, open: &mut Vec<Self>) {
        let card = run[0];
        for (pile, (_, cards)) in self.piles.iter().enumerate() {
            let fits = match cards.last() {
                Some(top) => top.rank() == card.rank() + 1 && top.is_red() != card.is_red(),
                None => card.rank() == 13,
            };
            if fits && source != Some(pile) {
                let mut next = self.clone();
                next.piles[pile].1.extend(run);
                open.push(next);
            }
        }
        if run.len() == 1 && self.heights[card.suit() as usize] + 1 == card.rank() {
            self.heights[card.suit() as usize] += 1;
            open.push(self);
        }
    }
}
