//! Stepping through a game. Each step has an address; a script shows those nearby without a request.

use std::collections::BTreeMap;

use askama::Template;

use crate::web::{Form, Link, Visit};

/// The most that the steps of one page weigh.
const BUDGET: usize = 32 << 10;

/// Where a game's steps are.
pub struct Place {
    /// The page that shows the game.
    page: Link,
    /// The field of its query that picks a step, which is also the game's anchor.
    field: &'static str,
    /// The step that this request picked.
    pub asked: Option<usize>,
}

impl Place {
    /// Two games in one page need different fields.
    pub fn new(page: Link, field: &'static str, query: &Form) -> Self {
        Self {
            page,
            field,
            asked: query.text(field).parse().ok(),
        }
    }
}

/// One step on show, and the controls that lead to the others.
#[derive(Template)]
#[template(path = "games/steps.html")]
pub struct Steps {
    v: Visit,
    place: Place,
    current: usize,
    last: usize,
    /// The HTML of each step that is in the page.
    frames: BTreeMap<usize, String>,
}

impl Steps {
    /// Steps 0 to `last`, with those nearest to `current` in the page.
    pub fn new(
        v: &Visit,
        place: Place,
        current: usize,
        last: usize,
        draw: impl Fn(usize) -> String,
    ) -> Self {
        let current = current.min(last);
        let mut nearest: Vec<_> = (0..=last).collect();
        nearest.sort_by_key(|step| step.abs_diff(current));
        let (mut frames, mut weight) = (BTreeMap::new(), 0);
        for step in nearest {
            let html = draw(step);
            weight += html.len() + 40;
            frames.insert(step, html);
            if weight > BUDGET {
                break;
            }
        }
        Self {
            v: v.clone(),
            place,
            current,
            last,
            frames,
        }
    }

    /// Each control's name, sign, label and address.
    fn controls(&self) -> [(&str, &str, String, Link); 4] {
        let control = |name, sign, key, step| {
            (
                name,
                sign,
                self.v.t(key).to_string(),
                self.place.page.clone().set(self.place.field, step),
            )
        };
        [
            control("first", "«", "steps-first", 0),
            control("back", "‹", "steps-back", self.current.saturating_sub(1)),
            control("next", "›", "steps-next", self.last.min(self.current + 1)),
            control("last", "»", "steps-last", self.last),
        ]
    }
}
