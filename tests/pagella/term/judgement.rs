use serde_json::json;

use super::{Class, DOUBLE, HALF, RIGHT, standing};
use crate::campus::doubling_assignment;

fn class_with_rubric() -> Class {
    let class = Class::new(json!({}));
    let rubric = json!({"items": [{"slug": "report", "title": "Report", "max_points": 5}]});
    class.decide("PUT", &format!("{DOUBLE}/rubric"), rubric);
    class
}

#[test]
fn a_regrade_keeps_marks_and_every_change_is_in_the_audit_log() {
    let class = class_with_rubric();
    let student = class.student("s1");
    let work = format!("{DOUBLE}/students/s1");
    let id = class.hand_in("2026-10-02T10:00:00Z", &student, DOUBLE, RIGHT);
    class.decide(
        "PATCH",
        &format!("{work}/marks"),
        json!({"report": {"points": 4, "comment": "Clear"}}),
    );
    class.decide(
        "PUT",
        &format!("{work}/annulment"),
        json!({"reason": "Copied"}),
    );
    assert_eq!(
        standing(&student, "s1")["lines"][1]["text"],
        "Annulled: Copied"
    );

    let harder = [
        ("tests/secret/odd.in", "2\n"),
        ("tests/secret/odd.out", "5\n"),
    ];
    class
        .instructor
        .send("PUT", DOUBLE, doubling_assignment(&harder))
        .expect(200);
    class.decide("POST", "/courses/c/refresh", json!({}));
    assert_eq!(student.report(&id)["grade"], 20);

    assert_eq!(class.total("s1"), 0);
    class.decide("DELETE", &format!("{work}/annulment"), json!({}));
    assert_eq!(class.total("s1"), 24);
    let log = class.instructor.list("/courses/c/audit?student=s1&limit=2");
    let told: Vec<_> = log
        .iter()
        .rev()
        .map(|entry| json!([entry["actor"], entry["event"], entry["note"]]))
        .collect();
    assert_eq!(
        told,
        [
            json!(["s1", {"kind": "submitted"}, null]),
            json!([null, {"kind": "graded", "version": 1, "total": 30}, null]),
            json!(["teacher", {"kind": "marked", "item": "report", "points": 4}, "Clear"]),
            json!(["teacher", {"kind": "annulled"}, "Copied"]),
            json!([null, {"kind": "graded", "version": 2, "total": 20}, null]),
            json!(["teacher", {"kind": "reinstated"}, null]),
        ]
    );
    assert!(log.iter().all(|entry| entry["student"] == "s1"), "{log:?}");
    for rewrite in [
        "delete from audit_log",
        "update audit_log set note = 'x'",
        "truncate audit_log",
    ] {
        let refused = class.server.database().try_sql(rewrite).unwrap_err();
        assert!(refused.to_string().contains("append-only"), "{rewrite}");
    }
}

#[test]
fn points_out_of_range_and_lost_marks_are_refused() {
    let class = class_with_rubric();
    let id = class.hand_in("2026-10-02T10:00:00Z", &class.student("s1"), DOUBLE, HALF);
    let (marks, rubric) = (
        format!("{DOUBLE}/students/s1/marks"),
        format!("{DOUBLE}/rubric"),
    );
    let set_total = format!("{DOUBLE}/students/s1/override");
    let comments = format!("/submissions/{id}/comments");
    class.decide("PATCH", &marks, json!({"report": {"points": 4}}));

    for (method, path, body, status, cause) in [
        (
            "PATCH",
            &marks,
            json!({"report": {"points": 5.5}}),
            422,
            "from 0 to 5",
        ),
        (
            "PATCH",
            &marks,
            json!({"report": null, "style": {"points": 1}}),
            422,
            "no item \"style\"",
        ),
        ("PUT", &rubric, json!({"items": []}), 409, "Someone has 4"),
        (
            "PUT",
            &set_total,
            json!({"total": 36, "reason": "x"}),
            422,
            "from 0 to 35",
        ),
        (
            "PUT",
            &set_total,
            json!({"total": 30, "reason": " "}),
            422,
            "reason is empty",
        ),
        (
            "POST",
            &comments,
            json!({"file": "main.asm", "line": 4, "text": "x"}),
            422,
            "lines 1 to 3",
        ),
    ] {
        class
            .instructor
            .send(method, path, body.to_string())
            .refused(status, cause);
    }
    assert_eq!(class.total("s1"), 19);
}

