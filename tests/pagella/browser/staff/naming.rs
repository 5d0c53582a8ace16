//! Pages call people, assignments and courses by names that tell them apart.

use serde_json::json;

use super::{Course, DOUBLE};
use crate::browser::Visitor;

#[test]
fn a_member_is_corrected_on_their_page_and_a_request_bears_their_name() {
    let course = Course::new();
    let staff = Visitor::new(&course.server, &course.instructor);
    let (page, action) = ("/courses/c/members/ada", "/courses/c/members/ada/details");
    let older_tab = staff.open(page);

    let name = [("name", "Sample Name")];
    staff.submit(page, action, &name).expect(303);
    let address = [("email", "right@example.org")];
    older_tab.submit(action, &address).expect(303);

    staff.sees(page, &["<h1>Sample Name</h1>", "right@example.org</a>"]);
    let request = format!("/submissions/{}/regrade-requests", course.upload);
    let message = json!({"message": "Please"});
    course.student.post(&request, message).expect(201);
    staff.sees("/courses/c/requests", &["Sample Name (ada) · Double"]);
}

#[test]
fn the_audit_log_gives_an_assignments_title_and_the_terms_that_changed() {
    let course = Course::new();
    let path = format!("{DOUBLE}/terms?confirm=all");
    for terms in [r#"{"max_attempts": 3}"#, r#"{"max_attempts": 5}"#] {
        course.instructor.send("PATCH", &path, terms).expect(200);
    }

    let staff = Visitor::new(&course.server, &course.instructor);
    staff.sees("/courses/c/audit", &[": 3 → 5</p>", ">Double</td>"]);
}

#[test]
fn courses_of_one_title_show_their_short_names() {
    let course = Course::new();
    let staff = Visitor::new(&course.server, &course.instructor);
    assert!(!staff.page("/").contains("<small>c</small>"));

    let copy = json!({"slug": "next"});
    course.instructor.post("/courses/c/copy", copy).expect(201);

    staff.sees("/", &["<small>c</small>", "<small>next</small>"]);
}
