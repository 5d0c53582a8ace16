use std::io;

use pagella_core::spec::Comparison;
use pagella_core::{Digest, Hasher, Limits, Spec, text};
use rust_decimal::Decimal;

use crate::blob::Blob;
use crate::programs::Job;

/// One test.
#[derive(Clone, Debug)]
pub(crate) struct Test {
    pub name: String,
    pub secret: bool,
    pub group: Option<String>,
    pub input: Blob,
    pub expected: Blob,
    /// Whether `expected` is still to come from the reference.
    pub unanswered: bool,
    pub extras: Extras,
    /// The hash of the files and extras, once the test is [sealed](Self::seal).
    pub digest: Digest,
}

/// What an ICPC package can set for each test.
#[derive(Clone, Debug, Default)]
pub(crate) struct Extras {
    /// Replaces the assignment's comparison.
    pub rules: Option<Comparison>,
    /// The submission's arguments.
    pub args: Vec<String>,
    /// Files in the submission's working folder.
    pub files: Vec<(String, Blob)>,
    /// The `score.txt` that earns full credit.
    pub full_score: Option<Decimal>,
}

impl Test {
    pub fn new(name: String, secret: bool, input: Blob, expected: Option<Blob>) -> Self {
        Self {
            name,
            secret,
            group: None,
            input,
            unanswered: expected.is_none(),
            expected: expected.unwrap_or_else(|| Blob::new("")),
            extras: Extras::default(),
            digest: Digest::of(b""),
        }
    }

    /// `public/NAME` or `secret/NAME`.
    pub fn path(&self) -> String {
        format!(
            "{}/{}",
            if self.secret { "secret" } else { "public" },
            self.name
        )
    }

    pub fn rules<'a>(&'a self, spec: &'a Spec) -> &'a Comparison {
        self.extras.rules.as_ref().unwrap_or(&spec.compare)
    }

    /// The assignment's limits, with room for an output like the expected one.
    pub fn limits(&self, spec: &Spec) -> Limits {
        let needed = (self.expected.size() * 2).div_ceil(1024);
        Limits {
            output_kib: spec.limits.output_kib.max(needed),
            ..spec.limits
        }
    }

    /// What a program is given. The expected output is no part of it.
    pub fn job(&self, spec: &Spec) -> Job<'_> {
        Job {
            input: &self.input,
            args: &self.extras.args,
            files: &self.extras.files,
            limits: self.limits(spec),
            public: !self.secret,
            seed: spec
                .seeded
                .then(|| self.first_line()?.trim().parse().ok())
                .flatten(),
        }
    }

    /// The input's first line, where a seed or a series is stated.
    pub fn first_line(&self) -> Option<String> {
        let start = self.input.start(256).ok()?;
        text::decode(&start).lines().next().map(str::to_owned)
    }

    pub fn seal(&mut self) -> io::Result<()> {
        let Extras {
            args,
            files,
            full_score,
            ..
        } = &self.extras;
        let mut hasher = Hasher::default()
            .part(self.input.digest()?)
            .part(self.expected.digest()?)
            .part(serde_json::to_vec(&(
                args,
                full_score.map(|score| score.to_string()),
            ))?);
        for (name, file) in files {
            hasher = hasher.part(name).part(file.digest()?);
        }
        self.digest = hasher.finish();
        Ok(())
    }
}
