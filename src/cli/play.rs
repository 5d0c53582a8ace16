//! `pagella play`: a person against one of our opponents.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::process::ExitCode;

use anyhow::Context;
use clap::builder::PossibleValuesParser;
use pagella_engines::games::{Fixture, Level, Player, Seat, arenas};

/// No move is longer.
const LONGEST_LINE: u64 = 1024;

#[derive(clap::Args)]
pub struct Args {
    /// The game
    #[arg(value_parser = PossibleValuesParser::new(arenas().map(|(name, _)| name)))]
    game: String,
    /// random, simple or strong
    #[arg(long, value_name = "LEVEL", default_value = "simple")]
    opponent: Level,
    /// 1 to start, 2 to go second
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=2))]
    seat: u8,
    /// Of the deal and the opponent's choices [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let (_, arena) = (arenas().find(|(name, _)| *name == args.game)).context("no such game")?;
    let seed = match args.seed {
        Some(seed) => seed,
        None => (getrandom::u32().map_err(|e| anyhow::anyhow!("{e}: give --seed"))?).into(),
    };
    let fixture = Fixture {
        opponent: args.opponent,
        seat: Seat::BOTH[usize::from(args.seat) - 1],
        games: 1,
        seed,
    };
    let mut person = Person::default();
    person.show(&format!(
        "You are player {} against the {} opponent, with seed {seed}. Type quit to leave.\n",
        args.seat,
        args.opponent.name()
    ));
    arena.play(fixture, &mut person);
    person
        .failure
        .map_or(Ok(ExitCode::SUCCESS), |error| Err(error.into()))
}

#[derive(Default)]
struct Person {
    /// A legal move, to show how one is written.
    example: String,
    /// Of the terminal. It ends the game.
    failure: Option<io::Error>,
}

impl Person {
    fn show(&mut self, text: &str) {
        let mut out = io::stdout().lock();
        if let Err(error) = out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
            self.failure.get_or_insert(error);
        }
    }
}

impl Player for Person {
    fn hear(&mut self, line: &str) {
        match line {
            "PLAY" | "GAME 1" | "GAME 2" | "MOVE" | "END" => {}
            "RESULT WIN" => self.show("You win.\n"),
            "RESULT LOSS" => self.show("You lose.\n"),
            "RESULT DRAW" => self.show("It is a draw.\n"),
            news => self.show(&format!("{news}\n")),
        }
    }

    fn answer(&mut self) -> Option<String> {
        self.show(&format!("Your move, such as {}: ", self.example));
        let mut line = Vec::new();
        let mut input = io::stdin().lock().take(LONGEST_LINE);
        if let Err(error) = input.read_until(b'\n', &mut line) {
            self.failure.get_or_insert(error);
        }
        if line.is_empty() || !io::stdin().is_terminal() {
            self.show("\n");
        }
        let answer = pagella_core::text::decode(&line).trim().to_owned();
        let stays = !line.is_empty() && !answer.eq_ignore_ascii_case("quit");
        (stays && self.failure.is_none()).then_some(answer)
    }

    fn see(&mut self, picture: &[String]) {
        self.show(&format!("\n{}\n\n", picture.join("\n")));
    }

    fn see_example(&mut self, legal_move: &dyn Fn() -> String) {
        self.example = legal_move();
    }

    fn is_forgiven(&mut self, reason: &str) -> bool {
        self.show(&format!("Not allowed: {reason}.\n"));
        true
    }
}
