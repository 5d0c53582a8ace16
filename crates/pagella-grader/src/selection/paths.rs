//! Names of files inside a submission.

use pagella_core::Files;
use unicode_normalization::UnicodeNormalization;

/// A name as Windows and macOS compare it: in any letter case, however its accents are composed.
pub fn fold(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    name.nfc().collect::<String>().to_lowercase()
}

/// The name without its folder.
pub fn base(name: &str) -> &str {
    &name[folder(name).len()..]
}

/// The folder with its final `/`, which is empty at the top.
pub fn folder(name: &str) -> &str {
    name.rfind('/').map_or("", |slash| &name[..=slash])
}

/// The name without its folder and its ending.
pub fn stem(name: &str) -> &str {
    let base = base(name);
    base.rsplit_once('.').map_or(base, |(stem, _)| stem)
}

/// The ending, in lower case.
pub fn ending(name: &str) -> String {
    let ending = base(name).rsplit_once('.').map_or("", |(_, it)| it);
    ending.to_ascii_lowercase()
}

/// The folders that `name` lies in, from the outermost, each with its final `/`.
pub fn ancestors(name: &str) -> impl Iterator<Item = &str> {
    name.match_indices('/').map(move |(at, _)| &name[..=at])
}

/// Whether `name` is `tail`, or `tail` in some folder.
pub fn ends_in(name: &str, tail: &str) -> bool {
    (name.strip_suffix(tail)).is_some_and(|rest| rest.is_empty() || rest.ends_with('/'))
}

/// `path` without `.` and `..`, unless it leaves the submission.
pub fn normal(path: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    (!path.starts_with('/') && !parts.is_empty()).then(|| parts.join("/"))
}

/// Whether a file called `name` can be added without meeting a file or a folder.
pub fn is_free(files: &Files, name: &str) -> bool {
    let is_inside = |inner: &str, outer: &str| {
        (inner.strip_prefix(outer)).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    };
    !(files.names()).any(|other| is_inside(other, name) || is_inside(name, other))
}
