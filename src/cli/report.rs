//! A staff report as text for a terminal.

use std::fmt::{self, Formatter};

use pagella_core::feedback::Profile;
use pagella_core::report::{ExtraCredit, TestReport};
use pagella_core::{Reason, Report};

/// Failures past this many are listed without their reasons.
const EXPLAINED: usize = 5;

/// Lines shown of an output.
const SHOWN_LINES: usize = 10;

pub struct Terminal<'a> {
    pub title: &'a str,
    pub report: &'a Report,
}

impl fmt::Display for Terminal<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.with_sum_called("Total"))
    }
}

impl Terminal<'_> {
    /// The whole report, with this name for the sum of tests and bonus.
    pub fn with_sum_called(&self, sum: &'static str) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            write!(f, "{}", self.without_points())?;
            self.totals(f, sum)
        })
    }

    /// What the runs showed, for a report whose grade is still hidden.
    pub fn without_points(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            writeln!(f, "{}", self.title)?;
            if let Some(selection) = &self.report.selection
                && *selection != pagella_core::report::Selection::default()
            {
                writeln!(f, "\nFiles")?;
                indented(f, 2, &selection.to_string(), usize::MAX)?;
            }
            self.builds(f)?;
            self.tests(f)?;
            self.profile(f)
        })
    }

    fn builds(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for build in &self.report.builds {
            let heading = if build.succeeded {
                "Warnings"
            } else {
                "Does not compile"
            };
            let harness = build
                .harness
                .as_ref()
                .map(|name| format!(" with harness {name}"));
            writeln!(f, "\n{heading}{}:", harness.unwrap_or_default())?;
            indented(f, 2, &build.messages, usize::MAX)?;
        }
        Ok(())
    }

    fn tests(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let tests = &self.report.tests;
        let width = tests
            .iter()
            .map(|test| test.name.chars().count())
            .max()
            .unwrap_or(0);
        let mut explained = 0;
        for (secret, heading) in [(false, "Public tests"), (true, "Secret tests")] {
            let mut tests = tests.iter().filter(|test| test.secret == secret).peekable();
            if tests.peek().is_some() {
                writeln!(f, "\n{heading}")?;
            }
            for test in tests {
                let line = format!(
                    "  {:width$}  {:18}  {}",
                    test.name,
                    test.outcome.verdict,
                    cost(test)
                );
                writeln!(f, "{}", line.trim_end())?;
                if !test.outcome.passed_in_full() && explained < EXPLAINED {
                    explained += 1;
                    explain(f, test)?;
                }
            }
        }
        Ok(())
    }

    fn profile(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // A run that a limit cut short would drown the others.
        let ended = |test: &&TestReport| test.outcome.details.trail.is_none();
        let tests = self.report.tests.iter().filter(ended);
        let profile =
            Profile::sum(tests.filter_map(|test| test.outcome.details.profile.as_deref()));
        if profile.lines.is_empty() {
            return Ok(());
        }
        writeln!(
            f,
            "\nWhere {} instructions of the public tests went",
            profile.instructions
        )?;
        indented(f, 2, &profile.to_string(), usize::MAX)
    }

    fn totals(&self, f: &mut Formatter<'_>, sum: &str) -> fmt::Result {
        let report = self.report;
        if !report.groups.is_empty() {
            writeln!(f, "\nGroups")?;
        }
        for group in &report.groups {
            writeln!(
                f,
                "  {}: {} of {}",
                group.name, group.earned_weight, group.total_weight
            )?;
        }
        let passed = report
            .tests
            .iter()
            .filter(|test| test.outcome.passed_in_full())
            .count();
        writeln!(f, "\nPassed {passed} of {} tests", report.tests.len())?;
        writeln!(f, "Grade  {} ({})", report.grade, report.score)?;
        if let Some(efficiency) = &report.efficiency {
            let extra = report.extra_credit.as_ref().map(ExtraCredit::points);
            let points = (report.bonus - extra.unwrap_or_default()).normalize();
            writeln!(f, "Bonus  {points} ({efficiency})")?;
        }
        if let Some(extra) = &report.extra_credit {
            match report.withheld {
                Some(why) => writeln!(f, "Bonus  0 ({why})")?,
                None => writeln!(f, "Bonus  {} ({extra})", extra.points().normalize())?,
            }
        }
        writeln!(f, "{sum}  {}", report.total)?;
        if let Some(size) = report.size {
            writeln!(f, "Size   {size}")?;
        }
        if let Some(signs) = &report.stored_answers {
            write!(f, "\n{signs}")?;
            if report.withheld.is_some() {
                writeln!(
                    f,
                    "Read it. If it computes its answers, grade it with --grant-bonus."
                )?;
            }
        }
        if report.public_key {
            writeln!(
                f,
                "\nThe generated tests are public: anyone has their key. Use --key FILE for secret ones."
            )?;
        }
        Ok(())
    }
}

fn cost(test: &TestReport) -> String {
    let details = &test.outcome.details;
    let parts = [
        details.played.as_ref().map(ToString::to_string),
        test.outcome
            .partial_credit
            .map(|credit| format!("credit {credit}")),
        details
            .instructions
            .map(|count| format!("{count} instructions")),
        details.cpu_ms.map(|time| format!("{time} ms")),
        details
            .memory_kib
            .map(|memory| format!("{} MiB", memory.div_ceil(1024))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn explain(f: &mut Formatter<'_>, test: &TestReport) -> fmt::Result {
    let details = &test.outcome.details;
    if let Some(reason) = &details.reason {
        indented(f, 6, &reason.to_string(), usize::MAX)?;
    }
    if let Some(trail) = &details.trail {
        indented(f, 6, &trail.to_string(), usize::MAX)?;
    }
    let replay = details.played.as_ref().map(|played| &played.replay);
    if let Some((_, board)) = replay.and_then(|replay| replay.boards().last()) {
        indented(f, 8, &board, usize::MAX)?;
    }
    // Any other reason quotes the output itself.
    let shows_output = matches!(
        details.reason,
        Some(Reason::OutputLimit { .. } | Reason::Checker { .. })
    );
    for (heading, text) in [
        ("for staff", test.outcome.judge_message.as_ref()),
        (
            "output began",
            details.output.as_ref().filter(|_| shows_output),
        ),
    ] {
        if let Some(text) = text {
            writeln!(f, "      {heading}:")?;
            indented(f, 8, text, SHOWN_LINES)?;
        }
    }
    if let Some(stderr) = &details.stderr {
        // A traceback gives its cause last.
        let lines: Vec<_> = stderr.lines().collect();
        let last = lines.len().saturating_sub(SHOWN_LINES);
        let (start, end) = lines.split_at(last);
        writeln!(f, "      stderr:")?;
        indented(f, 8, &start.join("\n"), SHOWN_LINES)?;
        indented(f, 8, &end.join("\n"), SHOWN_LINES)?;
    }
    Ok(())
}

fn indented(f: &mut Formatter<'_>, indent: usize, text: &str, most: usize) -> fmt::Result {
    for line in text.lines().take(most) {
        writeln!(f, "{:indent$}{line}", "")?;
    }
    if text.lines().count() > most {
        writeln!(f, "{:indent$}…", "")?;
    }
    Ok(())
}
