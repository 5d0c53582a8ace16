//! The scoring of the legacy format: every folder is a group, which the default grader judges
//! by settings that it inherits from the folders above it.

use std::collections::BTreeMap;

use pagella_core::spec::{Accepts, Aggregation, Combine, Part, Scale};
use rust_decimal::Decimal;
use rust_decimal::prelude::{FromPrimitive, ToPrimitive};

use super::part;
use crate::assignment::draft::Draft;
use crate::assignment::icpc::{Folders, Settings};
use crate::assignment::test::{Scores, read_score};

/// The grader's flags under which a group with a rejected test can be accepted.
pub(super) const FORGIVING: [&str; 2] = ["always_accept", "accept_if_any_accepted"];

/// What holds for the whole problem.
#[derive(Clone, Copy)]
struct Rules<'a> {
    folders: &'a Folders,
    validator_scores: bool,
    minimises: bool,
    ignores_sample: bool,
    /// Whether some `range` starts below 0, so that 0 is not the worst score.
    has_negative_range: bool,
}

/// The lowest and the highest score that something accepted can have. Either may be infinite.
type Span = (f64, f64);

const UNBOUNDED: Span = (f64::NEG_INFINITY, f64::INFINITY);

pub(super) fn ignores_sample(folders: &Folders) -> bool {
    let flags = folders.of("data").map(|root| root.words(&["grader_flags"]));
    flags.is_some_and(|flags| flags.iter().any(|flag| flag == "ignore_sample"))
}

impl Draft<'_> {
    pub(super) fn read_legacy_scoring(&mut self, problem: &Settings, folders: &Folders) {
        let mut ranges = folders.all().filter_map(range);
        let stated = Rules {
            folders,
            validator_scores: problem.is_of_type("score"),
            minimises: problem.objective().as_deref() == Some("min"),
            ignores_sample: ignores_sample(folders),
            has_negative_range: ranges.any(|(low, _)| low.is_finite() && low < 0.0),
        };
        let mut root = self.root(stated);
        if root.is_none() {
            self.refuse(
                "this problem has no best and worst score to make a grade from; in \
                 data/testdata.yaml, give a finite `range` such as `0 100`"
                    .into(),
            );
            let secret_alone = Rules {
                ignores_sample: true,
                ..stated
            };
            root = self.root(secret_alone);
        }
        if root.is_none() {
            // Each secret test then weighs 1.
            let tests = self.assignment.tests.iter_mut();
            tests.for_each(|test| test.extras.scores = Scores::Ignored);
        }
        self.assignment.spec.aggregation = root;
    }

    /// `None` when its scores make no scale.
    fn root(&mut self, rules: Rules) -> Option<Aggregation> {
        let mut counted = Vec::new();
        for (index, test) in self.assignment.tests.iter_mut().enumerate() {
            test.extras.scores = Scores::Ignored;
            if test.secret || !rules.ignores_sample {
                let side = if test.secret { "secret" } else { "sample" };
                counted.push((format!("{side}/{}", test.name), index));
            }
        }
        if counted.is_empty() {
            return None;
        }
        let (mut root, _) = self.group(rules, "data", counted);
        let scale = root.scale.as_mut()?;
        if rules.minimises && scale.total().is_zero() {
            // Every accepted program has the same score, which is then the best.
            scale.worst += Decimal::ONE;
        }
        (!scale.total().is_zero()).then_some(root)
    }

    /// `tests` are the indexes of those below `path`, with their paths from there.
    fn group(
        &mut self,
        rules: Rules,
        path: &str,
        tests: Vec<(String, usize)>,
    ) -> (Aggregation, Span) {
        let folder = format!("{path}/");
        let nearest = |key: &str| rules.folders.above(&folder).find(|it| it.has(key));
        let accept_score = self.score(nearest("accept_score"), "accept_score", Decimal::ONE);
        let reject_score = self.score(nearest("reject_score"), "reject_score", Decimal::ZERO);
        let (combine, mut accepts) = self.grader_flags(nearest("grader_flags"));
        if path == "data" && rules.ignores_sample {
            // Then the verdict of `secret` is the problem's.
            accepts = Accepts::All;
        }
        let stops_at_rejection = self.stops_at_rejection(nearest("on_reject"));
        let forgives = accepts != Accepts::All;
        if rules.minimises && forgives && (stops_at_rejection || nearest("reject_score").is_none())
        {
            self.refuse(format!(
                "{folder} forgives a rejected test, which under `objective: min` would improve \
                 the score; give it `on_reject: continue` and a `reject_score`"
            ));
        }

        // A test goes before the folder of the same name.
        let mut children: BTreeMap<(String, bool), Vec<(String, usize)>> = BTreeMap::new();
        for (name, index) in tests {
            let (first, rest) = name.split_once('/').unwrap_or((&name, ""));
            let child = children.entry((first.to_owned(), !rest.is_empty()));
            child.or_default().push((rest.to_owned(), index));
        }
        let (mut parts, mut spans) = (Vec::new(), Vec::new());
        for ((name, is_folder), below) in children {
            let (low, high) = if is_folder {
                let (inner, span) = self.group(rules, &format!("{folder}{name}"), below);
                parts.push(Part::Folder(inner));
                span
            } else {
                let fixed = (float(accept_score), float(accept_score));
                let (scores, span) = match (rules.validator_scores, rules.minimises) {
                    (true, _) => (Scores::Any, UNBOUNDED),
                    (false, true) => (Scores::Forbidden, fixed),
                    (false, false) => (Scores::UpTo(accept_score), fixed),
                };
                let test = &mut self.assignment.tests[below[0].1];
                parts.push(part(test, accept_score, scores));
                span
            };
            let rejected = float(reject_score);
            spans.push(if forgives {
                (low.min(rejected), high.max(rejected))
            } else {
                (low, high)
            });
        }

        let (least, most) = self.range(nearest("range"));
        let end = |pick: fn(&Span) -> f64| combined(combine, spans.iter().map(pick));
        let span = (
            end(|span| span.0).clamp(least, most),
            end(|span| span.1).clamp(least, most),
        );
        let group = Aggregation {
            name: path.strip_prefix("data/").unwrap_or(path).to_owned(),
            parts,
            combine,
            accepts,
            stops_at_rejection,
            reject_score,
            scale: rules.scale(span),
        };
        (group, span)
    }

    fn score(&mut self, settings: Option<&Settings>, key: &str, default: Decimal) -> Decimal {
        let Some(settings) = settings else {
            return default;
        };
        let score = settings.text(&[key]).as_deref().and_then(read_score);
        if score.is_none() {
            self.refuse(settings.about(format_args!("`{key}` must be a number")));
        }
        score.unwrap_or(default)
    }

    fn range(&mut self, settings: Option<&Settings>) -> Span {
        let Some(settings) = settings else {
            return UNBOUNDED;
        };
        range(settings).unwrap_or_else(|| {
            self.refuse(settings.about("`range` must be two numbers, the lower one first"));
            UNBOUNDED
        })
    }

    fn stops_at_rejection(&mut self, settings: Option<&Settings>) -> bool {
        let Some(settings) = settings else {
            return true;
        };
        let policy = settings.text(&["on_reject"]).unwrap_or_default();
        if policy != "break" && policy != "continue" {
            self.refuse(settings.about("`on_reject` must be break or continue"));
        }
        policy != "continue"
    }

    /// Of two modes of one kind, the later holds.
    fn grader_flags(&mut self, settings: Option<&Settings>) -> (Combine, Accepts) {
        let Some(settings) = settings else {
            return (Combine::Sum, Accepts::All);
        };
        let (mut combine, mut always, mut if_any) = (Combine::Sum, false, false);
        for flag in settings.words(&["grader_flags"]) {
            match flag.as_str() {
                "sum" => combine = Combine::Sum,
                "avg" => combine = Combine::Mean,
                "min" => combine = Combine::Min,
                "max" => combine = Combine::Max,
                "worst_error" | "first_error" | "no_errors" => always = false,
                "always_accept" => always = true,
                "accept_if_any_accepted" => if_any = true,
                "ignore_sample" if settings.folder() == "data" => {}
                "ignore_sample" => {
                    self.refuse(settings.about("`ignore_sample` belongs in data/testdata.yaml"));
                }
                _ => self.refuse(settings.about(format_args!(
                    "the default grader has no flag \"{flag}\"; remove it"
                ))),
            }
        }
        match (always, if_any) {
            (true, _) => (combine, Accepts::Always),
            (false, true) => (combine, Accepts::Any),
            (false, false) => (combine, Accepts::All),
        }
    }
}

