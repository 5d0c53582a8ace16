//! A student's news, on the home page.

use askama::Template;

use super::{Result, Visit};
use crate::courses::Member;
use crate::dashboard::{self, News};
use crate::grades::Column;

#[derive(Template)]
#[template(path = "course/news.html")]
pub struct NewsList {
    /// Within the course.
    v: Visit,
    news: News,
    assignments: Vec<Column>,
}

impl NewsList {
    /// Nothing, if there is no news.
    pub async fn read(v: &Visit, member: &Member) -> Result<Option<Self>> {
        let news = dashboard::news(&v.app, member).await?;
        if news.invitations.is_empty() && news.answers.is_empty() {
            return Ok(None);
        }
        Ok(Some(Self {
            v: v.within(member),
            news,
            assignments: Column::read_all(&v.app.db, member.course.id).await?,
        }))
    }

    fn title(&self, slug: &str) -> String {
        let found = self.assignments.iter().find(|it| it.slug == slug);
        found.map(|it| self.v.title(it)).unwrap_or_default()
    }
}
