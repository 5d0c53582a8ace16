//! The secret tests. Each uses one operation, so a missing one fails only its own.
//!
//! In a pattern, `m`, `n` and `p` are three different sizes, and `LOAD` is filled up with random
//! elements. After `dependent`, the last row is the sum of the first two.

use super::commands::Variables;
use crate::games::{Rules, Scenario, Script};
use crate::seeded::Seeded;

macro_rules! scenarios {
    ($($name:literal: $pattern:literal,)*) => {
        &[$(Scenario { name: $name, draw: |random| draw(random, $pattern) }),*]
    };
}

pub const ALL: &[Scenario<Variables>] = scenarios! {
    "access/zeros": "NEW A m n; PRINT A; NEW B 1 1; PRINT B",
    "access/elements": "LOAD A m n; SET A 1 0 2.5; GET A 1 0; GET A 0 1; PRINT A; LOAD B n m; PRINT B",
    "access/past-the-end": "LOAD A m n; GET A m 0; GET A 0 n; SET A m n 1; SET A 0 n 1; PRINT A",
    "access/negative": "LOAD A m n; GET A -1 0; GET A 1 -1; SET A -1 -1 1; PRINT A",
    "sum/values": "LOAD A m n; LOAD B m n; A + B; A + A; PRINT A; PRINT B",
    "sum/dimensions": "LOAD A m n; LOAD B n m; A + B; LOAD B m p; A + B; B + A; LOAD B p n; A + B",
    "difference/values": "LOAD A m n; LOAD B m n; A - B; B - A; A - A; PRINT A; PRINT B",
    "difference/dimensions": "LOAD A m n; LOAD B n m; A - B; LOAD B m p; A - B; B - A; LOAD B p n; A - B",
    "product/square": "LOAD A n n; LOAD B n n; A * B; B * A; A * A; PRINT A; PRINT B",
    "product/rectangular": "LOAD A m n; LOAD B n p; A * B; LOAD C 1 n; LOAD D n 1; C * D; D * C",
    "product/dimensions": "LOAD A m n; A * A; LOAD B p m; A * B; LOAD B p n; A * B",
    "add-to/values": "LOAD A m n; LOAD B m n; A += B; PRINT A; PRINT B; A += A; PRINT A",
    "add-to/dimensions": "LOAD A m n; LOAD B n m; A += B; LOAD B m p; A += B; LOAD B p n; A += B; PRINT A",
    "take-from/values": "LOAD A m n; LOAD B m n; A -= B; PRINT A; PRINT B; A -= A; PRINT A",
    "take-from/dimensions": "LOAD A m n; LOAD B n m; A -= B; LOAD B m p; A -= B; LOAD B p n; A -= B; PRINT A",
    "assignment/deep": "LOAD A m n; LOAD B m n; A = B; SET B 0 0 77; PRINT A; DROP B; PRINT A",
    "assignment/to-itself": "LOAD A m n; A = A; PRINT A",
    "assignment/chain": "LOAD A m n; LOAD B m n; LOAD C m n; A = B = C; PRINT A; PRINT B",
    "assignment/dimensions": "LOAD A m n; LOAD B n m; A = B; LOAD B m p; A = B; LOAD B p n; A = B; PRINT A",
    "copy/deep": "LOAD A m n; COPY B A; SET A 0 0 77; PRINT B; SET B 1 1 88; PRINT A; DROP A; PRINT B",
    "transpose/square": "LOAD A n n; TRANSPOSE A; PRINT A",
    "transpose/rectangular": "LOAD A m n; TRANSPOSE A; PRINT A; LOAD B 1 p; TRANSPOSE B",
    "inverse/small": "LOAD A 1 1; INVERSE A; LOAD A 2 2; INVERSE A; PRINT A",
    "inverse/large": "LOAD A 4 4; INVERSE A; LOAD A 6 6; INVERSE A",
    "inverse/zero-pivot": "LOAD A 3 3 0; INVERSE A; LOAD A 3 3 1 2 3 2 4; INVERSE A",
    "inverse/singular": "NEW A 2 2; INVERSE A; LOAD A 3 3 dependent; INVERSE A; LOAD A 4 4 dependent; INVERSE A; \
        LOAD A 3 3 0.1 0.2 0.3 0.4 0.5 0.6 0.7 0.8 0.9; INVERSE A; PRINT A",
    "inverse/dimensions": "LOAD A m n; INVERSE A; LOAD A n m; INVERSE A",
};

const SINGLE_LINES: &str = "LOAD A m m; LOAD A m n; LOAD B m n; LOAD B n m; PRINT A; PRINT B; GET A 1 m; \
    SET B 0 1 7; A + B; A - B; A * B; A += B; A -= B; A = B; A = A; COPY B A; DROP A; TRANSPOSE A; INVERSE A";

/// A command on small matrices. It may name one that does not exist.
pub fn random_line(random: &mut Seeded) -> String {
    let patterns: Vec<_> = SINGLE_LINES.split("; ").collect();
    let sizes = [0; 3].map(|_| 1 + random.below(2));
    fill(patterns[random.below(patterns.len())], sizes, random)
}

/// Draws again when a matrix is singular, or nearly so, by chance.
fn draw(random: &mut Seeded, pattern: &str) -> Script<Variables> {
    loop {
        let mut sizes = [2, 3, 4, 5];
        random.shuffle(&mut sizes);
        let [sizes @ .., _] = sizes;
        let lines: Vec<_> = pattern
            .split("; ")
            .map(|line| fill(line, sizes, random))
            .collect();
        let mut trial = Variables::default();
        let is_as_meant =
            |printed: Vec<String>| pattern.contains("dependent") || printed != ["ERROR SINGULAR"];
        if lines
            .iter()
            .all(|line| trial.follow(line).is_ok_and(is_as_meant))
        {
            return lines
                .into_iter()
                .fold(Script::new(Vec::new()), Script::then);
        }
    }
}

fn fill(pattern: &str, sizes: [usize; 3], random: &mut Seeded) -> String {
    let sized = |word: &str| match ["m", "n", "p"].iter().position(|name| *name == word) {
        Some(index) => sizes[index].to_string(),
        None => word.to_owned(),
    };
    let mut words: Vec<_> = pattern
        .split(' ')
        .filter(|word| *word != "dependent")
        .map(sized)
        .collect();
    if words[0] == "LOAD" {
        let [rows, columns] = [2, 3].map(|at| words[at].parse::<usize>().expect("a size"));
        // Quarters: exact in binary, and lost by a class that keeps integers.
        let mut quarters: Vec<_> = (0..rows * columns)
            .map(|_| random.below(41) as f64 - 20.0)
            .collect();
        for column in (0..columns).filter(|_| pattern.ends_with("dependent")) {
            quarters[(rows - 1) * columns + column] = quarters[column] + quarters[columns + column];
        }
        let given = words.len() - 4;
        words.extend(
            quarters[given..]
                .iter()
                .map(|count| (count / 4.0).to_string()),
        );
    }
    words.join(" ")
}
