//! Secret results cannot be asked for without end.

use serde_json::{Value, json};

use super::{Class, DOUBLE, HALF, RIGHT, WRONG, standing};
use crate::campus::{OTHELLO, Server, User, solution, zip};

fn refresh(class: &Class) {
    class.decide("POST", "/courses/c/refresh?wait=90", json!({}));
}

fn grades(student: &User, ids: &[String]) -> Value {
    ids.iter()
        .map(|id| student.report(id)["grade"].take())
        .collect()
}

#[test]
fn by_default_the_sixteenth_upload_of_a_day_waits_for_the_refresh() {
    let class = Class::new(json!({}));
    let student = class.student("s1");
    let hand_in = |time, program| class.hand_in(time, &student, DOUBLE, program);
    let shown: Vec<_> = (0..15)
        .map(|_| hand_in("2026-10-01T10:00:00Z", HALF))
        .collect();
    let held = [RIGHT, HALF].map(|program| hand_in("2026-10-01T21:59:00Z", program));
    assert_eq!(student.report(&shown[14])["grade"], 15);

    let report = student.report(&held[0]);
    assert_eq!(report["hidden_by"], "daily_bound");
    assert_eq!(
        [
            &report["tests"][0]["verdict"],
            &report["tests"][1]["verdict"]
        ],
        [&json!("accepted"), &Value::Null]
    );
    assert_eq!(standing(&student, "s1")["state"], "hidden");
    assert_eq!(
        student.list(&format!("{DOUBLE}/submissions"))[1]["total"],
        Value::Null
    );
    assert_eq!(class.total("s1"), 15);

    refresh(&class);
    assert_eq!(grades(&student, &held), json!([null, 15]));
    // It is midnight in Rome.
    assert_eq!(
        student.report(&hand_in("2026-10-01T22:00:00Z", RIGHT))["grade"],
        30
    );

    class.decide(
        "PATCH",
        &format!("{DOUBLE}/terms"),
        json!({"secret_results_a_day": null}),
    );
    assert_eq!(grades(&student, &held), json!([30, 15]));
}

#[test]
fn a_pair_shares_the_bound_and_a_refresh_shows_no_more_than_it_and_the_best() {
    let terms =
        json!({"secret_results_a_day": 1, "counts": "best", "reveal": "refresh", "pairs": true});
    let class = Class::new(terms);
    let [first, second] = ["s1", "s2"].map(|name| class.student(name));
    class.pair(DOUBLE, (&first, "s1"), (&second, "s2"));
    let ids = [
        (&first, WRONG),
        (&second, HALF),
        (&first, RIGHT),
        (&second, HALF),
    ]
    .map(|(student, program)| class.hand_in("2026-10-01T10:00:00Z", student, DOUBLE, program));

    refresh(&class);
    assert_eq!(grades(&second, &ids), json!([0, null, 30, null]));

    class.decide("PUT", &format!("{DOUBLE}/release"), json!({}));
    assert_eq!(grades(&second, &ids), json!([0, 15, 30, 15]));
    let after_release = class.hand_in("2026-10-01T11:00:00Z", &first, DOUBLE, HALF);
    assert_eq!(first.report(&after_release)["hidden_by"], "daily_bound");
}

#[test]
fn with_no_secret_test_there_is_nothing_to_bound() {
    let class = Class::new(json!({}));
    let open = "/courses/c/assignments/open";
    let files = [
        ("assignment.toml", "title = 'Open'\nlanguages = ['mips']\n"),
        ("tests/public/one.in", "1\n"),
        ("tests/public/one.out", "2\n"),
    ];
    let folder = zip(files.map(|(name, text)| (name, text.as_bytes())));
    class.instructor.send("PUT", open, folder).expect(201);
    class.decide(
        "PATCH",
        &format!("{open}/terms"),
        json!({"secret_results_a_day": 1}),
    );
    let student = class.student("s1");

    let ids = [WRONG, RIGHT]
        .map(|program| class.hand_in("2026-10-01T10:00:00Z", &student, open, program));

    assert_eq!(grades(&student, &ids), json!([0, 30]));
}

#[test]
fn the_demo_has_no_bound_and_past_one_the_counterexample_still_comes() {
    let server = Server::at("2026-10-01T09:00:00+02:00", &["--demo"]);
    let [student, staff] = ["demo-student", "demo-instructor"].map(|name| server.with_token(name));
    let terms = format!("{OTHELLO}/terms");
    let unchanged = staff.send("PATCH", &terms, "{}").expect(200).json();
    assert_eq!(unchanged.get("secret_results_a_day"), Some(&Value::Null));
    staff
        .send("PATCH", &terms, r#"{"secret_results_a_day": 0}"#)
        .refused(422, "at least 1");
    staff
        .send("PATCH", &terms, r#"{"secret_results_a_day": 1}"#)
        .expect(200);

    student.submit(OTHELLO, "nop");
    let id = student.submit(OTHELLO, solution("wrong_answer/first-direction-only"));

    let report = student
        .get(&format!("/submissions/{id}?wait=90&explained=true"))
        .json();
    assert_eq!(
        [&report["hidden"], &report["grade"]],
        [&json!(true), &Value::Null]
    );
    assert!(
        report["explanation"]["search"]["counterexample"]["input"].is_string(),
        "{report}"
    );
}
