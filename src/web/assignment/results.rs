//! The results table, which is also the efficiency ranking.

use askama::Template;
use rust_decimal::Decimal;

use crate::assignments::{self, Brief};
use crate::courses::{self, CourseSummary};
use crate::grades::{self, Standing};
use crate::paging;
use crate::refresh::{self, TableHead, TableRow};
use crate::web::{Form, Page, Text, Visit, render};

#[derive(Template)]
#[template(path = "assignment/results.html")]
struct Results {
    v: Visit,
    brief: Brief,
    course: CourseSummary,
    head: TableHead,
    rows: paging::Page<TableRow>,
    own: Option<TableRow>,
    /// The grade as it is now, which the table may not have caught up with.
    standing: Option<Standing>,
    is_ranked: bool,
    is_by_size: bool,
}

impl Results {
    /// What a rank comes from.
    fn measure(&self, row: &TableRow) -> String {
        let v = &self.v;
        match (
            row.instructions,
            row.bytes,
            &row.language,
            row.language_rank,
        ) {
            (Some(count), ..) => v.number(count),
            (_, Some(bytes), Some(language), Some(rank)) => v
                .t("results-size")
                .with("bytes", v.number(bytes))
                .with("rank", rank)
                .with("language", v.name("written-in", language))
                .to_string(),
            _ => String::new(),
        }
    }

    fn unit(&self) -> Text {
        self.v.t(if self.is_by_size {
            "results-bytes"
        } else {
            "results-instructions"
        })
    }

    /// The total of the student's row, if that is no longer their grade.
    fn outdated_total(&self) -> Option<Decimal> {
        let now = self.standing.as_ref()?.total;
        Some(self.own.as_ref()?.total).filter(|published| Some(*published) != now)
    }

    fn is_own(&self, row: &TableRow) -> bool {
        self.head.pseudonym.as_ref() == Some(&row.pseudonym)
    }
}

pub async fn show(v: Visit, query: Form) -> Page {
    let (app, member, slug) = (&v.app, v.member().await?, v.param("slug"));
    let (head, rows) = refresh::results_table(app, &member, slug, &query.paging(100)).await?;
    render(Results {
        brief: assignments::brief(app, &member, slug).await?,
        course: courses::show(app, &member).await?,
        own: refresh::own_row(app, &member, slug).await?,
        standing: grades::own_standing(app, &member, slug).await?,
        is_ranked: rows.items.iter().any(|row| row.rank.is_some()),
        is_by_size: rows.items.iter().any(|row| row.bytes.is_some()),
        head,
        rows,
        v,
    })
}
