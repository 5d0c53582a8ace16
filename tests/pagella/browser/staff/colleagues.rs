//! Two people edit one thing at once, and neither undoes the other unseen.

use serde_json::json;

use super::{Course, DOUBLE, fields};
use crate::browser::{Browser, Visitor};

/// The page; its form's address; what a colleague saves; a change to another field from a tab that
/// was open before; the rows of which there is then exactly one; a change to the colleague's field
/// from that tab; and the conflict that it shows. `@` is the assignment.
#[rustfmt::skip]
const EDITS: &[[&str; 7]] = &[
    ["@/students/ada", "@/students/ada/marks", "points-a=3", "comment-a=Why?&points-b=1", "marks where points = 3 and comment = 'Why?'", "points-a=2,5", "a: Points | 3 | 2.5"],
    ["@/settings", "@/settings", "reveal=release&late_penalty_percent=2,5&max_attempts=5&pairs=true", "due_at=2099-01-01T10:00", "assignments where reveal = 'release' and late_penalty_percent = 2.5 and max_attempts = 5 and pairs and due_at is not null", "reveal=refresh", "Secret results are shown | When grades are released | After the next refresh"],
    ["@/settings", "@/settings/rubric", "title-0=Style&title-2=Oral&points-2=4", "points-1=6", "courses where (select string_agg(title || max_points, ' ' order by position) from rubric_items) = 'Style5 b6 Oral4'", "title-0=Form", "Form: Title | Style | Form"],
    ["@/extensions", "@/extensions", "username=ada&due_at=2099-02-01T10:00", "username=ada&extra_attempts=1", "extensions where due_at is not null and extra_attempts = 1", "username=ada&due_at=2099-03-01T10:00", "Due | 1 Feb 2099, 10:00 CET | 1 Mar 2099, 10:00 CET"],
    ["@/students/ada", "@/students/ada/override", "total=20&reason=Oral", "total=20&reason=Oral", "overrides where total = 20", "total=21,5&reason=Oral", "Total | 20 | 21.5"],
    ["@/students/ada", "@/students/ada/annul", "reason=Copied", "reason=Copied", "annulments", "reason=Bought", "Reason | Copied | Bought"],
    ["requests", "requests", "message=No", "message=No", "regrade_requests where answer = 'No'", "message=Yes", "Answer | No | Yes"],
    ["board/1", "board/1", "body=Room B&pinned=true", "title=Written exam", "notices where body = 'Room B' and pinned and title = 'Written exam'", "body=Room C", "Text | Room B | Room C"],
    ["settings", "settings", "title=New&route_projects=true", "refresh_schedule=0 6 * * *", "courses where title = 'New' and route_projects and refresh_schedule = '0 6 * * *'", "title=Newer", "Title | New | Newer"],
    ["settings", "settings/late-days", "days=3", "", "courses where late_days = 3", "days=2", "Late days | 3 | 2"],
    ["settings", "settings/sittings", "sitting=june&starts_at=2099-06-15T09:00", "sitting=july&starts_at=2099-07-15T09:00", "sittings where slug = 'june'", "sitting=june&starts_at=2099-06-16T09:00", "Start | 15 Jun 2099, 09:00 CEST | 16 Jun 2099, 09:00 CEST"],
    ["members/ada", "members/ada/sitting", "sitting=june", "sitting=june", "sitting_choices where sitting = 'june'", "sitting=july", "Exam sitting | june | july"],
    ["members/ada", "members/ada", "role=assistant", "role=student", "enrolments where role = 'assistant'", "role=instructor", "Role | Assistant | Instructor"],
];

#[test]
fn every_form_saves_only_its_senders_changes_and_shows_a_conflict() {
    let course = Course::new();
    course.set_rubric(&["a", "b"]);
    let requests = format!("/submissions/{}/regrade-requests", course.upload);
    (course.student.post(&requests, json!({"message": "Please"}))).expect(201);
    (course
        .instructor
        .post("/courses/c/notices", json!({"title": "Exam"})))
    .expect(201);
    let me = course.visitor(&course.instructor);
    let colleague = course.visitor(&course.server.enrol("c", "other", "instructor"));
    let count = |rows| course.server.database().count(rows);

    for [page, action, theirs, mine, both, clashing, shown] in EDITS {
        let (page, action) = (Course::address(page), Course::address(action));
        let old_tab = me.open(&page);
        colleague
            .submit(&page, &action, &fields(theirs))
            .expect(303);

        old_tab.submit(&action, &fields(mine)).expect(303);
        assert_eq!(count(both), 1, "{action}");

        let conflict = me.reads(old_tab.submit(&action, &fields(clashing)).expect(409));
        assert_eq!(conflict.question(), [*shown]);
        assert_eq!(count(both), 1, "{action}");
        conflict.agree().expect(303);
    }
    assert_eq!(count("marks where points = 2.5 and comment = 'Why?'"), 1);
    assert_eq!(count("regrade_requests where answer = 'Yes'"), 1);
}

