use serde_json::json;
use sha2::{Digest, Sha256};

use super::{Class, DOUBLE, HALF, RIGHT, WRONG, standing};
use crate::campus::{Reply, User};

fn upload(student: &User) -> Reply {
    student.upload(DOUBLE, &[("main.asm", RIGHT.as_bytes())])
}

#[test]
fn an_assignment_is_unseen_before_it_opens_and_takes_work_until_24_00() {
    let class = Class::new(json!({"opens_at": "2026-10-05", "due_at": "2026-10-11 24:00"}));
    let student = class.student("s1");
    assert!(student.list("/courses/c/assignments").is_empty());
    student.get(DOUBLE).expect(404);
    upload(&student).expect(404);

    class.server.set_time("2026-10-12T00:00:00+02:00");
    let receipt = upload(&student).expect(202).json();
    assert_eq!(receipt["submitted_at"], "2026-10-11T22:00:00Z");
    assert_eq!(receipt["sha256"], hex::encode(Sha256::digest(RIGHT)));
    assert_eq!(receipt["days_late"], 0);

    class.server.set_time("2026-10-12T00:00:01+02:00");
    upload(&student).refused(409, "closed at 2026-10-11 24:00 CEST");
    assert_eq!(
        student.report(receipt["id"].as_str().unwrap())["sha256"],
        receipt["sha256"]
    );
    assert_eq!(class.total("s1"), 30);
}

#[test]
fn a_day_of_25_hours_is_one_late_day() {
    let class = Class::new(json!({"due_at": "2026-10-24 20:00", "late_penalty_percent": 10}));
    let student = class.student("s1");

    class.hand_in("2026-10-25T19:30:00+01:00", &student, DOUBLE, RIGHT);

    let standing = standing(&student, "s1");
    assert_eq!([&standing["days_late"], &standing["total"]], [1, 27]);
    assert_eq!(standing["lines"][1]["text"], "1 day late: 10% off");
}

#[test]
fn an_extension_applies_to_work_already_handed_in() {
    let class = Class::new(
        json!({"due_at": "2026-10-10", "closes_at": "2026-10-13", "late_penalty_percent": 25}),
    );
    let student = class.student("s1");
    let extension = format!("{DOUBLE}/students/s1/extension");
    class.hand_in("2026-10-12T10:00:00+02:00", &student, DOUBLE, HALF);
    assert_eq!(class.total("s1"), 7.5);

    class.decide(
        "PUT",
        &extension,
        json!({"due_at": "2026-10-20", "reason": "Ill"}),
    );
    assert_eq!(class.total("s1"), 15);
    class.hand_in("2026-10-19T10:00:00+02:00", &student, DOUBLE, RIGHT);
    assert_eq!(class.total("s1"), 30);

    class.decide("DELETE", &extension, json!({}));
    assert_eq!(
        class.total("s1"),
        7.5,
        "the second upload is now past the close"
    );
    let earlier = json!({"due_at": "2026-10-09"}).to_string();
    class
        .instructor
        .send("PUT", &extension, earlier)
        .refused(422, "comes after");
}

#[test]
fn the_limit_on_attempts_holds_under_parallel_uploads_by_a_pair() {
    let class = Class::new(json!({"max_attempts": 3, "pairs": true}));
    let [first, second] = ["s1", "s2"].map(|name| class.student(name));
    class.pair(DOUBLE, (&first, "s1"), (&second, "s2"));
    first.upload(DOUBLE, &[("empty.asm", b"")]).expect(422);

    let mut statuses: Vec<_> = std::thread::scope(|scope| {
        let uploads: Vec<_> = [&first, &second]
            .repeat(6)
            .into_iter()
            .map(|student| scope.spawn(|| upload(student).status))
            .collect();
        uploads
            .into_iter()
            .map(|upload| upload.join().unwrap())
            .collect()
    });

    statuses.sort();
    assert_eq!(statuses, [[202; 3].as_slice(), &[409; 9]].concat());
    class.decide(
        "PUT",
        &format!("{DOUBLE}/students/s1/extension"),
        json!({"extra_attempts": 1}),
    );
    assert_eq!(upload(&first).expect(202).json()["attempts_left"], 0);
}

#[test]
fn the_last_the_best_or_a_chosen_submission_counts() {
    let class = Class::new(json!({"due_at": "2026-10-10", "late_penalty_percent": 60}));
    let student = class.student("s1");
    let count = |counts: &str| {
        class.decide(
            "PATCH",
            &format!("{DOUBLE}/terms"),
            json!({"counts": counts}),
        )
    };
    class.hand_in("2026-10-08T10:00:00Z", &student, DOUBLE, HALF);
    let nothing = class.hand_in("2026-10-09T10:00:00Z", &student, DOUBLE, WRONG);
    class.hand_in("2026-10-11T10:00:00Z", &student, DOUBLE, RIGHT);
    let choose = || student.send("PUT", &format!("/submissions/{nothing}/chosen"), "");

    assert_eq!(class.total("s1"), 12);
    count("best");
    assert_eq!(class.total("s1"), 15, "the best after its penalty");
    choose().refused(409, "not chosen");
    count("chosen");
    assert_eq!(class.total("s1"), 12);
    choose().expect(204);
    assert_eq!(class.total("s1"), 0);
}

