//! An IDE adds a `package` line to every file, and the instructor's classes then cannot see them.

use std::collections::BTreeSet;
use std::ops::Range;

use pagella_core::{Files, Language};

use crate::selection::{Pool, paths};

/// Where a source's `package` line stands, and the name in it. Without one, both are empty.
pub fn declared(source: &str) -> (Range<usize>, &str) {
    let mut rest = source.trim_start();
    while let Some(end) = [("//", "\n"), ("/*", "*/")]
        .iter()
        .find_map(|(open, close)| Some(rest.strip_prefix(open)?.split_once(close)?.1))
    {
        rest = end.trim_start();
    }
    let line = rest
        .strip_prefix("package")
        .and_then(|it| it.split_once(';'));
    match line.filter(|(name, _)| name.starts_with(char::is_whitespace)) {
        Some((name, after)) => (
            source.len() - rest.len()..source.len() - after.len(),
            name.trim(),
        ),
        None => (0..0, ""),
    }
}

/// The files with the student's classes moved into the package where the instructor's look for
/// them, if they are elsewhere. Every line keeps its number.
pub fn moved(pool: &Pool) -> Option<Files> {
    let mut sources = pool.sources_of(Language::Java);
    sources.sort_by_key(|name| pool.standing(name));
    let (own, instructors): (Vec<_>, Vec<_>) = sources.into_iter().partition(|it| pool.is_own(it));
    let texts: Vec<_> = instructors.iter().map(|name| pool.text(name)).collect();
    let imports = texts
        .iter()
        .flat_map(|text| text.lines())
        .filter_map(imported);
    let mut imports = imports.filter(|(package, _)| !package.starts_with("java"));
    let named = imports.find(|(_, class)| own.iter().any(|name| paths::stem(name) == *class));
    let target = match named {
        Some((package, _)) => package,
        None => declared(texts.first()?).1,
    };
    let package = |name: &&str| declared(&pool.text(name)).1.to_owned();
    let mut left: BTreeSet<_> = own.iter().map(package).collect();
    left.remove(target);
    if left.is_empty() {
        return None;
    }
    let mut files = pool.files.clone();
    for name in own {
        let mut text = pool.text(name);
        let line = match target {
            "" => String::new(),
            _ => format!("package {target};"),
        };
        let place = declared(&text).0;
        text.replace_range(place, &line);
        let is_kept = |line: &&str| imported(line).is_none_or(|(from, _)| !left.contains(from));
        let lines = text
            .lines()
            .map(|line| Some(line).filter(is_kept).unwrap_or(""));
        files.insert(name, lines.collect::<Vec<_>>().join("\n"));
    }
    Some(files)
}

/// The package and the class of a line that is one `import`.
fn imported(line: &str) -> Option<(&str, &str)> {
    let name = line.trim().strip_prefix("import ")?.strip_suffix(';')?;
    name.trim().rsplit_once('.').filter(|_| !name.contains(';'))
}
