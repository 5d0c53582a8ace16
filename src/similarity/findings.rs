//! Compares the inputs, and picks what is worth keeping. It blocks.

use pagella_sandbox::Sandbox;
use pagella_similarity::{
    Comparison, LeftOut, Omission, Pair, Passage, Role, Work, highest_scores,
};

use super::inputs::Inputs;
use super::{keep_nearest_solution, read_all};
use crate::app::App;
use crate::error::Result;

/// How many submissions are in memory as files at a time.
const CHUNK: usize = 16;
/// The class's highest pairs are kept, and below them each submission's own highest.
const KEPT_OVERALL: usize = 500;
const KEPT_EACH: usize = 3;
const OMISSIONS_EACH: usize = 20;

pub struct Findings {
    pub pairs: Vec<(Pair, Vec<Passage>)>,
    /// By place among the inputs.
    pub left_out: Vec<(usize, LeftOut)>,
    /// Each submission's highest score, in rising order.
    pub highest: Vec<f32>,
}

pub async fn find(app: &App, sandbox: &Sandbox, inputs: &Inputs) -> Result<Findings> {
    let (mut works, mut left_out) = (Vec::new(), Vec::new());
    for chunk in inputs.all.chunks(CHUNK) {
        let mut files = Vec::new();
        for input in chunk {
            files.push(inputs.read(app, input).await?);
        }
        let readings = read_all(sandbox, inputs.assignment.handed_out(), &files)?;
        for (input, reading) in chunk.iter().zip(readings) {
            // From the end, where what concerns the whole submission is.
            let omissions = reading.left_out.into_iter().rev().take(OMISSIONS_EACH);
            left_out.extend(omissions.map(|it| (works.len(), it)));
            works.push(Work {
                document: reading.document,
                role: input.role,
                authors: input.authors.clone(),
            });
        }
    }

    let comparison = Comparison::new(&works);
    let all_common = (0..works.len()).filter(|&work| comparison.is_all_common(work));
    let reason = Omission::AllCommon;
    left_out.extend(all_common.map(|work| (work, LeftOut { file: None, reason })));
    left_out.retain(|(work, _)| works[*work].role == Role::Current);

    let mut pairs = comparison.pairs();
    let mut highest = highest_scores(&works, &pairs);
    highest.sort_by(f32::total_cmp);
    let first_solution = works.len() - inputs.assignment.solutions().len();
    keep_nearest_solution(&mut pairs, first_solution..works.len());
    let (mut kept, mut pairs_of) = (Vec::new(), vec![0; works.len()]);
    for pair in pairs {
        let wants_more =
            |work: usize| works[work].role == Role::Current && pairs_of[work] < KEPT_EACH;
        if kept.len() < KEPT_OVERALL || wants_more(pair.a) || wants_more(pair.b) {
            pairs_of[pair.a] += 1;
            pairs_of[pair.b] += 1;
            kept.push((pair, comparison.passages(&pair)));
        }
    }
    Ok(Findings {
        pairs: kept,
        left_out,
        highest,
    })
}
