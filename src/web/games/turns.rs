//! A run of a game, turn by turn: what was expected beside what was printed.

use askama::Template;
use pagella_core::feedback::Picture;
use pagella_core::text::visible;
use pagella_engines::{Engine, Frame, input_lines};
use pagella_grader::CustomRun;

use super::{Figure, Place, Steps};
use crate::web::Visit;

#[derive(Template)]
#[template(path = "games/turn.html")]
struct Turn<'a> {
    v: &'a Visit,
    number: usize,
    /// The line of the input that was just read.
    after: Option<&'a str>,
    /// Unknown when there is nothing to compare with.
    is_right: Option<bool>,
    wrong: Vec<String>,
    figures: Vec<Figure>,
}

/// It opens at the first wrong turn. `None` for an engine without turns.
pub fn turns(
    v: &Visit,
    engine: &dyn Engine,
    input: &str,
    run: &CustomRun,
    place: Place,
) -> Option<Steps> {
    let pictures = |output| {
        engine
            .frames(output)
            .iter()
            .map(picture)
            .collect::<Vec<_>>()
    };
    let (printed, expected) = (pictures(&run.output), run.expected.as_deref().map(pictures));
    let lines: Vec<_> = input_lines(input).ok()?.map(|line| line.1).collect();
    // A program that never stops printing is followed for one turn too many.
    let count = expected
        .as_ref()
        .map_or(printed.len(), Vec::len)
        .max(printed.len().min(lines.len() + 2));
    let last = count.checked_sub(1)?;
    let is_right = |turn| {
        expected
            .as_ref()
            .map(|expected| expected.get(turn) == printed.get(turn))
    };
    let first_wrong = (0..=last).find(|&turn| is_right(turn) == Some(false));
    let current = place.asked.or(first_wrong).unwrap_or(0);

    Some(Steps::new(v, place, current, last, |number| {
        let wanted = expected.as_ref().map(|expected| expected.get(number));
        let both = wanted.flatten().zip(printed.get(number));
        let wrong = both
            .map(|(wanted, printed)| wanted.differing_squares(printed))
            .unwrap_or_default();
        let figure = |caption, picture| Figure::new(v, Some(engine), caption, picture, &wrong);
        let mut figures =
            Vec::from_iter(wanted.map(|wanted| figure(v.t("finding-expected"), wanted)));
        figures.push(figure(v.t("finding-printed"), printed.get(number)));
        let after = number
            .checked_sub(1)
            .and_then(|line| lines.get(line).copied());
        Turn {
            v,
            number,
            after,
            is_right: is_right(number),
            wrong,
            figures,
        }
        .to_string()
    }))
}

fn picture(frame: &Frame) -> Picture {
    match frame {
        Frame::Board(rows) => Picture::Board(rows.iter().map(|&row| row.into()).collect()),
        Frame::Line(line) => Picture::Line(visible(
            line.chars().take(80).collect::<String>().as_bytes(),
        )),
    }
}
