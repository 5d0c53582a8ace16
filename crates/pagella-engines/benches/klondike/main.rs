//! The Klondike solver beside lonelybot, on lonelybot's own shuffles, in CPU time.
//!
//! `cargo bench -p pagella-engines --bench klondike -- LONECLI [DEALS [SECONDS]]`, with an
//! absolute path. It fails if the two disagree on a deal or the referee rejects a solution.

mod lonelybot;
mod usage;

use std::cell::Cell;
use std::error::Error;

use pagella_engines::klondike::{Deal, Limits, Mode, Verdict, replay, solve, winnable_deals};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let args: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| arg != "--bench")
        .collect();
    let lonecli = args
        .first()
        .ok_or("give the path of a release build of lonecli")?;
    let count = args.get(1).map_or(Ok(2000), |count| count.parse())?;
    let limit = args.get(2).map_or(Ok(1.0), |seconds| seconds.parse())?;

    let deals = (0..count).map(|seed| lonelybot::deal(lonecli, seed));
    let deals: Vec<Deal> = deals.collect::<Outcome<_>>()?;
    let start_ups = usage::children_seconds();
    let (mut theirs, mut ours, mut our_seconds) = (Vec::new(), Vec::new(), 0.0);
    for (seed, deal) in (0..).zip(&deals) {
        let run = lonelybot::solve(lonecli, seed, limit)?;
        let began = usage::seconds("self");
        let verdict = decide(deal, began + limit)?;
        our_seconds += usage::seconds("self") - began;
        if verdict != run.verdict && ![verdict, run.verdict].contains(&Verdict::Undecided) {
            return Err(format!("{verdict}, but lonelybot says {}:\n{deal}", run.verdict).into());
        }
        ours.push(verdict);
        theirs.push(run);
    }
    // Printing the deals started it as many times as solving them did; neither is charged.
    let their_seconds = usage::children_seconds() - 2.0 * start_ups;
    let their_peak = theirs.iter().map(|run| run.peak_mib).fold(0.0, f64::max);
    let their_verdicts: Vec<Verdict> = theirs.iter().map(|run| run.verdict).collect();

    println!(
        "| {count} deals, {limit} s each | Winnable | Unwinnable | Undecided | CPU | Peak memory |"
    );
    print_row("lonelybot", &their_verdicts, their_seconds, their_peak);
    print_row("Pagella", &ours, our_seconds, usage::peak_mib("self"));
    println!("{:.1} x as fast\n", their_seconds / our_seconds);

    let capped = lonelybot::capped_rate(&theirs, 10_000.0)?;
    let fast = deal_rate(Mode::Fast, 20 * count)?;
    println!("Winnable deals a second");
    println!("lonelybot, 10,000-node cap: {capped:.0}");
    println!("Pagella, fast: {fast:.0}, {:.1} x", fast / capped);
    println!(
        "Pagella, unbiased: {:.0}",
        deal_rate(Mode::Unbiased, count / 2)?
    );
    Ok(())
}

fn decide(deal: &Deal, deadline: f64) -> Outcome<Verdict> {
    let asked = Cell::new(0u32);
    // Reading /proc costs as much as opening hundreds of positions.
    let late = || asked.replace(asked.get() + 1) % 16 == 15 && usage::seconds("self") > deadline;
    let decision = solve(deal, Limits::default(), &late);
    if let Some(solution) = &decision.solution {
        replay(deal, solution)?;
    }
    Ok(decision.verdict)
}

fn deal_rate(mode: Mode, count: u64) -> Outcome<f64> {
    let began = usage::seconds("self");
    for winnable in winnable_deals(0, count, mode, Limits::default(), &|| false) {
        std::hint::black_box(winnable?);
    }
    Ok(count as f64 / (usage::seconds("self") - began))
}

fn print_row(solver: &str, verdicts: &[Verdict], seconds: f64, peak_mib: f64) {
    let [won, lost, undecided] = [Verdict::Winnable, Verdict::Unwinnable, Verdict::Undecided]
        .map(|kind| verdicts.iter().filter(|&&verdict| verdict == kind).count());
    println!("| {solver} | {won} | {lost} | {undecided} | {seconds:.1} s | {peak_mib:.0} MiB |");
}
