//! Which MIPS files are assembled, and which of them comes first.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use pagella_core::Language;
use pagella_core::report::{Linked, Origin};
use pagella_core::text;
use pagella_mips::{MAX_SOURCE_BYTES, MAX_SOURCES, Outline, Source, includes};

use crate::selection::link::{Claim, Linker, Unit, files_of};
use crate::selection::{Pool, Rivals, paths};

/// The files to assemble, in order.
pub struct Chosen {
    pub sources: Vec<Source>,
    /// Those of their names that no message may quote.
    pub hidden: Vec<String>,
    pub linked: Linked,
    /// The labels that the instructor's files use and that no file shares.
    pub missing: Vec<String>,
}

/// A file where an `.include` looks for it, which may not be where it was sent.
struct Placed<'a> {
    original: &'a str,
    source: Source,
    outline: Outline,
    includes: Vec<String>,
    doubt: Option<Rivals>,
}

type Places<'a> = BTreeMap<String, Placed<'a>>;

pub fn choose(pool: &Pool) -> Result<Chosen, Rivals> {
    let names = pool.sources_of(Language::Mips);
    if let ([name], 1) = (&names[..], pool.files.len()) {
        return Ok(Chosen {
            sources: vec![read(pool, name, name)],
            hidden: Vec::from_iter(
                (pool.origin(name) == Origin::Harness).then(|| name.to_string()),
            ),
            linked: pool.linked(Some(name), [*name], None),
            missing: Vec::new(),
        });
    }
    let places = place(pool, &names);
    let units = units(pool, &names, &places);
    let linker = Linker::new(pool, &units);
    let start = match linker.start()? {
        Some(start) => Some(start),
        // With no instruction anywhere, the assembler has the last word.
        None => {
            let own = pool.best(names.iter().copied().filter(|it| pool.is_own(it)).collect())?;
            units.iter().find(|unit| Some(&*unit.name) == own)
        }
    };
    let mut used = linker.program(start)?;
    used.sort_by_key(|unit| {
        (
            start.is_none_or(|it| it.name != unit.name),
            unit.name.clone(),
        )
    });
    let mut order: Vec<&str> = Vec::new();
    for place in used.iter().flat_map(|unit| parts(&unit.name, &places)) {
        if !order.contains(&place) {
            order.push(place);
        }
    }
    if let Some(doubt) = order.iter().find_map(|place| places[*place].doubt.clone()) {
        return Err(doubt);
    }
    let mut sources: Vec<_> = order.iter().map(|it| places[*it].source.clone()).collect();
    if let Some(start) = start {
        keep_one_main(pool, &start.name, &places, &mut sources);
    }
    let is_shared = |label: &String| {
        (used.iter()).any(|it| it.defines.contains(label) || it.offers.contains(label))
    };
    // An `.eqv` in a student's file could turn any word of a harness that includes it into a label.
    let instructors = used
        .iter()
        .filter(|it| files_of(&[**it]).iter().all(|it| !pool.is_own(it)));
    let missing = instructors
        .flat_map(|unit| &unit.needs)
        .filter(|label| !is_shared(label));
    let missing: BTreeSet<_> = missing.map(|label| format!(".globl {label}")).collect();
    order.retain(|place| pool.origin(places[*place].original) == Origin::Harness);
    Ok(Chosen {
        sources,
        hidden: order.into_iter().map(str::to_owned).collect(),
        linked: pool.linked(start.map(|it| it.name.as_str()), files_of(&used), None),
        missing: missing.into_iter().collect(),
    })
}

fn read(pool: &Pool, name: &str, place: &str) -> Source {
    let text = text::decode(pool.files.get(name).unwrap_or_default());
    let lines = text.split_inclusive('\n');
    let lines = lines
        .map(|line| local_include(pool, name, place, line).map_or(Cow::Borrowed(line), Cow::Owned));
    Source::new(place, lines.collect::<String>())
}

