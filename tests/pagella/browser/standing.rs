//! The number on top of every page is the grade, and a step that can lower it says so first.

use serde_json::{Value, json};

use super::{Browser, Visitor};
use crate::campus::{DOUBLER, OTHELLO, Server, User, doubling_assignment, solution};

const DOUBLE: &str = "/courses/c/assignments/double";

#[track_caller]
fn decide(server: &Server, method: &str, path: &str, body: Value) {
    let reply = server.admin().send(method, path, body.to_string());
    assert!(reply.status < 300, "{path}: {}", reply.text());
}

fn course(terms: Value, files: &[(&str, &str)]) -> (Server, [User; 2]) {
    let server = Server::at("2026-10-01T09:00:00+02:00", &[]);
    server.create_course("c");
    server
        .admin()
        .send("PUT", DOUBLE, doubling_assignment(files))
        .expect(201);
    decide(&server, "PATCH", &format!("{DOUBLE}/terms"), terms);
    let students = ["one", "two"].map(|name| server.enrol("c", name, "student"));
    (server, students)
}

fn hand_in(student: &User, program: &str) -> String {
    let id = student.submit(DOUBLE, program);
    student.report(&id);
    format!("/submissions/{id}")
}

#[test]
fn late_work_shows_its_grade_first_on_every_page() {
    let server = Server::at("2026-10-01T09:00:00+02:00", &["--demo"]);
    let terms = json!({"due_at": "2026-10-02", "late_penalty_percent": 10});
    decide(&server, "PATCH", &format!("{OTHELLO}/terms"), terms);
    let student = server.with_token("demo-student");
    let first = student.submit(OTHELLO, solution("accepted/plain"));
    student.report(&first);
    server.set_time("2026-10-04T12:00:00+02:00");
    let browser = Browser::new(&server);
    let on_top = || browser.eval("document.querySelector('.big strong, .stat strong').innerText");

    browser.log_in("demo-student", "demo").open(OTHELLO);
    browser.sees("2 days late. It loses 20% of its points. It will replace your grade of 31");
    browser
        .attach("[type=file]", "othello.asm", solution("accepted/plain"))
        .follow("Hand in and grade")
        .sees("2 days late: 20% off")
        .inspect("report-late");
    let report = browser.path();
    decide(&server, "POST", "/courses/demo/refresh?wait=90", json!({}));
    let pages = [
        report.clone(),
        format!("{report}/source"),
        format!("/submissions/{first}"),
        format!("{OTHELLO}/results"),
        OTHELLO.into(),
    ];
    let all_show = |grade: &str, reason: &str| {
        for page in &pages {
            browser.open(page).sees(reason);
            assert_eq!(on_top(), grade, "{page}");
        }
        for page in ["/", "/courses/demo"] {
            browser
                .open(page)
                .sees(&format!("{grade} / 30"))
                .sees(reason);
        }
    };
    all_show("24.8", "2 days late: 20% off");
    let history = "[...document.querySelectorAll('.list strong.num')].map((it) => it.innerText)";
    assert_eq!(browser.open(OTHELLO).eval(history), json!(["24.8", "31"]));
    browser.inspect("assignment-late");

    let marker = Visitor::new(&server, &server.with_token("demo-assistant"));
    let work = format!("{OTHELLO}/students/demo-student");
    marker.sees(&report, &["Grade of demo-student", ">24.8<"]);
    marker.sees(&work, &["<b>24.8</b>", "<b>31</b>"]);
    marker.sees(
        &format!("{OTHELLO}/uploads"),
        &["<b>24.8</b>", "2 days late: 20% off"],
    );
    let second = report.trim_start_matches("/submissions/");
    marker.sees(
        &format!("{OTHELLO}/compare?before={first}&after={second}"),
        &[">24.8<"],
    );

    decide(
        &server,
        "PUT",
        &format!("{work}/annulment"),
        json!({"reason": "Copied"}),
    );
    all_show("0", "Annulled");
}

#[test]
fn hidden_results_name_no_best_upload_and_call_no_public_test_secret() {
    let settings = "title = 'Double'\nlanguages = ['mips']\ngroups.first.gate = true\n";
    let files = [
        ("assignment.toml", settings),
        ("tests/secret/first/gate.in", "3\n"),
        ("tests/secret/first/gate.out", "6\n"),
    ];
    let (server, [student, _]) = course(json!({"reveal": "release", "counts": "best"}), &files);
    hand_in(&student, DOUBLER);
    let last = hand_in(&student, "nop");
    let visitor = Visitor::new(&server, &student);

    let html = visitor.sees(
        &last,
        &[
            "Which one that is depends on",
            "public tests that run only if",
        ],
    );
    assert!(!html.contains("the submission that counts"));
    let (public, secret) = html.split_once("Secret tests").unwrap();
    assert!(public.contains("<span>one</span>"));
    assert_eq!(secret.matches("Hidden for now").count(), 2);
    assert!(!visitor.page(DOUBLE).contains("This one counts"));
}

#[test]
fn a_pair_is_warned_of_and_an_upload_after_ones_close_is_worth_nothing() {
    let (server, students) = course(json!({"pairs": true, "due_at": "2026-10-10"}), &[]);
    let [one, two] = students.each_ref().map(|it| Visitor::new(&server, it));
    hand_in(&students[0], "li $a0, 2\nli $v0, 1\nsyscall\n");
    two.submit(
        DOUBLE,
        &format!("{DOUBLE}/pair/invite"),
        &[("username", "one")],
    )
    .expect(303);

    one.sees(
        DOUBLE,
        &["the next upload by two will replace your grade of 15"],
    );
    two.sees(DOUBLE, &["what one uploads is your work too"]);

    one.submit(
        DOUBLE,
        &format!("{DOUBLE}/pair/accept"),
        &[("username", "two")],
    )
    .expect(303);
    decide(
        &server,
        "PUT",
        &format!("{DOUBLE}/students/two/extension"),
        json!({"due_at": "2026-10-20"}),
    );
    server.set_time("2026-10-11T10:00:00+02:00");
    let theirs = hand_in(&students[1], DOUBLER);
    let history = one.sees(DOUBLE, &["It arrived after the close", "\"num\">0<"]);
    assert!(!history.contains("1 day late") && !history.contains("\"num\">30<"));
    one.sees(
        &theirs,
        &[
            "<strong>15</strong>",
            "arrived after the close, and does not count",
        ],
    );
}

#[test]
fn a_sitting_whose_deadline_has_passed_says_so() {
    let (server, [student, _]) = course(json!({"days_before_sitting": 5}), &[]);
    for (sitting, day) in [("near", "2026-10-03"), ("far", "2026-10-30")] {
        decide(
            &server,
            "PUT",
            &format!("/courses/c/sittings/{sitting}"),
            json!({"starts_at": day}),
        );
    }

    let html = Visitor::new(&server, &student).page("/courses/c");

    let (near, far) = html.split_once("value=\"far\"").unwrap();
    assert!(
        near.contains("the deadline has already passed: Double.")
            && !far.contains("already passed")
    );
    let listed = student.list("/courses/c/sittings");
    assert_eq!(
        [&listed[0]["overdue"], &listed[1]["overdue"]],
        [&json!([]), &json!(["Double"])]
    );
}
