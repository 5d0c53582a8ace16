//! Files, kept in memory for the length of a run.

use std::collections::BTreeMap;

use crate::Cause;

/// Descriptors 0 to 2 are the console, and MARS has 32 in all.
const FIRST_DESCRIPTOR: usize = 3;
const DESCRIPTORS: usize = 32 - FIRST_DESCRIPTOR;
const MAX_FILES: usize = 1024;
const MAX_NAME: usize = 4096;
const MAX_STORED: usize = 4 << 20;
/// One syscall can move megabytes, so the step limit alone would not bound a run's time.
const MAX_MOVED: usize = 64 << 20;

const READ: u32 = 0;
const WRITE: u32 = 1;
const APPEND: u32 = 9;

struct Open {
    name: Vec<u8>,
    /// How much has been read, or `None` for a file open for writing.
    position: Option<usize>,
}

#[derive(Default)]
pub struct Files {
    provided: BTreeMap<Vec<u8>, Vec<u8>>,
    /// What this run wrote, which hides a provided file of the same name.
    written: BTreeMap<Vec<u8>, Vec<u8>>,
    open: [Option<Open>; DESCRIPTORS],
    stored: usize,
    moved: usize,
}

impl Files {
    pub fn provide(&mut self, name: &str, content: &[u8]) {
        // As a program's string would hold the name.
        let name = name.encode_utf16().map(|unit| unit as u8).collect();
        self.provided.insert(name, content.to_vec());
    }

    pub fn reset(&mut self) {
        *self = Self {
            provided: std::mem::take(&mut self.provided),
            ..Self::default()
        };
    }

    /// The new descriptor, or -1.
    pub fn open(&mut self, name: &[u8], flags: u32) -> Result<i32, Cause> {
        self.account(13, name.len(), 0)?;
        let name = name.strip_prefix(b"./").unwrap_or(name);
        let in_use = self.open.iter().flatten().any(|open| open.name == name);
        let free = self.open.iter().position(Option::is_none);
        let (Some(slot), false, READ | WRITE | APPEND) = (free, in_use, flags) else {
            return Ok(-1);
        };
        if name.len() > MAX_NAME {
            return Ok(-1);
        }
        // As in MARS, a file that cannot be opened keeps its descriptor and its name taken.
        self.open[slot] = Some(Open {
            name: name.to_vec(),
            position: (flags == READ).then_some(0),
        });
        if name.is_empty()
            || flags == READ
                && !self.written.contains_key(name)
                && !self.provided.contains_key(name)
        {
            return Ok(-1);
        }
        if flags != READ {
            let earlier = self
                .written
                .remove(name)
                .inspect(|content| self.stored -= content.len());
            let content = match flags {
                APPEND => earlier
                    .or_else(|| self.provided.get(name).cloned())
                    .unwrap_or_default(),
                _ => Vec::new(),
            };
            self.account(13, 0, content.len())?;
            self.written.insert(name.to_vec(), content);
        }
        Ok((FIRST_DESCRIPTOR + slot) as i32)
    }

    /// `None` if the descriptor is not open for reading.
    pub fn read(&mut self, descriptor: u32, wanted: usize) -> Result<Option<&[u8]>, Cause> {
        self.account(14, 0, 0)?;
        let Some(Some(Open {
            name,
            position: Some(position),
        })) = self.open.get_mut(slot(descriptor))
        else {
            return Ok(None);
        };
        let content = self
            .written
            .get(name)
            .or_else(|| self.provided.get(name))
            .ok_or(Cause::FileNotOpened)?;
        let rest = &content[*position..];
        let bytes = &rest[..wanted.min(rest.len())];
        *position += bytes.len();
        self.moved += bytes.len();
        Ok(Some(bytes))
    }

    /// `false` if the descriptor is not open for writing.
    pub fn write(&mut self, descriptor: u32, bytes: &[u8]) -> Result<bool, Cause> {
        let Some(Some(Open {
            name,
            position: None,
        })) = self.open.get(slot(descriptor))
        else {
            return Ok(false);
        };
        let content = self.written.get_mut(name).ok_or(Cause::FileNotOpened)?;
        content.extend_from_slice(bytes);
        self.account(15, bytes.len(), bytes.len()).map(|()| true)
    }

    pub fn close(&mut self, descriptor: u32) {
        if let Some(open) = self.open.get_mut(slot(descriptor)) {
            *open = None;
        }
    }

    fn account(&mut self, number: i32, moved: usize, stored: usize) -> Result<(), Cause> {
        self.moved += moved;
        self.stored += stored;
        let within =
            self.moved <= MAX_MOVED && self.stored <= MAX_STORED && self.written.len() <= MAX_FILES;
        within.then_some(()).ok_or(Cause::SyscallLimit { number })
    }
}

fn slot(descriptor: u32) -> usize {
    (descriptor as usize).wrapping_sub(FIRST_DESCRIPTOR)
}
