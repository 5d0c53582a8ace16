//! The server, its data, and what the kernel knows of its processes.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rustix::process::{Pid, Resource, Signal, getrlimit, kill_process, setrlimit};
use tempfile::TempDir;

use crate::client::Client;
use crate::processes;

pub const ADMIN: &str = "admin-token-of-the-benchmark";

pub struct Site {
    pub pagella: PathBuf,
    server: Option<Process>,
    address: String,
    data: TempDir,
}

/// Stopped when dropped.
pub struct Process(Child);

impl Site {
    pub fn start(pagella: &Path) -> Result<Self> {
        let mut files = getrlimit(Resource::Nofile);
        files.current = files.maximum;
        setrlimit(Resource::Nofile, files)?;
        let mut site = Self {
            pagella: pagella.to_owned(),
            server: None,
            address: String::new(),
            // /tmp is often in memory, where fsync costs nothing.
            data: TempDir::new_in("/var/tmp")?,
        };
        site.restart(crate::cores())?;
        Ok(site)
    }

    /// A new server process, on the same data.
    pub fn restart(&mut self, workers: usize) -> Result<()> {
        self.server = None;
        let mut command = self.command("serve")?;
        command.args(["--listen", "127.0.0.1:0", "--workers", &workers.to_string()]);
        command.arg("--data").arg(self.data.path());
        let server = self
            .server
            .insert(Process(command.stdout(Stdio::piped()).spawn()?));
        let greeting = BufReader::new(server.0.stdout.take().context("no output")?);
        let address = |line: String| Some(line.split_once("http://")?.1.to_owned());
        let address = greeting.lines().map_while(Result::ok).find_map(address);
        self.address = address.context("the server did not start")?;
        ensure!(self.number("(current_setting('fsync') = 'on')::int")? == 1.0);
        Ok(())
    }

    /// A process that grades on every core.
    pub fn worker(&self) -> Result<Process> {
        let mut command = self.command("worker")?;
        Ok(Process(command.env("DATABASE_URL", self.url()).spawn()?))
    }

    fn command(&self, name: &str) -> Result<Command> {
        let mut command = Command::new(&self.pagella);
        command
            .arg(name)
            .env_remove("DATABASE_URL")
            .env("PAGELLA_ADMIN_TOKEN", ADMIN);
        command.stderr(File::create(
            self.data.path().join(name).with_extension("log"),
        )?);
        Ok(command)
    }

    fn url(&self) -> String {
        let socket = self.data.path().join("postgres");
        format!(
            "postgres://pagella@localhost/postgres?host={}",
            socket.display()
        )
    }

    pub fn connect(&self) -> Result<Client> {
        Client::connect(&self.address)
    }

    /// What follows `select` in a query for one number.
    pub fn number(&self, query: &str) -> Result<f64> {
        let mut psql = Command::new(pagella::db::programs::find(None)?.join("psql"));
        let output = psql
            .args(["-XAtc", &format!("select {query}"), &self.url()])
            .output()?;
        ensure!(output.status.success(), "{output:?}");
        Ok(String::from_utf8(output.stdout)?.trim().parse()?)
    }

    /// Waits until no job is left, explanations included.
    pub fn drain(&self) -> Result<()> {
        let began = Instant::now();
        while self.number("count(*) from graphile_worker.jobs")? > 0.0 {
            ensure!(began.elapsed().as_secs() < 300, "the queue does not empty");
            std::thread::sleep(Duration::from_millis(500));
        }
        Ok(())
    }

    pub fn server(&self) -> &Process {
        self.server.as_ref().expect("it is running")
    }

    /// Seconds of CPU so far: the server's, its sandboxes' and its Postgres's.
    pub fn cpu(&self) -> Result<[f64; 3]> {
        let pid = self.server().0.id().to_string();
        let mut parts = [processes::cpu(&pid)?.own, 0.0, 0.0];
        for child in processes::children(&pid) {
            let is_postgres = fs::read_to_string(format!("/proc/{child}/comm"))? == "postgres\n";
            parts[1 + usize::from(is_postgres)] += tree_cpu(&child);
        }
        Ok(parts)
    }
}

fn tree_cpu(pid: &str) -> f64 {
    let below: f64 = processes::children(pid)
        .iter()
        .map(|child| tree_cpu(child))
        .sum();
    below + processes::cpu(pid).map_or(0.0, |cpu| cpu.own + cpu.children)
}

impl Process {
    /// The most memory that it has held.
    pub fn peak_mib(&self) -> Result<f64> {
        let kib =
            processes::kib(&self.0.id().to_string(), processes::MARKS).context("it has ended")?;
        Ok(kib as f64 / 1024.0)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = kill_process(Pid::from_child(&self.0), Signal::TERM);
        let _ = self.0.wait();
    }
}
