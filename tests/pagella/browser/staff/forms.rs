//! Who may open each page and send each form, and what the forms do.

use serde_json::json;

use super::{Course, DOUBLE};
use crate::browser::{Visitor, translations};
use crate::campus::{Reply, User, zip};

/// An address below the course, where `@` is the assignment; the fields; whether an assistant may
/// send them; and the rows of which there is exactly one afterwards.
#[rustfmt::skip]
const FORMS: &[(&str, &str, bool, &str)] = &[
    ("settings", "title=New&time_zone=UTC&refresh_schedule=0 5 * * *&route_projects=true", false, "courses where title = 'New' and route_projects"),
    ("settings", "title=New", false, "courses where not route_projects"),
    ("settings/late-days", "days=3", false, "courses where late_days = 3"),
    ("settings/sittings", "sitting=june&starts_at=2099-06-15T09:00", false, "sittings"),
    ("settings/sittings", "sitting=july&starts_at=2099-07-15T09:00", false, "sittings where slug = 'july'"),
    ("settings/sittings/remove", "sitting=july", false, "sittings"),
    ("members/bob/sitting", "sitting=june", false, "sitting_choices"),
    ("roster/person", "username=New&name=A, \"B\"&role=assistant", false, "enrolments where name = 'A, \"B\"' and role = 'assistant'"),
    ("members/new", "held=true", false, "enrolments where is_held"),
    ("members/new", "role=student", false, "enrolments where is_held and role = 'student'"),
    ("members/new/remove", "", false, "former_members"),
    ("join-code", "", false, "courses where join_code is not null"),
    ("join-code/off", "", false, "courses where join_code is null"),
    ("board", "title=Hello&pinned=true", true, "notices where pinned"),
    ("board/1", "title=Edited", true, "notices where title = 'Edited' and not pinned"),
    ("board/1/delete", "", true, "courses where not exists (select from notices)"),
    ("requests", "request=1&message=No", true, "regrade_requests where answer = 'No'"),
    ("refreshes", "", false, "refreshes"),
    ("assignments", "builtin=othello&opens_at=2099-01-01T08:00", false, "assignments where slug = 'othello' and opens_at is not null"),
    ("@/settings", "due_at=2099-05-01T00:00&max_attempts=4&counts=best&reveal=release&pairs=true", false, "assignments where max_attempts = 4 and counts = 'best' and pairs and due_at is not null"),
    ("@/settings/rubric", "item=&title-0=Qualità&points-0=2,5&item=&title-1=qualita&points-1=0&item=", false, "rubric_items where slug = 'qualita-2' and max_points = 0"),
    ("@/students/ada/marks", "item=qualita&points-qualita=1,25", true, "marks where points = 1.25"),
    ("@/settings/rubric", "item=qualita&title-0=Renamed&points-0=2", false, "rubric_items join marks on item = slug where title = 'Renamed'"),
    ("@/students/ada/comments/{id}", "file=main.asm&line=2&text=Why?", true, "line_comments"),
    ("@/students/ada/comments/{id}/remove", "comment=1", true, "courses where not exists (select from line_comments)"),
    ("@/students/ada/override", "total=18&reason=Oral", false, "overrides where total = 18"),
    ("@/students/ada/withdraw-override", "", false, "audit_log where event->>'kind' = 'override_withdrawn'"),
    ("@/students/ada/annul", "reason=Copied", false, "annulments"),
    ("@/students/ada/reinstate", "", false, "audit_log where event->>'kind' = 'reinstated'"),
    ("@/extensions", "username=ada&extra_attempts=2", false, "extensions where extra_attempts = 2"),
    ("@/extensions/withdraw", "username=ada", false, "audit_log where event->'extension' = 'null'"),
    ("@/settings/release", "", false, "assignments where released_at is not null"),
    ("@/settings/withdraw-release", "", false, "audit_log where event->>'kind' = 'release_withdrawn'"),
    ("@/versions", "builtin=othello&how=publish", false, "assignments where version = 2"),
    ("@/versions/stage", "version=1", false, "assignments where staged_version = 1"),
    ("@/versions/discard", "", false, "audit_log where event->>'kind' = 'version_discarded'"),
    ("@/versions/apply", "version=1", false, "assignments where slug = 'double' and version = 1"),
    ("settings/archive", "", false, "courses where archived_at is not null"),
    ("settings/copy", "slug=next", false, "courses where slug = 'next'"),
    ("settings/unarchive", "", false, "courses where slug = 'c' and archived_at is null"),
];

