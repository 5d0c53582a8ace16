//! Harm is shown before it is done, and success is reported only when it happened.

use serde_json::json;

use super::{Course, DOUBLE, fields};
use crate::browser::Browser;
use crate::campus::{DOUBLER, Server, doubling_assignment};

const SETTINGS: &str = "/courses/c/assignments/double/settings";

/// A path of the API, and the JSON that it is sent.
type Request = (&'static str, &'static str);

/// What is set beforehand through the API; the page, its form and the change; and the total that is
/// left. Before the change the total is 30, for work that arrived on 25 October 2026 at 19:30 in Rome.
#[rustfmt::skip]
const HARMS: &[(&[Request], [&str; 4])] = &[
    (&[("@/terms", r#"{"due_at": "2026-10-30"}"#)], ["@/settings", "@/settings", "due_at=2025-10-30T10:00", "0"]),
    (&[("@/terms", r#"{"due_at": "2026-10-20", "closes_at": "2026-10-30"}"#)], ["@/settings", "@/settings", "closes_at=", "0"]),
    (&[("@/terms", r#"{"due_at": "2026-10-24", "late_penalty_percent": 0}"#)], ["@/settings", "@/settings", "late_penalty_percent=10", "27"]),
    (&[("@/terms", r#"{"late_penalty_percent": 10}"#), ("late-days", r#"{"days": 1}"#)], ["settings", "settings/late-days", "days=0", "27"]),
    // The clocks go back that night in Rome, which makes the day of grace an hour longer.
    (&[("@/terms", r#"{"due_at": "2026-10-24 20:00"}"#), ("late-days", r#"{"days": 1}"#)], ["settings", "settings", "time_zone=UTC", "27"]),
    (&[("late-days", r#"{"days": 0}"#), ("@/students/ada/extension", r#"{"due_at": "2026-10-30"}"#)], ["@/extensions?username=ada", "@/extensions", "due_at=2026-10-25T10:00", "27"]),
    (&[("@/students/ada/extension", r#"{"due_at": "2026-10-30"}"#)], ["@/extensions", "@/extensions/withdraw", "username=ada", "24"]),
    (&[("sittings/a", r#"{"starts_at": "2026-11-10"}"#), ("students/ada/sitting", r#"{"sitting": "a"}"#), ("@/terms", r#"{"due_at": null, "days_before_sitting": 1}"#)], ["settings", "settings/sittings", "sitting=a&starts_at=2026-10-26T09:00", "27"]),
    (&[("sittings/b", r#"{"starts_at": "2026-12-10"}"#), ("students/ada/sitting", r#"{"sitting": "b"}"#)], ["members/ada", "members/ada/sitting", "sitting=a", "27"]),
];

impl Course {
    fn standing(&self, username: &str) -> serde_json::Value {
        let grades = self
            .instructor
            .get(&format!("/courses/c/students/{username}/grades"));
        grades.json()["standings"][0].clone()
    }
}

#[test]
fn every_change_that_lowers_accepted_work_shows_who_loses_what_and_asks() {
    let course = Course::on(Server::at("2026-10-25T19:30:00+01:00", &[]));
    let me = course.visitor(&course.instructor);
    let total = || course.standing("ada")["total"].to_string();
    for (before, [page, action, change, left]) in HARMS {
        for (path, body) in *before {
            let method = if path.ends_with("terms") {
                "PATCH"
            } else {
                "PUT"
            };
            let reply =
                (course.instructor).send(method, &(Course::address(path) + "?confirm=all"), body);
            assert!(reply.status < 300, "{path}: {}", reply.text());
        }
        assert_eq!(total(), "30", "before {change}");

        let reply = me.submit(
            &Course::address(page),
            &Course::address(action),
            &fields(change),
        );
        let asked = me.reads(reply.expect(409));
        assert_eq!(
            asked.question(),
            [format!("ada (ada), Double: Total | 30 | {left}")]
        );
        assert_eq!(total(), "30", "unconfirmed {change}");
        asked.agree().expect(303);
        assert_eq!(total(), *left, "{change}");
    }
}

#[test]
fn a_mistyped_year_is_caught_in_the_browser_and_agreement_covers_only_what_was_shown() {
    let course = Course::new();
    let browser = Browser::logged_in(&course.server, &course.instructor);
    browser
        .open(SETTINGS)
        .sets("#terms-due_at", "2020-04-30T00:00");
    browser
        .follow("Save dates and rules")
        .sees("ada (ada), Double")
        .inspect("harm");
    browser
        .follow("Save dates and rules")
        .sees("Nothing is saved yet.");

    course
        .server
        .enrol("c", "bob", "student")
        .submit(DOUBLE, DOUBLER);
    course.server.drain();
    browser.follow("Do it anyway").sees("bob (bob), Double");
    assert_eq!(course.standing("ada")["total"], 30);
    browser.follow("Do it anyway").sees("Saved.");
    assert_eq!(course.standing("bob")["total"], 0);
}

#[test]
fn the_api_asks_too_also_about_work_that_is_still_being_graded() {
    let course = Course::new();
    let close = |query: &str| {
        let path = format!("{DOUBLE}/terms{query}");
        course
            .instructor
            .send("PATCH", &path, r#"{"due_at": "2020-01-01"}"#)
    };
    let asked = close("").expect(409).json();
    let loss =
        json!({"subject": "ada (ada), Double", "field": "total", "now": 30, "afterwards": 0});
    assert_eq!(asked["changes"], json!([loss]));

    (course.server.database())
        .sql("update submissions set result_id = null, result_grade = null, result_bonus = null, status = 'failed'");
    let agreed =
        |asked: serde_json::Value| format!("?confirm={}", asked["confirm"].as_str().unwrap());
    let asked = close(&agreed(asked)).expect(409).json();
    assert_eq!(asked["changes"][0]["field"], "in_time");
    close(&agreed(asked)).expect(200);
}

#[test]
fn marks_that_pass_to_an_unread_upload_are_to_be_marked_again() {
    let course = Course::new();
    course.set_rubric(&["a"]);
    let me = course.visitor(&course.instructor);
    let (page, marks) = (
        format!("{DOUBLE}/students/ada"),
        format!("{DOUBLE}/students/ada/marks"),
    );
    let to_mark = || {
        course
            .instructor
            .list(&format!("{DOUBLE}/students?condition=unmarked"))
            .len()
    };
    me.submit(&page, &marks, &fields("points-a=4")).expect(303);
    assert_eq!(to_mark(), 0);

    let old_tab = me.open(&page);
    course.student.submit(DOUBLE, format!("{DOUBLER}nop\n"));
    course.server.drain();
    assert_eq!(
        (to_mark(), &course.standing("ada")["total"]),
        (1, &json!(34))
    );
    let saved = old_tab.submit(&marks, &fields("points-a=5")).expect(303);
    assert!(
        saved
            .header("set-cookie")
            .contains("done-marked-another-counts")
    );
    assert_eq!(to_mark(), 1, "that tab showed the first upload");

    me.sees(&page, &["given for another upload"]);
    me.submit(&page, &marks, &[]).expect(303);
    assert_eq!(to_mark(), 0);

    course.student.submit(DOUBLE, "nop");
    assert_eq!(to_mark(), 1);
    (course
        .instructor
        .send("PATCH", &marks, r#"{"a": {"points": 5}}"#))
    .expect(204);
    assert_eq!(to_mark(), 0);
}

#[test]
fn marking_a_list_sorted_by_total_meets_each_student_once() {
    let course = Course::new();
    course.set_rubric(&["a"]);
    for (username, program) in [("bob", DOUBLER), ("cyd", "nop"), ("dan", "nop")] {
        course
            .server
            .enrol("c", username, "student")
            .submit(DOUBLE, program);
    }
    course.server.drain();
    let browser = Browser::logged_in(&course.server, &course.instructor);
    browser
        .open(&format!("{DOUBLE}/students?order=total"))
        .follow("Go through them");
    for (username, points) in [("cyd", "5"), ("dan", "1"), ("ada", "5"), ("bob", "1")] {
        assert_eq!(browser.path(), format!("{DOUBLE}/students/{username}"));
        browser
            .fill("#points-a", points)
            .follow("Save")
            .follow("Save and go on");
    }
    assert_eq!(browser.path(), format!("{DOUBLE}/students"));
}

#[test]
fn uploading_the_files_in_force_leaves_a_preview() {
    let course = Course::new();
    let (me, versions) = (
        course.visitor(&course.instructor),
        format!("{DOUBLE}/versions"),
    );
    let upload = |how, changes: &[(&str, &str)]| {
        let folder = doubling_assignment(changes);
        let form = me
            .open(&versions)
            .fill(&versions, &[("how", how)], &[("a.zip", &folder)]);
        assert!(me.send(&form).status < 400);
        course
            .server
            .database()
            .count("assignments where staged_version = 2")
    };
    assert_eq!(upload("preview", &[("tests/secret/big.out", "0\n")]), 1);
    assert_eq!(upload("preview", &[]), 1);
    assert_eq!(upload("publish", &[]), 1);

    let old_tab = me.open(&versions);
    upload("preview", &[("tests/secret/big.out", "1\n")]);
    let refused = old_tab.submit(&format!("{versions}/discard"), &[]);
    assert_eq!(me.reads(refused).question(), ["Version in preview | 3 | –"]);
}

#[test]
fn what_would_change_nothing_is_not_reported_as_done() {
    let course = Course::new();
    let (me, extensions) = (
        course.visitor(&course.instructor),
        format!("{DOUBLE}/extensions"),
    );
    me.submit(
        SETTINGS,
        SETTINGS,
        &fields("due_at=2099-05-01T10:00&closes_at=2099-05-09T10:00"),
    )
    .expect(303);
    let grant = |change: &str| {
        me.submit(
            &extensions,
            &extensions,
            &fields(&format!("username=ada&{change}")),
        )
    };
    for idle in [
        "extra_attempts=2",
        "due_at=2099-05-01T10:00",
        "closes_at=2099-05-05T10:00",
    ] {
        assert!(
            grant(idle)
                .expect(422)
                .text()
                .contains("would change nothing"),
            "{idle}"
        );
    }
    for news in ["done-st-extended", "done-same-extension"] {
        assert!(
            grant("due_at=2099-05-03T10:00")
                .header("set-cookie")
                .contains(news)
        );
    }

    let page = format!("{DOUBLE}/students/ada");
    let old_tab = me.open(&page);
    me.submit(&page, &format!("{page}/annul"), &fields("reason=Copied"))
        .expect(303);
    let refused = old_tab.submit(
        &format!("{page}/override"),
        &fields("total=18&reason=A good oral"),
    );
    let html = refused.expect(409).text();
    assert!(
        html.contains("its total stays 0") && html.contains("A good oral"),
        "{html}"
    );
    assert_eq!(course.server.database().count("overrides"), 0);
}

#[test]
fn a_refusal_speaks_of_the_forms_own_labels_in_both_languages() {
    let course = Course::new();
    course.set_rubric(&["a"]);
    #[rustfmt::skip]
    let mistakes = [
        ["@/settings", "@/settings", "opens_at=2099-02-01T10:00&due_at=2099-01-01T10:00", "Opens", "Apertura"],
        ["@/settings", "@/settings", "days_before_sitting=2&due_at=2099-01-01T10:00", "Days before the exam sitting", "Giorni prima"],
        ["@/settings", "@/settings", "days_before_sitting=400", "Days before the exam sitting", "Giorni prima"],
        ["@/settings", "@/settings", "late_penalty_percent=101", "Penalty", "Penalità"],
        ["@/settings", "@/settings", "max_attempts=0", "Attempts allowed", "Tentativi concessi"],
        ["@/settings", "@/settings", "max_attempts=2,5", "2,5", "2,5"],
        ["@/settings", "@/settings/rubric", "points-0=1001", "The maximum for", "Il massimo per"],
        ["@/settings", "@/settings/rubric", "points-0=1,000", "1,000", "1,000"],
        ["@/students/ada", "@/students/ada/marks", "points-a=6", "The mark for", "Il punteggio per"],
        ["@/students/ada", "@/students/ada/marks", "comment-a=Good", "needs points", "punteggio"],
        ["@/extensions", "@/extensions", "username=ada", "Extra attempts", "Tentativi in più"],
        ["settings", "settings/copy", "slug=Next year", "short name", "nome breve"],
        ["settings", "settings/copy", "slug=c", "short name", "nome breve"],
        ["assignments", "assignments", "builtin=othello&slug=A b", "short name", "nome breve"],
    ];
    let english = course.visitor(&course.instructor);
    let italian = course.visitor(&course.instructor).in_italian();
    for [page, action, typed, labels @ ..] in mistakes {
        for (visitor, label) in [&english, &italian].into_iter().zip(labels) {
            let html = visitor
                .submit(
                    &Course::address(page),
                    &Course::address(action),
                    &fields(typed),
                )
                .text();
            let reason = html
                .split("id=\"refusal\"")
                .nth(1)
                .unwrap()
                .split("</p>")
                .next()
                .unwrap();
            let is_plain = ["`", "slug", "null"]
                .iter()
                .all(|word| !reason.contains(word));
            assert!(
                reason.to_lowercase().contains(&label.to_lowercase()) && is_plain,
                "{typed}: {reason}"
            );
        }
    }
}

#[test]
fn a_file_is_not_passed_over_for_a_built_in_assignment() {
    let course = Course::new();
    let (me, list) = (course.visitor(&course.instructor), "/courses/c/assignments");
    let folder = doubling_assignment(&[]);
    let form = (me.open(list)).fill(list, &fields("builtin=othello"), &[("a.zip", &folder)]);
    assert!(me.send(&form).expect(422).text().contains("not both"));
    assert_eq!(course.server.database().count("assignments"), 1);
}

#[test]
fn a_question_about_losses_shows_the_date_that_causes_them() {
    let course = Course::new();
    let me = course.visitor(&course.instructor);
    let asked = me.submit(SETTINGS, SETTINGS, &fields("due_at=2020-01-30T10:00"));
    let html = asked.expect(409).text();
    assert!(html.contains("Due: – → 30 Jan 2020, 10:00 CET"), "{html}");
}

#[test]
fn hiding_an_assignment_that_has_uploads_asks_first() {
    let course = Course::new();
    let me = course.visitor(&course.instructor);
    let reply = me.submit(SETTINGS, SETTINGS, &fields("opens_at=2099-01-01T10:00"));
    let asked = me.reads(reply.expect(409));
    assert_eq!(asked.question(), ["Opens | – | 1 Jan 2099, 10:00 CET"]);
    course.student.get(DOUBLE).expect(200);
    asked.agree().expect(303);
    course.student.get(DOUBLE).expect(404);
}

#[test]
fn a_release_whose_table_fails_is_still_reported_as_a_release() {
    let course = Course::new();
    let me = course.visitor(&course.instructor);
    (course.server.database()).sql("alter table published_results add check (false) not valid");
    let reply = me
        .submit(SETTINGS, &format!("{SETTINGS}/release"), &[])
        .expect(303);
    assert!(
        reply
            .header("set-cookie")
            .contains("done-released-without-table")
    );
    let released = "assignments where released_at is not null";
    assert_eq!(course.server.database().count(released), 1);
}
