//! What the grader and the simulator's process say to each other: frames with their lengths.
//!
//! In: the [`Program`] and its data files, then a [`Request`] and an input for each run.
//! Out: a [`Compilation`](pagella_core::Compilation),
//! then for each run its [`Outcome`](pagella_core::Outcome), output and error output.

use std::io::{self, Write};

use pagella_core::report::Linked;
use pagella_core::spec::MipsSettings;
use pagella_core::{Files, Limits};
use pagella_mips::Source;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The simulator stops taking runs once it has written this much, and a new process goes on.
pub(super) const BATCH_BYTES: u64 = 4 << 20;

/// The program to assemble.
#[derive(Serialize, Deserialize)]
pub(crate) struct Program {
    /// The start comes first.
    pub(super) sources: Vec<Source>,
    /// Names of the sources that no message may quote.
    pub(super) hidden: Vec<String>,
    /// What a harness lacks, should it not assemble.
    pub(super) missing: Vec<String>,
    pub(super) settings: MipsSettings,
    pub(super) linked: Linked,
    pub(super) data_names: Vec<String>,
    /// Sent as frames, since JSON would spell out each byte.
    #[serde(skip)]
    pub(super) data: Files,
}

/// How to make one run.
#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    pub limits: Limits,
    pub public: bool,
    pub seed: Option<u32>,
}

pub(super) fn write_bytes(to: &mut (impl Write + ?Sized), bytes: &[u8]) -> io::Result<()> {
    to.write_all(&(bytes.len() as u64).to_le_bytes())?;
    to.write_all(bytes)
}

pub(super) fn write(to: &mut (impl Write + ?Sized), message: &impl Serialize) -> io::Result<()> {
    write_bytes(to, &serde_json::to_vec(message)?)
}

/// Frames still to be read. A cut or malformed one reads as the end.
pub(super) struct Frames<'a>(pub &'a [u8]);

impl<'a> Frames<'a> {
    pub fn bytes(&mut self) -> Option<&'a [u8]> {
        let (length, rest) = self.0.split_first_chunk()?;
        let (frame, rest) = rest.split_at_checked(u64::from_le_bytes(*length).try_into().ok()?)?;
        self.0 = rest;
        Some(frame)
    }

    pub fn message<T: DeserializeOwned>(&mut self) -> Option<T> {
        serde_json::from_slice(self.bytes()?).ok()
    }
}
