//! What a page costs does not grow with the class.

use super::{Course, DOUBLE};
use crate::browser::{Meter, Visitor};
use crate::campus::{DOUBLER, doubling_assignment};

/// Enrols students, each with a copy of the upload that there is, and all that staff's pages list.
fn grow(course: &Course, first: usize, last: usize) {
    course.server.database().sql(&format!(
        r#"set session_replication_role = replica;
        insert into users (username, name)
        select 'student.number.' || n, 'Student With A Long Name ' || n from generate_series({first}, {last}) n;
        create temporary table made as
        select id as student, gen_random_uuid() as submission, name, username from users
        where username like 'student.%' and id not in (select user_id from enrolments);
        insert into enrolments (course_id, user_id, role, name, email)
        select courses.id, student, 'student', name, username || '@students.example.org' from made, courses;

        insert into submissions (id, assignment_id, user_id, upload, program, language, submitted_at, status, version,
                                 result_id, result_grade, result_bonus)
        select submission, assignment_id, student, upload, program, language,
               submitted_at - student * interval '9 minutes', 'graded', 1, 1000000 + student, (student + 1) % 31, 0
        from made, submissions where id = '{upload}';
        insert into results (id, submission_id, assignment_id, version, fingerprint, facts, report, grade, bonus,
                             max_grade, max_bonus, graded_at) overriding system value
        select results.version * 1000000 + student, submission, assignment_id, version, fingerprint, facts,
               replace(report::text, 'accepted', 'wrong_answer')::json, (student + version) % 31, 0, max_grade, max_bonus, graded_at
        from made, results where submission_id = '{upload}';
        insert into submission_authors select submission, id, student from made, assignments where slug = 'double';

        insert into extensions (assignment_id, user_id, extra_attempts)
        select id, student, 1 from made, assignments where slug = 'double';
        insert into overrides select id, student, 17.25, 'By hand' from made, assignments where slug <> 'double';
        insert into regrade_requests (submission_id, assignment_id, user_id, message, asked_at)
        select submission, id, student, 'Please look again', now() from made, assignments where slug = 'double';
        insert into audit_log (course_id, at, actor, assignment_id, student, submission, event)
        select course_id, now(), student, id, student, submission, '{{"kind": "submitted"}}' from made, assignments
        where slug = 'double';
        analyze"#,
        upload = course.upload,
    ));
}

#[test]
fn a_page_is_light_and_makes_as_many_queries_for_3000_students_as_for_30() {
    let course = Course::new();
    let staff = &course.instructor;
    for number in 1..=11 {
        let path = format!("/courses/c/assignments/another-exercise-{number}");
        staff
            .send("PUT", &path, doubling_assignment(&[]))
            .expect(201);
    }
    let next_version = doubling_assignment(&[("tests/secret/big.out", "0\n")]);
    staff
        .send("PUT", &format!("{DOUBLE}?preview=true"), next_version)
        .expect(200);
    course.server.drain();
    let meter = Meter::beside(&course.server, &["--workers", "0"]);
    let measure = || {
        course
            .pages()
            .into_iter()
            .map(|page| (meter.queries(staff, &page), page))
            .collect::<Vec<_>>()
    };

    grow(&course, 2, 30);
    let few = measure();
    grow(&course, 31, 3000);

    assert_eq!(measure(), few);
    let visitor = Visitor::new(&course.server, staff);
    visitor.sees("/courses/c/gradebook?page=999", &["3,000 of 3,000"]);
    visitor.sees(&format!("{DOUBLE}/versions"), &["1–50 of 3,000"]);
}

#[test]
fn long_programs_and_their_differences_are_cut_to_a_light_page() {
    let course = Course::new();
    let long = DOUBLER.to_owned() + &"# <a> & \"quoted\" <b> & 'more' <c>\n".repeat(5000);
    let after = course.student.submit(DOUBLE, long);

    let page = format!("{DOUBLE}/compare?before={}&after={after}", course.upload);
    let staff = Visitor::new(&course.server, &course.instructor);
    staff.sees(&page, &["More differs than fits"]);
    staff.sees(&format!("{DOUBLE}/students/ada"), &["quoted"]);
}
