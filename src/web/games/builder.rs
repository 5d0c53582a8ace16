//! An Othello input, made by clicking squares or typing them. Each square is a button of the form.

use askama::Template;
use pagella_engines::othello::{Board, Colour, Square};

use crate::assignments::Brief;
use crate::web::{Text, Visit};

/// The moves so far, and the board that they lead to.
#[derive(Template)]
#[template(path = "games/builder.html")]
pub struct Builder {
    v: Visit,
    /// As they were typed, so that the engine can say what is wrong with one.
    words: Vec<String>,
    board: Board,
    legal_moves: usize,
    was_refused: bool,
}

impl Builder {
    /// Adds what was `pressed`: a square, `undo` or `clear`. `None` for any other assignment.
    pub fn new(v: &Visit, brief: &Brief, typed: &str, pressed: &str) -> Option<Self> {
        brief.engine.filter(|engine| engine.name() == "othello")?;
        let words = typed
            .split(|c: char| c.is_whitespace() || c == ',')
            .filter(|word| !word.is_empty());
        let mut words: Vec<_> = words.map(str::to_lowercase).collect();
        words.pop_if(|word| word == "stop");
        match pressed {
            "" => {}
            "undo" => drop(words.pop()),
            "clear" => words.clear(),
            square => words.push(square.into()),
        }
        let (mut board, mut legal_moves, mut was_refused) = (Board::START, 0, false);
        for word in &words {
            let next = Square::parse(word).and_then(|square| board.play(square));
            (board, was_refused) = (next.unwrap_or(board), next.is_none());
            legal_moves += usize::from(!was_refused);
        }
        Some(Self {
            v: v.clone(),
            words,
            board,
            legal_moves,
            was_refused,
        })
    }

    /// What the text field holds.
    pub fn typed(&self) -> String {
        self.words.join(" ")
    }

    /// What a program reads.
    pub fn input(&self) -> String {
        self.words
            .iter()
            .map(|word| word.replace("stop", "STOP") + "\n")
            .collect::<String>()
            + "STOP\n"
    }

    /// Each square, with what is on it as a class and in words.
    fn squares(&self) -> Vec<(Square, &str, Text)> {
        let describe = |square: Square| {
            let holds = |set: u64| set & square.bit() != 0;
            let (class, key) = match () {
                () if holds(self.board.discs(Colour::Black)) => ("black", "board-black"),
                () if holds(self.board.discs(Colour::White)) => ("white", "board-white"),
                () if holds(self.board.moves()) => ("legal", "board-legal"),
                () => ("", "board-empty"),
            };
            (square, class, self.v.t(key))
        };
        Square::each(u64::MAX).map(describe).collect()
    }

    fn state(&self) -> Text {
        match self.legal_moves % 2 {
            _ if self.board.moves() == 0 => self.v.t("board-over"),
            0 => self.v.t("board-black-moves"),
            _ => self.v.t("board-white-moves"),
        }
    }
}
