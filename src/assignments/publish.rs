use pagella_core::Files;
use pagella_grader::{LoadError, builtin, upload};
use serde::Serialize;
use utoipa::ToSchema;

use super::loaded;
use crate::app::App;
use crate::auth::random_bytes;
use crate::courses::Member;
use crate::db::files::HashedFiles;
use crate::deadlines::{self, TermsChange};
use crate::error::{Error, Result};
use crate::names;

/// Where an assignment's folder comes from.
pub enum Source {
    /// A zip or tar.gz of the folder.
    Archive(Vec<u8>),
    /// The name of a built-in assignment.
    BuiltIn(String),
}

/// The version that is now in force.
#[derive(Debug, Serialize, ToSchema)]
pub struct Published {
    /// The assignment's name in addresses.
    pub slug: String,
    /// Its name for people.
    pub title: String,
    /// Counted from 1.
    pub version: i32,
    /// False when these files were already in force.
    pub changed: bool,
    /// What was tidied on import, and what looks like a mistake.
    pub notes: Vec<String>,
}

/// Makes an assignment, or its next version. Earlier results stay until a refresh.
pub async fn publish(
    app: &App,
    member: &Member,
    slug: &str,
    source: Source,
    terms: TermsChange,
) -> Result<Published> {
    member.require_instructor("publish an assignment")?;
    let slug = names::slug(slug)?;
    let course = member.course.id;
    let stored_key = sqlx::query_scalar!(
        "select secret_key from assignments where course_id = $1 and slug = $2",
        course.0,
        slug
    )
    .fetch_optional(&app.db)
    .await?;
    let secret_key = stored_key.unwrap_or_else(|| random_bytes::<32>().to_vec());
    let key = loaded::key(&secret_key)?;

    let (files, assignment) = app
        .with_grader(move |grader| -> Result<_> {
            let files = source.into_files()?;
            let assignment = grader.load(&files, &key).map_err(refusal)?;
            Ok((HashedFiles::new(&files), assignment))
        })
        .await??;
    let spec = assignment.spec();
    let title = names::line("title", &spec.title)?;

    let mut transaction = app.db.begin().await?;
    // The idle update locks the row, so that uploads at the same moment take turns.
    let current = sqlx::query!(
        "insert into assignments (course_id, slug, secret_key, version) values ($1, $2, $3, 0)
         on conflict (course_id, slug) do update set version = assignments.version
         returning id, version",
        course.0,
        slug,
        secret_key,
    )
    .fetch_one(&mut *transaction)
    .await?;
    let in_force = sqlx::query_scalar!(
        "select files from assignment_versions where assignment_id = $1 and version = $2",
        current.id.0,
        current.version,
    )
    .fetch_optional(&mut *transaction)
    .await?;

    let changed = in_force.as_ref() != Some(files.id());
    let mut version = current.version;
    if changed {
        files.store(&mut transaction).await?;
        version = sqlx::query_scalar!(
            "with added as (
                 insert into assignment_versions
                     (assignment_id, version, files, title, max_grade, max_bonus, created_at)
                 select $1, coalesce(max(version), 0) + 1, $2, $3, $4, $5, $6
                 from assignment_versions where assignment_id = $1
                 returning version
             )
             update assignments set version = added.version from added where id = $1
             returning assignments.version",
            current.id.0,
            files.id().0,
            title,
            spec.max_grade,
            spec.max_bonus(),
            app.now(),
        )
        .fetch_one(&mut *transaction)
        .await?;
    }
    deadlines::apply_terms(&mut transaction, app, member, current.id, terms).await?;
    transaction.commit().await?;
    let notes = [assignment.warnings(), assignment.notes()].concat();
    Ok(Published {
        slug: slug.to_owned(),
        title,
        version,
        changed,
        notes,
    })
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
