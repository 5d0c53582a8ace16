//! A server under load on loopback, with its private Postgres, fsync and the sandbox, beside a
//! script that starts MARS once for each test. `docs/load.md` explains each row.
//!
//!     cargo bench --bench load -- PAGELLA MARS_JAR [PROGRAM.asm]... [PART]...
//!
//! The parts are `speed`, `fairness`, `waiters` and `backlog`; with none named, all are run.

mod class;
mod client;
#[path = "../mars/mod.rs"]
mod mars;
mod pressure;
#[path = "../processes/mod.rs"]
mod processes;
mod site;
mod speed;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, bail};
use class::Class;
use site::Site;

const PARTS: [&str; 4] = ["speed", "fairness", "waiters", "backlog"];

fn main() -> Result<()> {
    let began = Instant::now();
    let words = std::env::args().skip(1).filter(|word| word != "--bench");
    let (parts, paths): (Vec<_>, Vec<_>) = words.partition(|word| PARTS.contains(&word.as_str()));
    let paths: Vec<_> = paths.into_iter().map(PathBuf::from).collect();
    let [pagella, jar, programs @ ..] = &paths[..] else {
        bail!("usage: cargo bench --bench load -- PAGELLA MARS_JAR [PROGRAM.asm]... [PART]...");
    };
    let programs = match programs {
        [] => class::solutions("accepted")?,
        given => given.to_vec(),
    };
    let wants = |part: &str| parts.is_empty() || parts.iter().any(|named| named == part);

    let mut site = Site::start(pagella)?;
    let class = Class::enrol(&site, &programs)?;
    println!(
        "{} cores, {} students, {} programs",
        cores(),
        class::STUDENTS,
        programs.len()
    );
    if wants("speed") {
        speed::measure(&site, &class, jar, &programs)?;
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
