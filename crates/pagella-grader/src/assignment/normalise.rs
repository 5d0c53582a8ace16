//! Test files as instructors save them, converted as streams.

use std::io::{self, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;
use pagella_core::text::{self, Encoding};

use crate::blob::{Blob, Spool};

const CHUNK: u64 = 1 << 16;

/// A test file as UTF-8 with LF, and how it was saved.
pub(super) struct Normalised {
    pub blob: Blob,
    pub encoding: Encoding,
    pub had_cr: bool,
    /// Whether a line ended in `\r\r\n`.
    pub had_doubled_cr: bool,
}

/// Converts a text file, or returns `None` for one that is clean or binary.
pub(super) fn normalise(blob: &Blob) -> io::Result<Option<Normalised>> {
    let start = blob.start(CHUNK)?;
    if text::is_binary(&start) {
        return Ok(None);
    }
    let (is_utf8, has_cr) = scan(blob)?;
    let encoding = match Encoding::from_start(&start) {
        Encoding::Utf8 if !is_utf8 => Encoding::Windows1252,
        Encoding::Utf8 if !has_cr => return Ok(None),
        encoding => encoding,
    };
    let mut decoded = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding.codec()))
        .strip_bom(true)
        .build(blob.reader()?);
    let (mut spool, mut chunk, mut converted) = (Spool::default(), Vec::new(), Vec::new());
    let (mut pending_crs, mut had_cr, mut had_doubled_cr) = (0_usize, false, false);
    while decoded.by_ref().take(CHUNK).read_to_end(&mut chunk)? > 0 {
        for byte in chunk.drain(..) {
            match byte {
                b'\r' => (pending_crs, had_cr) = (pending_crs + 1, true),
                b'\n' => {
                    had_doubled_cr |= std::mem::take(&mut pending_crs) > 1;
                    converted.push(b'\n');
                }
                _ => {
                    converted.extend(std::iter::repeat_n(b'\n', std::mem::take(&mut pending_crs)));
                    converted.push(byte);
                }
            }
        }
        spool.write_all(&converted)?;
        converted.clear();
    }
    spool.write_all(&b"\n".repeat(pending_crs))?;
    Ok(Some(Normalised {
        blob: spool.finish(),
        encoding,
        had_cr,
        had_doubled_cr,
    }))
}

/// Whether the file is valid UTF-8, and whether it holds a CR.
fn scan(blob: &Blob) -> io::Result<(bool, bool)> {
    let (mut reader, mut chunk, mut has_cr) = (blob.reader()?, Vec::new(), false);
    while reader.by_ref().take(CHUNK).read_to_end(&mut chunk)? > 0 {
        has_cr |= chunk.contains(&b'\r');
        match str::from_utf8(&chunk).err() {
            None => chunk.clear(),
            // A character cut by the end of the chunk is kept for the next.
            Some(error) if error.error_len().is_none() => _ = chunk.drain(..error.valid_up_to()),
            Some(_) => return Ok((false, has_cr)),
        }
    }
    Ok((chunk.is_empty(), has_cr))
}
