//! Parses submissions in the sandbox, since the parsers are C code fed by strangers.
//!
//! In go the starter and a batch of submissions. Out come one byte once the starter is read, and
//! then each reading as it is made.

use std::io::{self, Write};
use std::time::Duration;

use pagella_core::Files;
use pagella_sandbox::{Builtin, Limits, Sandbox};
use pagella_similarity::{Omission, Reader, Reading};

use crate::error::{Error, Result};

const BATCH_BYTES: usize = 2 << 20;
const CPU: Duration = Duration::from_secs(10);
const MEMORY_BYTES: u64 = 512 << 20;
const OUTPUT_BYTES: u64 = 32 << 20;

/// The side that runs in the sandbox.
pub const PARSER: Builtin = Builtin {
    name: "similarity",
    function: parse,
};

fn parse(input: &[u8], output: &mut dyn Write) -> io::Result<()> {
    let (starter, works): (Files, Vec<Files>) =
        postcard::from_bytes(input).map_err(io::Error::other)?;
    let mut reader = Reader::new(&starter);
    output.write_all(&[1])?;
    for files in works {
        output.flush()?;
        let reading = postcard::to_stdvec(&reader.read(&files));
        output.write_all(&reading.map_err(io::Error::other)?)?;
    }
    output.flush()
}

/// One reading for each submission. One that exhausts a process by itself is left out, and the
/// others go on in a new process.
pub fn read_all(sandbox: &Sandbox, starter: &Files, works: &[Files]) -> Result<Vec<Reading>> {
    let limits = Limits {
        output: OUTPUT_BYTES,
        ..Limits::new(CPU, MEMORY_BYTES)
    };
    let mut readings = Vec::with_capacity(works.len());
    while readings.len() < works.len() {
        let first = readings.len();
        let batch = batch(&works[first..]);
        let request = postcard::to_stdvec(&(starter, batch)).map_err(anyhow::Error::from)?;
        let process = sandbox.call(&PARSER, &request, &limits);
        let process = process.map_err(anyhow::Error::from)?;
        let Some((_, mut replies)) = process.stdout.split_first() else {
            return Err(Error::Invalid(format!(
                "The starter code cannot be read: its parser {}. Make it smaller.",
                process.ending
            )));
        };
        while readings.len() < first + batch.len()
            && let Ok((reading, rest)) = postcard::take_from_bytes::<Reading>(replies)
            && reading.document.is_well_formed()
        {
            readings.push(reading);
            replies = rest;
        }
        if readings.len() == first {
            readings.push(Reading::of_nothing(Omission::Unreadable));
        }
    }
    Ok(readings)
}

/// The first submission, and as many more as fit.
fn batch(works: &[Files]) -> &[Files] {
    let mut bytes = 0;
    let fitting = works.iter().take_while(|files| {
        bytes += files.iter().map(|(_, file)| file.len()).sum::<usize>();
        bytes <= BATCH_BYTES
    });
    &works[..fitting.count().max(1)]
}
