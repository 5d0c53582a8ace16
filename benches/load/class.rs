//! Students, and what they upload.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, ensure};
use pagella_grader::builtin;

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

/// The shipped Othello programs that earn 30.
pub fn right_solutions() -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(Path::new(ASSIGNMENT).join("solutions/accepted"))?;
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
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
            // A student sends more here than a day's bound, which the first release did not have.
            let request = format!("PATCH /courses/c/assignments/{slug}/terms");
            if client
                .call(ADMIN, &request, b"{}")?
                .contains("secret_results_a_day")
            {
                client.call(ADMIN, &request, br#"{"secret_results_a_day": null}"#)?;
            }
        }
        let token = |number| {
            let issued = client.call(ADMIN, &format!("POST /users/s{number}/tokens"), b"")?;
            Ok(field(&issued, "token")?.to_owned())
        };
        let read = |path: &PathBuf| Ok((fs::read(path)?, true));
        Ok(Self {
            tokens: (0..STUDENTS).map(token).collect::<Result<_>>()?,
            programs: programs.iter().map(read).collect::<Result<_>>()?,
            assignment: "othello",
        })
    }

    /// The same people, with every shipped program that gives a wrong answer.
    pub fn mistaken(&self) -> Result<Self> {
        // Most are shipped as edits of a right program, which this applies.
        let all = builtin::solutions("othello").context("Othello has no solutions")?;
        let wrong = all
            .iter()
            .filter(|(name, _)| name.starts_with("wrong_answer/"));
        Ok(Self {
            programs: wrong.map(|(_, source)| (source.to_vec(), false)).collect(),
            ..self.clone()
        })
    }

    pub fn program_count(&self) -> usize {
        self.programs.len()
    }

    /// No two uploads are the same file.
    pub fn upload(&self, client: &mut Client, student: usize) -> Result<Sent<'_>> {
        let number = UPLOADS.fetch_add(1, Ordering::Relaxed);
        let (source, is_right) = &self.programs[number % self.programs.len()];
        let tail = format!("\n.data\nupload_{number}: .word {number}\n");
        let source = [source.as_slice(), tail.as_bytes()].concat();
        Ok(Sent {
            id: self.send(client, student, self.assignment, ("main.asm", &source))?,
            token: &self.tokens[student % STUDENTS],
            is_right: *is_right,
        })
    }

    /// Uploads one file, and returns the submission's id.
    pub fn send(
        &self,
        client: &mut Client,
        student: usize,
        assignment: &str,
        (name, source): (&str, &[u8]),
    ) -> Result<String> {
        let head = format!(
            "--bench\r\nContent-Disposition: form-data; name=file; filename={name}\r\n\r\n"
        );
        let form = [head.as_bytes(), source, "\r\n--bench--\r\n".as_bytes()].concat();
        let request = format!("POST /courses/c/assignments/{assignment}/submissions");
        let receipt = client.call(&self.tokens[student % STUDENTS], &request, &form)?;
        Ok(field(&receipt, "id")?.into())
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
        // The student's standing comes first, and may rest on another submission.
        let (_, own) = report
            .split_once(r#""hidden":"#)
            .context("this is no report")?;
        let is_full = field(own, "grade")?.parse::<f64>()? == 30.0;
        ensure!(is_full == self.is_right, "a wrong grade: {report}");
        Ok(())
    }
}
