//! Runs beside busy neighbours on the same core.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use pagella_sandbox::{Command, Ending, Outcome, Sandbox, Timing};
use rustix::thread::CpuSet;

use crate::commands::{python, run, shell};
use crate::isolation::settings;

crate::tests![
    a_program_is_not_charged_while_its_referee_waits_for_a_core,
    only_a_program_that_load_can_slow_goes_on_past_its_limit,
    a_long_run_stands_still_for_a_favoured_one,
];

/// Calls `work` with a sandbox that shares one core with three busy threads.
fn crowded<T: Send>(like: &Sandbox, work: impl FnOnce(&Sandbox) -> T + Send) -> T {
    let is_over = AtomicBool::new(false);
    let on_one_core = || {
        let mut core = CpuSet::new();
        core.set(rustix::thread::sched_getcpu());
        rustix::thread::sched_setaffinity(None, &core).unwrap();
        let sandbox = Sandbox::new(settings(like)).unwrap();
        thread::scope(|scope| {
            for _ in 0..3 {
                // A session of its own, like a run's, where the kernel shares a core by session.
                scope.spawn(|| {
                    let mut spin = shell("while :; do :; done");
                    spin.limits.cpu = Duration::from_millis(90);
                    while !is_over.load(Ordering::Relaxed) {
                        run(&sandbox, &spin);
                    }
                });
            }
            let result = scope.spawn(|| work(&sandbox)).join();
            is_over.store(true, Ordering::Relaxed);
            result.unwrap()
        })
    };
    thread::scope(|scope| scope.spawn(on_one_core).join().unwrap())
}

fn a_program_is_not_charged_while_its_referee_waits_for_a_core(like: &Sandbox) {
    let mut program = shell("read n; echo $((n * 2))");
    program.limits.wall = Duration::from_millis(300);
    let referee = python(
        "import time\nwhile time.process_time() < 0.2: pass\nprint(21)\nraise SystemExit(int(input()))",
    );
    let talk = crowded(like, |sandbox| sandbox.converse(&program, &referee)).unwrap();
    assert_eq!(
        (talk.program.ending, talk.referee.ending),
        (Ending::Exited(0), Ending::Exited(42))
    );
}

fn only_a_program_that_load_can_slow_goes_on_past_its_limit(like: &Sandbox) {
    let ending = |sandbox: &Sandbox, step: &str| {
        let mut command = python(&format!(
            "import time\ntable = bytearray(8 << 20)\nwhile time.process_time() < 0.6: {step}"
        ));
        (command.limits.cpu, command.timing) = (Duration::from_millis(400), Timing::Lenient);
        let Outcome {
            ending,
            was_crowded,
            ..
        } = run(sandbox, &command);
        (ending, was_crowded)
    };
    let endings = crowded(like, |sandbox| {
        ["table[::4096] = bytes(2048)", "pass"].map(|step| ending(sandbox, step))
    });
    assert_eq!(
        endings,
        [(Ending::Exited(0), true), (Ending::CpuLimit, false)]
    );
}

fn a_long_run_stands_still_for_a_favoured_one(like: &Sandbox) {
    let sandbox = Sandbox::new(settings(like)).unwrap();
    let long = python(
        "import signal, sys, time\nsignal.signal(signal.SIGCONT, lambda *_: sys.exit(7))\n\
         while time.process_time() < 0.2: pass\nprint()\ntime.sleep(30)",
    );
    let favoured = Command {
        timing: Timing::Favoured,
        ..shell("sleep 1")
    };
    let talk = sandbox.talk(&long, |dialogue| {
        dialogue.listen(&mut Vec::new());
        run(&sandbox, &favoured).ending
    });
    let (long, favoured) = talk.unwrap();
    assert_eq!(
        (long.ending, favoured),
        (Ending::Exited(7), Ending::Exited(0))
    );
}
