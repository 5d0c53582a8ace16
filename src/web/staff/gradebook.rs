//! The gradebook, and its exports.

use askama::Template;
use axum::Router;
use axum::routing::get;

use super::{Pager, enter};
use crate::app::App;
use crate::exports::{self, CsvForm, Export};
use crate::grades::{self, Column, Condition, Row, TableView};
use crate::web::{Form, Page, Result, Visit, render};

/// The totals on one page, which bound its weight.
const CELLS: usize = 480;

pub fn routes() -> Router<App> {
    let as_csv = |form| get(move |v| csv(v, form));
    Router::new()
        .route("/gradebook", get(show))
        .route("/gradebook.csv", as_csv(CsvForm::Pagella))
        .route("/gradebook-moodle.csv", as_csv(CsvForm::Moodle))
        .route("/gradebook-canvas.csv", as_csv(CsvForm::Canvas))
        .route("/gradebook.xlsx", get(workbook))
}

#[derive(Template)]
#[template(path = "staff/gradebook.html")]
struct GradebookPage {
    v: Visit,
    view: TableView,
    all: Vec<Column>,
    columns: Vec<Column>,
    rows: Vec<Row>,
    pager: Pager,
}

async fn show(v: Visit, query: Form) -> Page {
    let member = enter(&v).await?;
    let view = query.read()?;
    let (columns, mut rows) = grades::table(&v.app, &member, &view).await?;
    let all = Column::read_all(&v.app.db, member.course.id).await?;
    let pager = Pager::cut(&v, &mut rows, (CELLS / (columns.len() + 2)).clamp(1, 50));
    render(GradebookPage {
        v,
        view,
        all,
        columns,
        rows,
        pager,
    })
}

impl GradebookPage {
    /// A column's `aria-sort`, if the rows are sorted by it.
    fn order(&self, key: &str) -> Option<&str> {
        let sort = if self.view.sort.is_empty() {
            "username"
        } else {
            &self.view.sort
        };
        (sort == key).then_some(if self.view.descending {
            "descending"
        } else {
            "ascending"
        })
    }

    /// The address that sorts by a column, or turns its order round.
    fn sorted(&self, key: &str) -> String {
        let descending = self.order(key) == Some("ascending");
        self.v
            .link()
            .set("page", "")
            .set("sort", key)
            .set("descending", descending)
            .to_string()
    }
}

async fn csv(v: Visit, form: CsvForm) -> Result<Export> {
    Ok(exports::gradebook_csv(&v.app, &v.member().await?, form).await?)
}

async fn workbook(v: Visit) -> Result<Export> {
    Ok(exports::gradebook_xlsx(&v.app, &v.member().await?).await?)
}
