//! This binary beside an earlier one, each with a server and a Postgres of its own.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::class::{CLIENTS, Class};
use crate::client::Client;
use crate::site::Site;
use crate::{median, share, timed};

/// The two take turns, so that a drift in the host's speed meets both.
const ROUNDS: usize = 3;
const RIGHT: usize = 500;
/// How often each of the shipped wrong programs is sent in a round.
const EACH_WRONG: usize = 2;

const ROWS: [&str; 7] = [
    "right programs a second",
    "  ms of CPU each: server",
    "  ms of CPU each: sandbox",
    "  ms of CPU each: Postgres",
    "wrong programs a second, explained",
    "KiB of database for a right one",
    "KiB of database for a wrong one",
];

pub fn compare(earlier: &Path, pagella: &Path, programs: &[PathBuf]) -> Result<()> {
    let sides = [
        Side::start(earlier, programs)?,
        Side::start(pagella, programs)?,
    ];
    let mut rounds = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (side, rounds) in sides.iter().zip(&mut rounds) {
            rounds.push(side.round()?);
        }
    }
    let heading = format!("median of {ROUNDS} rounds");
    println!("{heading:36} {:>8} {:>8} {:>6}", "earlier", "this", "ratio");
    for (row, name) in ROWS.iter().enumerate() {
        let [old, new] = [0, 1].map(|side| median(rounds[side].iter().map(|it| it[row]).collect()));
        println!("{name:36} {old:8.1} {new:8.1} {:6.2}", new / old);
    }
    Ok(())
}

struct Side {
    site: Site,
    right: Class,
    wrong: Class,
}

impl Side {
    /// With its connections open, its queries planned and the assignment loaded.
    fn start(pagella: &Path, programs: &[PathBuf]) -> Result<Self> {
        let site = Site::start(pagella)?;
        let right = Class::enrol(&site, programs)?;
        let wrong = right.mistaken()?;
        let side = Self { site, right, wrong };
        side.rush(&side.right, RIGHT / 5, false)?;
        side.rush(&side.wrong, side.wrong.program_count(), true)?;
        Ok(side)
    }

    /// One figure for each of [`ROWS`].
    fn round(&self) -> Result<[f64; 7]> {
        let (right, [server, sandbox, postgres], right_kib) =
            self.rush(&self.right, RIGHT, false)?;
        let count = EACH_WRONG * self.wrong.program_count();
        let (wrong, _, wrong_kib) = self.rush(&self.wrong, count, true)?;
        Ok([
            right, server, sandbox, postgres, wrong, right_kib, wrong_kib,
        ])
    }

    /// Submissions a second, and for each the milliseconds of CPU until then and the KiB for good.
    fn rush(&self, class: &Class, count: usize, explained: bool) -> Result<(f64, [f64; 3], f64)> {
        let site = &self.site;
        let size = || site.number("pg_database_size(current_database())");
        let (size_before, cpu_before) = (size()?, site.cpu()?);
        let submit = |client: &mut Client, student: usize| {
            let sent = class.upload(client, student)?;
            sent.ask(client, explained)?;
            sent.check(client)
        };
        let (_, seconds) = timed(|| share(count, CLIENTS, || site.connect(), submit))?;
        let cpu = site.cpu()?;
        site.drain()?;
        let count = count as f64;
        let ms = [0, 1, 2].map(|part| (cpu[part] - cpu_before[part]) * 1e3 / count);
        Ok((
            count / seconds,
            ms,
            (size()? - size_before) / 1024.0 / count,
        ))
    }
}
