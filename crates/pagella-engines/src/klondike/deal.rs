//! A deal and its eight lines: the stock, then the piles of one to seven cards.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::deck::{Card, UnknownCard};
use crate::notation::filled_lines;
use crate::seeded::Seeded;

/// The longest text read as a deal. A tidy one has 160 bytes.
pub const MAX_DEAL_BYTES: usize = 4096;

const ROW_SIZES: [usize; 8] = [24, 1, 2, 3, 4, 5, 6, 7];

/// All 52 cards, each once, laid out for a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(try_from = "WrittenDeal")]
pub struct Deal {
    /// The 24 stock cards, first drawn first.
    stock: Vec<Card>,
    /// The piles of 1 to 7 cards, the face-up card last.
    piles: Vec<Vec<Card>>,
}

/// Why a text is not a deal. In JSON the stock counts as line 1 and the piles as lines 2 to 8.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    /// The text is longer than [`MAX_DEAL_BYTES`].
    #[error("a deal has at most {MAX_DEAL_BYTES} bytes: give one deal of eight lines")]
    TooLong,
    /// There are not eight lines with something on them.
    #[error("a deal has 8 lines, the stock and then the 7 piles, but this has {found}{}", absent(.missing))]
    LineCount {
        /// How many there are.
        found: usize,
        /// The cards that appear nowhere.
        missing: Vec<Card>,
    },
    /// A word is not a card.
    #[error("line {0}: {1}")]
    UnknownCard(usize, UnknownCard),
    /// A card appears twice.
    #[error("line {line}: {card} is already on line {first_line}{}", absent(.missing))]
    Repeated {
        /// The line of the second copy.
        line: usize,
        /// The repeated card.
        card: Card,
        /// The line of the first copy.
        first_line: usize,
        /// The cards that appear nowhere.
        missing: Vec<Card>,
    },
    /// The stock or a pile has too many cards or too few.
    #[error("line {line}: {}, but has {found}{}", needs(*.row), absent(.missing))]
    WrongSize {
        /// The line at fault.
        line: usize,
        /// 0 for the stock, else the pile's number.
        row: usize,
        /// How many cards it has.
        found: usize,
        /// The cards that appear nowhere.
        missing: Vec<Card>,
    },
}

fn needs(row: usize) -> String {
    match row {
        0 => "the stock needs 24 cards".into(),
        1 => "pile 1 needs 1 card".into(),
        _ => format!("pile {row} needs {row} cards"),
    }
}

/// Names the missing cards, unless most of the deck is.
fn absent(missing: &[Card]) -> String {
    match missing {
        [] => String::new(),
        [card] => format!("; {card} is missing"),
        cards if cards.len() > 24 => String::new(),
        cards => format!("; {} are missing", Row(cards)),
    }
}

impl Deal {
    /// A uniform shuffle, winnable or not.
    pub fn shuffled(random: &mut Seeded) -> Self {
        let mut deck = Card::deck();
        random.shuffle(&mut deck);
        let mut cards = deck.into_iter();
        let [stock, piles @ ..] = ROW_SIZES.map(|size| cards.by_ref().take(size).collect());
        let piles = piles.into();
        Self { stock, piles }
    }

    /// The 24 stock cards, first drawn first.
    pub fn stock(&self) -> &[Card] {
        &self.stock
    }

    /// The seven piles, each with its face-up card last.
    pub fn piles(&self) -> &[Vec<Card>] {
        &self.piles
    }

    /// Checks rows of words, each given with its line number.
    fn from_rows(rows: &[(usize, Vec<&str>)]) -> Result<Self, DealError> {
        let mut piles = Vec::new();
        let mut line_of = [None; 52];
        let mut repeated = None;
        for &(line, ref words) in rows {
            let cards: Result<Vec<Card>, _> = words.iter().map(|word| word.parse()).collect();
            let cards = cards.map_err(|unknown| DealError::UnknownCard(line, unknown))?;
            for &card in &cards {
                if let Some(first_line) = line_of[card.index()].replace(line) {
                    repeated.get_or_insert((line, card, first_line));
                }
            }
            piles.push(cards);
        }
        let mut missing = Card::deck().to_vec();
        missing.retain(|card| line_of[card.index()].is_none());
        if rows.len() != ROW_SIZES.len() {
            let found = rows.len();
            return Err(DealError::LineCount { found, missing });
        }
        if let Some((line, card, first_line)) = repeated {
            return Err(DealError::Repeated {
                line,
                card,
                first_line,
                missing,
            });
        }
        if let Some(row) = (0..piles.len()).find(|&row| piles[row].len() != ROW_SIZES[row]) {
            let (line, found) = (rows[row].0, piles[row].len());
            return Err(DealError::WrongSize {
                line,
                row,
                found,
                missing,
            });
        }
        let stock = piles.remove(0);
        Ok(Self { stock, piles })
    }
}

impl FromStr for Deal {
    type Err = DealError;

    /// Accepts lower case, `T` for 10, any line ending, spare blanks and a byte order mark.
    fn from_str(text: &str) -> Result<Self, DealError> {
        if text.len() > MAX_DEAL_BYTES {
            return Err(DealError::TooLong);
        }
        let rows = filled_lines(text).map(|(n, line)| (n, line.split_whitespace().collect()));
        Self::from_rows(&rows.collect::<Vec<_>>())
    }
}

#[derive(Deserialize)]
struct WrittenDeal {
    stock: Vec<String>,
    piles: Vec<Vec<String>>,
}

impl TryFrom<WrittenDeal> for Deal {
    type Error = DealError;

    fn try_from(written: WrittenDeal) -> Result<Self, DealError> {
        let rows = std::iter::once(&written.stock).chain(&written.piles);
        let rows = rows.map(|row| row.iter().map(String::as_str).collect());
        Self::from_rows(&(1..).zip(rows).collect::<Vec<_>>())
    }
}

/// The eight lines, each ending in a newline.
impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        std::iter::once(&self.stock)
            .chain(&self.piles)
            .try_for_each(|row| writeln!(f, "{}", Row(row)))
    }
}

struct Row<'a>(&'a [Card]);

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, card) in self.0.iter().enumerate() {
            write!(f, "{}{card}", if place == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}
