use pagella_core::spec::{Comparison, Mode};

use super::Settings;
use crate::LoadError;
use crate::assignment::Test;
use crate::assignment::draft::Draft;
use crate::assignment::package::Package;

impl Draft<'_> {
    pub(super) fn read_test_data(&mut self, problem: &Settings) -> Result<(), LoadError> {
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
                let mut layers = Vec::from_iter(Settings::read(package, &format!("{stem}.yaml"))?);
                layers.extend(settings_above(package, &stem)?);
                let nearest = |key| {
                    layers
                        .iter()
                        .find(|layer| layer.has(key))
                        .map(|layer| layer.words(&[key]))
                };
                let mut flags = problem.words(&["validator_flags"]);
                flags.extend(
                    nearest("output_validator_args")
                        .or(nearest("output_validator_flags"))
                        .unwrap_or_default(),
                );
                let rules = rules(compare, flags)
                    .map_err(|problem| LoadError::Mistake(format!("{stem}: {problem}")))?;
                test.extras.rules = Some(rules);
                test.extras.args = nearest("args").unwrap_or_default();
                let files = package.below(&format!("{stem}.files"));
                test.extras.files = files
                    .map(|(name, file)| (name.to_owned(), file.clone()))
                    .collect();
                self.assignment.tests.push(test);
            }
        }
        if self.assignment.tests.is_empty() {
            return Err(LoadError::Mistake(
                "there are no tests; add NAME.in and NAME.ans to data/secret/".into(),
            ));
        }
        Ok(())
    }
}

/// The settings of each folder that holds `path`, the nearest first.
pub(super) fn settings_above(package: &Package, path: &str) -> Result<Vec<Settings>, LoadError> {
    let folders = path.rmatch_indices('/').map(|(end, _)| &path[..end]);
    folders
        .filter_map(|folder| Settings::of_folder(package, folder).transpose())
        .collect()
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
