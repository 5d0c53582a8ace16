//! What a package may say that could change a verdict or a score, and that we do not carry out.

use pagella_core::spec::likeliest;

use super::time_limit::in_ini;
use super::{Folders, Settings, is_python_2};
use crate::LoadError;
use crate::assignment::draft::Draft;

const VERSIONS: &str = "legacy legacy-icpc 2023-07 2023-07-draft 2025-09 2025-09-draft draft";

/// The keys of `problem.yaml` in any version. Both specifications make any other an error.
const PROBLEM_KEYS: &str = "problem_format_version type name uuid version author credits source \
    source_url license rights_owner embargo_until embargo-until limits validation validator_flags \
    grading scoring keywords languages allow_file_writing constants";
const LIMIT_KEYS: &str = "time_limit time_multiplier time_multipliers time_resolution \
    time_safety_margin memory output code compilation_time compilation_memory validation_time \
    validation_memory validation_output validation_passes";
/// What a test may set, and a folder for its tests.
const TEST_KEYS: &str = "args input_validator_args input_validator_flags output_validator_args \
    output_validator_flags input_visualizer_args output_visualizer_args full_feedback hint \
    description";
/// What only a folder may set.
const GROUP_KEYS: &str = "on_reject grading grader_flags accept_score reject_score range \
    max_score score_aggregation require_pass scoring static_validation_score static_validator_args";

impl Draft<'_> {
    pub(super) fn refuse_unsupported(
        &mut self,
        problem: &Settings,
        folders: &Folders,
    ) -> Result<(), LoadError> {
        self.check_problem(problem);
        self.check_validator(problem)?;
        self.check_test_files();
        for settings in folders.all() {
            self.check_keys(settings, &[], &format!("{TEST_KEYS} {GROUP_KEYS}"));
            self.check_keys(settings, &["scoring"], "score aggregation");
            self.check_keys(settings, &["output_validator_flags"], "name flags");
            if settings
                .text(&["grading"])
                .is_some_and(|it| it != "default")
            {
                self.refuse(settings.about(
                    "custom graders (`grading: custom`) are not supported; use `grader_flags`",
                ));
            }
            if settings.has("static_validation_score") {
                self.refuse(settings.about("`static_validation_score` is not supported"));
            }
        }
        if self.package.below("static_validator").next().is_some() {
            self.refuse("static_validator/ is not supported; remove it to grade without it".into());
        }
        for key in ["special_run", "special_compare", "special_compare_args"] {
            if in_ini(self.package, key)?.is_some_and(|value| !value.is_empty()) {
                self.refuse(format!(
                    "domjudge-problem.ini: `{key}` is not supported; use the package's own validator"
                ));
            }
        }
        Ok(())
    }

    pub(super) fn check_test_settings(&mut self, settings: &Settings) {
        self.check_keys(settings, &[], TEST_KEYS);
    }

    fn check_problem(&mut self, problem: &Settings) {
        self.check_keys(problem, &[], PROBLEM_KEYS);
        self.check_keys(problem, &["limits"], LIMIT_KEYS);
        let multipliers = "ac_to_time_limit time_limit_to_tle";
        self.check_keys(problem, &["limits", "time_multipliers"], multipliers);
        for table in ["grading", "scoring"] {
            self.check_keys(problem, &[table], "objective show_test_data_groups");
        }
        for (key, known) in [
            ("problem_format_version", VERSIONS),
            ("type", "pass-fail scoring multi-pass interactive"),
            ("validation", "default custom score interactive multi-pass"),
        ] {
            self.check_words(problem, &format!("`{key}`"), problem.words(&[key]), known);
        }
        let objective = problem.objective();
        self.check_words(problem, "`objective`", objective.clone(), "min max");
        let (is_legacy, is_scoring) = (problem.is_legacy(), problem.is_of_type("scoring"));
        let minimises = objective.as_deref() == Some("min");
        let has_limit = |key: &str| problem.text(&["limits", key]).is_some();
        for (is_wrong, message) in [
            (
                is_scoring && problem.is_of_type("pass-fail"),
                "`type` cannot be both pass-fail and scoring",
            ),
            (
                !problem.keys(&["type"]).is_empty() || !problem.keys(&["validation"]).is_empty(),
                "write `type` and `validation` as words, such as `type: scoring`",
            ),
            (
                !is_scoring && (minimises || problem.is_of_type("score")),
                "`objective` and `validation: custom score` need `type: scoring`",
            ),
            (
                !is_legacy && minimises,
                "`objective: min` exists only in the legacy format",
            ),
            (
                !is_legacy && has_limit("time_multiplier"),
                "in this version, `time_multiplier` is `time_multipliers.ac_to_time_limit`",
            ),
            (
                is_legacy && !problem.keys(&["limits", "time_multipliers"]).is_empty(),
                "in the legacy format, `time_multipliers` is one number, `time_multiplier`",
            ),
        ] {
            if is_wrong {
                self.refuse(problem.about(message));
            }
        }
    }

    fn check_validator(&mut self, problem: &Settings) -> Result<(), LoadError> {
        let package = self.package;
        let kinds = ["custom", "interactive", "multi-pass"];
        let is_asked_for = !problem.is_legacy() || kinds.iter().any(|it| problem.is_of_type(it));
        for folder in ["output_validator", "output_validators"] {
            if !is_asked_for && package.below(folder).next().is_some() {
                self.refuse(problem.about(format_args!(
                    "there is a program in {folder}/, but `validation` is not custom; add \
                     `validation: custom`, or remove the folder"
                )));
            }
            for (name, file) in package.below(folder) {
                if matches!(name.rsplit('/').next(), Some("build" | "run")) {
                    self.refuse(format!(
                        "{folder}/{name}: `build` and `run` scripts are not supported; leave only \
                         the validator's source, in C, C++, Python 3 or Java"
                    ));
                } else if is_python_2(&file.start(256)?) {
                    self.refuse(format!("{folder}/{name}: Python 2 is not supported"));
                }
            }
        }
        Ok(())
    }

    fn check_test_files(&mut self) {
        let package = self.package;
        for (name, _) in package.below("data") {
            let is_judged = name.starts_with("sample/") || name.starts_with("secret/");
            let stem = name
                .strip_suffix(".ans")
                .filter(|it| !it.contains(".files/"));
            if let Some(stem) = stem
                && is_judged
                && package.get(&format!("data/{stem}.in")).is_none()
            {
                self.refuse(format!("data/{name} has no input; add data/{stem}.in"));
            }
            if name.ends_with(".in") && !name.contains('/') {
                self.refuse(format!(
                    "data/{name}: move it into data/sample/ or data/secret/"
                ));
            }
        }
        for name in package.ignored().filter(|name| name.ends_with(".in")) {
            self.warn(format!(
                "{name} is ignored: the format allows only letters, digits and _ . - in a name"
            ));
        }
    }

    /// A misspelt key would leave its default in force.
    fn check_keys(&mut self, settings: &Settings, path: &[&str], known: &str) {
        self.check_words(settings, "the key", settings.keys(path), known);
    }

    fn check_words(
        &mut self,
        settings: &Settings,
        what: &str,
        words: impl IntoIterator<Item = String>,
        known: &str,
    ) {
        let known = known.split(' ');
        for word in words {
            if known.clone().all(|it| it != word) {
                let advice = match likeliest(&word, known.clone()) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => "the format has no such thing".into(),
                };
                self.refuse(settings.about(format_args!("{what} `{word}` is unknown; {advice}")));
            }
        }
    }
}
