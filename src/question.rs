//! What a sender must see, and agree to, before a change is made.
//!
//! A feature function that would do harm, or replace a colleague's work, stops with a [`Question`].
//! Pages and the API show it. The same request then passes if it carries the question's code,
//! which is a digest of what was shown: if the harm has changed meanwhile, the sender is asked again.

use std::fmt::{self, Display};

use chrono::{DateTime, Utc};
use rust_decimal::Decimal;
use serde::Serialize;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

/// The code with which a program agrees to anything.
const ALL: &str = "all";
/// How many changes a question's text spells out.
const SPELLED_OUT: usize = 5;

/// Why a change waits for its sender's word.
#[derive(Clone, Debug)]
pub struct Question {
    /// Whether the change would replace what someone else saved meanwhile.
    pub is_conflict: bool,
    /// One English sentence.
    pub reason: String,
    /// What would change.
    pub changes: Vec<Change>,
    /// The request's fields that conflict, of those that their sender could leave as they are.
    pub fields: Vec<String>,
}

/// One value that a request would replace.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = PendingChange)]
pub struct Change {
    /// Whose or what it is, such as a student or a rubric item. It may be empty.
    pub subject: String,
    /// Which of its values, such as `total`.
    pub field: &'static str,
    /// What is stored.
    #[schema(value_type = serde_json::Value)]
    pub now: Value,
    /// What it would become.
    #[schema(value_type = serde_json::Value)]
    pub afterwards: Value,
}

/// A value that people compare. Pages write it in the reader's language and zone.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// A blank.
    Nothing,
    /// Words, or an enum's variant as the API spells it.
    Text(String),
    /// Points or a count.
    Number(#[serde(with = "pagella_core::decimal")] Decimal),
    /// An instant.
    Time(DateTime<Utc>),
    /// Yes or no.
    Flag(bool),
}

/// The codes of the questions to which a request's sender has agreed.
#[derive(Clone, Debug, Default)]
pub struct Consent(Vec<String>);

impl Question {
    /// A change that takes something from someone.
    pub fn harm(reason: impl Into<String>, changes: Vec<Change>) -> Self {
        Self {
            is_conflict: false,
            reason: reason.into(),
            changes,
            fields: Vec::new(),
        }
    }

    /// What a request carries to agree.
    pub fn code(&self) -> String {
        self.digests().join(".")
    }

    /// A conflict has one for each stored value. So whoever has seen a colleague's comment can
    /// work it into their own, and is not asked again.
    fn digests(&self) -> Vec<String> {
        let digest =
            |shown: serde_json::Value| hex::encode(&Sha256::digest(shown.to_string())[..6]);
        if !self.is_conflict {
            return vec![digest(serde_json::json!([self.reason, self.changes]))];
        }
        let stored = |it: &Change| digest(serde_json::json!([it.subject, it.field, it.now]));
        self.changes.iter().map(stored).collect()
    }
}

impl Change {
    /// Pages label `field` with the message `edited-FIELD`.
    pub fn new(
        subject: impl Into<String>,
        field: &'static str,
        now: impl Into<Value>,
        afterwards: impl Into<Value>,
    ) -> Self {
        Self {
            subject: subject.into(),
            field,
            now: now.into(),
            afterwards: afterwards.into(),
        }
    }
}

impl Consent {
    /// From the codes that a request carries.
    pub fn of<'a>(codes: impl IntoIterator<Item = &'a str>) -> Self {
        let digests = codes.into_iter().flat_map(|code| code.split('.'));
        Self(digests.map(Into::into).collect())
    }

    /// Stops with the question, unless it lists no change or the sender has agreed to it.
    pub fn require(&self, question: Question) -> Result<(), Question> {
        let has = |digest: &str| self.0.iter().any(|given| given == digest);
        if question.changes.is_empty() || has(ALL) || question.digests().iter().all(|it| has(it)) {
            return Ok(());
        }
        Err(question)
    }
}

impl Value {
    /// An enum's variant.
    pub fn variant(variant: impl Serialize) -> Self {
        let code = serde_json::to_value(variant).unwrap_or_default();
        code.as_str().into()
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        match text {
            "" => Self::Nothing,
            _ => Self::Text(text.into()),
        }
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<Decimal> for Value {
    fn from(number: Decimal) -> Self {
        Self::Number(number.normalize())
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<DateTime<Utc>> for Value {
    fn from(time: DateTime<Utc>) -> Self {
        Self::Time(time)
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nothing, Into::into)
    }
}

/// For readers who get only text, such as the command line's.
impl Display for Question {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.reason)?;
        for change in self.changes.iter().take(SPELLED_OUT) {
            let name = format!("{} {}", change.subject, change.field);
            let (now, afterwards) = (
                serde_json::json!(change.now),
                serde_json::json!(change.afterwards),
            );
            write!(out, " {}: {now} would become {afterwards}.", name.trim())?;
        }
        if self.changes.len() > SPELLED_OUT {
            write!(out, " And {} more.", self.changes.len() - SPELLED_OUT)?;
        }
        write!(
            out,
            " Nothing was changed. To go ahead, repeat the request with confirm={} in its query.",
            self.code()
        )
    }
}
