//! The shared parts, on the smallest game there is: take 1 to 3 sticks, and the last one wins.

use super::*;
use crate::Engine;
use crate::seeded::Seeded;

#[derive(Clone)]
struct Sticks {
    left: u32,
    mover: Seat,
}

impl Game for Sticks {
    type Move = u32;

    fn deal(_: &mut Seeded) -> Self {
        Self {
            left: 10,
            mover: Seat::First,
        }
    }

    fn turn(&self) -> Turn {
        if self.left == 0 {
            Turn::Over(Outcome::Won(self.mover.other()))
        } else {
            Turn::Of(self.mover)
        }
    }

    fn read_move(&self, line: &str) -> Result<u32, String> {
        line.parse()
            .ok()
            .filter(|taken| self.moves().contains(taken))
            .ok_or_else(|| "take 1 to 3".into())
    }

    fn play(&mut self, taken: &u32) {
        *self = Self {
            left: self.left - taken,
            mover: self.mover.other(),
        };
    }

    fn opening(&self, seat: Seat) -> Vec<String> {
        self.picture(seat)
    }

    fn news(&self, _: &u32, after: &Self, seat: Seat) -> Vec<String> {
        after.picture(seat)
    }

    fn picture(&self, _: Seat) -> Vec<String> {
        self.start()
    }

    fn choose(&self, level: Level, random: &mut Seeded) -> u32 {
        if level == Level::Strong {
            best_move(self, 1, 10_000, random)
        } else {
            1
        }
    }
}

impl Searchable for Sticks {
    fn moves(&self) -> Vec<u32> {
        (1..=self.left.min(3)).collect()
    }

    fn evaluate(&self, _: Seat) -> i32 {
        0
    }
}

impl Rules for Sticks {
    const NAME: &str = "sticks";
    const SETUP_LINES: usize = 1;
    const SCENARIOS: &[Scenario<Self>] = &[Scenario {
        name: "illegal",
        draw: |random| Script::such_that(random, 9, |script| script.prints("ILLEGAL")),
    }];

    fn random_setup(random: &mut Seeded) -> Vec<String> {
        vec![(5 + random.below(9)).to_string()]
    }

    fn set_up(lines: &[String]) -> Result<Self, (usize, String)> {
        Ok(Self {
            left: lines[0].parse().map_err(|_| (0, "give a number".into()))?,
            mover: Seat::First,
        })
    }

    fn start(&self) -> Vec<String> {
        vec![format!("LEFT {}", self.left)]
    }

    fn follow(&mut self, line: &str) -> Result<Vec<String>, String> {
        line.parse::<u32>().map_err(|_| "give a number")?;
        let Ok(taken) = self.read_move(line) else {
            return Ok(vec!["ILLEGAL".into()]);
        };
        self.play(&taken);
        Ok(self.start())
    }

    fn finish(&self) -> Vec<String> {
        Vec::new()
    }

    fn random_line(&self, random: &mut Seeded) -> Option<String> {
        (self.left > 0).then(|| (1 + random.below(4)).to_string())
    }
}

struct Parrot {
    answers: Vec<&'static str>,
    heard: Vec<String>,
}

impl Player for Parrot {
    fn hear(&mut self, line: &str) {
        self.heard.push(line.into());
    }

    fn answer(&mut self) -> Option<String> {
        (!self.answers.is_empty()).then(|| self.answers.remove(0).into())
    }
}

fn play(fixture: &str, answers: &[&'static str]) -> (MatchRecord, String) {
    let mut parrot = Parrot {
        answers: answers.to_vec(),
        heard: Vec::new(),
    };
    let record = Referee::<Sticks>::NEW.play(Fixture::read(fixture).unwrap().unwrap(), &mut parrot);
    (record, parrot.heard.join(", "))
}

#[test]
fn the_search_finds_the_only_winning_move() {
    for left in (1..12).filter(|left| left % 4 != 0) {
        let game = Sticks {
            left,
            mover: Seat::Second,
        };
        for deals in [1, 3] {
            assert_eq!(
                best_move(&game, deals, 100_000, &mut Seeded::from_seed(left.into())),
                left % 4
            );
        }
    }
    assert_eq!(
        duel::<Sticks>(Level::Strong, Level::Simple, 10, 0),
        Tally {
            won: 10,
            drawn: 0,
            lost: 0
        }
    );
}

#[test]
fn a_player_hears_the_whole_protocol() {
    let (record, heard) = play("MATCH simple seat 1 games 1 seed 0", &["3", "3", "2"]);

    assert_eq!(
        heard,
        "PLAY, GAME 1, LEFT 10, MOVE, LEFT 7, LEFT 6, MOVE, LEFT 3, LEFT 2, MOVE, LEFT 0, RESULT WIN, END"
    );
    assert_eq!(
        (record.tally.won, record.foul, record.replay.steps.len()),
        (1, None, 6)
    );
}

#[test]
fn an_illegal_move_loses_the_rest_of_the_match_and_is_the_game_replayed() {
    let (record, _) = play(
        "match simple seat 1 games 5 seed 0",
        &["3", "3", "2", "1", "4"],
    );

    assert_eq!(
        record.tally,
        Tally {
            won: 1,
            drawn: 0,
            lost: 4
        }
    );
    assert_eq!(
        record.foul,
        Some(Foul::Illegal {
            answer: "4".into(),
            reason: "take 1 to 3".into()
        })
    );
    assert_eq!(record.replay.game, 2);
}

#[test]
fn scripts_are_tidied_answered_and_shrunk() {
    let engine = Project::<Sticks>::NEW;

    let case = engine.answer("\u{feff}rules\r\n 5 \r\n\r\n4\r\n2").unwrap();
    assert_eq!(
        (&*case.input, &*case.expected),
        ("RULES\n5\n4\n2\nEND\n", "LEFT 5\nILLEGAL\nLEFT 3\n")
    );
    assert_eq!(
        engine.smaller_inputs(&case.input),
        [
            "RULES\n5\nEND\n",
            "RULES\n5\n4\nEND\n",
            "RULES\n5\n2\nEND\n"
        ]
    );
    assert_eq!(
        engine.answer("RULES\n5\n\nx\n").unwrap_err().to_string(),
        "line 4 of the input: give a number"
    );
    assert_eq!(engine.answer("NUMBER\nUgo Re\n").unwrap().expected, "1\n");
    for test in engine.tests(&[7; 32]) {
        assert_eq!(
            engine.answer(&test.case.input).unwrap(),
            test.case,
            "{}",
            test.name
        );
    }
}
