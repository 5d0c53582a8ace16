//! An assignment whose tests take a while to make, and a stored one that would now be refused.

use rustix::process::Signal;

use super::{Course, DOUBLE};
use crate::browser::{Browser, Visitor};
use crate::campus::{doubling_assignment, zip};

#[test]
fn a_long_publication_has_a_page_that_follows_it_to_its_end() {
    let course = Course::new();
    let settings = "title = 'Double'\nlanguages = ['mips']\nreference = 'double.py'
generators = [{ program = 'gen.py', count = 2 }]";
    let folder = doubling_assignment(&[
        ("assignment.toml", settings),
        ("double.py", "print(2 * int(input()))"),
        ("gen.py", "import time\ntime.sleep(4)\nprint(1)"),
    ]);
    let browser = Browser::logged_in(&course.server, &course.instructor);
    let (me, versions) = (
        course.visitor(&course.instructor),
        Course::address("@/versions"),
    );
    let form = (me.open(&versions)).fill(&versions, &[("how", "publish")], &[("a.zip", &folder)]);
    let sent = me.send(&form).expect(303);
    assert_eq!(sent.header("location"), format!("{DOUBLE}/publication"));
    me.sees("/courses/c/assignments", &["Publishing double"]);
    me.sees(sent.header("location"), &["<progress", "max=\"2\""]);

    browser.open(sent.header("location")).inspect("publication");
    browser.sees("Continue").follow("Continue");
    assert_eq!(browser.path(), versions);
    let in_force = "assignments where version = 2";
    assert_eq!(course.server.database().count(in_force), 1);
}

#[test]
fn a_stored_package_that_would_now_be_refused_is_graded_and_its_page_says_why() {
    let mut course = Course::new();
    let package = [
        ("problem.yaml", "type: scoring"),
        ("data/testdata.yaml", "grading: default"),
        ("data/secret/1.in", ""),
        ("data/secret/1.ans", "1"),
    ];
    let package = zip(package.map(|(name, text)| (name, text.as_bytes())));
    course.instructor.send("PUT", DOUBLE, package).expect(200);
    course.server.stop(Signal::TERM);
    let database = course.server.database();
    database.sql("update blobs set content = 'grading: custom' where content = 'grading: default'");
    database.sql("update assignment_versions set generated = null");

    let server = course.server.twin(&[]);
    let ada = server.act_as("ada");
    let sent = ada.upload(DOUBLE, &[("a.py", b"print(1)")]).expect(202);
    assert_eq!(ada.report(sent.json()["id"].as_str().unwrap())["grade"], 30);
    let teacher = Visitor::new(&server, &server.act_as("teacher"));
    teacher.sees(&format!("{DOUBLE}/versions"), &["custom graders"]);
}
