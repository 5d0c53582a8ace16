//! Tries each part of the host that Pagella depends on, rather than looking for its files.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use pagella_core::{Files, Language, Limits};
use pagella_engines::anagrams;
use pagella_grader::languages::{self, Build, Program};
use pagella_sandbox::{Input, Level, Output, Sandbox, Settings, Source};
use sqlx::{Connection, PgConnection};

use crate::db;

#[derive(clap::Args)]
pub struct Args {}

/// For each language, a program that prints `ok`.
const SAMPLES: [(Language, &str); 4] = [
    (
        Language::C,
        "#include <stdio.h>\nint main(void) { puts(\"ok\"); }",
    ),
    (
        Language::Cpp,
        "#include <cstdio>\nint main() { std::puts(\"ok\"); }",
    ),
    (Language::Python, "print('ok')"),
    (
        Language::Java,
        "class A { public static void main(String[] a) { System.out.println(\"ok\"); } }",
    ),
];

/// Exits with 1 when this host may not grade at all.
pub fn run(_args: Args) -> anyhow::Result<ExitCode> {
    let settings = Settings::from_env()?;
    let minimum = settings.minimum;
    let sandbox = Sandbox::new(Settings {
        minimum: Level::Seccomp,
        ..settings
    });

    heading("Sandbox")?;
    for level in Level::ALL {
        let missing = match &sandbox {
            Ok(sandbox) => sandbox.why_not(level).map(String::from),
            Err(error) => Some(error.to_string()),
        };
        let (gives, remedy) = about(level);
        finding(
            level,
            missing.map_or(Ok(gives), |reason| Err(format!("{reason}\n{remedy}"))),
        )?;
    }
    let sandbox = sandbox.ok().filter(|sandbox| sandbox.level() >= minimum);

    if let Some(sandbox) = &sandbox {
        heading("Languages")?;
        finding(Language::Mips, Ok::<_, &str>("built in"))?;
        for (language, source) in SAMPLES {
            finding(language, try_language(sandbox, language, source))?;
        }
        finding("valgrind", try_counting(sandbox))?;
    }

    heading("Database")?;
    finding("postgres", try_postgres())?;

    heading("Dictionaries")?;
    for language in anagrams::Language::ALL {
        finding(
            language.code(),
            language.installed().map(|path| path.display()),
        )?;
    }

    let verdict = match &sandbox {
        Some(sandbox) => format!("grades at level `{}`", sandbox.level()),
        None => "cannot grade".into(),
    };
    writeln!(
        io::stdout(),
        "This host {verdict}; the minimum is `{minimum}`."
    )?;
    Ok(ExitCode::from(u8::from(sandbox.is_none())))
}

/// What a level adds, and how to get it.
fn about(level: Level) -> (&'static str, &'static str) {
    match level {
        Level::Seccomp => (
            "programs make only listed system calls, within limits",
            "Use Linux 5.13 or later. As root, keep CAP_SETUID, CAP_SETGID, CAP_CHOWN, CAP_KILL, \
             CAP_FOWNER and CAP_DAC_OVERRIDE, or run as an ordinary user.",
        ),
        Level::Landlock => (
            "programs open only their own folder and the system's libraries",
            "Use Linux 5.13 or later with `landlock` in the kernel's `lsm=` list, and Docker 23 \
             or later.",
        ),
        Level::Namespaces => (
            "programs see no other file or process",
            "Optional. Run as root, or allow user namespaces (Ubuntu: sysctl \
             kernel.apparmor_restrict_unprivileged_userns=0). Docker denies them by default.",
        ),
        Level::Cgroup => (
            "the kernel itself caps memory and threads",
            "Optional. Name a delegated cgroup v2 folder in PAGELLA_SANDBOX_CGROUP, as \
             docs/security.md shows.",
        ),
    }
}

fn try_language(sandbox: &Sandbox, language: Language, source: &str) -> anyhow::Result<String> {
    let (version, program) = build(sandbox, language, source)?;
    let run = program.run(sandbox, &Limits::default(), Input::Empty, Output::Capture)?;
    let errors = String::from_utf8_lossy(&run.stderr);
    ensure!(
        run.stdout == b"ok\n",
        "a small program {}\n{errors}",
        run.ending
    );
    Ok(version)
}

fn try_counting(sandbox: &Sandbox) -> anyhow::Result<String> {
    let version = languages::counter_version()?;
    let (language, source) = SAMPLES[0];
    let (_, program) = build(sandbox, language, source)?;
    let (input, printed) = (Source::Bytes(b""), Source::Bytes(b"ok\n"));
    let count = program.count(sandbox, &Limits::default(), input, printed)?;
    count.context("it could not count a small program")?;
    Ok(format!("{version}, for the efficiency bonus in C and C++"))
}

fn build(sandbox: &Sandbox, language: Language, source: &str) -> anyhow::Result<(String, Program)> {
    let toolchain = languages::toolchain(language).context("it has no toolchain")?;
    let version = toolchain.version()?;
    let files = Files::from_iter([(format!("A.{}", language.extensions()[0]), source.into())]);
    let built = toolchain.build(sandbox, &Build::of(&files))?;
    let failed = || format!("a small program does not compile\n{}", built.messages);
    Ok((version, built.program.with_context(failed)?))
}

fn try_postgres() -> anyhow::Result<String> {
    let Some(url) = std::env::var("DATABASE_URL")
        .ok()
        .filter(|url| !url.is_empty())
    else {
        return Ok(format!(
            "a private one, from {}",
            db::programs::find(None)?.display()
        ));
    };
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let connect = async {
        anyhow::Ok(
            tokio::time::timeout(Duration::from_secs(5), PgConnection::connect(&url)).await??,
        )
    };
    match runtime.block_on(connect) {
        Ok(_) => Ok("DATABASE_URL answers".into()),
        Err(error) => {
            anyhow::bail!("{error}\nCorrect DATABASE_URL, or unset it for a private one.")
        }
    }
}

fn heading(title: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{title}")
}

fn finding(name: impl Display, found: Result<impl Display, impl Display>) -> io::Result<()> {
    let (mark, text) = match found {
        Ok(text) => ("ok", text.to_string()),
        Err(text) => ("no", text.to_string()),
    };
    let text = text.trim_end().replace('\n', &format!("\n{:18}", ""));
    writeln!(io::stdout(), "  {mark}  {name:10}  {text}")
}
