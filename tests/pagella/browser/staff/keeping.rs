//! Typed work and uploads through an ended login, a cut network, a refusal, Back and a reload.

use serde_json::json;

use super::{Course, DOUBLE};
use crate::browser::{Browser, Visitor};
use crate::campus::{DOUBLER, OTHELLO, Server, doubling_assignment};

const PASSWORD: &str = "a long enough passphrase";

impl Course {
    pub(super) fn give_password(&self, username: &str) {
        let reset = (self.server.admin()).post(&format!("/users/{username}/reset"), json!({}));
        let reset = reset.expect(201).json();
        let secret = reset["link"].as_str().unwrap().rsplit('/').next().unwrap();
        (self.server.anonymous())
            .post(&format!("/resets/{secret}"), json!({"password": PASSWORD}))
            .expect(201);
    }

    fn end_logins(&self) {
        (self.server.database()).sql("update tokens set expires_at = '2001-01-01'");
    }
}

impl Browser {
    fn set_offline(&self, offline: bool) -> &Self {
        let network = json!({"offline": offline, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1});
        self.driver.devtools("Network.enable", json!({}));
        self.driver
            .devtools("Network.emulateNetworkConditions", network);
        self
    }

    /// WebDriver cannot drag from the desktop, so this is the event that such a drag ends with.
    fn drop_file(&self, name: &str, content: &str) -> &Self {
        self.eval(&format!(
            "(dataTransfer => (dataTransfer.items.add(new File([{}], {})), document.querySelector('.drop')
                 .dispatchEvent(new DragEvent('drop', {{dataTransfer}}))))(new DataTransfer())",
            json!(content),
            json!(name)
        ));
        self
    }

    fn log_in_again(&self, username: &str) -> &Self {
        self.fill("#again [autocomplete=username]", username)
            .fill("#again [type=password]", PASSWORD)
            .press("#again button")
    }

    fn go(&self, direction: &str) -> &Self {
        self.driver.send(&format!("/{direction}"), json!({}));
        self
    }
}

#[test]
fn the_menu_offers_each_built_in_assignment_and_a_refused_form_keeps_its_file() {
    let course = Course::new();
    let browser = Browser::logged_in(&course.server, &course.instructor);
    for page in [
        format!("{DOUBLE}/versions"),
        "/courses/c/assignments".into(),
    ] {
        let offered =
            "[...document.querySelectorAll('[name=builtin] option')].slice(1).map(it => it.value)";
        assert_eq!(
            browser.open(&page).eval(offered),
            json!(pagella_grader::builtin::names())
        );
    }
    browser
        .attach("#add-file", "triple.zip", doubling_assignment(&[]))
        .fill("#add-slug", "Not good")
        .follow("Add it")
        .sees("These files are kept")
        .sees("triple.zip")
        .inspect("kept-file")
        .fill("#add-slug", "triple")
        .follow("Add it")
        .sees("The assignment is added.");

    browser.open("/courses/c/assignments");
    assert_eq!(browser.value("#add-slug"), "", "a draft ends with its save");
    browser.choose("[name=builtin]", "othello").follow("Add it");
    course
        .instructor
        .get("/courses/c/assignments/othello")
        .expect(200);
}

#[test]
fn drops_add_up_and_an_upload_outlives_an_ended_login() {
    let course = Course::new();
    course.give_password("ada");
    let browser = Browser::new(&course.server);
    browser.log_in("ada", PASSWORD).open(DOUBLE);

    browser.drop_file("empty.asm", "").press("#upload button");
    browser
        .sees("This upload was not kept")
        .sees("and its grade, stands");
    assert_eq!(
        browser.value("#upload-file"),
        "",
        "it is to be mended first"
    );

    browser
        .drop_file("main.asm", "nop")
        .drop_file("mistake.asm", "nop")
        .drop_file("notes.asm", &"# Long. ".repeat(2000))
        .drop_file("main.asm", DOUBLER)
        .click("Remove mistake.asm")
        .inspect("chosen-files");
    course.end_logins();
    browser
        .press("#upload button")
        .sees("Your login has ended")
        .sees("This upload was not kept")
        .inspect("login-ended");
    assert_eq!(course.server.database().count("submissions"), 1);
    browser
        .log_in_again("ada")
        .sees("still to be sent")
        .sees("notes.asm");
    browser.press("#upload button");

    let ada = course.server.act_as("ada");
    let id = browser.path().replace("/submissions/", "");
    assert_eq!(ada.report(&id)["grade"], 30);
    let sent = crate::campus::unzip(&ada.get(&format!("/submissions/{id}/download")).body);
    assert_eq!(Vec::from_iter(sent.keys()), ["main.asm", "notes.asm"]);
}

