//! C and C++, with gcc.

mod linking;
mod session;

use std::sync::OnceLock;

use linking::Executable;
use pagella_core::Language;
use pagella_sandbox::{Command, Sandbox};
use session::Session;

use super::compiler::{variables, without_leftovers};
use super::count::Counted;
use super::program::Launch;
use super::tool::Tool;
use super::{Build, Compiled, Program, Toolchain, ToolchainError, elf};
use crate::selection::{Rank, is_code, working_folder};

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

impl Toolchain for Gcc {
    fn version(&self) -> Result<String, ToolchainError> {
        Ok(format!(
            "{} for {}",
            self.tool.version()?,
            std::env::consts::ARCH
        ))
    }

    fn compile(&self, sandbox: &Sandbox, build: &Build) -> Result<Compiled, ToolchainError> {
        let sources = without_leftovers(build.sources);
        let pool = build.pool(&sources);
        let Executable {
            products: mut files,
            messages,
            linked,
            mut plain,
        } = match Session::new(sandbox, build, &pool, self.language).make()? {
            Ok(executable) => executable,
            Err(failure) => return Ok(*failure),
        };
        let Some(executable) = files.get(EXECUTABLE) else {
            return Err(self
                .tool
                .broken("it made no program; check the assignment's flags"));
        };
        let static_size = elf::static_size(executable).unwrap_or(0);
        files.extend(working_folder(&pool, &linked));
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
            for args in plain.first.iter_mut().chain([&mut plain.args]) {
                args.push("-fno-sanitize=all".into());
            }
            launch.counted = Some(Counted::Plain(plain, OnceLock::new()));
            launch.env = variables(&[("ASAN_OPTIONS", ASAN_OPTIONS)]);
            launch.readable = vec!["/proc/self".into()];
            launch.fit = Some(make_room_for_sanitizers);
        }
        Ok(Compiled::made(Program::new(launch), messages, linked))
    }

    fn errors(&self, sandbox: &Sandbox, build: &Build) -> Result<Option<String>, ToolchainError> {
        let sources = without_leftovers(build.sources);
        let pool = build.pool(&sources);
        let mut session = Session::new(sandbox, build, &pool, self.language);
        let mut names = session.unit_names();
        if names.is_empty() {
            names.extend(sources.names().filter(|name| is_header(name)));
        }
        names.retain(|name| pool.rank(name) <= Rank::Starter);
        let mut units = Vec::new();
        for name in names {
            units.push(session.compile(name, "-fsyntax-only")?.1);
        }
        let is_part = |name: &String| units.iter().any(|it| it.includes.contains(name));
        let broken = units.iter().filter(|it| it.is_broken && !is_part(&it.name));
        let errors = session.messages_of(&broken.collect::<Vec<_>>());
        Ok(Some(errors).filter(|errors| !errors.is_empty()))
    }
}

/// Shadow memory, red zones and the quarantine are not the student's doing.
fn make_room_for_sanitizers(command: &mut Command) {
    command.limits.memory = command.limits.memory * 2 + (64 << 20);
}

fn is_header(name: &str) -> bool {
    is_code(name) && Language::of_file(name).is_none()
}
