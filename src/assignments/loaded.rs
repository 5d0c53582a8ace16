//! Stored versions, opened and kept so that grading starts at once.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Context;
use pagella_core::Key;
use pagella_grader::{Assignment, Blob, Novelty, Package};
use tokio::task::spawn_blocking;

use super::Current;
use super::cache::{self, Cache};
use super::storage::{self, HashedPackage};
use crate::app::App;
use crate::error::Result;
use crate::ids::FileSetId;

/// The most recently used versions. A version never changes, so none goes out of date.
pub struct LoadedAssignments {
    whole: Cache<Arc<Assignment>>,
    outlines: Cache<Arc<Assignment>>,
    handouts: Cache<Blob>,
    toolchain_changes: AtomicU64,
    generating: Mutex<HashSet<Current>>,
}

impl Default for LoadedAssignments {
    fn default() -> Self {
        Self {
            whole: Cache::new(40 << 20, |it| it.weight()),
            outlines: Cache::new(16 << 20, |it| it.weight()),
            handouts: Cache::new(8 << 20, Blob::weight),
            toolchain_changes: AtomicU64::default(),
            generating: Mutex::default(),
        }
    }
}

impl LoadedAssignments {
    /// Has every version opened anew, as it must be when a toolchain changes.
    pub fn forget(&self) {
        self.toolchain_changes.fetch_add(1, Ordering::Relaxed);
    }

    /// The stored versions whose tests this process is making at the moment.
    pub fn generating(&self) -> HashSet<Current> {
        self.lock_generating().clone()
    }

    fn lock_generating(&self) -> MutexGuard<'_, HashSet<Current>> {
        self.generating
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) async fn keep(&self, version: Current, assignment: Arc<Assignment>) {
        self.whole.insert(self.key(version), assignment).await;
    }

    fn key(&self, version: Current) -> cache::Key {
        (version, self.toolchain_changes.load(Ordering::Relaxed))
    }
}

/// Lists a version as [generating](LoadedAssignments::generating) until it is dropped.
struct Generation<'a>(&'a LoadedAssignments, Current);

impl<'a> Generation<'a> {
    fn begin(loaded: &'a LoadedAssignments, version: Current) -> Self {
        loaded.lock_generating().insert(version);
        Self(loaded, version)
    }
}

impl Drop for Generation<'_> {
    fn drop(&mut self) {
        self.0.lock_generating().remove(&self.1);
    }
}

/// A version, ready to grade with.
pub async fn load(app: &App, version: Current) -> Result<Arc<Assignment>> {
    let (cache, key) = (&app.loaded.whole, app.loaded.key(version));
    cache.get_or_make(key, || open(app.clone(), version)).await
}

/// A version with empty tests, for accepting uploads. It reads no test and waits for none.
pub async fn outline(app: &App, version: Current) -> Result<Arc<Assignment>> {
    let (cache, key) = (&app.loaded.outlines, app.loaded.key(version));
    (cache.get_or_make(key, || read_outline(app.clone(), version))).await
}

/// The zip that students download.
pub(super) async fn handout(app: &App, version: Current) -> Result<Blob> {
    let (cache, key) = (&app.loaded.handouts, app.loaded.key(version));
    (cache.get_or_make(key, || zip_handout(app.clone(), version))).await
}

struct Stored {
    files: FileSetId,
    generated: Option<Vec<u8>>,
    secret_key: Vec<u8>,
}

async fn stored(app: &App, wanted: Current) -> Result<Stored> {
    let stored = sqlx::query_as!(
        Stored,
        "select files, generated, secret_key
         from assignment_versions versions join assignments on id = assignment_id
         where id = $1 and versions.version = $2",
        wanted.id.0,
        wanted.version,
    );
    Ok(stored.fetch_one(&app.db).await?)
}

async fn open(app: App, version: Current) -> Result<Arc<Assignment>> {
    let stored = stored(&app, version).await?;
    let package = storage::read(&app.db, &stored.files, |_| true).await?;
    let generated = match stored.generated {
        Some(id) => FileSetId(id),
        None => generate(&app, version, package.clone(), key(&stored.secret_key)?).await?,
    };
    let generated = storage::read(&app.db, &generated, |_| true).await?;
    let opened = spawn_blocking(move || Assignment::open(package, &generated)).await?;
    Ok(Arc::new(opened.context("cannot open a stored assignment")?))
}

/// Makes and stores the tests of a version that has none yet. Of several processes that do so
/// at once the first wins, and all of them then use its tests.
async fn generate(app: &App, version: Current, package: Package, key: Key) -> Result<FileSetId> {
    let _listed = Generation::begin(&app.loaded, version);
    let prepared =
        app.with_grader(move |grader| grader.prepare(package, &key, Novelty::Stored, &|_| {}));
    let assignment = prepared.await?.context("cannot load a stored assignment")?;
    for reason in assignment.unsupported() {
        let Current { id, version } = version;
        tracing::warn!(assignment = id.0, version, "publish it again: {reason}");
    }
    let ours = HashedPackage::generated_by(&assignment).await?;
    let mut transaction = app.db.begin().await?;
    storage::store(&mut transaction, &[&ours]).await?;
    let first = sqlx::query_scalar!(
        r#"update assignment_versions set generated = coalesce(generated, $3)
           where assignment_id = $1 and version = $2 returning generated as "generated!""#,
        version.id.0,
        version.version,
        ours.id().0,
    )
    .fetch_one(&mut *transaction)
    .await?;
    if first == ours.id().0 {
        transaction.commit().await?;
    }
    Ok(FileSetId(first))
}

async fn read_outline(app: App, version: Current) -> Result<Arc<Assignment>> {
    let files = stored(&app, version).await?.files;
    let package = storage::read(&app.db, &files, Assignment::is_in_outline).await?;
    let outline = spawn_blocking(move || Assignment::outline(package)).await?;
    Ok(Arc::new(
        outline.context("cannot open a stored assignment")?,
    ))
}

async fn zip_handout(app: App, version: Current) -> Result<Blob> {
    let assignment = load(&app, version).await?;
    let zip = spawn_blocking(move || assignment.handout().zip()).await?;
    Ok(zip.context("cannot write a handout")?)
}

pub(super) fn key(stored: &[u8]) -> Result<Key> {
    Ok(Key::from_bytes(
        stored.try_into().context("a key has 32 bytes")?,
    ))
}
