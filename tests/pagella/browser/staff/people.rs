//! Getting people in, and telling them what concerns them.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::json;

use super::{Course, DOUBLE};
use crate::accounts::{PASSWORD, reset_by_admin};
use crate::browser::{Browser, Visitor};
use crate::campus::{DOUBLER, Database, Server, Smtp};
use crate::similarity::{Class, TASK};

/// Sends the page's form again, as a reload does once the person agrees.
fn reload(browser: &Browser) -> &Browser {
    browser.eval("window.left = true");
    browser.driver.devtools("Page.reload", json!({}));
    browser.wait(
        "the reloaded page",
        "!window.left && document.readyState == 'complete'",
    )
}

fn secret(browser: &Browser) -> String {
    let shown = browser.eval("document.querySelector('#secret').innerText");
    shown.as_str().unwrap().into()
}

#[test]
fn two_instructors_let_one_cohort_in_without_an_admin() {
    let server = Server::start(&[]);
    let [a, b] = ["a", "b"].map(|course| {
        server.create_course(course);
        server.enrol(course, &format!("prof-{course}"), "instructor")
    });
    let browser = Browser::new(&server);
    let roster = "Elenco, anno 1\nCodice;Allievo;Recapito\n1001;Sample One;one@example.org\n1002;Sample Two;-\n\
                  Stampato il 30/12/2026\n";
    browser
        .act_as(&a)
        .open("/courses/a/roster")
        .attach("#roster-file", "elenco.csv", roster)
        .click("Preview")
        .sees("No row names the columns")
        .inspect("staff-roster-columns");
    for (menu, heading, outcome) in [
        ("username", "Codice", "No row has the chosen headings"),
        ("name", "Allievo", "Sample Two"),
        ("email", "Recapito", "one@example.org"),
    ] {
        let menu = format!("#roster-{menu}_column");
        browser.choose(&menu, heading).sees(outcome);
    }
    browser
        .sees("Row 5 is not a person")
        .follow("Import this roster")
        .sees("The roster is imported");

    browser
        .fill("#person-username", "1001")
        .fill("#person-name", "Another Person")
        .click("Assistant")
        .follow("Enrol them")
        .sees("belongs to Sample One");
    assert_eq!(a.get("/courses/a/members/1001").json()["role"], "student");
    browser
        .open("/courses/a/members/1001")
        .follow("Make an invitation link");
    let first = secret(&browser);
    reload(&browser).sees("This form was sent before");

    browser
        .act_as(&b)
        .open("/courses/b/roster")
        .fill("#person-username", "1001")
        .fill("#person-name", "Sample One")
        .follow("Enrol them")
        .follow("Make an invitation link");
    let second = secret(&browser);

    browser
        .open(&first)
        .fill("[name=password]", "first password")
        .follow("Save and log in")
        .sees("has yet to confirm");
    browser
        .open(&second)
        .inspect("link-second-course")
        .fill("[name=current_password]", "first password")
        .fill("[name=password]", "second password")
        .follow("Save and log in");
    assert!(!browser.text().contains("has yet to confirm"));
    for course in ["/courses/a", "/courses/b"] {
        browser.open(course).sees("No assignments yet");
    }
}

#[test]
fn an_admin_finds_a_person_by_name_and_no_reload_makes_a_second_secret() {
    let server = Server::start(&[]);
    server.create_course("c");
    let roster =
        "username,name,email\ns1,Niccolò Sample,one@example.org\ns2,Niccolò Sample,\ns3,Other,\n";
    let admin = server.act_as("admin");
    admin.send("POST", "/courses/c/roster", roster).expect(200);
    let student = reset_by_admin(&server, "s1");
    let browser = Browser::new(&server);

    browser
        .act_as(&admin)
        .open("/admin")
        .fill("[name=search]", "sample NICCOLO")
        .follow("Find")
        .sees("Niccolò Sample (s2)")
        .inspect("admin-search");
    assert!(!browser.text().contains("Other"));
    browser
        .follow("Niccolò Sample (s1)")
        .follow("Make a reset link");
    let reset = secret(&browser);
    reload(&browser).sees("This form was sent before");
    browser
        .fill("#token-label", "by admin")
        .follow("Make a token");
    reload(&browser).sees("This form was sent before");

    browser
        .act_as(&student)
        .open("/account/tokens")
        .fill("[name=label]", "own")
        .fill("[name=password]", PASSWORD)
        .press("#token button")
        .sees("Bearer");
    reload(&browser).sees("This form was sent before");
    assert_eq!(
        server
            .database()
            .count("tokens where label in ('own', 'by admin')"),
        2
    );

    browser
        .open(&reset)
        .sees("Leave it blank to keep one@example.org")
        .fill("[name=password]", "a new password")
        .follow("Save and log in")
        .open("/account")
        .sees("one@example.org");
}

