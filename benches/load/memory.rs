//! What large assignments cost the server in memory.

use std::path::Path;

use anyhow::{Result, ensure};
use pagella_core::{Digest, Files};
use pagella_grader::upload;

use crate::share;
use crate::site::{ADMIN, Site};

const ASSIGNMENTS: usize = 12;
const TESTS: usize = 25;
const TEST_BYTES: usize = 1 << 20;
const DOWNLOADS: usize = 20;

/// Publishes twelve assignments, opens them in a new process, and downloads one's handout.
pub fn measure(pagella: &Path) -> Result<()> {
    let path = |number: usize| format!("/courses/c/assignments/large-{number}");
    let mut site = Site::start(pagella)?;
    let course = br#"{"slug": "c", "time_zone": "Europe/Rome"}"#;
    site.connect()?.call(ADMIN, "POST /courses", course)?;
    print_peak(&site, "an idle server")?;
    for number in 0..ASSIGNMENTS {
        let (request, archive) = (format!("PUT {}", path(number)), archive(number));
        site.connect()?.call(ADMIN, &request, &archive)?;
    }
    print_peak(&site, "publishing 12 versions with 25 MiB of tests each")?;

    site.restart(crate::cores())?;
    for number in 0..ASSIGNMENTS {
        let request = format!("GET {}", path(number));
        site.connect()?.call(ADMIN, &request, b"")?;
    }
    print_peak(&site, "opening them after a restart")?;

    let request = format!("GET {}/handout.zip", path(0));
    let sizes = share(
        DOWNLOADS,
        DOWNLOADS,
        || site.connect(),
        |client, _| {
            client.send(ADMIN, &request, b"")?;
            Ok(client.receive_bytes()?.len())
        },
    )?;
    ensure!(sizes.iter().all(|size| *size > TESTS * TEST_BYTES));
    print_peak(&site, "then 20 downloads of a handout at once")
}

fn print_peak(site: &Site, what: &str) -> Result<()> {
    println!("{what}: at most {:.0} MiB", site.server().peak_mib()?);
    Ok(())
}

/// Its public tests are chains of hashes, which nothing compresses and no other archive shares.
fn archive(number: usize) -> Vec<u8> {
    let mut files = Files::new();
    let settings = "title = 'Large'\nlanguages = ['python']\nraw_tests = true";
    files.insert("assignment.toml", settings);
    let mut hash = Digest::of(&number.to_le_bytes());
    for test in 0..TESTS {
        let mut input = Vec::new();
        while input.len() < TEST_BYTES {
            hash = Digest::of(hash.as_bytes());
            input.extend_from_slice(hash.as_bytes());
        }
        files.insert(format!("tests/public/{test}.in"), input);
        files.insert(format!("tests/public/{test}.out"), "1");
    }
    upload::zip(&files)
}
