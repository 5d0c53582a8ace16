//! Who has each feature, and how much having it says.

use std::ops::Range;

use crate::features::{self, Feature};
use crate::{Role, Work};

/// Code that cannot run is as often padding as it is copied work.
const UNREACHED_SHARE: f32 = 0.1;

/// A feature is no evidence at all when this many submissions have it, and this much of the class.
const COMMON_COUNT: usize = 8;
const COMMON_SHARE: f32 = 0.9;

const WORK_BITS: u32 = 64 - Feature::BITS - 1;

/// A feature in a work, packed so that sorting groups by feature, and then by work.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Holding(u64);

impl Holding {
    fn new(feature: Feature, work: usize, unreached: bool) -> Self {
        Self((feature.0 << WORK_BITS | work as u64) << 1 | u64::from(unreached))
    }

    fn feature(self) -> Feature {
        Feature(self.0 >> (WORK_BITS + 1))
    }

    pub fn work(self) -> usize {
        (self.0 >> 1) as usize & ((1 << WORK_BITS) - 1)
    }

    pub fn share(self) -> f32 {
        [1.0, UNREACHED_SHARE][self.0 as usize & 1]
    }
}

/// A sum for each [`Scale`](features::Scale).
pub type Sums = [f32; 2];

/// A feature that several works have.
pub struct Shared {
    pub scale: usize,
    pub weight: f32,
    holdings: Range<u32>,
}

/// What one work has.
#[derive(Clone, Default)]
pub struct Profile {
    /// Places in [`Index::shared`], so the rarest first, each with its [`Holding::share`].
    pub shared: Vec<(u32, f32)>,
    /// All its features, by their rarity.
    pub weighed: Sums,
    /// All its features, each as one.
    pub counted: Sums,
}

pub struct Index {
    holdings: Vec<Holding>,
    /// For each family of languages, how many submissions use it.
    class: [usize; 4],
    pub shared: Vec<Shared>,
    pub profiles: Vec<Profile>,
}

impl Index {
    pub fn new(works: &[Work]) -> Self {
        assert!(works.len() < 1 << WORK_BITS, "callers limit a class");
        let mut index = Self {
            holdings: holdings(works),
            class: [0; 4],
            shared: Vec::new(),
            profiles: vec![Profile::default(); works.len()],
        };
        for work in works.iter().filter(|work| work.role != Role::Known) {
            let files = &work.document.files;
            for (family, size) in index.class.iter_mut().enumerate() {
                let uses = files.iter().any(|file| file.family as usize == family);
                *size += usize::from(uses && !work.document.is_empty());
            }
        }
        index.weigh(works);
        index
    }

    fn weigh(&mut self, works: &[Work]) {
        let mut start = 0;
        for group in self.holdings.chunk_by(|a, b| a.feature() == b.feature()) {
            let feature = group[0].feature();
            let scale = feature.scale() as usize;
            let weight = rarity(submissions(group, works), self.class[feature.family()]);
            for holding in group {
                let profile = &mut self.profiles[holding.work()];
                profile.weighed[scale] += weight * holding.share();
                profile.counted[scale] += holding.share();
            }
            let holdings = start..start + group.len() as u32;
            start = holdings.end;
            if group.len() > 1 {
                self.shared.push(Shared {
                    scale,
                    weight,
                    holdings,
                });
            }
        }
        self.shared.sort_by_key(|shared| shared.holdings.len());
        for (place, shared) in (0..).zip(&self.shared) {
            let Range { start, end } = shared.holdings;
            for holding in &self.holdings[start as usize..end as usize] {
                let profile = &mut self.profiles[holding.work()];
                profile.shared.push((place, holding.share()));
            }
        }
    }

    /// In order of work.
    pub fn holders(&self, shared: &Shared) -> &[Holding] {
        &self.holdings[shared.holdings.start as usize..shared.holdings.end as usize]
    }

    /// Whether, a pair aside, most of the class has this feature.
    pub fn is_widespread(&self, feature: Feature, works: &[Work]) -> bool {
        let start = (self.holdings).partition_point(|it| it.feature().0 < feature.0);
        let rest = &self.holdings[start..];
        let group = &rest[..rest.partition_point(|it| it.feature() == feature)];
        let others = submissions(group, works).saturating_sub(2);
        others > 2 && 2 * others > self.class[feature.family()] - 2
    }
}

fn holdings(works: &[Work]) -> Vec<Holding> {
    let (mut all, mut own) = (Vec::new(), Vec::new());
    for (place, Work { document, .. }) in works.iter().enumerate() {
        features::each(document, |feature, run| {
            let unreached = document.tokens[run.start].unreached;
            own.push(Holding::new(feature, place, unreached));
        });
        own.sort_unstable();
        own.dedup_by_key(|holding| holding.feature());
        all.append(&mut own);
    }
    all.sort_unstable();
    all
}

fn submissions(group: &[Holding], works: &[Work]) -> usize {
    let is_submission = |holding: &&Holding| works[holding.work()].role != Role::Known;
    group.iter().filter(is_submission).count()
}

/// How surprising it is that a second submission has what one has. The power makes a few rare
/// runs outweigh a page of boilerplate.
fn rarity(holders: usize, class: usize) -> f32 {
    if holders >= COMMON_COUNT && holders as f32 >= COMMON_SHARE * class as f32 {
        return 0.0;
    }
    let surprise = (class.max(2) as f32 / (holders.max(2) - 1) as f32).ln();
    surprise * surprise.sqrt()
}
