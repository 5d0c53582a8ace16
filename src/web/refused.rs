//! A form that was not carried out, and how its page gives back what was typed.

use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::http::StatusCode;

use super::{Form, Visit};
use crate::question::{Change, Question, Value};

/// How many of a question's changes a page lists.
pub const CHANGES_SHOWN: usize = 50;
/// How the names of the fields that hold people's own words and points begin.
const WRITTEN: [&str; 9] = [
    "title", "body", "points", "total", "comment", "text", "message", "reason", "input",
];

/// A form that was not carried out.
#[derive(Clone)]
pub struct Refused {
    pub form: Form,
    pub reason: String,
    pub status: StatusCode,
    pub question: Option<Question>,
    /// Whether the page has shown the form again. A colleague's decision can remove it.
    pub is_shown: Arc<AtomicBool>,
}

impl Visit {
    /// Why a form of this page was refused.
    pub fn refusal(&self) -> Option<&str> {
        self.refused.as_ref().map(|refused| refused.reason.as_str())
    }

    /// Whether it was the form with this id.
    pub fn was_refused(&self, form: impl Display) -> bool {
        self.sent(form).is_some()
    }

    /// Notes that the page has this form, and gives the codes that it carries from now on: the
    /// conflicts that its sender has seen. Harm needs a button of its own.
    pub fn open_form(&self, form: impl Display) -> String {
        let Some(refused) = self.refused.as_ref().filter(|_| self.was_refused(form)) else {
            return String::new();
        };
        refused.is_shown.store(true, Ordering::Relaxed);
        let conflict = refused.question.iter().filter(|it| it.is_conflict);
        let earlier = refused.form.all("_confirm").into_iter().map(String::from);
        let codes: Vec<_> = earlier.chain(conflict.map(Question::code)).collect();
        codes.join(".")
    }

    /// What was typed in a field of a refused form; otherwise `value`. A field that its sender
    /// left alone shows what is stored now.
    pub fn typed(&self, form: impl Display, name: impl Display, value: impl Display) -> String {
        let name = name.to_string();
        match self.sent(form).filter(|form| !form.is_untouched(&name)) {
            Some(form) => form.text(&name).into(),
            None => value.to_string(),
        }
    }

    /// What the sender saw in a field before typing in it; otherwise `value`.
    pub fn seen(&self, form: impl Display, name: impl Display, value: impl Display) -> String {
        let name = name.to_string();
        let form = self.sent(form).filter(|form| !form.is_untouched(&name));
        let seen = form.and_then(|form| form.was(&name));
        seen.map_or_else(|| value.to_string(), Into::into)
    }

    /// Whether a box of a refused form was ticked; otherwise `ticked`.
    pub fn ticked(
        &self,
        form: impl Display,
        name: impl Display,
        value: impl Display,
        ticked: impl Display,
    ) -> bool {
        let name = name.to_string();
        match self.sent(form).filter(|form| !form.is_untouched(&name)) {
            Some(form) => form.all(&name).contains(&value.to_string().as_str()),
            None => ticked.to_string() == "true",
        }
    }

    /// The refused form, if it has this id.
    pub(super) fn sent(&self, id: impl Display) -> Option<&Form> {
        let form = &self.refused.as_ref()?.form;
        (form.text("_form") == id.to_string()).then_some(form)
    }

    /// What the refusal asks.
    pub fn question(&self) -> Option<&Question> {
        self.refused.as_ref()?.question.as_ref()
    }

    /// The refused form's fields, for a form that sends them again.
    pub fn resent(&self) -> Vec<(&str, &str)> {
        let forms = self.refused.iter().map(|refused| &refused.form);
        forms.flat_map(Form::to_resend).collect()
    }

    /// Whether files came with the refused form. No page can choose them again for its reader.
    pub fn had_files(&self) -> bool {
        self.refused.as_ref().is_some_and(|it| it.form.had_files())
    }

    /// Whether a script should put those files back. A program that was refused for its content
    /// will be mended, and a kept copy would send the old text.
    pub fn keeps_files(&self) -> bool {
        let is_content = matches!(self.status().as_u16(), 413 | 422);
        self.had_files() && !(is_content && self.was_refused("upload"))
    }

    /// What was written in a refused form that the page no longer has.
    pub fn stranded(&self) -> Vec<&str> {
        let is_lost = |refused: &&Refused| !refused.is_shown.load(Ordering::Relaxed);
        let Some(Refused { form, .. }) = self.refused.as_ref().filter(is_lost) else {
            return Vec::new();
        };
        let written = form.to_resend().filter(|(name, text)| {
            WRITTEN.iter().any(|start| name.starts_with(start))
                && !text.is_empty()
                && !form.is_untouched(name)
        });
        written.map(|(_, text)| text).collect()
    }

    /// One of a change's two values, for people to read.
    pub fn compared(&self, change: &Change, value: &Value) -> String {
        match value {
            Value::Nothing => "–".into(),
            Value::Number(number) => self.number(number),
            Value::Time(time) => self.time_text(time),
            Value::Flag(flag) if change.field == "passed" => self.name("passed", flag).to_string(),
            Value::Flag(flag) => self.name("flag", flag).to_string(),
            Value::Text(text) => {
                let variant = match change.field {
                    "counts" => self.name("st-counting", text).find(),
                    "reveal" => self.name("st-revealing", text).find(),
                    "role" => self.name("role", text).find(),
                    "decision" => self.name("decision", text).find(),
                    _ => None,
                };
                variant.unwrap_or_else(|| text.clone())
            }
        }
    }
}
