//! MARS, through our driver or through its own command line.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, bail};
use tempfile::TempDir;

use crate::case::{Case, Observed};

pub struct Mars {
    jar: PathBuf,
    scratch: TempDir,
    driver: Child,
    answers: BufReader<ChildStdout>,
    /// An example of each instruction with each list of operands that MARS knows.
    pub forms: Vec<String>,
    /// The forms that MARS chose for the programs that assembled.
    pub used: BTreeSet<String>,
}

fn java(scratch: &Path) -> Command {
    let mut java = Command::new("java");
    // MARS asks for a full collection at each reset.
    java.args([
        "-XX:+UseSerialGC",
        "-XX:-OmitStackTraceInFastThrow",
        "-XX:+DisableExplicitGC",
        "-Djava.awt.headless=true",
        "-Dfile.encoding=UTF-8",
    ]);
    java.env("LC_ALL", "C.UTF-8")
        .current_dir(scratch.join("files"));
    java
}

impl Mars {
    pub fn start(jar: &Path) -> anyhow::Result<Self> {
        let jar = jar
            .canonicalize()
            .with_context(|| format!("cannot read {}", jar.display()))?;
        let scratch = tempfile::tempdir()?;
        fs::create_dir(scratch.path().join("files"))?;
        fs::write(
            scratch.path().join("Driver.java"),
            include_str!("Driver.java"),
        )?;
        let mut driver = java(scratch.path())
            .arg("-cp")
            .args([&jar, &scratch.path().join("Driver.java")])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("cannot start java; install a JDK, 17 or later")?;
        let answers = BufReader::new(driver.stdout.take().context("no pipe from java")?);
        let mut mars = Self {
            jar,
            scratch,
            driver,
            answers,
            forms: Vec::new(),
            used: BTreeSet::new(),
        };
        mars.forms = mars.answer()?.split(';').map(String::from).collect();
        Ok(mars)
    }

    fn answer(&mut self) -> anyhow::Result<String> {
        (&mut self.answers)
            .lines()
            .next()
            .context("the driver stopped; is the jar MARS 4.5?")?
            .map_err(Into::into)
    }

    pub fn run(&mut self, case: &Case) -> anyhow::Result<Observed> {
        let (_folder, files) = self.prepare(case)?;
        let files: Vec<_> = files.iter().map(|file| file.to_string_lossy()).collect();
        let requests = self.driver.stdin.as_mut().context("no pipe to java")?;
        let input = hex::encode(&case.input);
        writeln!(
            requests,
            "{}\t{}\t{input}\t{}",
            case.max_steps,
            case.delayed_branching,
            files.join("\t")
        )?;
        let answer = self.answer()?;
        let [ending, exit_code, count, output, words, forms] =
            answer.split('\t').collect::<Vec<_>>()[..]
        else {
            bail!("the driver answered {answer:?}");
        };
        self.used
            .extend(forms.split_terminator(';').map(String::from));
        Ok(Observed {
            ending: ending.into(),
            exit_code: exit_code.parse()?,
            count: count.parse()?,
            output: String::from_utf8_lossy(&hex::decode(output)?).into(),
            // A `b` to a label named like an instruction goes to the next instruction, but MARS
            // leaves nonsense in its encoding, which no program can read.
            words: words.replace("043fffff", "04010000"),
        })
    }

    /// Whether MARS's own command line prints the output and count that the driver reported.
    pub fn confirms(&self, case: &Case, driven: &Observed) -> anyhow::Result<bool> {
        let (folder, files) = self.prepare(case)?;
        let plain = java(self.scratch.path())
            .arg("-jar")
            .arg(&self.jar)
            .args(["me", "nc", "sm", "ic", &case.max_steps.to_string()])
            .args(case.delayed_branching.then_some("db"))
            .args(files)
            .stdin(File::open(folder.path().join("input"))?)
            .output()?;
        let messages = String::from_utf8_lossy(&plain.stderr);
        Ok(String::from_utf8_lossy(&plain.stdout) == driven.output
            && messages.trim_end().lines().last() == Some(&driven.count.to_string()))
    }

    /// Saves the program, and removes the files that the last one wrote.
    fn prepare(&self, case: &Case) -> anyhow::Result<(TempDir, Vec<PathBuf>)> {
        for written in fs::read_dir(self.scratch.path().join("files"))? {
            fs::remove_file(written?.path())?;
        }
        let folder = tempfile::tempdir_in(&self.scratch)?;
        let files = case.save(folder.path())?;
        Ok((folder, files))
    }
}

impl Drop for Mars {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        _ = self.driver.wait();
    }
}
