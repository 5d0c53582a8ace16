//! Which routines a program never calls, judged by their names alone.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::vocabulary::Place;
use crate::document::{Kind, Token, spelling};

/// A function or a class.
#[derive(Default)]
pub struct Routine {
    /// None for one that runs without being named.
    pub name: Option<u32>,
    pub tokens: Range<usize>,
}

/// A library, which has no entry, is left as it is.
pub fn mark_unreached(tokens: &mut [Token], places: &[Option<Place>], routines: &[Routine]) {
    let main = spelling("main");
    let declares_main =
        |at: &usize| tokens[*at].text == main && places[*at] == Some(Place::Declared);
    let mains: Vec<_> = (0..tokens.len()).filter(declares_main).collect();
    let holds_main = |routine: &Routine| mains.iter().any(|at| routine.tokens.contains(at));
    let starting_at: FxHashMap<_, _> = (routines.iter())
        .filter(|routine| !routine.tokens.is_empty() && !holds_main(routine))
        .filter_map(|routine| Some((routine.tokens.start, (routine.name?, routine.tokens.end))))
        .collect();

    let mut reached = vec![false; tokens.len()];
    let mut mentioned = FxHashSet::default();
    let mut dormant: FxHashMap<u32, Vec<Range<usize>>> = FxHashMap::default();
    let mut waiting = Vec::from_iter(std::iter::once(0..tokens.len()));
    while let Some(mut range) = waiting.pop() {
        while let Some(at) = range.next() {
            match starting_at.get(&at) {
                Some(&(name, end)) if !mentioned.contains(&name) => {
                    dormant.entry(name).or_default().push(at..end);
                    range.start = end;
                    continue;
                }
                _ => reached[at] = true,
            }
            let Token { kind, text, .. } = tokens[at];
            if kind == Kind::Name && places[at] != Some(Place::Declared) && mentioned.insert(text) {
                waiting.extend(dormant.remove(&text).into_iter().flatten());
            }
        }
    }
    let calls_any = starting_at.keys().any(|&start| reached[start]);
    if !mains.is_empty() || calls_any {
        for (token, reached) in tokens.iter_mut().zip(reached) {
            token.unreached = !reached;
        }
    }
}
