//! A built program: its files, and how to start them.

use std::path::PathBuf;
use std::sync::Arc;

use pagella_core::{Files, Forbidden, Limits, text};
use pagella_sandbox::{Command, Ending, Input, Outcome, Output, Refusal, Sandbox, Source, USER};

use super::ToolchainError;
use super::compiler::{in_box, variables, without_folder};
use super::count::Counted;

/// A program that is ready to run any number of times, from any thread. It lives in memory.
#[derive(Clone, Debug)]
pub struct Program(Arc<Launch>);

/// What a toolchain knows about running its product.
#[derive(Debug, Default)]
pub(super) struct Launch {
    pub program: String,
    pub args: Vec<String>,
    pub env: Vec<(String, String)>,
    pub files: Files,
    pub readable: Vec<PathBuf>,
    /// Fits the command to what its runtime needs beyond the assignment's limits.
    pub fit: Option<fn(&mut Command)>,
    /// What the runtime prints when it dies for want of memory.
    pub out_of_memory: &'static [&'static str],
    /// The size of its global variables and code.
    pub static_size: u64,
    /// Present when its instructions can be counted.
    pub counted: Option<Counted>,
}

/// Global arrays of this size may be refused by the kernel, which looks like any other crash.
const HUGE_STATIC_SIZE: u64 = 1 << 30;

/// What every program finds, whatever the host's own settings.
pub(super) const ENVIRONMENT: &[(&str, &str)] = &[
    ("LANG", "C.UTF-8"),
    ("TZ", "UTC"),
    ("USER", USER),
    ("LOGNAME", USER),
    ("PATH", "/usr/bin:/bin"),
    // numpy would start a spinning thread for each of the host's cores, on the program's time.
    ("OPENBLAS_NUM_THREADS", "1"),
];

/// A Java program's 20 or so are among them.
const THREADS: u32 = 300;

/// How much of a refused path a report shows.
const PATH_BYTES: usize = 256;

impl Program {
    pub(super) fn new(launch: Launch) -> Self {
        Self(Arc::new(launch))
    }

    /// The bytes of its files.
    pub fn size(&self) -> usize {
        self.0.files.iter().map(|(_, bytes)| bytes.len()).sum()
    }

    /// The command that runs it. Add arguments and files as needed, and pass the outcome through
    /// [`interpret`](Self::interpret).
    pub fn command(&self, limits: &Limits) -> Command<'_> {
        let launch = &*self.0;
        let mut command = Command {
            args: launch.args.clone(),
            env: [variables(ENVIRONMENT), launch.env.clone()].concat(),
            has_home: true,
            files: in_box(&launch.files),
            readable: launch.readable.clone(),
            ..Command::new(&launch.program, sandbox_limits(limits))
        };
        if let Some(fit) = launch.fit {
            fit(&mut command);
        }
        command
    }

    /// Turns a crash for want of memory into the memory limit, and leaves file names in the error
    /// text as their author wrote them.
    pub fn interpret(&self, mut outcome: Outcome) -> Outcome {
        let errors = String::from_utf8_lossy(&outcome.stderr);
        let crashed = matches!(outcome.ending, Ending::Exited(1..) | Ending::Signaled(_));
        let said_so = || {
            self.0
                .out_of_memory
                .iter()
                .any(|sign| errors.contains(sign))
        };
        let never_fitted =
            matches!(outcome.ending, Ending::Signaled(_)) && self.0.static_size > HUGE_STATIC_SIZE;
        if crashed && said_so() || never_fitted {
            outcome.ending = Ending::MemoryLimit;
        }
        let shortened = without_folder(&errors, &outcome.folder);
        if shortened.len() < errors.len() {
            outcome.stderr = shortened.into_bytes();
        }
        outcome
    }

    /// The last thing that the sandbox refused the program, as opposed to its runtime, which looks
    /// for many files and tries the network's protocols at start-up.
    pub fn last_forbidden(&self, outcome: &Outcome) -> Option<Forbidden> {
        let texts = self.0.files.iter().map(|(_, bytes)| bytes);
        let texts: Vec<_> = texts.chain([&outcome.stderr[..]]).collect();
        let mentions = |word: &str| {
            let has_it = |text: &&[u8]| text.windows(word.len()).any(|it| it == word.as_bytes());
            texts.iter().any(has_it)
        };
        let is_java = self.0.program.ends_with("/java");
        let shown = |path: &str| text::excerpt(path.as_bytes(), PATH_BYTES);
        let mut refusals = outcome.refusals.iter().rev();
        refusals.find_map(|refusal| match refusal {
            Refusal::Process => Some(Forbidden::Process),
            Refusal::Network => (!is_java || mentions("java.net.")).then_some(Forbidden::Network),
            Refusal::Signal => Some(Forbidden::Signal),
            Refusal::Read(path) => mentions(path).then(|| Forbidden::Read { path: shown(path) }),
            Refusal::Write(path) if path.starts_with("/proc/") => None,
            Refusal::Write(path) => Some(Forbidden::Write { path: shown(path) }),
            Refusal::Call(name) => Some(Forbidden::Call { name: name.clone() }),
        })
    }

    /// Runs it once.
    pub fn run(
        &self,
        sandbox: &Sandbox,
        limits: &Limits,
        input: Input,
        output: Output,
    ) -> Result<Outcome, pagella_sandbox::Error> {
        Ok(self.interpret(sandbox.run(&self.command(limits), input, output)?))
    }

    /// The instructions that it executes on `input`, by valgrind.
    ///
    /// `printed` is the accepted output of an ordinary run. There is no count when the counted run
    /// prints anything else or fails, nor for Python and Java.
    pub fn count(
        &self,
        sandbox: &Sandbox,
        limits: &Limits,
        input: Source,
        printed: Source,
    ) -> Result<Option<u64>, ToolchainError> {
        let Some(counted) = &self.0.counted else {
            return Ok(None);
        };
        counted.count(
            sandbox,
            &self.0.files,
            sandbox_limits(limits),
            input,
            printed,
        )
    }
}

fn sandbox_limits(limits: &Limits) -> pagella_sandbox::Limits {
    pagella_sandbox::Limits {
        wall: limits.wall(),
        output: limits.output_bytes(),
        tasks: THREADS,
        ..pagella_sandbox::Limits::new(limits.cpu(), limits.memory_bytes())
    }
}