impl Rules<'_> {
    fn scale(self, (low, high): Span) -> Option<Scale> {
        let (worst, best) = match (self.minimises, self.has_negative_range) {
            (true, _) => (high, low),
            (false, true) => (low.min(0.0), high),
            (false, false) => (0.0, high),
        };
        let scale = Scale {
            worst: Decimal::from_f64(worst)?,
            best: Decimal::from_f64(best)?,
        };
        (self.minimises || worst <= best).then_some(scale)
    }
}

fn range(settings: &Settings) -> Option<Span> {
    let end = |word: &String, infinity: f64| match read_score(word) {
        Some(score) => Some(float(score)),
        // An end beyond any score bounds nothing.
        None => (word.parse::<f64>().ok()? * infinity > 0.0).then_some(infinity),
    };
    let words = settings.words(&["range"]);
    let [low, high] = words.as_slice() else {
        return None;
    };
    let (low, high) = (end(low, UNBOUNDED.0)?, end(high, UNBOUNDED.1)?);
    (low <= high).then_some((low, high))
}

fn combined(combine: Combine, ends: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = ends.len() as f64;
    match combine {
        Combine::Sum => ends.sum(),
        Combine::Mean => ends.sum::<f64>() / count,
        Combine::Min => ends.fold(f64::INFINITY, f64::min),
        Combine::Max => ends.fold(f64::NEG_INFINITY, f64::max),
    }
}

fn float(score: Decimal) -> f64 {
    score.to_f64().unwrap_or_default()
}
