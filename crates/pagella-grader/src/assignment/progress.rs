//! How far the preparing of an assignment has come.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How far the preparing of an assignment has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = PublishingProgress)]
pub struct Progress {
    /// What is being done.
    pub step: Step,
    /// How many of this step's runs are over.
    pub done: usize,
    /// How many it has; 0 for a step that runs no program.
    pub total: usize,
}

/// The steps of preparing an assignment, in order. It skips those that it does not need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = PublishingStep)]
pub enum Step {
    /// Reading its files, and compiling its programs.
    #[default]
    Reading,
    /// Running its generators.
    Generating,
    /// Running them again, to see that they repeat.
    Repeating,
    /// Running its reference for the expected outputs.
    Answering,
    /// Timing an ICPC package's submissions for the time limit.
    Timing,
}
