//! The index: words grouped by the set of letters that they use.
//!
//! A phrase can only spell words whose set is within its own, so it reads the directory
//! and then a small share of the groups. The file holds, in order:
//!
//! - the groups, each word after a byte with its length;
//! - the directory: for each group its letter set, its end and its checksum;
//! - the trailer: how many groups and words, and a checksum of the directory and these.

use std::fs::File;
use std::io::{self, Write};
use std::ops::{ControlFlow, Range};
use std::os::unix::fs::FileExt;

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::{LetterSet, Words};

/// Raise this when the layout changes, or when the same files would give other words.
pub const VERSION: u64 = 1;

const ENTRY_BYTES: usize = 12;
const TRAILER_BYTES: usize = 12;
/// Reading through a gap this small costs less than another system call.
const MAX_GAP: usize = 4 << 10;
const MAX_BATCH: usize = 128 << 10;

#[derive(Debug)]
enum Storage {
    File(File),
    Memory(Vec<u8>),
}

impl Storage {
    fn read(&self, range: Range<usize>, buffer: &mut Vec<u8>) -> io::Result<()> {
        buffer.resize(range.len(), 0);
        match self {
            Self::File(file) => file.read_exact_at(buffer, range.start as u64)?,
            Self::Memory(bytes) => buffer.copy_from_slice(bytes.get(range).ok_or_else(damaged)?),
        }
        Ok(())
    }
}

struct Group {
    letters: LetterSet,
    bytes: Range<usize>,
    checksum: u32,
}

/// An open index. Only its directory is in memory, unless it could not be cached.
#[derive(Debug)]
pub struct Index {
    storage: Storage,
    directory: Vec<u8>,
    word_count: usize,
    fingerprint: u128,
}

impl Index {
    /// Writes the index of `words`, which must be sorted.
    pub fn write(words: &Words, fingerprint: u128, out: &mut impl Write) -> io::Result<()> {
        let (mut directory, mut text) = (Vec::new(), Vec::new());
        let (mut end, mut group_count, mut word_count) = (0, 0, 0);
        for (letters, group) in words.groups() {
            text.clear();
            for word in group {
                text.push(word.len() as u8);
                text.extend_from_slice(word.as_bytes());
                word_count += 1;
            }
            out.write_all(&text)?;
            end += text.len() as u32;
            group_count += 1;
            directory.extend([letters.0, end, xxh3_64(&text) as u32].map(u32::to_le_bytes));
        }
        directory.extend([group_count, word_count].map(u32::to_le_bytes));
        directory.push(seal(directory.as_flattened(), fingerprint).to_le_bytes());
        out.write_all(directory.as_flattened())
    }

    /// The index of `words`, which must be sorted, held in memory.
    pub fn in_memory(words: &Words, fingerprint: u128) -> io::Result<Self> {
        let mut bytes = Vec::new();
        Self::write(words, fingerprint, &mut bytes)?;
        Self::load(bytes.len(), Storage::Memory(bytes), fingerprint)
    }

    /// Opens a file, checking its directory. Each group is checked when it is read.
    pub fn open(file: File, fingerprint: u128) -> io::Result<Self> {
        Self::load(
            file.metadata()?.len() as usize,
            Storage::File(file),
            fingerprint,
        )
    }

    /// Opens a file, checking all of it.
    pub fn open_verified(file: File, fingerprint: u128) -> io::Result<Self> {
        let index = Self::open(file, fingerprint)?;
        index.read(LetterSet(u32::MAX), &mut |_| ControlFlow::Continue(()))?;
        Ok(index)
    }

    fn load(size: usize, storage: Storage, fingerprint: u128) -> io::Result<Self> {
        let last = |bytes: usize| {
            size.checked_sub(bytes)
                .map(|start| start..size)
                .ok_or_else(damaged)
        };
        let mut directory = Vec::new();
        storage.read(last(TRAILER_BYTES)?, &mut directory)?;
        let [group_count, word_count, checksum] = numbers(&directory);
        let entries = group_count as usize * ENTRY_BYTES;
        storage.read(last(entries + TRAILER_BYTES)?, &mut directory)?;
        if seal(&directory[..directory.len() - 4], fingerprint) != checksum {
            return Err(damaged());
        }
        directory.truncate(entries);
        Ok(Self {
            storage,
            directory,
            word_count: word_count as usize,
            fingerprint,
        })
    }

    pub fn word_count(&self) -> usize {
        self.word_count
    }

    pub fn fingerprint(&self) -> u128 {
        self.fingerprint
    }

    /// For each letter, the bytes of the groups within `letters` that use it.
    pub fn letter_use(&self, letters: LetterSet) -> [u64; 26] {
        let mut bytes = [0; 26];
        for group in self.groups_within(letters) {
            for (letter, total) in bytes.iter_mut().enumerate() {
                *total += u64::from(group.letters.has(letter)) * group.bytes.len() as u64;
            }
        }
        bytes
    }

    /// Shows `visit` each group within `letters`. An error means that the index is damaged.
    pub fn read(
        &self,
        letters: LetterSet,
        visit: &mut dyn FnMut(&mut dyn Iterator<Item = &str>) -> ControlFlow<()>,
    ) -> io::Result<()> {
        let groups: Vec<Group> = self.groups_within(letters).collect();
        let mut buffer = Vec::new();
        let neighbours = |a: &Group, b: &Group| {
            b.bytes.start <= a.bytes.end + MAX_GAP
                && a.bytes.start / MAX_BATCH == b.bytes.start / MAX_BATCH
        };
        for batch in groups.chunk_by(neighbours) {
            let start = batch[0].bytes.start;
            self.storage
                .read(start..batch[batch.len() - 1].bytes.end, &mut buffer)?;
            for group in batch {
                let bytes = &buffer[group.bytes.start - start..group.bytes.end - start];
                let sound = xxh3_64(bytes) as u32 == group.checksum;
                let text = str::from_utf8(bytes)
                    .ok()
                    .filter(|_| sound)
                    .ok_or_else(damaged)?;
                if visit(&mut words_of(text)).is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn groups_within(&self, letters: LetterSet) -> impl Iterator<Item = Group> {
        let mut start = 0;
        self.directory
            .chunks_exact(ENTRY_BYTES)
            .filter_map(move |entry| {
                let [set, end, checksum] = numbers(entry);
                let bytes = std::mem::replace(&mut start, end as usize)..end as usize;
                LetterSet(set).is_within(letters).then_some(Group {
                    letters: LetterSet(set),
                    bytes,
                    checksum,
                })
            })
    }
}

fn words_of(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let length = usize::from(*text.as_bytes().first()?);
        let (word, rest) = text.get(1..)?.split_at_checked(length)?;
        text = rest;
        Some(word)
    })
}

fn numbers(entry: &[u8]) -> [u32; 3] {
    let (quads, _) = entry.as_chunks();
    [quads[0], quads[1], quads[2]].map(u32::from_le_bytes)
}

/// Covers the fingerprint too, so that another dictionary's index is never taken for this one.
fn seal(directory: &[u8], fingerprint: u128) -> u32 {
    xxh3_64_with_seed(directory, fingerprint as u64) as u32
}

fn damaged() -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, "it is damaged")
}
