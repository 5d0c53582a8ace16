//! What a result depends on. Whatever can change an outcome must be hashed here.

use std::collections::{BTreeMap, BTreeSet};

use pagella_core::{Digest, Files, Hasher, Language};

use super::{Assignment, Refusal, Test};
use crate::programs::Recipe;
use crate::selection::{Sifted, is_code};

/// Changes when the same runs would be judged differently.
const JUDGING: &str = "2";

/// Changes when the same files would make another program, or fail to where they did not.
const BUILDING: &str = "2";

/// One submission with one harness, or with none.
pub(crate) struct Build {
    pub recipe: Recipe,
    pub key: Digest,
}

impl Assignment {
    /// Changes exactly when a submission may need a result that it lacks: with the tests,
    /// limits, comparison, harnesses, flags, gates or toolchain, and not with titles or weights.
    pub fn fingerprint(&self) -> Digest {
        *self.fingerprint.get_or_init(|| self.hash_all_keys())
    }

    fn hash_all_keys(&self) -> Digest {
        let groups = self
            .spec
            .groups
            .keys()
            .map(|name| Some(name.as_str()))
            .chain([None]);
        let needed: BTreeSet<_> = groups
            .flat_map(|group| self.spec.prerequisites(group))
            .collect();
        let mut keys = Vec::new();
        for language in &self.spec.languages {
            let builds = self.builds_of(&Sifted::nothing(*language));
            for test in &self.tests {
                // Loosening a gate, or moving a test out of one, calls for results skipped until now.
                let gates = self.spec.prerequisites(test.group.as_deref()).join("\n");
                let guards = test.group.as_deref().filter(|group| needed.contains(group));
                let key = self.test_key(&builds[&self.harness_of(test)], test);
                keys.push(
                    Hasher::default()
                        .part(key)
                        .part(gates)
                        .part(guards.unwrap_or(""))
                        .finish(),
                );
            }
        }
        keys.sort();
        // They decide which of a submission's files are its program.
        let choice = (self.starters(), &self.spec.required_files);
        let choice = serde_json::to_vec(&choice).expect("files are plain data");
        (keys
            .iter()
            .fold(Hasher::default().part(choice), Hasher::part))
        .finish()
    }

    pub(crate) fn harness_of(&self, test: &Test) -> Option<&str> {
        self.spec.group(test.group.as_deref())?.harness.as_deref()
    }

    pub(crate) fn recipe(&self, language: Language, own: Files, harness: Option<&str>) -> Recipe {
        let harness = harness.map(|name| self.harnesses[name].clone());
        let harness = harness.unwrap_or_default();
        Recipe {
            provided: self.provided.get(&language).cloned().unwrap_or_default(),
            foreign_harness: self.foreign_language(&harness, language),
            harness,
            settings: self.spec.build.clone(),
            mips: self.spec.mips,
            counted: self.spec.bonus.is_some(),
            ..Recipe::new(language, own)
        }
    }

    pub(super) fn recipe_of(&self, sifted: &Sifted, harness: Option<&str>) -> Recipe {
        Recipe {
            hints: sifted.hints.clone(),
            ..self.recipe(sifted.language, sifted.own.clone(), harness)
        }
    }

    /// Another of the assignment's languages, if `harness` has code in that and none in `language`.
    fn foreign_language(&self, harness: &Files, language: Language) -> Option<Language> {
        let is_c = |it| matches!(it, Language::C | Language::Cpp);
        let code = harness.names().filter(|name| is_code(name));
        let mut languages = code.map(|name| Language::of_file(name).unwrap_or(Language::C));
        let fits = |it| it == language || is_c(it) && is_c(language);
        let is_foreign = !languages.clone().any(fits);
        languages.find(|it| is_foreign && self.spec.languages.contains(it))
    }

    /// The build for inputs other than the tests: that of the first public test.
    pub(crate) fn public_build(&self, files: &Files) -> Result<Build, Refusal> {
        let harness = self
            .tests
            .iter()
            .find(|test| !test.secret)
            .and_then(|test| self.harness_of(test));
        Ok(self.build(&self.sift(files)?, harness))
    }

    /// The builds that the tests need, by harness.
    pub(crate) fn builds(&self, files: &Files) -> Result<BTreeMap<Option<&str>, Build>, Refusal> {
        Ok(self.builds_of(&self.sift(files)?))
    }

    pub(super) fn builds_of(&self, sifted: &Sifted) -> BTreeMap<Option<&str>, Build> {
        let mut builds = BTreeMap::new();
        for harness in self.tests.iter().map(|test| self.harness_of(test)) {
            builds
                .entry(harness)
                .or_insert_with(|| self.build(sifted, harness));
        }
        builds
    }

    fn build(&self, sifted: &Sifted, harness: Option<&str>) -> Build {
        let recipe = self.recipe_of(sifted, harness);
        let key = Hasher::default()
            .part(BUILDING)
            .part(recipe.digest())
            .part(self.toolchain(sifted.language))
            .finish();
        Build { recipe, key }
    }

    fn toolchain(&self, language: Language) -> &str {
        self.toolchains.get(&language).map_or("", String::as_str)
    }

    pub(crate) fn test_key(&self, build: &Build, test: &Test) -> Digest {
        let mut limits = test.limits(&self.spec);
        if build.recipe.language == Language::Mips {
            limits.cpu_seconds = 0.0;
        }
        if build.recipe.language != Language::Mips {
            limits.steps = 0;
        }
        let judge = self.judge.as_ref().map(|judge| judge.digest);
        // A public run is counted and traced, so it is not the same fact as a secret one.
        let needs_counter = matches!(build.recipe.language, Language::C | Language::Cpp);
        let counter = self
            .counter
            .as_ref()
            .filter(|_| needs_counter && !test.secret);
        // Another release may have other opponents.
        let opponents = self.match_of(test).map(|_| env!("CARGO_PKG_VERSION"));
        let terms = (
            JUDGING,
            limits,
            test.rules(&self.spec),
            judge,
            self.passes,
            test.secret,
            counter,
            opponents,
            (&self.spec.engine, self.spec.seeded),
        );
        let terms = serde_json::to_vec(&terms).expect("settings are plain data");
        Hasher::default()
            .part(build.key)
            .part(test.digest)
            .part(terms)
            .finish()
    }
}
