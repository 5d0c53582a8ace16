use std::fmt::Display;
use std::ops::RangeInclusive;

use rust_decimal::Decimal;

use super::{Group, Mode, NUMBER_GROUP, Spec};
use crate::Language;

/// The path of the key at fault, and what is wrong with it.
type Checked = Result<(), (Vec<String>, String)>;

const MOST_GROUPS: usize = 200;

fn require(holds: bool, key: &[&str], message: &str) -> Checked {
    if holds {
        return Ok(());
    }
    Err((
        key.iter().map(|part| (*part).to_owned()).collect(),
        message.to_owned(),
    ))
}

fn within<T: PartialOrd + Display>(value: T, range: RangeInclusive<T>, key: &[&str]) -> Checked {
    let (name, least, most) = (key[key.len() - 1], range.start(), range.end());
    require(
        range.contains(&value),
        key,
        &format!("`{name}` must be from {least} to {most}"),
    )
}

fn points(value: Decimal, key: &[&str]) -> Checked {
    within(value, Decimal::ZERO..=Decimal::from(10_000), key)?;
    require(
        value.normalize().scale() <= 2,
        key,
        "points may have two decimal places at most",
    )
}

fn is_label(text: &str) -> bool {
    !text.trim().is_empty() && text.len() <= 200 && !text.contains(char::is_control)
}

impl Spec {
    /// Checks what the types alone do not.
    pub fn validate(&self) -> Result<(), (Vec<String>, String)> {
        require(
            is_label(&self.title),
            &["title"],
            "give a title of one line, up to 200 bytes",
        )?;
        require(
            !self.languages.is_empty(),
            &["languages"],
            "name at least one language",
        )?;
        require(
            self.bonus.is_none() || !(self.seeded || self.rank_by_size),
            &["bonus"],
            "a bonus for instructions does not go with `seeded` or `rank_by_size`",
        )?;
        points(self.max_grade, &["max_grade"])?;
        within(
            self.limits.cpu_seconds,
            0.01..=300.0,
            &["limits", "cpu_seconds"],
        )?;
        within(
            self.limits.memory_mib,
            8..=16_384,
            &["limits", "memory_mib"],
        )?;
        within(self.build.cpu_seconds, 1..=600, &["build", "cpu_seconds"])?;
        within(
            self.limits.output_kib,
            1..=1 << 20,
            &["limits", "output_kib"],
        )?;
        within(self.limits.steps, 1..=10_000_000_000, &["limits", "steps"])?;
        require(
            self.engine.is_none() || self.reference.is_none(),
            &["reference"],
            "an engine is its own reference; remove `engine` or `reference`",
        )?;
        for generator in &self.generators {
            within(generator.count, 1..=1000, &["generators", "count"])?;
        }
        if let Some(project) = self.project {
            within(project, 0..=8, &["project"])?;
            require(
                self.group(Some(NUMBER_GROUP))
                    .is_some_and(|group| group.gate),
                &["project"],
                "a project tests the function for its number; add [groups.number] with gate = true",
            )?;
        }
        self.validate_comparison()?;
        self.validate_bonus()?;
        self.validate_groups()
    }

