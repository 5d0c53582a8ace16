//! Assignment versions with their tests generated, kept so that grading starts at once.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use anyhow::Context;
use pagella_core::Key;
use pagella_grader::Assignment;
use tokio::sync::OnceCell;

use super::Current;
use crate::app::App;
use crate::db::files;
use crate::error::Result;

const KEPT: usize = 32;

type Slot = Arc<OnceCell<Arc<Assignment>>>;

/// The most recently used versions. A version never changes, so none goes out of date.
#[derive(Default)]
pub struct LoadedAssignments(Mutex<VecDeque<(Current, Slot)>>);

impl LoadedAssignments {
    /// Has every version loaded anew, as it must be when a toolchain changes.
    pub fn forget(&self) {
        self.0
            .lock()
            .expect("nothing panics while holding the list")
            .clear();
    }

    fn slot(&self, wanted: Current) -> Slot {
        let mut kept = self
            .0
            .lock()
            .expect("nothing panics while holding the list");
        let position = kept.iter().position(|(version, _)| *version == wanted);
        let entry = position.and_then(|position| kept.remove(position));
        let slot = entry.map(|(_, slot)| slot).unwrap_or_default();
        kept.push_front((wanted, slot.clone()));
        kept.truncate(KEPT);
        slot
    }
}

/// A version, ready to grade with. Callers who arrive together load it once.
pub async fn load(app: &App, version: Current) -> Result<Arc<Assignment>> {
    let slot = app.loaded.slot(version);
    slot.get_or_try_init(|| read(app, version)).await.cloned()
}

async fn read(app: &App, wanted: Current) -> Result<Arc<Assignment>> {
    let stored = sqlx::query!(
        "select files, secret_key
         from assignment_versions versions join assignments on id = assignment_id
         where id = $1 and versions.version = $2",
        wanted.id.0,
        wanted.version,
    )
    .fetch_one(&app.db)
    .await?;
    let files = files::read(&app.db, &stored.files).await?;
    let key = key(&stored.secret_key)?;
    let loaded = app
        .with_grader(move |grader| grader.load(&files, &key))
        .await?;
    Ok(Arc::new(loaded.context("cannot load a stored assignment")?))
}

pub(super) fn key(stored: &[u8]) -> Result<Key> {
    Ok(Key::from_bytes(
        stored.try_into().context("a key has 32 bytes")?,
    ))
}