/// `line` with the file's name alone, if it includes one of the pool's files by a path that leads
/// out of the upload, as one on the student's own disk does.
fn local_include(pool: &Pool, name: &str, place: &str, line: &str) -> Option<String> {
    let (before, rest) = line.split_once('"')?;
    let (path, after) = rest.split_once('"')?;
    if !before.trim().eq_ignore_ascii_case(".include") {
        return None;
    }
    let file = path.rsplit(['/', '\\', ':']).next()?;
    let is_outside = includes(&Source::new(place, line)).is_empty();
    let is_sent = || {
        !pool
            .namesake(file)
            .is_ok_and(|found| found.is_none_or(|it| it == name))
    };
    (is_outside && is_sent()).then(|| format!("{before}\"{file}\"{after}"))
}

/// Whether a file with no `main` that shares labels is a program all the same. It takes two of
/// three signs: nothing calls it, it exits, and no other file could call its first instruction.
fn looks_whole(source: &Source, outline: &Outline, is_called: bool) -> bool {
    let lines = source.text.lines();
    let lines: Vec<_> = lines
        .map(|line| line.split('#').next().unwrap_or(line).trim())
        .collect();
    let exits = lines.iter().any(|line| {
        let words: Vec<_> = line
            .split([' ', '\t', ','])
            .filter(|it| !it.is_empty())
            .collect();
        matches!(
            words[..],
            [.., "$v0", "10" | "17"] | [.., "$v0", "$zero" | "$0", "10" | "17"]
        )
    });
    let has_code = |count: usize| Outline::of(&Source::new("", lines[..count].join("\n"))).has_code;
    let counts: Vec<_> = (0..lines.len()).collect();
    let head = &lines[..counts.partition_point(|count| !has_code(*count))];
    let mut labels = (head.iter().rev())
        .take_while(|line| !line.starts_with(".text"))
        .filter_map(|line| Some(line.split_once(':')?.0.trim()));
    let is_private = !labels.any(|label| outline.exported.contains(label));
    u8::from(!is_called) + u8::from(exits) + u8::from(is_private) >= 2
}

/// The sources and all that they include, whatever its ending and in whatever folder it lies.
fn place<'a>(pool: &Pool<'a>, names: &[&'a str]) -> Places<'a> {
    let mut waiting: Vec<_> = names.iter().map(|&name| (name.to_owned(), name)).collect();
    let (mut places, mut bytes) = (Places::new(), 0);
    while let Some((place, original)) = waiting.pop() {
        let is_full = places.len() > MAX_SOURCES || bytes > 4 * MAX_SOURCE_BYTES;
        if places.contains_key(&place) || is_full && !names.contains(&&*place) {
            continue;
        }
        let source = read(pool, original, &place);
        bytes += source.text.len();
        let (mut included, mut doubt) = (Vec::new(), None);
        for wanted in BTreeSet::from_iter(includes(&source))
            .into_iter()
            .take(pool.files.len())
        {
            let mut all = pool.files.names();
            let there = all.find(|name| name.eq_ignore_ascii_case(&wanted));
            let elsewhere = || {
                let found = pool.namesake(&wanted).unwrap_or_else(|rivals| {
                    doubt = Some(rivals);
                    None
                });
                Some((wanted.clone(), found.filter(|found| *found != original)?))
            };
            if let Some((place, file)) = there.map(|it| (it.to_owned(), it)).or_else(elsewhere) {
                included.push(place.clone());
                waiting.push((place, file));
            }
        }
        let placed = Placed {
            original,
            outline: Outline::of(&source),
            source,
            includes: included,
            doubt,
        };
        places.insert(place, placed);
    }
    places
}

/// `name`, and the places that it includes, directly or not.
fn parts<'p>(name: &str, places: &'p Places) -> Vec<&'p str> {
    let known = |name: &str| places.get_key_value(name).map(|(place, _)| place.as_str());
    let (mut parts, mut next) = (Vec::from_iter(known(name)), 0);
    let mut seen: BTreeSet<_> = parts.iter().copied().collect();
    while let Some(part) = parts.get(next).copied() {
        next += 1;
        let included = places[part].includes.iter().filter_map(|it| known(it));
        parts.extend(included.filter(|place| seen.insert(*place)));
    }
    parts
}

