//! `backup` and `restore`.

use std::fs::{File, Permissions};
use std::io::{self, BufWriter, IsTerminal, Read, Seek};
use std::os::fd::AsRawFd;
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use rustix::fs::{AtFlags, CWD, linkat};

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
        // Until then it has no name, so a backup that is killed leaves nothing behind.
        let cannot = || format!("cannot write {}", args.file.display());
        let folder = std::path::absolute(&args.file)?.with_file_name("");
        let draft = tempfile::tempfile_in(&folder).with_context(cannot)?;
        draft
            .set_permissions(Permissions::from_mode(0o600))
            .with_context(cannot)?;
        backup::save(&mut db, BufWriter::new(&draft)).await?;
        draft.sync_all().with_context(cannot)?;
        give_name(draft, &folder, &args.file).with_context(cannot)?;
        Ok(File::open(folder)?.sync_all()?)
    })
}

/// Puts a file that has no name at `path`, in one step.
fn give_name(mut draft: File, folder: &Path, path: &Path) -> io::Result<()> {
    let descriptor = format!("/proc/self/fd/{}", draft.as_raw_fd());
    let named = tempfile::Builder::new().make_in(folder, |name| {
        if linkat(CWD, descriptor.as_str(), CWD, name, AtFlags::SYMLINK_FOLLOW).is_ok() {
            return File::open(name);
        }
        // NFS, where backups often go, cannot link a file that has no name.
        let mut copy = File::options()
            .write(true)
            .create_new(true)
            .mode(0o600)
            .open(name)?;
        draft.rewind()?;
        io::copy(&mut draft, &mut copy)?;
        Ok(copy)
    })?;
    named.as_file().sync_all()?;
    named.persist(path)?;
    Ok(())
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
