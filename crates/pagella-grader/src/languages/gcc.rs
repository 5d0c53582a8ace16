//! C and C++, with gcc.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use pagella_core::{Files, Language};
use pagella_sandbox::{Command, Sandbox};

use super::compiler::{Compiler, operand, select, variables, without_leftovers, words};
use super::count::Counted;
use super::program::Launch;
use super::tool::Tool;
use super::{Build, Compiled, Program, Toolchain, ToolchainError, elf};

pub const EXECUTABLE: &str = ".build/program";

pub struct Gcc {
    language: Language,
    tool: Tool,
    /// Names the language, since gcc does not know an ending such as `.CPP`.
    dialect: &'static str,
}

pub const C: Gcc = Gcc {
    language: Language::C,
    tool: Tool {
        path: "/usr/bin/gcc",
        package: "gcc",
    },
    dialect: "-x c -std=gnu17",
};

pub const CPP: Gcc = Gcc {
    language: Language::Cpp,
    tool: Tool {
        path: "/usr/bin/g++",
        package: "g++",
    },
    dialect: "-x c++ -std=gnu++20",
};

/// `char` is unsigned on ARM unless told otherwise, and ARM fuses multiplication and addition.
const FLAGS: &str = "-O2 -Wall -fsigned-char -ffp-contract=off -pipe -fmax-errors=20";

const SANITIZERS: &str = "-g -fsanitize=address,undefined -fno-sanitize-recover=all \
    -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS";

/// The leak checker would have to trace the program, which the sandbox forbids.
const ASAN_OPTIONS: &str =
    "detect_leaks=0:quarantine_size_mb=16:print_legend=0:verify_asan_link_order=0";

const OUT_OF_MEMORY: &[&str] = &[
    "instance of 'std::bad_alloc'",
    "AddressSanitizer: out of memory",
    "AddressSanitizer: out-of-memory",
    "AddressSanitizer: allocator is out of memory",
    "AddressSanitizer: allocation-size-too-big",
];

const HEADERS: [&str; 7] = ["h", "hh", "hpp", "hxx", "h++", "tpp", "ipp"];

impl Toolchain for Gcc {
    fn version(&self) -> Result<String, ToolchainError> {
        Ok(format!(
            "{} for {}",
            self.tool.version()?,
            std::env::consts::ARCH
        ))
    }

    fn compile(&self, sandbox: &Sandbox, build: &Build) -> Result<Compiled, ToolchainError> {
        let plain = self.compiler(build, &format!("-o {EXECUTABLE}"))?;
        let mut compiler = plain.clone();
        if build.sanitizers {
            compiler.args.splice(..0, words(SANITIZERS));
        }
        let compilation = compiler.run(sandbox)?;
        let Some(mut files) = compilation.products else {
            return Ok(Compiled::failed(compilation.messages));
        };
        let Some(executable) = files.get(EXECUTABLE) else {
            return Err(self
                .tool
                .broken("it made no program; check the assignment's flags"));
        };
        let static_size = elf::static_size(executable).unwrap_or(0);
        files.extend(select(&plain.sources, |name| {
            Language::of_file(name).is_none() && !is_header(name)
        }));
        let mut launch = Launch {
            program: EXECUTABLE.into(),
            files,
            out_of_memory: OUT_OF_MEMORY,
            static_size,
            counted: Some(Counted::Itself),
            ..Launch::default()
        };
        if build.sanitizers
            || build
                .flags
                .iter()
                .any(|flag| flag.starts_with("-fsanitize="))
        {
            let mut plain = plain;
            plain.args.push("-fno-sanitize=all".into());
            launch.counted = Some(Counted::Plain(plain, OnceLock::new()));
            launch.env = variables(&[("ASAN_OPTIONS", ASAN_OPTIONS)]);
            launch.readable = vec!["/proc/self".into()];
            launch.fit = Some(make_room_for_sanitizers);
        }
        Ok(Compiled {
            program: Some(Program::new(launch)),
            messages: compilation.messages,
        })
    }

