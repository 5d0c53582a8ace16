use serde_json::{Value, json};

use super::{Class, DOUBLE, RIGHT};
use crate::campus::doubling_assignment;

#[test]
fn staff_decide_a_test_that_needs_review_and_no_regrade_undoes_it() {
    let class = Class::new(json!({}));
    let student = class.student("s1");
    let id = class.hand_in("2026-10-02T10:00:00Z", &student, DOUBLE, RIGHT);
    let (waiting, reviews) = (
        format!("{DOUBLE}/reviews"),
        format!("/submissions/{id}/reviews"),
    );
    let decide = |review: Value| {
        class.decide("PATCH", &reviews, json!({"big": review}));
        student.report(&id)["grade"].clone()
    };
    let wrong = json!({"passed": false, "reason": "Lost"});
    class
        .instructor
        .send("PATCH", &reviews, json!({"big": wrong}).to_string())
        .refused(422, "no test \"big\" that needs review");
    // A real one takes a deal that the solver gives up on, after seconds.
    class.server.database().sql(
        r#"update results set facts = replace(facts::text, '"accepted"', '"needs_review"')::json,
                              report = replace(report::text, '"accepted"', '"needs_review"')::json"#,
    );
    assert_eq!(
        class.instructor.list(&waiting),
        [json!({"submission": id, "username": "s1", "tests": ["one", "big"]})]
    );

    assert_eq!(decide(wrong), 15);
    assert_eq!(student.report(&id)["tests"][1]["verdict"], "rejected");
    assert_eq!(class.instructor.list(&waiting)[0]["tests"], json!(["one"]));

    let settings = "title = 'Double'\nlanguages = ['mips']\nmax_grade = 10\n";
    let reweighed = doubling_assignment(&[("assignment.toml", settings)]);
    assert!(class.instructor.send("PUT", DOUBLE, reweighed).status < 300);
    class.decide("POST", "/courses/c/refresh?wait=90", json!({}));
    assert_eq!(class.total("s1"), 5);

    assert_eq!(decide(json!({"passed": true, "reason": "Won"})), 10);
    assert_eq!(class.instructor.list(&waiting)[0]["tests"], json!(["one"]));
    assert_eq!(decide(Value::Null), 10);
    assert_eq!(
        class.instructor.list(&waiting)[0]["tests"],
        json!(["one", "big"])
    );
    let logged = class
        .server
        .database()
        .count("audit_log where event ->> 'kind' = 'reviewed'");
    assert_eq!(logged, 3);
}
