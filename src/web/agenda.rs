//! A course's assignments: what is due when, and the grade that counts.

use askama::Template;
use chrono::{DateTime, Utc};

use super::{Result, Visit};
use crate::assignments::{self, AssignmentSummary};
use crate::courses::Member;
use crate::deadlines::Deadline;
use crate::grades::{self, Standing};
use crate::paging::Paging;

#[derive(Template)]
#[template(path = "course/agenda.html")]
pub struct Agenda {
    /// Within the course.
    pub v: Visit,
    is_staff: bool,
    items: Vec<Item>,
    left_out: usize,
    pub late_days_left: u32,
}

struct Item {
    assignment: AssignmentSummary,
    deadline: Deadline,
    is_closed: bool,
    /// Staff have none.
    standing: Option<Standing>,
}

impl Agenda {
    /// What is due soonest comes first, and what is closed last.
    pub async fn read(v: &Visit, member: &Member) -> Result<Self> {
        let own = if member.is_staff() {
            None
        } else {
            Some(grades::grades_of(&v.app, member, &member.caller.username, true).await?)
        };
        let item = |assignment: AssignmentSummary| {
            let mut standings = own.iter().flat_map(|own| &own.standings);
            let standing = standings
                .find(|standing| standing.assignment == assignment.slug)
                .cloned();
            let usual = Deadline::new(&assignment.terms, None, None, member.course.zone);
            let deadline = standing
                .as_ref()
                .map_or(usual, |standing| standing.deadline);
            Item {
                is_closed: deadline.is_closed(v.app.now()),
                assignment,
                deadline,
                standing,
            }
        };
        let assignments = assignments::list(&v.app, member, &Paging::default())
            .await?
            .items;
        let mut items: Vec<_> = assignments.into_iter().map(item).collect();
        items.sort_by_key(|item| {
            let is_untouched = item
                .standing
                .as_ref()
                .is_none_or(|standing| standing.attempts == 0);
            (
                item.is_closed,
                item.deadline.due_at.unwrap_or(DateTime::<Utc>::MAX_UTC),
                is_untouched,
            )
        });
        Ok(Self {
            v: v.within(member),
            is_staff: member.is_staff(),
            items,
            left_out: 0,
            late_days_left: own.map_or(0, |own| own.late_days_left),
        })
    }

    pub fn keep_first(&mut self, count: usize) {
        self.left_out = self.items.len().saturating_sub(count);
        self.items.truncate(count);
    }
}
