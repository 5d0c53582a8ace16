use serde_json::json;

use super::{Class, DOUBLE, HALF, RIGHT};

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
