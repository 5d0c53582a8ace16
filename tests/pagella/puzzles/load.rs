use std::fs;
use std::io::Write;
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::server;
use crate::campus::{OTHELLO, Reply, Server, User, eventually, solution};

/// Forty letters with no anagram of four words: the search spends all that it may.
const HARD: &str =
    "/anagrams?phrase=the+quick+brown+fox+jumps+over+the+lazy+dog+again&language=en&max_words=4";

fn forwarded(user: &User, client: &str, path: &str) -> Reply {
    user.request("GET", path, &[("X-Forwarded-For", client)], b"")
}

#[track_caller]
fn told_to_wait(reply: Reply, cause: &str) {
    assert!(reply.header("retry-after").parse::<u32>().unwrap() >= 1);
    reply.refused(429, cause);
}

/// A field of a `stat` file of /proc, numbered as in proc(5).
fn stat(text: &str, field: usize) -> i64 {
    text.rsplit_once(") ")
        .unwrap()
        .1
        .split(' ')
        .nth(field - 3)
        .unwrap()
        .parse()
        .unwrap()
}

fn cpu_ticks(server: &Server) -> i64 {
    stat(
        &fs::read_to_string(format!("/proc/{}/stat", server.pid())).unwrap(),
        14,
    )
}

/// The niceness of each thread that is working on a puzzle.
fn puzzle_threads(server: &Server) -> Vec<i64> {
    let threads = fs::read_dir(format!("/proc/{}/task", server.pid()))
        .unwrap()
        .flatten();
    let stats = threads.filter_map(|thread| fs::read_to_string(thread.path().join("stat")).ok());
    stats
        .filter(|text| text.contains("(puzzle)"))
        .map(|text| stat(&text, 19))
        .collect()
}

#[test]
fn requests_past_the_rate_are_refused_whatever_address_they_claim() {
    let server = server(&["--public-rate", "2"]);
    let visitor = server.anonymous();
    forwarded(&visitor, "192.0.2.1", "/deals").expect(200);
    forwarded(&visitor, "192.0.2.2", "/anagrams/check?phrase=a&other=a").expect(200);

    told_to_wait(
        forwarded(&visitor, "192.0.2.3", "/deals"),
        "2 requests a minute",
    );
    told_to_wait(server.admin().get("/deals"), "2 requests a minute");
    server.admin().get("/courses").expect(200);
}

#[test]
fn behind_a_trusted_proxy_each_client_has_its_own_rate() {
    let server = server(&["--public-rate", "1", "--trusted-proxy", "127.0.0.1"]);
    let proxy = server.anonymous();
    forwarded(&proxy, "192.0.2.1", "/deals").expect(200);

    told_to_wait(
        forwarded(&proxy, "192.0.2.7, 192.0.2.1", "/deals"),
        "a minute",
    );
    forwarded(&proxy, "192.0.2.2", "/deals").expect(200);
}

#[test]
fn the_demo_does_not_limit_the_rate_of_authenticated_calls() {
    let server = server(&["--demo", "--public-rate", "1"]);
    server.anonymous().get("/deals").expect(200);

    told_to_wait(server.with_token("wrong").get("/deals"), "a minute");
    server.with_token("demo-student").get("/deals").expect(200);
}

#[test]
fn a_page_cut_short_says_so_and_its_work_is_charged() {
    let server = server(&["--public-work", "1"]);
    let visitor = server.anonymous();
    let page = visitor.get(HARD).expect(200).json();
    assert_eq!(page["cut_short"], true);
    assert!(page["next"].is_string());

    let refusal = (0..20)
        .map(|_| visitor.get(HARD))
        .find(|reply| reply.status != 200);
    told_to_wait(refusal.unwrap(), "1 s of CPU a minute");
}

#[test]
fn a_search_runs_at_low_priority_and_stops_when_its_caller_leaves() {
    let server = server(&["--workers", "0", "--public-work", "0"]);
    server
        .anonymous()
        .get("/anagrams?phrase=cat&language=en")
        .expect(200);
    let at_first = cpu_ticks(&server);
    server.anonymous().get(HARD).expect(200);
    let after_a_whole_search = cpu_ticks(&server);
    eventually("the pool is idle", || puzzle_threads(&server).is_empty());

    let mut caller = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    write!(
        caller,
        "GET /api/v1{HARD} HTTP/1.1\r\nHost: localhost\r\n\r\n"
    )
    .unwrap();
    eventually("the search runs", || {
        puzzle_threads(&server)
            .iter()
            .any(|&niceness| niceness >= 10)
    });
    drop(caller);
    eventually("the search ends", || puzzle_threads(&server).is_empty());

    let (whole, abandoned) = (
        after_a_whole_search - at_first,
        cpu_ticks(&server) - after_a_whole_search,
    );
    assert!(abandoned < whole / 2, "{abandoned} ticks against {whole}");
}

#[test]
fn a_flood_gets_429s_while_grading_and_other_visitors_go_on() {
    let server = server(&["--demo", "--trusted-proxy", "127.0.0.1"]);
    let (over, refusals) = (AtomicBool::new(false), AtomicUsize::new(0));
    let flood = || {
        let visitor = server.anonymous();
        while !over.load(Relaxed) {
            let reply = forwarded(&visitor, "192.0.2.1", HARD);
            if reply.status != 200 {
                told_to_wait(reply, "");
                refusals.fetch_add(1, Relaxed);
                std::thread::sleep(std::time::Duration::from_millis(100));
            }
        }
    };
    let meanwhile = || {
        eventually("the flood is refused", || refusals.load(Relaxed) > 20);
        let student = server.with_token("demo-student");
        assert_eq!(
            student.report(&student.submit(OTHELLO, solution("accepted/plain")))["grade"],
            30
        );
        forwarded(&server.anonymous(), "192.0.2.2", "/deals").expect(200);
    };
    std::thread::scope(|scope| {
        for _ in 0..24 {
            scope.spawn(flood);
        }
        // On a thread of its own, so that the flood ends even if an assertion fails.
        let outcome = scope.spawn(meanwhile).join();
        over.store(true, Relaxed);
        outcome.unwrap();
    });
}
