//! One version has one set of tests, which a job makes once.

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::campus::{
    DOUBLER, Database, Server, User, doubling_assignment, eventually, pagella, unzip, zip,
};
use crate::folder::Folder;

const TASK: &str = "/courses/c/assignments/task";

const SETTINGS: &str = "title = 'Double'\nlanguages = ['mips']\nreference = 'double.py'
generators = [{ program = 'gen.py', count = 3, public = true }]";

const SEEDED: &str = "import sys\nprint(int(sys.argv[1]) % 10**6)";

fn generating(generator: &str) -> Vec<u8> {
    doubling_assignment(&[
        ("assignment.toml", SETTINGS),
        ("double.py", "print(2 * int(input()))"),
        ("gen.py", generator),
    ])
}

fn slow() -> Vec<u8> {
    generating(&format!("import time\ntime.sleep(0.5)\n{SEEDED}"))
}

fn server() -> (Server, User) {
    let server = Server::start(&[]);
    server.create_course("c");
    let admin = server.admin();
    (server, admin)
}

fn ended(user: &User) -> Value {
    let path = format!("{TASK}/publication?wait=90");
    user.get(&path).expect(200).json()
}

fn handout(user: &User) -> Vec<u8> {
    user.get(&format!("{TASK}/handout.zip")).expect(200).body
}

/// Makes the stored version one of the release that kept no tests, with another generator.
fn make_old(server: &Server, generator: &str) {
    server.database().sql(&format!(
        "update blobs set content = convert_to($${generator}$$, 'utf8')
         where hash = (select blob from file_sets where name = 'gen.py')"
    ));
    (server.database()).sql("update assignment_versions set generated = null");
}

#[test]
fn a_long_publication_shows_its_progress_and_a_repeated_request_joins_it() {
    let (server, admin) = server();
    let put = || admin.send("PUT", &format!("{TASK}?wait=0"), slow());
    let (first, again) = (put().expect(202).json(), put().expect(202).json());
    assert_eq!(
        (&first["status"], &first["id"]),
        (&json!("running"), &again["id"])
    );
    eventually("progress is told", || {
        admin.get(&format!("{TASK}/publication")).json()["progress"]["total"] == 3
    });
    assert_eq!(ended(&admin)["published"]["version"], 1);
    let same = admin.send("PUT", TASK, slow()).expect(200).json();
    assert_eq!(same["changed"], false);
    assert_eq!(server.database().count("publication_pieces"), 0);
}

#[test]
fn a_slow_upload_never_replaces_a_later_one() {
    let (_server, admin) = server();
    admin
        .send("PUT", &format!("{TASK}?wait=0"), slow())
        .expect(202);
    let later = admin.send("PUT", TASK, doubling_assignment(&[]));
    assert_eq!(later.expect(200).json()["version"], 2);
}

#[test]
fn a_publication_outlives_its_server() {
    let (mut server, admin) = server();
    let path = format!("{TASK}?wait=0&due_at=2099-01-01T12:00");
    admin.send("PUT", &path, slow()).expect(202);
    server.stop(Signal::KILL);
    (server.database()).sql("update publications set touched_at = now() - interval '1 minute'");
    let next = server.twin(&[]);
    assert_eq!(ended(&next.admin())["status"], "published");
    let shown = next.admin().get(TASK).expect(200).json();
    assert!(shown["due_at"].as_str().unwrap().starts_with("2099-01-01"));
}

#[test]
fn a_generator_that_does_not_repeat_is_refused_on_whichever_test() {
    let (server, admin) = server();
    for unseeded in ["random.getrandbits(60)", "int(time.time())"] {
        let source =
            format!("import random, sys, time\nprint({unseeded} if sys.argv[2] == '3' else 1)");
        let refused = admin.send("PUT", TASK, generating(&source));
        refused.refused(422, "two different tests for one seed, on its test 3");
    }
    assert_eq!(ended(&admin)["status"], "refused");
    assert_eq!(server.database().count("blobs"), 0);
}

#[test]
fn an_old_version_gets_its_tests_once_and_they_are_in_backups() {
    let (mut server, admin) = server();
    admin.send("PUT", TASK, generating(SEEDED)).expect(201);
    server.stop(Signal::TERM);
    make_old(&server, "import random\nprint(random.getrandbits(28))");
    let (one, other) = (server.twin(&[]), server.twin(&[]));
    let first = handout(&one.admin());
    assert!(first == handout(&other.admin()));
    assert!(unzip(&first).contains_key("tests/public/gen-03.out"));

    let (folder, restored) = (Folder::with(&[]), Database::empty());
    for (command, database) in [("backup", server.database()), ("restore", &restored)] {
        let mut pagella = pagella();
        pagella.arg(command).arg(folder.path("saved"));
        assert!(
            pagella
                .env("DATABASE_URL", database.url())
                .status()
                .unwrap()
                .success()
        );
    }
    let later = Server::on(restored.into(), pagella().arg("serve"));
    assert!(first == handout(&later.admin()));
}

