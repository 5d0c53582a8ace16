//! The secret tests. Most draw positions until one rule decides, and then try to break it.

use super::board::{Draughts, FAR_ROW, QUIET_LIMIT, number};
use super::moves::{DIRECTIONS, Move, Priority, step, write};
use crate::games::Seat::{First, Second};
use crate::games::{Game, Outcome, Scenario, Script, Seat, Turn};
use crate::seeded::Seeded;

#[rustfmt::skip]
pub(super) const ALL: &[Scenario<Draughts>] = &[
    Scenario { name: "whole-game", draw: |random| script(Draughts::START).play_on(random, 120) },
    Scenario { name: "wrong-steps", draw: |random| situation(random, Second, wrong_steps) },
    Scenario { name: "must-capture", draw: |random| situation(random, First, must_capture) },
    Scenario { name: "capture-goes-on", draw: |random| situation(random, Second, capture_goes_on) },
    Scenario { name: "no-capture-backwards", draw: |random| situation(random, First, no_capture_backwards) },
    Scenario { name: "man-spares-king", draw: |random| situation(random, Second, |game| man_spares_king(game, 1)) },
    Scenario { name: "man-stops-at-king", draw: |random| situation(random, First, |game| man_spares_king(game, 2)) },
    Scenario { name: "white-is-crowned", draw: |random| situation(random, First, crowning_ends_the_move) },
    Scenario { name: "black-is-crowned", draw: |random| situation(random, Second, crowning_ends_the_move) },
    Scenario { name: "round-trip", draw: |random| situation(random, First, round_trip) },
    Scenario { name: "most-pieces", draw: |random| outranked(random, First, |high, low| {
        high.pieces > low.pieces && !high.by_king && low.kings > 0
    }) },
    Scenario { name: "with-a-king", draw: |random| outranked(random, Second, |high, low| {
        high.pieces == low.pieces && high.kings == 0 && !low.by_king
    }) },
    Scenario { name: "most-kings", draw: |random| outranked(random, First, |high, low| {
        high.pieces == low.pieces && low.order > high.order
    }) },
    Scenario { name: "earliest-king", draw: |random| outranked(random, Second, |high, low| {
        (high.pieces, high.kings, low.pieces, low.kings) == (2, 1, 2, 1)
    }) },
    Scenario { name: "earliest-second-king", draw: |random| outranked(random, First, |high, low| {
        (high.pieces, high.order, low.pieces, low.order) == (3, 0b110, 3, 0b101)
    }) },
    Scenario { name: "last-piece", draw: |random| situation(random, Second, |game| winning(game, false)) },
    Scenario { name: "blocked", draw: |random| situation(random, First, |game| winning(game, true)) },
    Scenario { name: "quiet-draw-after-a-man-moves", draw: |random| quiet_draw(random, false) },
    Scenario { name: "quiet-draw-after-a-capture", draw: |random| quiet_draw(random, true) },
];

fn script(game: Draughts) -> Script<Draughts> {
    Script::new(vec![game.to_string()])
}

/// The first position for which `lines` has some, then those lines and a few at random.
fn situation(
    random: &mut Seeded,
    mover: Seat,
    lines: impl Fn(&Draughts) -> Option<Vec<String>>,
) -> Script<Draughts> {
    loop {
        let game = Draughts::scattered(random, mover);
        if let Some(lines) = lines(&game) {
            let most = lines.len() + 2;
            return lines
                .into_iter()
                .fold(script(game), Script::then)
                .play_on(random, most);
        }
    }
}

/// The best capture and a lesser one stand as `differ` asks. The lesser is tried first.
fn outranked(
    random: &mut Seeded,
    mover: Seat,
    differ: fn(Priority, Priority) -> bool,
) -> Script<Draughts> {
    situation(random, mover, |game| {
        let captures = game.captures();
        let high = captures.iter().max_by_key(|capture| capture.priority)?;
        let mut lesser = captures.iter().filter(|low| low.priority < high.priority);
        let low = lesser.find(|low| differ(high.priority, low.priority))?;
        Some(vec![low.to_string(), high.to_string()])
    })
}

/// A man goes back, a king flies two squares, a step is written as a capture, and the opponent
/// moves out of turn.
fn wrong_steps(game: &Draughts) -> Option<Vec<String>> {
    let legal = (game.jumpers() == 0).then(|| game.steps())?;
    let crowned = Draughts {
        kings: game.own(),
        ..*game
    }
    .steps();
    let back = crowned.iter().find(|step| !legal.contains(step))?;
    let king = legal.iter().find(|step| step.from() & game.kings != 0)?;
    let direction = DIRECTIONS
        .into_iter()
        .find(|way| step(king.from(), *way) == king.to())?;
    let far = Some(step(king.to(), direction) & game.empty()).filter(|far| *far != 0)?;
    let flight = [king.path()[0], number(far)];
    let theirs = Draughts {
        mover: game.mover.other(),
        ..*game
    }
    .steps()
    .pop()?;
    Some(vec![
        back.to_string(),
        write(&flight, false),
        write(&flight, true),
        write(king.path(), true),
        theirs.to_string(),
    ])
}

