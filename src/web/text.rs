//! Words, numbers and times in the visitor's language.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt::{self, Display};

use askama::filters::Safe;
use chrono::{DateTime, Datelike, NaiveTime, SecondsFormat, TimeDelta, Utc};
use fluent_templates::fluent_bundle::FluentValue;
use fluent_templates::{LanguageIdentifier, static_loader};
use serde::Serialize;

use super::{Language, Visit};

static_loader! {
    static LOCALES = {
        locales: "./locales",
        fallback_language: "en",
        customise: |bundle| bundle.set_use_isolating(false),
    };
}

/// A message of `locales/`. It displays as plain text, which templates escape.
#[derive(Clone)]
pub struct Text {
    language: Language,
    key: String,
    arguments: HashMap<Cow<'static, str>, FluentValue<'static>>,
}

impl Text {
    pub(super) fn new(language: Language, key: &str) -> Self {
        Self {
            language,
            key: key.into(),
            arguments: HashMap::new(),
        }
    }

    /// Sets the message's `$name`. A whole number also selects the plural form.
    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        let text = value.to_string();
        let value = match text.parse::<i32>() {
            Ok(number) if number.to_string() == text => number.into(),
            _ => text.into(),
        };
        self.arguments.insert(name.to_owned().into(), value);
        self
    }

    pub(super) fn find(&self) -> Option<String> {
        let language: LanguageIdentifier = self.language.code().parse().ok()?;
        LOCALES
            .lookup_single_language(&language, &self.key, Some(&self.arguments))
            .ok()
    }
}

impl Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.find() {
            Some(text) => formatter.write_str(&text),
            // The browser tests look for these brackets on every page.
            None => write!(formatter, "⟦{}⟧", self.key),
        }
    }
}

impl Visit {
    /// The message with this key.
    pub fn t(&self, key: &str) -> Text {
        Text::new(self.language, key)
    }

    /// The message for an enum's variant: `FAMILY-VARIANT`, as the API spells the variant.
    pub fn name(&self, family: &str, variant: impl Serialize) -> Text {
        self.t(&format!("{family}-{}", self.code(variant)))
    }

    /// An enum's variant as the API spells it.
    pub fn code(&self, variant: impl Serialize) -> String {
        let value = serde_json::to_value(variant).unwrap_or_default();
        value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_owned)
    }

    /// A number with the language's separators, and no zeros at the end of its fraction.
    pub fn number(&self, number: impl Display) -> String {
        let (thousands, point) = match self.language {
            Language::English => (',', '.'),
            Language::Italian => ('.', ','),
        };
        let text = number.to_string();
        let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
        let digits = whole.trim_start_matches('-');
        let mut shown = String::from(if digits == whole { "" } else { "−" });
        for (index, digit) in digits.chars().enumerate() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) {
                shown.push(thousands);
            }
            shown.push(digit);
        }
        match fraction.trim_end_matches('0') {
            "" => shown,
            fraction => format!("{shown}{point}{fraction}"),
        }
    }

    /// A `<time>` element, in the course's zone, which it names. Outside a course that is UTC.
    pub fn time(&self, time: &DateTime<Utc>) -> Safe<String> {
        element(time, &self.time_text(time))
    }

    /// The same to the second, for a receipt.
    pub fn exact_time(&self, time: &DateTime<Utc>) -> Safe<String> {
        let clock = time.with_timezone(&self.zone()).format("%H:%M:%S %Z");
        element(time, &format!("{}, {clock}", self.day(time)))
    }

    /// How long there is until a deadline, rounded down.
    pub fn time_left(&self, deadline: &DateTime<Utc>) -> Text {
        match *deadline - self.app.now() {
            left if left < TimeDelta::zero() => self.t("left-none"),
            left if left.num_hours() < 2 => {
                self.t("left-minutes").with("count", left.num_minutes())
            }
            left if left.num_days() < 2 => self.t("left-hours").with("count", left.num_hours()),
            left => self.t("left-days").with("count", left.num_days()),
        }
    }

    /// The tone of that.
    pub fn urgency(&self, deadline: &DateTime<Utc>) -> &'static str {
        if (*deadline - self.app.now()).num_days() < 2 {
            "warn"
        } else {
            ""
        }
    }

    /// A `<time>` element for a deadline: midnight is 24:00 of the day that ends, as people say it.
    pub fn deadline(&self, time: &DateTime<Utc>) -> Safe<String> {
        element(time, &self.deadline_text(time))
    }

    /// The same as plain text.
    pub fn deadline_text(&self, time: &DateTime<Utc>) -> String {
        let local = time.with_timezone(&self.zone());
        if local.time() != NaiveTime::MIN {
            return self.time_text(time);
        }
        let day = self.day(&(*time - TimeDelta::seconds(1)));
        format!("{day}, 24:00 {}", local.format("%Z"))
    }

    /// A time as plain text, for use inside a message.
    pub fn time_text(&self, time: &DateTime<Utc>) -> String {
        let clock = time.with_timezone(&self.zone()).format("%H:%M %Z");
        format!("{}, {clock}", self.day(time))
    }

    /// A time's date in the course's zone.
    pub fn day(&self, time: &DateTime<Utc>) -> String {
        let local = time.with_timezone(&self.zone());
        let months = self.t("months").to_string();
        let month = months
            .split(' ')
            .nth(local.month0() as usize)
            .unwrap_or_default();
        format!("{} {month} {}", local.day(), local.year())
    }

    /// A time as the value of a `datetime-local` field; nothing for `None`.
    pub fn time_value(&self, time: &Option<DateTime<Utc>>) -> String {
        let local = time.map(|time| time.with_timezone(&self.zone()));
        local
            .map(|time| time.format("%Y-%m-%dT%H:%M").to_string())
            .unwrap_or_default()
    }
}

fn element(time: &DateTime<Utc>, text: &str) -> Safe<String> {
    let exact = time.to_rfc3339_opts(SecondsFormat::Secs, true);
    Safe(format!(r#"<time datetime="{exact}">{text}</time>"#))
}
