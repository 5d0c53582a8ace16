//! The contest: a program prints one winnable deal for a seed, and can print many different ones.
//!
//! A test is a seed, or a series such as `DEALS 256 from 7`, which takes many runs.

use std::collections::HashSet;

use super::{Deal, Limits, Mode, Verdict, solve, winnable_deal};
use crate::seeded::Seeded;
use crate::{Case, Engine, GeneratedTest, InputError, Judge, Ruling, input_lines};

/// How many different deals an entry must be able to print.
const DEALS: usize = 256;

/// A program that picks among exactly 256 deals misses one in this many runs once in two million.
const RUNS_PER_DEAL: usize = 20;

/// Seeds fit a signed 32-bit number.
const SEEDS: usize = 1 << 31;

const SEARCH: Limits = Limits {
    nodes: 5_000_000,
    memory: 64 << 20,
};

/// The engine of the assignment `klondike`.
pub struct Contest;

/// The runs of one test that asks for different deals.
pub struct Series {
    wanted: usize,
    seeds: Seeded,
    runs: usize,
    seen: HashSet<String>,
    undecided: Option<String>,
}

impl Series {
    fn read(input: &str) -> Option<Self> {
        let (wanted, seed) = input.trim().strip_prefix("DEALS ")?.split_once(" from ")?;
        Some(Self {
            wanted: wanted
                .parse()
                .ok()
                .filter(|count| (1..=DEALS).contains(count))?,
            seeds: Seeded::from_seed(seed.parse().ok()?),
            runs: 0,
            seen: HashSet::new(),
            undecided: None,
        })
    }

    /// How many different deals it asks for.
    pub fn wanted(&self) -> usize {
        self.wanted
    }

    /// The seed of the next run. Its low byte counts the runs, so `seed % 256` needs no luck.
    pub fn next_seed(&mut self) -> u32 {
        self.runs += 1;
        (self.seeds.below(SEEDS) & !0xff | self.runs & 0xff) as u32
    }

    /// Takes a run's output, and gives the ruling once there is one.
    pub fn take(&mut self, seed: u32, output: &str) -> Option<Ruling> {
        let deal = output.parse::<Deal>();
        if deal.map_or(true, |deal| self.seen.insert(deal.to_string())) {
            let shown = |why| format!("with seed {seed}, {why}");
            match rule(output, SEARCH) {
                Ruling::Right => {}
                Ruling::Wrong(why) => return Some(Ruling::Wrong(shown(why))),
                Ruling::Undecided(why) => {
                    self.undecided.get_or_insert_with(|| shown(why));
                }
            }
        }
        if self.seen.len() == self.wanted {
            return Some(
                self.undecided
                    .take()
                    .map_or(Ruling::Right, Ruling::Undecided),
            );
        }
        (self.runs >= self.wanted * RUNS_PER_DEAL).then(|| {
            Ruling::Wrong(format!(
                "the different deals in {} runs were {}, and {} are needed",
                self.runs,
                self.seen.len(),
                self.wanted
            ))
        })
    }
}

fn rule(output: &str, limits: Limits) -> Ruling {
    match output
        .parse()
        .map(|deal| solve(&deal, limits, &|| false).verdict)
    {
        Err(mistake) => Ruling::Wrong(format!("the deal is not whole: {mistake}")),
        Ok(Verdict::Winnable) => Ruling::Right,
        Ok(Verdict::Unwinnable) => Ruling::Wrong("the deal cannot be won".into()),
        Ok(Verdict::Undecided) => {
            Ruling::Undecided("the solver could not decide the deal, so staff will".into())
        }
    }
}

/// Any winnable deal is right. The one given shows the format.
fn seed_case(seed: usize) -> Case {
    let example = winnable_deal(seed as u64, Mode::Fast, SEARCH, &|| false);
    Case {
        input: format!("{seed}\n"),
        expected: example.map(|won| won.deal.to_string()).unwrap_or_default(),
    }
}

fn series_case(line: &str) -> Case {
    Case {
        input: format!("{line}\n"),
        expected: String::new(),
    }
}

