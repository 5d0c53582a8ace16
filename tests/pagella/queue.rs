//! No accepted submission is lost, graded twice or left waiting.

mod races;
mod slots;
mod storage;

use rustix::process::Signal;

use crate::campus::{DOUBLER, Server, Worker, doubling_assignment, eventually};

const DOUBLE: &str = "/courses/c/assignments/double";
/// Runs for as long as the assignment's step limit lets it.
const SLOW: &str = "loop: addiu $t0, $t0, 1\nj loop\n";
const SLOW_LIMITS: &str = "title = 'Slow'\nlanguages = ['mips']\n[limits]\nsteps = 300_000_000\n";

fn course_without_workers(changes: &[(&str, &str)]) -> Server {
    let server = Server::start(&["--workers", "0"]);
    server.create_course("c");
    server
        .admin()
        .send("PUT", DOUBLE, doubling_assignment(changes))
        .expect(201);
    server
}

#[test]
fn a_submission_waits_in_the_queue_until_a_worker_comes() {
    let server = course_without_workers(&[]);
    let student = server.enrol("c", "s1", "student");
    let id = student.submit(DOUBLE, DOUBLER);
    assert_eq!(
        student.get(&format!("/submissions/{id}?wait=0.2")).json()["status"],
        "queued"
    );

    let _worker = Worker::start(server.database(), &[]);

    assert_eq!(student.report(&id)["grade"], 30);
}

#[test]
fn a_submission_that_cannot_be_queued_is_not_stored() {
    let server = course_without_workers(&[]);
    server
        .database()
        .sql("alter table graphile_worker._private_jobs add check (false)");

    server
        .admin()
        .upload(DOUBLE, &[("main.asm", DOUBLER.as_bytes())])
        .refused(500, "our side");

    assert_eq!(server.database().count("submissions"), 0);
}

#[test]
fn live_work_goes_before_regrades_and_a_first_upload_before_a_fifth() {
    let server = course_without_workers(&[]);
    let [eager, calm] = ["s1", "s2"].map(|name| server.enrol("c", name, "student"));
    let old: Vec<_> = (0..20).map(|_| eager.submit(DOUBLE, DOUBLER)).collect();
    let mut workers = server.twin(&[]);
    server.drain();
    workers.stop(Signal::TERM);
    let renamed = [("assignment.toml", "title = 'Twice'\nlanguages = ['mips']")];
    server
        .admin()
        .send("PUT", DOUBLE, doubling_assignment(&renamed))
        .expect(200);
    server
        .admin()
        .send("POST", "/courses/c/refresh", "")
        .expect(202);
    let flood: Vec<_> = (0..5).map(|_| eager.submit(DOUBLE, DOUBLER)).collect();
    let single = calm.submit(DOUBLE, DOUBLER);

    let _worker = server.twin(&["--workers", "1"]);
    server.drain();

    let order = server
        .database()
        .sql("select submission_id from results where version = 2 order by id");
    assert_eq!(order[..6], [&flood[..1], &[single], &flood[1..]].concat());
    assert_eq!(order.len(), 6 + old.len());
}

#[test]
fn a_submission_whose_job_is_lost_gets_another() {
    let server = course_without_workers(&[]);
    let id = server.admin().submit(DOUBLE, DOUBLER);
    server
        .database()
        .sql("delete from graphile_worker._private_jobs");

    let _worker = Worker::start(server.database(), &[]);

    assert_eq!(server.admin().report(&id)["grade"], 30);
}

#[test]
fn a_worker_leaves_a_job_whose_checker_it_cannot_run() {
    let settings =
        "title = 'T'\nlanguages = ['mips']\n[compare]\nmode = 'checker'\nprogram = 'check.py'";
    let checker = ("check.py", "raise SystemExit(42)");
    let server = course_without_workers(&[("assignment.toml", settings), checker]);
    let plain = "/courses/c/assignments/plain";
    server
        .admin()
        .send("PUT", plain, doubling_assignment(&[]))
        .expect(201);
    let [checked, later] = [DOUBLE, plain].map(|to| server.admin().submit(to, DOUBLER));

    let _partial = Worker::start(
        server.database(),
        &["--workers", "1", "--languages", "mips"],
    );
    assert_eq!(server.admin().report(&later)["grade"], 30);
    assert_eq!(server.database().count("submissions where tries = 0"), 1);

    let _whole = Worker::start(server.database(), &[]);
    eventually("it is graded", || {
        server.admin().report(&checked)["grade"] == 30
    });
}

#[test]
fn the_result_of_a_paused_worker_is_dropped_after_a_regrade() {
    let server = course_without_workers(&[("assignment.toml", SLOW_LIMITS)]);
    let id = server.admin().submit(DOUBLE, SLOW);
    let mut paused = server.twin(&[]);
    eventually("grading starts", || {
        server
            .database()
            .count("submissions where status = 'running'")
            == 1
    });
    paused.signal(Signal::STOP);
    let quick = "title = 'Quick'\nlanguages = ['mips']\n[limits]\nsteps = 1000\n";
    server
        .admin()
        .send(
            "PUT",
            DOUBLE,
            doubling_assignment(&[("assignment.toml", quick)]),
        )
        .expect(200);
    server
        .admin()
        .send("POST", "/courses/c/refresh", "")
        .expect(202);
    let _other = server.twin(&[]);
    assert_eq!(server.admin().report(&id)["version"], 2);

    paused.signal(Signal::CONT);
    paused.stop(Signal::TERM);

    assert_eq!(server.database().sql("select version from results"), ["2"]);
}

#[test]
fn our_failure_is_no_verdict_and_a_refresh_tries_again() {
    let server = course_without_workers(&[]);
    let student = server.enrol("c", "s1", "student");
    let id = student.submit(DOUBLE, DOUBLER);
    server
        .database()
        .sql("alter table results add constraint broken check (false)");
    server.database().sql("update submissions set tries = 2");
    let _workers = server.twin(&[]);

    let failed = student.report(&id);
    assert_eq!(failed["status"], "failed");
    assert!(
        failed.get("grade").is_none() && !failed.to_string().contains("broken"),
        "{failed}"
    );
    assert!(
        server.admin().report(&id)["failure"]
            .as_str()
            .unwrap()
            .contains("broken")
    );

    server
        .database()
        .sql("alter table results drop constraint broken");
    server
        .admin()
        .send("POST", "/courses/c/refresh", "")
        .expect(202);
    assert_eq!(student.report(&id)["grade"], 30);
}
