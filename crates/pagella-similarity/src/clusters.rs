//! Groups of works that close pairs connect.

use std::collections::{BTreeMap, BTreeSet};

/// The score from which a pair links a cluster, unless the reader chooses another.
pub const CLOSE: f32 = 0.5;

/// The groups that these links connect, the largest first, each in order.
pub fn clusters<T: Copy + Ord>(links: impl IntoIterator<Item = (T, T)>) -> Vec<Vec<T>> {
    let mut neighbours: BTreeMap<T, Vec<T>> = BTreeMap::new();
    for (a, b) in links {
        neighbours.entry(a).or_default().push(b);
        neighbours.entry(b).or_default().push(a);
    }
    let mut clusters: Vec<Vec<T>> = Vec::new();
    while let Some((first, mut waiting)) = neighbours.pop_first() {
        let mut members = BTreeSet::from([first]);
        while let Some(member) = waiting.pop() {
            members.insert(member);
            waiting.extend(neighbours.remove(&member).into_iter().flatten());
        }
        clusters.push(members.into_iter().collect());
    }
    clusters.sort_by_key(|members| std::cmp::Reverse(members.len()));
    clusters
}
