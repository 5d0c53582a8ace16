//! Choosing a program among compiled files as a linker chooses from a library: find the start,
//! then take whatever it needs.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use pagella_core::report::Origin;

use super::rank::{family, is_plain_greeting, is_trial};
use super::{Pool, Rank, Rivals, keep_least, paths};

/// How plainly a file is the start of a program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    #[default]
    None,
    /// It would run, but looks like a library.
    Possible,
    Likely,
    /// It has a `main`.
    Declared,
}

/// One source file, as its language's tools see it.
#[derive(Clone, Debug, Default)]
pub struct Unit {
    pub name: String,
    pub claim: Claim,
    pub defines: BTreeSet<String>,
    /// What it defines only in case no other file does.
    pub offers: BTreeSet<String>,
    pub needs: BTreeSet<String>,
    /// The files that are part of it, directly or not.
    pub includes: BTreeSet<String>,
    /// Whether it acts without being called, as an exception handler does.
    pub is_active: bool,
    pub is_broken: bool,
}

/// The units of one build.
pub struct Linker<'a> {
    pool: &'a Pool<'a>,
    units: &'a [Unit],
    /// For each symbol, the units that define or offer it.
    sources: HashMap<&'a str, Vec<&'a Unit>>,
}

impl<'a> Linker<'a> {
    pub fn new(pool: &'a Pool<'a>, units: &'a [Unit]) -> Self {
        let mut sources = HashMap::<_, Vec<_>>::new();
        for unit in units {
            // A slip in `list.c` must show, and not hand its job to `list_old.c`.
            let mends = |other: &&Unit| {
                other.is_broken
                    && family(&other.name) == family(&unit.name)
                    && pool.standing(&other.name) <= pool.standing(&unit.name)
            };
            let givers: Vec<_> = units.iter().filter(mends).chain([unit]).collect();
            for symbol in unit.defines.iter().chain(&unit.offers) {
                sources.entry(symbol.as_str()).or_default().extend(&givers);
            }
        }
        Self {
            pool,
            units,
            sources,
        }
    }

