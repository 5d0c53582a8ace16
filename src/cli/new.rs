use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use pagella_core::Files;
use pagella_grader::builtin;

macro_rules! scaffold {
    ($($name:literal,)*) => {
        [$(($name, include_str!(concat!("scaffold/", $name))),)*]
    };
}

const SCAFFOLD: &[(&str, &str)] = &scaffold![
    "assignment.toml",
    "statement.en.md",
    "tests/public/example.in",
    "tests/public/example.out",
    "tests/secret/large.in",
    "tests/secret/large.out",
    "solutions/accepted/sum.cpp",
    "solutions/wrong_answer/overflow.cpp",
];

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write, which must be new or empty
    folder: PathBuf,
    /// Write an editable copy of this built-in assignment, instead of a small example
    #[arg(long, value_name = "NAME")]
    from: Option<String>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let files: Files = match &args.from {
        None => SCAFFOLD
            .iter()
            .map(|(name, text)| ((*name).into(), (*text).into()))
            .collect(),
        Some(name) => builtin::files(name).with_context(|| {
            format!(
                "there is no built-in assignment {name}; use one of: {}",
                builtin::names().join(", ")
            )
        })?,
    };
    let folder = args.folder.display();
    let holds_something =
        fs::read_dir(&args.folder).is_ok_and(|mut entries| entries.next().is_some());
    ensure!(!holds_something, "{folder} is not empty; name a new folder");
    for (name, bytes) in files.iter() {
        let path = args.folder.join(name);
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, bytes))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    writeln!(
        io::stdout(),
        "Wrote {} files. Edit them, then run: pagella check {folder}",
        files.len()
    )?;
    Ok(ExitCode::SUCCESS)
}
