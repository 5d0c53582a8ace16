//! From an uploaded folder to a stored version: the work of a [publication](super::publication).

use std::io::Write;
use std::sync::Arc;

use anyhow::Context;
use pagella_grader::{
    Assignment, Blob, LoadError, Novelty, Package, Progress, Spool, builtin, upload,
};
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use tokio::sync::watch;
use utoipa::ToSchema;

use super::storage::{self, HashedPackage};
use super::{Current, loaded, no_such_assignment};
use crate::app::App;
use crate::auth::random_bytes;
use crate::courses::Member;
use crate::deadlines::{self, TermsChange};
use crate::error::{Error, Result};
use crate::ids::AssignmentId;
use crate::{names, projects, regrades};

/// Where an assignment's folder comes from.
pub enum Source {
    /// A zip or tar.gz of the folder.
    Archive(Blob),
    /// The name of a built-in assignment.
    BuiltIn(String),
}

/// What a new version is for.
pub enum Purpose {
    /// To grade with, under these terms. Earlier results stay until a refresh.
    InForce(TermsChange),
    /// To try submissions with. No grade changes.
    Preview,
}

/// The version that an upload became.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Published {
    /// The assignment's name in addresses.
    pub slug: String,
    /// Its name for people.
    pub title: String,
    /// Counted from 1.
    pub version: i32,
    /// False when these files were already in force.
    pub changed: bool,
    /// Whether it is only being previewed, and is not in force.
    pub staged: bool,
    /// What was tidied on import, and what looks like a mistake.
    pub notes: Vec<String>,
}

/// A folder whose tests have been made.
pub(super) struct Draft {
    slug: String,
    title: String,
    secret_key: Vec<u8>,
    content: Content,
    assignment: Arc<Assignment>,
}

enum Content {
    /// The version in force, or the staged one, has these very files.
    Stored(i32),
    New {
        files: HashedPackage,
        generated: HashedPackage,
    },
}

