//! Test files and outputs, which stay on disk when they are large.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::sync::Arc;

use pagella_core::{Digest, Hasher, text};
use pagella_sandbox::Source;

/// The most that one blob holds in memory.
const IN_MEMORY: usize = 1 << 20;

const BUFFER: usize = 1 << 16;

/// The most that all the files of a [`Pack`] hold in memory, and that each of them does.
const PACK_IN_MEMORY: usize = 2 << 20;
const SMALL: usize = 64 << 10;

const DISK_PER_MEMORY: u64 = 32;

/// Bytes that never change, cheap to clone.
#[derive(Clone, Debug)]
pub enum Blob {
    /// Few enough to hold.
    Memory(Arc<[u8]>),
    /// A file of an assignment folder, and its size.
    Path(PathBuf, u64),
    /// A temporary file with no name, which no program can find and no crash leaves behind.
    Spooled(Arc<File>, u64),
    /// Part of such a file: where it starts, and its size.
    Packed(Arc<File>, u64, u64),
}

impl Blob {
    /// A copy in memory.
    pub fn new(bytes: impl AsRef<[u8]>) -> Self {
        Self::Memory(bytes.as_ref().into())
    }

    /// How many bytes it has.
    pub fn size(&self) -> u64 {
        match self {
            Self::Memory(bytes) => bytes.len() as u64,
            Self::Path(_, size) | Self::Spooled(_, size) | Self::Packed(_, _, size) => *size,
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
            Self::Packed(file, start, size) => Source::Part(file, *start, *size),
        }
    }

    /// Reads it from its start.
    pub fn reader(&self) -> io::Result<Box<dyn BufRead + '_>> {
        Ok(match self {
            Self::Memory(bytes) => Box::new(&**bytes),
            Self::Path(path, _) => Box::new(BufReader::with_capacity(BUFFER, File::open(path)?)),
            Self::Spooled(file, _) => Box::new(BufReader::with_capacity(BUFFER, ByOffset(file, 0))),
            Self::Packed(file, start, size) => {
                let part = ByOffset(file, *start).take(*size);
                Box::new(BufReader::with_capacity(BUFFER, part))
            }
        })
    }

    /// The bytes from `offset`, and `most` of them at most.
    pub fn piece(&self, offset: u64, most: u64) -> io::Result<Vec<u8>> {
        let offset = offset.min(self.size());
        let mut piece = vec![0; (self.size() - offset).min(most) as usize];
        match self {
            Self::Memory(bytes) => (&bytes[offset as usize..]).read_exact(&mut piece)?,
            Self::Path(path, _) => File::open(path)?.read_exact_at(&mut piece, offset)?,
            Self::Spooled(file, _) => file.read_exact_at(&mut piece, offset)?,
            Self::Packed(file, start, _) => file.read_exact_at(&mut piece, start + offset)?,
        }
        Ok(piece)
    }

    /// Reads it from any place, with no buffer.
    pub(crate) fn cursor(&self) -> BlobCursor<'_> {
        BlobCursor(self, 0)
    }

    /// What a cache should count for keeping it. Room on disk is far cheaper than memory.
    pub fn weight(&self) -> u64 {
        match self {
            Self::Memory(_) => self.size(),
            _ => self.size() / DISK_PER_MEMORY,
        }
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

    /// All of it, in memory.
    pub fn bytes(&self) -> io::Result<Cow<'_, [u8]>> {
        self.start(u64::MAX)
    }

    /// How it begins, as text that is safe to store and show.
    pub fn excerpt(&self, limit: usize) -> io::Result<String> {
        Ok(text::excerpt(&self.start(limit as u64 + 1)?, limit))
    }

    /// Its SHA-256.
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

/// A blob, and a position in it.
pub(crate) struct BlobCursor<'a>(&'a Blob, u64);

impl Read for BlobCursor<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let piece = self.0.piece(self.1, buffer.len().min(BUFFER) as u64)?;
        buffer[..piece.len()].copy_from_slice(&piece);
        self.1 += piece.len() as u64;
        Ok(piece.len())
    }
}

impl Seek for BlobCursor<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => self.0.size().checked_add_signed(offset),
            SeekFrom::Current(offset) => self.1.checked_add_signed(offset),
        };
        self.1 = position.ok_or_else(|| io::Error::from(io::ErrorKind::InvalidInput))?;
        Ok(self.1)
    }
}

/// Keeps any number of files with little memory and one file descriptor.
#[derive(Default)]
pub(crate) struct Pack {
    in_memory: usize,
    file: Option<Arc<File>>,
    end: u64,
}

impl Pack {
    pub fn add(&mut self, bytes: &[u8]) -> io::Result<Blob> {
        if bytes.len() <= SMALL && self.in_memory + bytes.len() <= PACK_IN_MEMORY {
            self.in_memory += bytes.len();
            return Ok(Blob::new(bytes));
        }
        self.write(bytes)
    }

    /// All of a stream that is expected to have this size.
    pub fn read(&mut self, stream: &mut dyn Read, size: u64) -> io::Result<Blob> {
        if size > SMALL as u64 {
            return self.write(stream);
        }
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes)?;
        self.add(&bytes)
    }

    /// A copy of a blob, which may have a file of its own or be large for memory.
    pub fn keep(&mut self, blob: &Blob) -> io::Result<Blob> {
        match blob {
            Blob::Memory(bytes) => self.add(bytes),
            _ => self.write(blob.reader()?),
        }
    }

    /// `start`, followed by `more`.
    pub fn extend(&mut self, start: &Blob, more: &[u8]) -> io::Result<Blob> {
        match start {
            Blob::Packed(file, offset, size) if offset + size == self.end => {
                let added = self.write(more)?.size();
                Ok(Blob::Packed(file.clone(), *offset, size + added))
            }
            _ => self.write(start.reader()?.chain(more)),
        }
    }

    /// Everyone else reads by offset, so the file's own position is always at its end.
    fn write(&mut self, mut bytes: impl Read) -> io::Result<Blob> {
        let file = match &self.file {
            Some(file) => file.clone(),
            None => self.file.insert(tempfile::tempfile()?.into()).clone(),
        };
        let (start, size) = (self.end, io::copy(&mut bytes, &mut &*file)?);
        self.end += size;
        Ok(Blob::Packed(file, start, size))
    }
}

/// Collects a stream into a [`Blob`].
#[derive(Default)]
pub struct Spool {
    memory: Vec<u8>,
    file: Option<File>,
    size: u64,
}

impl Spool {
    /// What was written.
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
