//! One pair with both of its texts.

use pagella_core::Files;
use pagella_similarity::{MAX_WORK_BYTES, Passage, is_code, source_text};
use serde::Serialize;
use sqlx::types::Json;
use utoipa::ToSchema;

use super::{SimilarPair, enter, pairs, sources};
use crate::app::App;
use crate::assignments::{self, Current};
use crate::courses::Member;
use crate::db::files;
use crate::error::Result;
use crate::ids::FileSetId;

/// A file that was compared.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = ComparedFile)]
pub struct SourceFile {
    /// Its name in the submission.
    pub name: String,
    /// Its text, with LF for every line end.
    pub text: String,
}

/// What a person needs to judge a pair.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = SimilarityEvidence)]
pub struct Evidence {
    /// Who, and how alike.
    #[serde(flatten)]
    pub pair: SimilarPair,
    /// What the sides share, less the starter and what most of the class has.
    pub passages: Vec<Passage>,
    /// The first side's files.
    pub a_files: Vec<SourceFile>,
    /// The other's.
    pub b_files: Vec<SourceFile>,
}

/// Reads a pair.
pub async fn evidence(app: &App, member: &Member, slug: &str, pair: i64) -> Result<Evidence> {
    let id = enter(app, member, slug).await?.id;
    let row = sqlx::query!(
        r#"select passages as "passages: Json<Vec<Passage>>", source, solution, pairs.version,
                  a.program, b.program as "other_program?: FileSetId"
           from similar_pairs pairs
           join submissions a on a.id = submission left join submissions b on b.id = other_submission
           where pairs.id = $1 and pairs.assignment_id = $2"#,
        pair,
        id.0,
    );
    let row = row
        .fetch_optional(&app.db)
        .await?
        .ok_or_else(pairs::no_such_pair)?;
    let other = match (row.other_program, row.source) {
        (Some(program), _) => files::read(&app.db, &program).await?,
        (_, Some(source)) => sources::files(app, source).await?,
        _ => {
            let version = row.version;
            let assignment = assignments::load(app, Current { id, version }).await?;
            let mut solutions = assignment.solutions().iter();
            let found = solutions.find(|it| Some(&it.path) == row.solution.as_ref());
            found.map(|it| it.files.clone()).unwrap_or_default()
        }
    };
    Ok(Evidence {
        pair: pairs::one(app, id, pair).await?,
        passages: row.passages.0,
        a_files: compared(files::read(&app.db, &row.program).await?),
        b_files: compared(other),
    })
}

fn compared(files: Files) -> Vec<SourceFile> {
    let mut room = MAX_WORK_BYTES;
    let kept = files.into_iter().filter(|(name, bytes)| {
        let is_kept = is_code(name, bytes) && bytes.len() <= room;
        room -= if is_kept { bytes.len() } else { 0 };
        is_kept
    });
    kept.map(|(name, bytes)| SourceFile {
        name,
        text: source_text(&bytes),
    })
    .collect()
}