impl Course {
    fn visitor(&self, user: &User) -> Visitor {
        Visitor::new(&self.server, user)
    }

    fn post(&self, user: &User, path: &str, fields: &str) -> Reply {
        let fields = fields.replace("{id}", &self.upload);
        let fields: Vec<_> = fields
            .split('&')
            .filter_map(|field| field.split_once('='))
            .collect();
        self.visitor(user)
            .post(&path.replace("{id}", &self.upload), &fields)
    }

    fn send_file(&self, user: &User, path: &str, content: &[u8]) -> Reply {
        let (kind, body) = User::form(&[("sent", content)]);
        self.request(user, "POST", path, "", (&kind, &body))
    }

    fn request(
        &self,
        user: &User,
        method: &str,
        path: &str,
        cookie: &str,
        (kind, body): (&str, &[u8]),
    ) -> Reply {
        let cookies = format!("pagella-session={}; {cookie}", user.token.as_ref().unwrap());
        let headers = [("Cookie", cookies.as_str()), ("Content-Type", kind)];
        self.server.anonymous().request(
            method,
            &format!("{}{path}", self.server.url),
            &headers,
            body,
        )
    }
}

#[test]
fn each_form_does_its_work_for_those_who_may_send_it_and_for_nobody_else() {
    let course = Course::new();
    let assistant = course.server.enrol("c", "helper", "assistant");
    course.server.enrol("c", "bob", "student");
    let request = format!("/submissions/{}/regrade-requests", course.upload);
    course
        .student
        .post(&request, json!({"message": "Please"}))
        .expect(201);

    for (path, fields, is_for_assistants, rows) in FORMS {
        let path = format!("/courses/c/{}", path.replace('@', "assignments/double"));
        assert_eq!(
            course.post(&course.student, &path, fields).status,
            403,
            "{path}"
        );
        let mut reply = course.post(&assistant, &path, fields);
        if !is_for_assistants {
            assert_eq!(reply.status, 403, "{path}");
            reply = course.post(&course.instructor, &path, fields);
        }
        assert_eq!(reply.status, 303, "{path}: {}", reply.text());
        assert_eq!(course.server.database().count(rows), 1, "{path}");
    }

    // By now the audit log holds most kinds of event, and each page has something to show.
    for page in course.pages() {
        course.visitor(&course.student).get(&page).expect(403);
        course.visitor(&assistant).page(&page);
        course.visitor(&course.instructor).in_italian().page(&page);
    }
    let gradebooks = [".csv", ".xlsx", "-moodle.csv", "-canvas.csv"]
        .map(|form| format!("/courses/c/gradebook{form}"));
    let files = ["folder.zip", "counting.zip", "all.zip", "statistics.csv"]
        .map(|file| format!("{DOUBLE}/files/{file}"));
    for file in gradebooks.iter().chain(&files) {
        course.visitor(&course.student).get(file).expect(403);
        let download = course.visitor(&assistant).get(file).expect(200);
        assert!(
            download
                .header("content-disposition")
                .starts_with("attachment"),
            "{file}"
        );
    }
}

#[test]
fn every_kind_of_audit_event_has_its_words() {
    let document = serde_json::to_value(pagella::api::document()).unwrap();
    let words = translations::read("locales/en");
    for event in document["components"]["schemas"]["AuditEvent"]["oneOf"]
        .as_array()
        .unwrap()
    {
        let kind = event["properties"]["kind"]["enum"][0].as_str().unwrap();
        assert!(words.contains(&format!("\nst-event-{kind} =")), "{kind}");
    }
}

