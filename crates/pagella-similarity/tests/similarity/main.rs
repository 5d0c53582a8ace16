//! The crate as its callers use it: files in, pairs out.

mod class;
mod disguise;
mod languages;
mod mips;
mod reading;

use pagella_core::Files;
use pagella_similarity::{Comparison, Pair, Reader, Role, Work};

fn file(name: &str, text: &str) -> Files {
    Files::from_iter([(name.to_owned(), text.as_bytes().to_vec())])
}

/// One submission for each text, all in files of one name.
fn works(name: &str, starter: &str, texts: &[impl AsRef<str>]) -> Vec<Work> {
    let mut reader = Reader::new(&file(name, starter));
    let read = |text: &str| reader.read(&file(name, text)).document;
    let documents = texts.iter().map(AsRef::as_ref).map(read);
    documents.map(|it| Work::new(it, Role::Current)).collect()
}

fn pairs(works: &[Work]) -> Vec<Pair> {
    Comparison::new(works).pairs()
}

fn score(works: &[Work], a: usize, b: usize) -> f32 {
    let found = pairs(works).into_iter().find(|it| (it.a, it.b) == (a, b));
    found.map_or(0.0, |pair| pair.score)
}

/// A C function of random statements, which no other seed gives.
fn function(seed: u64, statements: usize) -> String {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut text = format!("int f{seed}(int a, int b, int *v) {{\n");
    for _ in 0..statements {
        let [x, y, z] = [(); 3].map(|()| ["a", "b", "v[a]", "*v", "abs(b)"][rng.usize(..5)]);
        let [p, q] = [(); 2].map(|()| ["+", "-", "*", "/", "%", "&", "^", "<<"][rng.usize(..8)]);
        let n = rng.u16(..1000);
        text += &match rng.u8(..4) {
            0 => format!("  a = {x} {p} {y} {q} {n};\n"),
            1 => format!("  if ({x} {p} {n} == {y}) b {q}= {z};\n"),
            2 => format!("  while ({x} < {n}) v[b++] = {y} {p} {z};\n"),
            _ => format!("  printf(\"{n} %d\", {x} {p} {y});\n"),
        };
    }
    text + "  return a;\n}\n"
}
