//! The private Postgres that `serve` runs when it is given no `DATABASE_URL`.

use std::fs::{self, File};
use std::os::fd::AsRawFd;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{Pid, Signal, geteuid, kill_process};
use sqlx::postgres::PgConnectOptions;

use super::programs;

const ROLE: &str = "pagella";
const NOBODY: u32 = 65534;
/// How long the Postgres of a killed server may take to leave.
const PREDECESSOR_PATIENCE: Duration = Duration::from_secs(15);

const CHECK_EVERY: Duration = Duration::from_millis(500);

/// A running cluster, reachable only through a socket in a 0700 folder. Dropping it stops it,
/// and so does the death of this process.
pub struct PrivatePostgres {
    home: Home,
    running: Option<(Pid, JoinHandle<()>)>,
    _lock: Option<File>,
}

/// Keeps a [`PrivatePostgres`] running. Dropping it stops the cluster.
pub struct Supervisor(Option<(mpsc::Sender<()>, JoinHandle<()>)>);

impl Drop for Supervisor {
    fn drop(&mut self) {
        if let Some((alive, thread)) = self.0.take() {
            drop(alive);
            let _ = thread.join();
        }
    }
}

/// The folder of the cluster, its socket and its log.
struct Home {
    path: PathBuf,
    /// Postgres reaches the folder through this descriptor, which it inherits. That works below
    /// folders that its user cannot enter, and keeps the socket's path under 107 bytes.
    handle: File,
    programs: PathBuf,
}

impl PrivatePostgres {
    /// Starts the cluster in `data`, making it first if need be. Blocks until it is ready.
    pub fn start(data: &Path) -> anyhow::Result<Self> {
        let lock = lock(data)?;
        let home = Home::open(&data.join("postgres"))?;
        fcntl_setfd(&home.handle, FdFlags::empty())?;
        if !home.path.join("cluster").exists() {
            home.make_cluster()?;
        }
        let mut postgres = Self {
            home,
            running: None,
            _lock: Some(lock),
        };
        postgres.launch()?;
        Ok(postgres)
    }

    /// Reaches the cluster in `data`: that of a running server, or else one started for the visit.
    pub fn visit(data: &Path) -> anyhow::Result<Self> {
        ensure!(
            data.join("postgres/cluster").exists(),
            "{} holds no Pagella data. Name its folder with --data, or set DATABASE_URL",
            data.display()
        );
        if File::open(data.join("lock")).is_ok_and(|lock| lock.try_lock().is_err()) {
            return Ok(Self {
                home: Home::open(&data.join("postgres"))?,
                running: None,
                _lock: None,
            });
        }
        Self::start(data)
    }

    /// How this process connects.
    pub fn options(&self) -> PgConnectOptions {
        PgConnectOptions::new_without_pgpass()
            .socket(self.home.inherited())
            .port(5432)
            .username(ROLE)
            .database("postgres")
            .ssl_mode(sqlx::postgres::PgSslMode::Disable)
    }

    /// Starts the cluster again whenever it dies, for as long as the result is kept.
    pub fn supervise(mut self) -> Supervisor {
        let (alive, dropped) = mpsc::channel::<()>();
        let thread = thread::spawn(move || {
            while dropped.recv_timeout(CHECK_EVERY) == Err(mpsc::RecvTimeoutError::Timeout) {
                if self.running.as_ref().is_none_or(|(_, it)| it.is_finished()) {
                    tracing::error!("the private Postgres has stopped, and will start again");
                    if let Err(error) = self.launch() {
                        tracing::error!("{error:#}");
                    }
                }
            }
        });
        Supervisor(Some((alive, thread)))
    }

    fn launch(&mut self) -> anyhow::Result<()> {
        fcntl_setfd(&self.home.handle, FdFlags::empty())?;
        let outcome = self.launch_after_predecessor();
        fcntl_setfd(&self.home.handle, FdFlags::CLOEXEC)?;
        outcome
    }

    fn launch_after_predecessor(&mut self) -> anyhow::Result<()> {
        let began = Instant::now();
        let had_predecessor = self.home.path.join("cluster/postmaster.pid").exists();
        loop {
            self.home.remove_stale_locks();
            let (pid, watcher) = self.running.insert(spawn_tied(self.home.postgres()?)?);
            while !watcher.is_finished() {
                if self.home.is_ready(*pid) {
                    return Ok(());
                }
                thread::sleep(Duration::from_millis(10));
            }
            self.running = None;
            if !had_predecessor || began.elapsed() > PREDECESSOR_PATIENCE {
                bail!(
                    "the private Postgres did not start:\n{}",
                    self.home.log_tail()
                );
            }
            thread::sleep(Duration::from_millis(200));
        }
    }
}

impl Drop for PrivatePostgres {
    fn drop(&mut self) {
        if let Some((pid, watcher)) = self.running.take() {
            // SIGINT is Postgres's fast, clean shutdown.
            if !watcher.is_finished() && kill_process(pid, Signal::INT).is_ok() {
                let _ = watcher.join();
            }
        }
    }
}

impl Home {
    fn open(path: &Path) -> anyhow::Result<Self> {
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

    fn inherited(&self) -> String {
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
    fn make_cluster(&self) -> anyhow::Result<()> {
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

    fn postgres(&self) -> anyhow::Result<Command> {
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
    fn remove_stale_locks(&self) {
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
    fn is_ready(&self, pid: Pid) -> bool {
        let text = fs::read_to_string(self.path.join("cluster/postmaster.pid")).unwrap_or_default();
        text.lines().next() == Some(&pid.as_raw_nonzero().to_string())
            && text.lines().last().map(str::trim) == Some("ready")
    }

    fn log_tail(&self) -> String {
        let log = fs::read(self.path.join("log")).unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        let lines: Vec<_> = log.lines().collect();
        lines[lines.len().saturating_sub(6)..].join("\n")
    }
}

/// The parent-death signal follows the spawning thread, so that thread lives as long as the child.
fn spawn_tied(mut command: Command) -> anyhow::Result<(Pid, JoinHandle<()>)> {
    let (report, started) = mpsc::channel();
    let watcher = thread::spawn(move || match command.spawn() {
        Ok(mut child) => {
            let _ = report.send(Ok(Pid::from_child(&child)));
            let _ = child.wait();
        }
        Err(error) => drop(report.send(Err(error))),
    });
    let pid = started.recv()?.context("cannot start Postgres")?;
    Ok((pid, watcher))
}

fn lock(data: &Path) -> anyhow::Result<File> {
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
