//! Tests from an engine or a generator, and expected outputs from the reference.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::thread;
use std::time::{Duration, SystemTime};

use pagella_core::spec::Generator;
use pagella_core::{Key, Limits};

use super::draft::Draft;
use super::{Assignment, Novelty, Step, Test, Tool, plain_text};
use crate::blob::Blob;
use crate::programs::Job;
use crate::{Grader, LoadError};

/// The most that an assignment's generators and reference may print in all.
const MOST_GENERATED: u64 = 1 << 30;

/// One run of a generator.
struct Order<'a> {
    generator: &'a Generator,
    /// Among the tests of its table in `assignment.toml`.
    number: u32,
    /// Among all the tests of its program.
    place: u32,
    name: String,
}

impl Order<'_> {
    fn test(&self, input: Blob) -> Test {
        Test {
            group: self.generator.group.clone(),
            generated: true,
            ..Test::new(self.name.clone(), !self.generator.public, input, None)
        }
    }
}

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

    pub fn generate_tests(
        &mut self,
        grader: &Grader,
        key: &Key,
        novelty: Novelty,
    ) -> Result<(), LoadError> {
        let generators = self.assignment.spec.generators.clone();
        let uses_key = self.assignment.engine.is_some() || generators.iter().any(|it| !it.public);
        self.assignment.public_key = uses_key && *key == Key::PUBLIC;
        let engine = self.assignment.engine;
        for test in engine.iter().flat_map(|it| it.tests(key.as_bytes())) {
            let input = self.pack.add(test.case.input.as_bytes())?;
            let expected = self.pack.add(test.case.expected.as_bytes())?;
            self.assignment.tests.push(Test {
                generated: true,
                ..Test::new(test.name, true, input, Some(expected))
            });
        }
        let tools = self.generator_tools(&generators)?;
        let orders = orders(&generators);
        let generate = |order: &Order| generate(grader, &tools[path(order.generator)], order, key);
        let first = self.assignment.tests.len();
        for (done, order) in orders.iter().enumerate() {
            self.tell(Step::Generating, done, orders.len());
            let input = self.keep(&generate(order)?, novelty)?;
            self.assignment.tests.push(order.test(input));
        }
        if novelty == Novelty::Stored || orders.is_empty() {
            return Ok(());
        }
        // A generator that is seeded with the time repeats within one second.
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        thread::sleep(Duration::from_millis(1020 - u64::from(now.subsec_millis())));
        let made = &self.assignment.tests[first..];
        for (done, (order, test)) in orders.iter().zip(made).enumerate() {
            self.tell(Step::Repeating, done, orders.len());
            if generate(order)?.digest()? != test.input.digest()? {
                return Err(LoadError::Mistake(format!(
                    "{} printed two different tests for one seed, on its test {}; seed its random \
                     numbers from its first argument, and from nothing else",
                    path(order.generator),
                    order.number
                )));
            }
        }
        Ok(())
    }

    /// Adds the generators' tests with no input, and one that stands for all of an engine's.
    pub fn outline_generated_tests(&mut self) {
        let Assignment {
            spec,
            tests,
            engine,
            ..
        } = &mut self.assignment;
        tests.extend(engine.map(|it| Test::new(it.name().into(), true, Blob::new(""), None)));
        let orders = orders(&spec.generators);
        tests.extend(orders.iter().map(|order| order.test(Blob::new(""))));
    }

    fn generator_tools<'g>(
        &self,
        generators: &'g [Generator],
    ) -> Result<BTreeMap<&'g str, Tool>, LoadError> {
        let mut tools = BTreeMap::new();
        for generator in generators {
            if let Some(group) = &generator.group
                && !self.assignment.spec.groups.contains_key(group)
            {
                let message =
                    format!("there is no [groups.{group}]; add that table, even if empty");
                return Err(self.mistake_at(&["generators"], message));
            }
            let path = path(generator);
            tools.insert(path, Tool::new(path, self.recipe(path, &["generators"])?));
        }
        Ok(tools)
    }

    /// Keeps what a program printed, within the limit on all of it.
    fn keep(&mut self, printed: &Blob, novelty: Novelty) -> Result<Blob, LoadError> {
        self.generated_bytes += printed.size();
        if novelty == Novelty::New && self.generated_bytes > MOST_GENERATED {
            return Err(LoadError::Mistake(
                "the generators and the reference print more than 1 GiB in all; make fewer tests, \
                 or smaller ones"
                    .into(),
            ));
        }
        Ok(self.pack.keep(printed)?)
    }

    /// The reference for custom runs, which use the first public test's harness, and never a
    /// secret one.
    pub fn find_reference(&mut self) -> Result<(), LoadError> {
        let assignment = &self.assignment;
        let first_public = assignment.tests.iter().find(|test| !test.secret);
        let harness = first_public.and_then(|test| assignment.harness_of(test));
        let is_usable = first_public.is_some() || assignment.harnesses.is_empty();
        self.assignment.reference = self.reference_with(harness)?.filter(|_| is_usable);
        Ok(())
    }

    fn reference_with(&self, harness: Option<&str>) -> Result<Option<Tool>, LoadError> {
        let Some(path) = &self.assignment.spec.reference else {
            return Ok(None);
        };
        let own = self.recipe(path, &["reference"])?;
        let recipe = self.assignment.recipe(own.language, own.own, harness);
        Ok(Some(Tool::new(path, recipe)))
    }

    /// Fills in the expected outputs that no file gives.
    pub fn answer_tests(&mut self, grader: &Grader, novelty: Novelty) -> Result<(), LoadError> {
        let tests = self.assignment.tests.iter().enumerate();
        let unanswered = Vec::from_iter(tests.filter(|it| it.1.unanswered).map(|it| it.0));
        let mut references = BTreeMap::new();
        for (done, index) in unanswered.iter().enumerate() {
            let test = &self.assignment.tests[*index];
            let harness = self.assignment.harness_of(test);
            let own: &Option<Tool> = match references.entry(harness.map(str::to_owned)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => place.insert(self.reference_with(harness)?),
            };
            // That of custom runs is already built.
            let is_same = |built: &&Tool| own.as_ref().is_some_and(|it| it.digest == built.digest);
            let built = self.assignment.reference.as_ref().filter(is_same);
            let reference = built.or(own.as_ref());
            if reference.is_some() {
                self.tell(Step::Answering, done, unanswered.len());
            }
            if let Some(expected) = self.answer(grader, reference, test)? {
                self.assignment.tests[*index].expected = self.keep(&expected, novelty)?;
            }
        }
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
        let run = reference.checked(grader)?.run(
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

fn path(generator: &Generator) -> &str {
    generator.program.trim_end_matches('/')
}

fn orders(generators: &[Generator]) -> Vec<Order<'_>> {
    let (mut orders, mut counts) = (Vec::new(), BTreeMap::new());
    for generator in generators {
        let file = path(generator).rsplit('/').next().unwrap_or_default();
        let stem = file.split('.').next().unwrap_or_default();
        let count = counts.entry((stem, generator.public)).or_insert(0);
        for number in 1..=generator.count {
            *count += 1;
            orders.push(Order {
                generator,
                number,
                place: *count,
                name: format!("{stem}-{count:02}"),
            });
        }
    }
    orders
}

fn generate(grader: &Grader, tool: &Tool, order: &Order, key: &Key) -> Result<Blob, LoadError> {
    let Order {
        generator,
        number,
        place,
        ..
    } = order;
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
    let run = tool.checked(grader)?.run(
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