#[test]
fn an_upload_does_not_wait_for_its_assignments_tests() {
    let (mut server, admin) = server();
    admin.send("PUT", TASK, generating(SEEDED)).expect(201);
    server.stop(Signal::TERM);
    make_old(&server, "import time\ntime.sleep(3600)");
    let next = server.twin(&["--workers", "0"]);
    let student = next.enrol("c", "ada", "student");
    student.submit(TASK, DOUBLER);
    student
        .upload(TASK, &[("a.py", b"pass")])
        .refused(422, "no source file");
    let waiting = "assignment_versions where generated is null";
    assert_eq!(next.database().count(waiting), 1);
}

#[test]
fn a_measured_time_limit_is_stored_with_its_version() {
    let (server, admin) = server();
    let package = [
        (
            "problem.yaml",
            "problem_format_version: 2025-09\nlimits: { time_resolution: 0.001 }",
        ),
        ("data/secret/1.in", ""),
        ("data/secret/1.ans", "1"),
        (
            "submissions/accepted/a.py",
            "import os\nsum(range(int.from_bytes(os.urandom(3)) // 2))\nprint(1)",
        ),
    ];
    let package = zip(package.map(|(name, text)| (name, text.as_bytes())));
    let notes = admin.send("PUT", TASK, &package).expect(201).json()["notes"].clone();
    assert!(notes.to_string().contains("the time limit is"));
    let other = server.twin(&[]);
    assert_eq!(
        other.admin().send("PUT", TASK, &package).expect(200).json()["notes"],
        notes
    );
}

#[test]
fn a_copied_course_gets_tests_of_its_own_unasked() {
    let (server, admin) = server();
    admin
        .send("PUT", &format!("{TASK}?builtin=othello"), "")
        .expect(201);
    admin
        .post("/courses/c/copy", json!({"slug": "next"}))
        .expect(201);
    let sets =
        "(select distinct generated from assignment_versions where generated is not null) sets";
    eventually("the copy has its tests", || {
        server.database().count(sets) == 2
    });
}

#[test]
fn large_tests_and_five_thousand_of_them_come_back_whole() {
    let (server, admin) = server();
    let large = (0..100_000)
        .map(|line| format!("{line}\n"))
        .collect::<String>();
    let mut files = vec![
        (
            "assignment.toml".to_owned(),
            "title = 'Many'\nlanguages = ['python']",
        ),
        ("tests/public/large.in".to_owned(), &large),
        ("tests/public/large.out".to_owned(), &large),
    ];
    let names = |number| ["in", "out"].map(|ending| format!("tests/secret/{number}.{ending}"));
    let put = |files: &[(String, &str)]| {
        let archive = zip(files
            .iter()
            .map(|(name, text)| (name.as_str(), text.as_bytes())));
        admin.send("PUT", TASK, archive)
    };
    put(&files).expect(201);
    let other = server.twin(&[]);
    let echo = b"import sys\nprint(sys.stdin.read())";
    let sent = other
        .admin()
        .upload(TASK, &[("a.py", echo)])
        .expect(202)
        .json();
    assert_eq!(
        other.admin().report(sent["id"].as_str().unwrap())["grade"],
        30
    );

    files.extend((1..5000).flat_map(names).map(|name| (name, "")));
    put(&files).expect(200);
    assert!(unzip(&handout(&other.admin()))["tests/public/large.in"] == large.as_bytes());
    let folder = other.admin().get(&format!("{TASK}/folder.zip")).expect(200);
    assert_eq!(unzip(&folder.body).len(), 10_001);
    files.extend(names(5000).map(|name| (name, "")));
    put(&files).refused(422, "there are 5001 tests");
}

#[test]
fn a_tar_gz_is_the_same_assignment_as_its_zip() {
    let (_server, admin) = server();
    let archive = doubling_assignment(&[("starter/large.txt", &"x".repeat(100_000))]);
    admin.send("PUT", TASK, &archive).expect(201);
    let folder = Folder::with(&[]);
    for (name, bytes) in unzip(&archive) {
        folder.write(&format!("sum/{name}"), bytes);
    }
    let mut tar = std::process::Command::new("tar");
    let tar = tar.args(["cz", "sum"]).current_dir(folder.path(""));
    let packed = tar.output().unwrap().stdout;
    let same = admin.send("PUT", TASK, &packed).expect(200).json();
    assert_eq!(same["changed"], false);
    let cut = admin.send("PUT", TASK, &packed[..packed.len() - 20]);
    cut.refused(422, "assignment.tar.gz");
}
