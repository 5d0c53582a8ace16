//! Who may open each page and send each form, and what the forms do.

use serde_json::json;

use super::{Course, DOUBLE, fields};
use crate::browser::form::Filled;
use crate::browser::translations;
use crate::campus::{Reply, User, zip};

/// A page and its form's address, where `@` is the assignment; the fields; whether an assistant may
/// send them; and the rows of which there is exactly one afterwards.
#[rustfmt::skip]
const FORMS: &[(&str, &str, &str, bool, &str)] = &[
    ("settings", "settings", "title=New&time_zone=UTC&refresh_schedule=0 5 * * *&route_projects=true", false, "courses where title = 'New' and route_projects"),
    ("settings", "settings", "route_projects=", false, "courses where not route_projects"),
    ("settings", "settings/late-days", "days=3", false, "courses where late_days = 3"),
    ("settings", "settings/sittings", "sitting=june&starts_at=2099-06-15T09:00", false, "sittings"),
    ("settings", "settings/sittings", "sitting=july&starts_at=2099-07-15T09:00", false, "sittings where slug = 'july'"),
    ("settings", "settings/sittings/remove", "sitting=july", false, "sittings"),
    ("members/bob", "members/bob/sitting", "sitting=june", false, "sitting_choices"),
    ("roster", "roster/person", "username=New&name=A, \"B\"&role=assistant", false, "enrolments where name = 'A, \"B\"' and role = 'assistant'"),
    ("members/bob", "members/bob", "held=true", false, "enrolments where is_held"),
    ("members/bob", "members/bob", "role=assistant", false, "enrolments where is_held and role = 'assistant'"),
    ("members/bob", "members/bob/remove", "", false, "former_members"),
    ("invitations", "join-code", "", false, "courses where join_code is not null"),
    ("invitations", "join-code/off", "", false, "courses where join_code is null"),
    ("board", "board", "title=Hello&pinned=true", true, "notices where pinned"),
    ("board/1", "board/1", "title=Edited&pinned=", true, "notices where title = 'Edited' and not pinned"),
    ("board/1", "board/1/delete", "", true, "courses where not exists (select from notices)"),
    ("requests", "requests", "request=1&message=No", true, "regrade_requests where answer = 'No'"),
    ("assignments", "refreshes", "", false, "refreshes"),
    ("assignments", "assignments", "builtin=othello&opens_at=2099-01-01T08:00", false, "assignments where slug = 'othello' and opens_at is not null"),
    ("@/settings", "@/settings", "due_at=2099-05-01T00:00&max_attempts=4&counts=best&reveal=release&pairs=true", false, "assignments where max_attempts = 4 and counts = 'best' and pairs and due_at is not null"),
    ("@/settings", "@/settings/rubric", "title-0=Qualità&points-0=2,5&title-1=qualita&points-1=0", false, "rubric_items where slug = 'qualita-2' and max_points = 0"),
    ("@/students/ada", "@/students/ada/marks", "points-qualita=1,25", true, "marks where points = 1.25"),
    ("@/settings", "@/settings/rubric", "title-0=Renamed&points-0=2", false, "rubric_items join marks on item = slug where title = 'Renamed'"),
    ("@/students/ada", "@/students/ada/comments/{id}", "file=main.asm&line=2&text=Why?", true, "line_comments"),
    ("@/students/ada", "@/students/ada/comments/{id}/remove", "comment=1", true, "courses where not exists (select from line_comments)"),
    ("@/students/ada", "@/students/ada/override", "total=18&reason=Oral", false, "overrides where total = 18"),
    ("@/students/ada", "@/students/ada/withdraw-override", "", false, "audit_log where event->>'kind' = 'override_withdrawn'"),
    ("@/students/ada", "@/students/ada/annul", "reason=Copied", false, "annulments"),
    ("@/students/ada", "@/students/ada/reinstate", "", false, "audit_log where event->>'kind' = 'reinstated'"),
    ("@/extensions", "@/extensions", "username=ada&extra_attempts=2", false, "extensions where extra_attempts = 2"),
    ("@/extensions", "@/extensions/withdraw", "username=ada", false, "audit_log where event->'extension' = 'null'"),
    ("@/settings", "@/settings/release", "", false, "assignments where released_at is not null"),
    ("@/settings", "@/settings/withdraw-release", "", false, "audit_log where event->>'kind' = 'release_withdrawn'"),
    ("@/versions", "@/versions", "builtin=othello&how=publish", false, "assignments where version = 2"),
    ("@/versions", "@/versions/stage", "version=1", false, "assignments where staged_version = 1"),
    ("@/versions", "@/versions/discard", "", false, "audit_log where event->>'kind' = 'version_discarded'"),
    ("@/versions", "@/versions/apply", "version=1", false, "assignments where slug = 'double' and version = 1"),
    ("settings", "settings/archive", "", false, "courses where archived_at is not null"),
    ("settings", "settings/copy", "slug=next", false, "courses where slug = 'next'"),
    ("settings", "settings/unarchive", "", false, "courses where slug = 'c' and archived_at is null"),
];

