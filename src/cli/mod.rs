//! The command line: one file per command.

mod anagram;
mod assignment;
mod assignments;
mod backup;
mod bulk;
mod check;
mod client;
mod completions;
mod deal;
mod doctor;
mod files;
mod grade;
mod gradebook;
mod log;
mod login;
mod mips;
mod new;
mod place;
mod play;
mod process;
mod project_number;
mod reference;
mod refresh;
mod report;
mod roster;
mod serve;
mod similarity;
mod solve;
mod standing;
mod submit;
mod worker;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the API, the workers and the daily schedule
    Serve(serve::Args),
    /// Run workers only, on DATABASE_URL
    Worker(worker::Args),
    /// Save the whole database to a file
    Backup(backup::Args),
    /// Fill an empty database from a backup
    Restore(backup::Args),
    /// Upload your work to a server, and print its report
    Submit(submit::Args),
    /// Log in to a server, for the commands that follow
    Login(login::Args),
    /// End the login
    Logout,
    /// Import a course's roster, or print it
    Roster(roster::Args),
    /// Upload, regrade or download an assignment of a course
    Assignment(assignments::Args),
    /// Download a course's gradebook
    Gradebook(gradebook::Args),
    /// Grade a whole class from Moodle's zip, here or on a server
    Bulk(bulk::Args),
    /// Bring a course's results up to date
    Refresh(refresh::Args),
    /// Grade one submission, with no server
    Grade(grade::Args),
    /// Find copied work in a folder or in Moodle's zip, with no server
    Similarity(similarity::Args),
    /// Print an assignment's reference output for standard input
    Reference(reference::Args),
    /// Write a new assignment folder
    New(new::Args),
    /// Validate an assignment and the solutions that it ships
    Check(check::Args),
    /// Run a MARS program on standard input and output
    Mips(mips::Args),
    /// Print winnable Klondike deals
    Deal(deal::Args),
    /// Decide the Klondike deal on standard input
    Solve(solve::Args),
    /// Print the anagrams of a phrase
    Anagram(anagram::Args),
    /// Play a game against the computer
    Play(play::Args),
    /// Print the project, 0 to 8, that a name gives
    ProjectNumber(project_number::Args),
    /// Show what this host can do, and how to get the rest
    Doctor(doctor::Args),
    /// Print a shell's completion script
    Completions(completions::Args),
}

/// Runs the command named on the command line. A command that cannot do its work exits with 2.
pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Serve(args) => serve::run(args),
        Command::Worker(args) => worker::run(args),
        Command::Backup(args) => backup::save(args),
        Command::Restore(args) => backup::restore(args),
        Command::Submit(args) => submit::run(args),
        Command::Login(args) => login::run(args),
        Command::Logout => login::log_out(),
        Command::Roster(args) => roster::run(args),
        Command::Assignment(args) => assignments::run(args),
        Command::Gradebook(args) => gradebook::run(args),
        Command::Bulk(args) => bulk::run(args),
        Command::Refresh(args) => refresh::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Similarity(args) => similarity::run(args),
        Command::Reference(args) => reference::run(args),
        Command::New(args) => new::run(args),
        Command::Check(args) => check::run(args),
        Command::Mips(args) => mips::run(args),
        Command::Deal(args) => deal::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Anagram(args) => anagram::run(args),
        Command::Play(args) => play::run(args),
        Command::ProjectNumber(args) => project_number::run(args),
        Command::Doctor(args) => doctor::run(args),
        Command::Completions(args) => completions::run(args),
    };
    outcome.unwrap_or_else(|error| {
        if reader_left(&error) {
            return ExitCode::SUCCESS;
        }
        eprintln!("pagella: {error:#}");
        ExitCode::from(2)
    })
}

/// `pagella anagram … | head` closes the pipe on purpose.
fn reader_left(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
}
