//! What a row of a roster does to an enrolment.

use serde::Serialize;
use utoipa::ToSchema;

use super::read::{OutsideIds, Row};
use crate::courses::Role;
use crate::ids::UserId;

/// A person's place in a course.
#[derive(Clone, Debug)]
pub struct Enrolment {
    pub role: Role,
    pub name: String,
    pub email: Option<String>,
    pub ids: OutsideIds,
    pub is_listed: bool,
    pub is_held: bool,
}

/// What is known of whoever holds an account.
pub struct Holder {
    pub id: UserId,
    pub username: String,
    pub is_sample: bool,
    /// They set its password on the word of someone who does not teach this course.
    pub is_unvouched: bool,
    /// They read the mail of this address.
    pub proven_email: Option<String>,
}

/// What an import does to one person.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = RosterChange)]
pub struct Change {
    /// Their row in the file.
    pub row: u64,
    /// Their sheet, in a workbook that has people on several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<String>,
    /// Their account.
    pub username: String,
    /// Their name afterwards.
    pub name: String,
    /// Their address afterwards.
    pub email: Option<String>,
    /// Their role afterwards.
    pub role: Role,
    /// Whether they are new to the course.
    pub action: Action,
    /// What an update changes: `name`, `email`, `role`, `ids`, `held` or `listed`.
    pub fields: Vec<&'static str>,
    /// Whether their account must be confirmed before it can enter the course.
    pub held: bool,
}

/// A kind of change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = RosterAction)]
pub enum Action {
    /// They are enrolled.
    Add,
    /// They were enrolled already.
    Update,
}

impl Enrolment {
    /// The enrolment once `row` applies. A username is only a claim: anyone may have taken it
    /// first, so a holder whom nothing ties to the row is held, unless the importer trusts them.
    pub fn after(old: Option<&Self>, row: &Row, holder: &Holder, trusted: bool) -> Self {
        let old_ids = old.map(|old| old.ids.clone()).unwrap_or_default();
        let new_ids = row.ids.clone();
        let listed = old.filter(|old| old.is_listed);
        let is_in_doubt = !trusted && listed.map_or(holder.is_unvouched, |old| old.is_held);
        // An address that came with the join code is the holder's own word, so it settles no doubt.
        let kept = if is_in_doubt { listed } else { old };
        let email = row.email.clone().or_else(|| kept?.email.clone());
        let addresses = email.as_deref().zip(holder.proven_email.as_deref());
        let is_proven =
            addresses.is_some_and(|(listed, proven)| listed.eq_ignore_ascii_case(proven));
        Self {
            role: row
                .role
                .or(old.map(|old| old.role))
                .unwrap_or(Role::Student),
            name: row.name.clone(),
            email,
            ids: OutsideIds {
                id_number: new_ids.id_number.or(old_ids.id_number),
                canvas_id: new_ids.canvas_id.or(old_ids.canvas_id),
                sis_user_id: new_ids.sis_user_id.or(old_ids.sis_user_id),
                sis_login_id: new_ids.sis_login_id.or(old_ids.sis_login_id),
                section: new_ids.section.or(old_ids.section),
            },
            is_listed: true,
            is_held: is_in_doubt && !is_proven,
        }
    }

    /// How it differs from `old`, if it does.
    pub fn change_from(&self, old: Option<&Self>, row: &Row) -> Option<Change> {
        let differences = old.into_iter().flat_map(|old| {
            [
                ("name", old.name != self.name),
                ("email", old.email != self.email),
                ("role", old.role != self.role),
                ("ids", old.ids != self.ids),
                ("held", old.is_held != self.is_held),
                ("listed", old.is_listed != self.is_listed),
            ]
        });
        let fields: Vec<_> = differences
            .filter_map(|(field, differs)| differs.then_some(field))
            .collect();
        (old.is_none() || !fields.is_empty()).then(|| Change {
            row: row.place.number,
            sheet: row.place.sheet.clone(),
            username: row.username.clone(),
            name: self.name.clone(),
            email: self.email.clone(),
            role: self.role,
            action: if old.is_none() {
                Action::Add
            } else {
                Action::Update
            },
            fields,
            held: self.is_held,
        })
    }
}
