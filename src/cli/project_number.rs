use std::io::{self, Write};
use std::process::ExitCode;

use pagella_engines::project_number::Working;

#[derive(clap::Args)]
pub struct Args {
    /// Every given name, then the surname, as in: Ugo Re
    #[arg(required = true, value_name = "NAME")]
    words: Vec<String>,
    /// Print the number and the working as JSON
    #[arg(long)]
    json: bool,
}

/// Standard output holds the number alone, for scripts.
pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let working = Working::of(&args.words.join(" "))?;
    if args.json {
        writeln!(io::stdout(), "{}", serde_json::to_string(&working)?)?;
        return Ok(ExitCode::SUCCESS);
    }
    if working.corrected {
        eprintln!(
            "Write the name as \"{}\": capital initials, single blanks and no accents.",
            working.name
        );
    }
    if working.incomplete {
        eprintln!("That is one word. Give both the name and the surname, as in \"Ugo Re\".");
    }
    eprintln!("{working}");
    writeln!(io::stdout(), "{}", working.number)?;
    Ok(ExitCode::SUCCESS)
}