#[test]
fn saving_a_page_leaves_what_its_user_did_not_change() {
    let course = Course::new();
    let staff = &course.instructor;
    let item = |slug| json!({"slug": slug, "title": slug, "max_points": 5});
    staff
        .send(
            "PUT",
            &format!("{DOUBLE}/rubric"),
            json!({"items": [item("a"), item("b")]}).to_string(),
        )
        .expect(200);
    staff
        .send(
            "PATCH",
            &format!("{DOUBLE}/terms"),
            r#"{"due_at": "2099-04-29 23:59:59"}"#,
        )
        .expect(200);
    let marking = format!("{DOUBLE}/students/ada");
    let marks = format!("{marking}/marks");

    // Two markers, whose pages both showed no marks.
    course
        .post(staff, &marks, "item=a&item=b&points-a=1")
        .expect(303);
    course
        .post(staff, &marks, "item=a&item=b&points-b=2")
        .expect(303);
    assert_eq!(course.server.database().count("marks"), 2);

    let terms = "due_at=2099-04-29T23:59&was-due_at=2099-04-29T23:59&counts=best&reveal=at_once";
    course
        .post(staff, &format!("{DOUBLE}/settings"), terms)
        .expect(303);
    assert_eq!(
        course
            .server
            .database()
            .count("assignments where extract(second from due_at) = 59"),
        1
    );

    let too_much =
        format!("_page={marking}&_form=marks&item=a&points-a=7&comment-a=Kept <as> typed");
    let refused = course.post(staff, &marks, &too_much).expect(422).text();
    assert!(
        refused.contains("goes from 0 to 5") && refused.contains("Kept &#60;as&#62; typed"),
        "{refused}"
    );
    course
        .post(
            staff,
            "/courses/c/assignments",
            "builtin=othello&slug=double",
        )
        .expect(409);
}

#[test]
fn a_students_page_shows_no_other_students_program() {
    let course = Course::new();
    course.server.enrol("c", "niccolò+o'c", "student");
    let staff = course.visitor(&course.instructor);
    let theirs = format!("{DOUBLE}/students/niccol%C3%B2%2Bo%27c");

    staff.sees(
        &format!("{DOUBLE}/students?search=NICCOLO"),
        &[&theirs, "1–1 of 1"],
    );
    staff.sees(&theirs, &["Nothing handed in"]);
    staff
        .get(&format!("{theirs}?submission={}", course.upload))
        .expect(404);
}

#[test]
fn the_view_as_a_student_only_reads_and_is_only_for_staff() {
    let course = Course::new();
    let (staff, classmate) = (
        &course.instructor,
        course.server.enrol("c", "bob", "student"),
    );
    staff
        .send(
            "PUT",
            &format!("{DOUBLE}/students/ada/override"),
            r#"{"total": 11.75, "reason": "Unreleased"}"#,
        )
        .expect(204);
    course.server.create_course("other");
    course.server.enrol("other", "ada", "student");
    let elsewhere = "/courses/other/assignments/double";
    course
        .server
        .admin()
        .send("PUT", elsewhere, crate::campus::doubling_assignment(&[]))
        .expect(201);
    let theirs_elsewhere = course.student.submit(elsewhere, "nop");

    course
        .post(&classmate, "/courses/c/members/ada/view", "")
        .expect(403);
    let begun = course
        .post(staff, "/courses/c/members/ada/view", "")
        .expect(303);
    let cookie = begun.header("set-cookie").split(';').next().unwrap();
    let get = |user, path: &str| course.request(user, "GET", path, cookie, ("text/plain", b""));

    let report = format!("/submissions/{}", course.upload);
    for page in ["/courses/c", DOUBLE, &report] {
        let html = get(staff, page).expect(200).text();
        assert!(
            html.contains("as ada sees it") && !html.contains("11.75") && !html.contains(">big<"),
            "{html}"
        );
    }
    get(&classmate, &report).expect(404);
    get(staff, "/courses/other").expect(404);
    get(staff, &format!("/submissions/{theirs_elsewhere}")).expect(403);
    assert!(
        !get(staff, "/account")
            .expect(200)
            .text()
            .contains("ada@example.org")
    );
    let (kind, body) = User::form(&[("main.asm", b"nop")]);
    course
        .request(
            staff,
            "POST",
            &format!("{DOUBLE}/submissions"),
            cookie,
            (&kind, &body),
        )
        .expect(403);
    assert_eq!(course.server.database().count("submissions"), 2);
}

