//! Every list and export of a course of 3,000 students, 10 assignments and 300,000 submissions,
//! beside the same at a tenth of that size.
//!
//! `cargo bench --bench course [-- PART_OF_A_PATH]`

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/pagella/campus/mod.rs"]
mod campus;
mod cost;
mod seed;

use anyhow::ensure;
use campus::Server;

const STUDENTS: usize = 3000;
const ROUNDS: usize = 5;
const MAX_RATIO: f64 = 12.0;
const MAX_MIB: f64 = 128.0;

fn main() -> anyhow::Result<()> {
    let wanted = std::env::args()
        .skip(1)
        .find(|arg| arg != "--bench")
        .unwrap_or_default();
    let courses = [STUDENTS / 10, STUDENTS].map(seed::course);
    let large = &courses[1];

    let started = || large.database().sql("select sum(ticket) from submissions");
    let before = started();
    println!(
        "{:68} {:>9} {:>9} {:>6} {:>8}",
        "CPU time of server and Postgres", "a tenth", "whole", "ratio", "peak MiB"
    );
    compare(
        &courses,
        "POST /courses/c/refresh, with nothing stale",
        |server| {
            let refresh = server
                .admin()
                .send("POST", "/courses/c/refresh?wait=300", "")
                .expect(202)
                .json();
            assert_eq!(
                (&refresh["status"], &refresh["queued"]),
                (&"finished".into(), &0.into())
            );
        },
    );
    ensure!(
        started() == before,
        "a refresh with nothing stale graded something"
    );

    let mut over = Vec::new();
    for path in paths().into_iter().filter(|path| path.contains(&wanted)) {
        if large.admin().get(&path).status != 200 {
            println!("{path:68} does not apply to this course");
        } else if compare(&courses, &path, |server| read_to_the_end(server, &path)) > MAX_RATIO {
            over.push(path);
        }
    }
    let peak = large.memory_mib("VmHWM");
    println!("The server's peak memory through all of it: {peak:.0} MiB");
    ensure!(
        over.is_empty(),
        "more than {MAX_RATIO} times the cost: {over:?}"
    );
    ensure!(peak < MAX_MIB, "more than {MAX_MIB} MiB");
    Ok(())
}

/// Every route that reads a course, an assignment or a student, so that a new one is measured too.
fn paths() -> Vec<String> {
    let document = pagella::api::document();
    let readers = document
        .paths
        .paths
        .iter()
        .filter(|(_, item)| item.get.is_some());
    let paths = readers
        .filter_map(|(path, _)| path.strip_prefix(pagella::api::PREFIX))
        .map(|path| {
            path.replace("{course}", "c")
                .replace("/assignments/{slug}", "/assignments/a5")
                .replace("{username}", "s0150")
        });
    let paths = paths.filter(|path| {
        (path.starts_with("/courses") || path.starts_with("/users")) && !path.contains('{')
    });
    let narrowed = [
        "/courses/c/assignments/a5/submissions.zip?all=true",
        "/courses/c/assignments/a5/submissions?username=s0150",
        "/courses/c/assignments/a5/submissions?status=failed",
        "/courses/c/assignments/a5/students?order=total",
        "/courses/c/assignments/a5/students?fails_like=s0150",
        "/courses/c/audit?student=s0150",
        "/courses/c/audit?assignment=a5",
    ];
    paths.chain(narrowed.map(String::from)).collect()
}

/// A whole file, or every page of a list.
fn read_to_the_end(server: &Server, path: &str) {
    #[derive(serde::Deserialize)]
    struct Page {
        next: Option<String>,
    }
    let admin = server.admin();
    let mut next = Some(path.to_owned());
    while let Some(path) = next {
        let reply = admin.get(&path).expect(200);
        next = serde_json::from_slice::<Page>(&reply.body)
            .ok()
            .and_then(|page| page.next);
    }
}

/// Prints the round with the median ratio, and the large course's peak memory so far.
///
/// The small course is read five times before the large one and five times after, so that both
/// meet the host's noise for about as long, and a drift in its speed cancels out.
fn compare([small, large]: &[Server; 2], name: &str, work: impl Fn(&Server)) -> f64 {
    let five_small = || cost::of(small, || (0..5).for_each(|_| work(small)));
    let round = |_| {
        let (before, whole, after) = (five_small(), cost::of(large, || work(large)), five_small());
        let tenth = (before + after) / 10;
        (whole.div_duration_f64(tenth), tenth, whole)
    };
    let mut rounds: Vec<_> = (0..ROUNDS).map(round).collect();
    rounds.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (ratio, tenth, whole) = rounds[ROUNDS / 2];
    let peak = large.memory_mib("VmHWM");
    println!("{name:68} {tenth:9.1?} {whole:9.1?} {ratio:6.1} {peak:8.0}");
    ratio
}
