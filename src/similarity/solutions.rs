//! An assignment's own solutions are mostly edits of one another.

use std::collections::HashSet;
use std::ops::Range;

use pagella_similarity::Pair;

/// Leaves each submission one pair with the works in `solutions`: the first, so the highest.
pub fn keep_nearest_solution(pairs: &mut Vec<Pair>, solutions: Range<usize>) {
    let mut matched = HashSet::new();
    pairs.retain(|pair| !solutions.contains(&pair.b) || matched.insert(pair.a));
}
