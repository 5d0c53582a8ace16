//! The pairs that the last comparison kept, ranked or in clusters.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use pagella_similarity::CLOSE;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{Decision, Origin, Side, enter, sides};
use crate::app::App;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::ids::AssignmentId;
use crate::paging::{Page, Paging};

/// A submission, and what it resembles.
#[derive(Debug, Serialize, ToSchema)]
pub struct SimilarPair {
    /// It stays the same from one comparison to the next.
    pub id: i64,
    /// From 0 to 1.
    pub score: f64,
    /// A submission of this course.
    pub a: Side,
    /// The other side.
    pub b: Side,
    /// What staff decided; null while they have not.
    pub decision: Option<Decision>,
    /// Why.
    pub reason: Option<String>,
    /// When.
    pub decided_at: Option<DateTime<Utc>>,
    /// Work was annulled for it, so comparisons leave it as it is, even once it is reopened.
    pub is_evidence: bool,
}

/// Which pairs to take.
#[derive(Clone, Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PairFilter {
    /// The lowest score, from 0 to 1.
    pub from: Option<f64>,
    /// Only the pairs of the student with this username.
    pub student: Option<String>,
}

/// Works that chains of close pairs connect.
#[derive(Debug, Serialize, ToSchema)]
pub struct Cluster {
    /// Three or more.
    pub members: Vec<Side>,
    /// The ids of its pairs, the highest first.
    pub pairs: Vec<i64>,
    /// The score of the first of them.
    pub highest: f64,
}

/// The pairs, the highest first.
pub async fn pairs(
    app: &App,
    member: &Member,
    slug: &str,
    filter: &PairFilter,
    paging: &Paging,
) -> Result<Page<SimilarPair>> {
    let assignment = enter(app, member, slug).await?.id;
    let skipped = paging.key::<u32>()?.map_or(0, i64::from);
    let rows = Some(paging.rows()?);
    let pairs = select(app, assignment, filter, None, (skipped, rows)).await?;
    let next = skipped + pairs.len() as i64 - 1;
    Ok(paging.page(pairs, |_| next.to_string()))
}

/// The clusters of the pairs that are not dismissed, the largest first.
pub async fn clusters(
    app: &App,
    member: &Member,
    slug: &str,
    from: Option<f64>,
) -> Result<Vec<Cluster>> {
    let assignment = enter(app, member, slug).await?.id;
    let filter = PairFilter {
        from: from.or(Some(CLOSE.into())),
        student: None,
    };
    let mut pairs = select(app, assignment, &filter, None, (0, None)).await?;
    pairs.retain(|pair| pair.decision != Some(Decision::Dismissed));
    let sides: BTreeMap<_, _> = (pairs.iter().flat_map(|pair| [&pair.a, &pair.b]))
        .map(|side| (identity(side), side))
        .collect();
    let links = pairs
        .iter()
        .map(|pair| (identity(&pair.a), identity(&pair.b)));
    let cluster = |members: Vec<_>| {
        let is_inside = |pair: &&SimilarPair| members.binary_search(&identity(&pair.a)).is_ok();
        let inside: Vec<_> = pairs.iter().filter(is_inside).collect();
        Cluster {
            members: members.iter().map(|member| sides[member].clone()).collect(),
            highest: inside[0].score,
            pairs: inside.iter().map(|pair| pair.id).collect(),
        }
    };
    let groups = pagella_similarity::clusters(links).into_iter();
    Ok(groups
        .filter(|members| members.len() > 2)
        .map(cluster)
        .collect())
}

/// Sorts by name. The assignment's solutions are all one member.
fn identity(side: &Side) -> (u8, &str, Option<uuid::Uuid>) {
    let name = match (side.origin, side.authors.first()) {
        (Origin::Solution, _) => "",
        (_, Some(author)) => &author.name,
        _ => &side.name,
    };
    (side.origin as u8, name, side.submission.map(|id| id.0))
}

pub(super) async fn one(app: &App, assignment: AssignmentId, id: i64) -> Result<SimilarPair> {
    let mut found = select(app, assignment, &PairFilter::default(), Some(id), (0, None)).await?;
    found.pop().ok_or_else(no_such_pair)
}

pub(super) fn no_such_pair() -> Error {
    Error::NotFound("There is no such pair. A later comparison may have dropped it.".into())
}

async fn select(
    app: &App,
    assignment: AssignmentId,
    filter: &PairFilter,
    id: Option<i64>,
    (skipped, limit): (i64, Option<i64>),
) -> Result<Vec<SimilarPair>> {
    let from = filter.from.unwrap_or(0.0);
    if !(0.0..=1.0).contains(&from) {
        return Err(Error::Invalid("The lowest score goes from 0 to 1.".into()));
    }
    let rows = sqlx::query!(
        r#"select pairs.id, score, submission, other_submission, known_sources.name as "source?",
                  solution, decision, reason, decided_at,
                  exists (select from pairs_in_evidence kept where kept.id = pairs.id) as "is_evidence!"
           from similar_pairs pairs left join known_sources on known_sources.id = source
           where pairs.assignment_id = $1 and score >= $2 and coalesce(pairs.id = $3, true)
                 and ($4::text is null or exists (
                     select from submission_authors join users on users.id = user_id
                     where username = $4 and submission_id in (submission, other_submission)
                 ))
           order by score desc, pairs.id offset $5 limit $6"#,
        assignment.0,
        from,
        id,
        filter.student.as_ref().map(|it| it.trim().to_lowercase()),
        skipped,
        limit,
    );
    let rows = rows.fetch_all(&app.db).await?;
    let both = rows
        .iter()
        .flat_map(|row| [Some(row.submission), row.other_submission]);
    let sides = sides::of_submissions(app, assignment, &both.flatten().collect::<Vec<_>>()).await?;
    // A side is missing only if its author has just been erased.
    let pairs = rows.into_iter().filter_map(|row| {
        let b = match (row.other_submission, row.source) {
            (Some(other), _) => sides.get(&other)?.clone(),
            (_, Some(name)) => Side::known(Origin::Source, name),
            _ => Side::known(Origin::Solution, row.solution?),
        };
        Some(SimilarPair {
            id: row.id,
            score: row.score,
            a: sides.get(&row.submission)?.clone(),
            b,
            decision: row.decision,
            reason: row.reason,
            decided_at: row.decided_at,
            is_evidence: row.is_evidence,
        })
    });
    Ok(pairs.collect())
}
