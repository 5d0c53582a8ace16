use pagella_core::spec::{Comparison, Mode};

use super::{Folders, Settings};
use crate::LoadError;
use crate::assignment::draft::Draft;
use crate::assignment::test::{Scores, Test};

impl Draft<'_> {
    pub(super) fn read_test_data(
        &mut self,
        problem: &Settings,
        folders: &Folders,
    ) -> Result<(), LoadError> {
        let package = self.package;
        for (side, secret) in [("sample", false), ("secret", true)] {
            for (name, input) in package.below(&format!("data/{side}")) {
                let Some(name) = name
                    .strip_suffix(".in")
                    .filter(|name| !name.contains(".files/"))
                else {
                    continue;
                };
                let stem = format!("data/{side}/{name}");
                let answer = package.get(&format!("{stem}.ans")).cloned();
                let compare = &self.assignment.spec.compare;
                if answer.is_none() && !compare.mode.needs_program() {
                    return Err(LoadError::Mistake(format!(
                        "{stem}.in has no answer; add {stem}.ans"
                    )));
                }
                let mut test = Test::new(name.to_owned(), secret, input.clone(), answer);
                let own = Settings::read(package, &format!("{stem}.yaml"))?;
                let layers = || own.iter().chain(folders.above(&stem));
                let mut flags = problem.words(&["validator_flags"]);
                flags.extend(layers().find_map(validator_args).unwrap_or_default());
                let rules = rules(compare, flags)
                    .map_err(|problem| LoadError::Mistake(format!("{stem}: {problem}")))?;
                test.extras.rules = Some(rules);
                let args = layers().find(|layer| layer.has("args"));
                test.extras.args = args.map(|it| it.words(&["args"])).unwrap_or_default();
                test.extras.scores = Scores::Ignored;
                test.extras.exact_output_limit = problem.number(&["limits", "output"])?.is_some();
                let files = package.below(&format!("{stem}.files"));
                test.extras.files = files
                    .map(|(name, file)| (name.to_owned(), file.clone()))
                    .collect();
                self.assignment.tests.push(test);
                if let Some(own) = &own {
                    self.check_test_settings(own);
                }
            }
        }
        Ok(())
    }
}

fn validator_args(settings: &Settings) -> Option<Vec<String>> {
    let mut keys = ["output_validator_args", "output_validator_flags"].into_iter();
    let key = keys.find(|key| settings.has(key))?;
    // The legacy format also takes a table of the validator's `name` and its `flags`.
    Some([settings.words(&[key]), settings.words(&[key, "flags"])].concat())
}

/// Flags go to a custom validator as they are, and otherwise set up the default one.
fn rules(base: &Comparison, flags: Vec<String>) -> Result<Comparison, String> {
    if base.mode.needs_program() {
        return Ok(Comparison {
            args: flags,
            ..base.clone()
        });
    }
    let mut rules = Comparison {
        mode: Mode::Tokens,
        ignore_case: true,
        ..Comparison::default()
    };
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let mut tolerance = || {
            let number = flags.next().and_then(|number| number.parse::<f64>().ok());
            number
                .filter(|number| *number >= 0.0)
                .ok_or(format!("{flag} must be followed by a number"))
        };
        match flag.as_str() {
            "case_sensitive" => rules.ignore_case = false,
            "space_change_sensitive" => rules.space_sensitive = true,
            "float_absolute_tolerance" => rules.absolute_tolerance = Some(tolerance()?),
            "float_relative_tolerance" => rules.relative_tolerance = Some(tolerance()?),
            "float_tolerance" => {
                rules.absolute_tolerance = Some(tolerance()?);
                rules.relative_tolerance = rules.absolute_tolerance;
            }
            _ => {
                return Err(format!(
                    "the default validator has no flag \"{flag}\"; remove it"
                ));
            }
        }
    }
    Ok(rules)
}
