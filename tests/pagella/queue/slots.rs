//! Nobody waits for a classmate's bug. The programs that hang here would outlast each test.

use std::fs;

use serde_json::Value;

use super::{DOUBLE, course_without_workers};
use crate::campus::{DOUBLER, Server, User, Worker, descendants, eventually};

const LONG_LIMITS: &str =
    "title = 'Long'\nlanguages = ['mips', 'python']\n[limits]\ncpu_seconds = 60\n";
const SLEEPER: &str = "import time\ntime.sleep(1000)\n";

fn send(student: &User, python: &str) -> String {
    let accepted = student.upload(DOUBLE, &[("main.py", python.as_bytes())]);
    accepted.expect(202).json()["id"].as_str().unwrap().into()
}

fn students(server: &Server, count: usize) -> Vec<User> {
    let enrol = |number| server.enrol("c", &format!("s{number}"), "student");
    (0..count).map(enrol).collect()
}

fn wait_until_running(server: &Server, count: usize) {
    eventually("they have all been taken", || {
        server
            .database()
            .count("submissions where status = 'running'")
            == count
    });
}

fn status(server: &Server, id: &str) -> Value {
    server.admin().get(&format!("/submissions/{id}")).json()["status"].clone()
}

fn pythons_below(pid: u32) -> usize {
    let name = |pid| fs::read_to_string(format!("/proc/{pid}/comm")).unwrap_or_default();
    let names = descendants(pid).into_iter().map(name);
    names.filter(|name| name.starts_with("python")).count()
}

#[test]
fn a_classmate_is_graded_while_ten_programs_hang_on_two_slots() {
    let server = course_without_workers(&[("assignment.toml", LONG_LIMITS)]);
    let class = students(&server, 11);
    let worker = Worker::start(server.database(), &["--workers", "2"]);
    for student in &class[..10] {
        send(student, SLEEPER);
    }
    send(&class[0], "while True: pass\n");
    wait_until_running(&server, 11);
    eventually("two slots and two spares are in use", || {
        pythons_below(worker.pid()) == 4
    });

    let id = class[10].submit(DOUBLE, DOUBLER);

    assert_eq!(class[10].report(&id)["grade"], 30);
    assert_eq!(server.database().count("results"), 1);
    assert_eq!(server.database().count("submissions where tries = 1"), 12);
}

#[test]
fn runs_that_lose_their_slot_are_repeated_and_get_their_true_verdicts() {
    let limits = "title = 'Short'\nlanguages = ['python']\n[limits]\ncpu_seconds = 0.3\n";
    let server = course_without_workers(&[("assignment.toml", limits)]);
    let class = students(&server, 4);
    // Printed before the pause, so a run that was killed would leave the answer there twice.
    let dawdler = "import time\nprint(2 * int(input()), flush=True)\ntime.sleep(0.7)\n";
    let hangs_in_secret = "import time\nn = int(input())\ntime.sleep(n - 1)\nprint(2 * n)\n";
    let programs = [dawdler, dawdler, hangs_in_secret, dawdler];
    let ids = [0, 1, 2, 3].map(|number| send(&class[number], programs[number]));

    let _worker = Worker::start(server.database(), &["--workers", "1"]);

    let verdicts = ids.map(|id| {
        let report = server.admin().report(&id);
        [0, 1].map(|test| report["tests"][test]["verdict"].clone())
    });
    let (right, late) = (["accepted", "accepted"], ["accepted", "time_limit"]);
    assert_eq!(verdicts, [right, right, late, right]);
    assert_eq!(server.database().count("submissions where tries = 1"), 4);
}

#[test]
fn a_last_try_after_errors_neither_waits_nor_blocks() {
    let server = course_without_workers(&[("assignment.toml", LONG_LIMITS)]);
    let class = students(&server, 3);
    server
        .database()
        .sql("alter table submissions alter tries set default 2");
    let _worker = Worker::start(server.database(), &["--workers", "3"]);
    let slow = [0, 1].map(|number| send(&class[number], SLEEPER));
    wait_until_running(&server, 2);

    let id = class[2].submit(DOUBLE, DOUBLER);

    assert_eq!(class[2].report(&id)["grade"], 30);
    assert_eq!(slow.map(|id| status(&server, &id)), ["running"; 2]);
}

#[test]
fn jobs_whose_worker_died_take_their_last_tries_one_at_a_time_and_others_go_on() {
    let server = course_without_workers(&[("assignment.toml", LONG_LIMITS)]);
    let class = students(&server, 3);
    for student in &class[..2] {
        send(student, SLEEPER);
    }
    let database = server.database();
    database.sql("update submissions set status = 'running', tries = 2");
    let _worker = Worker::start(database, &["--workers", "3"]);
    eventually("one has begun and the other was put off", || {
        database.count("submissions where tries = 3") > 0
            && database.count("graphile_worker.jobs where run_at > created_at") > 0
    });

    let id = class[2].submit(DOUBLE, DOUBLER);

    assert_eq!(class[2].report(&id)["grade"], 30);
    let tries = database.sql("select tries from submissions order by tries");
    assert_eq!(tries, ["1", "2", "3"]);
}
