//! What programs made when an assignment was prepared, as files that are stored with it.

use std::io;

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::{Assignment, Package, Test};
use crate::LoadError;
use crate::blob::Blob;

const MANIFEST: &str = "manifest.json";

/// Versions that are stored hold this, so a new field needs a default.
#[derive(Serialize, Deserialize)]
struct Manifest {
    /// The generated tests, in order.
    tests: Vec<Listed>,
    time_limit: Option<MeasuredLimit>,
    public_key: bool,
}

#[derive(Serialize, Deserialize)]
struct Listed {
    name: String,
    secret: bool,
    group: Option<String>,
}

/// A time limit that was worked out from runs.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct MeasuredLimit {
    seconds: f64,
    /// Tells staff how.
    note: String,
}

impl Assignment {
    /// Its generated tests, expected outputs and measured time limit, which let
    /// [`open`](Self::open) make the same assignment without running anything.
    pub fn generated(&self) -> io::Result<Package> {
        let generated = || self.tests.iter().filter(|test| test.generated);
        let listed = generated().map(|test| Listed {
            name: test.name.clone(),
            secret: test.secret,
            group: test.group.clone(),
        });
        let manifest = serde_json::to_vec(&Manifest {
            tests: listed.collect(),
            time_limit: self.measured_limit.clone(),
            public_key: self.public_key,
        })?;
        let inputs = generated().map(|test| (input_name(test), test.input.clone()));
        let answers = (self.tests.iter())
            .filter(|test| test.generated || test.unanswered && test.expected.size() > 0)
            .map(|test| (answer_name(test), test.expected.clone()));
        let manifest = (MANIFEST.to_owned(), Blob::new(manifest));
        Ok(inputs.chain(answers).chain([manifest]).collect())
    }
}

impl Draft<'_> {
    pub fn set_time_limit(&mut self, seconds: f64, note: String) {
        self.assignment.spec.limits.cpu_seconds = seconds;
        self.note(note.clone());
        self.assignment.measured_limit = Some(MeasuredLimit { seconds, note });
    }

    /// Takes back what [`Assignment::generated`] gave.
    pub fn restore(&mut self, generated: &Package) -> Result<(), LoadError> {
        let stored = |name: &str| {
            let missing = || io::Error::other(format!("the stored tests lack {name}"));
            generated.get(name).cloned().ok_or_else(missing)
        };
        let manifest: Manifest =
            serde_json::from_slice(&stored(MANIFEST)?.bytes()?).map_err(io::Error::from)?;
        for listed in manifest.tests {
            let mut test = Test::new(listed.name, listed.secret, Blob::new(""), None);
            test.input = stored(&input_name(&test))?;
            (test.generated, test.group) = (true, listed.group);
            self.assignment.tests.push(test);
        }
        for test in &mut self.assignment.tests {
            if let Some(answer) = generated.get(&answer_name(test)) {
                test.expected = answer.clone();
            }
        }
        if let Some(MeasuredLimit { seconds, note }) = manifest.time_limit {
            self.set_time_limit(seconds, note);
        }
        self.assignment.public_key = manifest.public_key;
        Ok(())
    }
}

fn input_name(test: &Test) -> String {
    format!("{}.in", test.path())
}

fn answer_name(test: &Test) -> String {
    format!("{}.out", test.path())
}
