//! Solutions that staff found elsewhere, such as on the internet.

use chrono::{DateTime, Utc};
use pagella_core::Files;
use pagella_grader::upload;
use pagella_similarity::is_code;
use serde::Serialize;
use utoipa::ToSchema;

use super::enter;
use crate::app::App;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::{assignments, names};

const MAX_SOURCES: i64 = 200;
/// A repository's download, of which only the source files are kept.
const UPLOAD: upload::Limits = upload::Limits {
    files: 2000,
    bytes: 32 << 20,
};

/// A solution that every submission is compared with.
#[derive(Debug, Serialize, ToSchema)]
pub struct KnownSource {
    /// Its number in addresses.
    pub id: i64,
    /// What staff call it, such as where they found it.
    pub name: String,
    /// When it was added.
    pub added_at: DateTime<Utc>,
}

/// An assignment's sources, the oldest first.
pub async fn sources(app: &App, member: &Member, slug: &str) -> Result<Vec<KnownSource>> {
    let assignment = enter(app, member, slug).await?.id;
    let sources = sqlx::query_as!(
        KnownSource,
        "select id, name, added_at from known_sources where assignment_id = $1 order by id",
        assignment.0
    );
    Ok(sources.fetch_all(&app.db).await?)
}

/// Adds files, or an archive of them, as one source. By default it takes the first file's name.
pub async fn add_source(
    app: &App,
    member: &Member,
    slug: &str,
    name: Option<String>,
    parts: Vec<(String, Vec<u8>)>,
) -> Result<KnownSource> {
    let assignment = enter(app, member, slug).await?.id;
    let name = name.or_else(|| parts.first().map(|(name, _)| name.clone()));
    let name = names::line("name", &name.unwrap_or_default())?;
    let zip = tokio::task::spawn_blocking(move || pack(parts)).await??;
    let mut transaction = app.db.begin().await?;
    assignments::lock(&mut transaction, assignment).await?;
    let added = sqlx::query_as!(
        KnownSource,
        "insert into known_sources (assignment_id, name, zip, added_at)
         select $1, $2, $3, $4 where (select count(*) from known_sources where assignment_id = $1) < $5
         on conflict do nothing returning id, name, added_at",
        assignment.0,
        name,
        zip,
        app.now(),
        MAX_SOURCES,
    );
    let added = added.fetch_optional(&mut *transaction).await?;
    transaction.commit().await?;
    added.ok_or_else(|| {
        Error::Conflict("Choose another name, or remove a source: an assignment has up to 200, each with its own name.".into())
    })
}

/// Removes a source with its pairs, unless work was annulled for one.
pub async fn remove_source(app: &App, member: &Member, slug: &str, id: i64) -> Result<()> {
    let assignment = enter(app, member, slug).await?.id;
    let is_evidence = sqlx::query_scalar!(
        r#"with evidence as (
               select from similar_pairs join pairs_in_evidence using (id) where assignment_id = $1 and source = $2
           ), removed as (
               delete from known_sources
               where assignment_id = $1 and id = $2 and not exists (select from evidence)
           )
           select exists (select from evidence) as "is_evidence!""#,
        assignment.0,
        id,
    );
    if is_evidence.fetch_one(&app.db).await? {
        return Err(Error::Conflict(
            "Work was annulled for a match with this source. Reinstate the work and dismiss that pair first.".into(),
        ));
    }
    Ok(())
}

/// Nothing, if it has just been removed.
pub(super) async fn files(app: &App, id: i64) -> Result<Files> {
    let zip = sqlx::query_scalar!("select zip from known_sources where id = $1", id);
    let Some(zip) = zip.fetch_optional(&app.db).await? else {
        return Ok(Files::new());
    };
    Ok(upload::receive(vec![("source.zip".into(), zip)], UPLOAD)?.files)
}

fn pack(parts: Vec<(String, Vec<u8>)>) -> Result<Vec<u8>> {
    let code: Files = upload::receive(parts, UPLOAD)?
        .files
        .into_iter()
        .filter(|(name, bytes)| is_code(name, bytes))
        .collect();
    if code.is_empty() {
        return Err(Error::Invalid(
            "There is no MIPS, C, C++, Python or Java file of up to 256 KiB in it. Check the files' endings.".into(),
        ));
    }
    Ok(upload::zip(&code))
}
