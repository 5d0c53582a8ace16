//! Scripted games: the line `RULES`, the set-up, one move a line, and `END`.

use crate::seeded::Seeded;
use crate::{Case, InputError, input_lines};

/// How many random games a scenario may try.
const TRIES: usize = 100_000;

/// A game as a program must follow it from a script, with all its chance given.
pub trait Rules: Clone + 'static {
    /// The assignment's name.
    const NAME: &'static str;
    /// How many lines the set-up has.
    const SETUP_LINES: usize;
    /// The secret tests of the rules.
    const SCENARIOS: &'static [Scenario<Self>];

    /// Random set-up lines.
    fn random_setup(random: &mut Seeded) -> Vec<String>;

    /// Starts from clean set-up lines, or gives the index of a wrong one and what is wrong.
    fn set_up(lines: &[String]) -> Result<Self, (usize, String)>;

    /// One line as a person typed it, as programs get it. The default tidies blanks and case.
    fn tidy(line: &str) -> String {
        line.split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .to_ascii_uppercase()
    }

    /// What is printed before the first move.
    fn start(&self) -> Vec<String>;

    /// Follows one clean line, and returns what is printed, for an illegal move too. The error is
    /// for a line that does not even have the form of a move, which no test holds.
    fn follow(&mut self, line: &str) -> Result<Vec<String>, String>;

    /// What is printed at `END`.
    fn finish(&self) -> Vec<String>;

    /// A next line, now and then an illegal one. `None` ends the script.
    fn random_line(&self, random: &mut Seeded) -> Option<String>;
}

/// One secret test: what it covers, and how to draw it.
pub struct Scenario<R> {
    /// For staff, such as `forced-capture`.
    pub name: &'static str,
    /// Must cover that for every seed.
    pub draw: fn(&mut Seeded) -> Script<R>,
}

/// A script so far, with its output and the state that it leads to.
#[derive(Clone)]
pub struct Script<R> {
    /// The set-up.
    pub setup: Vec<String>,
    /// The lines after it.
    pub moves: Vec<String>,
    /// What has been printed.
    pub printed: Vec<String>,
    /// Where the game stands.
    pub state: R,
}

impl<R: Rules> Script<R> {
    /// A script with no moves. Panics on a wrong set-up: users' text goes through [`Self::read`].
    pub fn new(setup: Vec<String>) -> Self {
        let state = R::set_up(&setup).unwrap_or_else(|(_, problem)| panic!("{setup:?}: {problem}"));
        Self {
            setup,
            moves: Vec::new(),
            printed: state.start(),
            state,
        }
    }

    /// Adds a line. Panics on one that does not have the form of a move.
    pub fn then(mut self, line: impl Into<String>) -> Self {
        self.push(line.into())
            .unwrap_or_else(|problem| panic!("{problem}"));
        self
    }

    /// Adds random lines, until there are `most` or the game is over.
    pub fn play_on(mut self, random: &mut Seeded, most: usize) -> Self {
        while self.moves.len() < most {
            match self.state.random_line(random) {
                Some(line) => self = self.then(line),
                None => break,
            }
        }
        self
    }

    /// A random game of at most `most` lines.
    pub fn random(random: &mut Seeded, most: usize) -> Self {
        Self::new(R::random_setup(random)).play_on(random, most)
    }

    /// The first random game of at most `most` lines for which `covers` holds.
    pub fn such_that(random: &mut Seeded, most: usize, covers: impl Fn(&Self) -> bool) -> Self {
        let found = (0..TRIES).map(|_| Self::random(random, most)).find(covers);
        found.expect("a scenario is common enough to be found by chance")
    }

    /// Whether some printed line, those at `END` included, holds `text`.
    pub fn prints(&self, text: &str) -> bool {
        self.printed
            .iter()
            .chain(&self.state.finish())
            .any(|line| line.contains(text))
    }

    /// Reads a script as a person may have saved it. `END` may be left out.
    pub fn read(input: &str) -> Result<Self, InputError> {
        let mut lines = input_lines(input)?.map(|(number, line)| (number, R::tidy(line)));
        let malformed = |line, problem| InputError::Malformed { line, problem };
        let first = match lines.next() {
            Some((number, line)) if line.eq_ignore_ascii_case("RULES") => number,
            other => {
                let problem = "start with RULES, NUMBER or MATCH, as the statement shows".into();
                return Err(malformed(other.map_or(1, |(number, _)| number), problem));
            }
        };
        let (numbers, setup): (Vec<_>, Vec<_>) = lines.by_ref().take(R::SETUP_LINES).unzip();
        if setup.len() < R::SETUP_LINES {
            let problem = format!("the set-up has {} lines after RULES", R::SETUP_LINES);
            return Err(malformed(numbers.last().unwrap_or(&first) + 1, problem));
        }
        let state =
            R::set_up(&setup).map_err(|(index, problem)| malformed(numbers[index], problem))?;
        let mut script = Self {
            setup,
            moves: Vec::new(),
            printed: state.start(),
            state,
        };
        for (number, line) in lines
            .by_ref()
            .take_while(|(_, line)| !line.eq_ignore_ascii_case("END"))
        {
            script
                .push(line)
                .map_err(|problem| malformed(number, problem))?;
        }
        match lines.next() {
            Some((number, _)) => Err(malformed(number, "nothing may follow END".into())),
            None => Ok(script),
        }
    }

    /// Its input and right output.
    pub fn case(&self) -> Case {
        let expected = self.printed.iter().cloned().chain(self.state.finish());
        Case {
            input: input(&self.setup, &self.moves),
            expected: expected.map(|line| line + "\n").collect(),
        }
    }

    /// Inputs with fewer moves: its beginnings, then itself without a stretch.
    pub(crate) fn shorter(&self) -> Vec<String> {
        let count = self.moves.len();
        let doubling = std::iter::successors(Some(1), |length| Some(length * 2))
            .take_while(|length| *length <= count);
        let lengths: Vec<usize> = doubling.collect();
        let beginnings = lengths
            .iter()
            .rev()
            .map(|cut| self.moves[..count - cut].to_vec());
        let gaps = [2, 1]
            .into_iter()
            .filter(|width| *width < count)
            .flat_map(|width| {
                (0..count - width)
                    .map(move |at| [&self.moves[..at], &self.moves[at + width..]].concat())
            });
        let inputs = beginnings
            .chain(gaps)
            .map(|moves| input(&self.setup, &moves));
        inputs.filter(|input| Self::read(input).is_ok()).collect()
    }

    fn push(&mut self, line: String) -> Result<(), String> {
        self.printed.extend(self.state.follow(&line)?);
        self.moves.push(line);
        Ok(())
    }
}

fn input(setup: &[String], moves: &[String]) -> String {
    let lines: String = setup
        .iter()
        .chain(moves)
        .map(|line| format!("{line}\n"))
        .collect();
    format!("RULES\n{lines}END\n")
}