fn must_capture(game: &Draughts) -> Option<Vec<String>> {
    let capture = game
        .legal_moves()
        .pop()
        .filter(|only| only.priority.pieces == 1)?;
    let step = game.steps().pop()?;
    Some(vec![
        step.to_string(),
        write(capture.path(), false),
        capture.to_string(),
    ])
}

/// Neither its beginning nor its two ends alone will do.
fn capture_goes_on(game: &Draughts) -> Option<Vec<String>> {
    let is_long = |capture: &Move| capture.priority.pieces == 3 && !capture.priority.by_king;
    let capture = game.legal_moves().into_iter().find(is_long)?;
    let path = capture.path();
    let paths = [&path[..2], &path[..3], &[path[0], path[3]], path];
    Some(paths.map(|path| write(path, true)).into())
}

fn no_capture_backwards(game: &Draughts) -> Option<Vec<String>> {
    let step = game.legal_moves().pop().filter(|step| step.taken == 0)?;
    let crowned = Draughts {
        kings: game.kings | game.own(),
        ..*game
    }
    .captures();
    let backwards = crowned
        .iter()
        .find(|jump| jump.priority.pieces == 1 && jump.priority.kings == 0)?;
    Some(vec![backwards.to_string(), step.to_string()])
}

/// The last of so many jumps by a man would be over a king.
fn man_spares_king(game: &Draughts, jumps: u8) -> Option<Vec<String>> {
    let legal = game
        .legal_moves()
        .pop()
        .filter(|legal| legal.priority.pieces == jumps - 1)?;
    let uncrowned = Draughts {
        kings: game.kings & game.own(),
        ..*game
    }
    .legal_moves();
    let forbidden = uncrowned.iter().find(|capture| {
        let is_begun = capture.path().starts_with(legal.path());
        capture.priority.pieces == jumps && (jumps == 1 || is_begun)
    })?;
    Some(vec![forbidden.to_string(), legal.to_string()])
}

/// A man captures onto the far row, from where a king could jump on.
fn crowning_ends_the_move(game: &Draughts) -> Option<Vec<String>> {
    let capture = game.legal_moves().into_iter().find(|capture| {
        let is_crowned = capture.to() & FAR_ROW[game.mover.index()] != 0;
        capture.taken != 0 && !capture.priority.by_king && is_crowned
    })?;
    let again = Draughts {
        mover: game.mover,
        ..game.after(&capture)
    }
    .captures();
    let onwards = again.iter().find(|next| next.from() == capture.to())?;
    let longer = [capture.path(), &onwards.path()[1..]].concat();
    Some(vec![write(&longer, true), capture.to_string()])
}

fn round_trip(game: &Draughts) -> Option<Vec<String>> {
    let trip = game
        .legal_moves()
        .into_iter()
        .find(|trip| trip.from() == trip.to())?;
    Some(vec![trip.to_string()])
}

/// The winning move, and another by the winner.
fn winning(game: &Draughts, by_blocking: bool) -> Option<Vec<String>> {
    let win = game.legal_moves().into_iter().find(|chosen| {
        let after = game.after(chosen);
        !after.can_move() && (after.own() != 0) == by_blocking
    })?;
    let extra = Draughts {
        mover: game.mover,
        ..game.after(&win)
    }
    .steps()
    .pop()?;
    Some(vec![win.to_string(), extra.to_string()])
}

/// Kings wander, one move starts the count again, and they wander until the draw and past it.
fn quiet_draw(random: &mut Seeded, by_capture: bool) -> Script<Draughts> {
    loop {
        let start = Draughts::scattered(random, First);
        let mut game = start;
        let mut lines = Vec::new();
        while game.can_move() && game.quiet_moves <= QUIET_LIMIT {
            let mut moves = game.legal_moves();
            let is_reset = lines.len() == 4;
            moves.retain(|chosen| {
                let after = game.after(chosen);
                let by_king = chosen.from() & game.kings != 0;
                let is_wanted = match is_reset {
                    true => after.quiet_moves == 0 && by_king == by_capture,
                    false => after.quiet_moves > 0,
                };
                is_wanted && (after.jumpers() != 0) == (by_capture && lines.len() == 3)
            });
            let Some(chosen) = random.pick(&moves) else {
                break;
            };
            lines.push(chosen.to_string());
            if game.turn() == Turn::Over(Outcome::Draw) {
                return lines.into_iter().fold(script(start), Script::then);
            }
            game.play(chosen);
        }
    }
}