impl Engine for Contest {
    fn name(&self) -> &'static str {
        "klondike"
    }

    fn answer(&self, input: &str) -> Result<Case, InputError> {
        let words: Vec<_> = input_lines(input)?
            .flat_map(|(_, line)| line.split_whitespace())
            .collect();
        let line = words.join(" ").to_lowercase().replace("deals", "DEALS");
        match line.parse() {
            Ok(seed) if seed < SEEDS => Ok(seed_case(seed)),
            _ if Series::read(&line).is_some() => Ok(series_case(&line)),
            _ => Err(InputError::Malformed {
                line: 1,
                problem: format!(
                    "write a seed below {SEEDS}, or a series such as `DEALS 16 from 7`, of up to {DEALS} deals"
                ),
            }),
        }
    }

    fn tests(&self, key: &[u8; 32]) -> Vec<GeneratedTest> {
        let seed = Seeded::from_key(*key).bits();
        vec![GeneratedTest {
            name: "deals".into(),
            case: series_case(&format!("DEALS {DEALS} from {seed}")),
        }]
    }

    fn size(&self, _input: &str) -> usize {
        0
    }

    fn random_case(&self, random: &mut Seeded, _size: usize) -> Case {
        seed_case(random.below(SEEDS))
    }

    fn similar_case(&self, random: &mut Seeded, _input: &str) -> Result<Case, InputError> {
        Ok(self.random_case(random, 0))
    }

    fn smaller_inputs(&self, _input: &str) -> Vec<String> {
        Vec::new()
    }

    fn judge(&self) -> Option<Judge> {
        Some(|_, output| Some(rule(output, SEARCH)))
    }

    fn series(&self, input: &str) -> Option<Series> {
        Series::read(input)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ruling on a program that prints the served deal of `pick(seed)`, and its runs.
    fn enter(mut pick: impl FnMut(u32) -> usize) -> (Ruling, usize) {
        let deals: Vec<_> = (0..DEALS).map(|seed| seed_case(seed).expected).collect();
        let mut series = Series::read("DEALS 256 from 1").unwrap();
        loop {
            let seed = series.next_seed();
            if let Some(ruling) = series.take(seed, &deals[pick(seed)]) {
                return (ruling, series.runs);
            }
        }
    }

    #[test]
    fn exactly_256_deals_are_enough_however_they_are_picked() {
        assert_eq!(enter(|seed| seed as usize % 256), (Ruling::Right, 256));
        let mut random = Seeded::from_seed(5);
        assert_eq!(enter(|_| random.below(256)).0, Ruling::Right);
    }

    #[test]
    fn one_deal_fewer_is_not() {
        let why = "the different deals in 5120 runs were 255, and 256 are needed";
        assert_eq!(
            enter(|seed| seed as usize % 255),
            (Ruling::Wrong(why.into()), 5120)
        );
    }

    #[test]
    fn another_spelling_is_the_same_deal() {
        let deal = seed_case(1).expected;
        let mut series = Series::read("DEALS 2 from 1").unwrap();
        assert_eq!(series.take(1, &deal), None);
        assert_eq!(
            series.take(2, &deal.replace("10", "T").to_lowercase()),
            None
        );
        assert_eq!(series.take(3, &seed_case(2).expected), Some(Ruling::Right));
    }

    #[test]
    fn a_deal_that_the_search_cannot_decide_is_no_loss() {
        let mut random = Seeded::from_seed(1);
        let hasty = Limits { nodes: 0, ..SEARCH };
        let deals = std::iter::repeat_with(|| Deal::shuffled(&mut random).to_string());
        let rulings = deals
            .take(20)
            .map(|deal| (rule(&deal, hasty), rule(&deal, SEARCH)));
        let undecided: Vec<_> = rulings
            .filter(|(first, _)| matches!(first, Ruling::Undecided(_)))
            .collect();
        assert!(
            undecided
                .iter()
                .any(|(_, in_full)| *in_full == Ruling::Right)
        );
    }
}
