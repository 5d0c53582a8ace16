//! Python 3. Compiling is a check of the syntax.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use pagella_core::Language;
use pagella_sandbox::Sandbox;

use super::compiler::{Compiler, operand, variables, without_leftovers, words};
use super::entry::{self, Candidate};
use super::program::Launch;
use super::tool::Tool;
use super::{Build, Compiled, Program, Toolchain, ToolchainError};

const PYTHON: Tool = Tool {
    path: "/usr/bin/python3",
    package: "python3",
};

pub struct Python;

impl Toolchain for Python {
    fn version(&self) -> Result<String, ToolchainError> {
        PYTHON.version()
    }

    fn compile(&self, sandbox: &Sandbox, build: &Build) -> Result<Compiled, ToolchainError> {
        let main = match self
            .errors(sandbox, build)?
            .map_or_else(|| main_file(build), Err)
        {
            Ok(main) => main,
            Err(messages) => return Ok(Compiled::failed(messages)),
        };
        let python = PYTHON.locate()?;
        let program = Program::new(Launch {
            program: python.to_string_lossy().into(),
            args: [words("-B -s -X utf8"), vec![operand(&main)]].concat(),
            // With a fixed seed, a set is listed in the same order on every run.
            env: variables(&[("PYTHONHASHSEED", "0")]),
            files: without_leftovers(build.sources),
            readable: site_settings(&python),
            out_of_memory: &["\nMemoryError", "._ArrayMemoryError"],
            ..Launch::default()
        });
        Ok(Compiled {
            program: Some(program),
            messages: String::new(),
        })
    }

    fn errors(&self, sandbox: &Sandbox, build: &Build) -> Result<Option<String>, ToolchainError> {
        let files = build.files_of(Language::Python);
        if files.is_empty() {
            return Ok(None);
        }
        // `-I` keeps a submitted `py_compile.py` from standing in for the real one.
        let mut args = words("-I -S -X utf8 -X pycache_prefix=.build -m py_compile");
        args.extend(files.into_iter().map(operand));
        let compiler = Compiler {
            program: PYTHON.locate()?,
            args,
            readable: Vec::new(),
            sources: without_leftovers(build.sources),
            cpu: build.cpu,
        };
        Ok(compiler.run(sandbox)?.errors())
    }
}

/// Debian keeps `sitecustomize.py` in `/etc/python3.N`, and Python complains if it is unreadable.
fn site_settings(python: &Path) -> Vec<PathBuf> {
    python
        .file_name()
        .map(|name| Path::new("/etc").join(name))
        .into_iter()
        .collect()
}

/// The file that the assignment names, or else one that no other file imports.
fn main_file(build: &Build) -> Result<String, String> {
    if let Some(main) = build
        .main
        .filter(|main| Language::of_file(main) == Some(Language::Python))
    {
        return match build.sources.get(main) {
            Some(_) => Ok(main.to_owned()),
            None => Err(format!(
                "The program starts from {main}, but there is no such file.\n"
            )),
        };
    }
    let files = build.files_of(Language::Python);
    let (provided, own): (Vec<&str>, Vec<&str>) =
        files.iter().partition(|name| build.is_provided(name));
    let is_usual = |name: &str| matches!(module(name), "main" | "__main__");
    // An instructor's file that imports nothing of the student's is a library, even if unused.
    let drives_student = |name: &str| {
        let imports = imported_names(build, &[name]);
        own.iter().any(|file| imports.contains(module(file)))
    };
    let imported = imported_names(build, &files);
    let is_top = |name: &str| module(name) != "__init__" && !imported.contains(module(name));
    let harnesses = provided
        .iter()
        .filter(|name| is_usual(name) || drives_student(name));
    let scripts = own
        .iter()
        .filter(|name| own.len() == 1 || is_usual(name) || is_top(name));
    let candidates = harnesses.chain(scripts).map(|name| Candidate {
        name: name.to_string(),
        provided: build.is_provided(name),
    });
    entry::choose(
        candidates.collect(),
        &["main.py", "__main__.py"],
        "Python file",
    )
}

fn module(name: &str) -> &str {
    Path::new(name)
        .file_stem()
        .and_then(|stem| stem.to_str())
        .unwrap_or(name)
}

/// Every word of the `import` and `from` lines of `files`.
fn imported_names(build: &Build, files: &[&str]) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for source in files.iter().filter_map(|name| build.sources.get(name)) {
        for line in String::from_utf8_lossy(source).lines().map(str::trim_start) {
            if line.starts_with("import ") || line.starts_with("from ") {
                let words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
                names.extend(words.map(String::from));
            }
        }
    }
    names
}