#[test]
fn without_scripts_an_ended_login_loses_no_text_and_names_no_false_limit() {
    let course = Course::new();
    course.give_password("teacher");
    let staff = Visitor::new(&course.server, &course.server.act_as("teacher"));
    let board = "/courses/c/board";
    let (notices, assignment) = (staff.open(board), staff.open(DOUBLE));
    course.end_logins();

    let large = vec![b'#'; 2 << 20];
    let upload = assignment.fill(&format!("{DOUBLE}/submissions"), &[], &[("a.asm", &large)]);
    let refused = staff.send(&upload).expect(403).text();
    assert!(
        refused.contains("Your login has ended") && !refused.contains("MiB"),
        "{refused}"
    );

    let notice = [("title", "Exam"), ("body", "Room <B>\n\nat nine")];
    let mut page = staff.reads(notices.submit(board, &notice).expect(403));
    assert!(page.html.contains("What you wrote"));
    let log_in = |password| [("_login", "teacher"), ("_login_password", password)];
    page = staff.reads(
        staff
            .send(&page.again(&log_in("a wrong one"), &[]))
            .expect(403),
    );
    assert!(!page.html.contains("a wrong one"));
    assert_eq!(course.server.database().count("notices"), 0);

    let saved = staff.send(&page.again(&log_in(PASSWORD), &[])).expect(303);
    let cookies = saved.headers.get_all("set-cookie");
    assert!(
        cookies
            .iter()
            .any(|it| it.as_bytes().starts_with(b"pagella-session=pgl"))
    );
    assert_eq!(
        course.server.database().sql("select body from notices"),
        ["Room <B>\n\nat nine"]
    );
}

#[test]
fn marks_outlive_a_cut_network_a_reload_and_an_ended_login() {
    let course = Course::new();
    course.set_rubric(&["style"]);
    course.give_password("teacher");
    let browser = Browser::new(&course.server);
    browser
        .log_in("teacher", PASSWORD)
        .open(&format!("{DOUBLE}/students/ada"));
    browser
        .fill("#points-style", "2,5")
        .fill("[name=comment-style]", "Tidy");

    browser
        .set_offline(true)
        .click("Save")
        .sees("nothing was sent");
    browser
        .set_offline(false)
        .go("refresh")
        .sees("not saved yet")
        .inspect("draft");
    browser.follow("Notices").go("back").sees("not saved yet");
    course.end_logins();
    browser
        .follow("Save")
        .sees("Your login has ended")
        .sees("Tidy");
    browser.log_in_again("teacher").sees("The marks are saved.");

    assert!(!browser.text().contains("not saved yet"));
    let marks = "marks where points = 2.5 and comment = 'Tidy'";
    assert_eq!(course.server.database().count(marks), 1);
}

#[test]
fn a_clicked_game_is_the_same_after_back_and_a_reload() {
    let server = Server::demo();
    let browser = Browser::new(&server);
    browser
        .log_in("demo-student", "demo")
        .open(&format!("{OTHELLO}/run"));
    let play = |moves: usize| {
        let square = browser.eval("document.querySelector('.squares .legal').ariaLabel");
        let played = format!(
            "document.querySelector('textarea').value.split(/(?<=\\d) /).filter(Boolean).length == {moves}"
        );
        browser
            .click(square.as_str().unwrap())
            .wait("the move", &played);
    };
    let game = || {
        let board = "[...document.querySelectorAll('.squares button')].map(it => it.ariaLabel)";
        (browser.value("textarea"), browser.eval(board))
    };
    (1..=3).for_each(play);
    let clicked = game();

    browser.go("refresh");
    assert_eq!(game(), clicked);
    browser.press("[name=run]").go("back");
    assert_eq!(game(), clicked);
    play(4);
    let longer = game();
    browser.follow("Anagrams").go("back");
    assert_eq!(game(), longer);
}

#[test]
fn a_form_that_was_cut_off_on_its_way_comes_back_with_its_text_and_its_file() {
    let course = Course::new();
    let browser = Browser::logged_in(&course.server, &course.instructor);
    browser.open("/courses/c/assignments");
    browser
        .attach("#add-file", "triple.zip", doubling_assignment(&[]))
        .fill("#add-slug", "triple");

    // The network still answers the page's check, and goes before the form does.
    browser.eval("window.fetch = async () => new Response()");
    browser.set_offline(true).follow("Add it");
    assert_eq!(browser.eval("location.protocol"), "chrome-error:");
    browser.set_offline(false).open("/courses/c");
    browser.follow("Assignments").sees("triple.zip");

    assert_eq!(browser.value("#add-slug"), "triple");
    browser.follow("Add it").sees("The assignment is added.");
}

#[test]
fn a_program_is_told_that_its_refused_upload_was_not_kept() {
    let course = Course::new();
    let refused = course.student.upload(DOUBLE, &[("empty.asm", b"")]);
    refused.refused(
        422,
        "was not kept. Any earlier submission, and its grade, stands.",
    );
}
