//! Students, and what they upload.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, ensure};

use crate::client::{Client, field};
use crate::mars::ASSIGNMENT;
use crate::share;
use crate::site::{ADMIN, Site};

pub const STUDENTS: usize = 300;
/// Connections that upload at once.
pub const CLIENTS: usize = 16;

static UPLOADS: AtomicUsize = AtomicUsize::new(0);

#[derive(Clone)]
pub struct Class {
    tokens: Vec<String>,
    /// Each with whether it must earn 30.
    programs: Vec<(Vec<u8>, bool)>,
    pub assignment: &'static str,
}

/// A submission, for its sender to wait on.
pub struct Sent<'a> {
    pub id: String,
    token: &'a str,
    is_right: bool,
}

/// The shipped Othello programs that get a verdict.
pub fn solutions(verdict: &str) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(Path::new(ASSIGNMENT).join("solutions").join(verdict))?;
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

fn read(programs: &[PathBuf], are_right: bool) -> Result<Vec<(Vec<u8>, bool)>> {
    programs
        .iter()
        .map(|path| Ok((fs::read(path)?, are_right)))
        .collect()
}

impl Class {
    pub fn enrol(site: &Site, programs: &[PathBuf]) -> Result<Self> {
        let mut client = site.connect()?;
        client.call(ADMIN, "POST /courses", br#"{"slug": "c"}"#)?;
        let roster: String = (0..STUDENTS)
            .map(|n| format!("s{n},Student {n}\n"))
            .collect();
        let roster = format!("username,name\n{roster}");
        client.call(ADMIN, "POST /courses/c/roster", roster.as_bytes())?;
        for slug in ["othello", "earlier"] {
            let request = format!("PUT /courses/c/assignments/{slug}?builtin=othello");
            client.call(ADMIN, &request, b"")?;
        }
        let token = |number| {
            let issued = client.call(ADMIN, &format!("POST /users/s{number}/tokens"), b"")?;
            Ok(field(&issued, "token")?.to_owned())
        };
        Ok(Self {
            tokens: (0..STUDENTS).map(token).collect::<Result<_>>()?,
            programs: read(programs, true)?,
            assignment: "othello",
        })
    }

    /// The same people, with every shipped program that gives a wrong answer.
    pub fn mistaken(&self) -> Result<Self> {
        let programs = read(&solutions("wrong_answer")?, false)?;
        Ok(Self {
            programs,
            ..self.clone()
        })
    }

    /// No two uploads are the same file.
    pub fn upload(&self, client: &mut Client, student: usize) -> Result<Sent<'_>> {
        let number = UPLOADS.fetch_add(1, Ordering::Relaxed);
        let (source, is_right) = &self.programs[number % self.programs.len()];
        let head =
            "--bench\r\nContent-Disposition: form-data; name=file; filename=main.asm\r\n\r\n";
        let tail = format!("\n.data\nupload_{number}: .word {number}\n\r\n--bench--\r\n");
        let token = &self.tokens[student % STUDENTS];
        let request = format!(
            "POST /courses/c/assignments/{}/submissions",
            self.assignment
        );
        let form = [head.as_bytes(), source, tail.as_bytes()].concat();
        let receipt = client.call(token, &request, &form)?;
        Ok(Sent {
            id: field(&receipt, "id")?.into(),
            token,
            is_right: *is_right,
        })
    }

    /// Uploads for each student in turn, without waiting for a report.
    pub fn upload_many(&self, site: &Site, count: usize) -> Result<Vec<Sent<'_>>> {
        share(
            count,
            CLIENTS,
            || site.connect(),
            |client, student| self.upload(client, student),
        )
    }

    /// From the upload to the final report.
    pub fn submit(&self, client: &mut Client, student: usize) -> Result<Sent<'_>> {
        let sent = self.upload(client, student)?;
        sent.ask(client, false)?;
        sent.check(client)?;
        Ok(sent)
    }
}

impl Sent<'_> {
    pub fn ask(&self, client: &mut Client, explained: bool) -> Result<()> {
        let request = format!(
            "GET /submissions/{}?wait=110&explained={explained}",
            self.id
        );
        client.send(self.token, &request, b"")
    }

    /// Reads the report that was asked for, which must have the right grade.
    pub fn check(&self, client: &mut Client) -> Result<()> {
        let report = client.receive()?;
        let is_full = field(&report, "grade")?.parse::<f64>()? == 30.0;
        ensure!(is_full == self.is_right, "a wrong grade: {report}");
        Ok(())
    }
}
