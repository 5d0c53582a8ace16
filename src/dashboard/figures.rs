use std::cmp::Reverse;
use std::collections::HashMap;

use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;

use super::class::{Class, Student};
use super::{InstructionBand, Period, TestRate, TotalBand, bands, timeline};
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::grades::Condition;

const GROUPS: usize = 8;
const NAMED: usize = 12;

/// One assignment across the class, from the submissions that count. A pair is two students.
#[derive(Debug, Serialize, ToSchema)]
pub struct Dashboard {
    /// Students on the roster.
    pub enrolled: usize,
    /// Those who have submitted.
    pub submitted: usize,
    /// Those who pass every test.
    pub passing: usize,
    /// Those whose work is late.
    pub late: usize,
    /// Those whose work awaits marks by hand.
    pub unmarked: usize,
    /// The usernames of the first 12 who have not submitted.
    pub missing: Vec<String>,
    /// Of the totals that there are.
    #[serde(with = "pagella_core::decimal::option")]
    pub mean: Option<Decimal>,
    /// Likewise.
    #[serde(with = "pagella_core::decimal::option")]
    pub median: Option<Decimal>,
    /// The histogram of totals.
    pub totals: Vec<TotalBand>,
    /// Each test, the most failed first.
    pub tests: Vec<TestRate>,
    /// Uploads over time, up to the deadline.
    pub timeline: Vec<Period>,
    /// The histogram of instructions on the public tests, where the bonus counts them.
    pub instructions: Vec<InstructionBand>,
    /// The 8 largest groups of students who fail exactly the same tests.
    pub groups: Vec<FailureGroup>,
}

/// Students who fail the same tests, and so may share a mistake.
#[derive(Debug, Serialize, ToSchema)]
pub struct FailureGroup {
    /// How many they are.
    pub students: usize,
    /// One of them, for `fails_like`.
    pub example: String,
    /// The tests.
    pub tests: Vec<String>,
}

/// An assignment's dashboard.
pub async fn figures(app: &App, member: &Member, slug: &str) -> Result<Dashboard> {
    let mut class = Class::read(app, member, slug).await?;
    class.read_reports(app).await?;
    let students = &class.students;
    let who = |condition| {
        students
            .iter()
            .filter(move |student| student.standing.is(condition))
    };

    let mut totals: Vec<_> = students
        .iter()
        .filter_map(|student| student.standing.total)
        .collect();
    totals.sort_unstable();
    let mut counts: Vec<_> = students
        .iter()
        .filter_map(|student| student.instructions)
        .collect();
    counts.sort_unstable();
    let mut tests = class.tests.clone();
    tests.sort_by_cached_key(|test| (Reverse(test.students - test.passed), test.test.clone()));

    Ok(Dashboard {
        enrolled: students.len(),
        submitted: who(Condition::Submitted).count(),
        passing: students
            .iter()
            .filter(|student| student.failed_tests == Some(0))
            .count(),
        late: who(Condition::Late).count(),
        unmarked: who(Condition::Unmarked).count(),
        missing: who(Condition::Missing)
            .take(NAMED)
            .map(|student| student.username.clone())
            .collect(),
        mean: mean(&totals),
        median: totals
            .get(totals.len().saturating_sub(1) / 2..=totals.len() / 2)
            .and_then(mean),
        totals: bands::of_totals(&totals, class.column.max_total),
        tests,
        timeline: timeline::periods(app, &class, member.course.zone).await?,
        instructions: bands::of_instructions(&counts),
        groups: groups(&class),
    })
}

fn mean(totals: &[Decimal]) -> Option<Decimal> {
    let mean = totals
        .iter()
        .sum::<Decimal>()
        .checked_div(totals.len().into());
    mean.map(pagella_core::decimal::round)
}

fn groups(class: &Class) -> Vec<FailureGroup> {
    let mut alike = HashMap::<&[usize], Vec<&Student>>::new();
    for student in class
        .students
        .iter()
        .filter(|student| !student.failed.is_empty())
    {
        alike.entry(&student.failed).or_default().push(student);
    }
    let mut alike: Vec<_> = alike.into_values().collect();
    alike.sort_by_key(|group| (Reverse(group.len()), &group[0].username));
    let group = |students: &Vec<&Student>| {
        let mut tests: Vec<_> = students[0]
            .failed
            .iter()
            .map(|&test| class.tests[test].test.clone())
            .collect();
        tests.sort();
        FailureGroup {
            students: students.len(),
            example: students[0].username.clone(),
            tests,
        }
    };
    alike.iter().take(GROUPS).map(group).collect()
}
