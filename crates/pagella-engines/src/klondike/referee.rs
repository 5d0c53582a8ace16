//! Plays a solution card by card. Kept plain, and apart from the solver, so that it can be
//! trusted to check it.

use super::{Card, Deal, Move};

/// Why a list of moves does not win.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The first move that breaks a rule.
    #[error("move {number} (`{played}`) is illegal: {reason}")]
    Illegal {
        /// Counted from 1.
        number: usize,
        /// The move itself.
        played: Move,
        /// The rule that it breaks.
        reason: Illegal,
    },
    /// Every move is legal, but the game is not over.
    #[error("every move is legal, but the foundations end with {on_foundations} of the 52 cards")]
    Unfinished {
        /// How many cards the foundations hold after the last move.
        on_foundations: usize,
    },
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// `draw` with no cards left to turn.
    #[error("the stock and the waste are both empty")]
    NothingToDraw,
    /// The card has not been drawn in this pass.
    #[error("{0} is still in the stock")]
    InStock(Card),
    /// The card is face down in a pile.
    #[error("{0} is face down")]
    FaceDown(Card),
    /// The first card has the second on it.
    #[error("{0} is covered by {1}")]
    Covered(Card, Card),
    /// The card is where the move would take it.
    #[error("{0} is already there")]
    AlreadyThere(Card),
    /// The foundation does not end with the card one rank lower.
    #[error("{0} is not the next card of its foundation")]
    OutOfTurn(Card),
    /// The first card cannot lie on the second.
    #[error("{0} cannot go on {1}: it must be one rank lower and of the other colour")]
    DoesNotFit(Card, Card),
    /// The pile is empty and the card is no king.
    #[error("only a king can start an empty pile")]
    NotAKing,
    /// The pile's number is not from 1 to 7.
    #[error("there is no pile {0}")]
    NoSuchPile(u8),
}

/// Succeeds when every move is legal and all 52 cards end on the foundations.
/// A face-down card turns over by itself when it is uncovered.
pub fn replay(deal: &Deal, solution: &[Move]) -> Result<(), Fault> {
    let mut table = Table::new(deal);
    for (number, &played) in (1..).zip(solution) {
        table.play(played).map_err(|reason| Fault::Illegal {
            number,
            played,
            reason,
        })?;
    }
    match table.foundations.iter().map(Vec::len).sum() {
        52 => Ok(()),
        on_foundations => Err(Fault::Unfinished { on_foundations }),
    }
}

/// Every heap has its top card last. An illegal move leaves the table unusable.
#[derive(Clone, Debug)]
pub struct Table {
    /// The cards still to be drawn in this pass.
    pub stock: Vec<Card>,
    /// Those that were drawn.
    pub waste: Vec<Card>,
    /// The seven piles.
    pub piles: Vec<Vec<Card>>,
    /// How many cards of each pile lie face down.
    pub face_down: Vec<usize>,
    /// One for each suit.
    pub foundations: [Vec<Card>; 4],
}

impl Table {
    /// The cards as they are dealt.
    pub fn new(deal: &Deal) -> Self {
        Self {
            stock: deal.stock().iter().rev().copied().collect(),
            waste: Vec::new(),
            piles: deal.piles().to_vec(),
            face_down: deal.piles().iter().map(|pile| pile.len() - 1).collect(),
            foundations: Default::default(),
        }
    }

    /// Makes a move, or names the rule that it breaks.
    pub fn play(&mut self, played: Move) -> Result<(), Illegal> {
        match played {
            Move::Draw => self.draw(),
            Move::ToPile(card, pile) => self.move_to_pile(card, pile),
            Move::ToFoundation(card) => self.move_to_foundation(card),
        }
    }

    fn draw(&mut self) -> Result<(), Illegal> {
        if self.stock.is_empty() && self.waste.is_empty() {
            return Err(Illegal::NothingToDraw);
        }
        if self.stock.is_empty() {
            self.stock.extend(self.waste.drain(..).rev());
        } else {
            let left = self.stock.len().saturating_sub(3);
            self.waste.extend(self.stock.drain(left..).rev());
        }
        Ok(())
    }

    fn move_to_pile(&mut self, card: Card, number: u8) -> Result<(), Illegal> {
        if !(1..=7).contains(&number) {
            return Err(Illegal::NoSuchPile(number));
        }
        let pile = usize::from(number - 1);
        if self.piles[pile][self.face_down[pile]..].contains(&card) {
            return Err(Illegal::AlreadyThere(card));
        }
        let run = self.pick_up(card)?;
        match self.piles[pile].last() {
            None if card.rank() != 13 => return Err(Illegal::NotAKing),
            Some(&top) if top.rank() != card.rank() + 1 || top.is_red() == card.is_red() => {
                return Err(Illegal::DoesNotFit(card, top));
            }
            _ => self.piles[pile].extend(run),
        }
        Ok(())
    }

    fn move_to_foundation(&mut self, card: Card) -> Result<(), Illegal> {
        let suit = card.suit() as usize;
        if self.foundations[suit].contains(&card) {
            return Err(Illegal::AlreadyThere(card));
        }
        if let Some(&cover) = self.pick_up(card)?.get(1) {
            return Err(Illegal::Covered(card, cover));
        }
        if self.foundations[suit].len() + 1 != usize::from(card.rank()) {
            return Err(Illegal::OutOfTurn(card));
        }
        self.foundations[suit].push(card);
        Ok(())
    }

    /// Takes a card off the table, with the cards on it when it lies in a pile.
    fn pick_up(&mut self, card: Card) -> Result<Vec<Card>, Illegal> {
        for (pile, face_down) in self.piles.iter_mut().zip(&mut self.face_down) {
            if let Some(place) = pile.iter().position(|&other| other == card) {
                if place < *face_down {
                    return Err(Illegal::FaceDown(card));
                }
                *face_down = (*face_down).min(place.saturating_sub(1));
                return Ok(pile.split_off(place));
            }
        }
        for heap in [&mut self.waste, &mut self.foundations[card.suit() as usize]] {
            if let Some(place) = heap.iter().position(|&other| other == card) {
                return match heap.get(place + 1) {
                    Some(&cover) => Err(Illegal::Covered(card, cover)),
                    None => Ok(heap.split_off(place)),
                };
            }
        }
        Err(Illegal::InStock(card))
    }
}
