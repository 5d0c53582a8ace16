//! A test that is a match: the program plays against the engine's opponent.

use pagella_core::feedback::{Match, Replay};
use pagella_core::{Outcome, Reason, Verdict, text};
use pagella_engines::games::{Arena, Fixture, Foul, MatchRecord, Player};
use pagella_sandbox::Dialogue;

use crate::assignment::Test;
use crate::programs::Native;
use crate::{Assignment, Grader, GraderError};

/// A longer line is no move, so it is not waited for.
const LONGEST_ANSWER: usize = 200;

/// Longer than any `MATCH` line.
const LONGEST_FIXTURE: u64 = 1024;

impl Assignment {
    /// The match that a test's input states, if it does.
    pub(crate) fn match_of(&self, test: &Test) -> Option<(&'static dyn Arena, Fixture)> {
        let arena = self.engine?.arena()?;
        let start = test.input.start(LONGEST_FIXTURE).ok()?;
        Some((arena, Fixture::read(&text::decode(&start))?.ok()?))
    }

    /// Whether the test is a match or a series, and so has no single input to run on.
    pub(crate) fn is_led_by_engine(&self, test: &Test) -> bool {
        self.match_of(test).is_some() || self.series_of(test).is_some()
    }
}

impl Grader {
    /// Accepts a match that is played legally to its end, whoever wins.
    pub(super) fn play_match(
        &self,
        assignment: &Assignment,
        test: &Test,
        program: &Native,
        (arena, fixture): (&dyn Arena, Fixture),
    ) -> Result<Outcome, GraderError> {
        let job = test.job(&assignment.spec);
        let (
            run,
            MatchRecord {
                tally,
                foul,
                replay,
            },
        ) = program.talk(self.sandbox(), job, |dialogue| {
            let unread = Vec::new();
            arena.play(fixture, &mut Contestant { dialogue, unread })
        })?;
        let game = replay.game;
        let waited = matches!(run.outcome.details.reason, Some(Reason::WallLimit { .. }));
        let judged = match foul {
            // Whatever the program does once it has lost is no new fault.
            Some(Foul::Illegal { answer, reason }) => {
                let reason = Reason::IllegalMove {
                    game,
                    answer,
                    message: reason,
                };
                Some(Outcome::from(Verdict::WrongAnswer).because(reason))
            }
            Some(Foul::Left) if waited => {
                Some(Outcome::from(Verdict::TimeLimit).because(Reason::NoAnswer { game }))
            }
            Some(Foul::Left) if run.outcome.verdict.passed() => {
                Some(Outcome::from(Verdict::WrongAnswer).because(Reason::LeftMatch { game }))
            }
            _ => None,
        };
        let mut outcome = self.conclude(run, judged)?;
        // The replay holds what was printed.
        outcome.details.output = None;
        if !test.secret {
            let steps = replay.steps.into_iter();
            outcome.details.played = Some(Box::new(Match {
                opponent: fixture.opponent.name().into(),
                seat: fixture.seat.number() as u8,
                won: tally.won,
                drawn: tally.drawn,
                lost: tally.lost,
                replay: Replay::new(game, steps.map(|it| (it.answer, it.heard, it.picture))),
            }));
        }
        Ok(outcome)
    }
}

/// A running program, as the referee sees it.
struct Contestant<'a, 'b> {
    dialogue: &'a mut Dialogue<'b>,
    unread: Vec<u8>,
}

impl Player for Contestant<'_, '_> {
    fn hear(&mut self, line: &str) {
        self.dialogue.say(line.as_bytes());
        self.dialogue.say(b"\n");
    }

    /// The next line, made safe to show.
    fn answer(&mut self) -> Option<String> {
        loop {
            // The same cut however the output is split into reads, so that a report repeats.
            let mut within = self.unread.iter().take(LONGEST_ANSWER);
            let length =
                (within.position(|byte| *byte == b'\n').map(|end| end + 1))
                    .or((self.unread.len() >= LONGEST_ANSWER).then_some(LONGEST_ANSWER));
            if let Some(length) = length {
                let line: Vec<_> = self.unread.drain(..length).collect();
                return Some(text::excerpt(line.trim_ascii(), LONGEST_ANSWER));
            }
            if !self.dialogue.listen(&mut self.unread) {
                return None;
            }
        }
    }
}
