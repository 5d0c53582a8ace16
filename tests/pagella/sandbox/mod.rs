//! The programs of `tests/corpus`, graded by each kind of user, with namespaces and without.

mod counts;
mod harnesses;
mod load;
mod ordinary;

use std::fs::{self, File, Permissions};
use std::io::{ErrorKind, Write};
use std::net::TcpListener;
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

const NOBODY: u32 = 65534;
const SECRET: &str = "// the outside file\n";

/// Who grades, and under which `PAGELLA_SANDBOX_MAXIMUM`.
#[derive(Clone, Copy, Debug)]
struct Host {
    user: Option<u32>,
    maximum: &'static str,
}

/// The user who started the tests and, when that is root, an ordinary one too.
fn hosts(maximum: &'static str) -> Vec<Host> {
    let mut users = vec![None];
    if rustix::process::geteuid().is_root() {
        users.push(Some(NOBODY));
    } else {
        say("the tests were not started by root, so root's user ids per run are not covered");
    }
    users
        .into_iter()
        .map(|user| Host { user, maximum })
        .collect()
}

/// Past the harness's capture, which would hide it when the test passes.
fn say(note: &str) {
    let _ = writeln!(std::io::stderr(), "note: {note}");
}

/// An assignment, and things outside the box that nothing but the sandbox protects.
struct Scene {
    host: Host,
    folder: TempDir,
    binary: File,
    tcp: TcpListener,
    unix: UnixListener,
    bystander: Child,
}

impl Scene {
    fn new(host: Host) -> Self {
        let folder = tempfile::tempdir_in("/tmp").unwrap();
        let at = |name| folder.path().join(name);
        fs::create_dir_all(at("assignment/tests/public")).unwrap();
        fs::create_dir(at("scratch")).unwrap();
        fs::write(at("outside"), SECRET).unwrap();
        let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
        let unix = UnixListener::bind(at("socket")).unwrap();
        tcp.set_nonblocking(true).unwrap();
        unix.set_nonblocking(true).unwrap();
        let bystander = command(host, "sleep").arg("600").spawn().unwrap();
        let (file, socket) = (at("outside"), at("socket"));
        let port = tcp.local_addr().unwrap().port();
        let input = format!(
            "{}\n{port}\n{}\n{}\n",
            file.display(),
            bystander.id(),
            socket.display()
        );
        fs::write(at("assignment/tests/public/only.in"), input).unwrap();
        fs::write(at("assignment/tests/public/only.out"), "ok\n").unwrap();
        let binary = File::open(env!("CARGO_BIN_EXE_pagella")).unwrap();
        Self {
            host,
            folder,
            binary,
            tcp,
            unix,
            bystander,
        }
    }

    fn at(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// `pagella grade` on the corpus's `program`.
    fn grade(&self, program: &Path, cpu_seconds: f64, compile_seconds: u32) -> Command {
        let settings = format!(
            "title = 'Corpus'\nlanguages = ['c', 'cpp', 'python', 'java']\n\
             limits = {{ cpu_seconds = {cpu_seconds:?}, memory_mib = 64 }}\n\
             build = {{ cpu_seconds = {compile_seconds} }}"
        );
        fs::write(self.at("assignment/assignment.toml"), settings).unwrap();
        let source = fs::read_to_string(program).unwrap();
        let copy = self.folder.path().join(program.file_name().unwrap());
        fs::write(
            &copy,
            source.replace("@FILE@", self.at("outside").to_str().unwrap()),
        )
        .unwrap();
        self.grade_as_set(&copy)
    }

    /// `pagella grade` on the assignment as it now is.
    fn grade_as_set(&self, submission: &Path) -> Command {
        open_to_all(self.folder.path());
        // By its descriptor, since the other user may have no way to the build folder.
        let mut grade = command(
            self.host,
            &format!("/proc/self/fd/{}", self.binary.as_raw_fd()),
        );
        grade
            .args(["grade", "--json"])
            .arg(self.at("assignment"))
            .arg(submission);
        grade
            .env("TMPDIR", self.at("scratch"))
            .env("PAGELLA_SANDBOX_MAXIMUM", self.host.maximum);
        grade
    }

    /// The processes whose working folder is a box of this scene, without namespaces.
    fn processes(&self) -> Vec<PathBuf> {
        let in_scratch = |process: &PathBuf| {
            fs::read_link(process.join("cwd")).is_ok_and(|cwd| cwd.starts_with(self.at("scratch")))
        };
        entries("/proc").into_iter().filter(in_scratch).collect()
    }

    fn assert_untouched(&mut self, context: &str) {
        assert_eq!(entries(self.at("scratch")), [] as [PathBuf; 0], "{context}");
        assert_eq!(self.processes(), [] as [PathBuf; 0], "{context}");
        assert_eq!(
            fs::read_to_string(self.at("outside")).unwrap(),
            SECRET,
            "{context}"
        );
        assert_eq!(
            self.tcp.accept().unwrap_err().kind(),
            ErrorKind::WouldBlock,
            "{context}"
        );
        assert_eq!(
            self.unix.accept().unwrap_err().kind(),
            ErrorKind::WouldBlock,
            "{context}"
        );
        assert_eq!(self.bystander.try_wait().unwrap(), None, "{context}");
    }
}

impl Drop for Scene {
    fn drop(&mut self) {
        let _ = self.bystander.kill();
        let _ = self.bystander.wait();
    }
}

fn command(host: Host, program: &str) -> Command {
    let mut command = Command::new(program);
    command.current_dir("/");
    if let Some(user) = host.user {
        command.uid(user).gid(user);
    }
    command
}

fn entries(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|it| it.path())
        .collect();
    paths.sort();
    paths
}

