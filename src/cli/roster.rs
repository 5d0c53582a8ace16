use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Deserialize;

use super::client::{self, Client};
use super::{files, place};
use crate::exports::text_cell;

#[derive(clap::Args)]
pub struct Args {
    /// A CSV, XLSX or ODS file to import [default: print the roster as CSV]
    file: Option<PathBuf>,
    /// Show what would change, and change nothing
    #[arg(long, requires = "file")]
    dry_run: bool,
    #[command(flatten)]
    course: place::Course,
    #[command(flatten)]
    client: client::Options,
}

#[derive(Deserialize)]
struct Person {
    username: String,
    name: String,
    email: Option<String>,
    role: String,
}

#[derive(Deserialize)]
struct Imported {
    added: usize,
    updated: usize,
    unchanged: usize,
    changes: Vec<Change>,
    absent: Vec<String>,
    notes: Vec<String>,
}

#[derive(Deserialize)]
struct Change {
    row: u64,
    username: String,
    name: String,
    role: String,
    action: String,
    #[serde(default)]
    fields: Vec<String>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let client = Client::new(args.client)?;
    let path = format!("{}/roster", args.course.path(&client)?);
    match args.file {
        Some(file) => {
            let file = files::read(&file, crate::roster::MAX_BYTES)?;
            let imported =
                client.send("POST", &format!("{path}?dry_run={}", args.dry_run), &file)?;
            print_changes(&imported, args.dry_run)
        }
        None => print_people(client.list(&path)?),
    }?;
    Ok(ExitCode::SUCCESS)
}

fn print_people(people: Vec<Person>) -> anyhow::Result<()> {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    sheet.write_record(["username", "name", "email", "role"])?;
    for Person {
        username,
        name,
        email,
        role,
    } in people
    {
        sheet.write_record(
            [username, name, email.unwrap_or_default(), role].map(|text| text_cell(&text)),
        )?;
    }
    Ok(std::io::stdout().write_all(&sheet.into_inner()?)?)
}

fn print_changes(imported: &Imported, dry_run: bool) -> anyhow::Result<()> {
    let mut out = std::io::stdout().lock();
    for Change {
        row,
        username,
        name,
        role,
        action,
        fields,
    } in &imported.changes
    {
        let fields = if fields.is_empty() {
            String::new()
        } else {
            format!(": {}", fields.join(", "))
        };
        writeln!(
            out,
            "row {row}: {action} {username} ({name}, {role}){fields}"
        )?;
    }
    imported
        .notes
        .iter()
        .for_each(|note| eprintln!("note: {note}"));
    if !imported.absent.is_empty() {
        eprintln!(
            "note: not in the file, and still enrolled: {}",
            imported.absent.join(", ")
        );
    }
    let Imported {
        added,
        updated,
        unchanged,
        ..
    } = imported;
    let caveat = if dry_run {
        " (a dry run: nothing was changed)"
    } else {
        ""
    };
    Ok(writeln!(
        out,
        "{added} added, {updated} updated, {unchanged} unchanged{caveat}"
    )?)
}
