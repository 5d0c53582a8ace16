//! Scores the pairs of a class.

use crate::index::{Index, Sums};
use crate::{Document, Passage, features, passages};

/// In a larger class each submission is scored only against its nearest, so that time and
/// memory grow with the class and not with its square.
pub const ALL_PAIRS_UP_TO: usize = 2000;
const NEAREST: usize = 30;
/// How many holders of its rarest features are visited to find a submission's nearest.
const SEARCH: usize = 20_000;

/// Lets a pair with no long run in common still be ranked by its short ones.
const LONG_FLOOR: f32 = 0.02;

/// Where a work comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A submission under examination. Every pair has one.
    Current,
    /// A submission of an earlier year.
    Earlier,
    /// A public solution. What it shares counts in full, however many have it.
    Known,
}

/// Something to compare.
#[derive(Clone, Debug)]
pub struct Work {
    /// What it says.
    pub document: Document,
    /// Where it comes from.
    pub role: Role,
    /// Works with an author in common are never a pair.
    pub authors: Vec<i64>,
}

impl Work {
    /// A work that shares its authors with no other.
    pub fn new(document: Document, role: Role) -> Self {
        Self {
            document,
            role,
            authors: Vec::new(),
        }
    }
}

/// Two works, by their places in the list compared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pair {
    /// A [`Role::Current`] work: the earlier in the list, when both are.
    pub a: usize,
    /// The other.
    pub b: usize,
    /// From 0 to 1, in steps of 0.0001.
    pub score: f32,
}

/// A class, indexed.
pub struct Comparison<'a> {
    works: &'a [Work],
    index: Index,
}

impl<'a> Comparison<'a> {
    /// Indexes up to a million works.
    pub fn new(works: &'a [Work]) -> Self {
        let index = Index::new(works);
        Self { works, index }
    }

    /// Each pair that scores above 0, the highest first.
    pub fn pairs(&self) -> Vec<Pair> {
        let mut pairs = Vec::new();
        let mut sums = vec![Sums::default(); self.works.len()];
        let mut shares = Vec::new();
        for (a, work) in self.works.iter().enumerate() {
            match work.role {
                Role::Known => self.sum_with_all(a, 0, &mut sums),
                _ if self.works.len() <= ALL_PAIRS_UP_TO => self.sum_with_all(a, a + 1, &mut sums),
                Role::Current => self.sum_with_nearest(a, &mut sums, &mut shares),
                Role::Earlier => continue,
            }
            for (b, shared) in sums.iter_mut().enumerate() {
                let shared = std::mem::take(shared);
                if shared != [0.0; 2] && self.may_pair(a, b) {
                    pairs.push(self.pair(a, b, shared));
                }
            }
        }
        pairs.retain(|pair| pair.score > 0.0);
        if self.works.len() > ALL_PAIRS_UP_TO {
            pairs.sort_unstable_by_key(|pair| (pair.a, pair.b));
            pairs.dedup_by_key(|pair| (pair.a, pair.b));
        }
        pairs.sort_unstable_by_key(|pair| (!pair.score.to_bits(), pair.a, pair.b));
        pairs
    }

    /// What a pair has in common, in the order of `a`. What most of the class has is left out.
    pub fn passages(&self, pair: &Pair) -> Vec<Passage> {
        let (a, b) = (&self.works[pair.a], &self.works[pair.b]);
        let mut is_widespread = vec![false; a.document.tokens.len()];
        if b.role != Role::Known {
            features::each(&a.document, |feature, run| {
                if feature.scale() == features::Scale::Long
                    && self.index.is_widespread(feature, self.works)
                {
                    is_widespread[run].fill(true);
                }
            });
        }
        passages::find(&a.document, &b.document, &is_widespread)
    }

    /// Whether a submission has code, but none that nearly all of the class does not have too.
    pub fn is_all_common(&self, work: usize) -> bool {
        !self.works[work].document.is_empty() && self.index.profiles[work].weighed == [0.0; 2]
    }

    /// A known source is scored from its own side only, where nothing is discounted.
    fn may_pair(&self, a: usize, b: usize) -> bool {
        let (first, second) = (&self.works[a], &self.works[b]);
        a != b
            && second.role != Role::Known
            && [first.role, second.role].contains(&Role::Current)
            && !first.authors.iter().any(|it| second.authors.contains(it))
    }