fn units(pool: &Pool, names: &[&str], places: &Places) -> Vec<Unit> {
    let (mut units, mut outlines, mut bytes) = (Vec::new(), Vec::new(), 0);
    for name in names {
        let (mut outline, mut includes) = (Outline::default(), BTreeSet::new());
        for placed in parts(name, places).into_iter().map(|part| &places[part]) {
            includes.insert(placed.original.to_owned());
            // Many files that include a large one would each get a copy of its names.
            bytes += placed.source.text.len();
            if bytes <= 8 * MAX_SOURCE_BYTES || placed.original == *name {
                outline.include(&placed.outline);
            }
        }
        includes.remove(*name);
        units.push(Unit {
            name: (*name).into(),
            needs: &(&outline.used - &outline.defined) - &outline.external,
            defines: outline.exported.clone(),
            offers: outline.external.clone(),
            includes,
            is_active: outline.has_handler,
            ..Unit::default()
        });
        outlines.push(outline);
    }
    let own = || (units.iter().zip(&outlines)).filter(|(unit, _)| pool.is_own(&unit.name));
    let claim = |(unit, outline): (&Unit, &Outline)| {
        let has_main = outline.defined.contains("main");
        let shares_nothing = outline.exported.is_empty();
        if pool.is_own(&unit.name) {
            let is_named = paths::stem(&unit.name).eq_ignore_ascii_case("main");
            let shares_a_start = outline.exported.iter().any(|label| {
                let label = label.trim_start_matches('_').to_ascii_lowercase();
                matches!(&*label, "main" | "start" | "inizio")
            });
            let is_called = units.iter().any(|it| !it.needs.is_disjoint(&unit.defines));
            let placed = places.get(&unit.name);
            let is_whole = || placed.is_some_and(|it| looks_whole(&it.source, outline, is_called));
            return match outline.has_code {
                _ if has_main => Claim::Declared,
                true if shares_nothing || is_named || shares_a_start || is_whole() => Claim::Likely,
                true => Claim::Possible,
                false => Claim::None,
            };
        }
        let instructors = || units.iter().filter(|it| !pool.is_own(&it.name));
        let is_given = |label: &String| instructors().any(|it| it.defines.contains(label));
        let asks =
            !unit.needs.iter().all(is_given) || unit.includes.iter().any(|it| pool.is_own(it));
        let is_called = own().any(|(own, _)| !own.needs.is_disjoint(&unit.defines));
        let is_harness = pool.origin(&unit.name) == Origin::Harness;
        // A provided library may have a `main` that shows how it works.
        let is_library = !is_harness && !asks && is_called;
        match outline.has_code {
            _ if has_main && !is_library => Claim::Declared,
            true if shares_nothing && (is_harness || asks) => Claim::Likely,
            true if is_harness && asks && !is_called => Claim::Likely,
            _ => Claim::None,
        }
    };
    let claims: Vec<_> = units.iter().zip(&outlines).map(claim).collect();
    for (unit, claim) in units.iter_mut().zip(claims) {
        unit.claim = claim;
    }
    units
}

/// Renames each `main` that would take the place of `start`'s, or clash with it.
fn keep_one_main(pool: &Pool, start: &str, places: &Places, sources: &mut [Source]) {
    let inside = parts(start, places);
    let leads = |place: &str| {
        inside.contains(&place) && pool.is_own(places[place].original) == pool.is_own(start)
    };
    let defines = |place: &str| places[place].outline.defined.contains("main");
    let is_in_the_way = |place: &str| {
        let is_seen = inside.contains(&place) || places[place].outline.exported.contains("main");
        defines(place) && !leads(place) && is_seen
    };
    let start_has_one = inside.iter().any(|place| leads(place) && defines(place));
    if start_has_one {
        for (number, source) in sources.iter_mut().enumerate() {
            if is_in_the_way(&source.name) {
                source.rename_label("main", &format!("unused_main_{number}"));
            }
        }
    } else if !pool.is_own(start) && sources.iter().any(|it| is_in_the_way(&it.name)) {
        // The instructor's code may call it like any other function.
        for source in sources {
            source.rename_label("main", "called_main");
        }
    }
}
