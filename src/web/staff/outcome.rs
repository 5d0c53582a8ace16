//! The page after a form whose result is more than one sentence.

use askama::Template;

use crate::web::{Page, Text, Visit, render};

const MAX_NOTES: usize = 200;

#[derive(Template)]
#[template(path = "staff/outcome.html")]
pub struct Outcome {
    v: Visit,
    title: Text,
    lead: Text,
    /// A link or a token that is shown only here.
    pub secret: Option<String>,
    /// What each is about, if anything, and a feature function's sentence.
    pub notes: Vec<(String, String)>,
    /// Where to go on: the form's page, unless this is changed.
    pub next: String,
}

impl Outcome {
    pub fn new(v: &Visit, title: Text, lead: Text) -> Self {
        Self {
            v: v.clone(),
            title,
            lead,
            secret: None,
            notes: Vec::new(),
            next: v.address.clone(),
        }
    }

    pub fn show(mut self) -> Page {
        if self.notes.len() > MAX_NOTES {
            let more = self
                .v
                .t("st-and-more")
                .with("n", self.notes.len() - MAX_NOTES);
            self.notes.truncate(MAX_NOTES);
            self.notes.push((String::new(), more.to_string()));
        }
        render(self)
    }
}
