//! A classmate's Othello while ten students' programs hang on two slots.

use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use pagella_core::{Files, Limits};
use pagella_grader::upload;

use crate::class::Class;
use crate::client::field;
use crate::site::{ADMIN, Site};
use crate::{median, timed};

const SLOTS: usize = 2;
const HANGING: usize = 10;
const TESTS: usize = 2;
const PROGRAMS: [&str; 2] = ["import time\ntime.sleep(1000)\n", "while True:\n    pass\n"];
/// Between one classmate's upload and the next one's, however long a grade takes.
const PACE: Duration = Duration::from_millis(500);

pub fn measure(pagella: &Path, programs: &[PathBuf]) -> Result<()> {
    let mut site = Site::start(pagella)?;
    let class = Class::enrol(&site, programs)?;
    site.restart(SLOTS)?;
    let (site, class) = (&site, &class);
    let client = &mut site.connect()?;
    let request = "PUT /courses/c/assignments/hanging";
    client.call(ADMIN, request, &upload::zip(&assignment()))?;
    // The first loads the assignment.
    class.submit(client, HANGING)?;

    let mut hanging = Vec::new();
    for student in 0..HANGING {
        let source = PROGRAMS[student % PROGRAMS.len()].as_bytes();
        hanging.push(class.send(client, student, "hanging", ("main.py", source))?);
    }
    let (times, all_hanging) = thread::scope(|scope| -> Result<_> {
        let verdicts = scope.spawn(|| timed(|| hanging.iter().try_for_each(|id| check(site, id))));
        let mut classmates = Vec::new();
        while !verdicts.is_finished() {
            let student = HANGING + 1 + classmates.len();
            let submit = move || class.submit(&mut site.connect()?, student).map(drop);
            classmates.push(scope.spawn(move || timed(submit)));
            thread::sleep(PACE);
        }
        let mut times = Vec::new();
        for classmate in classmates {
            times.push(classmate.join().unwrap()?.1);
        }
        Ok((times, verdicts.join().unwrap()?.1))
    })?;

    let (first, longest) = (times[0], times.iter().copied().fold(0.0, f64::max));
    println!(
        "{}: {} classmates beside {HANGING} hanging programs on {SLOTS} slots",
        pagella.display(),
        times.len()
    );
    println!(
        "  an Othello grade: median {:.3} s, the first {first:.3} s, at most {longest:.3} s; a test's wall limit is {:.0?}",
        median(times),
        Limits::default().wall(),
    );
    println!(
        "  the hanging ones all had `time_limit` after {all_hanging:.0} s; server peak {:.0} MiB",
        site.server().peak_mib()?
    );
    Ok(())
}

/// With the default limits.
fn assignment() -> Files {
    let mut folder = Files::new();
    let settings = "title = 'Hanging'\nlanguages = ['python']\n";
    folder.insert("assignment.toml", settings);
    for test in 0..TESTS {
        for ending in ["in", "out"] {
            folder.insert(format!("tests/public/{test}.{ending}"), format!("{test}\n"));
        }
    }
    folder
}

fn check(site: &Site, id: &str) -> Result<()> {
    loop {
        let request = format!("GET /submissions/{id}?wait=100");
        let report = site.connect()?.call(ADMIN, &request, b"")?;
        if !matches!(field(&report, "status")?, "queued" | "running") {
            let late = report.matches(r#""verdict":"time_limit""#).count();
            ensure!(late == TESTS, "a wrong verdict: {report}");
            return Ok(());
        }
    }
}
