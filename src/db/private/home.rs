//! The private Postgres's folder, and the programs that run in it.

use std::fs::{self, File};
use std::os::fd::AsRawFd;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use rustix::process::{Pid, geteuid};

use crate::db::programs;

pub const ROLE: &str = "pagella";
const NOBODY: u32 = 65534;

/// The folder of the cluster, its socket and its log.
pub struct Home {
    pub path: PathBuf,
    /// Postgres reaches the folder through this descriptor, which it inherits. That works below
    /// folders that its user cannot enter, and keeps the socket's path under 107 bytes.
    pub handle: File,
    programs: PathBuf,
}

impl Home {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        make_private_folder(path)?;
        let handle = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
        if geteuid().is_root() && handle.metadata()?.uid() == 0 {
            // Postgres refuses to run as root.
            let (user, group) = postgres_account().unwrap_or((NOBODY, NOBODY));
            chown(path, Some(user), Some(group))?;
        }
        let major = fs::read_to_string(path.join("cluster/PG_VERSION")).ok();
        let programs = programs::find(major.and_then(|text| text.trim().parse().ok()))?;
        Ok(Self {
            path: path.to_owned(),
            handle,
            programs,
        })
    }

    pub fn inherited(&self) -> String {
        format!("/proc/self/fd/{}", self.handle.as_raw_fd())
    }

    /// A Postgres program, run as the folder's owner and stopped when its parent thread dies.
    fn command(&self, program: &str) -> anyhow::Result<Command> {
        let mut command = Command::new("setpriv");
        if geteuid().is_root() {
            let owner = self.handle.metadata()?;
            command.arg(format!("--reuid={}", owner.uid()));
            command.arg(format!("--regid={}", owner.gid()));
            command.arg("--clear-groups");
        }
        command
            .arg("--pdeathsig=INT")
            .arg(self.programs.join(program));
        command
            .env_clear()
            .env("PATH", "/usr/bin:/bin")
            .current_dir("/");
        // Out of the terminal's reach: on Ctrl-C, running jobs still need the database.
        command.stdin(Stdio::null()).process_group(0);
        Ok(command)
    }

    /// Under another name first, so that an interrupted start leaves no half-made cluster.
    pub fn make_cluster(&self) -> anyhow::Result<()> {
        let unfinished = self.path.join("unfinished");
        if unfinished.exists() {
            fs::remove_dir_all(&unfinished)?;
        }
        let output = self
            .command("initdb")?
            .args([
                "--auth=trust",
                "--encoding=UTF8",
                "--no-locale",
                "--username",
                ROLE,
            ])
            .arg(format!("--pgdata={}/unfinished", self.inherited()))
            .output()
            .context("cannot run setpriv. Run `apt-get install util-linux`")?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "initdb failed:\n{complaint}");
        fs::rename(unfinished, self.path.join("cluster"))?;
        Ok(self.handle.sync_all()?)
    }

    pub fn postgres(&self) -> anyhow::Result<Command> {
        let log = File::options()
            .create(true)
            .append(true)
            .open(self.path.join("log"))?;
        let home = self.inherited();
        let mut command = self.command("postgres")?;
        command.args(["-D", &format!("{home}/cluster"), "-k", &home]);
        command.args(["-c", "listen_addresses=", "-c", "max_connections=300"]);
        command.args(["-c", "jit=off", "-c", "log_checkpoints=off"]);
        command.stdout(Stdio::null()).stderr(log);
        Ok(command)
    }

    /// Postgres believes its lock files while any process has their id: a zombie that nobody
    /// reaps, or a stranger after a reboot. Its shared memory still guards against live children.
    pub fn remove_stale_locks(&self) {
        let lock = self.path.join("cluster/postmaster.pid");
        let text = fs::read_to_string(&lock).unwrap_or_default();
        let pid = text.lines().next().unwrap_or_default();
        let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
        if !stat.contains(" (postgres) ") || stat.contains(") Z ") {
            let _ = fs::remove_file(lock);
            let _ = fs::remove_file(self.path.join(".s.PGSQL.5432.lock"));
        }
    }

    /// The first line of `postmaster.pid` is the process, and the last its state.
    pub fn is_ready(&self, pid: Pid) -> bool {
        let text = fs::read_to_string(self.path.join("cluster/postmaster.pid")).unwrap_or_default();
        text.lines().next() == Some(&pid.as_raw_nonzero().to_string())
            && text.lines().last().map(str::trim) == Some("ready")
    }

    pub fn log_tail(&self) -> String {
        let log = fs::read(self.path.join("log")).unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        let lines: Vec<_> = log.lines().collect();
        lines[lines.len().saturating_sub(6)..].join("\n")
    }
}

/// Keeps other servers out of a data folder.
pub fn lock(data: &Path) -> anyhow::Result<File> {
    make_private_folder(data)?;
    let file = File::create(data.join("lock")).with_context(|| {
        format!(
            "cannot write in {}. Choose another with --data",
            data.display()
        )
    })?;
    ensure!(
        file.try_lock().is_ok(),
        "another pagella is using {}. Stop it, or choose another folder with --data",
        data.display()
    );
    Ok(file)
}

fn make_private_folder(path: &Path) -> anyhow::Result<()> {
    let made = fs::DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(path);
    made.with_context(|| format!("cannot make {}. Choose another with --data", path.display()))
}

fn postgres_account() -> Option<(u32, u32)> {
    let accounts = fs::read_to_string("/etc/passwd").ok()?;
    let line = accounts
        .lines()
        .find(|line| line.starts_with("postgres:"))?;
    let mut ids = line.split(':').skip(2).map(str::parse);
    Some((ids.next()?.ok()?, ids.next()?.ok()?))
}
