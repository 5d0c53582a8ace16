//! The rules of comparison, scoring and secrecy.

mod compare;
mod extra_credit;
mod scoring;
mod secrecy;
mod spec;
mod text;

use pagella_core::Spec;
use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(30),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A spec with these lines after the two that are required.
fn spec_with(lines: &str) -> Spec {
    Spec::parse(&format!("title = 'Sum'\nlanguages = ['cpp']\n{lines}")).unwrap()
}
