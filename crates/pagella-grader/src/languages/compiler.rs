//! One run of a compiler in the sandbox.

use std::path::PathBuf;
use std::time::Duration;

use pagella_core::Files;
use pagella_sandbox::{Command, Ending, Input, Limits, Output, Profile, Sandbox, Source};

use super::ToolchainError;
use crate::retries::within_limit;

/// The folder of the box that takes what a compiler makes.
pub const PRODUCTS: &str = ".build";

/// How the messages of a compiler begin when a limit stopped it.
pub const STOPPED: &str = "The compiler ";

const MEMORY: u64 = 2 << 30;
pub const DISK: u64 = 128 << 20;

/// As `PWD`, it makes debug information name the same folder in every box.
pub const ANY_BOX: &str = "/proc/self/cwd";

const ENVIRONMENT: &[(&str, &str)] = &[
    ("PATH", "/usr/bin:/bin"),
    ("TMPDIR", "."),
    ("PWD", ANY_BOX),
    UTF_8,
];

/// A compiler, its arguments and its sources.
#[derive(Clone, Debug)]
pub struct Compiler {
    pub program: PathBuf,
    pub args: Vec<String>,
    pub readable: Vec<PathBuf>,
    pub sources: Files,
    pub cpu: Duration,
    /// The arguments of earlier runs, whose products this one takes.
    pub first: Vec<Vec<String>>,
}

/// What a compiler left.
pub struct Compilation {
    /// The files under [`PRODUCTS`], or `None` when it failed.
    pub products: Option<Files>,
    pub messages: String,
    pub cpu: Duration,
}

impl Compiler {
    pub fn new(program: PathBuf, args: Vec<String>, sources: Files, cpu: Duration) -> Self {
        Self {
            program,
            args,
            readable: Vec::new(),
            sources,
            cpu,
            first: Vec::new(),
        }
    }

    pub fn run(&self, sandbox: &Sandbox) -> Result<Compilation, ToolchainError> {
        let mut made = Files::new();
        for args in &self.first {
            let compilation = self.run_once(sandbox, args, &Files::new())?;
            match compilation.products {
                Some(products) => made.extend(products),
                None => return Ok(compilation),
            }
        }
        self.run_once(sandbox, &self.args, &made)
    }

    fn run_once(
        &self,
        sandbox: &Sandbox,
        args: &[String],
        made: &Files,
    ) -> Result<Compilation, ToolchainError> {
        let limits = Limits {
            disk: DISK,
            ..Limits::new(self.cpu, MEMORY)
        };
        let mut files = vec![(format!("{PRODUCTS}/"), Source::Bytes(&[]))];
        files.extend(in_box(&self.sources).into_iter().chain(in_box(made)));
        let given: Vec<_> = files.iter().map(|(name, _)| name.clone()).collect();
        let mut command = Command {
            args: args.to_vec(),
            env: variables(ENVIRONMENT),
            files,
            readable: self.readable.clone(),
            keep: vec![PRODUCTS.into()],
            profile: Profile::Compile,
            ..Command::new(self.program.to_string_lossy(), limits)
        };
        let (outcome, ()) = within_limit(self.cpu, |timing| {
            command.timing = timing;
            Ok((sandbox.run(&command, Input::Empty, Output::Capture)?, ()))
        })?;
        let printed = [outcome.stdout, outcome.stderr].concat();
        let mut messages = without_folder(&String::from_utf8_lossy(&printed), &outcome.folder);
        // Nothing in the box can send SIGKILL, and the sandbox's own would be the ending.
        if matches!(outcome.ending, Ending::Exited(1..)) && messages.lines().any(reports_a_kill) {
            return Err(ToolchainError::Killed);
        }
        if messages.contains("File size limit exceeded signal") {
            messages = format!("{STOPPED}{}.\n", Ending::DiskLimit);
        } else if !matches!(outcome.ending, Ending::Exited(_)) {
            messages.insert_str(0, &format!("{STOPPED}{}.\n", outcome.ending));
        }
        let kept = outcome.kept.into_iter();
        let made = kept.filter(|(name, _)| !given.contains(name));
        Ok(Compilation {
            products: outcome.ending.is_success().then(|| made.collect()),
            messages,
            cpu: outcome.cpu,
        })
    }
}

/// `text` with file names as their author wrote them, rather than as paths in the box `folder`.
pub fn without_folder(text: &str, folder: &str) -> String {
    text.replace(&format!("{folder}/"), "")
        .replace(&format!("{ANY_BOX}/"), "")
}

/// Whether this is gcc's own report that one of its passes died of SIGKILL.
fn reports_a_kill(line: &str) -> bool {
    line.split_once(": ").is_some_and(|(speaker, rest)| {
        !speaker.contains([':', ' ']) && rest.starts_with("fatal error: Killed signal terminated")
    })
}

/// Without it, tools mangle file names that have accents.
pub const UTF_8: (&str, &str) = ("LC_ALL", "C.UTF-8");

pub fn variables(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
    pairs
        .iter()
        .map(|(name, value)| (name.to_string(), value.to_string()))
        .collect()
}

pub fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}

pub fn in_box(files: &Files) -> Vec<(String, Source<'_>)> {
    files
        .iter()
        .map(|(name, bytes)| (name.to_owned(), Source::Bytes(bytes)))
        .collect()
}

/// A file's name as an argument that no tool takes for an option or a list of options.
pub fn operand(name: &str) -> String {
    if name.starts_with(['-', '@']) {
        format!("./{name}")
    } else {
        name.to_owned()
    }
}

/// `sources` without what an earlier build made of them. A tool would prefer a precompiled header,
/// class or module that a student sent to the instructor's source.
pub fn without_leftovers(sources: &Files) -> Files {
    let is_leftover = |name: &str| {
        name.split('/').any(|part| {
            let extension = part.rsplit_once('.').map_or("", |(_, extension)| extension);
            part == PRODUCTS || matches!(extension, "gch" | "o" | "so" | "class" | "pyc")
        })
    };
    select(sources, |name| !is_leftover(name))
}

fn select(files: &Files, wanted: impl Fn(&str) -> bool) -> Files {
    let wanted = files.iter().filter(|(name, _)| wanted(name));
    wanted
        .map(|(name, bytes)| (name.to_owned(), bytes.to_vec()))
        .collect()
}
