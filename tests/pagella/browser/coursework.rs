//! What students do and see in a course, page by page.

use serde_json::{Value, json};

use super::{Meter, Visitor};
use crate::campus::{DOUBLER, Server, User, doubling_assignment};

const DOUBLE: &str = "/courses/c/assignments/double";

fn course(terms: Value, files: &[(&str, &str)]) -> Server {
    let server = Server::at("2026-10-01T09:00:00+02:00", &[]);
    server.create_course("c");
    server
        .admin()
        .send("PUT", DOUBLE, doubling_assignment(files))
        .expect(201);
    decide(&server, "PATCH", &format!("{DOUBLE}/terms"), terms);
    server
}

#[track_caller]
fn decide(server: &Server, method: &str, path: &str, body: Value) {
    let reply = server.admin().send(method, path, body.to_string());
    assert!(reply.status < 300, "{path}: {}", reply.text());
}

/// The address of the report, once it is graded.
fn hand_in(student: &User, program: &str) -> String {
    let id = student.submit(DOUBLE, program);
    assert_eq!(student.report(&id)["status"], "graded");
    format!("/submissions/{id}")
}

#[test]
fn no_page_shows_a_student_a_secret_test_or_a_hidden_grade() {
    let server = course(json!({"reveal": "release"}), &[]);
    let (student, other) = (
        server.enrol("c", "one", "student"),
        server.enrol("c", "two", "student"),
    );
    // It prints its input plus one, which is right for the public test alone.
    let report = hand_in(
        &student,
        "li $v0, 5\nsyscall\naddi $a0, $v0, 1\nli $v0, 1\nsyscall\n",
    );
    let visitor = Visitor::new(&server, &student);
    let pages = [
        report.clone(),
        format!("{report}?test=1"),
        format!("{report}/source"),
        DOUBLE.into(),
        format!("{DOUBLE}/run"),
        "/".into(),
    ];
    let hides = |texts: &[&str]| {
        for path in &pages {
            let html = visitor.page(path);
            assert_eq!(
                texts.iter().find(|text| html.contains(**text)),
                None,
                "{path}"
            );
        }
    };
    hides(&[
        "7654321",
        "7654322",
        "15308642",
        ">big",
        ">15<",
        ">15 ",
        "Not passed",
    ]);
    visitor.sees(&report, &["are not shown yet"]);
    decide(&server, "PUT", &format!("{DOUBLE}/release"), json!({}));
    hides(&["7654321", "7654322", "15308642", ">big"]);
    visitor.sees(&report, &[">15<", "Not passed", "30 × 1 / 2"]);
    visitor.get(&format!("{DOUBLE}/tests/big")).expect(404);
    visitor.get(&format!("{DOUBLE}/run?test=big")).expect(404);
    Visitor::new(&server, &server.enrol("c", "aide", "assistant"))
        .sees(&report, &["7654321", "7654322", "15308642", ">big"]);

    let outsider = Visitor::new(&server, &other);
    let run = format!(
        "{DOUBLE}/run?run=1&input=1&program={}",
        report.trim_start_matches("/submissions/")
    );
    for path in [
        &report,
        &format!("{report}/source"),
        &format!("{report}/download"),
        &run,
    ] {
        outsider.get(path).expect(404);
    }
    let login = Visitor::new(&server, &server.anonymous())
        .get(&report)
        .expect(303);
    assert!(
        login
            .header("location")
            .starts_with("/login?next=%2Fsubmissions")
    );
}

#[test]
fn a_pair_picks_a_sitting_chooses_a_submission_and_asks_for_another_look() {
    let terms = json!({"pairs": true, "counts": "chosen", "days_before_sitting": 3, "late_penalty_percent": 10, "max_attempts": 2});
    let server = course(terms, &[]);
    decide(
        &server,
        "PUT",
        "/courses/c/sittings/autumn",
        json!({"starts_at": "2026-10-10 09:00"}),
    );
    decide(&server, "PUT", "/courses/c/late-days", json!({"days": 1}));
    let students = ["one", "two"].map(|username| server.enrol("c", username, "student"));
    let [one, two] = students
        .each_ref()
        .map(|student| Visitor::new(&server, student));

    assert!(
        !one.sees(DOUBLE, &["Choose one, then upload again"])
            .contains("type=\"file\"")
    );
    one.sees("/courses/c", &["10 Oct 2026, 09:00 CEST", "1 of 1"]);
    one.submit("/courses/c", "/courses/c/sitting", &[("sitting", "autumn")])
        .expect(303);
    one.sees("/", &["7 Oct 2026, 09:00 CEST", "6 days left"]);

    let invite = |username| {
        one.submit(
            DOUBLE,
            &format!("{DOUBLE}/pair/invite"),
            &[("username", username)],
        )
    };
    let refused = invite("nobody").expect(404).text();
    assert!(refused.contains("This course has no student") && refused.contains("value=\"nobody\""));
    invite("two").expect(303);
    two.sees(DOUBLE, &["one invites you"]);
    two.submit(
        DOUBLE,
        &format!("{DOUBLE}/pair/accept"),
        &[("username", "one")],
    )
    .expect(303);
    one.sees(DOUBLE, &["You work with two"]);

    server.set_time("2026-10-08T10:00:00+02:00");
    one.sees(DOUBLE, &["An upload now is 2 days late"]);
    let right = hand_in(&students[0], DOUBLER);
    hand_in(&students[0], "nop");
    one.sees(
        &right,
        &["It comes from another submission", "Make this one count"],
    );
    one.submit(&right, &format!("{right}/choose"), &[])
        .expect(303);
    one.sees(
        DOUBLE,
        &[
            "No attempts are left",
            "1 late day spent",
            "1 day late: 10% off",
            "−3",
            ">27<",
        ],
    );

    one.submit(
        &right,
        &format!("{right}/regrade-requests"),
        &[("message", "Why <b>late</b>?")],
    )
    .expect(303);
    one.sees(&right, &["Why &#60;b&#62;late", "Waiting for an answer"]);
    let request = &server.admin().list("/courses/c/regrade-requests")[0]["id"];
    decide(
        &server,
        "PUT",
        &format!("/courses/c/regrade-requests/{request}/answer"),
        json!({"message": "See the date."}),
    );
    decide(
        &server,
        "POST",
        &format!("{right}/comments"),
        json!({"file": "main.asm", "line": 3, "text": "Use sll."}),
    );
    assert!(!one.sees(&right, &["See the date."]).contains("Use sll."));
    decide(&server, "PUT", &format!("{DOUBLE}/release"), json!({}));
    two.sees(&right, &["Use sll."]);
    two.in_italian().sees(
        &format!("{right}/source"),
        &["Use sll.", "Dove sono andate le istruzioni"],
    );
}