impl Draft {
    /// Checks a folder and makes its tests, unless they are stored already.
    pub async fn prepare(
        app: &App,
        member: &Member,
        slug: &str,
        source: Source,
        progress: watch::Sender<Progress>,
    ) -> Result<Self> {
        let package = tokio::task::spawn_blocking(move || source.into_package()).await??;
        let files = HashedPackage::new(package.clone()).await?;
        let known = sqlx::query!(
            r#"select id, secret_key, (
                   select version from assignment_versions versions
                   where assignment_id = id and files = $3
                         and versions.version in (assignments.version, staged_version)
                   order by versions.version <> assignments.version limit 1
               ) as same
               from assignments where course_id = $1 and slug = $2"#,
            member.course.id.0,
            slug,
            files.id().0,
        )
        .fetch_optional(&app.db)
        .await?;
        let same = known.as_ref().and_then(|it| Some((it.id, it.same?)));
        let secret_key = known.map_or_else(|| random_bytes::<32>().to_vec(), |it| it.secret_key);
        let (assignment, content) = if let Some((id, version)) = same {
            let assignment = loaded::load(app, Current { id, version }).await?;
            (assignment, Content::Stored(version))
        } else {
            let key = loaded::key(&secret_key)?;
            let prepared = app.with_grader(move |grader| {
                let tell = |now| _ = progress.send_replace(now);
                grader.prepare(package, &key, Novelty::New, &tell)
            });
            let assignment = Arc::new(prepared.await?.map_err(refusal)?);
            let generated = HashedPackage::generated_by(&assignment).await?;
            (assignment, Content::New { files, generated })
        };
        Ok(Self {
            slug: slug.into(),
            title: names::line("title", &assignment.spec().title)?,
            secret_key,
            content,
            assignment,
        })
    }

    /// Makes an assignment or its next version, and puts that in force or stages it.
    pub async fn store(
        &self,
        app: &App,
        transaction: &mut PgConnection,
        member: &Member,
        purpose: Purpose,
    ) -> Result<(Current, Published)> {
        // Before the assignment is locked, since it may be long.
        if let Content::New { files, generated } = &self.content {
            storage::store(transaction, &[files, generated]).await?;
        }
        // The idle update locks the row until the transaction ends.
        let before = sqlx::query_as!(
            Current,
            "insert into assignments (course_id, slug, secret_key, version) values ($1, $2, $3, 0)
             on conflict (course_id, slug) do update set version = assignments.version
             returning id, version",
            member.course.id.0,
            self.slug,
            self.secret_key,
        )
        .fetch_one(&mut *transaction)
        .await?;
        let version = self.version(app, transaction, before.id).await?;
        let (stored, changed) = (Current { version, ..before }, version != before.version);
        let mut staged = false;
        match purpose {
            Purpose::InForce(terms) => {
                if before.version == 0 {
                    crate::grades::lift_in_demo(&mut *transaction, before.id).await?;
                }
                if before.version == 0 && self.assignment.spec().project.is_some() {
                    projects::add_rubric(&mut *transaction, before.id).await?;
                }
                regrades::put_in_force(app, transaction, member, stored).await?;
                deadlines::apply_terms(transaction, app, member, before.id, terms).await?;
            }
            Purpose::Preview if before.version == 0 => return Err(no_such_assignment(&self.slug)),
            Purpose::Preview if changed => {
                regrades::set_staged(app, transaction, member, before.id, Some(version)).await?;
                staged = true;
            }
            // A preview of other files, if one is under way, goes on.
            Purpose::Preview => {}
        }
        let published = Published {
            slug: self.slug.clone(),
            title: self.title.clone(),
            version,
            changed,
            staged,
            notes: self.notes(transaction, before.id).await?,
        };
        Ok((stored, published))
    }

    /// Spares the first grading the opening of a version that has just been stored.
    pub async fn keep_loaded(self, app: &App, version: Current) {
        app.loaded.keep(version, self.assignment).await;
    }

    async fn version(
        &self,
        app: &App,
        transaction: &mut PgConnection,
        assignment: AssignmentId,
    ) -> Result<i32> {
        let (files, generated) = match &self.content {
            Content::Stored(version) => return Ok(*version),
            Content::New { files, generated } => (files, generated),
        };
        let spec = self.assignment.spec();
        let judge = self.assignment.judge_language();
        let added = sqlx::query_scalar!(
            "insert into assignment_versions
                 (assignment_id, version, files, title, max_grade, max_bonus, created_at,
                  project, tool_languages, generated)
             select $1, coalesce(max(version), 0) + 1, $2, $3, $4, $5, $6, $7, $8, $9
             from assignment_versions where assignment_id = $1
             returning version",
            assignment.0,
            files.id().0,
            self.title,
            spec.max_grade,
            spec.max_bonus(),
            app.now(),
            spec.project.map(i16::from),
            &Vec::from_iter(judge.map(|language| language.to_string())),
            generated.id().0,
        );
        Ok(added.fetch_one(transaction).await?)
    }

    async fn notes(&self, db: &mut PgConnection, assignment: AssignmentId) -> Result<Vec<String>> {
        let loaded = &self.assignment;
        let mut notes = [loaded.unsupported(), loaded.warnings(), loaded.notes()].concat();
        notes.extend(super::formula_warnings(loaded));
        let spec = loaded.spec();
        let above = sqlx::query_scalar!(
            r#"select count(*) as "count!" from overrides
               where assignment_id = $1 and total > $2::numeric + (
                   select coalesce(sum(max_points), 0) from rubric_items where assignment_id = $1
               )"#,
            assignment.0,
            spec.max_grade + spec.max_bonus(),
        );
        if let count @ 1.. = above.fetch_one(db).await? {
            notes.push(format!(
                "Totals set by hand above this version's maximum: {count}. They stay until you change them."
            ));
        }
        Ok(notes)
    }
}

impl Source {
    /// An archive that is in memory, which then need not stay there.
    pub fn archive(bytes: &[u8]) -> Result<Self> {
        let mut spool = Spool::default();
        spool.write_all(bytes).context("cannot keep an upload")?;
        Ok(Self::Archive(spool.finish()))
    }

    fn into_package(self) -> Result<Package> {
        let files = match self {
            Self::Archive(archive) => return Ok(upload::unpack_assignment(&archive)?),
            Self::BuiltIn(name) => builtin::files(&name).ok_or_else(|| {
                let known = builtin::names().join(", ");
                let name = names::quoted(&name);
                Error::Invalid(format!(
                    "No built-in assignment is called {name}. There are: {known}."
                ))
            })?,
        };
        Ok(Package::from_files(&files).context("cannot unpack an assignment")?)
    }
}

fn refusal(error: LoadError) -> Error {
    match error {
        LoadError::Grader(ours) => ours.into(),
        theirs => Error::Invalid(theirs.to_string()),
    }
}
