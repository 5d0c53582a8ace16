//! Starting, stopping, and the API's own description.

use std::path::Path;

use rustix::process::Signal;
use tempfile::TempDir;

use crate::campus::{OTHELLO, Server, eventually, pagella, solution, stop_postgres};

fn private(data: &Path) -> Server {
    Server::spawn(pagella().args(["serve", "--demo", "--data"]).arg(data))
}

#[test]
fn the_private_postgres_keeps_its_data_across_a_stop_and_a_kill() {
    // Closed to other users, and too deep for a socket's path.
    let closed = TempDir::new().unwrap();
    let data = closed.path().join("a long name ".repeat(10));
    let running = || data.join("postgres/cluster/postmaster.pid").exists();
    let mut first = private(&data);
    let token = first
        .greeting
        .split_whitespace()
        .find(|word| word.starts_with("pgl_"))
        .unwrap()
        .to_owned();
    let admin = first.with_token(&token);
    let id = admin.submit(OTHELLO, solution("accepted/plain"));
    let report = admin.report(&id);

    let rival = pagella()
        .args(["serve", "--listen", "127.0.0.1:0", "--data"])
        .arg(&data)
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&rival.stderr).contains("another pagella is using"));
    assert!(running() && first.stop(Signal::TERM).success() && !running());

    let mut second = private(&data);
    assert!(
        !second.greeting.contains("pgl_"),
        "the admin's token is shown once"
    );
    let unfinished = second
        .with_token(&token)
        .submit(OTHELLO, solution("accepted/plain"));
    second.stop(Signal::KILL);

    let mut third = private(&data);
    let admin = third.with_token(&token);
    assert_eq!(admin.report(&id)["tests"], report["tests"]);
    assert_eq!(admin.report(&unfinished)["grade"], 30);
    third.stop(Signal::KILL);
    eventually("Postgres follows its server", || !running());
}

#[test]
fn a_private_postgres_that_is_killed_starts_again_with_or_without_its_server() {
    let data = TempDir::new().unwrap();
    let graded = |server: &Server, id: &str| {
        let student = server.with_token("demo-student");
        eventually("it is graded", || {
            student.get(&format!("/submissions/{id}?wait=1")).json()["grade"] == 30
        });
    };
    let submit = |server: &Server| {
        let student = server.with_token("demo-student");
        student.submit(OTHELLO, solution("accepted/plain"))
    };
    let mut first = private(data.path());

    let id = submit(&first);
    stop_postgres(data.path(), Signal::KILL);
    graded(&first, &id);

    let id = submit(&first);
    first.signal(Signal::STOP);
    stop_postgres(data.path(), Signal::KILL);
    first.stop(Signal::KILL);
    let mut second = private(data.path());
    graded(&second, &id);
    assert!(second.stop(Signal::TERM).success());
}

#[test]
fn stopping_answers_those_who_wait() {
    let mut server = Server::start(&["--demo", "--workers", "0"]);
    let student = server.with_token("demo-student");
    let id = student.submit(OTHELLO, "nop");
    let waiting = std::thread::spawn(move || student.report(&id));
    let asked = "pg_stat_activity where datname = current_database() and query like 'select status, failure%'";
    eventually("the caller waits", || server.database().count(asked) > 0);

    assert!(server.stop(Signal::TERM).success());

    assert_eq!(waiting.join().unwrap()["status"], "queued");
}

#[test]
fn the_committed_openapi_document_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi.yaml");
    let current = pagella::api::document().to_yaml().unwrap();
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        std::fs::write(path, &current).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap();
    assert!(
        committed == current,
        "openapi.yaml is stale: run this test with UPDATE_OPENAPI=1"
    );
}

#[test]
fn the_document_and_its_page_are_served() {
    let server = Server::start(&[]);
    let get = |path: &str| {
        server
            .anonymous()
            .get(&format!("{}{path}", server.url))
            .expect(200)
            .text()
    };

    assert_eq!(
        get("/openapi.yaml"),
        pagella::api::document().to_yaml().unwrap()
    );
    assert!(get("/api/docs/").contains("swagger-ui"));
}

#[test]
fn every_refusal_is_problem_details() {
    let server = Server::demo();
    let admin = server.admin();

    admin.get("/nowhere").refused(404, "no such route");
    admin
        .send("DELETE", "/courses", "")
        .refused(405, "another method");
    admin.get("/submissions/not-an-id").refused(400, "UUID");
    admin.get("/courses?limit=0").refused(422, "`limit`");
    admin.get("/courses/a%00b/roster").refused(422, "NUL");
    admin.send("POST", "/courses", "{").refused(422, "JSON");
    admin
        .send("POST", "/courses", r#"{"slug": "demo"}"#)
        .refused(409, "exists");
    admin
        .send("POST", "/courses", r#"{"slug": "x", "time_zone": "Roma"}"#)
        .refused(422, "Europe/Rome");
    server.anonymous().get("/courses").refused(401, "Bearer");
}
