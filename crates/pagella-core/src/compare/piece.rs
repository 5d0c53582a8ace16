use std::io::{self, BufRead};

use crate::Hasher;

/// Bytes of one line or token held in memory. The rest is only hashed.
const KEPT: usize = 1 << 20;

/// A line or token of any length.
#[derive(Default)]
pub(super) struct Piece {
    kept: Vec<u8>,
    rest: Option<Box<Rest>>,
}

#[derive(Default)]
struct Rest {
    all: Hasher,
    /// `all` as it stood after the last byte that is not a blank.
    trimmed: Option<Hasher>,
}

fn trimmed_length(bytes: &[u8]) -> usize {
    let last = bytes.iter().rposition(|byte| !matches!(byte, b' ' | b'\t'));
    last.map_or(0, |last| last + 1)
}

impl Piece {
    /// Becomes the bytes before the first that `ends` it, and returns that byte, unread.
    pub fn read(
        &mut self,
        reader: &mut impl BufRead,
        fold_case: bool,
        ends: impl Fn(u8) -> bool,
    ) -> io::Result<Option<u8>> {
        self.kept.clear();
        self.rest = None;
        loop {
            let buffer = reader.fill_buf()?;
            let end = buffer.iter().position(|byte| ends(*byte));
            let (taken, next) = (end.unwrap_or(buffer.len()), end.map(|end| buffer[end]));
            self.push(&buffer[..taken], fold_case);
            reader.consume(taken);
            if next.is_some() || taken == 0 {
                return Ok(next);
            }
        }
    }

    pub fn push(&mut self, bytes: &[u8], fold_case: bool) {
        let (kept, beyond) = bytes.split_at(bytes.len().min(KEPT - self.kept.len()));
        self.kept.extend_from_slice(kept);
        let rest = &mut self.rest;
        for chunk in beyond.chunks(KEPT) {
            let folded = fold_case.then(|| chunk.to_ascii_lowercase());
            let chunk = folded.as_deref().unwrap_or(chunk);
            let (solid, blanks) = chunk.split_at(trimmed_length(chunk));
            let rest = rest.get_or_insert_default();
            if !solid.is_empty() {
                rest.all.update(solid);
                rest.trimmed = Some(rest.all.clone());
            }
            rest.all.update(blanks);
        }
    }

    /// Drops the spaces and tabs at the end.
    pub fn trim(&mut self) {
        match self.rest.take().and_then(|rest| rest.trimmed) {
            Some(all) => self.rest = Some(Box::new(Rest { all, trimmed: None })),
            None => self.kept.truncate(trimmed_length(&self.kept)),
        }
    }

    /// The piece, or its beginning when it is very long.
    pub fn bytes(&self) -> &[u8] {
        &self.kept
    }

    pub fn is_whole(&self) -> bool {
        self.rest.is_none()
    }

    pub fn equals(&self, other: &Self, fold_case: bool) -> bool {
        let rest = |piece: &Self| piece.rest.as_ref().map(|rest| rest.all.clone().finish());
        (self.kept == other.kept || (fold_case && self.kept.eq_ignore_ascii_case(&other.kept)))
            && rest(self) == rest(other)
    }
}
