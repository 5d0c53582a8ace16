use serde_json::{Value, json};

use super::{Class, DOUBLE, HALF, RIGHT, standing};
use crate::campus::{User, eventually};

/// All that a student can read about their work, without what tells two students apart.
fn everything_seen(student: &User, username: &str, id: &str) -> Value {
    let mut report = student.report(id);
    for own in ["id", "username", "sha256", "files"] {
        report[own].take();
    }
    // Two programs that behave alike on the public test still spend their own instructions.
    let tests = report["tests"].as_array_mut().unwrap();
    tests
        .iter_mut()
        .filter(|test| test["secret"] == false)
        .for_each(|test| *test = test["verdict"].take());
    let mut standing = standing(student, username);
    let counts = standing["submission"].take() == id;
    let listed = student.list(&format!("{DOUBLE}/submissions"));
    let points: Vec<_> = listed
        .iter()
        .map(|item| [&item["grade"], &item["bonus"], &item["total"]])
        .collect();
    json!([report, standing, counts, points])
}

#[test]
fn before_the_release_a_student_who_passes_sees_the_same_as_one_who_fails() {
    let class = Class::new(json!({"reveal": "release", "counts": "best"}));
    let [able, other] = ["s1", "s2"].map(|name| class.student(name));
    let right = class.hand_in("2026-10-02T10:00:00Z", &able, DOUBLE, RIGHT);
    let half = class.hand_in("2026-10-02T10:00:00Z", &other, DOUBLE, HALF);
    for student in [&able, &other] {
        class.hand_in("2026-10-03T10:00:00Z", student, DOUBLE, HALF);
    }

    let seen = everything_seen(&able, "s1", &right);
    assert_eq!(seen, everything_seen(&other, "s2", &half));
    assert_eq!(
        seen[0]["tests"],
        json!(["accepted", {"name": "secret-01", "secret": true, "verdict": null}])
    );
    assert_eq!(seen[1]["state"], "hidden");
    assert_eq!([class.total("s1"), class.total("s2")], [30, 15]);

    class.decide("PUT", &format!("{DOUBLE}/release"), json!({}));
    assert_eq!(
        [
            &able.report(&right)["grade"],
            &standing(&able, "s1")["total"]
        ],
        [30, 30]
    );
}

#[test]
fn each_refresh_shows_the_results_that_came_before_it() {
    let class = Class::new(json!({"reveal": "refresh"}));
    let student = class.student("s1");
    let before = class.hand_in("2026-10-01T10:00:00Z", &student, DOUBLE, HALF);
    assert_eq!(student.report(&before)["hidden"], true);

    class.decide("POST", "/courses/c/refresh", json!({}));
    eventually("the refresh shows the result", || {
        student.report(&before)["grade"] == 15
    });

    let after = class.hand_in("2026-10-01T11:00:00Z", &student, DOUBLE, RIGHT);
    assert_eq!(student.report(&after).get("grade"), None);
    assert_eq!(standing(&student, "s1")["state"], "hidden");
}

#[test]
fn points_given_by_hand_stay_out_of_a_students_total_until_the_release() {
    let class = Class::new(json!({}));
    let student = class.student("s1");
    let rubric = json!({"items": [{"slug": "report", "title": "Report", "max_points": 5}]});
    class.decide("PUT", &format!("{DOUBLE}/rubric"), rubric);
    let id = class.hand_in("2026-10-02T10:00:00Z", &student, DOUBLE, HALF);
    let comments = format!("/submissions/{id}/comments");
    let unmarked = standing(&student, "s1");
    assert_eq!(
        (&unmarked["total"], &unmarked["provisional"]),
        (&json!(15), &json!(true))
    );

    class.decide(
        "PATCH",
        &format!("{DOUBLE}/students/s1/marks"),
        json!({"report": {"points": 3.5}}),
    );
    class.decide(
        "POST",
        &comments,
        json!({"file": "main.asm", "line": 1, "text": "Why 2?"}),
    );
    assert_eq!(class.total("s1"), 18.5);
    class.decide(
        "PUT",
        &format!("{DOUBLE}/students/s1/override"),
        json!({"total": 20, "reason": "Oral exam"}),
    );

    assert_eq!(standing(&student, "s1"), unmarked);
    let as_student = class
        .instructor
        .get("/courses/c/students/s1/grades?as_student=true")
        .json();
    assert_eq!(as_student["standings"][0], unmarked);
    assert!(student.list(&comments).is_empty());

    class.decide("PUT", &format!("{DOUBLE}/release"), json!({}));
    assert_eq!(standing(&student, "s1")["total"], 20);
    assert_eq!(student.list(&comments)[0]["text"], "Why 2?");
}

#[test]
fn a_notice_is_hidden_until_its_assignment_opens() {
    let class = Class::new(json!({"opens_at": "2026-10-05"}));
    let student = class.student("s1");
    let notice = json!({"title": "Hint", "body": "Shift left.", "assignment": "double"});
    let id = class.instructor.post("/courses/c/notices", notice).json()["id"].take();

    assert!(student.list("/courses/c/notices").is_empty());
    student.get(&format!("/courses/c/notices/{id}")).expect(404);
    assert_eq!(class.instructor.list("/courses/c/notices").len(), 1);
    class.server.set_time("2026-10-05T00:00:00+02:00");
    assert_eq!(student.list("/courses/c/notices")[0]["id"], id);
}
