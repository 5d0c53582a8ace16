//! Runs beside each other, and the sandbox's own processes being killed.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::time::{Duration, SystemTime};

use pagella_sandbox::{Error, Input, Level, Outcome, Output, Sandbox, Settings, Source};
use rustix::process::{Pid, Signal};

use crate::commands::{printed, run, shell};

crate::tests![
    a_run_cannot_touch_another,
    a_killed_launcher_is_replaced,
    a_kill_from_outside_is_our_failure,
    the_binary_may_be_removed_from_disk,
    an_abandoned_box_is_removed_at_the_next_start,
    a_cgroup_that_was_not_delegated_is_not_used,
];

/// Calls `meanwhile` with the first line that `script` prints, and then ends its input.
fn during(sandbox: &Sandbox, script: &str, meanwhile: impl FnOnce(&str)) -> Result<Outcome, Error> {
    let ((input, feed), (lines, output)) = (io::pipe().unwrap(), io::pipe().unwrap());
    let mut command = shell(script);
    command.files = vec![("own".into(), Source::Bytes(b"mine"))];
    std::thread::scope(|scope| {
        let run = scope.spawn(|| sandbox.run(&command, Input::Pipe(input), Output::Pipe(output)));
        meanwhile(
            BufReader::new(lines)
                .lines()
                .next()
                .unwrap()
                .unwrap()
                .as_str(),
        );
        drop(feed);
        run.join().unwrap()
    })
}

pub fn settings(like: &Sandbox) -> Settings {
    Settings {
        maximum: like.level(),
        ..Settings::from_env().unwrap()
    }
}

fn children(process: &str) -> Vec<String> {
    let tasks = fs::read_dir(format!("/proc/{process}/task"))
        .unwrap()
        .flatten();
    let lists: String = tasks
        .flat_map(|it| fs::read_to_string(it.path().join("children")))
        .collect();
    lists.split_whitespace().map(String::from).collect()
}

/// A sandbox, and its launcher, which is told from the other tests' by its name.
fn with_own_launcher(like: &Sandbox, folder: &Path) -> (Sandbox, String) {
    let name = folder.file_name().unwrap().to_str().unwrap();
    let helper = folder.join(name);
    std::os::unix::fs::symlink(std::env::current_exe().unwrap(), &helper).unwrap();
    let sandbox = Sandbox::new(Settings {
        helper,
        ..settings(like)
    })
    .unwrap();
    let launcher = children("self").into_iter().find(|pid| is_named(pid, name));
    (sandbox, launcher.unwrap())
}

fn is_named(process: &str, name: &str) -> bool {
    fs::read_to_string(format!("/proc/{process}/comm")).is_ok_and(|comm| comm.trim() == name)
}

fn kill(process: &str) {
    let pid = Pid::from_raw(process.parse().unwrap()).unwrap();
    rustix::process::kill_process(pid, Signal::KILL).unwrap();
}

fn a_run_cannot_touch_another(sandbox: &Sandbox) {
    let first = during(
        sandbox,
        "echo $(id -u) $PWD; read end; cat own >&2",
        |line| {
            let (uid, folder) = line.split_once(' ').unwrap();
            let script = format!("id -u; cat {folder}/own; echo theirs > {folder}/own");
            let second = String::from_utf8(run(sandbox, &shell(&script)).stdout).unwrap();
            assert!(!second.contains("mine"));
            assert_eq!(second.trim() != uid, rustix::process::geteuid().is_root());
        },
    );
    assert_eq!(printed(first.unwrap()), "mine");
}

fn a_killed_launcher_is_replaced(like: &Sandbox) {
    let folder = tempfile::tempdir().unwrap();
    let (sandbox, launcher) = with_own_launcher(like, folder.path());
    kill(&launcher);
    while !fs::read_to_string(format!("/proc/{launcher}/status"))
        .unwrap()
        .contains("zombie")
    {
        std::thread::sleep(Duration::from_millis(1));
    }
    assert_eq!(printed(run(&sandbox, &shell("echo again"))), "again\n");
}

fn a_kill_from_outside_is_our_failure(like: &Sandbox) {
    let folder = tempfile::tempdir().unwrap();
    let (sandbox, launcher) = with_own_launcher(like, folder.path());
    let killed = during(&sandbox, "echo; read end", |_| {
        // The probe's helper may still be listed before it.
        let helper = children(&launcher).pop().unwrap();
        kill(
            &children(&helper)
                .into_iter()
                .find(|pid| is_named(pid, "sh"))
                .unwrap(),
        );
    });
    assert!(
        killed
            .unwrap_err()
            .to_string()
            .contains("killed from outside")
    );
}

fn the_binary_may_be_removed_from_disk(like: &Sandbox) {
    let folder = tempfile::tempdir().unwrap();
    let (sandbox, _) = with_own_launcher(like, folder.path());
    folder.close().unwrap();
    assert_eq!(printed(run(&sandbox, &shell("echo still"))), "still\n");
}

fn an_abandoned_box_is_removed_at_the_next_start(_: &Sandbox) {
    let scratch = tempfile::tempdir_in("/tmp").unwrap();
    let at = |name| scratch.path().join(name);
    let [_, in_use, _] = ["pagella-box-abandoned", "pagella-box-in-use", "other"].map(|name| {
        fs::create_dir_all(at(name).join("a/b")).unwrap();
        std::os::unix::fs::symlink(at("other"), at(name).join("link")).unwrap();
        let folder = File::open(at(name)).unwrap();
        folder
            .set_modified(SystemTime::now() - Duration::from_secs(600))
            .unwrap();
        folder
    });
    in_use.lock().unwrap();
    let (maximum, scratch) = (Level::Landlock, scratch.path().into());
    Sandbox::new(Settings {
        maximum,
        scratch,
        ..Settings::default()
    })
    .unwrap();
    assert!(!at("pagella-box-abandoned").exists());
    assert!(at("pagella-box-in-use/a/b").exists() && at("other/a/b").exists());
}

fn a_cgroup_that_was_not_delegated_is_not_used(_: &Sandbox) {
    let folder = tempfile::tempdir().unwrap();
    let settings = Settings {
        cgroup: Some(folder.path().into()),
        ..Settings::default()
    };
    let sandbox = Sandbox::new(settings.clone()).unwrap();
    assert!(sandbox.level() < Level::Cgroup && sandbox.why_not(Level::Cgroup).is_some());
    assert!(
        Sandbox::new(Settings {
            minimum: Level::Cgroup,
            ..settings
        })
        .is_err()
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
