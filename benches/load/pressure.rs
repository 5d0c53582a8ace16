//! What a queue, a crowd and a backlog do to everyone else.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use pagella_grader::{builtin, upload};

use crate::class::{CLIENTS, Class, STUDENTS};
use crate::site::{ADMIN, Site};
use crate::{cores, median, share, timed};

const QUEUED: usize = 600;
const LIVE: usize = 20;
const WAITERS: usize = 1000;

/// Live submissions behind one student's flood, and then behind the regrades of that flood.
pub fn fairness(site: &mut Site, class: &Class) -> Result<()> {
    let mut earlier = class.clone();
    earlier.assignment = "earlier";
    site.restart(0)?;
    share(
        QUEUED,
        CLIENTS,
        || site.connect(),
        |client, _| earlier.upload(client, 0),
    )?;
    let _worker = site.worker()?;
    live_behind("one student's 600 uploads", site, class)?;

    // Another step limit makes every test run again.
    let mut folder = builtin::files("othello").context("no such assignment")?;
    let settings = std::str::from_utf8(folder.get("assignment.toml").context("no settings")?)?;
    let changed = settings.replace("steps = 2_000_000", "steps = 2_000_001");
    ensure!(changed != settings, "Othello's step limit is not as it was");
    folder.insert("assignment.toml", changed);
    let mut client = site.connect()?;
    client.call(
        ADMIN,
        "PUT /courses/c/assignments/earlier",
        &upload::zip(&folder),
    )?;
    client.call(ADMIN, "POST /courses/c/refresh", b"")?;
    live_behind("600 regrades", site, class)
}

fn live_behind(what: &str, site: &Site, class: &Class) -> Result<()> {
    let mut client = site.connect()?;
    // The first waits for the worker to start.
    class.submit(&mut client, 1)?;
    let (mut ids, mut times) = (Vec::new(), Vec::new());
    for student in 1..=LIVE {
        let (sent, seconds) = timed(|| class.submit(&mut client, student))?;
        ids.push(sent.id);
        times.push(seconds * 1e3);
    }
    let left = site.number("count(*) from submissions where status = 'queued'")?;
    ensure!(left > 0.0, "the queue emptied too soon to tell");
    let ended_meanwhile = |summary| {
        site.number(&format!(
            "{summary} from (
                 select (select count(*) from audit_log
                         where id > live.first and id < live.last and event ->> 'kind' = 'graded') n
                 from (select min(id) as first, max(id) as last from audit_log
                       where submission = any('{{{}}}') group by submission) live
             ) counts",
            ids.join(",")
        ))
    };
    println!(
        "behind {what}: {:.1} ms; others that ended meanwhile on {} slots: median {}, at most {}",
        median(times),
        cores(),
        ended_meanwhile("percentile_disc(0.5) within group (order by n)")?,
        ended_meanwhile("max(n)")?,
    );
    site.drain()
}

pub fn waiters(site: &mut Site, class: &Class) -> Result<()> {
    site.restart(0)?;
    let mut waiting = Vec::new();
    for sent in class.upload_many(site, WAITERS)? {
        let mut client = site.connect()?;
        sent.ask(&mut client, false)?;
        waiting.push((sent, client));
    }
    std::thread::sleep(Duration::from_secs(2));
    let backends = "count(*) from pg_stat_activity where backend_type = 'client backend' \
        and pid <> pg_backend_pid()";
    let open = site.number(backends)?;
    let busy = site.number(&format!("{backends} and state <> 'idle'"))?;
    let _worker = site.worker()?;
    for (sent, client) in &mut waiting {
        sent.check(client)?;
    }
    println!(
        "{WAITERS} waiting: {open} connections to Postgres, {busy} in use; server peak {:.0} MiB",
        site.server().peak_mib()?
    );
    site.drain()
}

/// The usual backlog is one upload from each student.
pub fn backlog(site: &mut Site, class: &Class) -> Result<()> {
    for size in [STUDENTS, 10 * STUDENTS] {
        site.restart(0)?;
        let (sent, uploading) = timed(|| class.upload_many(site, size))?;
        let before = site.number("coalesce(max(id), 0) from results")?;
        let worker = site.worker()?;
        let (last, client) = (&sent[size - 1], &mut site.connect()?);
        last.ask(client, false)?;
        last.check(client)?;
        while site.number("count(*) from submissions where status in ('queued', 'running')")? > 0.0
        {
            std::thread::sleep(Duration::from_millis(500));
        }
        let rate = site.number(&format!(
            "(count(*) - 1) / extract(epoch from max(graded_at) - min(graded_at))
             from results where id > {before} having count(*) = {size} and min(grade) = 30"
        ))?;
        println!(
            "backlog of {size}: accepted {:.0} and graded {rate:.0} a second; peak: server {:.0} MiB, worker {:.0} MiB",
            size as f64 / uploading,
            site.server().peak_mib()?,
            worker.peak_mib()?,
        );
        if size == STUDENTS {
            site.drain()?;
        }
    }
    Ok(())
}
