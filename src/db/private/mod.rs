//! The private Postgres that `serve` runs when it is given no `DATABASE_URL`.

mod home;

use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use home::{Home, ROLE, lock};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{Pid, Signal, kill_process};
use sqlx::postgres::PgConnectOptions;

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
