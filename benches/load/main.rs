//! A server under load on loopback, with its private Postgres, fsync and the sandbox, beside a
//! script that starts MARS once for each test. `docs/load.md` explains each row.
//!
//!     cargo bench --bench load -- PAGELLA [EARLIER_PAGELLA] [MARS.jar] [PROGRAM.asm]... [PART]...
//!
//! The parts are `speed`, which needs the jar, `fairness`, `waiters`, `backlog`, `hanging`,
//! `memory`, and `earlier`, which needs the second binary. With none named, all are run that have
//! what they need.

mod class;
mod client;
mod earlier;
mod hanging;
#[path = "../mars/mod.rs"]
mod mars;
mod memory;
mod pressure;
#[path = "../processes/mod.rs"]
mod processes;
mod site;
mod speed;

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, bail};
use class::Class;
use site::Site;

const PARTS: [&str; 7] = [
    "speed", "fairness", "waiters", "backlog", "hanging", "memory", "earlier",
];
const USAGE: &str = "usage: cargo bench --bench load -- \
    PAGELLA [EARLIER_PAGELLA] [MARS.jar] [PROGRAM.asm]... [PART]...";

fn main() -> Result<()> {
    let began = Instant::now();
    let words = std::env::args().skip(1).filter(|word| word != "--bench");
    let (parts, mut paths): (Vec<_>, Vec<_>) =
        words.partition(|word| PARTS.contains(&word.as_str()));
    let mut ending_in = |ending: &str| -> Vec<PathBuf> {
        let found = paths.extract_if(.., |path| path.ends_with(ending));
        found.map(PathBuf::from).collect()
    };
    let (jar, mut programs) = (ending_in(".jar").pop(), ending_in(".asm"));
    let (pagella, earlier) = match &paths[..] {
        [pagella] => (Path::new(pagella), None),
        [pagella, earlier] => (Path::new(pagella), Some(Path::new(earlier))),
        _ => bail!(USAGE),
    };
    if programs.is_empty() {
        programs = class::right_solutions()?;
    }
    let is_named = |part: &str| parts.iter().any(|named| named == part);
    let wants = |part: &str| parts.is_empty() || is_named(part);
    println!(
        "{} cores, {} students, {} programs",
        cores(),
        class::STUDENTS,
        programs.len()
    );

    if PARTS[..4].iter().any(|part| wants(part)) {
        let mut site = Site::start(pagella)?;
        let class = Class::enrol(&site, &programs)?;
        if is_named("speed") || (parts.is_empty() && jar.is_some()) {
            speed::measure(&site, &class, &jar.context(USAGE)?, &programs)?;
        }
        if wants("fairness") {
            pressure::fairness(&mut site, &class)?;
        }
        if wants("waiters") {
            pressure::waiters(&mut site, &class)?;
        }
        if wants("backlog") {
            pressure::backlog(&mut site, &class)?;
        }
    }
    if wants("hanging") {
        for binary in earlier.into_iter().chain([pagella]) {
            hanging::measure(binary, &programs)?;
        }
    }
    if is_named("earlier") || (parts.is_empty() && earlier.is_some()) {
        earlier::compare(earlier.context(USAGE)?, pagella, &programs)?;
    }
    if wants("memory") {
        memory::measure(pagella)?;
    }
    println!("took {:.0?}", began.elapsed());
    Ok(())
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The outcome of some work, and the seconds that it took.
fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<(T, f64)> {
    let began = Instant::now();
    Ok((work()?, began.elapsed().as_secs_f64()))
}

/// Does the tasks numbered below `count` on some threads, each with a state of its own.
fn share<S, T: Send>(
    count: usize,
    threads: usize,
    state: impl Fn() -> Result<S> + Sync,
    task: impl Fn(&mut S, usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let tasks = std::sync::Mutex::new(0..count);
    let next = || tasks.lock().unwrap().next();
    let work = || -> Result<Vec<T>> {
        let mut state = state()?;
        std::iter::from_fn(next)
            .map(|number| task(&mut state, number))
            .collect()
    };
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        let mut all = Vec::new();
        for thread in threads {
            all.extend(thread.join().unwrap()?);
        }
        Ok(all)
    })
}
