use std::fmt;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How a program's match against one of our opponents went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Match {
    /// `random`, `simple` or `strong`.
    pub opponent: String,
    /// The program's seat: 1, who starts, or 2.
    pub seat: u8,
    /// Games that the program won.
    pub won: u32,
    /// Games that neither won.
    pub drawn: u32,
    /// Games that it lost, or forfeited by an illegal move or by silence.
    pub lost: u32,
    /// The game that ended the match early, else the first that was lost, else the first.
    pub replay: Replay,
}

/// One game, as the program saw it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Replay {
    /// Its place in the match, counted from 1.
    pub game: u32,
    /// The start, then one for each move.
    pub steps: Vec<ReplayStep>,
}

/// One moment of a [`Replay`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ReplayStep {
    /// The program's move, when it was its turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// The lines that it then read.
    pub heard: Vec<String>,
    /// The lines of the board afterwards. Null stands for the same line of the step before.
    pub picture: Vec<Option<String>>,
}

impl Match {
    /// The share of the games won, a draw being half a win.
    pub fn share(&self) -> Decimal {
        let games = self.won + self.drawn + self.lost;
        let halves = Decimal::from(2 * self.won + self.drawn);
        halves.checked_div((2 * games).into()).unwrap_or_default()
    }
}

impl Replay {
    /// Takes each step as its answer, the lines heard and the whole board.
    pub fn new(
        game: u32,
        steps: impl IntoIterator<Item = (Option<String>, Vec<String>, Vec<String>)>,
    ) -> Self {
        let mut before = Vec::new();
        let steps = steps.into_iter().map(|(answer, heard, board)| {
            let if_new = |(row, line)| (before.get(row) != Some(line)).then(|| String::clone(line));
            let picture = board.iter().enumerate().map(if_new).collect();
            before = board;
            ReplayStep {
                answer,
                heard,
                picture,
            }
        });
        Self {
            game,
            steps: steps.collect(),
        }
    }

    /// Each step with its whole board, as lines joined by newlines.
    pub fn boards(&self) -> impl Iterator<Item = (&ReplayStep, String)> {
        self.steps.iter().scan(Vec::new(), |board, step| {
            board.resize(step.picture.len(), "");
            for (shown, line) in board.iter_mut().zip(&step.picture) {
                *shown = line.as_deref().unwrap_or(shown);
            }
            Some((step, board.join("\n")))
        })
    }
}

impl fmt::Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            won, drawn, lost, ..
        } = self;
        write!(f, "won {won}, drew {drawn}, lost {lost}")
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.boards().try_for_each(|(step, board)| {
            (step.answer.iter()).try_for_each(|answer| writeln!(f, "printed  {answer}"))?;
            (step.heard.iter()).try_for_each(|line| writeln!(f, "read     {line}"))?;
            writeln!(f, "\n{board}\n")
        })
    }
}
