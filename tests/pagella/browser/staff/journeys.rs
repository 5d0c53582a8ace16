//! An instructor's and an admin's way through the pages, in Chromium.

use serde_json::json;

use crate::browser::Browser;
use crate::campus::{DOUBLER, OTHELLO, Server, doubling_assignment, eventually, zip};

const CONTROL_ENTER: &str = "\u{E009}\u{E007}";
const TAB: &str = "\u{E004}";

impl Browser {
    /// Types wherever the focus is. Control stays down until the end.
    fn types(&self, keys: &str) -> &Self {
        let mut actions = Vec::new();
        for key in keys.chars() {
            actions.push(json!({"type": "keyDown", "value": key}));
            actions.extend((key != '\u{E009}').then(|| json!({"type": "keyUp", "value": key})));
        }
        actions.push(json!({"type": "keyUp", "value": "\u{E009}"}));
        self.driver.send(
            "/actions",
            json!({"actions": [{"type": "key", "id": "keys", "actions": actions}]}),
        );
        self
    }

    /// The same, for keys that lead to another page.
    fn leaves_with(&self, keys: &str) -> &Self {
        self.eval("window.left = true");
        self.types(keys).wait(
            "another page",
            "!window.left && document.readyState == 'complete'",
        )
    }

    fn count(&self, selector: &str) -> u64 {
        self.eval(&format!(
            "document.querySelectorAll({}).length",
            json!(selector)
        ))
        .as_u64()
        .unwrap()
    }
}

