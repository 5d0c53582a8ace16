//! Tests from an engine or a generator, and expected outputs from the reference.

use std::collections::{BTreeMap, BTreeSet};

use pagella_core::spec::Generator;
use pagella_core::{Key, Limits};

use super::draft::Draft;
use super::{Test, Tool, plain_text};
use crate::blob::Blob;
use crate::programs::Job;
use crate::{Grader, LoadError};

impl Draft<'_> {
    pub fn find_engine(&mut self) -> Result<(), LoadError> {
        let Some(name) = &self.assignment.spec.engine else {
            return Ok(());
        };
        self.assignment.engine = Some(pagella_engines::engine(name).ok_or_else(|| {
            let known: Vec<_> = pagella_engines::ENGINES
                .iter()
                .map(|engine| engine.name())
                .collect();
            self.mistake_at(
                &["engine"],
                format!("there is no engine \"{name}\"; use {}", known.join(", ")),
            )
        })?);
        Ok(())
    }

    pub fn generate_tests(&mut self, grader: &Grader, key: &Key) -> Result<(), LoadError> {
        let generators = self.assignment.spec.generators.clone();
        let uses_key = self.assignment.engine.is_some() || generators.iter().any(|it| !it.public);
        self.assignment.public_key = uses_key && *key == Key::PUBLIC;
        for test in self
            .assignment
            .engine
            .iter()
            .flat_map(|engine| engine.tests(key.as_bytes()))
        {
            let (input, expected) = (Blob::new(test.case.input), Blob::new(test.case.expected));
            self.assignment
                .tests
                .push(Test::new(test.name, true, input, Some(expected)));
        }
        let mut tools = BTreeMap::new();
        let mut counts = BTreeMap::new();
        for generator in &generators {
            let path = generator.program.trim_end_matches('/');
            if let Some(group) = generator
                .group
                .as_ref()
                .filter(|it| !self.assignment.spec.groups.contains_key(*it))
            {
                let message =
                    format!("there is no [groups.{group}]; add that table, even if empty");
                return Err(self.mistake_at(&["generators"], message));
            }
            if !tools.contains_key(path) {
                tools.insert(
                    path,
                    self.build_tool(grader, path, self.recipe(path, &["generators"])?)?,
                );
            }
            let stem = path
                .rsplit('/')
                .next()
                .and_then(|name| name.split('.').next())
                .unwrap_or(path);
            let generate =
                |number, place| generate(grader, &tools[path], generator, key, number, place);
            let count = counts.entry((stem, generator.public)).or_insert(0);
            for number in 1..=generator.count {
                *count += 1;
                let input = generate(number, *count)?;
                if number == 1 && input.digest()? != generate(number, *count)?.digest()? {
                    return Err(LoadError::Mistake(format!(
                        "{path} printed two different tests for one seed; seed its random \
                         numbers from its first argument, and from nothing else"
                    )));
                }
                let test = Test::new(format!("{stem}-{count:02}"), !generator.public, input, None);
                self.assignment.tests.push(Test {
                    group: generator.group.clone(),
                    ..test
                });
            }
        }
        Ok(())
    }

    /// Builds the reference, and fills in the expected outputs that no file gives.
    pub fn answer_tests(&mut self, grader: &Grader) -> Result<(), LoadError> {
        let mut tests = std::mem::take(&mut self.assignment.tests);
        let mut tools = BTreeMap::new();
        let harness_of = |test: &Test| self.assignment.harness_of(test).map(str::to_owned);
        // Custom runs use the first public test's harness, and never a secret one.
        let first_public = tests.iter().find(|test| !test.secret).map(harness_of);
        let custom = first_public.or(self.assignment.harnesses.is_empty().then_some(None));
        if let Some(path) = &self.assignment.spec.reference {
            let own = self.recipe(path, &["reference"])?;
            let unanswered = tests.iter().filter(|test| test.unanswered);
            let harnesses: BTreeSet<_> = unanswered.map(harness_of).chain(custom.clone()).collect();
            for harness in harnesses {
                let recipe =
                    self.assignment
                        .recipe(own.language, own.own.clone(), harness.as_deref());
                tools.insert(harness, self.build_tool(grader, path, recipe)?);
            }
        }
        for test in tests.iter_mut().filter(|test| test.unanswered) {
            if let Some(expected) = self.answer(grader, tools.get(&harness_of(test)), test)? {
                test.expected = expected;
            }
        }
        self.assignment.tests = tests;
        self.assignment.reference = custom.and_then(|harness| tools.remove(&harness));
        Ok(())
    }

    fn answer(
        &self,
        grader: &Grader,
        reference: Option<&Tool>,
        test: &Test,
    ) -> Result<Option<Blob>, LoadError> {
        let spec = &self.assignment.spec;
        let mistake =
            |problem: String| LoadError::Mistake(format!("tests/{}.in: {problem}", test.path()));
        if let Some(engine) = self.assignment.engine {
            let start = test
                .input
                .start(pagella_engines::MAX_INPUT_BYTES as u64 + 1)?;
            let case = engine
                .answer(&plain_text(&start))
                .map_err(|error| mistake(error.to_string()))?;
            return Ok(Some(Blob::new(case.expected)));
        }
        let Some(reference) = reference else {
            if spec.compare.mode.needs_program() {
                return Ok(None);
            }
            return Err(mistake(format!(
                "it has no expected output; add tests/{}.out, or name a `reference` solution in \
                 assignment.toml",
                test.path()
            )));
        };
        // The reference may be slower than a submission must be.
        let limits = Limits {
            memory_mib: spec.limits.memory_mib.max(Tool::LIMITS.memory_mib),
            ..Tool::LIMITS
        };
        let run = reference.program.run(
            grader.sandbox(),
            Job {
                limits,
                public: false,
                ..test.job(spec)
            },
        )?;
        if !run.outcome.verdict.passed() {
            return Err(mistake(format!(
                "the reference failed: {}",
                Tool::failure(&run.outcome, &run.stderr)
            )));
        }
        Ok(Some(run.output))
    }
}

/// Runs a generator for its test `number`, which is its program's test `place` in all.
fn generate(
    grader: &Grader,
    tool: &Tool,
    generator: &Generator,
    key: &Key,
    number: u32,
    place: u32,
) -> Result<Blob, LoadError> {
    let key = if generator.public {
        Key::PUBLIC.derive("public tests")
    } else {
        *key
    };
    let derived = key.derive(&generator.program).derive(&place.to_string());
    let (first, _) = derived
        .as_bytes()
        .split_first_chunk()
        .expect("a key is longer than a seed");
    // Halved so that it fits the signed 64-bit integers of Java and C.
    let seed = u64::from_le_bytes(*first) >> 1;
    let args: Vec<_> = [seed.to_string(), number.to_string()]
        .into_iter()
        .chain(generator.args.clone())
        .collect();
    let empty = Blob::new("");
    let run = tool.program.run(
        grader.sandbox(),
        Job {
            args: &args,
            ..Job::new(&empty, Tool::LIMITS)
        },
    )?;
    if !run.outcome.verdict.passed() {
        let failure = Tool::failure(&run.outcome, &run.stderr);
        return Err(LoadError::Mistake(format!(
            "{} failed on its test {number}: {failure}",
            generator.program
        )));
    }
    Ok(run.output)
}
