//! `pagella solve`: decides the Klondike deal on standard input, or checks a solution to it.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use pagella_core::text::decode;
use pagella_engines::klondike::{
    Deal, DealError, Limits, MAX_SOLUTION_BYTES, SolutionError, parse_solution, replay, solve,
};

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object: verdict, solution, difficulty, nodes and stopped
    #[arg(long)]
    json: bool,
    /// Answer `undecided` after opening N positions
    #[arg(long, value_name = "N", default_value_t = Limits::default().nodes)]
    max_nodes: u64,
    /// Use at most this many MiB, up to 512
    #[arg(long, value_name = "MIB", default_value_t = 512)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=512))]
    max_memory: u16,
    /// Replay the moves in FILE, one a line, instead of searching; exit with 1 unless they win
    #[arg(long, value_name = "FILE", conflicts_with_all = ["json", "max_nodes", "max_memory"])]
    check: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let deal = read_deal()?;
    if let Some(path) = &args.check {
        return check(&deal, path);
    }
    let limits = Limits {
        nodes: args.max_nodes,
        memory: usize::from(args.max_memory) << 20,
    };
    let decision = solve(&deal, limits, &|| false);
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&decision)?)?;
    } else {
        writeln!(out, "{}", decision.verdict)?;
        for played in decision.solution.iter().flatten() {
            writeln!(out, "{played}")?;
        }
    }
    out.flush()?;
    if let Some(stop) = decision.stopped {
        eprintln!("pagella: {stop}: raise --max-nodes to search further");
    }
    Ok(ExitCode::SUCCESS)
}

/// The eight lines, or an object as `pagella deal --json` prints it.
fn read_deal() -> anyhow::Result<Deal> {
    if io::stdin().is_terminal() {
        eprintln!("Type the deal's eight lines, then Ctrl-D.");
    }
    let text = read_text(io::stdin())?.ok_or(DealError::TooLong)?;
    if text.trim_start().starts_with('{') {
        return serde_json::from_str(&text).context("cannot read the deal in JSON");
    }
    Ok(text.parse()?)
}

fn check(deal: &Deal, path: &Path) -> anyhow::Result<ExitCode> {
    let read = || -> anyhow::Result<_> {
        let text = read_text(File::open(path)?)?.ok_or(SolutionError::TooLong)?;
        Ok(parse_solution(&text)?)
    };
    let solution = read().with_context(|| format!("cannot read {}", path.display()))?;
    let (message, exit) = match replay(deal, &solution) {
        Ok(()) => (
            format!("wins in {} moves", solution.len()),
            ExitCode::SUCCESS,
        ),
        Err(fault) => (fault.to_string(), ExitCode::FAILURE),
    };
    writeln!(io::stdout(), "{message}")?;
    Ok(exit)
}

/// `None` when the input is longer than any deal or solution may be.
fn read_text(input: impl Read) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    input
        .take(MAX_SOLUTION_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok((bytes.len() <= MAX_SOLUTION_BYTES).then(|| decode(&bytes).into_owned()))
}
