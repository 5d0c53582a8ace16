//! Runs `lonecli`, the command line of lonelybot.

use std::process::{Command, Stdio};
use std::time::Duration;

use pagella_engines::klondike::{Deal, Verdict};

use crate::{Outcome, usage};

pub struct Run {
    pub verdict: Verdict,
    /// Positions visited, and the time that it reports for them. Infinite when it was stopped.
    pub nodes: f64,
    pub seconds: f64,
    pub peak_mib: f64,
}

/// Its shuffle of a seed. It lists the piles, then the stock from the bottom.
pub fn deal(lonecli: &str, seed: u64) -> Outcome<Deal> {
    let output = Command::new(lonecli)
        .args(["print", "default", &seed.to_string()])
        .output()?;
    let text = String::from_utf8(output.stdout)?;
    let is_card = |word: &&str| word.len() <= 3;
    let mut rows: Vec<Vec<&str>> = text
        .lines()
        .map(|line| line.split('"').skip(1).step_by(2).filter(is_card).collect())
        .filter(|row: &Vec<&str>| !row.is_empty())
        .collect();
    rows.last_mut().ok_or("lonecli printed no deal")?.reverse();
    rows.rotate_right(1);
    let lines: Vec<String> = rows.iter().map(|row| row.join(" ")).collect();
    Ok(lines.join("\n").parse()?)
}

/// Solves its shuffle of a seed, within `limit` seconds of CPU.
pub fn solve(lonecli: &str, seed: u64, limit: f64) -> Outcome<Run> {
    let mut child = Command::new(lonecli)
        .args(["solve", "default", &seed.to_string(), "3"])
        .stdout(Stdio::piped())
        .spawn()?;
    let (id, mut peak_mib) = (child.id().to_string(), 0f64);
    while child.try_wait()?.is_none() {
        peak_mib = peak_mib.max(usage::peak_mib(&id));
        if usage::seconds(&id) > limit {
            child.kill()?;
        }
        std::thread::sleep(Duration::from_millis(3));
    }
    let text = String::from_utf8(child.wait_with_output()?.stdout)?;
    let report = text.split_once("Run in ").map_or("", |(_, report)| report);
    let number = |text: &str| text.split_whitespace().next()?.parse::<f64>().ok();
    let verdict = match (report.contains("Solvable"), report.contains("Impossible")) {
        (true, _) => Verdict::Winnable,
        (_, true) => Verdict::Unwinnable,
        _ => Verdict::Undecided,
    };
    let nodes = report
        .split_once("Total visit:")
        .and_then(|(_, rest)| number(rest));
    Ok(Run {
        verdict,
        nodes: nodes.unwrap_or(f64::INFINITY),
        seconds: number(report).unwrap_or(f64::INFINITY) / 1000.0,
        peak_mib,
    })
}

/// Winnable deals a second if every search stopped at `cap` positions.
///
/// `lonecli` has no such option, so its own counts are cut at the cap and priced at its best
/// speed: the fastest twentieth of the searches long enough to hide their start-up. Shuffling
/// and writing out solutions are not charged.
pub fn capped_rate(runs: &[Run], cap: f64) -> Outcome<f64> {
    let timed = runs
        .iter()
        .filter(|run| run.nodes >= cap && run.nodes.is_finite());
    let mut prices: Vec<f64> = timed.map(|run| run.seconds / run.nodes).collect();
    prices.sort_by(f64::total_cmp);
    let price = prices.get(prices.len() / 20).ok_or("too few deals")?;
    let wins = runs
        .iter()
        .filter(|run| run.verdict == Verdict::Winnable && run.nodes <= cap);
    let nodes: f64 = runs.iter().map(|run| run.nodes.min(cap)).sum();
    Ok(wins.count() as f64 / (nodes * price))
}
