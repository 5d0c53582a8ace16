use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Scene;
use crate::{Details, Verdict};

/// A search among fresh inputs for one that a program gets wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Search {
    /// How many inputs the program was run on.
    pub inputs_tried: usize,
    /// The smallest of them that it got wrong.
    pub counterexample: Option<Counterexample>,
}

/// An input that a program gets wrong. It owes nothing to the secret tests or their key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Counterexample {
    /// The whole input, ready for a custom run.
    pub input: String,
    /// How the run went.
    pub verdict: Verdict,
    /// The turn at which a game goes wrong.
    pub scene: Option<Scene>,
    /// What the run showed.
    pub details: Details,
}

impl fmt::Display for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tried = self.inputs_tried;
        match &self.counterexample {
            Some(found) => write!(
                f,
                "The smallest failing input found, of {tried} tried:\n{found}"
            ),
            None => writeln!(
                f,
                "The program got {tried} fresh inputs right, so its bug is a rare one."
            ),
        }
    }
}

impl fmt::Display for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.input.lines().collect();
        // Moves read best side by side; longer lines need their own.
        let are_words = !self.input.contains(' ');
        for lines in lines.chunks(if are_words { 20 } else { 1 }) {
            writeln!(f, "    {}", lines.join(" "))?;
        }
        match &self.details.reason {
            Some(reason) => writeln!(f, "{}: {reason}", self.verdict)?,
            None => writeln!(f, "{}", self.verdict)?,
        }
        if let Some(trail) = &self.details.trail {
            trail.fmt(f)?;
        }
        let replay = self.details.played.as_ref().map(|played| &played.replay);
        if let Some((_, board)) = replay.and_then(|replay| replay.boards().last()) {
            writeln!(f, "\n{board}")?;
        }
        match &self.scene {
            Some(scene) => write!(f, "\n{scene}"),
            None => Ok(()),
        }
    }
}