    fn validate_comparison(&self) -> Checked {
        let rules = &self.compare;
        let mode = rules.mode;
        let by_program = "\"checker\" or \"interactive\"";
        let tokens = (mode == Mode::Tokens, "\"tokens\"");
        let by_words = matches!(mode, Mode::Lines | Mode::Tokens);
        for (key, is_set, (applies, modes)) in [
            (
                "ignore_blank_lines",
                rules.ignore_blank_lines,
                (mode == Mode::Lines, "\"lines\""),
            ),
            (
                "ignore_case",
                rules.ignore_case,
                (by_words, "\"lines\" or \"tokens\""),
            ),
            ("space_sensitive", rules.space_sensitive, tokens),
            (
                "absolute_tolerance",
                rules.absolute_tolerance.is_some(),
                tokens,
            ),
            (
                "relative_tolerance",
                rules.relative_tolerance.is_some(),
                tokens,
            ),
            (
                "program",
                rules.program.is_some(),
                (mode.needs_program(), by_program),
            ),
            (
                "args",
                !rules.args.is_empty(),
                (mode.needs_program(), by_program),
            ),
        ] {
            require(
                !is_set || applies,
                &["compare", key],
                &format!("`{key}` needs mode = {modes}"),
            )?;
        }
        for (key, tolerance) in [
            ("absolute_tolerance", rules.absolute_tolerance),
            ("relative_tolerance", rules.relative_tolerance),
        ] {
            within(tolerance.unwrap_or(0.0), 0.0..=1e9, &["compare", key])?;
        }
        require(
            !mode.needs_program() || rules.program.is_some(),
            &["compare", "mode"],
            "this mode needs `program`, the file or folder of the program that judges",
        )?;
        require(
            mode != Mode::Interactive || !self.languages.contains(&Language::Mips),
            &["compare", "mode"],
            "MIPS programs cannot talk with a referee; remove \"mips\" from `languages`",
        )
    }

    fn validate_bonus(&self) -> Checked {
        let Some(bonus) = &self.bonus else {
            return Ok(());
        };
        let key = ["bonus", "steps"];
        require(
            !bonus.steps.is_empty(),
            &key,
            "give at least one step, or remove [bonus]",
        )?;
        for step in &bonus.steps {
            points(step.points, &key)?;
            require(
                bonus.points(step.at_most) == step.points,
                &key,
                "a step for fewer instructions must not earn fewer points",
            )?;
        }
        require(
            self.compare.mode != Mode::Interactive,
            &key,
            "instructions are not counted in interactive tests; remove [bonus]",
        )
    }

    fn validate_group_bonus(&self, name: &str, group: &Group) -> Checked {
        let key = ["groups", name, "bonus"];
        for step in &group.bonus {
            points(step.points, &key)?;
            require(
                step.at_least > Decimal::ZERO && step.at_least <= Decimal::ONE_HUNDRED,
                &key,
                "`at_least` is a score in per cent, above 0 and up to 100",
            )?;
            let mut lower = group.bonus.iter().filter(|it| it.at_least <= step.at_least);
            require(
                lower.all(|lower| lower.points <= step.points),
                &key,
                "a step for a higher score must not earn fewer points",
            )?;
        }
        let is_required = (self.groups.iter()).any(|(other, it)| {
            !self.is_extra(Some(other)) && it.requires.iter().any(|it| it == name)
        });
        require(
            group.bonus.is_empty() || !(group.gate || is_required || group.weight.is_some()),
            &key,
            "a group with a bonus is no part of the grade; give it no weight, and let no \
             graded test wait for it",
        )
    }

    fn validate_groups(&self) -> Checked {
        require(
            self.groups.len() <= MOST_GROUPS,
            &["groups"],
            "use 200 groups at most",
        )?;
        for (name, group) in &self.groups {
            require(
                is_label(name),
                &["groups", name],
                "give the group a name of one line",
            )?;
            self.validate_group_bonus(name, group)?;
            let weights = Decimal::ZERO..=Decimal::from(1_000_000);
            within(
                group.weight.unwrap_or_default(),
                weights,
                &["groups", name, "weight"],
            )?;
            for required in &group.requires {
                require(
                    self.groups.contains_key(required),
                    &["groups", name, "requires"],
                    &format!("there is no [groups.{required}]; add that table, even if empty"),
                )?;
            }
        }
        let ordered = self.groups_in_order();
        let waiting = |name: &&String| !ordered.contains(&name.as_str());
        let mut stuck = self.groups.keys().filter(waiting);
        match stuck.find(|name| !self.groups[*name].requires.is_empty()) {
            None => Ok(()),
            Some(name) => require(
                false,
                &["groups", name, "requires"],
                "these groups wait for each other; a gate can require only other gates",
            ),
        }
    }
}