#[test]
fn work_is_due_two_days_before_the_chosen_sitting() {
    let class = Class::new(json!({"days_before_sitting": 2}));
    let student = class.student("s1");
    class.decide(
        "PUT",
        "/courses/c/sittings/autumn",
        json!({"starts_at": "2026-10-26 09:00"}),
    );
    class.decide(
        "PUT",
        "/courses/c/sittings/winter",
        json!({"starts_at": "2027-01-20"}),
    );
    let choose = |sitting: &str| {
        student.send(
            "PUT",
            "/courses/c/students/s1/sitting",
            json!({"sitting": sitting}).to_string(),
        )
    };
    upload(&student).refused(409, "Choose one");

    choose("autumn").expect(204);
    assert_eq!(
        student.get(&format!("{DOUBLE}/students/s1")).json()["due_at"],
        "2026-10-24T07:00:00Z"
    );
    class.server.set_time("2026-10-27T09:00:00Z");
    upload(&student).refused(409, "closed at 2026-10-24 09:00 CEST");

    choose("winter").expect(204);
    class.hand_in("2027-01-18T23:59:00+01:00", &student, DOUBLE, RIGHT);
    assert_eq!(class.total("s1"), 30);
    choose("autumn").refused(409, "is over");
    class
        .instructor
        .send("DELETE", "/courses/c/sittings/winter", "")
        .refused(409, "have chosen");
}

#[test]
fn terms_that_contradict_themselves_are_refused() {
    let class = Class::new(json!({"due_at": "2026-10-10"}));
    for (change, cause) in [
        (json!({"closes_at": "2026-10-09"}), "order"),
        (json!({"days_before_sitting": 2}), "clear the other"),
        (json!({"late_penalty_percent": 101}), "0 to 100"),
        (json!({"due_at": "10/11/2026"}), "is not a time"),
        (
            json!({"due_at": "2027-03-28 02:30"}),
            "never happens in Europe/Rome",
        ),
        (json!({"deadline": "2026-10-11"}), "due_at"),
    ] {
        class
            .instructor
            .send("PATCH", &format!("{DOUBLE}/terms"), change.to_string())
            .refused(422, cause);
    }
    assert_eq!(
        class.instructor.get(DOUBLE).json()["due_at"],
        "2026-10-10T22:00:00Z"
    );
}

#[test]
fn a_second_extension_cannot_drop_the_date_that_work_needs() {
    let class = Class::new(json!({"due_at": "2026-10-10", "max_attempts": 1}));
    let student = class.student("s1");
    let extension = format!("{DOUBLE}/students/s1/extension");
    class.decide("PUT", &extension, json!({"due_at": "2026-10-15"}));
    class.hand_in("2026-10-12T10:00:00Z", &student, DOUBLE, RIGHT);

    (class.instructor)
        .send("PUT", &extension, r#"{"extra_attempts": 1}"#)
        .refused(409, "30 would become 0");
    assert_eq!(class.total("s1"), 30);

    class.decide(
        "PUT",
        &extension,
        json!({"due_at": "2026-10-15", "extra_attempts": 1}),
    );
    upload(&student).expect(202);
}

#[test]
fn a_student_cannot_move_to_a_sitting_for_which_their_work_is_late() {
    let class = Class::new(json!({"days_before_sitting": 2}));
    let student = class.student("s1");
    for (sitting, day) in [
        ("first", "2026-10-03"),
        ("second", "2026-10-20"),
        ("third", "2026-11-20"),
    ] {
        class.decide(
            "PUT",
            &format!("/courses/c/sittings/{sitting}"),
            json!({"starts_at": day}),
        );
    }
    let choose = |who: &User, sitting: &str| {
        let choice = json!({"sitting": sitting}).to_string();
        who.send("PUT", "/courses/c/students/s1/sitting", choice)
    };
    choose(&student, "third").expect(204);
    class.hand_in("2026-10-02T10:00:00Z", &student, DOUBLE, RIGHT);

    choose(&student, "first").refused(409, "would be late");
    choose(&student, "second").expect(204);
    assert_eq!(class.total("s1"), 30);
    choose(&class.instructor, "first").refused(409, "30 would become 0");
    class.decide(
        "PUT",
        "/courses/c/students/s1/sitting",
        json!({"sitting": "first"}),
    );
    assert_eq!(class.total("s1"), 0);
}

#[test]
fn clearing_the_penalty_does_not_void_late_work_by_accident() {
    let class = Class::new(json!({"due_at": "2026-10-10", "late_penalty_percent": 10}));
    class.hand_in("2026-10-11T10:00:00Z", &class.student("s1"), DOUBLE, RIGHT);
    let terms = format!("{DOUBLE}/terms");

    (class.instructor)
        .send("PATCH", &terms, r#"{"late_penalty_percent": null}"#)
        .refused(409, "27 would become 0");
    assert_eq!(class.total("s1"), 27);
    class.decide("PATCH", &terms, json!({"late_penalty_percent": 0}));
    assert_eq!(class.total("s1"), 30);
    class.decide(
        "PATCH",
        &terms,
        json!({"late_penalty_percent": null, "closes_at": "2026-10-10"}),
    );
    assert_eq!(class.total("s1"), 0);
}
