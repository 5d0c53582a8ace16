//! Which class a Java program starts from, and which files it uses.

use std::collections::{BTreeMap, BTreeSet};

use pagella_core::Language;
use pagella_core::report::{Linked, Origin};

use super::class_file::{Class, Main};
use super::rounds::Rounds;
use crate::languages::{Build, Compiled, Told};
use crate::selection::link::{Claim, Linker, Unit, files_of, mentions_call};
use crate::selection::{Pool, Rivals, keep_least, paths};

/// The name of the class to run, or why there is no program.
pub fn choose(
    build: &Build,
    pool: &Pool,
    rounds: &Rounds,
) -> Result<(String, Linked), Box<Compiled>> {
    let failure = |otherwise: String| {
        let Some(errors) = rounds.errors.as_ref().or(rounds.other_errors.as_ref()) else {
            return Box::new(Compiled::refused(otherwise));
        };
        Box::new(Compiled {
            told: Told::Missing(rounds.missing.clone()),
            ..Compiled::failed(errors.clone())
        })
    };
    let ambiguous = |rivals| Box::new(Compiled::ambiguous(pool, rivals));
    if rounds.products.is_none() {
        return Err(failure(String::new()));
    }
    let named = build.main.map(|main| main.trim_end_matches(".java"));
    let named = named.filter(|main| Language::of_file(main).is_none());
    let mains = mains(pool, rounds, named);
    let units = units(pool, rounds, &mains, named);
    let linker = Linker::new(pool, &units);
    let Some(start) = linker.start().map_err(ambiguous)? else {
        return Err(failure(match named {
            Some(main) => {
                format!("The program starts from {main}.main, but there is no such method.\n")
            }
            None => "There is no class with a main method to start from.\n".into(),
        }));
    };
    let used = linker.program(Some(start)).map_err(ambiguous)?;
    if used.iter().any(|unit| unit.is_broken) {
        return Err(failure(String::new()));
    }
    let mut classes: Vec<_> = mains
        .iter()
        .filter(|(file, _)| *file == start.name)
        .collect();
    keep_least(&mut classes, |(file, class)| {
        let name = class.simple_name();
        (
            class.main != Some(Main::Classic),
            name != "Main",
            name != paths::stem(file),
            name.contains('$'),
        )
    });
    let names: Vec<_> = classes
        .iter()
        .map(|it| it.1.name.replace('/', "."))
        .collect();
    match &names[..] {
        [main] => {
            let broken = rounds.rejected.iter().filter(|(_, twice)| twice.is_empty());
            let linked = pool.linked(Some(&start.name), files_of(&used), broken.map(|it| *it.0));
            Ok((main.clone(), linked))
        }
        _ if pool.is_own(&start.name) => Err(ambiguous(Rivals(names))),
        _ => Err(Box::new(Compiled::failed(Rivals(names).message()))),
    }
}

/// The classes that may be run, each with its source.
fn mains<'r>(pool: &Pool, rounds: &'r Rounds, named: Option<&str>) -> Vec<(&'r str, &'r Class)> {
    let all = rounds.classes.iter().filter(|(_, it)| it.main.is_some());
    let mut mains: Vec<_> = all.map(|(file, class)| (*file, class)).collect();
    let is_harness = |file: &str| pool.origin(file) == Origin::Harness;
    if let Some(main) = named.map(|main| main.replace('.', "/")) {
        let is_named = |class: &Class| paths::ends_in(&class.name, &main);
        let names_harness = mains.iter().any(|it| is_harness(it.0) && is_named(it.1));
        mains.retain(|it| is_named(it.1) || is_harness(it.0) && !names_harness);
    }
    // The class `Main` wins whatever its file is called.
    let usual = mains
        .iter()
        .filter(|it| pool.is_own(it.0) && it.1.simple_name() == "Main");
    if let Some(best) = usual.map(|it| pool.standing(it.0)).min() {
        mains.retain(|it| it.1.simple_name() == "Main" || pool.standing(it.0) != best);
    }
    mains
}

fn units(pool: &Pool, rounds: &Rounds, mains: &[(&str, &Class)], named: Option<&str>) -> Vec<Unit> {
    let mut units = BTreeMap::<&str, Unit>::new();
    for (file, class) in &rounds.classes {
        let unit = units.entry(*file).or_default();
        unit.name = (*file).into();
        unit.defines.insert(class.name.clone());
        for constant in &class.constants {
            // A class is named alone, in a type such as `(ILlab/Node;)V`, or for reflection.
            let types = constant
                .split([';', '<'])
                .filter_map(|it| it.split_once('L'));
            unit.needs.extend(types.map(|(_, name)| name.to_owned()));
            unit.needs.insert(constant.replace('.', "/"));
        }
    }
    let (mut own_classes, mut own_needs) = (BTreeSet::new(), BTreeSet::new());
    for unit in units.values().filter(|unit| pool.is_own(&unit.name)) {
        own_classes.extend(unit.defines.iter().cloned());
        own_needs.extend(unit.needs.iter().cloned());
    }
    let has_own_main = mains.iter().any(|(file, _)| pool.is_own(file));
    for unit in units.values_mut() {
        let kinds = mains.iter().filter(|(file, _)| *file == unit.name);
        // A provided library often has a `main` that shows how it works.
        let is_library = pool.origin(&unit.name) == Origin::Provided
            && named.is_none()
            && has_own_main
            && unit.needs.is_disjoint(&own_classes)
            && (!unit.defines.is_disjoint(&own_needs) || !unit.needs.contains("forName"));
        unit.claim = match kinds.filter_map(|(_, class)| class.main).max() {
            Some(Main::Classic) if !is_library => Claim::Declared,
            Some(Main::Short) if !is_library => Claim::Likely,
            _ => Claim::None,
        };
    }
    let rejected = rounds.rejected.iter().map(|(name, twice)| {
        let may_start = mentions_call(&pool.text(name), "main")
            && named.is_none_or(|main| main.rsplit('.').next() == Some(paths::stem(name)));
        Unit {
            name: (*name).into(),
            claim: if may_start {
                Claim::Declared
            } else {
                Claim::None
            },
            defines: twice.clone(),
            is_broken: true,
            ..Unit::default()
        }
    });
    units.into_values().chain(rejected).collect()
}
