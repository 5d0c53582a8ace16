//! Scripts: the number of players, then two dice a line.

use super::race::{Race, Status};
use super::{scenarios, track};
use crate::games::{ILLEGAL, Rules, Scenario};
use crate::seeded::Seeded;

impl Rules for Race {
    const NAME: &str = "goose";
    const SETUP_LINES: usize = 1;
    const SCENARIOS: &[Scenario<Self>] = scenarios::ALL;

    fn random_setup(random: &mut Seeded) -> Vec<String> {
        setup(2 + random.below(5))
    }

    fn set_up(lines: &[String]) -> Result<Self, (usize, String)> {
        let players = (2..=6).find(|players| setup(*players) == lines);
        players
            .map(Self::new)
            .ok_or_else(|| (0, "give 2 to 6 players, like PLAYERS 3".into()))
    }

    fn start(&self) -> Vec<String> {
        Vec::new()
    }

    fn follow(&mut self, line: &str) -> Result<Vec<String>, String> {
        let [first @ b'0'..=b'9', b' ', second @ b'0'..=b'9'] = *line.as_bytes() else {
            return Err("write a throw as two digits, like 3 5".into());
        };
        let dice = [first - b'0', second - b'0'];
        let are_dice = dice.iter().all(|die| (1..=6).contains(die));
        let report = are_dice.then(|| self.advance(dice)).flatten();
        Ok(vec![report.unwrap_or_else(|| ILLEGAL.into())])
    }

    fn finish(&self) -> Vec<String> {
        let squares = self.pieces.iter().map(|piece| format!(" {}", piece.square));
        let status = match self.status {
            Status::Turn(mover) => format!("TURN {}", mover + 1),
            Status::Won(winner) => format!("WINNER {}", winner + 1),
            Status::AllStuck => "DRAW".into(),
        };
        vec![format!("SQUARES{}", squares.collect::<String>()), status]
    }

    fn random_line(&self, random: &mut Seeded) -> Option<String> {
        self.mover()?;
        let mut dice = track::throw(random);
        if random.below(40) == 0 {
            dice[random.below(2)] = [0, 7, 9][random.below(3)];
        }
        Some(line(dice))
    }
}

pub(super) fn setup(players: usize) -> Vec<String> {
    vec![format!("PLAYERS {players}")]
}

pub(super) fn line([first, second]: track::Dice) -> String {
    format!("{first} {second}")
}
