//! A student's way through the pages.

use serde_json::json;

use super::Browser;
use crate::campus::{OTHELLO, Server, solution};

fn hand_in<'a>(browser: &'a Browser, program: &str) -> &'a Browser {
    browser
        .open(OTHELLO)
        .attach("[type=file]", "othello.asm", solution(program))
        .follow("Hand in and grade")
}

#[test]
fn a_student_joins_finds_a_bug_and_earns_the_bonus() {
    let server = Server::at("2026-10-01T09:00:00+02:00", &["--demo"]);
    let staff = server.with_token("demo-instructor");
    let terms = json!({"due_at": "2026-10-09 24:00", "max_attempts": 20, "pairs": true, "late_penalty_percent": 10});
    staff
        .send("PATCH", &format!("{OTHELLO}/terms"), terms.to_string())
        .expect(200);
    let notice = json!({"title": "Lab on Thursday", "body": "Bring your **questions** about `syscall`.", "pinned": true});
    staff.post("/courses/demo/notices", notice).expect(201);
    let code = staff.post("/courses/demo/join-code", json!({})).json();

    let browser = Browser::new(&server);
    browser.open(&format!("/join?code={}", code["code"].as_str().unwrap()));
    browser
        .fill("[name=name]", "Sample Newcomer")
        .fill("[name=username]", "demo-student");
    browser
        .fill("[name=password]", "a long password")
        .follow("Make my account and join")
        .sees("is taken")
        .inspect("join");
    browser
        .fill("[name=username]", "newcomer")
        .fill("[name=password]", "a long password");
    browser
        .follow("Make my account and join")
        .sees("Bring your questions")
        .inspect("course");
    browser
        .follow("Othello")
        .sees("9 Oct 2026, 24:00 CEST")
        .sees("8 days left");

    hand_in(&browser, "wrong_answer/first-direction-only")
        .sees("The smallest failing input")
        .sees("Wrong squares:");
    browser
        .sees("Withheld until every test passes")
        .inspect("report");
    browser
        .press("#explanation .button")
        .sees("Different")
        .inspect("run");
    browser
        .click("First step")
        .sees("Before any input")
        .click("Next step")
        .sees("line 1 of the input");

    browser
        .click("Start again")
        .sees("Black moves.")
        .click("f5, legal move")
        .sees("White moves.");
    browser.click("a1, empty").sees("Wrong move White moves.");
    assert_eq!(browser.value("textarea"), "f5 a1");
    browser
        .follow("Run")
        .sees("Passed")
        .click("Last step")
        .sees("STA VINCENDO IL NERO");

    hand_in(&browser, "runtime_error/unaligned-row")
        .sees("not a multiple of 4")
        .sees("Step through this game");
    assert!(
        browser
            .eval("document.querySelector('#test li.bad code').innerText")
            .as_str()
            .unwrap()
            .contains("$t3, 1($t0)")
    );
    browser
        .sees("The smallest failing input")
        .inspect("report-fault");

    hand_in(&browser, "accepted/plain")
        .sees("instructions on the public tests")
        .inspect("report-passed");
    browser
        .follow("See where they go")
        .sees("Where the instructions went")
        .inspect("source");
    assert_ne!(
        browser.eval("document.querySelector('.h5 data')"),
        json!(null)
    );

    staff.post("/courses/demo/refresh?wait=60", json!({}));
    browser
        .open(OTHELLO)
        .sees("This one counts")
        .inspect("assignment");
    browser.follow("Results").sees("(you)").inspect("results");
    browser
        .open("/")
        .sees("Lab on Thursday")
        .sees("/ 30")
        .inspect("home");
    browser
        .press(".who")
        .inspect("account")
        .follow("Tokens and sessions")
        .sees("This browser")
        .inspect("tokens");
}

#[test]
fn a_dropped_file_is_graded_before_the_students_eyes_and_nothing_needs_scripts() {
    let server = Server::start(&["--demo", "--workers", "0"]);
    let browser = Browser::new(&server);
    browser.log_in("demo-student", "demo").open(OTHELLO);
    let drop = "(files => {
        files.items.add(new File(['main: ad $t0, $t0, $t0'], 'dropped.asm'));
        return document.querySelector('.drop').dispatchEvent(new DragEvent('drop', {dataTransfer: files}));
    })(new DataTransfer())";
    browser.eval(drop);
    browser
        .follow("Hand in and grade")
        .sees("waits its turn")
        .inspect("report-waiting");
    browser.eval("window.stayed = true");
    let _worker = server.twin(&["--demo"]);
    browser
        .sees("The program does not compile")
        .sees("dropped.asm:1");
    assert_eq!(browser.eval("window.stayed"), true);
    browser
        .follow("Italiano")
        .sees("`ad` non è un’istruzione; intendevi")
        .inspect("report-compile-error")
        .follow("English");

    let browser = browser.without_scripts();
    hand_in(&browser, "presentation_error/no-blank-line");
    server.drain();
    browser
        .open(&browser.path())
        .sees("differs only in blank lines")
        .sees("no line");
    browser
        .follow("Custom run")
        .follow("f5, legal move")
        .follow("Run")
        .follow("Next step")
        .sees("After f5");
    assert_eq!(
        browser.eval("document.querySelector('[type=range]').hidden"),
        true
    );
}
