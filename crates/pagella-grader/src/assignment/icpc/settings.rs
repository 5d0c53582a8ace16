use std::fmt::Display;

use yaml_serde::Value;

use crate::LoadError;
use crate::assignment::package::Package;

/// One YAML file of a package. Keys that do not bear on grading are never looked at.
#[derive(Clone, Debug)]
pub(in crate::assignment) struct Settings {
    file: String,
    value: Value,
}

impl Settings {
    pub(super) fn read(package: &Package, file: &str) -> Result<Option<Self>, LoadError> {
        let Some(text) = package.text(file)? else {
            return Ok(None);
        };
        match yaml_serde::from_str(&text) {
            Ok(value @ (Value::Null | Value::Mapping(_))) => Ok(Some(Self {
                file: file.into(),
                value,
            })),
            Ok(_) => Err(LoadError::Mistake(format!(
                "{file}: write it as lines of `key: value`"
            ))),
            Err(error) => Err(LoadError::Mistake(format!("{file}: {error}"))),
        }
    }

    /// The settings of a folder of `data/`, under either of their names.
    pub(super) fn of_folder(package: &Package, folder: &str) -> Result<Option<Self>, LoadError> {
        match Self::read(package, &format!("{folder}/test_group.yaml"))? {
            None => Self::read(package, &format!("{folder}/testdata.yaml")),
            found => Ok(found),
        }
    }

    pub(super) fn mistake(&self, message: impl Display) -> LoadError {
        LoadError::Mistake(format!("{}: {message}", self.file))
    }

    fn get(&self, path: &[&str]) -> Option<&Value> {
        path.iter()
            .try_fold(&self.value, |value, key| value.get(key))
            .filter(|value| !value.is_null())
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.get(&[key]).is_some()
    }

    pub(super) fn text(&self, path: &[&str]) -> Option<String> {
        scalar(self.get(path)?)
    }

    /// A list, or a string split at blanks.
    pub(super) fn words(&self, path: &[&str]) -> Vec<String> {
        match self.get(path) {
            Some(Value::Sequence(items)) => items.iter().filter_map(scalar).collect(),
            other => other
                .and_then(scalar)
                .unwrap_or_default()
                .split_whitespace()
                .map(str::to_owned)
                .collect(),
        }
    }

    pub(super) fn number(&self, path: &[&str]) -> Result<Option<f64>, LoadError> {
        let Some(value) = self.get(path) else {
            return Ok(None);
        };
        match scalar(value).and_then(|text| text.parse::<f64>().ok()) {
            Some(number) if number.is_finite() && number > 0.0 => Ok(Some(number)),
            _ => Err(self.mistake(format_args!(
                "`{}` must be a number above 0",
                path.join(".")
            ))),
        }
    }

    pub(super) fn is_legacy(&self) -> bool {
        self.text(&["problem_format_version"])
            .is_none_or(|version| version.starts_with("legacy"))
    }

    /// The legacy format spreads over `type` and `validation` what later ones keep in `type`.
    pub(super) fn is_of_type(&self, kind: &str) -> bool {
        ["type", "validation"]
            .iter()
            .any(|key| self.words(&[key]).iter().any(|word| word == kind))
    }

    pub(super) fn title(&self) -> String {
        let in_any_language = || self.get(&["name"])?.as_mapping()?.values().find_map(scalar);
        let name = self
            .text(&["name"])
            .or_else(|| self.text(&["name", "en"]))
            .or_else(in_any_language);
        name.map_or("Problem".into(), |name| name.trim().to_owned())
    }

    /// Each `{{name}}` and `{{name.variant}}` with its value.
    pub(super) fn constants(&self) -> Vec<(String, String)> {
        let entries = |value: &Value| -> Vec<(String, Value)> {
            let pairs = value.as_mapping().into_iter().flatten();
            pairs
                .filter_map(|(key, value)| Some((scalar(key)?, value.clone())))
                .collect()
        };
        let mut constants = Vec::new();
        for (name, value) in self.get(&["constants"]).map(entries).unwrap_or_default() {
            let main = scalar(value.get("value").unwrap_or(&value));
            let spellings =
                [name.clone(), format!("{name}.value")].map(|name| (name, main.clone()));
            let variants = entries(&value)
                .into_iter()
                .map(|(key, it)| (format!("{name}.{key}"), scalar(&it)));
            let all = spellings.into_iter().chain(variants);
            constants
                .extend(all.filter_map(|(name, value)| Some((format!("{{{{{name}}}}}"), value?))));
        }
        constants
    }
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Bool(truth) => Some(truth.to_string()),
        _ => None,
    }
}
