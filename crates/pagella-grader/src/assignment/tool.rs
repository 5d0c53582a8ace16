use std::sync::OnceLock;

use pagella_core::{Digest, Language, Limits, Outcome};
use pagella_sandbox::Sandbox;

use super::accept::language_among;
use super::draft::Draft;
use crate::programs::{Program, Recipe};
use crate::{Grader, GraderError, LoadError};

/// One of the instructor's programs: a checker, referee, generator or reference. It is built at
/// its first use, so that opening an assignment needs no compiler.
pub(crate) struct Tool {
    path: String,
    recipe: Recipe,
    /// The hash of its sources.
    pub digest: Digest,
    built: OnceLock<Program>,
}

impl Tool {
    /// What a checker, referee or generator may use.
    pub const LIMITS: Limits = Limits {
        cpu_seconds: 60.0,
        memory_mib: 2048,
        output_kib: 256 << 10,
        steps: 2_000_000_000,
    };

    pub fn new(path: &str, recipe: Recipe) -> Self {
        Self {
            path: path.into(),
            digest: recipe.digest(),
            recipe,
            built: OnceLock::new(),
        }
    }

    pub fn language(&self) -> Language {
        self.recipe.language
    }

    /// Callers who arrive together each build it. Under a lock, one that has a worker's slot
    /// could wait for one that is waiting for that slot.
    pub fn program(&self, sandbox: &Sandbox) -> Result<&Program, GraderError> {
        if let Some(program) = self.built.get() {
            return Ok(program);
        }
        let program = Program::build(sandbox, self.recipe.clone())?;
        let compilation = program.execute(sandbox, &[], 1, &mut |_, _| Ok(()))?;
        if !compilation.succeeded {
            return Err(GraderError::Tool {
                path: self.path.clone(),
                messages: compilation.staff_messages.unwrap_or(compilation.messages),
            });
        }
        Ok(self.built.get_or_init(|| program))
    }

    /// The same while its assignment is prepared, when not compiling is its author's mistake.
    pub fn checked(&self, grader: &Grader) -> Result<&Program, LoadError> {
        self.program(grader.sandbox()).map_err(|error| match error {
            GraderError::Tool { .. } => LoadError::Mistake(error.to_string()),
            ours => ours.into(),
        })
    }

    /// Says how a run failed, for the assignment's author.
    pub fn failure(outcome: &Outcome, stderr: &[u8]) -> String {
        let reason = outcome
            .details
            .reason
            .as_ref()
            .map_or(outcome.verdict.to_string(), ToString::to_string);
        format!("{reason}\n{}", pagella_core::text::both_ends(stderr, 1024))
            .trim_end()
            .to_owned()
    }
}

impl Draft<'_> {
    pub fn find_judge(&mut self) -> Result<(), LoadError> {
        if let Some(path) = &self.assignment.spec.compare.program {
            let key = ["compare", "program"];
            let recipe = self.recipe(path, &key)?;
            if recipe.language == Language::Mips {
                return Err(
                    self.mistake_at(&key, "write the checker in C, C++, Python or Java".into())
                );
            }
            self.assignment.judge = Some(Tool::new(path, recipe));
        }
        Ok(())
    }

    /// The program at the `path` that `key` gives, with default settings.
    pub fn recipe(&self, path: &str, key: &[&str]) -> Result<Recipe, LoadError> {
        let files = self.added_files(path)?;
        if files.is_empty() {
            return Err(self.mistake_at(key, format!("there is no file or folder {path}")));
        }
        let language = language_among(&files, &Language::ALL, false)
            .map_err(|refusal| self.mistake_at(key, format!("{path}: {refusal}")))?;
        Ok(Recipe::new(language, files))
    }
}
