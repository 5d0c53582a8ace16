//! Test files and outputs, which stay on disk when they are large.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::sync::Arc;

use pagella_core::{Digest, Hasher, text};
use pagella_sandbox::Source;

/// The most that one blob holds in memory.
const IN_MEMORY: usize = 1 << 20;

const BUFFER: usize = 1 << 16;

/// Bytes that never change, cheap to clone.
#[derive(Clone, Debug)]
pub(crate) enum Blob {
    Memory(Arc<[u8]>),
    /// A file of an assignment folder, and its size.
    Path(PathBuf, u64),
    /// A temporary file with no name, which no program can find and no crash leaves behind.
    Spooled(Arc<File>, u64),
}

impl Blob {
    pub fn new(bytes: impl AsRef<[u8]>) -> Self {
        Self::Memory(bytes.as_ref().into())
    }

    /// Like `new`, but on disk if large.
    pub fn spool(bytes: &[u8]) -> io::Result<Self> {
        let mut spool = Spool::default();
        spool.write_all(bytes)?;
        Ok(spool.finish())
    }

    pub fn size(&self) -> u64 {
        match self {
            Self::Memory(bytes) => bytes.len() as u64,
            Self::Path(_, size) | Self::Spooled(_, size) => *size,
        }
    }

    /// Whether both are in memory and the same, which every comparison accepts.
    pub fn is_plainly(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Memory(one), Self::Memory(other)) if one == other)
    }

    /// What the sandbox copies into a box.
    pub fn source(&self) -> Source<'_> {
        match self {
            Self::Memory(bytes) => Source::Bytes(bytes),
            Self::Path(path, _) => Source::Path(path),
            Self::Spooled(file, _) => Source::File(file),
        }
    }

    pub fn reader(&self) -> io::Result<Box<dyn BufRead + '_>> {
        Ok(match self {
            Self::Memory(bytes) => Box::new(&**bytes),
            Self::Path(path, _) => Box::new(BufReader::with_capacity(BUFFER, File::open(path)?)),
            Self::Spooled(file, _) => Box::new(BufReader::with_capacity(BUFFER, ByOffset(file, 0))),
        })
    }

    /// The first `most` bytes.
    pub fn start(&self, most: u64) -> io::Result<Cow<'_, [u8]>> {
        let length = self.size().min(most);
        if let Self::Memory(bytes) = self {
            return Ok(Cow::Borrowed(&bytes[..length as usize]));
        }
        let mut bytes = Vec::with_capacity(length as usize);
        self.reader()?.take(length).read_to_end(&mut bytes)?;
        Ok(Cow::Owned(bytes))
    }

    pub fn bytes(&self) -> io::Result<Cow<'_, [u8]>> {
        self.start(u64::MAX)
    }

    /// How it begins, as text that is safe to store and show.
    pub fn excerpt(&self, limit: usize) -> io::Result<String> {
        Ok(text::excerpt(&self.start(limit as u64 + 1)?, limit))
    }

    pub fn digest(&self) -> io::Result<Digest> {
        let mut hasher = Hasher::default();
        io::copy(&mut self.reader()?, &mut hasher)?;
        Ok(hasher.finish())
    }
}

/// Reads a file without moving the position that other threads share.
struct ByOffset<'a>(&'a File, u64);

impl Read for ByOffset<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read_at(buffer, self.1)?;
        self.1 += length as u64;
        Ok(length)
    }
}

/// Collects a stream into a [`Blob`].
#[derive(Default)]
pub(crate) struct Spool {
    memory: Vec<u8>,
    file: Option<File>,
    size: u64,
}

impl Spool {
    pub fn finish(self) -> Blob {
        match self.file {
            Some(file) => Blob::Spooled(Arc::new(file), self.size),
            None => Blob::Memory(self.memory.into()),
        }
    }
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.file.is_none() && self.memory.len() + bytes.len() > IN_MEMORY {
            let file = self.file.insert(tempfile::tempfile()?);
            file.write_all(&std::mem::take(&mut self.memory))?;
        }
        match &mut self.file {
            Some(file) => file.write_all(bytes)?,
            None => self.memory.extend_from_slice(bytes),
        }
        self.size += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
