//! What editors, compilers and other tools write beside a student's work, known by name alone.

use std::collections::{BTreeSet, HashMap};

use pagella_core::spec::matches_pattern;

use super::names::is_metadata;

/// No tool writes deeper, and the cost of a name grows with its depth.
const DEEPEST: usize = 32;

/// Folders that are a tool's wherever they lie. All patterns here are in lower case.
const FOLDERS: &str = "\
    .git .idea .vs .vscode .vshistory .history .fleet .cache .build .ccls-cache .clangd \
    .cph .qtc_clangd .qtcreator build-*-debug build-*-release meson-private \
    cmake-build-* cmakefiles ipch *.tlog __history \
    *.xcodeproj *.xcworkspace xcuserdata deriveddata *.dsym \
    .gradle .mvn .settings .metadata nbproject \
    __pycache__ .ipynb_checkpoints .virtual_documents .spyproject .spyderproject .ropeproject \
    .thonny .pytest_cache .hypothesis .tox .nox .eggs *.egg-info htmlcov \
    .venv .conda .pixi site-packages node_modules";

/// The same for files: products of a build, then backups and scratch files, then project state.
const FILES: &str = "\
    *.o *.so *.dll *.dylib *.exe a.out *.gch *.pch *.ilk *.idb *.gcda *.gcno *.class *.pyc *.pyo \
    *~ #*# .#* ~$* .~lock.* *.swp *.swo *.bak *.*.orig *.*.save *.autosave tempcoderunnerfile.* \
    cmakecache.txt cmake_install.cmake compile_commands.json makefile.win *.depend *.layout \
    *.suo *.ncb *.vc.db *.iml *.ctxt .classpath .project .cproject pyvenv.cfg .coverage \
    module-info.java mars*.jar rars*.jar";

/// Names that mark a tool's project, and the usual names that are that tool's only beside them.
const BESIDE: [(&str, &str); 10] = [
    ("pom.xml", "target mvnw mvnw.cmd"),
    (
        "build.gradle* settings.gradle*",
        "build bin gradle gradlew gradlew.bat",
    ),
    ("nbproject build.xml", "build dist"),
    (".idea *.iml", "out"),
    (".classpath *.cbp", "bin obj"),
    (
        "*.sln *.slnx *.vcxproj .vs .cproject",
        "debug release x64 x86 win32 arm64 out",
    ),
    ("cmakelists.txt *.xcodeproj", "build"),
    ("*.dev", "*_private.h *_private.rc *_private.res"),
    ("package.bluej", "doc __shell*"),
    ("setup.py pyproject.toml", "build dist"),
];

/// What a virtual environment is made of. Beginners keep their own scripts beside these.
const ENVIRONMENT: &str = "bin scripts lib lib64 include share etc man";

/// Which names of one upload are not the student's work.
#[derive(Debug, Default)]
pub struct ToolOutput {
    /// By folder, the patterns of what is a tool's directly in it.
    inside: HashMap<String, BTreeSet<&'static str>>,
    /// Folders that are a tool's, whatever they are called.
    whole: BTreeSet<String>,
    /// When nothing else was sent, it is refused or graded for what it is.
    is_everything: bool,
}

impl ToolOutput {
    /// Reads the signs among `names`, whose parts are separated by `/`.
    pub fn among<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Self {
        let mut found = Self::default();
        let entries: BTreeSet<_> = names.clone().flat_map(entries).collect();
        let (mut builds, mut projects) = (BTreeSet::new(), BTreeSet::new());
        for (folder, entry) in entries {
            let lower = entry.trim_end_matches('/').to_lowercase();
            let mut claim = |folder: String, patterns| {
                found.inside.entry(folder).or_default().insert(patterns);
            };
            match &*lower {
                "pyvenv.cfg" => claim(folder.into(), ENVIRONMENT),
                "venv" => claim(format!("{folder}{entry}"), ENVIRONMENT),
                "site-packages" => {
                    if let Some(environment) = environment_of(folder) {
                        claim(environment.into(), ENVIRONMENT);
                    }
                }
                "cmakecache.txt" | "conda-meta" => _ = builds.insert(folder),
                "cmakelists.txt" => _ = projects.insert(folder),
                _ => {}
            }
            for (signs, patterns) in BESIDE {
                if fits(signs, &lower) {
                    claim(folder.into(), patterns);
                }
            }
        }
        // CMake may also be run in the folder of the sources.
        found.whole = builds.difference(&projects).map(|&it| it.into()).collect();
        let mut sent = names.filter(|name| !name.split('/').any(is_metadata));
        found.is_everything = sent.all(|name| found.root_of(name).is_some());
        found
    }

    /// The file, or the folder with its final `/`, for which `name` is dropped.
    pub fn root_of<'a>(&self, name: &'a str) -> Option<&'a str> {
        if self.is_everything || name.starts_with("__MACOSX/") {
            return None;
        }
        entries(name).find_map(|(folder, entry)| {
            let path = &name[..folder.len() + entry.len()];
            let lower = entry.trim_end_matches('/').to_lowercase();
            let anywhere = if entry.ends_with('/') { FOLDERS } else { FILES };
            let mut here = self.inside.get(folder).into_iter().flatten();
            let is_dropped = fits(anywhere, &lower)
                || here.any(|patterns| fits(patterns, &lower))
                || self.whole.contains(path)
                || is_handout(path)
                    && (path == name || name.ends_with(".in") || name.ends_with(".out"));
            is_dropped.then_some(path)
        })
    }
}

/// Whether this is the statement or the folder of public tests, as our handout names them.
pub(crate) fn is_handout(path: &str) -> bool {
    let path = format!("/{path}");
    let last = path.rsplit('/').next().unwrap_or_default();
    path.ends_with("/tests/public/") || matches_pattern("statement.*.md", last)
}

/// The folder whose `lib/python3.12/` or `Lib/` this is.
fn environment_of(folder: &str) -> Option<&str> {
    let libraries = entries(folder).filter(|(_, entry)| entry.eq_ignore_ascii_case("lib/"));
    libraries.last().map(|(environment, _)| environment)
}

fn fits(patterns: &str, name: &str) -> bool {
    (patterns.split(' ')).any(|pattern| matches_pattern(pattern, name))
}

/// Each step of a path: the folder, and what lies in it. A folder's name ends in `/`.
fn entries(name: &str) -> impl Iterator<Item = (&str, &str)> {
    let steps = name.split_inclusive('/').take(DEEPEST);
    steps.scan(0, move |at, entry| {
        let folder = &name[..*at];
        *at += entry.len();
        Some((folder, entry))
    })
}
