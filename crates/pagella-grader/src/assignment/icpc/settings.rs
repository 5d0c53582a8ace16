use std::collections::BTreeMap;
use std::fmt::Display;

use yaml_serde::Value;

use crate::LoadError;
use crate::assignment::package::Package;

/// One YAML file of a package.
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

    /// The folder that the file lies in.
    pub(super) fn folder(&self) -> &str {
        self.file.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    /// A message that names the file.
    pub(super) fn about(&self, message: impl Display) -> String {
        format!("{}: {message}", self.file)
    }

    pub(super) fn mistake(&self, message: impl Display) -> LoadError {
        LoadError::Mistake(self.about(message))
    }

    /// The keys of the table at `path`.
    pub(super) fn keys(&self, path: &[&str]) -> Vec<String> {
        let table = self.get(path).and_then(Value::as_mapping);
        let entries = table.into_iter().flatten();
        entries.filter_map(|(key, _)| scalar(key)).collect()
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

    /// Whether it is in 2025-09 itself, and not in a draft of it.
    pub(super) fn is_current(&self) -> bool {
        self.text(&["problem_format_version"]).as_deref() == Some("2025-09")
    }

    /// `min` or `max`, under the name that the legacy format has for its table or the one it had.
    pub(super) fn objective(&self) -> Option<String> {
        (self.text(&["grading", "objective"])).or(self.text(&["scoring", "objective"]))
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

    /// Each `{{name}}`, `{{name.variant}}` and LaTeX's `\constant{name}` with its value.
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
            for (name, value) in all.filter_map(|(name, value)| Some((name, value?))) {
                constants.push((format!("\\constant{{{name}}}"), value.clone()));
                constants.push((format!("{{{{{name}}}}}"), value));
            }
        }
        constants
    }
}

/// The settings of the folders that hold tests, by path, under either of their file's names.
pub(super) struct Folders(BTreeMap<String, Settings>);

impl Folders {
    pub fn read(package: &Package) -> Result<Self, LoadError> {
        let mut folders = BTreeMap::new();
        for file in ["testdata.yaml", "test_group.yaml"] {
            for path in package.names().filter_map(|name| name.strip_suffix(file)) {
                let holds_tests = path == "data/"
                    || path.starts_with("data/sample/")
                    || path.starts_with("data/secret/");
                if holds_tests
                    && !path.contains(".files/")
                    && let Some(folder) = path.strip_suffix('/')
                    && let Some(settings) = Settings::read(package, &format!("{path}{file}"))?
                {
                    folders.insert(folder.to_owned(), settings);
                }
            }
        }
        Ok(Self(folders))
    }

    pub fn of(&self, folder: &str) -> Option<&Settings> {
        self.0.get(folder)
    }

    /// Those of each folder that holds `path`, the nearest first.
    pub fn above<'a>(&'a self, path: &str) -> impl Iterator<Item = &'a Settings> + use<'a> {
        let ends = path.rmatch_indices('/');
        Vec::from_iter(ends.filter_map(|(end, _)| self.of(&path[..end]))).into_iter()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Settings)> {
        self.0.iter().map(|(path, it)| (path.as_str(), it))
    }

    pub fn all(&self) -> impl Iterator<Item = &Settings> {
        self.0.values()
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
