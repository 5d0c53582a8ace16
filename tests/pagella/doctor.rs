//! `pagella doctor`.

use std::process::Command;

/// The exit code, and the output with single spaces.
fn doctor(variables: &[(&str, &str)]) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pagella"));
    command
        .arg("doctor")
        .env_remove("DATABASE_URL")
        .envs(variables.iter().copied());
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (
        output.status.code(),
        text.split_whitespace().collect::<Vec<_>>().join(" "),
    )
}

#[test]
fn a_host_that_was_set_up_has_every_part_working() {
    let (code, text) = doctor(&[]);
    assert_eq!(code, Some(0), "{text}");
    for part in "seccomp landlock c cpp python java valgrind postgres it en".split(' ') {
        assert!(text.contains(&format!(" ok {part} ")), "{part}: {text}");
    }
}

#[test]
fn what_is_missing_comes_with_its_remedy() {
    let folder = tempfile::tempdir().unwrap();
    let url = format!(
        "postgres://me:hunter2@localhost/db?host={}",
        folder.path().display()
    );
    let (code, text) = doctor(&[
        ("PAGELLA_SANDBOX_MAXIMUM", "landlock"),
        ("PAGELLA_SANDBOX_MINIMUM", "namespaces"),
        ("DATABASE_URL", &url),
    ]);
    assert_eq!(code, Some(1), "{text}");
    for said in [
        "no namespaces",
        "allow user namespaces",
        "Correct DATABASE_URL",
        "cannot grade",
    ] {
        assert!(text.contains(said), "{said}: {text}");
    }
    assert!(!text.contains("hunter2"));
}

#[test]
fn a_misspelt_level_is_refused_with_the_right_names() {
    let (code, text) = doctor(&[("PAGELLA_SANDBOX_MINIMUM", "namespace")]);
    assert_eq!(code, Some(2));
    assert!(
        text.contains("use seccomp, landlock, namespaces or cgroup"),
        "{text}"
    );
}
