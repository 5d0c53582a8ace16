//! The sandbox's API on real programs, at every level that this host gives.

mod builtins;
mod commands;
mod isolation;
mod load;
mod own_files;

use std::time::Duration;

use libtest_mimic::{Arguments, Trial};
use pagella_sandbox::{Level, Limits, Sandbox, Settings};

/// Tests by name, each run once for every level.
type Tests = Vec<(&'static str, fn(&Sandbox))>;

macro_rules! tests {
    ($($test:ident),* $(,)?) => {
        pub fn all() -> crate::Tests {
            vec![$((stringify!($test), $test)),*]
        }
    };
}
use tests;

fn limits() -> Limits {
    Limits::new(Duration::from_secs(5), 64 << 20)
}

fn main() {
    pagella_sandbox::run_helper_if_asked(builtins::ALL);
    let best = Sandbox::from_env()
        .expect("the tests need a sandbox")
        .level();
    let mut trials = Vec::new();
    for maximum in Level::ALL
        .into_iter()
        .filter(|level| (Level::Landlock..=best).contains(level))
    {
        let sandbox = Sandbox::new(Settings {
            maximum,
            ..Settings::from_env().unwrap()
        })
        .unwrap();
        assert_eq!(sandbox.level(), maximum);
        for (name, test) in [
            builtins::all(),
            commands::all(),
            isolation::all(),
            load::all(),
            own_files::all(),
        ]
        .concat()
        {
            let sandbox = sandbox.clone();
            trials.push(Trial::test(format!("{maximum}::{name}"), move || {
                test(&sandbox);
                Ok(())
            }));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
