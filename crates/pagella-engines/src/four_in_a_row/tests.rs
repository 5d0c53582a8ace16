use super::FourInARow;
use crate::games::{Game, Level, Outcome, Script, Turn, checks, duel};
use crate::seeded::Seeded;

/// The worth of every reachable position for its mover, by plain minimax.
struct Solution {
    /// By the position's number in base 3: -1, 0 or 1, plus 2, or 0 if it was not reached.
    worths: Vec<i8>,
    positions: Vec<FourInARow>,
    ternary: Vec<u32>,
}

impl Solution {
    fn new() -> Self {
        let ternary = |marks| u32::from_str_radix(&format!("{marks:b}"), 3).unwrap();
        let mut solution = Self {
            worths: vec![0; 3_usize.pow(16)],
            positions: Vec::new(),
            ternary: (0..=u16::MAX).map(ternary).collect(),
        };
        solution.worth(FourInARow::default());
        solution
    }

    fn worth(&mut self, board: FourInARow) -> i8 {
        let [first, second] = board.marks.map(|marks| self.ternary[usize::from(marks)]);
        let number = (first + 2 * second) as usize;
        if self.worths[number] == 0 {
            let worth = match board.turn() {
                Turn::Over(Outcome::Draw) => 0,
                Turn::Over(Outcome::Won(_)) => -1,
                Turn::Of(_) => {
                    let cells = board.free_cells().into_iter();
                    let worths = cells.map(|cell| -self.worth(board.after(cell)));
                    worths.max().unwrap()
                }
            };
            self.worths[number] = worth + 2;
            self.positions.push(board);
        }
        self.worths[number] - 2
    }

    fn assert_strong_is_perfect(&mut self, stride: usize) {
        let random = &mut Seeded::from_seed(0);
        for index in (0..self.positions.len()).step_by(stride) {
            let board = self.positions[index];
            if let Turn::Of(_) = board.turn() {
                let cell = board.choose(Level::Strong, random);
                let kept = -self.worth(board.after(cell));
                assert_eq!(kept, self.worth(board), "{cell} in {board:x?}");
            }
        }
    }
}

#[test]
fn the_game_is_a_draw_with_9_722_011_positions_and_strong_keeps_their_worth() {
    let mut solution = Solution::new();

    assert_eq!(solution.positions.len(), 9_722_011);
    assert_eq!(solution.worth(FourInARow::default()), 0);
    solution.assert_strong_is_perfect(997);
}

#[test]
#[ignore = "takes a minute"]
fn strong_is_perfect_in_every_position() {
    Solution::new().assert_strong_is_perfect(1);
}

#[test]
fn strong_never_loses_and_simple_beats_random() {
    let [strong_simple, strong_random, simple_random] = [
        (Level::Strong, Level::Simple),
        (Level::Strong, Level::Random),
        (Level::Simple, Level::Random),
    ]
    .map(|(one, other)| duel::<FourInARow>(one, other, 1000, 0));
    println!("{strong_simple:?} {strong_random:?} {simple_random:?}");

    assert_eq!((strong_simple.lost, strong_random.lost), (0, 0));
    assert!(strong_simple.won > 30 && simple_random.rate() > 0.6);
}

#[test]
fn a_script_shows_boards_and_refuses_wrong_moves() {
    let input = "rules\nb1\nB1\nE1\nA0\nA1\nB2\nA2\nB3\nA3\nB4\nA4";
    let expected = Script::<FourInARow>::read(input).unwrap().case().expected;

    assert!(expected.contains(".X..\n....\n....\n....\nTURN 2\nILLEGAL\nILLEGAL\nILLEGAL\nOX.."));
    assert!(expected.ends_with("OX..\nOX..\nOX..\n.X..\nWINNER 1\nILLEGAL\n"));
    assert!(Script::<FourInARow>::read("RULES\n1B").is_err());
}

#[test]
fn scripts_read_back() {
    checks::assert_scripts_read_back::<FourInARow>();
}