#[test]
fn a_refused_save_that_is_corrected_leaves_a_colleagues_mark() {
    let course = Course::new();
    course.set_rubric(&["style", "report"]);
    let page = format!("{DOUBLE}/students/ada");
    let instructor = Browser::logged_in(&course.server, &course.instructor);
    let assistant = Browser::logged_in(
        &course.server,
        &course.server.enrol("c", "aide", "assistant"),
    );
    let marks = || {
        let sql = "select concat_ws(' ', item, points, comment) from marks order by item";
        course.server.database().sql(sql)
    };
    instructor.open(&page);
    assistant.open(&page).fill("#points-style", "4");
    assistant
        .fill("#marks [name=comment-style]", "Tidy")
        .follow("Save");

    instructor
        .fill("#points-report", "2.125")
        .follow("Save")
        .sees("two decimals");
    assert_eq!(instructor.value("#points-style"), "4");
    instructor
        .fill("#points-report", "2,5")
        .follow("Save")
        .sees("The marks are saved.");
    assert_eq!(marks(), ["report 2.5", "style 4 Tidy"]);

    // Typed before the colleague's save, and sent after a look at another page.
    instructor
        .fill("#marks [name=comment-style]", "Terse")
        .follow("Notices");
    assistant
        .fill("#marks [name=comment-style]", "Very tidy")
        .follow("Save");
    instructor
        .open(&page)
        .follow("Save")
        .sees("Very tidy")
        .sees("Terse")
        .inspect("conflict");
    instructor
        .fill("#marks [name=comment-style]", "Very tidy, but terse")
        .follow("Save");
    assert_eq!(marks(), ["report 2.5", "style 4 Very tidy, but terse"]);

    assistant
        .fill("#marks [name=comment-style]", "Mine")
        .follow("Save");
    assistant.follow("Discard my changes");
    assert_eq!(
        assistant.value("#marks [name=comment-style]"),
        "Very tidy, but terse"
    );
}

