//! The homework's input and output.

use super::board::{Board, Colour};
use super::squares::Square;
use crate::{Case, InputError, input_lines};

/// The most moves that an input may hold, wrong ones included.
const MAX_MOVES: usize = 1000;

/// The moves of an input, wrong ones included, and the board that they lead to.
#[derive(Clone, Debug)]
pub(super) struct Game {
    pub moves: Vec<Square>,
    pub board: Board,
}

impl Game {
    pub fn new() -> Self {
        Self {
            moves: Vec::with_capacity(64),
            board: Board::START,
        }
    }

    /// Adds a move, right or wrong.
    pub fn push(&mut self, square: Square) {
        self.moves.push(square);
        self.board = self.board.play(square).unwrap_or(self.board);
    }

    /// Each move, and whether it is legal.
    pub fn judged_moves(&self) -> impl Iterator<Item = (Square, bool)> {
        self.moves.iter().scan(Board::START, |board, &square| {
            let next = board.play(square);
            *board = next.unwrap_or(*board);
            Some((square, next.is_some()))
        })
    }

    pub fn parse(input: &str) -> Result<Self, InputError> {
        let malformed = |line, problem| Err(InputError::Malformed { line, problem });
        let mut game = Self::new();
        let mut lines = input_lines(input)?;
        let mut last_line = 0;
        while let Some((line, text)) = lines.next() {
            last_line = line;
            if text == "STOP" {
                return match lines.next() {
                    None => Ok(game),
                    Some((line, _)) => {
                        malformed(line, "nothing may follow STOP; remove this line".into())
                    }
                };
            }
            let Some(square) = Square::parse(text) else {
                let start: String = text.chars().take(20).collect();
                let advice = "write one square from a1 to h8, in lower case, or STOP";
                return malformed(line, format!("{start:?} is not a move; {advice}"));
            };
            if game.moves.len() == MAX_MOVES {
                let problem = format!("a game may have {MAX_MOVES} moves at most; shorten it");
                return malformed(line, problem);
            }
            game.push(square);
        }
        let problem = "STOP is missing; end the game with a line that says STOP";
        malformed(last_line + 1, problem.into())
    }

    pub fn input(&self) -> String {
        let mut input = String::with_capacity(3 * self.moves.len() + 5);
        for square in &self.moves {
            input.extend(square.name());
            input.push('\n');
        }
        input + "STOP\n"
    }

    pub fn case(&self) -> Case {
        let mut expected = String::with_capacity(90 * (self.moves.len() + 2));
        let mut board = Board::START;
        draw(&board, &mut expected);
        for &square in &self.moves {
            match board.play(square) {
                Some(next) => {
                    board = next;
                    draw(&board, &mut expected);
                }
                None => expected.push_str("MOSSA ERRATA\n"),
            }
        }
        expected.push_str(match board.leader() {
            Some(Colour::Black) => "STA VINCENDO IL NERO\n",
            Some(Colour::White) => "STA VINCENDO IL BIANCO\n",
            None => "PATTA\n",
        });
        let input = self.input();
        Case { input, expected }
    }
}

fn draw(board: &Board, output: &mut String) {
    const ROW: &[u8] = b"|        |\n";
    let mut text = [b'\n'; 8 * ROW.len() + 1];
    for row in text.chunks_exact_mut(ROW.len()) {
        row.copy_from_slice(ROW);
    }
    for (colour, letter) in [(Colour::Black, b'N'), (Colour::White, b'B')] {
        for square in Square::each(board.discs(colour)) {
            let index = square.bit().trailing_zeros() as usize;
            text[index / 8 * ROW.len() + index % 8 + 1] = letter;
        }
    }
    output.push_str(str::from_utf8(&text).expect("a board is ASCII"));
}
