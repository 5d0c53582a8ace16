//! Java, with the host's JDK.

mod class_file;
mod packages;
mod rounds;
mod start;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use pagella_core::{Files, Language};
use pagella_sandbox::{Command, Sandbox};

use super::compiler::{Compiler, PRODUCTS, UTF_8, variables, without_leftovers, words};
use super::program::Launch;
use super::tool::Tool;
use super::{Build, Compiled, Program, Toolchain, ToolchainError};
use crate::selection::{paths, working_folder};

const JAVAC: Tool = Tool {
    path: "/usr/bin/javac",
    package: "default-jdk-headless",
};

/// The same threads and collector on every host, and none of the JVM's own words on stdout.
const JVM: &str = "-XX:+UseSerialGC -XX:ActiveProcessorCount=2 -XX:-UseContainerSupport \
    -XX:-UsePerfData -XX:+DisableAttachMechanism -XX:+DisplayVMOutputToStderr -Xlog:disable \
    -Djava.io.tmpdir=. -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US \
    -Duser.timezone=UTC";

/// The JVM's code, metadata and main stack, which the heap limit does not cover.
const JVM_MEMORY: u64 = 192 << 20;

const WRONG_PACKAGE: &str = "The code of the tests does not compile with your classes. Check \
    that their `package` lines, names and signatures are as the statement gives them.\n";

pub struct Java;

impl Toolchain for Java {
    fn version(&self) -> Result<String, ToolchainError> {
        // Asking `javac` would start a JVM.
        let release = std::fs::read_to_string(home()?.join("release")).unwrap_or_default();
        match release
            .lines()
            .find_map(|line| line.strip_prefix("JAVA_VERSION="))
        {
            Some(version) => Ok(format!("javac {}", version.trim_matches('"'))),
            None => JAVAC.version(),
        }
    }

    fn compile(&self, sandbox: &Sandbox, build: &Build) -> Result<Compiled, ToolchainError> {
        let sources = without_leftovers(build.sources);
        let pool = build.pool(&sources);
        let mut rounds = rounds::compile(sandbox, build, &pool, &sources)?;
        let mut chosen = start::choose(build, &pool, &rounds);
        let is_unseen = |errors: &str| {
            errors.contains("cannot find symbol") || errors.contains("does not exist")
        };
        let was_instructors = !rounds.missing.is_empty();
        if chosen.is_err()
            && (was_instructors || rounds.errors.as_deref().is_some_and(is_unseen))
            && let Some(moved) = packages::moved(&pool)
        {
            rounds = rounds::compile(sandbox, build, &pool, &moved)?;
            let second = start::choose(build, &pool, &rounds);
            // What the instructor's files lack now is what they really lack.
            if second.is_ok() || was_instructors && !rounds.missing.is_empty() {
                chosen = second;
            } else if was_instructors {
                return Ok(Compiled::refused(WRONG_PACKAGE.into()));
            }
        }
        let (main, linked) = match chosen {
            Ok(chosen) => chosen,
            Err(failure) => return Ok(*failure),
        };
        let mut files = working_folder(&pool, &linked);
        let class_path = with_resources(class_path(build), &files);
        files.extend(rounds.products.into_iter().flatten());
        let program = Program::new(Launch {
            program: home()?.join("bin/java").to_string_lossy().into(),
            // A small young generation leaves room for one array of most of the heap.
            args: [
                words(JVM),
                words("-Xss64m -XX:NewRatio=7 -cp"),
                vec![class_path, main],
            ]
            .concat(),
            env: variables(&[UTF_8]),
            files,
            readable: readable()?,
            fit: Some(give_the_limit_to_the_heap),
            out_of_memory: &["java.lang.OutOfMemoryError"],
            ..Launch::default()
        });
        Ok(Compiled::made(program, rounds.warnings, linked))
    }

    fn errors(&self, sandbox: &Sandbox, build: &Build) -> Result<Option<String>, ToolchainError> {
        let sources = without_leftovers(build.sources);
        let pool = build.pool(&sources);
        if pool.sources_of(Language::Java).is_empty() {
            return Ok(None);
        }
        Ok(rounds::compile(sandbox, build, &pool, &sources)?.errors)
    }
}

fn home() -> Result<PathBuf, ToolchainError> {
    let javac = JAVAC.locate()?;
    javac
        .ancestors()
        .nth(2)
        .map(Path::to_owned)
        .ok_or_else(|| JAVAC.broken("it is in no JDK"))
}

/// The compiler, yet to be told which of `sources` to compile.
fn javac(build: &Build, sources: Files) -> Result<Compiler, ToolchainError> {
    let for_javac = format!("{JVM} -XX:TieredStopAtLevel=1 -Xms64m -Xmx1g -Xss16m");
    let mut args: Vec<_> = words(&for_javac)
        .iter()
        .map(|flag| format!("-J{flag}"))
        .collect();
    args.extend(words(&format!(
        "-encoding UTF-8 -proc:none -Xmaxerrs 20 -d {PRODUCTS} -cp"
    )));
    args.push(class_path(build));
    args.extend(build.flags.iter().cloned());
    Ok(Compiler {
        readable: readable()?,
        ..Compiler::new(JAVAC.locate()?, args, sources, build.cpu)
    })
}

fn readable() -> Result<Vec<PathBuf>, ToolchainError> {
    let home = home()?;
    // Debian moves a JDK's settings to a folder of `/etc`, and leaves links to them.
    let settings = home.join("lib/jvm.cfg").canonicalize().ok();
    let settings = settings.and_then(|file| Some(file.parent()?.to_owned()));
    let settings = settings.filter(|folder| !folder.starts_with(&home));
    let always = [home, "/proc/self".into()];
    Ok(always.into_iter().chain(settings).collect())
}

/// `class_path` with every folder from which `getResource` may be asked for one of `data`.
fn with_resources(class_path: String, data: &Files) -> String {
    let folders: BTreeSet<_> = data.names().flat_map(paths::ancestors).collect();
    let folders = folders.into_iter().filter(|it| !it.contains(':'));
    let entries = [class_path.as_str(), "."].into_iter().chain(folders);
    entries.collect::<Vec<_>>().join(":")
}

/// The compiled classes, then the instructor's jars.
fn class_path(build: &Build) -> String {
    let jars = build
        .sources
        .names()
        .filter(|name| name.ends_with(".jar") && build.is_provided(name));
    [PRODUCTS]
        .into_iter()
        .chain(jars)
        .collect::<Vec<_>>()
        .join(":")
}

fn give_the_limit_to_the_heap(command: &mut Command) {
    let heap = command.limits.memory.max(16 << 20);
    command
        .args
        .splice(..0, ["-Xms16m".into(), format!("-Xmx{heap}")]);
    command.limits.memory = heap + JVM_MEMORY;
}
