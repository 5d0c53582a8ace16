//! The form in which a result is stored.
//!
//! As JSON, one Othello result takes about 100 KiB, most of it said twice: in the facts and in the
//! report. So the `report` column keeps the grade and each test's name, verdict and count, which
//! queries and exports read, and the rest is packed into a few KiB. A small result, like every
//! result of the first release, is plain JSON with nothing packed.

mod excerpts;
mod packed;
mod profiles;

use anyhow::Context;
use pagella_core::{Files, Report, Results};
use serde::Serialize;
use sqlx::types::Json;
use sqlx::{PgConnection, PgPool};

use crate::db::files;
use crate::error::Result;
use crate::ids::{FileSetId, SubmissionId};
use excerpts::Excerpt;
use packed::Packed;

/// JSON up to this size gains too little from packing.
const PLAIN_BYTES: usize = 2048;

/// The columns of `results` that hold what grading found.
pub struct Columns {
    /// As JSON.
    pub facts: String,
    /// As JSON.
    pub report: String,
    /// What those two lack.
    pub packed: Option<Vec<u8>>,
    excerpts: Vec<Excerpt>,
}

impl Columns {
    /// Facts that are `known` from earlier results are stored again only if the report uses them.
    pub(super) fn new(
        mut facts: Results,
        mut report: Report,
        known: &Results,
        program: &Files,
    ) -> anyhow::Result<Self> {
        let (mut packed, mut excerpts) = (None, Vec::new());
        if !(is_small(&facts) && is_small(&report)) {
            let taken = Packed::take(&mut facts, &mut report, known, program, &mut excerpts)?;
            packed = Some(taken.to_bytes()?);
        }
        Ok(Self {
            facts: serde_json::to_string(&facts)?,
            report: serde_json::to_string(&report)?,
            packed,
            excerpts,
        })
    }

    /// Stores the texts that results share, and returns the column `excerpts`.
    pub async fn share_excerpts(&self, transaction: &mut PgConnection) -> Result<Vec<i32>> {
        excerpts::store(transaction, &self.excerpts).await
    }
}

fn is_small(value: &impl Serialize) -> bool {
    serde_json::to_writer(&mut [0_u8; PLAIN_BYTES][..], value).is_ok()
}

/// Puts the tests' details back into a stored report.
pub(super) async fn complete_report(
    db: &PgPool,
    report: &mut Report,
    (packed, excerpts): (&[u8], &[i32]),
    program: &FileSetId,
) -> Result<()> {
    let packed = Packed::from_bytes(packed).context("cannot read a stored result")?;
    let program = match packed.quotes_the_program() {
        true => files::read(db, program).await?,
        false => Files::new(),
    };
    let excerpts = excerpts::read(db, excerpts).await?;
    let restored = packed.restore(report, None, excerpts, &program);
    Ok(restored.context("cannot read a stored result")?)
}

/// The facts of a submission's earlier results that grading may reuse.
pub(super) async fn known_facts(db: &PgPool, id: SubmissionId, program: &Files) -> Result<Results> {
    let earlier = sqlx::query!(
        r#"select facts as "facts: Json<Results>", packed, excerpts,
                  case when packed is not null then report end as "report: Json<Report>"
           from results
           where submission_id = $1 and id > (select reuse_after from submissions where id = $1)
           order by id"#,
        id.0
    );
    let mut known = Results::default();
    for row in earlier.fetch_all(db).await? {
        let Json(mut facts) = row.facts;
        if let Some((packed, Json(mut report))) = row.packed.zip(row.report) {
            let excerpts = excerpts::read(db, &row.excerpts).await?;
            Packed::from_bytes(&packed)
                .and_then(|it| it.restore(&mut report, Some(&mut facts), excerpts, program))
                .context("cannot read a stored result")?;
        }
        known.builds.extend(facts.builds);
        known.tests.extend(facts.tests);
    }
    Ok(known)
}
