//! Python 3. Compiling is a check of the syntax, and a search for the modules that are imported.

mod modules;

use std::path::{Path, PathBuf};

use modules::{Layout, Module, Modules};
use pagella_core::Language;
use pagella_core::report::Origin;
use pagella_sandbox::Sandbox;

use super::compiler::{Compiler, operand, variables, without_leftovers, words};
use super::program::Launch;
use super::tool::Tool;
use super::{Build, Compiled, Program, Told, Toolchain, ToolchainError};
use crate::selection::link::{Claim, Linker};
use crate::selection::{Pool, Rank, Rivals, paths, working_folder};

const PYTHON: Tool = Tool {
    path: "/usr/bin/python3",
    package: "python3",
};

const SURVEY: &str = ".build/survey.json";

/// Runs the script that is the first argument from the folder that it lies in, as an IDE does.
const RUN_IN_OWN_FOLDER: &str = "import os, runpy, sys; del sys.argv[0]; \
    script = os.path.abspath(sys.argv[0]); sys.path[0] = os.path.dirname(script); \
    os.chdir(sys.path[0]); runpy.run_path(script, run_name='__main__')";

pub struct Python;

impl Toolchain for Python {
    fn version(&self) -> Result<String, ToolchainError> {
        PYTHON.version()
    }

    fn compile(&self, sandbox: &Sandbox, build: &Build) -> Result<Compiled, ToolchainError> {
        let sources = without_leftovers(build.sources);
        let pool = build.pool(&sources);
        let modules = match survey(sandbox, build, &pool)? {
            Ok(modules) => modules,
            Err(messages) => return Ok(Compiled::failed(messages)),
        };
        let start = match start(build, &pool, &modules) {
            Ok(Ok(start)) => start,
            Ok(Err(message)) => return Ok(Compiled::refused(message)),
            Err(rivals) => return Ok(Compiled::ambiguous(&pool, rivals)),
        };
        // Only a file that is run as part of its package may import from `.`.
        let is_in_package =
            start.contains('/') && modules[start].imports.iter().any(|it| it.level > 0);
        let (search, mut command) = match is_in_package {
            true => {
                let name = format!("{}{}", paths::folder(start), paths::stem(start));
                ("", vec!["-m".into(), name.replace('/', ".")])
            }
            false => (paths::folder(start), vec![operand(start)]),
        };
        let layout = match Layout::of(&pool, &modules, start, search) {
            Ok(layout) => layout,
            Err(rivals) => return Ok(Compiled::ambiguous(&pool, rivals)),
        };
        if !is_in_package && layout.opens_from_above(start) {
            command.splice(..0, ["-c".into(), RUN_IN_OWN_FOLDER.into()]);
        }
        let error = |name: &str| modules[name].error.as_deref();
        let sure = layout.used.iter().filter(|(_, is_sure)| **is_sure);
        let errors: String = sure.filter_map(|(name, _)| error(name)).collect();
        if !errors.is_empty() {
            return Ok(Compiled::failed(errors));
        }
        if !layout.missing.is_empty() {
            let names = layout.missing.iter();
            let missing: Vec<_> = names.map(|name| format!("module {name}")).collect();
            return Ok(Compiled::refused(Told::lacking(&missing)));
        }
        let broken = modules.keys().copied().filter(|name| error(name).is_some());
        let linked = pool.linked(Some(start), layout.used.keys().copied(), broken);
        let mut files = layout.files;
        for (name, bytes) in working_folder(&pool, &linked) {
            if paths::is_free(&files, &name) {
                files.insert(name, bytes);
            }
        }
        let python = PYTHON.locate()?;
        let program = Program::new(Launch {
            program: python.to_string_lossy().into(),
            args: [words("-B -s -X utf8"), command].concat(),
            // With a fixed seed, a set is listed in the same order on every run.
            env: variables(&[("PYTHONHASHSEED", "0")]),
            files,
            readable: site_settings(&python),
            out_of_memory: &["\nMemoryError", "._ArrayMemoryError"],
            ..Launch::default()
        });
        Ok(Compiled::made(program, String::new(), linked))
    }

    fn errors(&self, sandbox: &Sandbox, build: &Build) -> Result<Option<String>, ToolchainError> {
        let sources = without_leftovers(build.sources);
        let pool = build.pool(&sources);
        let errors: String = match survey(sandbox, build, &pool)? {
            Ok(modules) => (modules.into_iter())
                .filter(|(name, _)| pool.rank(name) <= Rank::Starter)
                .filter_map(|(_, module)| module.error)
                .collect(),
            Err(messages) => messages,
        };
        Ok(Some(errors).filter(|errors| !errors.is_empty()))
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

/// Asks Python about every file. The error is that of a survey which a limit cut short.
fn survey<'a>(
    sandbox: &Sandbox,
    build: &Build,
    pool: &Pool<'a>,
) -> Result<Result<Modules<'a>, String>, ToolchainError> {
    let files = pool.sources_of(Language::Python);
    // `-I` keeps a submitted `ast.py` from standing in for the real one.
    let mut args = words("-I -B -X utf8 -c");
    args.extend([include_str!("survey.py").into(), SURVEY.into()]);
    args.extend(files.iter().map(|&name| name.to_owned()));
    let python = PYTHON.locate()?;
    let compiler = Compiler {
        readable: site_settings(&python),
        ..Compiler::new(python, args, pool.files.clone(), build.cpu)
    };
    let compilation = compiler.run(sandbox)?;
    let Some(products) = compilation.products else {
        return Ok(Err(compilation.messages));
    };
    let modules: Vec<Module> = serde_json::from_slice(products.get(SURVEY).unwrap_or_default())
        .map_err(|error| PYTHON.broken(error))?;
    Ok(Ok(files.into_iter().zip(modules).collect()))
}

/// The file to run, or why there is none.
fn start<'a>(
    build: &Build,
    pool: &Pool<'a>,
    modules: &Modules<'a>,
) -> Result<Result<&'a str, String>, Rivals> {
    let mut units = modules::units(pool, modules);
    let is_harness = |name: &str| pool.origin(name) == Origin::Harness;
    let has_harness = (units.iter()).any(|it| is_harness(&it.name) && it.claim > Claim::None);
    let named = build.main;
    if let Some(main) = named.filter(|main| Language::of_file(main) == Some(Language::Python)) {
        match pool.namesake(main)? {
            Some(file) if is_harness(file) || !has_harness => return Ok(Ok(file)),
            None if !has_harness => {
                let message =
                    format!("The program starts from {main}, but there is no such file.\n");
                return Ok(Err(message));
            }
            _ => {}
        }
    }
    if let [only] = &mut units[..] {
        only.claim = Claim::Declared;
    }
    let linker = Linker::new(pool, &units);
    let start = linker.start()?;
    let start = start.map(|it| modules::prefer_reader(pool, modules, &linker, &units, it));
    let start = start.transpose()?;
    let start = start.and_then(|unit| Some(*modules.get_key_value(&*unit.name)?.0));
    Ok(start.ok_or_else(|| "There is no Python file to start from.\n".into()))
}
