//! Deadlines, pairs, hidden points and staff's judgement, under a controlled clock.

mod backup;
mod daily_bound;
mod deadlines;
mod flagged;
mod hidden;
mod judgement;
mod late_days;
mod pairs;
mod reviews;
mod whole;
mod worth;

use serde_json::{Value, json};

use crate::campus::{DOUBLER, Server, User, doubling_assignment};

const DOUBLE: &str = "/courses/c/assignments/double";
/// Earns 30.
const RIGHT: &str = DOUBLER;
/// Passes the public test alone, and earns 15.
const HALF: &str = "li $a0, 2\nli $v0, 1\nsyscall\n";
/// Earns 0.
const WRONG: &str = "nop\n";

/// The course `c` in Rome, on 1 October 2026.
struct Class {
    server: Server,
    instructor: User,
}

impl Class {
    /// With the assignment `double` on these terms.
    fn new(terms: Value) -> Self {
        let server = Server::at("2026-10-01T09:00:00+02:00", &[]);
        server.create_course("c");
        let class = Self {
            instructor: server.enrol("c", "teacher", "instructor"),
            server,
        };
        class.assign(DOUBLE, terms);
        class
    }

    fn assign(&self, assignment: &str, terms: Value) {
        self.instructor
            .send("PUT", assignment, doubling_assignment(&[]))
            .expect(201);
        self.decide("PATCH", &format!("{assignment}/terms"), terms);
    }

    fn student(&self, username: &str) -> User {
        self.server.enrol("c", username, "student")
    }

    /// A change by the instructor, who agrees to any harm. It must succeed.
    #[track_caller]
    fn decide(&self, method: &str, path: &str, body: Value) {
        let joint = if path.contains('?') { '&' } else { '?' };
        let agreed = format!("{path}{joint}confirm=all");
        let reply = self.instructor.send(method, &agreed, body.to_string());
        assert!(reply.status < 300, "{method} {path}: {}", reply.text());
    }

    /// Uploads at a time, and waits for the result.
    #[track_caller]
    fn hand_in(&self, time: &str, student: &User, assignment: &str, program: &str) -> String {
        self.server.set_time(time);
        let id = student.submit(assignment, program);
        assert_eq!(student.report(&id)["status"], "graded");
        id
    }

    fn pair(
        &self,
        assignment: &str,
        (inviter, first): (&User, &str),
        (invitee, second): (&User, &str),
    ) {
        inviter
            .post(
                &format!("{assignment}/pair/invitation"),
                json!({"username": second}),
            )
            .expect(204);
        invitee
            .post(
                &format!("{assignment}/pair/acceptance"),
                json!({"username": first}),
            )
            .expect(204);
    }

    /// A student's total on `double`, as staff see it.
    #[track_caller]
    fn total(&self, username: &str) -> Value {
        standing(&self.instructor, username)["total"].clone()
    }
}

/// A student's standing on the first assignment, as the viewer sees it. Its lines must add up.
#[track_caller]
fn standing(viewer: &User, username: &str) -> Value {
    let grades = viewer
        .get(&format!("/courses/c/students/{username}/grades"))
        .expect(200)
        .json();
    let standing = grades["standings"][0].clone();
    let cents = |points: &Value| {
        points
            .as_f64()
            .map(|points| (points * 100.0).round() as i64)
    };
    let lines = standing["lines"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|line| cents(&line["points"]));
    assert_eq!(
        lines.reduce(|sum, points| sum + points),
        cents(&standing["total"]),
        "{standing}"
    );
    standing
}
