//! Finds the turn of a game at which a program's output goes wrong.

use pagella_core::feedback::{Picture, Scene};
use pagella_core::text::visible;
use pagella_engines::{Case, Engine, Frame};

/// How much of a line that is no board is shown.
const LINE_CHARACTERS: usize = 60;

/// `None` when the engine has no turns, or the outputs differ only between its frames.
pub(super) fn first_wrong(engine: &dyn Engine, case: &Case, output: &str) -> Option<Scene> {
    let (expected, printed) = (engine.frames(&case.expected), engine.frames(output));
    let turn = (0..=expected.len()).find(|&turn| expected.get(turn) != printed.get(turn))?;
    let is_board = |frame: &&Frame| matches!(frame, Frame::Board(_));
    let before = expected[..turn].iter().rfind(is_board).map(picture);
    let (expected, printed) = (
        expected.get(turn).map(picture),
        printed.get(turn).map(picture),
    );
    let board = |shown: &Option<Picture>| match shown {
        // A line, such as the refusal of a move, leaves the board as it was.
        Some(Picture::Line(_)) => before.clone(),
        _ => shown.clone(),
    };
    let both = board(&expected).zip(board(&printed));
    let after = turn
        .checked_sub(1)
        .and_then(|line| case.input.lines().nth(line));
    Some(Scene {
        turn,
        after: after.map(str::to_owned),
        before,
        differing_squares: both.map_or_else(Vec::new, |(a, b)| a.differing_squares(&b)),
        expected,
        printed,
    })
}

fn picture(frame: &Frame) -> Picture {
    match frame {
        Frame::Board(rows) => Picture::Board(rows.iter().map(|&row| row.to_owned()).collect()),
        Frame::Line(line) => {
            let start: String = line.chars().take(LINE_CHARACTERS).collect();
            Picture::Line(visible(start.as_bytes()))
        }
    }
}
