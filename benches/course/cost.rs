//! CPU time, which unlike the wall clock does not depend on what else the host is doing.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use crate::campus::Server;

/// What a server and its database connections spend while `work` runs.
pub fn of(server: &Server, work: impl FnOnce()) -> Duration {
    let before = spent(server, connections(server));
    work();
    let after = spent(server, connections(server));
    let each = after
        .iter()
        .map(|(thread, time)| time.saturating_sub(*before.get(thread).unwrap_or(&0)));
    Duration::from_nanos(each.sum())
}

fn connections(server: &Server) -> Vec<String> {
    let query = "select pid from pg_stat_activity
                 where datname = current_database() and backend_type = 'client backend'
                       and pid <> pg_backend_pid()";
    server.database().sql(query)
}

/// Nanoseconds on a CPU so far, for each thread.
fn spent(server: &Server, mut processes: Vec<String>) -> HashMap<PathBuf, u64> {
    processes.push(server.pid().to_string());
    let threads = processes
        .iter()
        .filter_map(|pid| std::fs::read_dir(format!("/proc/{pid}/task")).ok());
    let time = |thread: std::fs::DirEntry| {
        let figures = std::fs::read_to_string(thread.path().join("schedstat")).ok()?;
        Some((thread.path(), figures.split(' ').next()?.parse().ok()?))
    };
    threads.flatten().flatten().filter_map(time).collect()
}
