use pagella_core::Files;
use pagella_grader::{Assignment, LoadError, builtin, upload};
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::{Current, find, loaded};
use crate::app::App;
use crate::auth::random_bytes;
use crate::courses::Member;
use crate::db::files::HashedFiles;
use crate::deadlines::{self, TermsChange};
use crate::error::{Error, Result};
use crate::ids::AssignmentId;
use crate::{names, projects, regrades};

/// Where an assignment's folder comes from.
pub enum Source {
    /// A zip or tar.gz of the folder.
    Archive(Vec<u8>),
    /// The name of a built-in assignment.
    BuiltIn(String),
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

/// A folder that has been checked by loading it.
struct Draft {
    slug: String,
    title: String,
    secret_key: Vec<u8>,
    files: HashedFiles,
    assignment: Assignment,
}

/// Makes an assignment, or its next version. Earlier results stay until a refresh.
pub async fn publish(
    app: &App,
    member: &Member,
    slug: &str,
    source: Source,
    terms: TermsChange,
) -> Result<Published> {
    let draft = Draft::check(app, member, slug, source).await?;
    let mut transaction = app.db.begin().await?;
    // The idle update locks the row, so that uploads at the same moment take turns.
    let before = sqlx::query_as!(
        Current,
        "insert into assignments (course_id, slug, secret_key, version) values ($1, $2, $3, 0)
         on conflict (course_id, slug) do update set version = assignments.version
         returning id, version",
        member.course.id.0,
        draft.slug,
        draft.secret_key,
    )
    .fetch_one(&mut *transaction)
    .await?;
    let version = draft.store(app, &mut transaction, before.id).await?;
    if before.version == 0 {
        crate::grades::lift_in_demo(&mut transaction, before.id).await?;
    }
    if before.version == 0 && draft.assignment.spec().project.is_some() {
        projects::add_rubric(&mut transaction, before.id).await?;
    }
    regrades::put_in_force(app, &mut transaction, member, Current { version, ..before }).await?;
    deadlines::apply_terms(&mut transaction, app, member, before.id, terms).await?;
    let published = draft
        .published(
            &mut transaction,
            before.id,
            version,
            version != before.version,
        )
        .await?;
    transaction.commit().await?;
    Ok(published)
}

/// Stores the next version and stages it: submissions are tried with it, and no grade changes.
pub async fn publish_for_preview(
    app: &App,
    member: &Member,
    slug: &str,
    source: Source,
) -> Result<Published> {
    let draft = Draft::check(app, member, slug, source).await?;
    let assignment = find(app, member, slug).await?.id;
    let mut transaction = app.db.begin().await?;
    let in_force = regrades::lock(&mut transaction, assignment).await?.version;
    let version = draft.store(app, &mut transaction, assignment).await?;
    let staged = version != in_force;
    regrades::set_staged(
        app,
        &mut transaction,
        member,
        assignment,
        staged.then_some(version),
    )
    .await?;
    let published = draft
        .published(&mut transaction, assignment, version, staged)
        .await?;
    transaction.commit().await?;
    Ok(Published {
        staged,
        ..published
    })
}

impl Draft {
    async fn check(app: &App, member: &Member, slug: &str, source: Source) -> Result<Self> {
        member.require_instructor("publish an assignment")?;
        let slug = names::slug(slug)?.to_owned();
        let stored_key = sqlx::query_scalar!(
            "select secret_key from assignments where course_id = $1 and slug = $2",
            member.course.id.0,
            slug
        )
        .fetch_optional(&app.db)
        .await?;
        let secret_key = stored_key.unwrap_or_else(|| random_bytes::<32>().to_vec());
        let key = loaded::key(&secret_key)?;
        app.with_grader(move |grader| {
            let files = source.into_files()?;
            let assignment = grader.load(&files, &key).map_err(refusal)?;
            let title = names::line("title", &assignment.spec().title)?;
            Ok(Self {
                slug,
                title,
                secret_key,
                files: HashedFiles::new(&files),
                assignment,
            })
        })
        .await?
    }

    /// The version in force or staged, if it has these files, or else a new one.
    async fn store(
        &self,
        app: &App,
        transaction: &mut PgConnection,
        assignment: AssignmentId,
    ) -> Result<i32> {
        let same = sqlx::query_scalar!(
            "select versions.version
             from assignment_versions versions join assignments on id = assignment_id
             where id = $1 and files = $2 and versions.version in (assignments.version, staged_version)
             order by versions.version <> assignments.version limit 1",
            assignment.0,
            self.files.id().0,
        );
        if let Some(version) = same.fetch_optional(&mut *transaction).await? {
            return Ok(version);
        }
        self.files.store(transaction).await?;
        let spec = self.assignment.spec();
        let tools = self.assignment.tool_languages();
        let added = sqlx::query_scalar!(
            "insert into assignment_versions
                 (assignment_id, version, files, title, max_grade, max_bonus, created_at,
                  project, tool_languages)
             select $1, coalesce(max(version), 0) + 1, $2, $3, $4, $5, $6, $7, $8
             from assignment_versions where assignment_id = $1
             returning version",
            assignment.0,
            self.files.id().0,
            self.title,
            spec.max_grade,
            spec.max_bonus(),
            app.now(),
            spec.project.map(i16::from),
            &tools
                .map(|language| language.to_string())
                .collect::<Vec<_>>(),
        );
        Ok(added.fetch_one(transaction).await?)
    }

    async fn published(
        self,
        db: &mut PgConnection,
        assignment: AssignmentId,
        version: i32,
        changed: bool,
    ) -> Result<Published> {
        let mut notes = [self.assignment.warnings(), self.assignment.notes()].concat();
        let spec = self.assignment.spec();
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
        Ok(Published {
            slug: self.slug,
            title: self.title,
            version,
            changed,
            staged: false,
            notes,
        })
    }
}

impl Source {
    fn into_files(self) -> Result<Files> {
        match self {
            Self::Archive(bytes) => {
                let name = if bytes.starts_with(b"\x1f\x8b") {
                    "assignment.tar.gz"
                } else {
                    "assignment.zip"
                };
                Ok(upload::unpack(
                    vec![(name.into(), bytes)],
                    upload::ASSIGNMENT,
                )?)
            }
            Self::BuiltIn(name) => builtin::files(&name).ok_or_else(|| {
                let known = builtin::names().join(", ");
                let name = names::quoted(&name);
                Error::Invalid(format!(
                    "No built-in assignment is called {name}. There are: {known}."
                ))
            }),
        }
    }
}

fn refusal(error: LoadError) -> Error {
    match error {
        LoadError::Grader(ours) => ours.into(),
        theirs => Error::Invalid(theirs.to_string()),
    }
}
