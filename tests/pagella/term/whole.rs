//! One whole term, whose final gradebook is worked out here from the rules alone.

use serde_json::json;

use super::{Class, DOUBLE, HALF, RIGHT, WRONG};
use crate::campus::doubling_assignment;

const SECOND: &str = "/courses/c/assignments/second";
const PROJECT: &str = "/courses/c/assignments/project";

/// `passed` of `tests` out of 30, plus marks, less a percentage.
fn points(passed: u32, tests: u32, marks: f64, percent_off: u32) -> String {
    let earned = f64::from(30 * passed) / f64::from(tests) + marks;
    ((earned * f64::from(100 - percent_off)).round() / 100.0).to_string()
}

pub fn live_a_term() -> Class {
    // Two homeworks and a project in pairs. Everyone has two late days.
    let class = Class::new(
        json!({"due_at": "2026-10-24 24:00", "closes_at": "2026-10-30", "late_penalty_percent": 10}),
    );
    let best_of_two = json!({
        "opens_at": "2026-11-01", "due_at": "2026-11-15 18:00", "late_penalty_percent": 20,
        "counts": "best", "max_attempts": 2, "reveal": "release",
    });
    class.assign(SECOND, best_of_two);
    class.assign(PROJECT, json!({"days_before_sitting": 2, "pairs": true}));
    class.decide("PUT", "/courses/c/late-days", json!({"days": 2}));
    class.decide(
        "PUT",
        "/courses/c/sittings/january",
        json!({"starts_at": "2027-01-20 09:00"}),
    );
    class.decide(
        "PUT",
        "/courses/c/sittings/february",
        json!({"starts_at": "2027-02-17 09:00"}),
    );
    let rubric = json!({"items": [{"slug": "report", "title": "Report", "max_points": 4}]});
    class.decide("PUT", &format!("{PROJECT}/rubric"), rubric);
    let [punctual, late, ill, copier, _absent] =
        ["s1", "s2", "s3", "s4", "s5"].map(|name| class.student(name));
    let assistant = class.server.enrol("c", "helper", "assistant");

    // October. The clocks go back on the 25th.
    class.hand_in("2026-10-20T10:00:00+02:00", &punctual, DOUBLE, WRONG);
    class.hand_in("2026-10-21T10:00:00+02:00", &assistant, DOUBLE, RIGHT);
    class.hand_in("2026-10-24T23:59:59+02:00", &punctual, DOUBLE, RIGHT);
    class.hand_in("2026-10-25T00:00:00+02:00", &copier, DOUBLE, RIGHT);
    class.hand_in("2026-10-25T23:30:00+01:00", &late, DOUBLE, RIGHT);
    class.decide(
        "PUT",
        &format!("{DOUBLE}/students/s3/extension"),
        json!({"due_at": "2026-11-03", "closes_at": "2026-11-08"}),
    );
    class.decide(
        "PUT",
        &format!("{DOUBLE}/students/s4/annulment"),
        json!({"reason": "Copied"}),
    );

    // November.
    class.hand_in("2026-11-06T12:00:00+01:00", &ill, DOUBLE, HALF);
    class.hand_in("2026-11-10T12:00:00+01:00", &punctual, SECOND, RIGHT);
    class.hand_in("2026-11-11T12:00:00+01:00", &punctual, SECOND, WRONG);
    punctual
        .upload(SECOND, &[("main.asm", RIGHT.as_bytes())])
        .refused(409, "No attempts");
    class.hand_in("2026-11-14T12:00:00+01:00", &late, SECOND, HALF);
    class.hand_in("2026-11-15T12:00:00+01:00", &copier, SECOND, HALF);
    class.hand_in("2026-11-16T12:00:00+01:00", &ill, SECOND, RIGHT);
    class.hand_in("2026-11-18T12:00:00+01:00", &late, SECOND, RIGHT);
    class.decide(
        "PUT",
        &format!("{SECOND}/students/s4/override"),
        json!({"total": 18, "reason": "Oral exam"}),
    );
    class.decide("PUT", &format!("{SECOND}/release"), json!({}));

    // December: the first homework gains a test, and that night's refresh regrades it.
    let added = [
        ("tests/secret/two.in", "2\n"),
        ("tests/secret/two.out", "4\n"),
    ];
    class
        .instructor
        .send("PUT", DOUBLE, doubling_assignment(&added))
        .expect(200);
    class.server.set_time("2026-12-02T04:00:00+01:00");
    crate::campus::eventually("the refresh regrades", || class.total("s3") == 9);

    // The exams.
    for (student, username, sitting) in [
        (&punctual, "s1", "january"),
        (&late, "s2", "january"),
        (&ill, "s3", "february"),
    ] {
        let choice = json!({"sitting": sitting}).to_string();
        student
            .send(
                "PUT",
                &format!("/courses/c/students/{username}/sitting"),
                choice,
            )
            .expect(204);
    }
    class.pair(PROJECT, (&punctual, "s1"), (&late, "s2"));
    class.hand_in("2027-01-18T09:00:00+01:00", &late, PROJECT, RIGHT);
    class.hand_in("2027-02-10T09:00:00+01:00", &ill, PROJECT, HALF);
    late.upload(PROJECT, &[("main.asm", WRONG.as_bytes())])
        .refused(409, "closed");
    for (username, points) in [("s1", 3.25), ("s3", 4.0)] {
        let marks = json!({"report": {"points": points}}).to_string();
        assistant
            .send(
                "PATCH",
                &format!("{PROJECT}/students/{username}/marks"),
                marks,
            )
            .expect(204);
    }
    class.server.drain();
    class
}

#[test]
fn the_final_gradebook_follows_from_everything_that_happened() {
    let class = live_a_term();

    let none = String::new;
    let expected = [
        (
            "s1",
            [
                points(3, 3, 0.0, 0),
                points(2, 2, 0.0, 0),
                points(2, 2, 3.25, 0),
            ],
        ),
        // One late day in October; of November's three, the other covers one.
        (
            "s2",
            [
                points(3, 3, 0.0, 0),
                points(2, 2, 0.0, 2 * 20),
                points(2, 2, 3.25, 0),
            ],
        ),
        // Three days past the extension, two of them covered; none is left for November.
        (
            "s3",
            [
                points(1, 3, 0.0, 10),
                points(2, 2, 0.0, 20),
                points(1, 2, 4.0, 0),
            ],
        ),
        ("s4", ["0".into(), "18".into(), none()]),
        ("s5", [none(), none(), none()]),
    ];
    let rows =
        expected.map(|(username, totals)| format!("{username},{username},{}\n", totals.join(",")));
    let gradebook = class.instructor.get("/courses/c/gradebook.csv").text();
    assert_eq!(
        gradebook,
        format!("username,name,double,second,project\n{}", rows.concat())
    );
}
