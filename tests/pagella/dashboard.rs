//! The dashboard's figures, the students behind them, and the demo's sample class.

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::campus::{DOUBLER, OTHELLO, Server, User, doubling_assignment, eventually, solution};

const DOUBLE: &str = "/courses/c/assignments/double";
const PRINTS_TWO: &str = "li $a0, 2\nli $v0, 1\nsyscall\n";

fn usernames(staff: &User, assignment: &str, query: &str) -> Vec<String> {
    let students = staff.list(&format!("{assignment}/students?limit=3&{query}"));
    students
        .iter()
        .map(|student| student["username"].as_str().unwrap().into())
        .collect()
}

fn each(list: &Value, field: &str) -> Vec<u64> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item[field].as_u64().unwrap())
        .collect()
}

#[test]
fn each_figure_leads_to_the_students_that_it_counts() {
    let server = Server::at("2027-03-01T10:00:00Z", &[]);
    server.create_course("c");
    let staff = server.admin();
    staff
        .send(
            "PUT",
            &format!("{DOUBLE}?due_at=2027-03-20"),
            doubling_assignment(&[]),
        )
        .expect(201);
    let [right, half, twin, silent, copied, _absent] =
        ["right", "half", "twin", "silent", "copied", "absent"]
            .map(|name| server.enrol("c", name, "student"));
    right.submit(DOUBLE, "nop");
    half.submit(DOUBLE, PRINTS_TWO);
    // Still the 2nd in UTC, but the 3rd in Rome.
    server.set_time("2027-03-02T23:30:00Z");
    for (who, program) in [
        (&right, DOUBLER),
        (&twin, PRINTS_TWO),
        (&silent, "nop"),
        (&copied, DOUBLER),
        (&staff, "nop"),
    ] {
        who.submit(DOUBLE, program);
    }
    staff
        .send(
            "PUT",
            &format!("{DOUBLE}/students/copied/annulment"),
            r#"{"reason": "Copied"}"#,
        )
        .expect(204);
    server.drain();

    let figures = staff.get(&format!("{DOUBLE}/dashboard")).expect(200).json();
    let counts =
        ["enrolled", "submitted", "passing", "mean", "median"].map(|name| figures[name].clone());
    assert_eq!(counts, [6, 5, 1, 12, 15]);
    assert_eq!(figures["missing"], json!(["absent"]));
    assert_eq!(
        each(&figures["totals"], "students"),
        [2, 0, 0, 0, 0, 2, 0, 0, 0, 1]
    );
    let hardest_first = json!([
        {"test": "secret/big", "students": 4, "passed": 1},
        {"test": "public/one", "students": 4, "passed": 3},
    ]);
    assert_eq!(figures["tests"], hardest_first);
    assert_eq!(
        figures["groups"][0],
        json!({"students": 2, "example": "half", "tests": ["secret/big"]})
    );
    assert_eq!(each(&figures["timeline"], "uploads")[..4], [2, 0, 4, 0]);
    assert_eq!(figures["timeline"][19]["until"], "2027-03-20T23:00:00Z");

    let behind = |query| usernames(&staff, DOUBLE, query).join(" ");
    assert_eq!(behind("total_from=15&total_below=30"), "half twin");
    assert_eq!(behind("total_below=3"), "copied silent");
    assert_eq!(behind("fails=secret/big"), "half silent twin");
    assert_eq!(behind("fails_like=half"), "half twin");
    assert_eq!(behind("fails_like=absent"), "");
    assert_eq!(behind("passing=true"), "right");
    assert_eq!(behind("until=2027-03-01T23:00:00Z"), "half right");
    assert_eq!(behind("condition=missing"), "absent");
    assert_eq!(behind("search=H%C3%80L"), "half");
    assert_eq!(
        behind("order=total"),
        "copied silent half twin right absent"
    );
}

#[test]
fn the_sample_class_is_graded_behind_live_work_and_is_made_once() {
    let idle = Server::start(&["--demo", "--demo-students=24", "--workers=0"]);
    eventually("the class has handed in", || {
        idle.database().count("refreshes") == 1
    });
    let handed_in = idle.database().count("submissions");
    let student = idle.with_token("demo-student");
    let live = student.submit(OTHELLO, solution("accepted/plain"));

    let mut working = idle.twin(&["--demo", "--demo-students=24", "--workers=1"]);
    idle.drain();
    assert!(working.stop(Signal::TERM).success());

    assert_eq!(
        idle.database()
            .sql("select submission_id::text from results order by id limit 1"),
        [live]
    );
    assert_eq!(
        idle.database().count("submissions where status = 'graded'"),
        handed_in + 1
    );
    let staff = idle.with_token("demo-instructor");
    assert!(
        staff
            .list("/courses/demo/roster")
            .iter()
            .all(|it| it["name"].as_str().unwrap().starts_with("Sample "))
    );
    let figures = staff
        .get(&format!("{OTHELLO}/dashboard"))
        .expect(200)
        .json();
    for (chart, field) in [
        ("totals", "students"),
        ("instructions", "students"),
        ("timeline", "uploads"),
        ("groups", "students"),
    ] {
        assert!(
            each(&figures[chart], field)
                .iter()
                .filter(|count| **count > 0)
                .count()
                >= 4,
            "{}",
            figures[chart]
        );
    }
    assert!(!usernames(&staff, OTHELLO, "condition=missing").is_empty());
    assert_eq!(
        idle.database()
            .count("results where report::text like '%compile_error%'"),
        0
    );

    let _working = idle.twin(&["--demo", "--demo-students=24", "--workers=1"]);
    staff.post(&format!("{OTHELLO}/similarity?wait=120"), json!({}));
    let mut pairs = staff.list(&format!("{OTHELLO}/similarity/pairs?from=0.75"));
    // The live upload above is the solution that we ship, and is rightly matched with it.
    pairs.retain(|pair| pair["a"]["authors"][0]["username"] != "demo-student");
    assert_eq!(pairs.len(), 1, "{pairs:?}");
    let pair = pairs[0].to_string();
    assert!(pair.contains("sample-003") && pair.contains("sample-007"));
}
