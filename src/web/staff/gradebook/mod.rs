//! The gradebook.

mod exports;

use askama::Template;
use axum::Router;
use axum::routing::get;

use super::{Pager, enter};
use crate::app::App;
use crate::grades::{self, Column, Condition, Row, TableView};
use crate::web::{Form, Page, Visit, render};

/// The totals on one page, which bound its weight.
const CELLS: usize = 480;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/gradebook", get(show))
        .merge(exports::routes())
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
