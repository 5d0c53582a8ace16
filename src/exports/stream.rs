//! A file that is sent while it is being made.

use anyhow::anyhow;
use futures_util::stream::{self, BoxStream, StreamExt};
use tokio::sync::mpsc;

use crate::error::Result;

pub(super) const CSV: &str = "text/csv; charset=utf-8";

/// A file to download.
pub struct Export {
    /// The name to save it under.
    pub name: String,
    /// Its media type.
    pub content_type: &'static str,
    /// Its bytes. A failure ends them with an error, so a part never passes for the whole.
    pub content: BoxStream<'static, Result<Vec<u8>>>,
}

/// Where the pieces of an [`Export`] go.
pub(crate) struct Sink(mpsc::Sender<Vec<u8>>);

impl Sink {
    /// Waits while the reader is behind, so call it with no database connection held.
    pub async fn send(&self, piece: Vec<u8>) -> Result<()> {
        Ok(self
            .0
            .send(piece)
            .await
            .map_err(|_| anyhow!("the reader has left"))?)
    }
}

impl Export {
    pub(crate) fn whole(name: String, content_type: &'static str, content: Vec<u8>) -> Self {
        Self {
            name,
            content_type,
            content: stream::iter([Ok(content)]).boxed(),
        }
    }

    pub(crate) fn streamed<F>(
        name: String,
        content_type: &'static str,
        write: impl FnOnce(Sink) -> F,
    ) -> Self
    where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        let (sender, mut receiver) = mpsc::channel(1);
        let writer = tokio::spawn(write(Sink(sender)));
        let pieces = stream::poll_fn(move |context| receiver.poll_recv(context)).map(Ok);
        let failure = stream::once(writer).filter_map(async |ended| {
            let error = ended.unwrap_or_else(|panic| Err(panic.into())).err()?;
            tracing::error!("an export broke off: {error:#}");
            Some(Err(error))
        });
        Self {
            name,
            content_type,
            content: pieces.chain(failure).boxed(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_writer_that_fails_midway_does_not_leave_a_file_that_looks_whole() {
        let export = Export::streamed("a.csv".into(), CSV, async |sink| {
            sink.send(b"header".to_vec()).await?;
            Err(anyhow!("the database went away").into())
        });
        let pieces: Vec<_> = export.content.map(|piece| piece.ok()).collect().await;
        assert_eq!(pieces, [Some(b"header".to_vec()), None]);
    }
}
