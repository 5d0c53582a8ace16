//! How a class does on each test.

use std::collections::{BTreeMap, HashMap};

use pagella_core::Verdict;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::spreadsheet::{csv_lines, text_cell};
use super::stream::CSV;
use super::{Export, each_report};
use crate::app::App;
use crate::assignments;
use crate::courses::Member;
use crate::error::Result;
use crate::grades::{Audience, Gradebook};

/// The submissions that count, test by test. A pair is two students; annulled work is left out.
#[derive(Debug, Serialize, ToSchema)]
pub struct Statistics {
    /// Students on the roster.
    pub enrolled: usize,
    /// Those of them who have a result.
    pub graded: usize,
    /// The public tests first, each kind by name.
    pub tests: Vec<TestStatistics>,
}

/// One test, across the class.
#[derive(Debug, Default, Serialize, ToSchema)]
pub struct TestStatistics {
    /// Its name, as staff see it.
    pub name: String,
    /// Whether it is secret.
    pub secret: bool,
    /// Students whose result has this test.
    pub students: usize,
    /// Those of them who pass it.
    pub passed: usize,
    /// How many students have each verdict.
    pub verdicts: BTreeMap<Verdict, usize>,
    /// The fewest instructions of a passing program.
    pub min_instructions: Option<u64>,
    /// The median among passing programs; of two middle ones, the lower.
    pub median_instructions: Option<u64>,
    /// The most instructions of a passing program.
    pub max_instructions: Option<u64>,
}

#[derive(Deserialize)]
struct Outline {
    tests: Vec<Test>,
}

#[derive(Deserialize)]
struct Test {
    name: String,
    secret: bool,
    verdict: Verdict,
    instructions: Option<u64>,
}

/// The statistics of one assignment.
pub async fn statistics(app: &App, member: &Member, slug: &str) -> Result<Statistics> {
    member.require_staff("see the statistics")?;
    let assignment = assignments::find(app, member, slug).await?.id;
    let mut gradebook = Gradebook::open(app, member.course.id, Audience::Staff)
        .await?
        .only(assignment);
    let rows = gradebook.all_rows().await?;
    let mut authors = HashMap::<i64, usize>::new();
    let standings = rows.iter().map(|row| &row.standings[0]);
    standings
        .filter(|standing| !standing.annulled)
        .filter_map(|standing| standing.result)
        .for_each(|result| *authors.entry(result).or_default() += 1);

    let mut tests = BTreeMap::<_, (TestStatistics, Vec<u64>)>::new();
    let results: Vec<_> = authors.keys().copied().collect();
    each_report(&app.db, &results, |result, report: Outline| {
        let students = authors[&result];
        for test in report.tests {
            let (tally, counts) = tests.entry((test.secret, test.name)).or_default();
            tally.students += students;
            *tally.verdicts.entry(test.verdict).or_default() += students;
            if test.verdict.passed() {
                tally.passed += students;
                counts.extend(test.instructions.into_iter().cycle().take(students));
            }
        }
    })
    .await?;

    let tests = tests
        .into_iter()
        .map(|((secret, name), (tally, mut counts))| {
            counts.sort_unstable();
            TestStatistics {
                name,
                secret,
                min_instructions: counts.first().copied(),
                median_instructions: counts.get(counts.len().saturating_sub(1) / 2).copied(),
                max_instructions: counts.last().copied(),
                ..tally
            }
        });
    Ok(Statistics {
        enrolled: rows.len(),
        graded: authors.values().sum(),
        tests: tests.collect(),
    })
}

/// The same, with one row a test and one column a verdict.
pub async fn statistics_csv(app: &App, member: &Member, slug: &str) -> Result<Export> {
    let tests = statistics(app, member, slug).await?.tests;
    // Only students see `rejected`.
    let verdicts = || {
        Verdict::ALL
            .into_iter()
            .filter(|verdict| *verdict != Verdict::Rejected)
    };
    let header = [
        "test",
        "secret",
        "students",
        "passed",
        "min_instructions",
        "median_instructions",
        "max_instructions",
    ];
    let header = header
        .into_iter()
        .chain(verdicts().map(Verdict::name))
        .map(String::from)
        .collect();
    let lines = tests.iter().map(|test| {
        let mut line = vec![text_cell(&test.name), test.secret.to_string()];
        line.extend([test.students, test.passed].map(|count| count.to_string()));
        let instructions = [
            test.min_instructions,
            test.median_instructions,
            test.max_instructions,
        ];
        line.extend(
            instructions.map(|count| count.map(|count| count.to_string()).unwrap_or_default()),
        );
        line.extend(
            verdicts().map(|verdict| test.verdicts.get(&verdict).unwrap_or(&0).to_string()),
        );
        line
    });
    let content = csv_lines([header].into_iter().chain(lines));
    Ok(Export::whole(
        format!("{slug}-statistics.csv"),
        CSV,
        content,
    ))
}
