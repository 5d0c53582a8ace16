use serde_json::json;

use super::{Class, DOUBLE, HALF, RIGHT};
use crate::campus::{User, zip};

#[test]
fn a_pair_shares_what_it_uploads_after_the_acceptance() {
    let class = Class::new(json!({"pairs": true}));
    let [first, second, third] = ["s1", "s2", "s3"].map(|name| class.student(name));
    let accept = format!("{DOUBLE}/pair/acceptance");
    let alone = class.hand_in("2026-10-02T10:00:00Z", &first, DOUBLE, HALF);
    second
        .post(&accept, json!({"username": "s1"}))
        .refused(409, "not invited");
    third
        .post(
            &format!("{DOUBLE}/pair/invitation"),
            json!({"username": "s2"}),
        )
        .expect(204);

    class.pair(DOUBLE, (&first, "s1"), (&second, "s2"));
    let shared = class.hand_in("2026-10-03T10:00:00Z", &second, DOUBLE, RIGHT);

    assert_eq!(
        [class.total("s1"), class.total("s2"), class.total("s3")],
        [json!(30), json!(30), json!(null)]
    );
    assert_eq!(first.report(&shared)["grade"], 30);
    assert_eq!(first.list(&format!("{DOUBLE}/submissions")).len(), 2);
    second.get(&format!("/submissions/{alone}")).expect(404);
    second
        .post(&accept, json!({"username": "s3"}))
        .refused(409, "already have a partner");

    let pair = format!("{DOUBLE}/students/s1/pair");
    first.send("DELETE", &pair, "").refused(403, "instructor");
    class.decide("DELETE", &pair, json!({}));
    class.hand_in("2026-10-04T10:00:00Z", &second, DOUBLE, HALF);
    assert_eq!([class.total("s1"), class.total("s2")], [30, 15]);
}

#[test]
fn lateness_is_per_student_when_one_of_a_pair_has_an_extension() {
    let terms = json!({"pairs": true, "due_at": "2026-10-10", "closes_at": "2026-10-12", "late_penalty_percent": 10});
    let class = Class::new(terms);
    let [first, second] = ["s1", "s2"].map(|name| class.student(name));
    class.pair(DOUBLE, (&first, "s1"), (&second, "s2"));
    class.decide(
        "PUT",
        &format!("{DOUBLE}/students/s1/extension"),
        json!({"due_at": "2026-10-15"}),
    );

    class.hand_in("2026-10-12T10:00:00Z", &first, DOUBLE, HALF);
    assert_eq!([class.total("s1"), class.total("s2")], [15, 12]);

    class.hand_in("2026-10-14T10:00:00Z", &first, DOUBLE, RIGHT);
    assert_eq!(
        [class.total("s1"), class.total("s2")],
        [30, 12],
        "it came after the partner's close"
    );
}

#[test]
fn a_choice_made_under_an_extension_leaves_the_partners_grade_alone() {
    let class = Class::new(json!({"pairs": true, "counts": "chosen", "due_at": "2026-10-10"}));
    let [first, second] = ["s1", "s2"].map(|name| class.student(name));
    class.pair(DOUBLE, (&first, "s1"), (&second, "s2"));
    let choose = |id: &str| {
        first
            .send("PUT", &format!("/submissions/{id}/chosen"), "")
            .expect(204);
    };
    choose(&class.hand_in("2026-10-02T10:00:00Z", &first, DOUBLE, RIGHT));
    class.hand_in("2026-10-03T10:00:00Z", &first, DOUBLE, HALF);
    class.decide(
        "PUT",
        &format!("{DOUBLE}/students/s1/extension"),
        json!({"due_at": "2026-10-15"}),
    );

    choose(&class.hand_in("2026-10-14T10:00:00Z", &first, DOUBLE, HALF));

    assert_eq!([class.total("s1"), class.total("s2")], [15, 30]);
}

#[test]
fn no_pair_forms_after_the_inviters_close_or_with_no_attempt_left() {
    let class = Class::new(json!({"pairs": true, "due_at": "2026-10-10", "max_attempts": 1}));
    let [first, second, third] = ["s1", "s2", "s3"].map(|name| class.student(name));
    class.hand_in("2026-10-02T10:00:00Z", &first, DOUBLE, RIGHT);
    for inviter in [&first, &third] {
        inviter
            .post(
                &format!("{DOUBLE}/pair/invitation"),
                json!({"username": "s2"}),
            )
            .expect(204);
    }
    let accept = |inviter| {
        second.post(
            &format!("{DOUBLE}/pair/acceptance"),
            json!({"username": inviter}),
        )
    };

    accept("s1").refused(409, "none left");
    class.decide(
        "PUT",
        &format!("{DOUBLE}/students/s2/extension"),
        json!({"due_at": "2026-10-15"}),
    );
    class.hand_in("2026-10-12T10:00:00Z", &second, DOUBLE, HALF);
    accept("s3").refused(409, "closed for them");
}

