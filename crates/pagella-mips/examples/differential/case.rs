//! A program to compare, and what came of it on either side.

use std::fs;
use std::path::{Path, PathBuf};

use pagella_mips::{Cause, Ending, Limits, Machine, Options, Source, assemble_in_order};

#[derive(Clone)]
pub struct Case {
    pub name: String,
    /// The files to assemble, then those that they include.
    pub sources: Vec<Source>,
    pub assembled: usize,
    pub input: Vec<u8>,
    pub delayed_branching: bool,
    pub max_steps: u64,
}

#[derive(Debug, Default, PartialEq)]
pub struct Observed {
    pub ending: String,
    pub exit_code: i32,
    pub count: u64,
    pub output: String,
    pub words: String,
}

impl Case {
    pub fn new(text: String) -> Self {
        let sources = vec![Source::new("main.asm", text)];
        Self {
            name: String::new(),
            sources,
            assembled: 1,
            input: Vec::new(),
            delayed_branching: false,
            max_steps: 20_000,
        }
    }

    /// Writes the files under `folder`, and returns those to assemble.
    pub fn save(&self, folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
        let mut paths = Vec::new();
        for source in &self.sources {
            let path = folder.join(&source.name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, &source.text)?;
            paths.push(path);
        }
        fs::write(folder.join("input"), &self.input)?;
        paths.truncate(self.assembled);
        Ok(paths)
    }

    pub fn run(&self) -> Observed {
        let options = Options {
            delayed_branching: self.delayed_branching,
            ..Options::default()
        };
        let Ok(program) = assemble_in_order(&self.sources, &options) else {
            return Observed {
                ending: "assembly_error".into(),
                ..Observed::default()
            };
        };
        let limits = Limits {
            max_steps: self.max_steps,
            ..Limits::default()
        };
        let mut machine = Machine::new(&program);
        let run = machine.run(&self.input, &limits);
        let (ending, exit_code) = match &run.ending {
            _ if machine.trace(&self.input, &limits).0 != run => ("traced run differs", 0),
            Ending::Exit { code } => ("exit", *code),
            Ending::StepLimit => ("step_limit", 0),
            Ending::OutputLimit => ("output_limit", 0),
            Ending::Fault(fault) => match fault.cause {
                Cause::EndOfInput => ("end_of_input", 0),
                Cause::NeedsWindow { .. } => ("needs_window", 0),
                _ => ("runtime_error", 0),
            },
        };
        let words: Vec<String> = program
            .instructions()
            .map(|i| format!("{:08x}", i.word))
            .collect();
        Observed {
            ending: ending.into(),
            exit_code,
            count: run.instructions,
            output: String::from_utf8_lossy(&run.output).into(),
            words: words.join(" "),
        }
    }
}

impl Observed {
    /// The first way in which this differs from MARS's result, if any. Where MARS dies of a Java
    /// exception, we must report an error.
    pub fn difference(&self, mars: &Self) -> Option<String> {
        let ending = match mars.ending.as_str() {
            "assembler_crash" => "assembly_error",
            "crash" => "runtime_error",
            ending => ending,
        };
        if (self.ending.as_str(), self.exit_code) != (ending, mars.exit_code) {
            return Some(format!(
                "ends in {} {}, MARS in {} {}",
                self.ending, self.exit_code, mars.ending, mars.exit_code
            ));
        }
        let count = || {
            (self.count != mars.count).then(|| format!("count {}, MARS {}", self.count, mars.count))
        };
        first_difference("word", ' ', &self.words, &mars.words)
            .or_else(|| first_difference("output line", '\n', &self.output, &mars.output))
            .or_else(count)
    }
}

fn first_difference(what: &str, separator: char, ours: &str, mars: &str) -> Option<String> {
    let same = ours
        .split(separator)
        .zip(mars.split(separator))
        .take_while(|(a, b)| a == b)
        .count();
    let at = |text: &str| {
        text.split(separator)
            .nth(same)
            .unwrap_or("(none)")
            .chars()
            .take(80)
            .collect::<String>()
    };
    (ours != mars).then(|| {
        format!(
            "{what} {} is {:?}, in MARS {:?}",
            same + 1,
            at(ours),
            at(mars)
        )
    })
}
