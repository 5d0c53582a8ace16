//! What two documents can have in common: runs of tokens, seen in a few ways.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::document::{Document, Kind, Seam, Token};

/// Short runs survive rewriting, and long ones rule out chance, so each has a score of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Short,
    Long,
}

#[derive(Clone, Copy)]
enum View {
    /// Constants as written. Of names, only which ones in the run are the same.
    Bound,
    /// Neither constants nor names.
    Shape,
}

const RUNS: [(usize, View, Scale); 4] = [
    (1, View::Bound, Scale::Short),
    (2, View::Bound, Scale::Short),
    (8, View::Bound, Scale::Long),
    (16, View::Shape, Scale::Long),
];

/// A routine shorter than a long run is one feature, unless it is shorter even than this.
const SHORTEST_ROUTINE: usize = 6;

/// The hash of a run, with its language's family and its scale in the lowest three bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Feature(pub u64);

impl Feature {
    pub const BITS: u32 = 43;

    pub fn scale(self) -> Scale {
        [Scale::Short, Scale::Long][self.0 as usize & 1]
    }

    pub fn family(self) -> usize {
        (self.0 as usize >> 1) & 3
    }
}

/// Calls `found` with each feature, and the tokens that it covers.
pub fn each(document: &Document, mut found: impl FnMut(Feature, Range<usize>)) {
    let mut start = 0;
    let mut distances = Vec::new();
    for piece in document.tokens.chunk_by(|_, next| next.seam == Seam::None) {
        let family = document.files[usize::from(piece[0].file)].family as u64;
        distances_to_last_use(piece, &mut distances);
        for (wanted, view, scale) in RUNS {
            let length = wanted.min(piece.len().max(SHORTEST_ROUTINE));
            for (at, run) in piece.windows(length).enumerate() {
                let hash = hash(run, &distances[at..], view) >> (64 - Feature::BITS + 3);
                let feature = Feature(hash << 3 | family << 1 | scale as u64);
                found(feature, start + at..start + at + length);
            }
        }
        start += piece.len();
    }
}

fn distances_to_last_use(tokens: &[Token], distances: &mut Vec<usize>) {
    let mut last = FxHashMap::default();
    distances.clear();
    distances.extend(tokens.iter().enumerate().map(|(at, token)| {
        let before = (token.kind == Kind::Name).then(|| last.insert(token.text, at));
        before.flatten().map_or(usize::MAX, |before| at - before)
    }));
}

fn hash(run: &[Token], distances: &[usize], view: View) -> u64 {
    let mut hash = view as u64 + 1;
    for (at, (token, &distance)) in run.iter().zip(distances).enumerate() {
        let seen = match (view, token.kind) {
            (View::Shape, _) => token.shape(),
            (View::Bound, Kind::Name) if distance <= at => distance as u32,
            (View::Bound, Kind::Name) => 0,
            (View::Bound, _) => token.text,
        };
        hash = mix(hash, seen);
    }
    hash
}

pub fn mix(hash: u64, next: u32) -> u64 {
    (hash.rotate_left(29) ^ u64::from(next)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
