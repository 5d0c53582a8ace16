use std::path::PathBuf;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use pagella::db::PrivatePostgres;
use sqlx::{AssertSqlSafe, ConnectOptions, Row};
use tokio::runtime::Runtime;

const FOLDER_PREFIX: &str = "pagella-tests-";

/// One Postgres for the whole test process. It stops when the process ends.
struct Cluster {
    postgres: PrivatePostgres,
    folder: PathBuf,
    runtime: Runtime,
}

static CLUSTER: LazyLock<Cluster> = LazyLock::new(|| {
    remove_folders_of_ended_runs();
    let folder = std::env::temp_dir().join(format!("{FOLDER_PREFIX}{}", std::process::id()));
    let postgres = PrivatePostgres::start(&folder).unwrap();
    let cluster = Cluster {
        postgres,
        folder,
        runtime: Runtime::new().unwrap(),
    };
    cluster
        .run("postgres", "alter system set fsync = off")
        .unwrap();
    cluster
        .run("postgres", "select pg_reload_conf()::text")
        .unwrap();
    cluster.run("postgres", "create database migrated").unwrap();
    let template = cluster.postgres.options().database("migrated");
    cluster
        .runtime
        .block_on(async { pagella::db::open(template, 0).await.unwrap().close().await });
    cluster
});

impl Cluster {
    fn run(&self, database: &str, sql: &str) -> Result<Vec<String>, sqlx::Error> {
        self.runtime.block_on(async {
            let mut connection = self.postgres.options().database(database).connect().await?;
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

/// An empty, migrated database.
pub struct Database(String);

impl Database {
    pub fn new() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        let name = format!("test_{}", NEXT.fetch_add(1, Ordering::Relaxed));
        CLUSTER
            .run(
                "postgres",
                &format!("create database {name} template migrated"),
            )
            .unwrap();
        Self(name)
    }

    pub fn url(&self) -> String {
        let socket = CLUSTER.folder.join("postgres");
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
        CLUSTER.run(&self.0, sql)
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
        let _ = CLUSTER.run(
            "postgres",
            &format!("drop database {} with (force)", self.0),
        );
    }
}
