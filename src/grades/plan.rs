//! Which submission counts on each of one student's assignments. Late days tie these together: a
//! day that is spent on one is not there for the next.

use std::cmp::Reverse;
use std::collections::HashMap;

use rust_decimal::Decimal;

use super::counting::{Case, Valued, sum};
use crate::deadlines::Counting;

/// What counts on one assignment.
pub struct Choice<'a> {
    /// `None` when nothing arrived before the student's close.
    pub counting: Option<Valued<'a>>,
    /// Before this assignment spends any.
    pub late_days_left: u32,
    /// Whether a result that is not known yet could make another submission count.
    pub may_change: bool,
}

/// One choice for each case, which must be in the order in which they fall due. Where `best`
/// leaves a choice, it is the one that gives the highest sum over all of them.
pub fn choices<'a>(cases: &[Case<'a>], mut late_days_left: u32) -> Vec<Choice<'a>> {
    let mut planner = Planner {
        cases,
        known: HashMap::new(),
    };
    let mut choices = Vec::with_capacity(cases.len());
    for (at, case) in cases.iter().enumerate() {
        let options = case.options(late_days_left);
        let is_unknown_and_late = |later: &Case| {
            (later.candidates()).any(|it| it.score.is_none() && later.days_late(it) > 0)
        };
        let may_change = case.column.terms.counts == Counting::Best
            && case.candidates().nth(1).is_some()
            && (case.candidates().any(|attempt| attempt.score.is_none())
                || (options.len() > 1 && cases[at + 1..].iter().any(is_unknown_and_late)));
        let counting = planner.pick(at, late_days_left, options);
        let spent = counting.as_ref().map_or(0, |it| it.late_days_spent);
        choices.push(Choice {
            counting,
            late_days_left,
            may_change,
        });
        late_days_left -= spent;
    }
    choices
}

struct Planner<'c, 'a> {
    cases: &'c [Case<'a>],
    /// The answers of [`Self::most_from`], without which the choices would multiply.
    known: HashMap<(usize, u32), Decimal>,
}

impl<'a> Planner<'_, 'a> {
    fn pick(&mut self, at: usize, left: u32, mut options: Vec<Valued<'a>>) -> Option<Valued<'a>> {
        if options.len() < 2 {
            return options.pop();
        }
        options.into_iter().max_by_key(|valued| {
            let own = sum(&valued.lines).unwrap_or_default();
            let later = self.most_from(at + 1, left - valued.late_days_spent);
            (own + later, own, Reverse(valued.days_late))
        })
    }

    /// The most that the assignments from `at` on can add up to, with these late days.
    fn most_from(&mut self, at: usize, left: u32) -> Decimal {
        let cases = self.cases;
        let Some(case) = cases.get(at) else {
            return Decimal::ZERO;
        };
        if let Some(most) = self.known.get(&(at, left)) {
            return *most;
        }
        let (own, spent) = match self.pick(at, left, case.options(left)) {
            Some(valued) => (
                sum(&valued.lines).unwrap_or_default(),
                valued.late_days_spent,
            ),
            None => (Decimal::ZERO, 0),
        };
        let most = own + self.most_from(at + 1, left - spent);
        self.known.insert((at, left), most);
        most
    }
}
