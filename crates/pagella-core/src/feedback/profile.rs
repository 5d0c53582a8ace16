use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::SourceLine;

/// The most lines, and the most labels, that a profile keeps.
const MAX_ENTRIES: usize = 500;
/// The lines, and the labels, that a terminal shows.
const SHOWN: usize = 8;

/// Where the instructions of a run went, the costliest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Profile {
    /// All of them, those of lines that were too cheap to keep included.
    pub instructions: u64,
    /// By source line.
    pub lines: Vec<LineCost>,
    /// By the nearest label above.
    pub labels: Vec<LabelCost>,
}

/// The instructions that one line executed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct LineCost {
    /// The line.
    #[serde(flatten)]
    pub source: SourceLine,
    /// Its count, after macros and pseudo-instructions are expanded.
    pub instructions: u64,
}

/// The instructions executed from one label up to the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct LabelCost {
    /// Its name.
    pub label: String,
    /// The file that defines it.
    pub file: String,
    /// Its count.
    pub instructions: u64,
}

impl Profile {
    /// Merges the entries of one line or label, sorts them, and keeps the costliest.
    pub fn new(
        instructions: u64,
        lines: impl IntoIterator<Item = LineCost>,
        labels: impl IntoIterator<Item = LabelCost>,
    ) -> Self {
        let lines = lines.into_iter().map(|l| (l.source, l.instructions));
        let labels = labels
            .into_iter()
            .map(|l| ((l.label, l.file), l.instructions));
        Self {
            instructions,
            lines: costliest(lines, |source, instructions| LineCost {
                source,
                instructions,
            }),
            labels: costliest(labels, |(label, file), instructions| LabelCost {
                label,
                file,
                instructions,
            }),
        }
    }

    /// The profile of several runs of one program.
    pub fn sum<'a>(runs: impl Iterator<Item = &'a Self> + Clone) -> Self {
        Self::new(
            runs.clone()
                .fold(0, |sum, run| run.instructions.saturating_add(sum)),
            runs.clone().flat_map(|run| run.lines.clone()),
            runs.flat_map(|run| run.labels.clone()),
        )
    }
}

fn costliest<K: Ord, T>(counts: impl Iterator<Item = (K, u64)>, entry: fn(K, u64) -> T) -> Vec<T> {
    let mut sums = BTreeMap::<K, u64>::new();
    for (key, count) in counts.filter(|(_, count)| *count > 0) {
        let sum = sums.entry(key).or_default();
        *sum = sum.saturating_add(count);
    }
    let mut sums = Vec::from_iter(sums);
    sums.sort_by_key(|(_, sum)| Reverse(*sum));
    let kept = sums.into_iter().take(MAX_ENTRIES);
    kept.map(|(key, sum)| entry(key, sum)).collect()
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cost = |count: u64| {
            let percent = 100.0 * count as f64 / self.instructions.max(1) as f64;
            format!("{count:>10} {percent:>3.0}%")
        };
        if !self.labels.is_empty() {
            writeln!(f, "by label")?;
        }
        for label in self.labels.iter().take(SHOWN) {
            writeln!(f, "{}  {}", cost(label.instructions), label.label)?;
        }
        writeln!(f, "by line")?;
        for line in self.lines.iter().take(SHOWN) {
            writeln!(f, "{}  {}", cost(line.instructions), line.source)?;
        }
        Ok(())
    }
}
