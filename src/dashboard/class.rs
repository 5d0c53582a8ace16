//! Every student's work on one assignment, read in a fixed number of queries.

use std::collections::HashMap;

use pagella_core::Verdict;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::App;
use crate::assignments;
use crate::courses::Member;
use crate::error::Result;
use crate::exports::each_report;
use crate::grades::{Audience, Column, Gradebook, Standing};
use crate::ids::UserId;

pub(super) struct Class {
    pub column: Column,
    /// By username.
    pub students: Vec<Student>,
    /// Empty until the reports are read.
    pub tests: Vec<TestRate>,
}

/// One student, and the work of theirs that counts.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = DashboardStudent)]
pub struct Student {
    #[serde(skip)]
    pub(super) user: UserId,
    /// Their account.
    pub username: String,
    /// Their name, as the course has it.
    pub name: String,
    /// Their grade.
    pub standing: Standing,
    /// On the public tests, once those pass, where the bonus counts them.
    pub instructions: Option<u64>,
    /// How many tests they fail; null without a result.
    pub failed_tests: Option<usize>,
    /// Which, as sorted positions in [`Class::tests`].
    #[serde(skip)]
    pub(super) failed: Vec<usize>,
}

/// How many students pass a test.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TestRate {
    /// `public/NAME` or `secret/NAME`.
    pub test: String,
    /// Students whose result has it.
    pub students: usize,
    /// Those of them who pass it.
    pub passed: usize,
}

#[derive(Deserialize)]
struct Outline {
    tests: Vec<TestOutline>,
    efficiency: Option<Count>,
}

#[derive(Deserialize)]
struct TestOutline {
    name: String,
    secret: bool,
    verdict: Verdict,
}

#[derive(Deserialize)]
struct Count {
    instructions: Option<u64>,
}

impl Class {
    pub async fn read(app: &App, member: &Member, slug: &str) -> Result<Self> {
        Self::read_part(app, member, slug, String::new(), i64::MAX).await
    }

    /// Up to `count` students after a username.
    pub async fn read_part(
        app: &App,
        member: &Member,
        slug: &str,
        after: String,
        count: i64,
    ) -> Result<Self> {
        member.require_staff("see the dashboard")?;
        let assignment = assignments::find(app, member, slug).await?.id;
        let book = Gradebook::open(app, member.course.id, Audience::Staff).await?;
        let mut book = book.only(assignment).after(after).in_batches_of(count);
        let students = book.next_rows().await?.into_iter().map(|mut row| Student {
            user: row.user,
            username: row.username,
            name: row.name,
            standing: row.standings.remove(0),
            instructions: None,
            failed_tests: None,
            failed: Vec::new(),
        });
        Ok(Self {
            students: students.collect(),
            column: book.assignments.remove(0),
            tests: Vec::new(),
        })
    }

    /// Adds what only the reports tell. Annulled work is left out, as in the statistics.
    pub async fn read_reports(&mut self, app: &App) -> Result<()> {
        let mut authors = HashMap::<i64, Vec<&mut Student>>::new();
        for student in self
            .students
            .iter_mut()
            .filter(|student| !student.standing.annulled)
        {
            if let Some(result) = student.standing.result {
                authors.entry(result).or_default().push(student);
            }
        }
        let results: Vec<_> = authors.keys().copied().collect();
        let (tests, mut positions) = (&mut self.tests, HashMap::new());
        each_report(&app.db, &results, |result, report: Outline| {
            let authors = authors.remove(&result).unwrap_or_default();
            let mut failed = Vec::new();
            for test in report.tests {
                let position = *positions
                    .entry((test.secret, test.name))
                    .or_insert_with_key(|(secret, name)| {
                        tests.push(TestRate {
                            test: TestRate::path(*secret, name),
                            students: 0,
                            passed: 0,
                        });
                        tests.len() - 1
                    });
                tests[position].students += authors.len();
                if test.verdict.passed() {
                    tests[position].passed += authors.len();
                } else {
                    failed.push(position);
                }
            }
            failed.sort_unstable();
            for student in authors {
                student.instructions = report
                    .efficiency
                    .as_ref()
                    .and_then(|count| count.instructions);
                student.failed_tests = Some(failed.len());
                student.failed.clone_from(&failed);
            }
        })
        .await
    }
}

impl TestRate {
    /// What names a test here, since a public and a secret one may share a name.
    pub fn path(secret: bool, name: &str) -> String {
        format!("{}/{name}", if secret { "secret" } else { "public" })
    }
}
