//! Saves only what a sender changed, and finds where that meets a colleague's change.
//!
//! A request may say what its sender saw in each field. A feature function locks the stored values
//! and passes each through an [`Edit`], with the value that was sent.

use std::collections::BTreeMap;

use chrono::DateTime;
use chrono_tz::Tz;
use serde::{Deserialize, Deserializer};
use sha2::{Digest, Sha256};

use crate::question::{Change, Question, Value};

/// How the name of a field that says what another showed begins.
pub const WAS: &str = "was-";

/// What a sender saw before editing, by field, as a form or the API writes it.
#[derive(Clone, Debug, Default)]
pub struct Seen(BTreeMap<String, String>);

/// One request's changes to some stored values.
pub struct Edit<'a> {
    seen: &'a Seen,
    zone: Tz,
    /// The key of the list's item that is being edited, and its name for people.
    item: Option<(String, String)>,
    conflicts: Vec<Change>,
    /// The request's names for the conflicts that [`Edit::field`] found.
    fields: Vec<String>,
}

/// Tells a null, which clears a value, from a field that is left out, which keeps it.
pub fn given<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

impl Seen {
    /// From the fields of a form or a query, where `was-NAME` says what `NAME` showed.
    pub fn of(fields: &[(String, String)]) -> Self {
        let seen = fields
            .iter()
            .filter_map(|(name, text)| Some((name.strip_prefix(WAS)?.to_owned(), text.clone())));
        Self(seen.collect())
    }

    /// Whether the request says nothing of what its sender saw.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Starts an edit. `zone` is that of the times in forms.
    pub fn edit(&self, zone: Tz) -> Edit<'_> {
        Edit {
            seen: self,
            zone,
            item: None,
            conflicts: Vec::new(),
            fields: Vec::new(),
        }
    }

    /// What a field showed, if the request says.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// Records what a field showed.
    pub fn set(&mut self, name: impl Into<String>, text: impl Into<String>) {
        self.0.insert(name.into(), text.into());
    }
}

impl Edit<'_> {
    /// Turns to one item of a list, whose fields are called `FIELD-KEY`.
    pub fn item(&mut self, key: &str, title: &str) {
        self.item = Some((key.into(), title.into()));
    }

    /// The value to store. A field that the sender left as they saw it keeps what is stored.
    pub fn field<T: Clone + Into<Value>>(&mut self, name: &'static str, stored: T, sent: T) -> T {
        if self.saw(name, &sent.clone().into()) == Some(true) {
            return stored;
        }
        let earlier = self.conflicts.len();
        self.replace(name, stored, sent.clone());
        if self.conflicts.len() > earlier {
            let field = self.name_in_request(name);
            self.fields.push(field);
        }
        sent
    }

    /// For a value that is replaced whatever the sender saw, as by a deletion or a decision.
    pub fn replace<T: Into<Value>>(&mut self, name: &'static str, stored: T, sent: T) {
        let (stored, sent): (Value, Value) = (stored.into(), sent.into());
        if stored != sent && self.saw(name, &stored) == Some(false) {
            let subject = self.item.as_ref().map_or("", |(_, title)| title);
            self.conflicts
                .push(Change::new(subject, name, stored, sent));
        }
    }

    /// Whether the request says what a field showed.
    pub fn knows(&self, name: &str) -> bool {
        self.text(name).is_some()
    }

    /// The question to pass to [`crate::question::Consent::require`] before anything is committed.
    pub fn conflicts(self) -> Question {
        Question {
            is_conflict: true,
            reason: "Someone changed this after you opened it.".into(),
            changes: self.conflicts,
            fields: self.fields,
        }
    }

    fn name_in_request(&self, name: &str) -> String {
        match &self.item {
            Some((key, _)) => format!("{name}-{key}"),
            None => name.to_owned(),
        }
    }

    fn text(&self, name: &str) -> Option<&str> {
        self.seen.get(&self.name_in_request(name))
    }

    fn saw(&self, name: &str, value: &Value) -> Option<bool> {
        let text = self.text(name)?;
        Some(match value {
            Value::Nothing => text.is_empty(),
            // An address is too short for a long text.
            Value::Text(words) => {
                text == words || text == format!("sha256:{}", hex::encode(Sha256::digest(words)))
            }
            Value::Number(number) => text.replace(',', ".").parse().ok() == Some(*number),
            Value::Flag(flag) => text == flag.to_string(),
            Value::Time(time) => match DateTime::parse_from_rfc3339(text) {
                Ok(exact) => exact == *time,
                // A form's field has no seconds and no offset.
                Err(_) => {
                    let local = time.with_timezone(&self.zone);
                    text.replace(' ', "T") == local.format("%Y-%m-%dT%H:%M").to_string()
                }
            },
        })
    }
}
