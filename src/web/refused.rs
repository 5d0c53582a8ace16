//! A form that was not carried out, and how its page gives back what was typed.

use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::http::StatusCode;
use chrono::{NaiveDateTime, Utc};

use super::{Form, Visit};
use crate::edit::WAS;
use crate::question::{Change, Question, Value};

/// How many of a question's changes a page lists.
pub const CHANGES_SHOWN: usize = 50;
/// How the names of the fields that hold people's own words and points begin.
const WRITTEN: [&str; 9] = [
    "title", "body", "points", "total", "comment", "text", "message", "reason", "input",
];

/// Stands for what a field showed, once a colleague has changed it. It matches no value, so even
/// typing the old one again is a change, and meets the conflict.
const OUTDATED: &str = "(outdated)";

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
        let (name, value) = (name.to_string(), value.to_string());
        let Some(form) = self.sent(form).filter(|form| !form.is_untouched(&name)) else {
            return value;
        };
        match form.was(&name) {
            Some(was) if was != value && form.edited().contains(&name.as_str()) => OUTDATED.into(),
            Some(was) => was.into(),
            None => value,
        }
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

    /// The fields of a form that sends the refused one again, with those in conflict as untouched.
    /// There are none if nothing else was changed, or if the conflict is not in a field.
    pub fn resent_without_conflicts(&self) -> Vec<(String, String)> {
        let (Some(refused), Some(question)) = (self.refused.as_ref(), self.question()) else {
            return Vec::new();
        };
        let (form, fields) = (&refused.form, &question.fields);
        let edited = form.edited();
        let is_offered = fields.len() == question.changes.len()
            && fields.len() < edited.len()
            && fields.iter().all(|name| edited.contains(&name.as_str()));
        // The rubric's form names its fields by their row, and its conflicts by their item.
        if !is_offered || self.was_refused("rubric") {
            return Vec::new();
        }
        let mut resent = Vec::new();
        for (name, text) in form.to_resend().filter(|(name, _)| *name != "_confirm") {
            let text = match name.strip_prefix(WAS) {
                // A box that is not ticked sends nothing.
                Some(field) if fields.iter().any(|it| it == field) => {
                    form.all(field).first().copied().unwrap_or("false").trim()
                }
                _ => text,
            };
            resent.push((name.to_owned(), text.to_owned()));
        }
        resent
    }

    /// What the refused form changed, such as a date, field by field.
    pub fn causes(&self) -> Vec<String> {
        let Some(refused) = self.refused.as_ref() else {
            return Vec::new();
        };
        let mut causes = Vec::new();
        for name in refused.form.edited() {
            let Some(label) = self.name("edited", name).find() else {
                continue;
            };
            let new = self.field_in_words(name, refused.form.text(name));
            causes.push(match refused.form.was(name) {
                Some(OUTDATED) | None => format!("{label}: {new}"),
                Some(was) => format!("{label}: {} → {new}", self.field_in_words(name, was)),
            });
        }
        causes
    }

    fn field_in_words(&self, field: &str, text: &str) -> String {
        let time = NaiveDateTime::parse_from_str(text, "%Y-%m-%dT%H:%M")
            .ok()
            .and_then(|time| time.and_local_timezone(self.zone()).earliest());
        let value = match (time, text.parse::<bool>()) {
            (Some(time), _) => Value::Time(time.with_timezone(&Utc)),
            (None, Ok(flag)) => Value::Flag(flag),
            (None, Err(_)) => Value::from(text),
        };
        self.in_words(field, &value)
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
        self.in_words(change.field, value)
    }

    fn in_words(&self, field: &str, value: &Value) -> String {
        match value {
            Value::Nothing => "–".into(),
            Value::Number(number) => self.number(number),
            Value::Time(time) => self.time_text(time),
            Value::Flag(flag) if field == "passed" => self.name("passed", flag).to_string(),
            Value::Flag(flag) => self.name("flag", flag).to_string(),
            Value::Text(text) => {
                let variant = match field {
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
