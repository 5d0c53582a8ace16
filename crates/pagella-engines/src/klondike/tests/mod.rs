//! Klondike through its public interface.

mod generating;
mod notation;
mod refereeing;
mod solving;

use super::*;

fn fixture_text(name: &str) -> String {
    let path = format!(
        "{}/fixtures/klondike/{name}.txt",
        env!("CARGO_MANIFEST_DIR")
    );
    std::fs::read_to_string(path).unwrap()
}

fn fixture(name: &str) -> Deal {
    fixture_text(name).parse().unwrap()
}

fn never() -> bool {
    false
}
