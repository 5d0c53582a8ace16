//! Recognises members whom a file calls something else, so that nobody is enrolled twice: Moodle's
//! export has no usernames, and Excel drops leading zeros.

use std::collections::{HashMap, HashSet};

use super::plan::Enrolment;
use super::read::{OutsideIds, Roster, Row};
use crate::names;

/// Gives such rows the member's username, and notes it. Half a name gives way to the member's.
pub fn match_members(roster: &mut Roster, members: &HashMap<String, Enrolment>) {
    let named: HashSet<_> = roster.rows.iter().map(|row| row.username.clone()).collect();
    // Those who came with the join code typed their own details, which therefore prove nothing.
    let free = members
        .iter()
        .filter(|(username, member)| member.is_listed && !named.contains(*username));
    let mut owners: HashMap<Clue, Vec<&String>> = HashMap::new();
    for (username, member) in free {
        for clue in clues(username, &member.name, &member.email, &member.ids) {
            owners.entry(clue).or_default().push(username);
        }
    }

    let mut claims: HashMap<&String, Vec<usize>> = HashMap::new();
    for (index, row) in roster
        .rows
        .iter()
        .enumerate()
        .filter(|(_, row)| !members.contains_key(&row.username))
    {
        let owner = clues(&row.username, &row.name, &row.email, &row.ids)
            .filter(|clue| !roster.has_usernames || matches!(clue, Clue::Unpadded(..)))
            .filter_map(|clue| owners.get(&clue).filter(|owners| owners.len() == 1))
            .map(|owners| owners[0])
            .find(|&owner| !has_other_number(row, &members[owner]));
        if let Some(owner) = owner {
            claims.entry(owner).or_default().push(index);
        }
    }
    let mut matched: Vec<_> = claims
        .into_iter()
        .filter(|(_, rows)| rows.len() == 1)
        .collect();
    matched.sort_by_key(|(_, rows)| rows[0]);
    for (username, rows) in matched {
        let row = &mut roster.rows[rows[0]];
        roster.notes.push(format!(
            "{}: {:?} is the member {username:?}.",
            row.place, row.username
        ));
        if row
            .ids
            .id_number
            .as_deref()
            .is_some_and(|number| unpadded(number) == unpadded(username))
        {
            row.ids.id_number = members[username]
                .ids
                .id_number
                .clone()
                .or(row.ids.id_number.take());
        }
        row.username = username.clone();
    }
    for row in roster.rows.iter_mut().filter(|row| row.has_half_a_name) {
        if let Some(member) = members.get(&row.username).filter(|member| member.is_listed) {
            row.name.clone_from(&member.name);
        }
    }
}

/// Something that only one person has.
#[derive(PartialEq, Eq, Hash)]
enum Clue {
    Number(String),
    CanvasId(String),
    Email(String),
    /// A numeric username without its leading zeros, and the name that goes with it.
    Unpadded(String, String),
}

fn clues(
    username: &str,
    name: &str,
    email: &Option<String>,
    ids: &OutsideIds,
) -> impl Iterator<Item = Clue> + use<> {
    let is_number = username.bytes().all(|byte| byte.is_ascii_digit());
    let number = ids
        .id_number
        .as_deref()
        .or(ids.sis_user_id.as_deref())
        .or(is_number.then_some(username));
    // Canvas often knows people by their address.
    let email = email.as_deref().or(ids
        .sis_login_id
        .as_deref()
        .filter(|login| login.contains('@')));
    let clues = [
        ids.canvas_id.clone().map(Clue::CanvasId),
        number.map(|number| Clue::Number(number.to_lowercase())),
        email.map(|email| Clue::Email(email.to_lowercase())),
        is_number.then(|| Clue::Unpadded(unpadded(username).into(), names::unordered(name))),
    ];
    clues.into_iter().flatten()
}

/// Two student numbers are two people, even if they share an address.
fn has_other_number(row: &Row, member: &Enrolment) -> bool {
    let numbers = row
        .ids
        .id_number
        .as_deref()
        .zip(member.ids.id_number.as_deref());
    numbers.is_some_and(|(new, old)| !unpadded(new).eq_ignore_ascii_case(unpadded(old)))
}

fn unpadded(number: &str) -> &str {
    number.trim_start_matches('0')
}
