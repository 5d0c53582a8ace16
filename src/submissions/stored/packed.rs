//! What is taken out of a result's JSON, and how it goes back.

use std::collections::HashMap;
use std::io::{Read, Write};
use std::mem::take;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use pagella_core::{Details, Digest, Files, Outcome, Report, Results};
use serde::{Deserialize, Serialize};

use super::excerpts::Excerpt;
use super::profiles::Profiles;

/// The first byte. Postcard stores no field's name, so a change to the types below, to
/// [`Profiles`] or to [`Excerpt`] needs another number, and a reader that still opens this one.
/// A row of this format is kept in `tests/pagella/queue/format-1`.
const FORMAT: u8 = 1;

pub(super) struct Packed {
    /// Of the facts. They are kept apart, since hashes spoil the compression of their neighbours.
    keys: Vec<[u8; 32]>,
    content: Content,
}

#[derive(Serialize, Deserialize)]
struct Content {
    /// One for each of the report's tests.
    tests: Vec<Test>,
    profiles: Profiles,
    /// One for each key.
    facts: Vec<Fact>,
}

#[derive(Serialize, Deserialize)]
struct Test {
    /// Whether the next of the result's excerpts is its own.
    has_excerpt: bool,
    /// By line, with `None` for one that is as in the expected output.
    output: Option<Vec<Option<String>>>,
    /// Its other details, as JSON.
    rest: String,
}

#[derive(Serialize, Deserialize)]
enum Fact {
    /// The outcome of the report's test at this position, without its excerpt.
    Reported(usize),
    Json(String),
}

impl Packed {
    /// Moves the tests' facts and details out, and adds to `excerpts` those that they quote.
    pub fn take(
        facts: &mut Results,
        report: &mut Report,
        known: &Results,
        program: &Files,
        excerpts: &mut Vec<Excerpt>,
    ) -> Result<Self> {
        let quoted = report.tests.iter_mut().map(|test| Excerpt {
            input: test.outcome.details.input.take(),
            expected: test.outcome.details.expected.take(),
        });
        let quoted: Vec<_> = quoted.collect();
        let (keys, facts) = take_facts(facts, report, known)?;

        let (mut tests, mut profiles) = (Vec::new(), Vec::new());
        for (test, excerpt) in report.tests.iter_mut().zip(quoted) {
            let mut details = take(&mut test.outcome.details);
            test.outcome.details.instructions = details.instructions.take();
            profiles.push(details.profile.take());
            let output = details.output.take();
            let has_excerpt = excerpt.input.is_some() || excerpt.expected.is_some();
            tests.push(Test {
                has_excerpt,
                output: output.map(|output| differing_lines(&output, excerpt.expected.as_deref())),
                rest: serde_json::to_string(&details)?,
            });
            excerpts.extend(has_excerpt.then_some(excerpt));
        }
        let content = Content {
            tests,
            profiles: Profiles::new(&profiles, program),
            facts,
        };
        Ok(Self { keys, content })
    }

    /// Whether [`Packed::restore`] needs the program.
    pub fn quotes_the_program(&self) -> bool {
        self.content.profiles.quotes_the_program()
    }

    /// Undoes [`Packed::take`]: for the report, and for the facts if they are wanted.
    pub fn restore(
        self,
        report: &mut Report,
        facts: Option<&mut Results>,
        excerpts: Vec<Excerpt>,
        program: &Files,
    ) -> Result<()> {
        let Self { keys, content } = self;
        ensure!(
            content.tests.len() == report.tests.len(),
            "its report has other tests"
        );
        let details = content
            .tests
            .into_iter()
            .zip(content.profiles.restore(program)?);
        let (mut excerpts, mut quoted) = (excerpts.into_iter(), Vec::new());
        for (row, (test, profile)) in report.tests.iter_mut().zip(details) {
            let excerpt = test
                .has_excerpt
                .then(|| excerpts.next().context("it lacks an excerpt"));
            let excerpt = excerpt.transpose()?;
            let expected = excerpt.as_ref().and_then(|it| it.expected.as_deref());
            row.outcome.details = Details {
                instructions: row.outcome.details.instructions,
                output: test.output.map(|lines| whole_output(&lines, expected)),
                profile,
                ..serde_json::from_str(&test.rest)?
            };
            quoted.push(excerpt);
        }
        if let Some(facts) = facts {
            for (key, fact) in keys.into_iter().zip(content.facts) {
                let key: Digest = serde_json::from_value(hex::encode(key).into())?;
                let outcome = match fact {
                    Fact::Reported(position) => {
                        let row = report.tests.get(position).context("it lacks a test")?;
                        row.outcome.clone()
                    }
                    Fact::Json(json) => serde_json::from_str(&json)?,
                };
                facts.tests.insert(key, outcome);
            }
        }
        for (row, excerpt) in report.tests.iter_mut().zip(quoted) {
            if let Some(Excerpt { input, expected }) = excerpt {
                (row.outcome.details.input, row.outcome.details.expected) = (input, expected);
            }
        }
        Ok(())
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let head = postcard::to_stdvec(&(FORMAT, &self.keys))?;
        let mut all = DeflateEncoder::new(head, Compression::default());
        all.write_all(&postcard::to_stdvec(&self.content)?)?;
        Ok(all.finish()?)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        ensure!(bytes.first() == Some(&FORMAT), "its format is unknown");
        let (keys, deflated) = postcard::take_from_bytes(&bytes[1..])?;
        let mut content = Vec::new();
        DeflateDecoder::new(deflated).read_to_end(&mut content)?;
        let content = postcard::from_bytes(&content)?;
        Ok(Self { keys, content })
    }
}

/// Most facts are the same as a test of the report, once its excerpt is gone.
fn take_facts(
    facts: &mut Results,
    report: &Report,
    known: &Results,
) -> Result<(Vec<[u8; 32]>, Vec<Fact>)> {
    let measures = |Outcome { details, .. }: &Outcome| {
        (details.instructions, details.cpu_ms, details.memory_kib)
    };
    let mut alike = HashMap::<_, Vec<usize>>::new();
    for (position, test) in report.tests.iter().enumerate() {
        let positions = alike.entry(measures(&test.outcome)).or_default();
        positions.push(position);
    }
    let (mut keys, mut taken) = (Vec::new(), Vec::new());
    for (key, outcome) in take(&mut facts.tests) {
        let mut candidates = alike.get(&measures(&outcome)).into_iter().flatten();
        taken.push(
            match candidates.find(|&&position| report.tests[position].outcome == outcome) {
                Some(&position) => Fact::Reported(position),
                None if known.tests.contains_key(&key) => continue,
                None => Fact::Json(serde_json::to_string(&outcome)?),
            },
        );
        keys.push(*key.as_bytes());
    }
    Ok((keys, taken))
}

fn differing_lines(output: &str, expected: Option<&str>) -> Vec<Option<String>> {
    let mut expected = expected.unwrap_or_default().split('\n');
    let differing = |line: &str| (expected.next() != Some(line)).then(|| line.to_owned());
    output.split('\n').map(differing).collect()
}

fn whole_output(lines: &[Option<String>], expected: Option<&str>) -> String {
    let mut expected = expected.unwrap_or_default().split('\n');
    let mut whole = Vec::with_capacity(lines.len());
    for line in lines {
        let same = expected.next().unwrap_or_default();
        whole.push(line.as_deref().unwrap_or(same));
    }
    whole.join("\n")
}