    /// Adds up what `a` shares with each work from `first` on.
    fn sum_with_all(&self, a: usize, first: usize, sums: &mut [Sums]) {
        let is_known = self.works[a].role == Role::Known;
        for &(place, share) in &self.index.profiles[a].shared {
            let shared = &self.index.shared[place as usize];
            let weight = if is_known { 1.0 } else { shared.weight };
            if weight > 0.0 {
                let holders = self.index.holders(shared);
                for holder in &holders[holders.partition_point(|it| it.work() < first)..] {
                    sums[holder.work()][shared.scale] += weight * share.min(holder.share());
                }
            }
        }
    }

    /// As [`Self::sum_with_all`], for those that have the most of its rarest features.
    fn sum_with_nearest(&self, a: usize, sums: &mut [Sums], shares: &mut Vec<f32>) {
        let Index {
            shared, profiles, ..
        } = &self.index;
        let nearest = self.nearest(a, sums);
        shares.resize(shared.len(), 0.0);
        for &(place, share) in &profiles[a].shared {
            shares[place as usize] = share;
        }
        for b in nearest {
            for &(place, share) in &profiles[b].shared {
                let other = shares[place as usize];
                if other > 0.0 {
                    let shared = &shared[place as usize];
                    sums[b][shared.scale] += shared.weight * share.min(other);
                }
            }
        }
        for &(place, _) in &profiles[a].shared {
            shares[place as usize] = 0.0;
        }
    }

    /// Leaves `sums` at zero.
    fn nearest(&self, a: usize, sums: &mut [Sums]) -> Vec<usize> {
        let (mut visited, mut met) = (0, Vec::new());
        for &(place, share) in &self.index.profiles[a].shared {
            let shared = &self.index.shared[place as usize];
            if visited > SEARCH || shared.weight == 0.0 {
                break;
            }
            let holders = self.index.holders(shared);
            visited += holders.len();
            for holder in holders {
                let sum = &mut sums[holder.work()][0];
                if *sum == 0.0 {
                    met.push(holder.work());
                }
                *sum += shared.weight * share.min(holder.share());
            }
        }
        let size = |work: usize| self.index.profiles[work].weighed.iter().sum();
        let mut ranked: Vec<_> = (met.into_iter())
            .map(|b| {
                (
                    overlap(std::mem::take(&mut sums[b][0]), size(a), size(b)),
                    b,
                )
            })
            .filter(|&(_, b)| self.may_pair(a, b))
            .collect();
        if ranked.len() > NEAREST {
            ranked.select_nth_unstable_by_key(NEAREST, |&(near, b)| (!near.to_bits(), b));
        }
        ranked.into_iter().take(NEAREST).map(|(_, b)| b).collect()
    }

    fn pair(&self, a: usize, b: usize, shared: Sums) -> Pair {
        let profiles = [&self.index.profiles[a], &self.index.profiles[b]];
        let [first, second] = profiles.map(|profile| match self.works[a].role {
            Role::Known => profile.counted,
            _ => profile.weighed,
        });
        let [short, long] = [0, 1].map(|scale| overlap(shared[scale], first[scale], second[scale]));
        // Programs may differ only in the order of words that the whole class uses.
        let short = if first[0].min(second[0]) > 0.0 {
            short
        } else {
            long
        };
        let score = (short * (long + LONG_FLOOR) / (1.0 + LONG_FLOOR)).sqrt();
        let mut both = [a, b];
        both.sort_by_key(|&work| (self.works[work].role != Role::Current, work));
        Pair {
            a: both[0],
            b: both[1],
            score: (score * 1e4).round() / 1e4,
        }
    }
}

/// The class's distribution: the highest score of each current work that was compared.
pub fn highest_scores(works: &[Work], pairs: &[Pair]) -> Vec<f32> {
    let mut highest = vec![0.0; works.len()];
    for pair in pairs {
        for work in [pair.a, pair.b] {
            highest[work] = pair.score.max(highest[work]);
        }
    }
    let counts = |work: &Work| work.role == Role::Current && !work.document.is_empty();
    let scores = highest.into_iter().zip(works).filter(|(_, it)| counts(it));
    scores.map(|(score, _)| score).collect()
}

/// The part that two works share. It is the cosine of their features.
fn overlap(shared: f32, a: f32, b: f32) -> f32 {
    if shared == 0.0 {
        return 0.0;
    }
    (shared / (a * b).sqrt()).min(1.0)
}
