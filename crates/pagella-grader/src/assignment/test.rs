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
    /// Whether no file gives `expected`, so that the reference must.
    pub unanswered: bool,
    /// Whether its input came from an engine or a generator.
    pub generated: bool,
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
    /// What its checker may write of a score.
    pub scores: Scores,
    /// Whether the limit on output holds even when the answer is long.
    pub exact_output_limit: bool,
}

/// What a checker's `score.txt` and `score_multiplier.txt` mean on an accepted test.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scores {
    /// The multiplier is the share that is earned.
    #[default]
    Multiplier,
    /// Nothing: only the verdict counts.
    Ignored,
    /// A failure of the checker, since the test is all or nothing.
    Forbidden,
    /// A share of this score.
    UpTo(Decimal),
    /// The score itself, which has no bound.
    Any,
}

/// A score as packages and their validators write it. It is small enough for any sum.
pub(crate) fn read_score(text: &str) -> Option<Decimal> {
    let number = text.parse::<f64>().ok().filter(|it| it.abs() <= 1e18)?;
    // The shortest spelling, as in JSON, so that a stored score is the same score.
    number.to_string().parse().ok()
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
            generated: false,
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
        if self.extras.exact_output_limit {
            return spec.limits;
        }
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
            scores,
            ..
        } = &self.extras;
        let scores = match scores {
            Scores::Multiplier => None,
            Scores::Ignored => Some("ignored".into()),
            Scores::Forbidden => Some("forbidden".into()),
            Scores::UpTo(most) => Some(format!("up to {most}")),
            Scores::Any => Some("any".to_owned()),
        };
        let mut hasher = Hasher::default()
            .part(self.input.digest()?)
            .part(self.expected.digest()?)
            .part(serde_json::to_vec(&(args, scores))?);
        for (name, file) in files {
            hasher = hasher.part(name).part(file.digest()?);
        }
        self.digest = hasher.finish();
        Ok(())
    }
}
