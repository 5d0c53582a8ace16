//! The log of a long-lived process, on standard error.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::Duration;

use tracing_subscriber::EnvFilter;

use super::process::variable;

/// Lines that may wait to be written. Past this they are dropped, so that a reader of the log who
/// stalls cannot stall the server.
const MOST_WAITING: usize = 4096;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

enum Message {
    Line(Vec<u8>),
    Flush(SyncSender<()>),
}

/// The way to the thread that writes.
#[derive(Clone)]
pub struct Log(SyncSender<Message>);

impl Log {
    pub fn start(format: Option<Format>) -> Self {
        let (sender, messages) = sync_channel(MOST_WAITING);
        std::thread::spawn(move || {
            for message in messages {
                match message {
                    Message::Line(line) => _ = io::stderr().write_all(&line),
                    Message::Flush(done) => _ = done.send(()),
                }
            }
        });
        let log = Self(sender);
        let writer = log.clone();
        let filter = variable("PAGELLA_LOG").unwrap_or_else(|| "warn,pagella=info".into());
        // That layer logs whole addresses, and those of invitations and resets are secret.
        let filter = format!("{filter},tower_http::csrf=off");
        let is_terminal = io::stderr().is_terminal();
        let lines = tracing_subscriber::fmt()
            .with_env_filter(EnvFilter::new(filter))
            .with_writer(move || writer.clone())
            .with_ansi(is_terminal);
        match (format, is_terminal) {
            (Some(Format::Text), _) | (None, true) => lines.init(),
            _ => lines
                .json()
                .flatten_event(true)
                .with_span_list(false)
                .init(),
        }
        log
    }

    /// Gives the last lines a moment to be written.
    pub fn finish(self) {
        let (done, written) = sync_channel(1);
        if self.0.try_send(Message::Flush(done)).is_ok() {
            let _ = written.recv_timeout(Duration::from_secs(1));
        }
    }
}

impl Write for Log {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let _ = self.0.try_send(Message::Line(line.into()));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
