//! Runs whose chance follows from a seed.

use pagella_sandbox::{Command, Source};

use super::compiler::variables;

/// `seeded.c`, compiled by the build script.
const LIBRARY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/seeded.so"));

const PLACE: &str = ".build/seeded.so";

/// Gives the program the seed as its last argument, as its clock and as its random numbers.
pub fn seed(command: &mut Command, seed: u32) {
    let seed = seed.to_string();
    command.files.push((PLACE.into(), Source::Bytes(LIBRARY)));
    command.env.retain(|(name, _)| name != "PYTHONHASHSEED");
    command.env.extend(variables(&[
        ("LD_PRELOAD", &format!("./{PLACE}")),
        ("PAGELLA_SEED", &seed),
        ("PYTHONHASHSEED", &seed),
    ]));
    command.args.push(seed);
}
