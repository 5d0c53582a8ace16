//! Temporary folders of files, and the commands run on them.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use pagella_core::{Files, Report};
use pagella_grader::Grader;
use pagella_sandbox::{Sandbox, Settings};
use tempfile::TempDir;

/// A grader in this process, for what only the server asks of one.
pub static GRADER: LazyLock<Grader> = LazyLock::new(|| {
    let helper = env!("CARGO_BIN_EXE_pagella").into();
    let settings = Settings {
        helper,
        ..Settings::from_env().unwrap()
    };
    Grader::with_sandbox(Sandbox::new(settings).unwrap())
});

pub fn files(entries: &[(&str, &str)]) -> Files {
    entries
        .iter()
        .map(|(name, text)| ((*name).into(), (*text).into()))
        .collect()
}

/// Each test's verdict, in order.
pub fn verdicts(report: &Report) -> String {
    let verdicts: Vec<_> = report
        .tests
        .iter()
        .map(|test| test.outcome.verdict.name())
        .collect();
    verdicts.join(" ")
}

pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Printed {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn with(entries: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (name, text) in entries {
            folder.write(name, text);
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// Runs `pagella` here. A file named `stdin` is its input.
    pub fn pagella(&self, args: &[&str]) -> Printed {
        let stdin = fs::File::open(self.path("stdin")).map_or(Stdio::null(), Stdio::from);
        let mut command = Command::new(env!("CARGO_BIN_EXE_pagella"));
        let output = command
            .args(args)
            .current_dir(&self.0)
            .stdin(stdin)
            .output()
            .unwrap();
        Printed {
            code: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn grade(&self, assignment: &str, submission: &str) -> Report {
        let printed = self.pagella(&["grade", assignment, submission, "--json"]);
        serde_json::from_str(&printed.stdout).unwrap_or_else(|_| panic!("{printed:?}"))
    }
}

impl Printed {
    /// Checks the exit code, and that each part is on stdout or stderr.
    #[track_caller]
    pub fn expect(&self, code: i32, parts: &[&str]) {
        let text = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.code, code, "{text}");
        for part in parts {
            assert!(text.contains(part), "no {part:?} in:\n{text}");
        }
    }
}
