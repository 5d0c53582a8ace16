//! The programs of `tests/ordinary` print the same at home and at each level, and one that dies of
//! a refusal is told so.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use pagella_core::{Reason, Report};

use super::{Host, Scene, hosts};
use crate::browser::Visitor;
use crate::campus::{Server, zip};
use crate::folder::{Folder, Printed};

const INPUT: &str = "però\n";
const RESOURCE: (&str, &str) = ("words.txt", "parole");

fn each_user_at_each_level() -> Vec<Host> {
    ["seccomp", "landlock", "namespaces"].map(hosts).concat()
}

/// For the languages that are slow to compile.
fn one_user_at_each_level() -> Vec<Host> {
    let levels = ["seccomp", "landlock", "namespaces"];
    levels.map(|level| hosts(level)[0]).into()
}

/// `at_home` is the shell command that builds and runs the program outside the sandbox.
fn runs_as_at_home(name: &str, at_home: &str, hosts: Vec<Host>) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/ordinary");
    let source = fs::read_to_string(path.join(name)).unwrap();
    let home = Folder::with(&[(name, &source), RESOURCE, ("input", INPUT)]);
    let outside = Command::new("/bin/sh")
        .args(["-c", at_home])
        .current_dir(home.path(""))
        .env_clear()
        .envs([("PATH", "/usr/bin"), ("LANG", "C.UTF-8"), ("TZ", "UTC")])
        .envs([("USER", "someone"), ("HOME", "/")])
        .stdin(File::open(home.path("input")).unwrap())
        .output()
        .unwrap();
    assert_eq!(outside.status.code(), Some(3), "{outside:?}");
    let expected = String::from_utf8(outside.stdout).unwrap();

    for host in hosts {
        let scene = Scene::new(host);
        let settings = "title = 'T'\nlanguages = ['c', 'cpp', 'python', 'java']\n\
                        limits.cpu_seconds = 20";
        fs::write(scene.at("assignment/assignment.toml"), settings).unwrap();
        fs::write(scene.at("assignment/tests/public/only.in"), INPUT).unwrap();
        let mine = scene.at("mine");
        fs::create_dir(&mine).unwrap();
        fs::write(mine.join(name), &source).unwrap();
        fs::write(mine.join(RESOURCE.0), RESOURCE.1).unwrap();
        let mut grade = scene.grade_as_set(&mine);
        let graded = grade.env("PAGELLA_SANDBOX_MINIMUM", "seccomp").output();
        let graded = graded.unwrap();
        let report: Report =
            serde_json::from_slice(&graded.stdout).unwrap_or_else(|_| panic!("{graded:?}"));
        let run = &report.tests[0].outcome.details;
        assert_eq!(
            (&run.stderr, &run.reason, run.output.as_ref()),
            (&None, &Some(Reason::Exit { code: 3 }), Some(&expected)),
            "{host:?}: {:?}",
            report.builds
        );
    }
}

#[test]
fn c_runs_as_at_home() {
    runs_as_at_home(
        "library.c",
        "gcc library.c && ./a.out",
        each_user_at_each_level(),
    );
}

#[test]
fn cpp_runs_as_at_home() {
    runs_as_at_home(
        "library.cpp",
        "g++ -std=c++20 library.cpp && ./a.out",
        one_user_at_each_level(),
    );
}

#[test]
fn python_runs_as_at_home() {
    runs_as_at_home(
        "library.py",
        "python3 library.py",
        each_user_at_each_level(),
    );
}

#[test]
fn java_runs_as_at_home() {
    let java = "javac Library.java && java -Duser.language=en -Duser.country=US Library";
    runs_as_at_home("Library.java", java, one_user_at_each_level());
}

/// What `pagella grade` says of a program that fails.
fn graded(name: &str, source: &str) -> Printed {
    let settings = "title = 'T'\nlanguages = ['c', 'python', 'java']\nlimits.cpu_seconds = 20";
    let folder = Folder::with(&[
        ("a/assignment.toml", settings),
        ("a/tests/public/1.in", "1"),
        ("a/tests/public/1.out", "1"),
        (name, source),
    ]);
    folder.pagella(&["grade", "a", name])
}

#[test]
fn a_program_that_dies_after_a_refusal_is_told_what_it_was() {
    for (name, source, said) in [
        (
            "a.c",
            "#include <stdio.h>\nint main() { return fgetc(fopen(\"/home/me/in.txt\", \"r\")); }",
            "recursion); before that, the sandbox refused to let it read /home/me/in.txt",
        ),
        (
            "a.py",
            "import subprocess\nsubprocess.run('ls')",
            "refused to let it start another process",
        ),
        (
            "A.java",
            "class A { public static void main(String[] a) throws Exception { java.nio.channels.SocketChannel.open(); } }",
            "refused to let it use the network",
        ),
    ] {
        graded(name, source).expect(1, &[said]);
    }
}

#[test]
fn the_page_names_the_refusal_in_both_languages() {
    let server = Server::demo();
    let student = server.with_token("demo-student");
    let files = [
        ("assignment.toml", "title = 'T'\nlanguages = ['python']"),
        ("tests/public/1.in", "1"),
        ("tests/public/1.out", "1"),
    ];
    let assignment = "/courses/demo/assignments/one";
    let archive = zip(files.map(|(name, text)| (name, text.as_bytes())));
    server.admin().send("PUT", assignment, archive).expect(201);
    let upload = student.upload(assignment, &[("a.py", b"open('/out.txt', 'w')")]);
    let id = upload.expect(202).json()["id"].as_str().unwrap().to_owned();
    student.report(&id);
    let (visitor, page) = (
        Visitor::new(&server, &student),
        format!("/submissions/{id}"),
    );
    visitor.sees(&page, &["refused to let it write to /out.txt"]);
    (visitor.in_italian()).sees(&page, &["impedito di scrivere in /out.txt"]);
}

#[test]
fn a_traceback_is_shown_however_much_was_printed_before_it() {
    let source = "import sys\nfor n in range(50000): print(n, file=sys.stderr)\n1 / 0";
    graded("a.py", source).expect(1, &["stderr:\n        0\n", "ZeroDivisionError"]);
}
