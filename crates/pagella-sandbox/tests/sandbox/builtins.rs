//! Functions of our own binary, run confined.

use std::hint::black_box;
use std::time::{Duration, Instant};

use pagella_sandbox::{Builtin, Ending, Limits, Sandbox};

use crate::limits;

const ECHO: Builtin = Builtin {
    name: "echo",
    function: |input, output| output.write_all(input),
};
const PANIC: Builtin = Builtin {
    name: "panic",
    function: |_, _| panic!("on purpose"),
};
const READ: Builtin = Builtin {
    name: "read",
    function: |_, output| output.write_all(&std::fs::read("/usr/bin/env")?),
};
const HOARD: Builtin = Builtin {
    name: "hoard",
    function: |input, output| output.write_all(&black_box(vec![1; input.len() << 20])[..1]),
};
const SPIN: Builtin = Builtin {
    name: "spin",
    function: |_, _| {
        let started = Instant::now();
        while started.elapsed().as_secs() < 20 {}
        Ok(())
    },
};
pub const ALL: &[Builtin] = &[ECHO, PANIC, READ, HOARD, SPIN];

crate::tests![
    a_builtin_turns_bytes_into_bytes,
    a_builtin_that_panics_is_an_outcome,
    a_builtin_cannot_open_files,
    a_builtin_is_held_to_its_limits,
    the_callers_memory_is_not_counted,
    an_unknown_builtin_is_our_failure,
];

fn a_builtin_turns_bytes_into_bytes(sandbox: &Sandbox) {
    let input: Vec<u8> = (0..=255).cycle().take(5 << 20).collect();
    let outcome = sandbox.call(&ECHO, &input, &limits()).unwrap();
    assert_eq!(
        (outcome.ending, outcome.level),
        (Ending::Exited(0), sandbox.level())
    );
    assert!(outcome.stdout == input);
}

fn a_builtin_that_panics_is_an_outcome(sandbox: &Sandbox) {
    let outcome = sandbox.call(&PANIC, b"", &limits()).unwrap();
    assert_eq!(outcome.ending, Ending::Exited(101));
    assert!(String::from_utf8_lossy(&outcome.stderr).contains("on purpose"));
}

fn a_builtin_cannot_open_files(sandbox: &Sandbox) {
    let outcome = sandbox.call(&READ, b"", &limits()).unwrap();
    assert_eq!(
        (outcome.ending, outcome.stdout.len()),
        (Ending::Exited(1), 0)
    );
}

fn a_builtin_is_held_to_its_limits(sandbox: &Sandbox) {
    let ending =
        |builtin, input: &[u8], limits| sandbox.call(builtin, input, &limits).unwrap().ending;
    assert_eq!(ending(&HOARD, &[0; 8], limits()), Ending::Exited(0));
    assert_eq!(ending(&HOARD, &[0; 80], limits()), Ending::MemoryLimit);
    assert_eq!(ending(&HOARD, &[0; 300], limits()), Ending::MemoryLimit);
    assert_eq!(
        ending(
            &ECHO,
            b"1234",
            Limits {
                output: 4,
                ..limits()
            }
        ),
        Ending::Exited(0)
    );
    assert_eq!(
        ending(
            &ECHO,
            b"12345",
            Limits {
                output: 4,
                ..limits()
            }
        ),
        Ending::OutputLimit
    );
    let cpu = Duration::from_millis(50);
    assert_eq!(
        ending(&SPIN, b"", Limits { cpu, ..limits() }),
        Ending::CpuLimit
    );
}

fn the_callers_memory_is_not_counted(sandbox: &Sandbox) {
    let ballast = black_box(vec![1_u8; 100 << 20]);
    let outcome = sandbox.call(&ECHO, &ballast[..1], &limits()).unwrap();
    assert!(outcome.memory < 20 << 20, "{}", outcome.memory);
}

fn an_unknown_builtin_is_our_failure(sandbox: &Sandbox) {
    let error = sandbox
        .call(
            &Builtin {
                name: "absent",
                ..ECHO
            },
            b"",
            &limits(),
        )
        .unwrap_err();
    assert!(error.to_string().contains("`absent`"), "{error}");
}