    /// Where the program starts: the harness, else the provided driver, else the student's file.
    pub fn start(&self) -> Result<Option<&'a Unit>, Rivals> {
        let pool = self.pool;
        let is_inside_another = |unit: &Unit| {
            self.units.iter().any(|other| {
                other.name != unit.name
                    && other.includes.contains(&unit.name)
                    && !unit.includes.contains(&other.name)
                    && pool.rank(&other.name) <= pool.rank(&unit.name)
                    && (pool.origin(&unit.name) != Origin::Harness || !pool.is_own(&other.name))
            })
        };
        let able = self.units.iter().filter(|unit| unit.claim > Claim::None);
        let able = able.filter(|unit| !is_inside_another(unit));
        let mut found: Vec<_> = able.map(|unit| (unit, self.reach(vec![unit]).0)).collect();
        let is_work = |unit: &Unit| pool.is_own(&unit.name) && pool.rank(&unit.name) == Rank::Work;
        keep_least(&mut found, |(unit, reached)| {
            // A starter that calls nothing of the student's is the last resort.
            let is_idle = pool.rank(&unit.name) == Rank::Starter
                && !reached.iter().any(|it| is_work(it))
                && !(unit.includes.iter()).any(|it| pool.is_own(it) && pool.rank(it) == Rank::Work);
            let is_library = unit.claim == Claim::Possible;
            let is_unwritten = is_idle && pool.hints.untouched.contains(&unit.name);
            let (origin, rank, _) = pool.standing(&unit.name);
            (is_unwritten, is_library, is_idle, origin, rank)
        });
        let called: HashSet<&str> = (found.iter())
            .flat_map(|(_, reached)| reached[1..].iter().copied())
            .map(|unit| unit.name.as_str())
            .collect();
        let mut found: Vec<_> = found.into_iter().map(|(unit, _)| unit).collect();
        let is_called = |unit: &Unit| called.contains(unit.name.as_str());
        keep_least(&mut found, |unit| {
            !pool.hints.asked.contains_key(&unit.name) || is_called(unit)
        });
        keep_least(&mut found, |unit| {
            paths::stem(&family(&unit.name)) != "main"
        });
        keep_least(&mut found, |unit| (Reverse(unit.claim), is_called(unit)));
        // Names cannot tell whether a greeting or the trial beside it is the exercise.
        let is_mere_trial = |unit: &&Unit| {
            pool.is_own(&unit.name)
                && is_trial(&unit.name)
                && !pool.hints.asked.contains_key(&unit.name)
        };
        if found.iter().any(is_mere_trial) {
            found.extend(self.units.iter().filter(|unit| {
                unit.claim == Claim::Declared
                    && pool.rank(&unit.name) == Rank::Starter
                    && !pool.hints.untouched.contains(&unit.name)
                    && is_plain_greeting(&pool.text(&unit.name))
            }));
        }
        self.only(&found)
    }

    /// The whole program that begins at `start`: with the instructor's libraries, what is needed,
    /// and what acts by itself.
    pub fn program(&self, start: Option<&'a Unit>) -> Result<Vec<&'a Unit>, Rivals> {
        let pool = self.pool;
        let is_library = |unit: &&Unit| !pool.is_own(&unit.name) && unit.claim < Claim::Likely;
        let is_start = |unit: &Unit| start.is_some_and(|start| start.name == unit.name);
        let libraries = self.units.iter().filter(is_library);
        let roots = start
            .into_iter()
            .chain(libraries.filter(|it| !is_start(it)));
        let (mut used, mut rivals) = self.reach(roots.collect());
        for unit in self.units.iter().filter(|unit| unit.is_active) {
            let meets = |other: &&Unit| {
                other.name == unit.name || !other.defines.is_disjoint(&unit.defines)
            };
            if rivals.is_none()
                && pool.rank(&unit.name) == Rank::Work
                && unit.claim < Claim::Likely
                && !used.iter().any(meets)
            {
                used.push(unit);
                (used, rivals) = self.reach(used);
            }
        }
        // A file that another includes, as template code often is, would be defined twice.
        let all = used.clone();
        let holds = |other: &Unit, unit: &Unit| {
            other.name != unit.name && other.includes.contains(&unit.name)
        };
        used.retain(|unit| is_start(unit) || !all.iter().any(|other| holds(other, unit)));
        rivals.map_or(Ok(used), Err)
    }

    /// `used` and all that it needs, with the first choice that could not be made.
    pub fn reach(&self, mut used: Vec<&'a Unit>) -> (Vec<&'a Unit>, Option<Rivals>) {
        let pool = self.pool;
        let mut names: HashSet<&str> = used.iter().map(|unit| unit.name.as_str()).collect();
        let (mut next, mut rivals) = (0, None);
        while let Some(user) = used.get(next).copied() {
            next += 1;
            for symbol in &user.needs {
                let Some(givers) = self.sources.get(symbol.as_str()) else {
                    continue;
                };
                let mut givers = givers.clone();
                let is_weak = |unit: &Unit| unit.offers.contains(symbol);
                let is_in = |unit: &Unit| names.contains(unit.name.as_str());
                // What a used file only offers gives way to the student's work, and to nothing less.
                if givers.iter().any(|unit| is_in(unit)) {
                    let overrides = |unit: &Unit| {
                        unit.defines.contains(symbol) && pool.rank(&unit.name) <= Rank::Starter
                    };
                    givers.retain(|unit| is_in(unit) || overrides(unit));
                }
                keep_least(&mut givers, |unit| (is_weak(unit), !is_in(unit)));
                if givers.iter().any(|unit| is_in(unit)) {
                    continue;
                }
                keep_least(&mut givers, |unit| pool.standing(&unit.name));
                let all = givers.clone();
                keep_least(&mut givers, |unit| {
                    let wraps = all.iter().any(|other| {
                        other.name != unit.name && unit.includes.contains(&other.name)
                    });
                    let is_near = pool.is_own(&user.name)
                        && paths::folder(&unit.name) == paths::folder(&user.name);
                    // `utils_bonus.c` is written for `list_bonus.h`, and `utils.c` for `list.h`.
                    let shares = |it: &Unit| !it.includes.is_disjoint(&user.includes);
                    let is_foreign = !unit.includes.is_empty()
                        && !shares(unit)
                        && all.iter().any(|it| shares(it));
                    (wraps, !is_near, is_foreign)
                });
                let giver = self.only(&givers).unwrap_or_else(|found| {
                    if !is_weak(givers[0]) {
                        rivals.get_or_insert(found);
                    }
                    givers.first().copied()
                });
                names.extend(giver.map(|unit| unit.name.as_str()));
                used.extend(giver);
            }
        }
        (used, rivals)
    }

    fn only(&self, units: &[&'a Unit]) -> Result<Option<&'a Unit>, Rivals> {
        let names: BTreeSet<_> = units.iter().map(|unit| unit.name.as_str()).collect();
        self.pool.only(&Vec::from_iter(names))?;
        // javac rejects the second of two copies.
        Ok(units.iter().copied().min_by_key(|unit| unit.is_broken))
    }
}

/// The names of the files that `units` are made of.
pub fn files_of<'a>(units: &[&'a Unit]) -> BTreeSet<&'a str> {
    let names = (units.iter().copied()).flat_map(|unit| unit.includes.iter().chain([&unit.name]));
    names.map(String::as_str).collect()
}

/// Whether `text` has `name` as a word before `(`. It stands in for the compiler only where a file
/// does not compile, or to spare a compile that could change nothing.
pub fn mentions_call(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(at, _)| {
        !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_')
            && text[at + name.len()..].trim_start().starts_with('(')
    })
}
