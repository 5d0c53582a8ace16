//! Nobody waits for a classmate's bug. The programs that hang here would outlast each test.

use std::{fs, thread};

use serde_json::{Value, json};

use super::{DOUBLE, course_without_workers};
use crate::campus::{DOUBLER, Server, User, Worker, descendants, eventually};
use crate::folder::Folder;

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
fn a_custom_run_is_answered_while_a_classmates_eight_hang() {
    let mut server = course_without_workers(&[("assignment.toml", LONG_LIMITS)]);
    let class = students(&server, 2);
    let (hanging, quick) = (send(&class[0], SLEEPER), class[1].submit(DOUBLE, DOUBLER));
    let path = &format!("{DOUBLE}/runs");
    let body = &json!({"submission": hanging, "input": "1"}).to_string();

    thread::scope(|scope| {
        let hang = || class[0].try_request("POST", path, &[], body.as_bytes());
        let runs: Vec<_> = (0..9).map(|_| scope.spawn(hang)).collect();
        let ended = || runs.iter().filter(|run| run.is_finished()).count();
        eventually("eight are under way, and the ninth is refused", || {
            ended() == 1 && pythons_below(server.pid()) > 0
        });

        let run = class[1].post(path, json!({"submission": quick, "input": "21"}));

        let (output, still_ended) = (run.json()["output"].clone(), ended());
        server.stop(rustix::process::Signal::KILL);
        assert_eq!((output, still_ended), (json!("42"), 1));
    });
}

#[test]
fn an_explanation_gives_way_to_an_upload() {
    let server = course_without_workers(&[]);
    let othello = "/courses/c/assignments/othello";
    let settings = "title = 'O'\nlanguages = ['python']\nengine = 'othello'\n\
        [limits]\ncpu_seconds = 60\n";
    let folder = crate::campus::zip([("assignment.toml", settings.as_bytes())]);
    server.admin().send("PUT", othello, folder).expect(201);
    let class = students(&server, 2);
    // Only the search plays games of one or two moves. The tests' games are empty or long.
    let empty = pagella_engines::engine("othello").unwrap().answer("STOP\n");
    let program = format!(
        "import sys, time\nif len(sys.stdin.read().split()) in (2, 3): time.sleep(1000)\n\
         print({:?}, end='')\n",
        empty.unwrap().expected
    );
    class[0]
        .upload(othello, &[("main.py", program.as_bytes())])
        .expect(202);
    let worker = Worker::start(server.database(), &["--workers", "1"]);
    let unexplained = "results where explanation_tries = 1 and explanation is null";
    eventually("the search has begun", || {
        server.database().count(unexplained) == 1 && pythons_below(worker.pid()) > 0
    });

    let id = class[1].submit(DOUBLE, DOUBLER);

    assert_eq!(class[1].report(&id)["grade"], 30);
    assert_eq!(server.database().count(unexplained), 1);
}

/// A right Othello that pauses for a quarter of a second.
const PAUSING_OTHELLO: &str = "\
import sys, time
moves = sys.stdin.read().split()[:-1]
time.sleep(0.25)
board = {(3, 3): 'B', (4, 4): 'B', (4, 3): 'N', (3, 4): 'N'}
mover, other = 'N', 'B'
def draw():
    for y in range(8):
        print('|' + ''.join(board.get((x, y), ' ') for x in range(8)) + '|')
    print()
draw()
for move in moves:
    x, y, flips = ord(move[0]) - 97, int(move[1]) - 1, []
    for dx in -1, 0, 1:
        for dy in -1, 0, 1:
            n = 1
            while (dx or dy) and board.get((x + n * dx, y + n * dy)) == other:
                n += 1
            if board.get((x + n * dx, y + n * dy)) == mover:
                flips += [(x + i * dx, y + i * dy) for i in range(1, n)]
    if (x, y) in board or not flips:
        print('MOSSA ERRATA')
        continue
    board.update(dict.fromkeys(flips + [(x, y)], mover))
    mover, other = other, mover
    draw()
lead = sum(1 if disc == 'N' else -1 for disc in board.values())
print('PATTA' if lead == 0 else 'STA VINCENDO IL ' + ('NERO' if lead > 0 else 'BIANCO'))
";

#[test]
fn the_search_for_a_counterexample_is_charged_for_sleep() {
    let settings = "title = 'O'\nlanguages = ['python']\nengine = 'othello'\n";
    // It fails only this test, so the search finds nothing and spends its whole budget.
    let folder = Folder::with(&[
        ("pausing/assignment.toml", settings),
        ("pausing/tests/public/odd.in", "STOP\n"),
        ("pausing/tests/public/odd.out", "Nothing like it.\n"),
        ("main.py", PAUSING_OTHELLO),
    ]);

    let report = folder.grade("pausing", "main.py");

    let search = report.explanation.unwrap().search.unwrap();
    assert_eq!(search.counterexample, None);
    // Ten seconds' worth. Its CPU time alone would pay for a thousand.
    assert!((1..100).contains(&search.inputs_tried), "{search:?}");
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