    fn errors(&self, sandbox: &Sandbox, build: &Build) -> Result<Option<String>, ToolchainError> {
        let mut compiler = self.compiler(build, "-fsyntax-only")?;
        if build.files_of(self.language).is_empty() {
            let headers = build
                .sources
                .names()
                .filter(|name| is_header(name))
                .map(operand);
            compiler.args.extend(headers);
        }
        Ok(compiler.run(sandbox)?.errors())
    }
}

impl Gcc {
    fn compiler(&self, build: &Build, goal: &str) -> Result<Compiler, ToolchainError> {
        let mut sources = without_leftovers(build.sources);
        let mut units = build.files_of(self.language);
        // A file that another includes, as template code often is, would be defined twice.
        let included = included_names(&sources);
        units.retain(|name| sources.get(name).is_some() && !included.contains(base_name(name)));
        set_aside_students_main(&mut sources, &units, build);

        let mut args = words(&format!("{} {FLAGS} {goal}", self.dialect));
        let headers = sources.names().filter(|name| is_header(name));
        let folders: BTreeSet<_> = headers
            .map(|name| name.rsplit_once('/').map_or(".", |(folder, _)| folder))
            .collect();
        args.extend(folders.into_iter().map(|folder| format!("-iquote{folder}")));
        args.extend(units.into_iter().map(operand));
        args.extend(build.flags.iter().cloned());
        args.push("-lm".into());
        Ok(Compiler {
            program: self.tool.locate()?,
            args,
            readable: vec!["/etc/alternatives".into()],
            sources,
            cpu: build.cpu,
        })
    }
}

/// Shadow memory, red zones and the quarantine are not the student's doing.
fn make_room_for_sanitizers(command: &mut Command) {
    command.limits.memory = command.limits.memory * 2 + (64 << 20);
}

fn is_header(name: &str) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, end)| HEADERS.contains(&&*end.to_ascii_lowercase()))
}

fn base_name(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

/// The base names in `#include "…"` lines.
fn included_names(sources: &Files) -> BTreeSet<String> {
    let target = |line: &str| {
        let rest = line
            .trim_start()
            .strip_prefix('#')?
            .trim_start()
            .strip_prefix("include")?;
        Some(base_name(rest.trim_start().strip_prefix('"')?.split('"').next()?).to_owned())
    };
    let code = sources
        .iter()
        .filter(|(name, _)| Language::of_file(name).is_some() || is_header(name));
    code.flat_map(|(_, bytes)| {
        String::from_utf8_lossy(bytes)
            .lines()
            .filter_map(target)
            .collect::<Vec<_>>()
    })
    .collect()
}

/// Students keep a `main` for trying their code. Beside the instructor's, theirs is renamed.
fn set_aside_students_main(sources: &mut Files, units: &[&str], build: &Build) {
    let has_main = |name: &str| sources.get(name).and_then(find_main).is_some();
    if !units
        .iter()
        .any(|name| build.is_provided(name) && has_main(name))
    {
        return;
    }
    for (name, source) in build.sources.iter() {
        if Language::of_file(name).is_some()
            && !build.is_provided(name)
            && sources.get(name).is_some()
            && let Some(at) = find_main(source)
        {
            sources.insert(name, [&source[..at], b"unused_", &source[at..]].concat());
        }
    }
}

/// Where the name stands in the last `int main(`.
fn find_main(source: &[u8]) -> Option<usize> {
    (0..source.len()).rev().find(|at| {
        let (before, rest) = source.split_at(*at);
        rest.strip_prefix(b"main")
            .is_some_and(|after| after.trim_ascii_start().starts_with(b"("))
            && before.last().is_some_and(u8::is_ascii_whitespace)
            && ["int", "void", "signed", "auto"]
                .iter()
                .any(|word| before.trim_ascii_end().ends_with(word.as_bytes()))
    })
}
