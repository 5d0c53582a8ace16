//! A bonus that comes of stored answers waits for staff.

use serde_json::{Value, json};

use crate::browser::Visitor;
use crate::campus::{OTHELLO, Server, solution, zip};
use crate::feedback::program_with_stored_answers;

#[test]
fn a_flagged_bonus_is_withheld_and_unranked_until_staff_rule_on_it() {
    let server = Server::demo();
    let [student, staff] = ["demo-student", "demo-instructor"].map(|name| server.with_token(name));
    let honest = server.enrol("demo", "honest", "student");
    let plain = honest.submit(OTHELLO, solution("accepted/plain"));
    assert_eq!(honest.report(&plain)["total"], 31);
    let id = student.submit(OTHELLO, program_with_stored_answers());
    let seen = || {
        let report = student.report(&id);
        assert!(!report.to_string().contains("stored_answers"));
        staff.post("/courses/demo/refresh?wait=90", json!({}));
        let table = staff.list(&format!("{OTHELLO}/results"));
        let row = table
            .iter()
            .find(|row| row["username"] == "demo-student")
            .unwrap();
        json!([
            report["withheld"],
            report["total"],
            report["standing"]["total"],
            row["rank"]
        ])
    };
    let (list, page) = (format!("{OTHELLO}/reviews"), format!("/submissions/{id}"));
    let rule = |id: &str, ruling: Value| {
        let body = json!({"bonus": ruling}).to_string();
        staff.send("PATCH", &format!("/submissions/{id}/reviews"), body)
    };

    assert_eq!(seen(), json!(["under_review", 30, 30, null]));
    let waiting =
        [json!({"submission": id, "username": "demo-student", "tests": [], "bonus": true})];
    assert_eq!(staff.list(&list), waiting);
    let (reader, marker) = (
        Visitor::new(&server, &student),
        Visitor::new(&server, &staff),
    );
    assert!(
        !reader
            .sees(&page, &["The bonus is withheld until"])
            .contains("fresh inputs")
    );
    marker.sees(
        &page,
        &[
            "may hold stored answers",
            "long-game:",
            "Decide on its bonus",
        ],
    );
    marker.sees(
        &list,
        &["demo-student", "Give the bonus", "Refuse the bonus"],
    );

    let form = [("passed", "false"), ("reason", "A table")];
    marker.submit(&list, &list, &form).expect(303);
    assert_eq!(seen(), json!(["refused", 30, 30, null]));
    assert!(staff.list(&list).is_empty());
    reader.sees(&page, &["The staff refused the bonus"]);
    marker.sees(
        "/courses/demo/audit",
        &["Flagged bonus refused", "A table", "test=bonus"],
    );

    let grant = json!({"passed": true, "reason": "An opening book is allowed"});
    rule(&id, grant.clone()).expect(204);
    assert_eq!(seen(), json!([null, 32, 32, 1]));
    rule(&id, Value::Null).expect(204);
    assert_eq!(seen(), json!(["under_review", 30, 30, null]));
    assert_eq!(staff.list(&list), waiting);
    rule(&plain, grant).refused(422, "not flagged");

    // With no game left among the public tests, a regrade finds no sign of the table.
    rule(&id, json!({"passed": false, "reason": "A table"})).expect(204);
    let folder = pagella_grader::builtin::files("othello").unwrap();
    let is_kept = |name: &str| !name.starts_with("tests/public/") || name.contains("no-moves");
    let kept = folder
        .iter()
        .filter(|(name, _)| is_kept(name) && !name.starts_with("solutions/"));
    staff.send("PUT", OTHELLO, zip(kept)).expect(200);
    staff.post("/courses/demo/refresh?wait=90", json!({}));
    assert_eq!(seen(), json!(["refused", 30, 30, null]));
    rule(&id, Value::Null).expect(204);
    assert_eq!(student.report(&id)["total"], 32);
}