#[test]
fn a_student_has_one_open_regrade_request_and_reads_its_answer() {
    let class = Class::new(json!({}));
    let [student, other] = ["s1", "s2"].map(|name| class.student(name));
    let id = class.hand_in("2026-10-02T10:00:00Z", &student, DOUBLE, HALF);
    let ask = || {
        student.post(
            &format!("/submissions/{id}/regrade-requests"),
            json!({"message": "It works in MARS"}),
        )
    };
    let requests = "/courses/c/regrade-requests";

    let request = ask().expect(201).json();
    ask().refused(409, "still open");
    assert_eq!(
        class.instructor.list(&format!("{requests}?open=true")),
        std::slice::from_ref(&request)
    );
    class.decide(
        "PUT",
        &format!("{requests}/{}/answer", request["id"]),
        json!({"message": "Try 2"}),
    );

    assert_eq!(student.list(requests)[0]["answer"], "Try 2");
    assert!(
        other.list(requests).is_empty()
            && class
                .instructor
                .list(&format!("{requests}?open=true"))
                .is_empty()
    );
    ask().expect(201);
}

#[test]
fn marks_count_for_a_student_who_uploaded_nothing() {
    let class = class_with_rubric();
    let student = class.student("s1");
    let marks = format!("{DOUBLE}/students/s1/marks");
    class.decide("PATCH", &marks, json!({"report": {"points": 4}}));

    assert_eq!(class.total("s1"), 4);
    assert_eq!(standing(&student, "s1")["state"], "missing");
    class.decide("PUT", &format!("{DOUBLE}/release"), json!({}));
    assert_eq!(standing(&student, "s1")["total"], 4);
}

#[test]
fn the_time_zone_and_who_is_a_student_are_in_the_audit_log() {
    let class = Class::new(json!({}));
    class.student("s1");
    let earlier = class.instructor.list("/courses/c/audit");
    let import = |role: &str| {
        let roster = format!("username,name,role\ns1,s1,{role}\n");
        class
            .instructor
            .send("POST", "/courses/c/roster", roster)
            .expect(200);
    };

    for _twice in 0..2 {
        class.decide("PATCH", "/courses/c", json!({"time_zone": "Asia/Tokyo"}));
        class.decide(
            "PATCH",
            "/courses/c/members/s1",
            json!({"role": "assistant"}),
        );
    }
    import("instructor");
    class.decide("DELETE", "/courses/c/members/s1", json!({}));
    import("student");

    let mut log = class.instructor.list("/courses/c/audit");
    log.retain(|entry| !earlier.contains(entry));
    log.sort_by_key(|entry| entry["id"].as_i64());
    let events: Vec<_> = log.iter().map(|entry| &entry["event"]).collect();
    let role = |role: Option<&str>| json!({"kind": "role_changed", "role": role});
    let zone = json!({"kind": "time_zone_changed", "zone": "Asia/Tokyo"});
    assert_eq!(
        json!(events),
        json!([
            zone,
            role(Some("assistant")),
            role(Some("instructor")),
            role(None),
            role(Some("student"))
        ])
    );
}

#[test]
fn a_version_whose_maximum_is_below_an_override_says_so() {
    let class = class_with_rubric();
    class.student("s1");
    class.decide(
        "PUT",
        &format!("{DOUBLE}/students/s1/override"),
        json!({"total": 28, "reason": "Oral"}),
    );
    let notes = |max_grade: u8| {
        let settings = format!("title = 'Double'\nlanguages = ['mips']\nmax_grade = {max_grade}\n");
        let folder = doubling_assignment(&[("assignment.toml", &settings)]);
        class.instructor.send("PUT", DOUBLE, folder).json()["notes"].to_string()
    };

    assert!(
        !notes(27).contains("maximum"),
        "the rubric makes up the rest"
    );
    assert!(notes(10).contains("above this version's maximum: 1."));
}
