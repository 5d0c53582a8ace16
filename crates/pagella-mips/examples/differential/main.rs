//! Compares the assembler and the simulator with MARS 4.5: machine words, output, ending and
//! count, on generated programs and on folders of real ones.

mod case;
mod folder;
mod generate;
mod mars;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use case::Case;
use mars::Mars;

#[derive(Parser)]
struct Args {
    /// The path of Mars4_5.jar
    jar: PathBuf,
    /// Folders of real programs
    folders: Vec<PathBuf>,
    /// How many programs to generate
    #[arg(long, default_value_t = 2000)]
    generated: u64,
    /// How many copies of real programs to run, each with one slip of the hand
    #[arg(long, default_value_t = 0)]
    damaged: usize,
    /// The number of the first generated or damaged one; a number always gives the same program
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many programs to run again on MARS's own command line, as a check on the driver
    #[arg(long, default_value_t = 5)]
    cross_check: usize,
    /// A folder in which to save the programs that differ
    #[arg(long)]
    keep: Option<PathBuf>,
}

fn main() -> anyhow::Result<ExitCode> {
    let args = Args::parse();
    let mut real = Vec::new();
    for folder in &args.folders {
        folder::collect(folder, &mut real)?;
    }
    let mut mars = Mars::start(&args.jar)?;
    let forms = mars.forms.clone();
    let generated =
        (args.seed..args.seed + args.generated).map(|seed| generate::program(seed, &forms));

    let mut differences = 0;
    compare("generated", generated, &args, &mut mars, &mut differences)?;
    let unused: Vec<_> = forms
        .iter()
        .filter(|form| !mars.used.contains(*form))
        .collect();
    println!(
        "{} of MARS's {} forms assembled",
        forms.len() - unused.len(),
        forms.len()
    );
    if unused.len() < 10 {
        unused
            .iter()
            .for_each(|form| println!("  never assembled: {form}"));
    }
    compare(
        "real",
        real.iter().cloned(),
        &args,
        &mut mars,
        &mut differences,
    )?;
    let copies = real.iter().cycle().take(args.damaged).zip(args.seed..);
    let damaged = copies.map(|(case, seed)| generate::damaged(case, seed));
    compare("damaged", damaged, &args, &mut mars, &mut differences)?;
    println!("{differences} differences");
    Ok(if differences == 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn compare(
    kind: &str,
    cases: impl Iterator<Item = Case>,
    args: &Args,
    mars: &mut Mars,
    differences: &mut usize,
) -> anyhow::Result<()> {
    let mut endings = BTreeMap::<String, usize>::new();
    let mut cross_checked = 0;
    for case in cases {
        let expected = mars.run(&case)?;
        *endings.entry(expected.ending.clone()).or_default() += 1;
        // It read the clock or opened a path.
        if expected.ending == "not_comparable" {
            continue;
        }
        let mut difference = case.run().difference(&expected);
        // Only what the driver saw to be harmless runs unconfined, and unseeded numbers differ there.
        if kind == "generated" && cross_checked < args.cross_check && expected.ending == "exit" {
            cross_checked += 1;
            if !mars.confirms(&case, &expected)? {
                difference = Some("the driver and MARS's command line disagree".into());
            }
        }
        if let Some(difference) = difference {
            *differences += 1;
            println!("{differences}. {}: {difference}", case.name);
            if let Some(keep) = &args.keep {
                case.save(&keep.join(differences.to_string()))?;
            }
        }
    }
    println!(
        "{} {kind} programs, {cross_checked} cross-checked; in MARS: {endings:?}",
        endings.values().sum::<usize>()
    );
    Ok(())
}
