//! A repeatable count of a native program's instructions, from valgrind's cachegrind.

use std::io::{self, Write};
use std::sync::OnceLock;

use pagella_core::{Files, Hasher};
use pagella_sandbox::{Command, Input, Limits, Output, Sandbox, Source};

use super::ToolchainError;
use super::compiler::{Compiler, in_box, variables, words};
use super::gcc::EXECUTABLE;
use super::tool::Tool;

const VALGRIND: Tool = Tool {
    path: "/usr/bin/valgrind",
    package: "valgrind",
};

/// Debian's `valgrind` is a shell script around this, and a shell adds to the environment.
const UNWRAPPED: Tool = Tool {
    path: "/usr/bin/valgrind.bin",
    ..VALGRIND
};

const PROFILE: &str = ".build/count";

/// How much longer than its own limit a counted run may take.
const SLOWDOWN: u32 = 30;

/// The version of the tool that counts instructions.
pub fn counter_version() -> Result<String, ToolchainError> {
    VALGRIND.version()
}

/// Which executable to count.
#[derive(Debug)]
pub enum Counted {
    /// The one that is tested.
    Itself,
    /// One built on first use without the sanitizers, which valgrind cannot run.
    Plain(Compiler, OnceLock<Option<Files>>),
}

impl Counted {
    pub fn count(
        &self,
        sandbox: &Sandbox,
        files: &Files,
        limits: Limits,
        input: Source,
        printed: Source,
    ) -> Result<Option<u64>, ToolchainError> {
        let mut files = in_box(files);
        if let Self::Plain(compiler, products) = self {
            if products.get().is_none() {
                let built = compiler.run(sandbox)?.products;
                products.get_or_init(|| built);
            }
            let Some(Some(products)) = products.get() else {
                return Ok(None);
            };
            files.retain(|(name, _)| name != EXECUTABLE);
            files.extend(in_box(products));
        }
        let (mut expected, mut actual) = (Hashing::default(), Hashing::default());
        printed
            .write_to(&mut expected)
            .map_err(|error| VALGRIND.broken(error))?;
        let command = Command {
            files,
            ..valgrind(limits)?
        };
        let outcome = sandbox.run(&command, Input::From(input), Output::To(&mut actual))?;

        let profile = outcome
            .kept
            .get(PROFILE)
            .map(|bytes| String::from_utf8_lossy(bytes));
        if profile.is_none() && outcome.stderr.starts_with(b"valgrind: ") {
            return Err(VALGRIND.broken(String::from_utf8_lossy(&outcome.stderr).trim()));
        }
        // A program can tell that it is being counted, and might then skip the work.
        if !outcome.ending.is_success() || actual.0.finish() != expected.0.finish() {
            return Ok(None);
        }
        Ok(profile.and_then(|text| text.lines().last()?.strip_prefix("summary: ")?.parse().ok()))
    }
}

/// Arguments and environment never vary, since the count shifts with them.
fn valgrind(limits: Limits) -> Result<Command<'static>, ToolchainError> {
    let program = UNWRAPPED.locate().or_else(|_| VALGRIND.locate())?;
    let counting = Limits {
        cpu: limits.cpu * SLOWDOWN,
        wall: limits.wall * SLOWDOWN,
        memory: limits.memory + (256 << 20),
        ..limits
    };
    Ok(Command {
        args: words(&format!(
            "--tool=cachegrind --quiet --cache-sim=no --branch-sim=no --vgdb=no \
             --command-line-only=yes --main-stacksize={} --cachegrind-out-file={PROFILE} \
             {EXECUTABLE}",
            limits.memory
        )),
        env: variables(&[("TMPDIR", ".")]),
        readable: vec!["/proc/self".into()],
        keep: vec![PROFILE.into()],
        ..Command::new(program.to_string_lossy(), counting)
    })
}

#[derive(Default)]
struct Hashing(Hasher);

impl Write for Hashing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
