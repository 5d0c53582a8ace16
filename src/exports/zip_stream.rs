//! A zip that is sent a few files at a time.

use std::io::{self, Write};
use std::sync::mpsc;

use anyhow::Context;
use chrono::{DateTime, Datelike, Timelike, Utc};
use zip::ZipWriter;
use zip::write::{SimpleFileOptions, StreamWriter};

use super::stream::Sink;
use crate::error::Result;

/// A file's path in the zip, its date and its bytes.
pub type Entry = (String, DateTime<Utc>, Vec<u8>);

pub struct ZipStream {
    writer: ZipWriter<StreamWriter<Outlet>>,
    written: mpsc::Receiver<Vec<u8>>,
    sink: Sink,
}

/// The zip writer owns its output, so what it writes comes back through a channel.
struct Outlet(mpsc::Sender<Vec<u8>>);

impl Write for Outlet {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // When an export is given up, the writer's last words go nowhere.
        let _ = self.0.send(bytes.to_vec());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl ZipStream {
    pub(crate) fn new(sink: Sink) -> Self {
        let (outlet, written) = mpsc::channel();
        Self {
            writer: ZipWriter::new_stream(Outlet(outlet)),
            written,
            sink,
        }
    }

    /// Compresses the files off the async runtime, and sends them.
    pub async fn add(mut self, files: Vec<Entry>) -> Result<Self> {
        let compress = move || -> anyhow::Result<_> {
            for (path, date, content) in files {
                let options = SimpleFileOptions::default()
                    .unix_permissions(0o644)
                    .last_modified_time(zip_date(date));
                self.writer.start_file(path, options)?;
                self.writer.write_all(&content)?;
            }
            let piece = joined(&self.written);
            Ok((self, piece))
        };
        let (zip, piece) = tokio::task::spawn_blocking(compress).await??;
        let Self {
            writer,
            written,
            sink,
        } = zip;
        sink.send(piece).await?;
        Ok(Self {
            writer,
            written,
            sink,
        })
    }

    /// Sends the list of files that ends a zip.
    pub async fn finish(self) -> Result<()> {
        let Self {
            writer,
            written,
            sink,
        } = self;
        writer.finish().context("cannot end the zip")?;
        let piece = joined(&written);
        sink.send(piece).await
    }
}

fn joined(written: &mpsc::Receiver<Vec<u8>>) -> Vec<u8> {
    let mut piece = Vec::new();
    written.try_iter().for_each(|bytes| piece.extend(bytes));
    piece
}

fn zip_date(date: DateTime<Utc>) -> zip::DateTime {
    let [month, day, hour, minute, second] = [
        date.month(),
        date.day(),
        date.hour(),
        date.minute(),
        date.second(),
    ]
    .map(|part| part as u8);
    zip::DateTime::from_date_and_time(date.year() as u16, month, day, hour, minute, second)
        .unwrap_or_default()
}