#[test]
fn what_people_write_stays_text_and_no_upload_makes_a_page_heavy() {
    let markup = "<img src=x>";
    let settings = format!("title = '{markup}'\nlanguages = ['mips', 'python']\n");
    let server = course(
        json!({}),
        &[("assignment.toml", &settings), ("statement.en.md", markup)],
    );
    decide(
        &server,
        "POST",
        "/courses/c/notices",
        json!({"title": markup, "body": markup, "assignment": "double"}),
    );
    let student = server.enrol("c", "one", "student");
    let padding = format!("# {}\n", markup.repeat(20)).repeat(3000);
    let program = format!(
        "import sys\nprint('{markup}' * 999)\n{padding}raise ValueError('{markup}' * 999)\n"
    );
    let name = format!("{markup}.py");
    let id = student
        .upload(DOUBLE, &[(&name, program.as_bytes())])
        .expect(202)
        .json()["id"]
        .as_str()
        .unwrap()
        .to_owned();
    student.report(&id);

    let (visitor, report) = (
        Visitor::new(&server, &student),
        format!("/submissions/{id}"),
    );
    let run = format!("{DOUBLE}/run?run=1&input=%3Cimg+src%3Dx%3E");
    for path in [
        "/",
        "/courses/c",
        DOUBLE,
        &report,
        &format!("{report}/source"),
        &run,
    ] {
        assert!(
            !visitor.sees(path, &["img src=x"]).contains(markup),
            "{path}"
        );
    }
    visitor.sees(&report, &["#L3003", "The program stopped here"]);
    assert!(
        !visitor
            .sees(
                &format!("{report}/source?line=3003"),
                &["id=\"L3003\"", "Earlier lines"]
            )
            .contains("id=\"L1\"")
    );
    for path in [
        format!("{report}/download"),
        format!("{DOUBLE}/handout.zip"),
        "/account/data.zip".into(),
    ] {
        assert!(
            visitor
                .get(&path)
                .expect(200)
                .header("content-disposition")
                .starts_with("attachment")
        );
    }
}

#[test]
fn a_form_that_is_sent_twice_spends_one_attempt() {
    let server = course(json!({"max_attempts": 3}), &[]);
    let visitor = Visitor::new(&server, &server.enrol("c", "one", "student"));
    let page = visitor.open(DOUBLE);
    let send = |program: &str| {
        let files = [("main.asm", program.as_bytes())];
        visitor
            .send(&page.fill(&format!("{DOUBLE}/submissions"), &[], &files))
            .expect(303)
            .header("location")
            .to_owned()
    };
    assert_eq!(send(DOUBLER), send(DOUBLER));
    assert_ne!(send(DOUBLER), send("nop"));
    assert_eq!(server.database().count("submissions"), 2);
}

#[test]
fn a_page_makes_as_many_queries_for_3000_students_as_for_30() {
    let server = course(json!({}), &[]);
    let student = server.enrol("c", "one", "student");
    let report = hand_in(&student, DOUBLER);
    let meter = Meter::beside(&server, &[]);
    let results = format!("{DOUBLE}/results");
    let queries = |students: usize| {
        let roster: String = (1..students)
            .map(|number| format!("s{number},Student {number},\n"))
            .collect();
        server
            .admin()
            .send(
                "POST",
                "/courses/c/roster",
                format!("username,name,email\none,one,\n{roster}"),
            )
            .expect(200);
        server.admin().post("/courses/c/refresh?wait=60", json!({}));
        server.database().sql(
            "insert into published_results (assignment_id, released, user_id, grade, bonus, total)
             select assignments.id, false, user_id, 30, 1, 31 from assignments, enrolments on conflict do nothing",
        );
        [
            "/",
            "/courses/c",
            DOUBLE,
            &results,
            &format!("{DOUBLE}/run"),
            &report,
            &format!("{report}/source"),
        ]
        .map(|path| meter.queries(&student, path))
    };
    assert_eq!(queries(30), queries(3000));
    // Their own line is on the last of 30 pages, and is shown above the first.
    Visitor::new(&server, &student).sees(&results, &["Your pseudonym", "Show more"]);
}