#[test]
fn a_partner_is_erased_though_both_used_one_idempotency_key() {
    let class = Class::new(json!({"pairs": true}));
    let [first, second] = ["s1", "s2"].map(|name| class.student(name));
    class.pair(DOUBLE, (&first, "s1"), (&second, "s2"));
    for (student, program) in [(&second, HALF), (&first, RIGHT)] {
        let (kind, form) = User::form(&[("main.asm", program.as_bytes())]);
        let headers = [("Content-Type", kind.as_str()), ("Idempotency-Key", "1")];
        student
            .request("POST", &format!("{DOUBLE}/submissions"), &headers, &form)
            .expect(202);
    }
    class.server.drain();

    class
        .server
        .admin()
        .send("DELETE", "/users/s1", "")
        .expect(200);

    assert_eq!(class.total("s2"), 30);
}

#[test]
fn a_class_zip_hands_a_pairs_work_in_once_and_names_a_folder_that_differs() {
    let class = Class::new(json!({"pairs": true}));
    let [first, second, third, fourth] = ["s1", "s2", "s3", "s4"].map(|name| class.student(name));
    class.pair(DOUBLE, (&first, "s1"), (&second, "s2"));
    class.pair(DOUBLE, (&third, "s3"), (&fourth, "s4"));
    let folders = [
        ("s1/a.asm", RIGHT),
        ("s2/a.asm", RIGHT),
        ("s3/a.asm", RIGHT),
        ("s4/a.asm", HALF),
    ];
    let send = || {
        let archive = zip(folders.map(|(path, program)| (path, program.as_bytes())));
        let reply = class
            .instructor
            .send("POST", &format!("{DOUBLE}/bulk"), archive);
        reply.expect(202).json()["folders"].take()
    };

    let outcomes = send();

    assert_eq!(outcomes[0]["submission"], outcomes[1]["submission"]);
    assert!(
        outcomes[3]["problem"]
            .as_str()
            .unwrap()
            .contains("other files")
    );
    assert_eq!(send(), outcomes);
    assert_eq!(class.server.database().count("submissions"), 2);
    class.server.drain();
    assert_eq!(
        ["s1", "s2", "s3", "s4"].map(|name| class.total(name)),
        [30; 4]
    );
}

/// `s1` hands in right work alone, and then pairs with `s2`.
fn class_with_a_pair_formed_after_an_upload() -> Class {
    let class = Class::new(json!({"pairs": true}));
    let [first, second] = ["s1", "s2"].map(|name| class.student(name));
    class.hand_in("2026-10-02T10:00:00Z", &first, DOUBLE, RIGHT);
    let rubric = json!({"items": [{"slug": "report", "title": "Report", "max_points": 5}]});
    class.decide("PUT", &format!("{DOUBLE}/rubric"), rubric);
    let mark = json!({"report": {"points": 4, "comment": "Clear"}});
    class.decide("PATCH", &format!("{DOUBLE}/students/s1/marks"), mark);
    class.pair(DOUBLE, (&first, "s1"), (&second, "s2"));
    class
}

#[test]
fn marking_one_partner_asks_before_it_replaces_the_others_earlier_mark() {
    let class = class_with_a_pair_formed_after_an_upload();
    let marks = format!("{DOUBLE}/students/s2/marks");
    let mark = json!({"report": {"points": 1}});

    let reply = class.instructor.send("PATCH", &marks, mark.to_string());
    assert_eq!(
        reply.expect(409).json()["changes"],
        json!([
            {"subject": "Report", "field": "points", "now": 4, "afterwards": 1},
            {"subject": "Report", "field": "comment", "now": "Clear", "afterwards": null},
        ])
    );
    assert_eq!(class.total("s1"), 34);

    class.decide("PATCH", &marks, mark);
    assert_eq!(class.total("s1"), 31);
}

#[test]
fn a_class_zip_does_not_replace_what_a_partner_uploaded_alone() {
    let class = class_with_a_pair_formed_after_an_upload();
    let archive = zip([("s2/main.asm", HALF.as_bytes())]);

    let bulk = format!("{DOUBLE}/bulk");
    let reply = class.instructor.send("POST", &bulk, archive);
    let problem = reply.expect(202).json()["folders"][0]["problem"].take();
    assert!(problem.as_str().unwrap().contains("their partner"));
    assert_eq!(class.total("s1"), 34);
}
