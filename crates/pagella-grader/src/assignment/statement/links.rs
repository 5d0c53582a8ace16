//! Which file a link means, and whether students may have it.

use pagella_core::Spec;
use pagella_core::spec::Mode;
use unicode_normalization::UnicodeNormalization;

use crate::assignment::package::Package;
use crate::blob::Blob;
use crate::markdown::{decoded, picture_type};

/// The secret folders of our own layout, and the slips of the pen that `check` warns of.
const SECRET_FOLDERS: [&str; 6] = [
    "tests",
    "test",
    "solutions",
    "solution",
    "harnesses",
    "harness",
];

/// The files of a package that a statement may use.
pub(super) struct Readable<'a> {
    package: &'a Package,
    /// The folder of an ICPC package's statements, with its slash.
    icpc_folder: Option<&'static str>,
    /// The paths of the reference, the checker and the generators.
    programs: Vec<String>,
    /// What a referee is given as the answer is not an output, and is secret.
    has_outputs: bool,
}

impl<'a> Readable<'a> {
    pub fn new(package: &'a Package, spec: &Spec, icpc_folder: Option<&'static str>) -> Self {
        let generators = spec.generators.iter().map(|it| &it.program);
        let programs = (spec.reference.iter())
            .chain(&spec.compare.program)
            .chain(generators);
        Self {
            package,
            icpc_folder,
            programs: programs.filter_map(|path| within(path)).collect(),
            has_outputs: spec.compare.mode != Mode::Interactive,
        }
    }

    /// The file's name as students get it, and the file; or why they cannot have it.
    pub fn find(&self, link: &str) -> Result<(String, &'a Blob), String> {
        let folder = self.icpc_folder.unwrap_or_default();
        let link = decoded(link.split(['#', '?']).next().unwrap_or_default());
        // The handout has an ICPC package's attachments beside its statement.
        let paths = [format!("{folder}{link}"), link];
        let paths: Vec<_> = paths.iter().filter_map(|path| within(path)).collect();
        let Some((path, blob)) = paths.iter().find_map(|path| self.file(path)) else {
            let is_folder = |path: &String| self.package.below(path).next().is_some();
            return Err(if paths.iter().any(is_folder) {
                "it is a folder; link one file".into()
            } else {
                "the folder has no such file".into()
            });
        };
        if self.is_secret(path) {
            return Err("that file is secret, so students do not get it".into());
        }
        Ok((path.strip_prefix(folder).unwrap_or(path).into(), blob))
    }

    /// On Windows and macOS, where the link worked, case and the form of accents do not count.
    fn file(&self, path: &str) -> Option<(&'a str, &'a Blob)> {
        let fold = |name: &str| name.nfc().collect::<String>().to_lowercase();
        let package = self.package;
        let name = package.names().find(|name| *name == path).or_else(|| {
            let folded = fold(path);
            package.names().find(|name| fold(name) == folded)
        })?;
        Some((name, package.get(name)?))
    }

    fn is_secret(&self, path: &str) -> bool {
        let holds = |folder: &str| path == folder || path.starts_with(&format!("{folder}/"));
        if ["starter", "provided"].into_iter().any(holds) && self.icpc_folder.is_none() {
            return false;
        }
        let lower = path.to_lowercase();
        let name = lower.rsplit('/').next().unwrap_or_default();
        let is_picture = picture_type(name).is_some();
        // Contest tools keep the judges' slides, `solution.en.tex`, beside the statement.
        let is_solution = matches!(name.split('.').next(), Some("solution" | "solutions"));
        if (is_solution && !is_picture)
            || path.split('/').any(|part| part.starts_with('.'))
            || self.programs.iter().any(|it| it.is_empty() || holds(it))
        {
            return true;
        }
        let public_tests = self.icpc_folder.map_or("tests/public", |_| "data/sample");
        if holds(public_tests) {
            let is_output = name.ends_with(".out") || name.ends_with(".ans");
            return !(is_picture || name.ends_with(".in") || (is_output && self.has_outputs));
        }
        match (self.icpc_folder, lower.split_once('/')) {
            (Some(folder), _) => !(path.starts_with(folder) || holds("attachments")),
            (None, Some((top, _))) => SECRET_FOLDERS.contains(&top),
            (None, None) => matches!(name, "assignment.toml" | "problem.yaml"),
        }
    }
}

/// A path without `.` and `..`, unless it leaves the package.
fn within(path: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}