#[test]
fn an_old_tab_cannot_withdraw_or_decide_what_it_has_not_seen() {
    let course = Course::new();
    let (staff, me) = (&course.instructor, course.visitor(&course.instructor));
    let set_total = |total| {
        let body = json!({"total": total, "reason": "Oral"}).to_string();
        staff
            .send("PUT", &format!("{DOUBLE}/students/ada/override"), body)
            .expect(204);
    };
    set_total(20);
    let old_tab = me.open(&format!("{DOUBLE}/students/ada"));
    set_total(25);
    let refused = old_tab.submit(&format!("{DOUBLE}/students/ada/withdraw-override"), &[]);
    assert_eq!(me.reads(refused).question(), ["Total | 25 | –"]);

    staff
        .post(
            "/courses/c/notices",
            json!({"title": "Exam", "body": "Room A"}),
        )
        .expect(201);
    let old_tab = me.open("/courses/c/board/1");
    staff
        .send("PATCH", "/courses/c/notices/1", r#"{"body": "Room B"}"#)
        .expect(200);
    let refused = old_tab.submit("/courses/c/board/1/delete", &[]);
    assert_eq!(me.reads(refused).question(), ["Text | Room B | –"]);

    (course.server.database())
        .sql("update results set report = replace(report::text, 'accepted', 'needs_review')::json");
    let reviews = format!("{DOUBLE}/reviews");
    let old_tab = me.open(&reviews);
    me.submit(
        &reviews,
        &reviews,
        &fields("test=big&passed=false&reason=Lost"),
    )
    .expect(303);
    let refused = old_tab.submit(&reviews, &fields("test=big&passed=true&reason=Won"));
    assert_eq!(
        me.reads(refused).question(),
        ["big: Decision | It fails | It passes"]
    );
}

#[test]
fn an_old_tab_does_not_dismiss_an_annulled_pair() {
    use crate::similarity::{Class, TASK};
    let class = Class::new();
    for (student, work) in [("ada", 1), ("bob", 1), ("cyd", 2)] {
        class.hand_in(student, work);
    }
    class
        .teacher
        .post(&format!("{TASK}/similarity?wait=60"), json!({}));
    let id = &class.teacher.list(&format!("{TASK}/similarity/pairs"))[0]["id"];
    let pair = format!("{TASK}/similarity/pairs/{id}");
    let me = Visitor::new(&class.server, &class.teacher);
    let old_tab = me.open(&pair);
    me.submit(
        &pair,
        &format!("{pair}/annul"),
        &fields("student=bob&reason=The same"),
    )
    .expect(303);

    let refused = old_tab.submit(&format!("{pair}/dismiss"), &fields("reason=Common idiom"));
    let html = refused.expect(409).text();
    assert!(
        html.contains("The same") && html.contains("Common idiom"),
        "{html}"
    );
    let refused = old_tab.submit(
        &format!("{pair}/annul"),
        &fields("student=ada&reason=Bought"),
    );
    assert_eq!(me.reads(refused).question(), ["Reason | The same | Bought"]);
    assert_eq!(class.server.database().count("annulments"), 1);
    assert_eq!(
        class
            .server
            .database()
            .count("similar_pairs where decision = 'annulled'"),
        1
    );
}

#[test]
fn a_program_says_what_it_saw_and_is_shown_both_values() {
    let course = Course::new();
    course.set_rubric(&["a"]);
    let (staff, assistant) = (
        &course.instructor,
        course.server.enrol("c", "aide", "assistant"),
    );
    let mark = |query: &str, mark| {
        let path = format!("{DOUBLE}/students/ada/marks{query}");
        staff.send("PATCH", &path, json!({"a": mark}).to_string())
    };
    mark("", json!({"points": 3, "comment": "Tidy"})).expect(204);
    mark("", json!({"points": 4})).expect(204);

    let conflict = mark("?was-points-a=3", json!({"points": 1}))
        .expect(409)
        .json();
    let change = json!({"subject": "a", "field": "points", "now": 4, "afterwards": 1});
    assert_eq!(conflict["changes"], json!([change]));
    let agreed = format!(
        "?was-points-a=3&confirm={}",
        conflict["confirm"].as_str().unwrap()
    );
    mark(&agreed, json!({"points": 1})).expect(204);
    assert_eq!(
        course
            .server
            .database()
            .count("marks where points = 1 and comment = 'Tidy'"),
        1
    );

    let requests = format!("/submissions/{}/regrade-requests", course.upload);
    (course.student.post(&requests, json!({"message": "Please"}))).expect(201);
    let answer = "/courses/c/regrade-requests/1/answer";
    assistant
        .send("PUT", answer, r#"{"message": "Nope"}"#)
        .expect(204);
    assistant
        .send("PUT", answer, r#"{"message": "No"}"#)
        .expect(204);
    (staff.send("PUT", answer, r#"{"message": "Yes"}"#)).refused(409, r#""No" would become "Yes""#);
    (staff.send(
        "PUT",
        &format!("{answer}?was-message=No"),
        r#"{"message": "Yes"}"#,
    ))
    .expect(204);
}

#[test]
fn typing_the_first_date_again_after_a_refusal_meets_the_colleagues() {
    let course = Course::new();
    let (me, page) = (
        course.visitor(&course.instructor),
        format!("{DOUBLE}/settings"),
    );
    let first = fields("due_at=2099-01-01T10:00");
    me.submit(&page, &page, &first).expect(303);
    let old_tab = me.open(&page);
    me.submit(&page, &page, &fields("due_at=2098-01-01T10:00"))
        .expect(303);

    let mistake = fields("due_at=2097-01-01T10:00&max_attempts=0");
    let refused = me.reads(old_tab.submit(&page, &mistake).expect(422));
    let retyped = fields("due_at=2099-01-01T10:00&max_attempts=");
    let asked = me.reads(refused.submit(&page, &retyped).expect(409));
    assert_eq!(
        asked.question(),
        ["Due | 1 Jan 2098, 10:00 CET | 1 Jan 2099, 10:00 CET"]
    );
    asked.agree().expect(303);
    let saved = "assignments where extract(year from due_at) = 2099";
    assert_eq!(course.server.database().count(saved), 1);
}

#[test]
fn a_conflict_can_keep_the_colleagues_value_and_save_the_rest() {
    let course = Course::new();
    let (me, page) = (
        course.visitor(&course.instructor),
        format!("{DOUBLE}/settings"),
    );
    let old_tab = me.open(&page);
    me.submit(&page, &page, &fields("max_attempts=5"))
        .expect(303);

    let mine = fields("max_attempts=3&late_penalty_percent=10%");
    let asked = me.reads(old_tab.submit(&page, &mine).expect(409));
    me.send(&asked.again(&fields("_keep=theirs"), &[]))
        .expect(303);
    let both = "assignments where max_attempts = 5 and late_penalty_percent = 10";
    assert_eq!(course.server.database().count(both), 1);
}

#[test]
fn both_marking_pages_show_a_mark_from_before_the_pair() {
    let course = Course::new();
    course.set_rubric(&["a"]);
    let me = course.visitor(&course.instructor);
    let (page, settings) = (
        format!("{DOUBLE}/students/ada"),
        format!("{DOUBLE}/settings"),
    );
    me.submit(&settings, &settings, &fields("pairs=true"))
        .expect(303);
    me.submit(
        &page,
        &format!("{page}/marks"),
        &fields("points-a=4&comment-a=Clear"),
    )
    .expect(303);
    let bob = course.server.enrol("c", "bob", "student");
    let invitation = format!("{DOUBLE}/pair/invitation");
    (course.student.post(&invitation, json!({"username": "bob"}))).expect(204);
    bob.post(
        &format!("{DOUBLE}/pair/acceptance"),
        json!({"username": "ada"}),
    )
    .expect(204);

    me.sees(&page, &["Their partner does not have this mark"]);
    me.sees(
        &format!("{DOUBLE}/students/bob"),
        &["Their partner has", "Clear"],
    );
}
