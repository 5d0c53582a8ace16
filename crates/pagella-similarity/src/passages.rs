//! The stretches of two documents that match, longest first and each token in one at most.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::document::{Document, Seam, Token};
use crate::features::mix;

/// In tokens: two or three statements.
const SHORTEST: usize = 12;
/// A table or an unrolled loop repeats one run many times. Only so many are tried as starts.
const MOST_REPEATS: usize = 32;
const MOST_PASSAGES: usize = 200;

/// Lines of a file, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Lines {
    /// Its name in the submission.
    pub file: String,
    /// The first line.
    pub first: u32,
    /// The last line.
    pub last: u32,
}

/// Code that is the same on both sides but for names, constants and layout.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Passage {
    /// Where it is in the first work.
    pub a: Lines,
    /// Where it is in the second.
    pub b: Lines,
}

/// Its length, and where it starts on each side.
type Run = (usize, Reverse<(usize, usize)>);

/// `is_widespread` tells, for each token of `a`, whether most of the class has it in that place.
pub fn find(a: &Document, b: &Document, is_widespread: &[bool]) -> Vec<Passage> {
    let (places, a_tokens) = as_written(a);
    let (_, b_tokens) = as_written(b);
    let is_evidence = |run: Range<usize>| places[run].iter().any(|&at| !is_widespread[at]);
    let mut runs = maximal_runs(&a_tokens, &b_tokens);
    let mut taken = (vec![false; a_tokens.len()], vec![false; b_tokens.len()]);
    let mut found = Vec::new();
    while let Some((length, Reverse((i, j)))) = runs.pop() {
        let is_free = |k: &usize| !taken.0[i + k] && !taken.1[j + k];
        if (0..length).all(|k| is_free(&k)) {
            taken.0[i..i + length].fill(true);
            taken.1[j..j + length].fill(true);
            if found.len() < MOST_PASSAGES && is_evidence(i..i + length) {
                found.push((i, j, length));
            }
            continue;
        }
        // What a longer passage left of it competes again.
        let mut k = 0;
        while k < length {
            let free = (k..length).take_while(is_free).count();
            if free >= SHORTEST {
                runs.push((free, Reverse((i + k, j + k))));
            }
            k += free + 1;
        }
    }
    let passage = |(i, j, length)| Passage {
        a: lines(a, &a_tokens[i..i + length]),
        b: lines(b, &b_tokens[j..j + length]),
    };
    let mut passages: Vec<_> = found.into_iter().map(passage).collect();
    passages.sort_by(|x, y| (&x.a.file, x.a.first).cmp(&(&y.a.file, y.a.first)));
    passages
}

/// The tokens in the order of their lines, and where each is in the document.
fn as_written(document: &Document) -> (Vec<usize>, Vec<Token>) {
    let mut tokens: Vec<_> = document.tokens.iter().copied().enumerate().collect();
    tokens.sort_by_key(|(_, token)| (token.file, token.line));
    tokens.into_iter().unzip()
}

fn maximal_runs(a: &[Token], b: &[Token]) -> BinaryHeap<Run> {
    let hash = |run: &[Token]| run.iter().fold(0, |hash, token| mix(hash, token.shape()));
    let mut starts: FxHashMap<u64, Vec<usize>> = FxHashMap::default();
    for (j, run) in b.windows(SHORTEST).enumerate() {
        starts.entry(hash(run)).or_default().push(j);
    }
    let follows = |side: &[Token], at: usize| {
        side[at].seam != Seam::Gap && side[at].file == side[at - 1].file
    };
    let joins = |i: usize, j: usize| follows(a, i) && follows(b, j);
    let same = |i: usize, j: usize| a[i].shape() == b[j].shape();
    let mut runs = BinaryHeap::new();
    // For each diagonal, how far along `a` its last run reached.
    let mut reached = vec![0; a.len() + b.len()];
    for (i, run) in a.windows(SHORTEST).enumerate() {
        let starts = starts.get(&hash(run)).into_iter().flatten();
        for &j in starts.take(MOST_REPEATS) {
            let reached = &mut reached[i + b.len() - j];
            if *reached > i {
                continue;
            }
            let length = (0..(a.len() - i).min(b.len() - j))
                .take_while(|&k| same(i + k, j + k) && (k == 0 || joins(i + k, j + k)))
                .count();
            *reached = i + length;
            if length >= SHORTEST {
                runs.push((length, Reverse((i, j))));
            }
        }
    }
    runs
}

fn lines(document: &Document, tokens: &[Token]) -> Lines {
    Lines {
        file: document.files[usize::from(tokens[0].file)].name.clone(),
        first: tokens[0].line,
        last: tokens[tokens.len() - 1].line,
    }
}
