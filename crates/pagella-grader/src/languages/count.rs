//! A repeatable count of a native program's instructions, from a valgrind tool of our own.
//!
//! valgrind's own tools trust the program, which could forge their counts. `counter.c` does not. It
//! is built on first use, since it must be linked with the host's valgrind.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use pagella_core::{Files, Hasher};
use pagella_sandbox::{Command, Input, Limits, Output, Sandbox, Source};

use super::ToolchainError;
use super::compiler::{Compiler, in_box, variables, words};
use super::gcc::EXECUTABLE;
use super::program::ENVIRONMENT;
use super::tool::Tool;
use crate::retries::within_limit;

const VALGRIND: Tool = Tool {
    path: "/usr/bin/valgrind",
    package: "valgrind",
};

const GCC: Tool = Tool {
    path: "/usr/bin/gcc",
    package: "gcc",
};

const COUNTER: &str = ".build/counter";

/// Where `counter.c` leaves its result.
const COUNT: &str = ".count";

/// A tool has no C library, and lies at an address that programs leave free.
const TOOL_FLAGS: &str = "-O1 -s -static -no-pie -fno-pie -fno-stack-protector -fno-builtin \
    -nodefaultlibs -nostartfiles -u _start -Wl,-Ttext-segment=0x58000000 -I/usr/include/valgrind";

/// The counter, and the version of valgrind that it was built with.
static BUILT: Mutex<Option<(String, Arc<[u8]>)>> = Mutex::new(None);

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
        let mut expected = Hashing::default();
        printed
            .write_to(&mut expected)
            .map_err(|error| VALGRIND.broken(error))?;
        let counter = counter(sandbox)?;
        files.push((COUNTER.into(), Source::Bytes(&counter)));
        let mut command = Command {
            files,
            ..counting(limits)
        };
        let (outcome, actual) = within_limit(command.limits.cpu, |timing| {
            command.timing = timing;
            let mut actual = Hashing::default();
            let outcome = sandbox.run(&command, Input::From(input), Output::To(&mut actual))?;
            Ok((outcome, actual))
        })?;

        let count = outcome
            .kept
            .get(COUNT)
            .map(|bytes| String::from_utf8_lossy(bytes));
        if count.is_none() && outcome.stderr.starts_with(b"valgrind: ") {
            return Err(VALGRIND.broken(String::from_utf8_lossy(&outcome.stderr).trim()));
        }
        // A program can tell that it is being counted, and might then skip the work.
        if !outcome.ending.is_success() || actual.0.finish() != expected.0.finish() {
            return Ok(None);
        }
        Ok(count.and_then(|text| text.parse().ok()))
    }
}

fn counter(sandbox: &Sandbox) -> Result<Arc<[u8]>, ToolchainError> {
    let version = counter_version()?;
    let built = || BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, counter)) = built().clone().filter(|(with, _)| *with == version) {
        return Ok(counter);
    }
    let machine = std::env::consts::ARCH;
    let arch = if machine == "x86_64" {
        "amd64"
    } else {
        "arm64"
    };
    let source = ("counter.c".to_owned(), include_bytes!("counter.c").to_vec());
    let compiler = Compiler {
        program: GCC.locate()?,
        args: words(&format!(
            "{TOOL_FLAGS} -DVGO_linux -DVGA_{arch} -DVGP_{arch}_linux counter.c -o {COUNTER} \
             -L/usr/lib/{machine}-linux-gnu/valgrind -L/usr/lib64/valgrind -L/usr/lib/valgrind \
             -lcoregrind-{arch}-linux -lvex-{arch}-linux -lgcc -lgcc-sup-{arch}-linux"
        )),
        readable: Vec::new(),
        sources: [source].into_iter().collect(),
        cpu: Duration::from_secs(30),
        first: Vec::new(),
    };
    let compilation = compiler.run(sandbox)?;
    let Some(counter) = compilation.products.as_ref().and_then(|it| it.get(COUNTER)) else {
        let messages = compilation.messages.trim_end();
        let reason = format!("its headers and libraries for tools are needed too:\n{messages}");
        return Err(VALGRIND.broken(reason));
    };
    let counter = Arc::<[u8]>::from(counter);
    *built() = Some((version, counter.clone()));
    Ok(counter)
}

/// Arguments and environment never vary, since the count shifts with them.
fn counting(limits: Limits) -> Command<'static> {
    let slowed = Limits {
        cpu: limits.cpu * SLOWDOWN,
        wall: limits.wall * SLOWDOWN,
        memory: limits.memory + (256 << 20),
        ..limits
    };
    let own = [
        ("HOME", "."),
        ("TMPDIR", "."),
        ("VALGRIND_LAUNCHER", VALGRIND.path),
    ];
    Command {
        args: words(&format!(
            "--tool=counter --quiet --vgdb=no --command-line-only=yes --main-stacksize={} \
             {EXECUTABLE}",
            limits.memory
        )),
        env: variables(&[ENVIRONMENT, &own].concat()),
        readable: vec!["/proc/self".into()],
        keep: vec![COUNT.into()],
        ..Command::new(COUNTER, slowed)
    }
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
