use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, LazyLock};

use pagella::db::{PrivatePostgres, Supervisor};
use rustix::process::{Pid, Signal, kill_process};
use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Row};
use tokio::runtime::Runtime;

use super::{eventually, is_running};

const FOLDER_PREFIX: &str = "pagella-tests-";

/// A Postgres that starts again when it is stopped, until it is dropped or the process ends.
struct Cluster {
    _postgres: Supervisor,
    options: PgConnectOptions,
    folder: PathBuf,
    runtime: Runtime,
}

/// One for the whole test process.
static CLUSTER: LazyLock<Arc<Cluster>> = LazyLock::new(|| {
    remove_folders_of_ended_runs();
    let cluster = Cluster::start("shared");
    cluster
        .run("postgres", "alter system set fsync = off")
        .unwrap();
    cluster
        .run("postgres", "select pg_reload_conf()::text")
        .unwrap();
    cluster
});

impl Cluster {
    fn start(name: &str) -> Arc<Self> {
        let run = format!("{FOLDER_PREFIX}{}", std::process::id());
        let folder = std::env::temp_dir().join(run).join(name);
        let postgres = PrivatePostgres::start(&folder).unwrap();
        let cluster = Self {
            options: postgres.options(),
            _postgres: postgres.supervise(),
            folder,
            runtime: Runtime::new().unwrap(),
        };
        cluster.run("postgres", "create database migrated").unwrap();
        let template = cluster.options.clone().database("migrated");
        cluster
            .runtime
            .block_on(async { pagella::db::open(template, 0).await.unwrap().close().await });
        Arc::new(cluster)
    }

    fn run(&self, database: &str, sql: &str) -> Result<Vec<String>, sqlx::Error> {
        self.runtime.block_on(async {
            let mut connection = self.options.clone().database(database).connect().await?;
            let rows = sqlx::raw_sql(AssertSqlSafe(sql))
                .fetch_all(&mut connection)
                .await?;
            let text = |row: &sqlx::postgres::PgRow| row.get_unchecked::<Option<String>, _>(0);
            Ok(rows
                .iter()
                .map(|row| text(row).unwrap_or_default())
                .collect())
        })
    }
}

fn remove_folders_of_ended_runs() {
    for entry in std::fs::read_dir(std::env::temp_dir()).unwrap().flatten() {
        let name = entry.file_name();
        if let Some(pid) = name
            .to_str()
            .and_then(|name| name.strip_prefix(FOLDER_PREFIX))
            && !PathBuf::from("/proc").join(pid).exists()
        {
            let _ = std::fs::remove_dir_all(entry.path());
        }
    }
}

/// Signals the private Postgres of a data folder, and waits for its end.
pub fn stop_postgres(data: &Path, signal: Signal) {
    let lock = std::fs::read_to_string(data.join("postgres/cluster/postmaster.pid")).unwrap();
    let pid: u32 = lock.lines().next().unwrap().parse().unwrap();
    kill_process(Pid::from_raw(pid as i32).unwrap(), signal).unwrap();
    eventually("Postgres ends", || !is_running(pid));
}

/// An empty, migrated database.
pub struct Database(String, Arc<Cluster>);

impl Database {
    pub fn new() -> Self {
        Self::inside(CLUSTER.clone(), "migrated")
    }

    /// Without even the tables.
    pub fn empty() -> Self {
        Self::inside(CLUSTER.clone(), "template0")
    }

    /// With fsync on, for the one test that stops Postgres.
    pub fn in_a_cluster_of_its_own() -> Self {
        Self::inside(Cluster::start("own"), "migrated")
    }

    fn inside(cluster: Arc<Cluster>, template: &str) -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        let name = format!("test_{}", NEXT.fetch_add(1, Ordering::Relaxed));
        let create = format!("create database {name} template {template}");
        cluster.run("postgres", &create).unwrap();
        Self(name, cluster)
    }

    /// SIGINT is a clean stop, and SIGQUIT a crash. It soon starts again.
    pub fn stop_postgres(&self, signal: Signal) {
        assert!(!Arc::ptr_eq(&self.1, &CLUSTER), "other tests need it");
        stop_postgres(&self.1.folder, signal);
    }

    pub fn url(&self) -> String {
        let socket = self.1.folder.join("postgres");
        format!(
            "postgres://pagella@localhost/{}?host={}",
            self.0,
            socket.display()
        )
    }

    /// The first column of each row, as text.
    pub fn sql(&self, sql: &str) -> Vec<String> {
        self.try_sql(sql).unwrap()
    }

    pub fn try_sql(&self, sql: &str) -> Result<Vec<String>, sqlx::Error> {
        self.1.run(&self.0, sql)
    }

    /// The rows of a table, or of a table with a condition.
    pub fn count(&self, from: &str) -> usize {
        self.sql(&format!("select count(*) from {from}"))[0]
            .parse()
            .unwrap()
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let _ = self.1.run(
            "postgres",
            &format!("drop database {} with (force)", self.0),
        );
    }
}
