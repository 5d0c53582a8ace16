//! `backup` and `restore`.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::process::Data;
use crate::backup;
use crate::db::{self, PrivatePostgres};

#[derive(clap::Args)]
pub struct Args {
    /// The backup, or - for standard output or input
    file: PathBuf,
    #[command(flatten)]
    data: Data,
}

pub fn save(args: Args) -> anyhow::Result<ExitCode> {
    let (options, _private) = args.data.database(PrivatePostgres::visit)?;
    block_on(async {
        let mut db = db::connect(&options).await?;
        if args.file == Path::new("-") {
            ensure!(
                !io::stdout().is_terminal(),
                "a backup is not text. Name a file for it"
            );
            // Not an `io::Error`: a reader that leaves early has no backup, which is a failure.
            let saved = backup::save(&mut db, io::stdout()).await;
            return saved.map_err(|error| anyhow::anyhow!("{error:#}"));
        }
        // Readable by its owner alone, and in place of an earlier backup only once it is whole.
        let cannot = || format!("cannot write {}", args.file.display());
        let folder = std::path::absolute(&args.file)?.with_file_name("");
        let draft = tempfile::NamedTempFile::new_in(&folder).with_context(cannot)?;
        backup::save(&mut db, BufWriter::new(draft.as_file())).await?;
        draft.as_file().sync_all().with_context(cannot)?;
        draft.persist(&args.file).with_context(cannot)?;
        Ok(File::open(folder)?.sync_all()?)
    })
}

pub fn restore(args: Args) -> anyhow::Result<ExitCode> {
    let file: Box<dyn Read> = match File::open(&args.file) {
        _ if args.file == Path::new("-") => Box::new(io::stdin()),
        file => Box::new(file.with_context(|| format!("cannot read {}", args.file.display()))?),
    };
    let (options, _private) = args.data.database(PrivatePostgres::start)?;
    block_on(backup::restore(options, file))
}

fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<ExitCode> {
    tokio::runtime::Runtime::new()?.block_on(work)?;
    Ok(ExitCode::SUCCESS)
}
