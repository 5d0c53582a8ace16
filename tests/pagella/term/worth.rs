//! A report and a list say what a submission is worth, as the gradebook does.

use serde_json::{Value, json};

use super::{Class, DOUBLE, HALF, RIGHT, standing};
use crate::campus::User;

/// The grade in a report, then whether the submission counts and what it is worth.
fn told(reader: &User, id: &str) -> Value {
    let standing = reader.report(id)["standing"].take();
    let this = &standing["this_submission"];
    json!([standing["total"], this["counts"], this["total"]])
}

#[test]
fn a_report_and_the_list_follow_the_penalty_marks_override_and_annulment() {
    let class = Class::new(json!({"due_at": "2026-10-10", "late_penalty_percent": 10}));
    let student = class.student("s1");
    let early = class.hand_in("2026-10-09T10:00:00Z", &student, DOUBLE, HALF);
    let late = class.hand_in("2026-10-12T10:00:00Z", &student, DOUBLE, RIGHT);
    let agree = |reader: &User, grade: f64, other: f64| {
        let number = |value: &Value| value.as_f64().unwrap();
        assert_eq!(number(&standing(reader, "s1")["total"]), grade);
        let (new, old) = (told(reader, &late), told(reader, &early));
        assert_eq!([&new[1], &old[1]], [true, false]);
        assert_eq!(
            [&new[0], &new[2], &old[0], &old[2]].map(number),
            [grade, grade, grade, other]
        );
        let listed = reader.list(&format!("{DOUBLE}/submissions?worth=true"));
        let worths: Vec<_> = listed
            .iter()
            .map(|it| number(&it["worth"]["total"]))
            .collect();
        assert_eq!(worths, [grade, other]);
        assert_eq!(reader.report(&late)["total"], 30);
    };
    agree(&student, 24.0, 15.0);

    let rubric = json!({"items": [{"slug": "style", "title": "Style", "max_points": 5}]});
    class.decide("PUT", &format!("{DOUBLE}/rubric"), rubric);
    let work = format!("{DOUBLE}/students/s1");
    class.decide(
        "PATCH",
        &format!("{work}/marks"),
        json!({"style": {"points": 1}}),
    );
    agree(&class.instructor, 24.8, 16.0);
    agree(&student, 24.0, 15.0);
    class.decide("PUT", &format!("{DOUBLE}/release"), json!({}));
    agree(&student, 24.8, 16.0);
    class.decide(
        "PUT",
        &format!("{work}/override"),
        json!({"total": 20, "reason": "Oral"}),
    );
    agree(&student, 20.0, 20.0);
    class.decide(
        "PUT",
        &format!("{work}/annulment"),
        json!({"reason": "Copied"}),
    );
    agree(&student, 0.0, 0.0);
}

#[test]
fn with_best_no_hidden_upload_is_said_to_count() {
    let class = Class::new(json!({"reveal": "release", "counts": "best"}));
    let student = class.student("s1");
    let best = class.hand_in("2026-10-02T10:00:00Z", &student, DOUBLE, RIGHT);
    assert_eq!(told(&student, &best), json!([null, true, null]));
    let last = class.hand_in("2026-10-03T10:00:00Z", &student, DOUBLE, HALF);

    for id in [&best, &last] {
        assert_eq!(told(&student, id), json!([null, null, null]));
    }
    assert_eq!(standing(&student, "s1")["submission"], Value::Null);
    assert_eq!(told(&class.instructor, &last), json!([30, false, 15]));
}

#[test]
fn a_partners_upload_is_worth_what_each_ones_own_dates_make_it() {
    let class = Class::new(
        json!({"due_at": "2026-10-10", "closes_at": "2026-10-11", "late_penalty_percent": 10, "pairs": true}),
    );
    let [first, second] = ["s1", "s2"].map(|name| class.student(name));
    class.pair(DOUBLE, (&first, "s1"), (&second, "s2"));
    class.hand_in("2026-10-09T10:00:00Z", &first, DOUBLE, HALF);
    class.decide(
        "PUT",
        &format!("{DOUBLE}/students/s2/extension"),
        json!({"due_at": "2026-10-20"}),
    );

    class.server.set_time("2026-10-11T10:00:00Z");
    let next = |student: &User| student.get(&format!("{DOUBLE}/next-upload")).json();
    assert_eq!(
        next(&first),
        json!({"days_late": 1, "late_days_spent": 0, "penalty_percent": 10, "replaces": true, "total_now": 15, "partner_days_late": 0})
    );
    assert_eq!(
        [
            &next(&second)["days_late"],
            &next(&second)["partner_days_late"]
        ],
        [0, 1]
    );

    let id = class.hand_in("2026-10-12T10:00:00Z", &second, DOUBLE, RIGHT);
    assert_eq!(told(&second, &id), json!([30, true, 30]));
    assert_eq!(told(&first, &id), json!([15, false, 0]));
    assert_eq!(
        first.list(&format!("{DOUBLE}/submissions"))[0]["worth"]["after_close"],
        true
    );
    assert_eq!(first.report(&id).get("partner_standing"), None);
    let both = class.instructor.report(&id);
    assert_eq!(
        [
            &both["standing"]["total"],
            &both["partner_standing"]["total"]
        ],
        [30, 15]
    );
}
