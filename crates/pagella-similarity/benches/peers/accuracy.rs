//! How well scores rank copies above independent work.

use std::fs;
use std::path::{Path, PathBuf};

use pagella_core::Files;
use pagella_similarity::{Reader, source_text};

use crate::disguise::{TRICKS, disguise};
use crate::labelled::{Task, entries};
use crate::tools::{self, Scores};

const SEEDS: u64 = 20;

/// The pairs of all tasks are ranked together, so one threshold has to serve them all.
pub fn compare(tasks: &[Task], dolos: Option<&PathBuf>) {
    let report = |name: &str, tool: &dyn Fn(&[PathBuf]) -> Scores| {
        let mut scored = Vec::new();
        for task in tasks.iter().filter(|task| !task.pairs.is_empty()) {
            let scores = tool(&task.files);
            let score = |a, b| scores.get(&(a, b)).copied().unwrap_or(0.0);
            scored.extend(
                task.pairs
                    .iter()
                    .map(|&(a, b, copied)| (score(a, b), copied)),
            );
        }
        let (pairs, [auc, precision, f1]) = (scored.len(), figures(scored));
        println!(
            "{name:8} {pairs} pairs: AUC {auc:.3}, average precision {precision:.3}, best F1 {f1:.3}"
        );
    };
    report("Pagella", &tools::pagella);
    if let Some(library) = dolos {
        report("Dolos", &|files| tools::dolos(library, files));
    }
}

/// AUC, average precision and best F1. Pairs with one score cross a threshold together.
fn figures(mut scored: Vec<(f64, bool)>) -> [f64; 3] {
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let count = |pairs: &[(f64, bool)]| {
        let copies = pairs.iter().filter(|(_, copied)| *copied).count();
        (copies as f64, (pairs.len() - copies) as f64)
    };
    let (copies, others) = count(&scored);
    let [mut found, mut mistaken, mut auc, mut precision, mut f1] = [0.0_f64; 5];
    for tied in scored.chunk_by(|a, b| a.0 == b.0) {
        let (right, wrong) = count(tied);
        auc += wrong * (found + right / 2.0) / (copies * others);
        (found, mistaken) = (found + right, mistaken + wrong);
        precision += right / copies * found / (found + mistaken);
        f1 = f1.max(2.0 * found / (found + mistaken + copies));
    }
    [auc, precision, f1]
}

/// For each seed, a class of a task's solutions and a fully disguised copy of each.
pub fn disguises(tasks: &Path) {
    let mut reader = Reader::new(&Files::new());
    for task in entries(tasks) {
        let mut read = |text: &str| tools::work(&mut reader, "a.asm", text.into());
        let mut texts = Vec::from_iter(
            entries(&task)
                .iter()
                .map(|it| source_text(&fs::read(it).unwrap())),
        );
        texts.retain(|text| !read(text).document.is_empty());
        let count = texts.len();
        if count < 3 {
            continue;
        }
        let (mut lowest_copy, mut highest_other, mut ranked) = (1.0_f64, 0.0_f64, 0);
        for seed in 0..SEEDS {
            let copies = texts.iter().map(|text| disguise(text, &TRICKS, seed));
            let class = texts.iter().cloned().chain(copies).map(|text| read(&text));
            let mut scores = tools::scores(&class.collect::<Vec<_>>());
            let copies = Vec::from_iter(
                (0..count).map(|at| scores.remove(&(at, at + count)).unwrap_or(0.0)),
            );
            let other = scores.into_values().fold(0.0, f64::max);
            ranked += copies.iter().filter(|&&copy| copy > other).count();
            lowest_copy = copies.into_iter().fold(lowest_copy, f64::min);
            highest_other = highest_other.max(other);
        }
        println!(
            "{:24} {count:2} solutions: {ranked} of {} copies above every independent pair; \
             lowest copy {lowest_copy:.2}, highest independent pair {highest_other:.2}",
            task.file_name().unwrap().display(),
            count * SEEDS as usize,
        );
    }
}