#[test]
fn an_instructor_goes_from_a_chart_to_marking_and_to_the_gradebook() {
    let server = Server::start(&["--demo", "--demo-students=16"]);
    eventually("the class is graded", || {
        server
            .database()
            .count("refreshes where status = 'finished'")
            == 1
    });
    let browser = Browser::new(&server);
    browser
        .log_in("demo-instructor", "demo")
        .open("/courses/demo/dashboard");
    browser
        .sees("Pass rate per test")
        .inspect("staff-dashboard");

    let tallest = browser.eval("[...document.querySelectorAll('svg.columns')[0].querySelectorAll('a text')].at(-1).textContent");
    browser
        .press("svg.columns a:last-of-type")
        .sees("Total: 30 or more")
        .inspect("staff-students");
    assert_eq!(browser.count("tbody tr").to_string(), tallest);
    browser.follow("Tests").inspect("staff-statistics");
    browser.follow("Uploads").inspect("staff-uploads");

    browser
        .follow("Dates and rules")
        .fill("#rubric-title-0", "Style")
        .fill("#rubric-points-0", "2");
    browser
        .fill("#rubric-title-1", "Written report")
        .fill("#rubric-points-1", "3");
    browser
        .follow("Save the rubric")
        .sees("The rubric is saved.")
        .inspect("staff-terms");

    // By keyboard alone. The marks that are typed first survive the comment's round trip.
    browser
        .follow("See what is still to mark")
        .follow("Go through them");
    let (first, username) = (
        browser.path(),
        browser.path().rsplit('/').next().unwrap().to_owned(),
    );
    browser.types(&format!(
        "m1.5{TAB}<b>Tidy</b>{TAB}3\u{E00C}c12{TAB}Name this constant."
    ));
    browser
        .leaves_with(CONTROL_ENTER)
        .sees("The comment is added.")
        .inspect("staff-marking");
    assert_eq!(browser.count("#L12 [data-comment]"), 1);
    browser
        .types("m")
        .leaves_with(CONTROL_ENTER)
        .sees("The marks are saved.");
    let second = browser.path();
    assert_ne!(second, first);
    assert_ne!(browser.leaves_with("j").path(), second);
    assert_eq!(browser.leaves_with("k").path(), second);
    browser.leaves_with("r").inspect("staff-marking-report");
    let staff = server.with_token("demo-instructor");
    let grades = staff
        .get(&format!("/courses/demo/students/{username}/grades"))
        .text();
    assert!(
        grades.contains(r#""comment":"<b>Tidy</b>","text":"Style, out of 2","points":1.5"#),
        "{grades}"
    );

    let students = staff.list(&format!("{OTHELLO}/students?passing=false"));
    let twice = students
        .iter()
        .find(|it| it["standing"]["attempts"].as_u64() > Some(1))
        .unwrap()["username"]
        .as_str()
        .unwrap();
    browser
        .open(&format!("{OTHELLO}/students/{twice}"))
        .click("Compare two attempts");
    browser
        .follow("Show the differences")
        .sees("changed")
        .inspect("staff-differences");
    assert!((1..30).contains(&browser.count(".changes :is(.good, .bad)")));

    browser
        .follow("Gradebook")
        .follow("Sum")
        .follow("Sum")
        .inspect("staff-gradebook");
    browser.press("tbody th a").inspect("staff-member");
    browser
        .follow("View as this student")
        .sees("You are seeing this course as Sample Student")
        .inspect("staff-student-view");
    assert!(!browser.text().contains("Gradebook"));
    browser
        .follow("Back to the staff’s view")
        .open("/courses/demo/audit")
        .sees("Marked 1.5 for style")
        .inspect("staff-audit");
    browser.follow("Assignments").inspect("staff-assignments");
    browser
        .follow("Refresh now")
        .follow("Queue and refreshes")
        .inspect("staff-refreshes");
}

#[test]
fn an_admin_sets_a_course_up_and_corrects_a_test() {
    let server = Server::start(&[]);
    let reset = server
        .admin()
        .post("/users/admin/reset", json!({}))
        .expect(201)
        .json();
    let secret = reset["link"].as_str().unwrap().rsplit('/').next().unwrap();
    let password = "a long enough passphrase";
    server
        .anonymous()
        .post(&format!("/resets/{secret}"), json!({"password": password}))
        .expect(201);
    let browser = Browser::new(&server);
    browser.log_in("admin", password).open("/admin");
    browser
        .fill("#course-title", "Computer architecture")
        .fill("#course-slug", "c")
        .fill("#course-time_zone", "Europe/Roma");
    browser
        .follow("Create the course")
        .sees("is not a time zone")
        .inspect("staff-admin");
    browser
        .fill("#course-time_zone", "Europe/Rome")
        .follow("Create the course");

    browser.attach(
        "#roster-file",
        "roster.csv",
        "username,name\nfirst,First\nfirst,Again\n",
    );
    browser.click("Preview").sees("is already in row 2");
    let roster = "\u{FEFF}Matricola;Nome;Cognome;Email\r\n1001;Studente;Più Uno;1001@example.org\r\n1002;<i>Due</i>;Studente;\r\n";
    browser
        .attach("#roster-file", "elenco.csv", roster)
        .click("Preview")
        .sees("<i>Due</i> Studente")
        .inspect("staff-roster");
    assert_eq!(server.database().count("enrolments"), 0);
    browser
        .follow("Import this roster")
        .follow("Next, invite the new people to choose a password.");
    browser.follow("Turn it on").inspect("staff-invitations");
    browser.follow("Members").inspect("staff-members");
    browser
        .press("tbody th a")
        .follow("Make an invitation link")
        .sees("/invitations/")
        .inspect("staff-outcome");

    let mistaken = doubling_assignment(&[("tests/secret/big.out", "0\n")]);
    browser
        .follow("Dashboard")
        .attach("#add-file", "double.zip", mistaken)
        .fill("#add-slug", "double");
    browser
        .sets("#add-due_at", "2099-04-30T00:00")
        .follow("Add it")
        .sees("29 Apr 2099, 24:00");
    browser
        .follow("At a glance")
        .sees("No results yet")
        .inspect("staff-dashboard-empty");
    let class = zip([
        ("1001/main.asm", DOUBLER.as_bytes()),
        ("nobody/main.asm", b"nop"),
    ]);
    browser
        .follow("Files and Moodle")
        .inspect("staff-files")
        .attach("#bulk-file", "class.zip", class);
    browser
        .follow("Hand in and grade")
        .sees("1 of 2")
        .sees("No student on the roster has this name")
        .follow("Continue");
    server.drain();

    browser
        .follow("Versions")
        .attach("#version-file", "mended.zip", doubling_assignment(&[]))
        .follow("Upload");
    browser
        .wait(
            "the whole preview",
            "!document.querySelector('[data-follow]')",
        )
        .sees("+15")
        .inspect("staff-preview")
        .follow("Apply and regrade");
    server.drain();
    assert!(
        server
            .admin()
            .get("/courses/c/gradebook.csv")
            .text()
            .contains("Più Uno,30")
    );

    browser
        .follow("Extensions")
        .fill("#extension-username", "1002")
        .sets("#extension-due_at", "2099-05-03T12:00");
    browser
        .follow("Grant it")
        .sees("3 May 2099, 12:00")
        .inspect("staff-extensions");
    let student = server.act_as("1001");
    let id = student.list("/courses/c/assignments/double/submissions")[0]["id"].clone();
    student
        .post(
            &format!("/submissions/{}/regrade-requests", id.as_str().unwrap()),
            json!({"message": "Why 15?"}),
        )
        .expect(201);
    browser
        .follow("Requests")
        .inspect("staff-requests")
        .fill("[name=message]", "The test was wrong.");
    browser.follow("Send the answer").sees("No requests here");
    browser
        .follow("Notices")
        .fill("#notice-title", "A test is corrected")
        .fill("#notice-body", "Grades **rose**.");
    browser
        .follow("Post it")
        .inspect("staff-notices")
        .follow("A test is corrected")
        .inspect("staff-notice");
    browser
        .follow("Settings")
        .follow("Italiano")
        .sees("Fuso orario")
        .inspect("staff-settings");
    browser
        .open("/admin/account?username=1001")
        .inspect("staff-account");
}
