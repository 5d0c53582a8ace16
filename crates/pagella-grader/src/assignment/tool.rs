use pagella_core::{Digest, Language, Limits, Outcome};

use super::accept::language_among;
use super::draft::Draft;
use crate::programs::{Program, Recipe};
use crate::{Grader, LoadError};

/// One of the instructor's programs, built: a checker, referee, generator or reference.
pub(crate) struct Tool {
    pub program: Program,
    /// The hash of its sources.
    pub digest: Digest,
}

impl Tool {
    /// What a checker, referee or generator may use.
    pub const LIMITS: Limits = Limits {
        cpu_seconds: 60.0,
        memory_mib: 2048,
        output_kib: 256 << 10,
        steps: 2_000_000_000,
    };

    /// Says how a run failed, for the assignment's author.
    pub fn failure(outcome: &Outcome, stderr: &[u8]) -> String {
        let reason = outcome
            .details
            .reason
            .as_ref()
            .map_or(outcome.verdict.to_string(), ToString::to_string);
        format!("{reason}\n{}", pagella_core::text::excerpt(stderr, 1024))
            .trim_end()
            .to_owned()
    }
}

impl Draft<'_> {
    pub fn build_judge(&mut self, grader: &Grader) -> Result<(), LoadError> {
        if let Some(path) = &self.assignment.spec.compare.program {
            let key = ["compare", "program"];
            let recipe = self.recipe(path, &key)?;
            if recipe.language == Language::Mips {
                return Err(
                    self.mistake_at(&key, "write the checker in C, C++, Python or Java".into())
                );
            }
            self.assignment.judge = Some(self.build_tool(grader, path, recipe)?);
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

    pub fn build_tool(
        &self,
        grader: &Grader,
        path: &str,
        recipe: Recipe,
    ) -> Result<Tool, LoadError> {
        let digest = recipe.digest();
        self.tools_built.borrow_mut().insert(recipe.language);
        let program = Program::build(grader.sandbox(), recipe)?;
        let compilation = program.execute(grader.sandbox(), &[], 1, &mut |_, _| Ok(()))?;
        if !compilation.succeeded {
            return Err(LoadError::Mistake(format!(
                "{path} does not compile:\n{}",
                compilation.staff_messages.unwrap_or(compilation.messages)
            )));
        }
        Ok(Tool { program, digest })
    }
}