impl Course {
    /// The form as the page of its `owner` has it. Others may try to send it too.
    #[track_caller]
    fn fill(&self, owner: &User, page: &str, action: &str, typed: &str) -> Filled {
        let [action, typed] = [action, typed].map(|text| text.replace("{id}", &self.upload));
        self.visitor(owner)
            .open(page)
            .fill(&action, &fields(&typed), &[])
    }

    fn send(&self, user: &User, form: &Filled) -> Reply {
        self.visitor(user).send(form)
    }

    #[track_caller]
    fn send_file(&self, user: &User, action: &str, content: &[u8]) -> Reply {
        let instructor = self.visitor(&self.instructor);
        let page = instructor.open(&format!("{DOUBLE}/files"));
        self.send(user, &page.fill(action, &[], &[("sent", content)]))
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
    course.give_password("bob");
    let request = format!("/submissions/{}/regrade-requests", course.upload);
    course
        .student
        .post(&request, json!({"message": "Please"}))
        .expect(201);

    for (page, path, typed, is_for_assistants, rows) in FORMS {
        let path = Course::address(path);
        let owner = if *is_for_assistants {
            &assistant
        } else {
            &course.instructor
        };
        let form = course.fill(owner, &Course::address(page), &path, typed);
        assert_eq!(course.send(&course.student, &form).status, 403, "{path}");
        if !is_for_assistants {
            assert_eq!(course.send(&assistant, &form).status, 403, "{path}");
        }
        let reply = course.send(owner, &form);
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
    let both =
        ["points-a=1", "points-b=2"].map(|typed| course.fill(staff, &marking, &marks, typed));
    for form in &both {
        course.send(staff, form).expect(303);
    }
    assert_eq!(course.server.database().count("marks"), 2);

    let (me, settings) = (course.visitor(staff), format!("{DOUBLE}/settings"));
    me.submit(&settings, &settings, &fields("counts=best"))
        .expect(303);
    assert_eq!(
        course
            .server
            .database()
            .count("assignments where extract(second from due_at) = 59"),
        1
    );

    let too_much = fields("points-a=7&comment-a=Kept <as> typed");
    let refused = me.submit(&marking, &marks, &too_much).expect(422).text();
    assert!(
        refused.contains("goes from 0 to 5") && refused.contains("Kept &#60;as&#62; typed"),
        "{refused}"
    );
    let list = "/courses/c/assignments";
    me.submit(list, list, &fields("builtin=othello&slug=double"))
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

    let view = course.fill(
        staff,
        "/courses/c/members/ada",
        "/courses/c/members/ada/view",
        "",
    );
    course.send(&classmate, &view).expect(403);
    let begun = course.send(staff, &view).expect(303);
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
    let (bulk, large) = (format!("{DOUBLE}/files/bulk"), vec![0; 65 << 20]);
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

    let page = "/courses/c/refreshes";
    let retry = course.fill(
        &course.instructor,
        page,
        &format!("{page}/retry"),
        "submission={id}",
    );
    course.send(&course.student, &retry).expect(403);
    course.send(&course.instructor, &retry).expect(303);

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
    let decision = course.fill(&course.instructor, &page, &page, decision);
    course.send(&course.student, &decision).expect(403);
    course.send(&course.instructor, &decision).expect(303);
    assert_eq!(
        database.count("reviews where test = 'big' and not passed"),
        1
    );

    staff.sees("/courses/c/audit", &["Change the decision"]);
    let revising = format!("{page}?submission={}&test=big", course.upload);
    staff.sees(&revising, &["Withdraw"]);
    staff
        .submit(&revising, &page, &fields("reason=A slip"))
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
    let send = |action: &str, typed: &str| {
        let form = course.fill(&admin, account, &format!("/admin/account/{action}"), typed);
        assert!(
            course.send(&course.instructor, &form).status >= 403,
            "{action}"
        );
        course.send(&admin, &form)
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
