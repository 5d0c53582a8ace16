//! What one sandboxed run of `/bin/true` costs, beside isolate and bubblewrap.
//!
//! `cargo bench -p pagella-sandbox -- [--isolate PATH] [--bwrap PATH]`
//!
//! The contenders take turns, so that a busy machine slows them all alike.

use std::process::{self, Stdio};
use std::time::{Duration, Instant};

use pagella_sandbox::{Builtin, Command, Input, Level, Limits, Output, Sandbox, Settings};

const PROGRAM: &str = "/bin/true";
const ROUNDS: usize = 500;

/// Every helper has this function, which does next to nothing.
const PROBE: Builtin = Builtin {
    name: "sandbox-probe",
    function: |_, _| Ok(()),
};

const ISOLATE_RUN: &str = "--time=2 --wall-time=5 --mem=262144 --silent --run --";
const BWRAP_RUN: &str = "--unshare-all --die-with-parent --new-session --clearenv \
    --ro-bind /usr /usr --ro-bind /bin /bin --ro-bind /lib /lib --ro-bind-try /lib64 /lib64 \
    --proc /proc --dev /dev --tmpfs /box --chdir /box";

type Contender = (String, Box<dyn Fn()>);

fn main() {
    pagella_sandbox::run_helper_if_asked(&[]);
    let mut contenders = vec![outside("no sandbox", PROGRAM, "")];
    contenders.extend(ours());
    if let Some(isolate) = option("--isolate") {
        // Its box is made once, outside the clock, while ours is new for every run.
        spawn(&isolate, "--init");
        contenders.push(outside(
            "isolate",
            &isolate,
            &format!("{ISOLATE_RUN} {PROGRAM}"),
        ));
    }
    if let Some(bwrap) = option("--bwrap") {
        contenders.push(outside(
            "bubblewrap",
            &bwrap,
            &format!("{BWRAP_RUN} {PROGRAM}"),
        ));
    }

    let mut times = vec![Vec::new(); contenders.len()];
    for _ in 0..ROUNDS {
        for ((_, run), times) in contenders.iter().zip(&mut times) {
            // The kernel tears namespaces down in the background; let it finish.
            std::thread::sleep(Duration::from_millis(2));
            let started = Instant::now();
            run();
            times.push(started.elapsed().as_secs_f64() * 1000.0);
        }
    }
    if let Some(isolate) = option("--isolate") {
        spawn(&isolate, "--cleanup");
    }

    times
        .iter_mut()
        .for_each(|times| times.sort_by(f64::total_cmp));
    let isolate = contenders.iter().position(|(name, _)| name == "isolate");
    let baseline = isolate.unwrap_or(0);
    println!(
        "{:32} best ms  median ms  best / {}",
        "", contenders[baseline].0
    );
    for ((name, _), own) in contenders.iter().zip(&times) {
        let (best, median) = (own[0], own[ROUNDS / 2]);
        println!(
            "{name:32} {best:7.2} {median:10.2} {:7.2}",
            best / times[baseline][0]
        );
    }
}

fn ours() -> Vec<Contender> {
    let settings = Settings::from_env().expect("valid settings");
    let limits = Limits::new(Duration::from_secs(2), 256 << 20);
    let best = Sandbox::new(settings.clone()).expect("a sandbox");
    let mut contenders: Vec<Contender> = Vec::new();
    for maximum in Level::ALL
        .into_iter()
        .filter(|it| (Level::Landlock..=best.level()).contains(it))
    {
        let sandbox = Sandbox::new(Settings {
            maximum,
            ..settings.clone()
        })
        .expect("a sandbox");
        let run = move || {
            let outcome = sandbox.run(
                &Command::new(PROGRAM, limits),
                Input::Empty,
                Output::Capture,
            );
            assert!(outcome.expect("a run").ending.is_success());
        };
        contenders.push((format!("Pagella, {maximum}"), Box::new(run)));
    }
    let call = move || {
        assert!(
            best.call(&PROBE, b"", &limits)
                .expect("a run")
                .ending
                .is_success()
        )
    };
    contenders.push(("Pagella, a built-in function".into(), Box::new(call)));
    contenders
}

fn outside(name: &str, program: &str, args: &str) -> Contender {
    let (program, args) = (program.to_owned(), args.to_owned());
    (name.into(), Box::new(move || spawn(&program, &args)))
}

fn spawn(program: &str, args: &str) {
    let mut command = process::Command::new(program);
    command
        .args(args.split_whitespace())
        .env_clear()
        .stdin(Stdio::null());
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{program}: {error}"));
    assert!(
        output.status.success(),
        "{program}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
}

fn option(name: &str) -> Option<String> {
    std::env::args().skip_while(|arg| arg != name).nth(1)
}