#[test]
fn a_refused_letter_is_shown_with_its_cause_and_never_as_an_invitation() {
    let smtp = Smtp::start();
    let server = Server::on(Arc::new(Database::new()), &mut smtp.serve());
    server.create_course("c");
    let admin = server.act_as("admin");
    let roster = "username,name,email\ns1,One,nobody@example.org\n";
    admin.send("POST", "/courses/c/roster", roster).expect(200);
    let staff = Visitor::new(&server, &admin).behind_https();

    let sent = staff
        .submit("/courses/c/invitations", "/courses/c/invitations/mail", &[])
        .expect(200);

    assert!(sent.text().contains("1 email is being sent"));
    server.drain();
    staff.sees(
        "/courses/c/invitations",
        &["Email refused", "No such mailbox"],
    );
    let page = staff.sees("/courses/c/members/s1", &["Email refused", "Not invited"]);
    assert!(!page.contains(">Invited<"));
    let italian = Visitor::new(&server, &admin).in_italian().behind_https();
    italian.sees("/courses/c/members/s1", &["il server di posta la rifiuta"]);
    italian.sees(
        "/courses/c/members?mail=refused",
        &["One", "Email rifiutata"],
    );
}

#[test]
fn students_and_staff_see_what_waits_for_them() {
    let course = Course::new();
    let (server, staff, ada) = (&course.server, &course.instructor, &course.student);
    let [bob, cyd] = ["bob", "cyd"].map(|name| server.enrol("c", name, "student"));
    let terms = format!("{DOUBLE}/terms");
    staff
        .send("PATCH", &terms, r#"{"pairs": true}"#)
        .expect(200);
    let dashboard = format!("{DOUBLE}/dashboard");
    Visitor::new(server, staff).sees(&dashboard, &["No requests, undecided tests"]);
    ada.post(
        &format!("{DOUBLE}/pair/invitation"),
        json!({"username": "bob"}),
    )
    .expect(204);
    let browser = Browser::new(server);

    browser
        .act_as(&bob)
        .open("/")
        .inspect("home-news")
        .follow("ada (ada) invites you to work in a pair on Double");
    assert_eq!(browser.path(), DOUBLE);
    bob.post(
        &format!("{DOUBLE}/pair/acceptance"),
        json!({"username": "ada"}),
    )
    .expect(204);
    let shared = ada.submit(DOUBLE, format!("{DOUBLER}# together\n"));
    server.drain();
    let request = format!("/submissions/{shared}/regrade-requests");
    let request = ada
        .post(&request, json!({"message": "Please"}))
        .expect(201)
        .json();
    // A real undecided test takes a solver that gives up, and a real failure a broken host.
    server.database().sql(&format!(
        r#"update results set report = replace(report::text, '"accepted"', '"needs_review"')::json
           where submission_id = '{shared}';
           update submissions set status = 'failed', failure = 'A disk' where id = '{}'"#,
        course.upload
    ));

    browser
        .act_as(staff)
        .open(&dashboard)
        .sees("1 failed grading")
        .sees("Double: 1 upload to decide")
        .inspect("staff-awaiting")
        .follow("1 request to answer")
        .fill(
            &format!("#answer-{}-message", request["id"]),
            "The tests are right.",
        )
        .press("main form button");
    assert_eq!(staff.get("/courses/c/awaiting").json()["requests"], 0);
    for author in [ada, &bob] {
        let home = Visitor::new(server, author);
        let page = home.sees(
            "/",
            &[
                "The request about Double has an answer",
                "The tests are right.",
            ],
        );
        assert!(!page.contains("invites you"));
        home.sees(&format!("/submissions/{shared}"), &["The tests are right."]);
    }
    assert_eq!(
        cyd.get("/courses/c/news").json(),
        json!({"invitations": [], "answers": []})
    );
    assert!(cyd.list("/courses/c/regrade-requests").is_empty());
}

#[test]
fn a_comparison_ends_on_its_page_and_namesakes_are_told_apart() {
    let mut class = Class::new();
    for (student, work) in [("ada", 1), ("bob", 1), ("cyd", 2), ("dan", 3)] {
        class.hand_in(student, work);
    }
    let namesakes = "username,name\nada,Sample Name\nbob,Sample Name\n";
    class
        .teacher
        .send("POST", "/courses/c/roster", namesakes)
        .expect(200);
    class.server.drain();
    let idle = class.server.twin(&["--workers", "0"]);
    class.server.stop(rustix::process::Signal::TERM);
    let browser = Browser::new(&idle);

    browser
        .act_as(&class.teacher)
        .open(&format!("{TASK}/similarity"))
        .follow("Compare now")
        .sees("Comparing…");
    let _working = idle.twin(&[]);
    browser.sees("Last compared");
    assert!(!browser.text().contains("Comparing…"));

    browser
        .open(&format!("{TASK}/dashboard"))
        .follow("Task: 1 similar pair")
        .press("tbody a")
        .click("Sample Name (bob)")
        .fill("#annul-reason", "The same program.")
        .follow("Annul the work");
    assert_eq!(
        idle.database()
            .sql("select username from annulments join users on id = user_id"),
        ["bob"]
    );
    let log = Visitor::new(&idle, &class.teacher);
    for student in ["ada", "bob"] {
        log.sees(
            &format!("/courses/c/audit?student={student}"),
            &["to be a copy", "Sample Name", "The same program."],
        );
    }
}

#[test]
fn a_closed_pair_and_an_archived_course_offer_no_form_that_must_be_refused() {
    let course = Course::new();
    let (server, staff, ada) = (&course.server, &course.instructor, &course.student);
    let [bob, cyd, dan] = ["bob", "cyd", "dan"].map(|name| server.enrol("c", name, "student"));
    let set_terms = |terms: &str| {
        let path = format!("{DOUBLE}/terms?confirm=all");
        staff.send("PATCH", &path, terms).expect(200);
    };
    set_terms(r#"{"pairs": true}"#);
    for (user, step, username) in [
        (ada, "invitation", "bob"),
        (&bob, "acceptance", "ada"),
        (&cyd, "invitation", "dan"),
    ] {
        let path = format!("{DOUBLE}/pair/{step}");
        user.post(&path, json!({"username": username})).expect(204);
    }
    Visitor::new(server, &bob).sees(DOUBLE, &["/pair/end"]);
    Visitor::new(server, &dan).sees(DOUBLE, &["/pair/accept", "/pair/invite"]);
    bob.submit(DOUBLE, format!("{DOUBLER}# together\n"));
    server.drain();

    set_terms(r#"{"due_at": "2020-01-01 12:00"}"#);

    for (user, words) in [
        (&bob, "only an instructor can end"),
        (&dan, "no pair can be made"),
    ] {
        let page = Visitor::new(server, user).sees(DOUBLE, &[words]);
        assert!(!page.contains("/pair/"), "{page}");
    }
    assert!(!Visitor::new(server, &dan).page("/").contains("invites you"));

    staff.post("/courses/c/archive", json!({})).expect(200);

    let run = format!("{DOUBLE}/run?run=1&input=2100&program={}", course.upload);
    let refused = Visitor::new(server, ada).get(&run).expect(409).text();
    assert!(refused.contains("runs no programs") && !refused.contains("4200"));
    let own = [
        DOUBLE.into(),
        "/courses/c".into(),
        format!("/submissions/{}", course.upload),
    ];
    let others = ["/courses/c/roster".into(), format!("{DOUBLE}/similarity")];
    let mut offered = BTreeSet::new();
    for (user, pages) in [
        (ada, own.to_vec()),
        (staff, [course.pages(), others.to_vec()].concat()),
    ] {
        for page in pages {
            let html = Visitor::new(server, user).sees(&page, &["This course is archived"]);
            let forms = html.split(r#"method="post" action=""#).skip(1);
            offered.extend(forms.map(|rest| rest.split('"').next().unwrap().to_owned()));
        }
    }
    assert_eq!(
        Vec::from_iter(offered),
        [
            "/courses/c/members/ada/view",
            "/courses/c/settings/copy",
            "/courses/c/settings/unarchive",
            "/logout"
        ]
    );
    Browser::logged_in(server, staff)
        .open(&format!("{DOUBLE}/students/ada"))
        .inspect("staff-archived")
        .open("/courses/c/settings")
        .press("[action$=unarchive] button")
        .sees("The course is open again.");
}
