use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::report::Linked;
use crate::{Digest, Outcome};

/// What is known about one submission, whatever the weights and deadlines. Each fact is keyed
/// by the hash of all that it depends on, so it never goes stale: it only stops being asked for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    /// By the hash of sources, flags and toolchain.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub builds: BTreeMap<Digest, Compilation>,
    /// By the hash of build, test, comparison and limits.
    pub tests: BTreeMap<Digest, Outcome>,
}

/// What the compiler or assembler said.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Compilation {
    /// Whether there is a program to run.
    pub succeeded: bool,
    /// An excerpt of the errors and warnings that the student may read.
    pub messages: String,
    /// The whole of them, when some quote a harness and so are not in `messages`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub staff_messages: Option<String>,
    /// Which of the student's files it took.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub linked: Option<Linked>,
}