#[test]
fn only_an_instructor_can_send_a_large_archive_and_a_worksheet_names_its_strangers() {
    let course = Course::new();
    let (bulk, large) = (format!("{DOUBLE}/files/bulk"), vec![0; 17 << 20]);
    course.send_file(&course.student, &bulk, &large).expect(413);
    assert!(
        course
            .send_file(&course.instructor, &bulk, &large)
            .expect(422)
            .text()
            .contains("not a whole zip")
    );
    let class = zip([("ada/main.asm", &b"nop"[..])]);
    course.send_file(&course.student, &bulk, &class).expect(403);

    let header = "Identifier,Full name,Email address,Grade,Maximum Grade,Last modified (grade)\n";
    let sheet = format!("{header}Participant 1,ada,ada@example.org,,30,-\n");
    let fill = |sheet: &str| {
        course.send_file(
            &course.instructor,
            &format!("{DOUBLE}/files/worksheet"),
            sheet.as_bytes(),
        )
    };
    assert!(
        fill(&sheet)
            .expect(200)
            .text()
            .contains("ada@example.org,30")
    );
    let stranger = format!("{sheet}Participant 2,Nobody,nobody@example.org,,30,-\n");
    assert!(
        fill(&stranger)
            .expect(422)
            .text()
            .contains("match no single student: 3")
    );
}

#[test]
fn a_failed_grading_is_shown_with_its_cause_and_retried() {
    let course = Course::new();
    course
        .server
        .database()
        .sql("update submissions set status = 'failed', failure = 'the <checker> crashed'");
    let staff = course.visitor(&course.instructor);
    staff.sees(&format!("{DOUBLE}/dashboard"), &["1 grading failed"]);
    staff.sees("/courses/c/refreshes", &["the &#60;checker&#62; crashed"]);

    course
        .post(&course.student, "/courses/c/refreshes/retry", "")
        .expect(403);
    course
        .post(
            &course.instructor,
            "/courses/c/refreshes/retry",
            "submission={id}",
        )
        .expect(303);

    assert_eq!(course.student.report(&course.upload)["status"], "graded");
}

#[test]
fn an_undecided_test_is_decided_and_the_decision_withdrawn() {
    let course = Course::new();
    let (database, page) = (course.server.database(), format!("{DOUBLE}/reviews"));
    database
        .sql("update results set report = replace(report::text, 'accepted', 'needs_review')::json");
    let staff = course.visitor(&course.instructor);
    staff.sees(&page, &[&course.upload, ">big<"]);

    let decision = "submission={id}&test=big&passed=false&reason=Lost";
    course.post(&course.student, &page, decision).expect(403);
    course.post(&course.instructor, &page, decision).expect(303);
    assert_eq!(
        database.count("reviews where test = 'big' and not passed"),
        1
    );

    staff.sees("/courses/c/audit", &["Change the decision"]);
    staff.sees(
        &format!("{page}?submission={}&test=big", course.upload),
        &["Withdraw"],
    );
    course
        .post(&course.instructor, &page, "submission={id}&test=big")
        .expect(303);
    assert_eq!(database.count("reviews"), 0);
}

#[test]
fn an_admin_resets_exports_and_erases_an_account() {
    let course = Course::new();
    let admin = course.server.act_as("admin");
    let account = "/admin/account?username=ada";
    for page in ["/admin", account, "/admin/account/data.zip?username=ada"] {
        course.visitor(&course.instructor).get(page).expect(403);
        course.visitor(&admin).get(page).expect(200);
    }
    let send = |form: &str, fields: &str| {
        let (path, fields) = (
            format!("/admin/account/{form}"),
            format!("_page={account}&username=ada&{fields}"),
        );
        assert!(
            course.post(&course.instructor, &path, &fields).status >= 403,
            "{form}"
        );
        course.post(&admin, &path, &fields)
    };

    assert!(send("reset", "").expect(200).text().contains("/resets/"));
    assert!(
        send("tokens", "scope=read&label=Script")
            .expect(200)
            .text()
            .contains("pgl_")
    );
    let token = &course
        .server
        .database()
        .sql("select id::text from tokens where label = 'Script'")[0];
    send("tokens/revoke", &format!("token={token}")).expect(303);
    assert_eq!(
        course
            .server
            .database()
            .count("tokens where label = 'Script' and revoked_at is null"),
        0
    );
    send("erase", "confirmation=bob").expect(422);
    assert!(
        send("erase", "confirmation=ada")
            .expect(200)
            .text()
            .contains("Uploads deleted: 1")
    );
}
