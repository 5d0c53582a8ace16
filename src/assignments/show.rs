//! What members may read of an assignment.

use std::collections::BTreeMap;
use std::io;

use anyhow::Context;
use futures_util::Stream;
use pagella_grader::Blob;
use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;

use super::{find, load, loaded, no_such_assignment, storage};
use crate::app::App;
use crate::courses::Member;
use crate::deadlines::Terms;
use crate::error::{Error, Result};
use crate::grades::Column;
use crate::judgement::RubricItem;
use crate::paging::{Page, Paging};
use crate::projects;

/// An assignment in a list.
#[derive(Debug, Serialize, ToSchema)]
pub struct AssignmentSummary {
    /// Its name in addresses.
    pub slug: String,
    /// Its name for people.
    pub title: String,
    /// Whether it is one of the projects 0 to 8.
    #[serde(skip)]
    pub is_project: bool,
    /// The version in force.
    pub version: i32,
    /// Full marks for tests and rubric together.
    #[serde(with = "pagella_core::decimal")]
    pub max_grade: Decimal,
    /// The most that the bonus adds.
    #[serde(with = "pagella_core::decimal")]
    pub max_bonus: Decimal,
    /// Its dates and rules.
    #[serde(flatten)]
    pub terms: Terms,
}

/// What a student needs to start work.
#[derive(Debug, Serialize, ToSchema)]
pub struct AssignmentDetails {
    /// The same as in the list.
    #[serde(flatten)]
    pub summary: AssignmentSummary,
    /// The languages that it accepts.
    pub languages: Vec<String>,
    /// The statement in Markdown, by language: `it`, `en`.
    pub statements: BTreeMap<String, String>,
    /// The name of the statement's PDF, by language.
    pub statement_pdfs: BTreeMap<String, String>,
    /// The names of its pictures, attachments and PDFs, which `…/statement/{name}` downloads.
    pub statement_files: Vec<String>,
    /// The names of the public tests.
    pub public_tests: Vec<String>,
    /// What staff mark by hand.
    pub rubric: Vec<RubricItem>,
    /// How the bonus is earned.
    pub bonus: Option<pagella_core::spec::BonusScale>,
    /// The scale of each group of public tests that gives a bonus.
    pub bonus_groups: BTreeMap<String, Vec<pagella_core::spec::ScoreStep>>,
    /// Names, or patterns with `*`, that an upload must hold.
    pub required_files: Vec<String>,
    /// Which of the projects 0 to 8 it is.
    pub project: Option<u8>,
}

/// The course's assignments by slug: for a student, those that have opened, without the projects
/// that the course routes to others.
pub async fn list(app: &App, member: &Member, paging: &Paging) -> Result<Page<AssignmentSummary>> {
    let now = app.now();
    let mut columns = Column::read_all(&app.db, member.course.id).await?;
    let of_others = projects::of_others(app, member).await?;
    columns.retain(|column| {
        Some(&column.slug) > paging.after.as_ref()
            && !of_others.contains(&column.id)
            && (member.is_staff() || column.terms.has_opened(now))
    });
    columns.sort_by(|a, b| a.slug.cmp(&b.slug));
    paging.rows()?;
    Ok(paging
        .page(columns, |column| column.slug.clone())
        .map(AssignmentSummary::from))
}

impl From<Column> for AssignmentSummary {
    fn from(column: Column) -> Self {
        Self {
            slug: column.slug,
            title: column.title,
            is_project: column.is_project,
            version: column.version,
            max_grade: column.max_grade,
            max_bonus: column.max_total - column.max_grade,
            terms: column.terms,
        }
    }
}

/// One assignment, without anything secret.
pub async fn show(app: &App, member: &Member, slug: &str) -> Result<AssignmentDetails> {
    let current = find(app, member, slug).await?;
    let assignment = load(app, current).await?;
    let mut columns = Column::read_all(&app.db, member.course.id)
        .await?
        .into_iter();
    let column = columns
        .find(|column| column.id == current.id)
        .ok_or_else(|| no_such_assignment(slug))?;
    let spec = assignment.spec();
    let statement = assignment.statement();
    Ok(AssignmentDetails {
        rubric: column.rubric.clone(),
        summary: column.into(),
        languages: spec.languages.iter().map(ToString::to_string).collect(),
        statements: statement.texts().clone(),
        statement_pdfs: statement.pdfs().clone(),
        statement_files: statement.file_names().map(Into::into).collect(),
        public_tests: assignment
            .public_tests()
            .map(|test| test.name().to_owned())
            .collect(),
        bonus: spec.bonus.clone(),
        bonus_groups: (spec.groups.iter())
            .filter(|(_, group)| !group.bonus.is_empty())
            .map(|(name, group)| (name.clone(), group.bonus.clone()))
            .collect(),
        required_files: spec.required_files.clone(),
        project: spec.project,
    })
}

/// What the version in force is graded without, because it was stored before that was refused.
pub async fn unsupported(app: &App, member: &Member, slug: &str) -> Result<Vec<String>> {
    member.require_staff("read an assignment's mistakes")?;
    match loaded::outline(app, find(app, member, slug).await?).await {
        Ok(outline) => Ok(outline.unsupported().to_vec()),
        // This is asked where a broken version is replaced, which must stay possible.
        Err(Error::Internal(cause)) => Ok(vec![format!("{cause:#}")]),
        Err(other) => Err(other),
    }
}

/// A zip on disk, of which any number of downloads each hold one small piece.
pub struct Zip(Blob);

impl Zip {
    /// In bytes.
    pub fn size(&self) -> u64 {
        self.0.size()
    }

    /// Its bytes, in order.
    pub fn pieces(self) -> impl Stream<Item = io::Result<Vec<u8>>> {
        const PIECE: u64 = 64 << 10;
        futures_util::stream::try_unfold((self.0, 0), async |(file, offset): (Blob, u64)| {
            let read = move || {
                let piece = file.piece(offset, PIECE)?;
                io::Result::Ok((!piece.is_empty()).then_some((piece, (file, offset + PIECE))))
            };
            tokio::task::spawn_blocking(read).await?
        })
    }
}

/// The public tests and the starter files.
pub async fn handout(app: &App, member: &Member, slug: &str) -> Result<Zip> {
    let version = find(app, member, slug).await?;
    Ok(Zip(loaded::handout(app, version).await?))
}

/// The whole folder of the version in force, secret tests and solutions included.
pub async fn download(app: &App, member: &Member, slug: &str) -> Result<Zip> {
    member.require_staff("download an assignment's folder")?;
    let stored = sqlx::query_scalar!(
        "select files from assignments join assignment_versions versions
              on assignment_id = id and versions.version = assignments.version
         where course_id = $1 and slug = $2",
        member.course.id.0,
        slug,
    )
    .fetch_optional(&app.db)
    .await?;
    let stored = stored.ok_or_else(|| no_such_assignment(slug))?;
    let package = storage::read(&app.db, &stored, |_| true).await?;
    let zip = tokio::task::spawn_blocking(move || package.zip()).await?;
    Ok(Zip(zip.context("cannot write a zip")?))
}
