//! The files that commands send, and where those that they download go.

use std::fs::Permissions;
use std::io::{self, IsTerminal, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

#[derive(clap::Args)]
pub struct Output {
    /// Write to this file [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

impl Output {
    /// A download that breaks off leaves any earlier file as it was.
    pub fn text(&self, mut content: impl Read) -> anyhow::Result<()> {
        let Some(path) = &self.output else {
            io::copy(&mut content, &mut io::stdout().lock())?;
            return Ok(());
        };
        replace(path, &mut content).with_context(|| format!("cannot save {}", path.display()))
    }

    /// Like [`Self::text`], but never to a terminal.
    pub fn binary(&self, content: impl Read) -> anyhow::Result<()> {
        if self.output.is_none() && io::stdout().is_terminal() {
            bail!("this file is not text. Name a place for it with --output FILE");
        }
        self.text(content)
    }
}

fn replace(path: &Path, content: &mut impl Read) -> io::Result<()> {
    // A device, a pipe or a link is written through, and stays what it is.
    if path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
        return io::copy(content, &mut std::fs::File::create(path)?).map(drop);
    }
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    let mut file = tempfile::Builder::new()
        .permissions(Permissions::from_mode(0o666))
        .tempfile_in(folder.unwrap_or(Path::new(".")))?;
    io::copy(content, &mut file)?;
    file.persist(path)?;
    Ok(())
}

/// Reads a file that a command was given, unless it is larger than the server takes.
pub fn read(path: &Path, limit: usize) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    if bytes.len() > limit {
        bail!(
            "{} is too large: the limit is {} MiB",
            path.display(),
            limit >> 20
        );
    }
    Ok(bytes)
}
