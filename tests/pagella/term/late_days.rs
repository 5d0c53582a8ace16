//! Late days tie one assignment's total to another's.

use serde_json::{Value, json};

use super::{Class, DOUBLE, HALF, RIGHT, WRONG};
use crate::campus::doubling_assignment;

const LATER: &str = "/courses/c/assignments/later";

/// One late day, for `double` on 10 October or `later` on the 20th.
fn class() -> Class {
    let class =
        Class::new(json!({"due_at": "2026-10-10", "late_penalty_percent": 25, "counts": "best"}));
    class.assign(
        LATER,
        json!({"due_at": "2026-10-20", "late_penalty_percent": 50}),
    );
    class.decide("PUT", "/courses/c/late-days", json!({"days": 1}));
    class
}

/// Each student's two totals.
fn totals(class: &Class) -> Value {
    let rows = class.instructor.list("/courses/c/grades");
    let both = |row: &Value| json!([row["standings"][0]["total"], row["standings"][1]["total"]]);
    rows.iter().map(both).collect()
}

#[test]
fn none_is_spent_on_work_that_is_overridden_annulled_or_worth_nothing() {
    let class = class();
    for (name, program) in [("s1", RIGHT), ("s2", RIGHT), ("s3", RIGHT), ("s4", WRONG)] {
        let student = class.student(name);
        class.hand_in("2026-10-11T10:00:00Z", &student, DOUBLE, program);
        class.hand_in("2026-10-21T10:00:00Z", &student, LATER, RIGHT);
    }

    class.decide(
        "PUT",
        &format!("{DOUBLE}/students/s2/override"),
        json!({"total": 30, "reason": "Ill"}),
    );
    class.decide(
        "PUT",
        &format!("{DOUBLE}/students/s3/annulment"),
        json!({"reason": "Copied"}),
    );

    assert_eq!(
        totals(&class),
        json!([[30, 15], [30, 30], [0, 30], [0, 30]])
    );
    let alone = class.instructor.list(&format!("{LATER}/students"));
    assert_eq!(
        [
            &alone[0]["standing"]["total"],
            &alone[1]["standing"]["total"]
        ],
        [15, 30]
    );
}

#[test]
fn a_preview_shows_what_a_moved_late_day_does_to_another_assignment() {
    let class = class();
    for (name, [on_time, late]) in [("s1", [HALF, RIGHT]), ("s2", [RIGHT, HALF])] {
        let student = class.student(name);
        class.hand_in("2026-10-09T10:00:00Z", &student, DOUBLE, on_time);
        class.hand_in("2026-10-11T10:00:00Z", &student, DOUBLE, late);
        class.hand_in("2026-10-21T10:00:00Z", &student, LATER, RIGHT);
    }
    assert_eq!(totals(&class), json!([[30, 15], [30, 30]]));
    let reversed = doubling_assignment(&[("tests/secret/big.out", "2\n")]);
    (class.instructor)
        .send("PUT", &format!("{DOUBLE}?preview=true"), reversed)
        .expect(200);

    let preview = class
        .instructor
        .get(&format!("{DOUBLE}/preview?wait=90"))
        .json();

    assert_eq!(
        [&preview["gains"], &preview["losses"], &preview["unchanged"]],
        [1, 1, 0]
    );
    let loss = &preview["changes"][0];
    assert_eq!(loss["username"], "s2");
    assert_eq!(
        [&loss["before"], &loss["after"], &loss["elsewhere"]],
        [30, 30, -15]
    );
    class.decide("POST", &format!("{DOUBLE}/versions/2/apply"), json!({}));
    class.server.drain();
    assert_eq!(totals(&class), json!([[30, 30], [30, 15]]));
}

#[test]
fn best_does_not_spend_a_late_day_that_is_worth_more_elsewhere() {
    let class = class();
    let terms = json!({"late_penalty_percent": 80});
    class.decide("PATCH", &format!("{LATER}/terms"), terms);
    let students = ["s1", "s2"].map(|name| class.student(name));
    for student in &students {
        class.hand_in("2026-10-09T10:00:00Z", student, DOUBLE, HALF);
        class.hand_in("2026-10-11T10:00:00Z", student, DOUBLE, RIGHT);
    }
    class.hand_in("2026-10-19T10:00:00Z", &students[1], LATER, RIGHT);
    class.hand_in("2026-10-21T10:00:00Z", &students[0], LATER, RIGHT);

    // For s1 the late upload would gain 15 here, and cost 24 there.
    assert_eq!(totals(&class), json!([[15, 30], [30, 30]]));
}
