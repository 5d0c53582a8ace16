//! Verdicts beside memory-heavy neighbours on the same core.

use std::process::{Child, Command};

use crate::folder::Folder;

const NEIGHBOUR: &str = "import signal
signal.alarm(120)
table = bytearray(64 << 20)
while True: table.reverse()";

/// Needs the input's milliseconds of CPU, and as much again as it waits for its core, up to 1000.
/// Real caches slow a program in this way, but by an amount that differs between processors.
const SLOWED: &str = "#include <stdio.h>
#include <time.h>
volatile char table[8 << 20];
long now(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * 1000 + time.tv_nsec / 1000000;
}
int main(void) {
    long needed, used, start = now(CLOCK_MONOTONIC), waited;
    if (scanf(\"%ld\", &needed) != 1) return 1;
    do {
        for (int at = 0; at < sizeof table; at += 4096) table[at]++;
        used = now(CLOCK_PROCESS_CPUTIME_ID);
        waited = now(CLOCK_MONOTONIC) - start - used;
    } while (used < needed || (used < needed + waited && used < 1000));
    puts(\"ok\");
}";

struct Neighbour(Child);

impl Drop for Neighbour {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// What `pagella grade` prints when the program needs this long, under a limit of 400 ms.
fn graded_in_a_crowd(milliseconds: &str) -> String {
    let folder = Folder::with(&[
        (
            "a/assignment.toml",
            "title = 'T'\nlanguages = ['c']\nlimits.cpu_seconds = 0.4",
        ),
        ("a/tests/public/1.in", milliseconds),
        ("a/tests/public/1.out", "ok\n"),
        ("a.c", SLOWED),
    ]);
    let core = rustix::thread::sched_getcpu().to_string();
    let on_the_core = |program: &str| {
        let mut command = Command::new("taskset");
        command.args(["-c", &core, program]);
        command
    };
    let _neighbours = [(); 3].map(|()| {
        let mut python = on_the_core("python3");
        Neighbour(python.args(["-c", NEIGHBOUR]).spawn().unwrap())
    });
    let mut grade = on_the_core(env!("CARGO_BIN_EXE_pagella"));
    let grade = grade.args(["grade", "a", "a.c", "--json"]);
    let printed = grade.current_dir(folder.path("")).output().unwrap();
    String::from_utf8([printed.stdout, printed.stderr].concat()).unwrap()
}

#[test]
fn a_program_that_its_neighbours_slow_down_gets_no_time_limit() {
    let niceness = Command::new("nice").args(["-n", "-40", "nice"]).output();
    let may_be_favoured = niceness.unwrap().stdout == b"-20\n";
    let expected = if may_be_favoured {
        "\"accepted\""
    } else {
        "the host is too busy"
    };
    let printed = graded_in_a_crowd("200");
    assert!(printed.contains(expected), "{printed}");
}

#[test]
fn an_endless_program_gets_its_time_limit_among_neighbours_too() {
    let printed = graded_in_a_crowd("60000");
    assert!(printed.contains("\"time_limit\""), "{printed}");
}
