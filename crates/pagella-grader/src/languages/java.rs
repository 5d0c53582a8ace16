//! Java, with the host's JDK.

use std::path::{Path, PathBuf};

use pagella_core::{Files, Language};
use pagella_sandbox::{Command, Sandbox};

use super::compiler::{
    Compiler, PRODUCTS, UTF_8, operand, select, variables, without_leftovers, words,
};
use super::entry::{self, Candidate};
use super::program::Launch;
use super::tool::Tool;
use super::{Build, Compiled, Program, Toolchain, ToolchainError};

const JAVAC: Tool = Tool {
    path: "/usr/bin/javac",
    package: "default-jdk-headless",
};

/// The same threads and collector on every host, and none of the JVM's own words on stdout.
const JVM: &str = "-XX:+UseSerialGC -XX:ActiveProcessorCount=2 -XX:-UseContainerSupport \
    -XX:-UsePerfData -XX:+DisableAttachMechanism -XX:+DisplayVMOutputToStderr -Xlog:disable \
    -Djava.io.tmpdir=. -Dfile.encoding=UTF-8 -Duser.language=en -Duser.timezone=UTC";

/// The JVM's code, metadata and main stack, which the heap limit does not cover.
const JVM_MEMORY: u64 = 192 << 20;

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
        let compiler = compiler(build)?;
        let compilation = compiler.run(sandbox)?;
        let Some(mut files) = compilation.products else {
            return Ok(Compiled::failed(compilation.messages));
        };
        let main = match main_class(&files, build) {
            Ok(main) => main,
            Err(messages) => return Ok(Compiled::failed(messages)),
        };
        files.extend(select(&compiler.sources, |name| {
            Language::of_file(name).is_none()
        }));
        let program = Program::new(Launch {
            program: home()?.join("bin/java").to_string_lossy().into(),
            // A small young generation leaves room for one array of most of the heap.
            args: [
                words(JVM),
                words("-Xss64m -XX:NewRatio=7 -cp"),
                vec![class_path(build), main],
            ]
            .concat(),
            env: variables(&[UTF_8]),
            files,
            readable: compiler.readable,
            fit: Some(give_the_limit_to_the_heap),
            out_of_memory: &["java.lang.OutOfMemoryError"],
            ..Launch::default()
        });
        Ok(Compiled {
            program: Some(program),
            messages: compilation.messages,
        })
    }

    fn errors(&self, sandbox: &Sandbox, build: &Build) -> Result<Option<String>, ToolchainError> {
        Ok(compiler(build)?.run(sandbox)?.errors())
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

fn compiler(build: &Build) -> Result<Compiler, ToolchainError> {
    let home = home()?;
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
    let mut sources = without_leftovers(build.sources);
    for name in build.files_of(Language::Java) {
        // javac takes `Main.JAVA` for the name of a class.
        let usual = format!("{}java", &name[..name.len() - "java".len()]);
        let taken = usual != name && sources.get(&usual).is_some();
        if !taken && let Some(source) = sources.remove(name) {
            args.push(operand(&usual));
            sources.insert(usual, source);
        }
    }
    // Debian moves a JDK's settings to a folder of `/etc`, and leaves links to them.
    let settings = home.join("lib/jvm.cfg").canonicalize().ok();
    let settings = settings.and_then(|file| Some(file.parent()?.to_owned()));
    let settings = settings.filter(|folder| !folder.starts_with(&home));
    Ok(Compiler {
        program: JAVAC.locate()?,
        args,
        readable: [home, "/proc/self".into()]
            .into_iter()
            .chain(settings)
            .collect(),
        sources,
        cpu: build.cpu,
    })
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

/// The class that the assignment names, or else one with a `main` method.
fn main_class(classes: &Files, build: &Build) -> Result<String, String> {
    let provided: Vec<_> = build
        .files_of(Language::Java)
        .into_iter()
        .filter(|name| build.is_provided(name))
        .collect();
    let candidate = |(file, bytes): (&str, &[u8])| {
        let name = file.strip_prefix(PRODUCTS)?.strip_suffix(".class")?[1..].replace('/', ".");
        let has_main = has_constant(bytes, "main") && has_constant(bytes, "([Ljava/lang/String;)V");
        let made_from =
            |source: &&str| has_constant(bytes, source.rsplit('/').next().unwrap_or(source));
        has_main.then(|| Candidate {
            name,
            provided: provided.iter().any(made_from),
        })
    };
    let mut candidates: Vec<_> = classes.iter().filter_map(candidate).collect();
    let named = build.main.map(|main| main.trim_end_matches(".java"));
    if let Some(main) = named.filter(|main| Language::of_file(main).is_none()) {
        candidates.retain(|it| it.name == main || it.name.ends_with(&format!(".{main}")));
        if candidates.is_empty() {
            return Err(format!(
                "The program starts from {main}.main, but there is no such method.\n"
            ));
        }
    }
    entry::choose(candidates, &["Main"], "class with a main method")
}

/// Whether a class file's constant pool holds this text: a tag of 1, a length, then the bytes.
fn has_constant(class: &[u8], text: &str) -> bool {
    let constant = [
        &[1][..],
        &(text.len() as u16).to_be_bytes(),
        text.as_bytes(),
    ]
    .concat();
    class
        .windows(constant.len())
        .any(|window| window == constant)
}
