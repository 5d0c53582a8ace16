use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use tempfile::TempDir;

use super::{Database, User};

pub const ADMIN_TOKEN: &str = "admin-token-of-the-tests";

/// The binary, untouched by the settings of the shell that runs the tests.
pub fn pagella() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pagella"));
    command.env_remove("DATABASE_URL");
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("PAGELLA_")) {
        command.env_remove(name);
    }
    // Few tests want the demo's sample class, and grading it takes seconds.
    command.env("PAGELLA_DEMO_STUDENTS", "0");
    command
}

/// Waits for something that another process brings about.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(90);
    while !holds() {
        assert!(Instant::now() < deadline, "never happened: {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// A running `pagella serve`.
pub struct Server {
    pub url: String,
    /// What it printed before it began to listen.
    pub greeting: String,
    child: Child,
    database: Option<Arc<Database>>,
    clock: Option<TempDir>,
}

impl Server {
    /// With the demo course.
    pub fn demo() -> Self {
        Self::start(&["--demo"])
    }

    /// On a new database.
    pub fn start(args: &[&str]) -> Self {
        Self::on(Arc::new(Database::new()), pagella().arg("serve").args(args))
    }

    /// With a clock that stands at `time` until [`Self::set_time`] moves it.
    pub fn at(time: &str, args: &[&str]) -> Self {
        let clock = TempDir::new().unwrap();
        let file = clock.path().join("now");
        std::fs::write(&file, time).unwrap();
        let mut server = Self::start(&[args, &["--clock-file", file.to_str().unwrap()]].concat());
        server.clock = Some(clock);
        server
    }

    /// Another server on the same database and clock.
    pub fn twin(&self, args: &[&str]) -> Self {
        self.twin_from(pagella().arg("serve").args(args))
    }

    /// The same, from a `pagella serve` command.
    pub fn twin_from(&self, command: &mut Command) -> Self {
        if let Some(clock) = &self.clock {
            command.arg("--clock-file").arg(clock.path().join("now"));
        }
        Self::on(self.database.clone().unwrap(), command)
    }

    /// Runs a `pagella serve` command on a database, with the tests' admin token.
    pub fn on(database: Arc<Database>, command: &mut Command) -> Self {
        command
            .env("DATABASE_URL", database.url())
            .env("PAGELLA_ADMIN_TOKEN", ADMIN_TOKEN);
        let mut server = Self::spawn(command);
        server.database = Some(database);
        server
    }

    /// Runs a `pagella serve` command as it is, on a free port.
    pub fn spawn(command: &mut Command) -> Self {
        command.args(["--listen", "127.0.0.1:0"]);
        if !command
            .get_envs()
            .any(|(name, value)| name == "PAGELLA_LOG" && value.is_some())
        {
            command.env("PAGELLA_LOG", "warn");
        }
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut server = Self {
            url: String::new(),
            greeting: String::new(),
            child,
            database: None,
            clock: None,
        };
        while server.url.is_empty() {
            let line = lines
                .next()
                .expect("the server ended before it listened")
                .unwrap();
            match line.strip_prefix("Pagella is listening on ") {
                Some(url) => server.url = url.to_owned(),
                None => server.greeting += &format!("{line}\n"),
            }
        }
        server
    }

    pub fn database(&self) -> &Database {
        self.database.as_ref().unwrap()
    }

    pub fn set_time(&self, time: &str) {
        let folder = self
            .clock
            .as_ref()
            .expect("start it with `Server::at`")
            .path();
        std::fs::write(folder.join("next"), time).unwrap();
        std::fs::rename(folder.join("next"), folder.join("now")).unwrap();
    }

    /// A line of the process's status, such as `VmRSS` or `VmHWM`.
    #[allow(dead_code, reason = "only benchmarks measure")]
    pub fn memory_mib(&self, field: &str) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace()
            .nth(1)
            .unwrap()
            .parse::<f64>()
            .unwrap()
            / 1024.0
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Sends a signal, and waits for the end.
    pub fn stop(&mut self, signal: Signal) -> ExitStatus {
        self.signal(signal);
        self.child.wait().unwrap()
    }

    pub fn anonymous(&self) -> User {
        User::new(&self.url, None)
    }

    pub fn with_token(&self, token: &str) -> User {
        User::new(&self.url, Some(token))
    }

    pub fn admin(&self) -> User {
        self.with_token(ADMIN_TOKEN)
    }

    pub fn create_course(&self, slug: &str) {
        let course = json!({"slug": slug, "time_zone": "Europe/Rome"});
        self.admin().post("/courses", course).expect(201);
    }

    /// Puts someone on a course's roster, and gives them a token.
    pub fn enrol(&self, course: &str, username: &str, role: &str) -> User {
        let roster = format!(
            "username,name,email,role\n{username},{username},{username}@example.org,{role}"
        );
        self.admin()
            .send("POST", &format!("/courses/{course}/roster"), roster)
            .expect(200);
        self.act_as(username)
    }

    pub fn act_as(&self, username: &str) -> User {
        let issued = self
            .admin()
            .post(&format!("/users/{username}/tokens"), json!({}))
            .expect(201);
        self.with_token(issued.json()["token"].as_str().unwrap())
    }

    /// Waits until the queue is empty.
    pub fn drain(&self) {
        eventually("the queue empties", || {
            self.database().count("graphile_worker.jobs") == 0
        });
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
