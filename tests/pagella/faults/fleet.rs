//! The processes of the night, and the harm that can be done to them.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, RwLock};

use rustix::process::{Signal, geteuid};
use tempfile::TempDir;

use crate::campus::{Database, Server, Worker, descendants, eventually, is_running, pagella};

/// Gives the worker a small disk of its own, and hides Python from it.
const SMALL_HOST: &str = r#"mount -t tmpfs -o size=64m,mode=1777 scratch "$TMPDIR" &&
    mount --bind /dev/null /usr/bin/python3 &&
    exec setpriv --inh-caps=-all --ambient-caps=-all "$0" worker --workers 2 --languages c,python"#;

pub struct Fleet {
    database: Arc<Database>,
    servers: Vec<Server>,
    addresses: Arc<RwLock<Vec<String>>>,
    workers: Vec<Worker>,
    /// The only worker that has C.
    small: Worker,
    scratch: TempDir,
    /// What the processes that were killed had started.
    orphans: Vec<u32>,
}

impl Fleet {
    pub fn start(database: &Arc<Database>) -> Self {
        let scratch = TempDir::new_in("/tmp").unwrap();
        fs::set_permissions(&scratch, fs::Permissions::from_mode(0o755)).unwrap();
        let servers: Vec<_> = (0..2).map(|_| server(database)).collect();
        let mut small = Command::new("unshare");
        if !geteuid().is_root() {
            small.args(["--map-current-user", "--keep-caps"]);
        }
        small.args(["--mount", "sh", "-c", SMALL_HOST]);
        small.arg(pagella().get_program());
        // With namespaces, boxes would be in memory and not on this disk.
        small.env("PAGELLA_SANDBOX_MAXIMUM", "landlock");
        small.env("TMPDIR", scratch.path());
        let addresses = servers.iter().map(|server| server.url.clone());
        let mut fleet = Self {
            addresses: Arc::new(RwLock::new(addresses.collect())),
            small: Worker::spawn(database, &mut small),
            database: database.clone(),
            workers: Vec::new(),
            orphans: Vec::new(),
            servers,
            scratch,
        };
        (0..2).for_each(|_| fleet.add_worker("mips"));
        eventually("all start; one needs `unshare --mount`", || {
            database.count("workers") == 3
        });
        fleet
    }

    pub fn server(&self) -> &Server {
        &self.servers[0]
    }

    /// Where the servers are now, as a balancer would know.
    pub fn addresses(&self) -> Arc<RwLock<Vec<String>>> {
        self.addresses.clone()
    }

    pub fn add_worker(&mut self, languages: &str) {
        let args = ["--workers", "2", "--languages", languages];
        self.workers.push(Worker::start(&self.database, &args));
    }

    fn position(&self, pid: u32) -> Option<usize> {
        self.workers.iter().position(|worker| worker.pid() == pid)
    }

    pub fn has_worker(&self, pid: u32) -> bool {
        self.position(pid).is_some()
    }

    pub fn signal(&self, pid: u32, signal: Signal) {
        self.workers[self.position(pid).unwrap()].signal(signal);
    }

    pub fn kill_and_replace(&mut self, pid: u32) {
        self.orphans.extend(descendants(pid));
        self.workers
            .remove(self.position(pid).unwrap())
            .stop(Signal::KILL);
        self.add_worker("mips");
    }

    pub fn kill_and_replace_servers(&mut self) {
        for (index, place) in self.servers.iter_mut().enumerate() {
            self.orphans.extend(descendants(place.pid()));
            place.stop(Signal::KILL);
            *place = server(&self.database);
            self.addresses.write().unwrap()[index] = place.url.clone();
        }
    }

    fn small_disk(&self) -> PathBuf {
        format!(
            "/proc/{}/root{}",
            self.small.pid(),
            self.scratch.path().display()
        )
        .into()
    }

    pub fn fill_scratch(&self) {
        let mut filler = fs::File::create(self.small_disk().join("filler")).unwrap();
        let full = std::io::copy(&mut fs::File::open("/dev/zero").unwrap(), &mut filler);
        assert_eq!(full.unwrap_err().kind(), std::io::ErrorKind::StorageFull);
    }

    pub fn empty_scratch(&self) {
        fs::remove_file(self.small_disk().join("filler")).unwrap();
    }

    pub fn stop_and_find_nothing_left(mut self) {
        assert_eq!(fs::read_dir(self.small_disk()).unwrap().count(), 0);
        for worker in self.workers.iter_mut().chain([&mut self.small]) {
            self.orphans.extend(descendants(worker.pid()));
            assert!(worker.stop(Signal::TERM).success());
        }
        for server in &mut self.servers {
            self.orphans.extend(descendants(server.pid()));
            assert!(server.stop(Signal::TERM).success());
        }
        assert!(!self.orphans.is_empty());
        eventually("nothing is left running", || {
            !self.orphans.iter().any(|&pid| is_running(pid))
        });
    }
}

fn server(database: &Arc<Database>) -> Server {
    Server::on(
        database.clone(),
        pagella().args(["serve", "--workers", "0"]),
    )
}