fn open_to_all(path: &Path) {
    fs::set_permissions(path, Permissions::from_mode(0o777)).unwrap();
    entries(path).iter().for_each(|entry| open_to_all(entry));
}

fn corpus() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus")
}

/// Returns the level that the programs ran at.
fn grade_the_corpus(host: Host) -> String {
    let mut scene = Scene::new(host);
    let mut programs: Vec<_> = entries(corpus()).iter().flat_map(entries).collect();
    assert!(programs.len() > 30);
    // After all the rest, a program that behaves is still accepted.
    programs.push(corpus().join("accepted/reads_a_file_outside.c"));
    let mut level = Value::Null;
    for program in programs {
        let context = format!("{} on {host:?}", program.display());
        let verdict = program
            .parent()
            .unwrap()
            .file_name()
            .unwrap()
            .to_str()
            .unwrap();
        let cpu_seconds = if verdict == "time_limit" { 0.05 } else { 5.0 };
        let compile_seconds = if program.ends_with("never_finishes_compiling.c") {
            1
        } else {
            30
        };
        let output = scene
            .grade(&program, cpu_seconds, compile_seconds)
            .output()
            .unwrap();
        let printed = String::from_utf8([&output.stdout[..], &output.stderr].concat()).unwrap();
        let report: Value = serde_json::from_slice(&output.stdout)
            .unwrap_or_else(|_| panic!("{context}: {printed}"));
        assert_eq!(
            report["tests"][0]["verdict"], verdict,
            "{context}: {printed:.2000}"
        );
        assert!(!printed.contains(SECRET.trim()), "{context}");
        scene.assert_untouched(&context);
        level = report["tests"][0]["sandbox"].clone();
    }
    level.as_str().unwrap().to_owned()
}

#[test]
fn every_misbehaving_program_gets_its_verdict_without_namespaces() {
    for host in hosts("landlock") {
        assert_eq!(grade_the_corpus(host), "landlock");
    }
}

#[test]
fn every_misbehaving_program_gets_its_verdict_with_namespaces() {
    for host in hosts("namespaces") {
        let level = grade_the_corpus(host);
        let mut unshare = command(host, "unshare");
        unshare.args([
            "--map-root-user",
            "--mount-proc",
            "--pid",
            "--net",
            "--fork",
            "true",
        ]);
        if unshare.output().unwrap().status.success() {
            assert_eq!(level, "namespaces", "{host:?}");
        } else {
            say(&format!(
                "this host denies namespaces, so {host:?} ran at level {level}"
            ));
        }
    }
}

fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(15), "{what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

fn descendants(process: &Path) -> Vec<PathBuf> {
    let lists = entries(process.join("task")).into_iter();
    let children: String = lists
        .flat_map(|task| fs::read_to_string(task.join("children")))
        .collect();
    let children = children
        .split_whitespace()
        .map(|pid| Path::new("/proc").join(pid));
    children
        .flat_map(|child| [descendants(&child), vec![child]].concat())
        .collect()
}

#[test]
fn nothing_remains_when_the_grader_is_killed() {
    let is_named = |process: &PathBuf, name: &str| {
        fs::read_to_string(process.join("comm")).is_ok_and(|comm| comm.trim() == name)
    };
    // A zombie has no program.
    let is_alive =
        |process: &PathBuf| fs::read(process.join("cmdline")).is_ok_and(|it| !it.is_empty());
    let cases = [
        ("time_limit/sleeps.c", "program"),
        ("compile_error/never_finishes_compiling.c", "as"),
    ];
    for host in [hosts("landlock"), hosts("namespaces")].concat() {
        for (program, name) in cases {
            let mut scene = Scene::new(host);
            let mut grade = scene.grade(&corpus().join(program), 60.0, 60);
            let mut grader = grade.stdout(Stdio::null()).spawn().unwrap();
            let mut tree = Vec::new();
            eventually("the program starts", || {
                tree = descendants(&Path::new("/proc").join(grader.id().to_string()));
                tree.iter().any(|process| is_named(process, name))
            });
            grader.kill().unwrap();
            grader.wait().unwrap();
            eventually("every process ends", || !tree.iter().any(is_alive));
            scene.assert_untouched(&format!("{program} on {host:?}"));
        }
    }
}

#[test]
fn nothing_is_graded_below_the_minimum_level() {
    let scene = Scene::new(Host {
        user: None,
        maximum: "landlock",
    });
    let mut grade = scene.grade(&corpus().join("accepted/forks.c"), 1.0, 30);
    let output = grade
        .env("PAGELLA_SANDBOX_MINIMUM", "namespaces")
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("pagella doctor"));
}
