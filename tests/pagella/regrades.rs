//! A new version is previewed before it applies, and an earlier one can be restored.

use serde_json::{Value, json};

use crate::campus::{DOUBLER, Server, User, doubling_assignment};

const DOUBLE: &str = "/courses/c/assignments/double";
/// The secret test as it was first written, which asks for the square.
const MISTAKEN: [(&str, &str); 4] = [
    ("tests/public/one.in", "2\n"),
    ("tests/public/one.out", "4\n"),
    ("tests/secret/big.in", "3\n"),
    ("tests/secret/big.out", "9\n"),
];
const SQUARER: &str = "li $v0, 5\nsyscall\nmul $a0, $v0, $v0\nli $v0, 1\nsyscall\n";

fn corrected() -> Vec<u8> {
    doubling_assignment(&[&MISTAKEN[..], &[("tests/secret/big.out", "6\n")]].concat())
}

/// A course graded with the mistaken test, and the submission of `right`.
fn graded_course() -> (Server, User, String) {
    let server = Server::start(&[]);
    server.create_course("c");
    let teacher = server.enrol("c", "teacher", "instructor");
    teacher
        .send("PUT", DOUBLE, doubling_assignment(&MISTAKEN))
        .expect(201);
    let id = server
        .enrol("c", "right", "student")
        .submit(DOUBLE, DOUBLER);
    server
        .enrol("c", "lucky", "student")
        .submit(DOUBLE, SQUARER);
    server.enrol("c", "wrong", "student").submit(DOUBLE, "nop");
    server.drain();
    assert_eq!(totals(&teacher), ["30", "15", "0"]);
    (server, teacher, id)
}

fn totals(teacher: &User) -> Vec<String> {
    let sheet = teacher.get("/courses/c/gradebook.csv").expect(200).text();
    sheet
        .lines()
        .skip(1)
        .map(|line| line.rsplit(',').next().unwrap().to_owned())
        .collect()
}

fn stage(teacher: &User) -> Value {
    teacher
        .send("PUT", &format!("{DOUBLE}?preview=true"), corrected())
        .expect(200)
        .json()
}

fn preview(teacher: &User) -> Value {
    teacher
        .get(&format!("{DOUBLE}/preview?wait=90"))
        .expect(200)
        .json()
}

fn apply(server: &Server, teacher: &User, version: i32) {
    teacher
        .send("POST", &format!("{DOUBLE}/versions/{version}/apply"), "")
        .expect(202);
    server.drain();
}

#[test]
fn staff_see_who_gains_and_who_loses_before_a_corrected_test_applies() {
    let (server, teacher, id) = graded_course();
    let seen_before = server.act_as("right").report(&id);

    let staged = stage(&teacher);

    assert_eq!(
        (&staged["version"], &staged["staged"]),
        (&json!(2), &json!(true))
    );
    let expected = json!({
        "version": 2, "pending": 0, "failed": 0, "gains": 1, "losses": 1, "unchanged": 1,
        "changes": [
            {"username": "lucky", "name": "lucky", "before": 30, "after": 15, "elsewhere": 0},
            {"username": "right", "name": "right", "before": 15, "after": 30, "elsewhere": 0},
        ],
    });
    assert_eq!(preview(&teacher), expected);
    assert_eq!(
        teacher
            .send("POST", "/courses/c/refresh?wait=90", "")
            .json()["queued"],
        0
    );
    assert_eq!(totals(&teacher), ["30", "15", "0"]);
    assert_eq!(server.act_as("right").report(&id), seen_before);

    apply(&server, &teacher, 2);

    assert_eq!(totals(&teacher), ["15", "30", "0"]);
    teacher
        .get(&format!("{DOUBLE}/preview"))
        .refused(404, "No version is staged");
}

#[test]
fn work_that_arrives_during_a_preview_is_graded_as_before_and_previewed_too() {
    let (server, teacher, _) = graded_course();
    stage(&teacher);
    preview(&teacher);

    let student = server.act_as("wrong");
    assert_eq!(
        student.report(&student.submit(DOUBLE, DOUBLER))["grade"],
        15
    );

    assert_eq!(preview(&teacher)["gains"], 2);
}

#[test]
fn an_earlier_version_is_restored_and_every_result_stays() {
    let (server, teacher, id) = graded_course();
    stage(&teacher);
    preview(&teacher);
    apply(&server, &teacher, 2);

    teacher
        .send("POST", &format!("{DOUBLE}/versions/1/stage"), "")
        .expect(204);
    assert_eq!(preview(&teacher)["changes"][0]["username"], "right");
    apply(&server, &teacher, 1);

    assert_eq!(totals(&teacher), ["30", "15", "0"]);
    let column = |path: &str, field: &str| -> Value {
        teacher
            .list(path)
            .iter()
            .map(|item| item[field].clone())
            .collect()
    };
    let results = format!("/submissions/{id}/results?limit=2");
    assert_eq!(column(&results, "grade"), json!([15, 30, 15]));
    assert_eq!(column(&results, "in_force"), json!([true, false, false]));
    assert_eq!(
        column(&format!("{DOUBLE}/versions?limit=1"), "in_force"),
        json!([false, true])
    );
    let log = column("/courses/c/audit", "event").to_string();
    assert_eq!(log.matches("version_staged").count(), 2, "{log}");
    assert_eq!(log.matches("version_applied").count(), 3, "{log}");
    teacher
        .send("POST", &format!("{DOUBLE}/versions/3/apply"), "")
        .refused(404, "no version 3");
}

#[test]
fn applying_a_previewed_version_runs_no_test_again() {
    let (server, teacher, id) = graded_course();
    stage(&teacher);
    preview(&teacher);
    // A run would find the true count of 6, so this one can only come from the stored facts.
    server.database().sql(
        r#"update results set facts = replace(facts::text, '"instructions":6', '"instructions":777')::json"#,
    );

    apply(&server, &teacher, 2);

    let tests = teacher.report(&id)["tests"].clone();
    assert_eq!(
        [&tests[0]["instructions"], &tests[1]["instructions"]],
        [777, 777]
    );
}

#[test]
fn a_discarded_version_changes_nothing() {
    let (server, teacher, _) = graded_course();
    stage(&teacher);
    assert_eq!(
        stage(&teacher)["version"],
        2,
        "the same files are staged once"
    );

    teacher
        .send("DELETE", &format!("{DOUBLE}/preview"), "")
        .expect(204);
    server.drain();

    assert_eq!(
        teacher
            .send("POST", "/courses/c/refresh?wait=90", "")
            .json()["queued"],
        0
    );
    assert_eq!(totals(&teacher), ["30", "15", "0"]);
    assert_eq!(teacher.get(DOUBLE).json()["version"], 1);
    teacher
        .get(&format!("{DOUBLE}/preview"))
        .refused(404, "No version is staged");
}

#[test]
fn a_preview_needs_an_assignment_to_compare_with() {
    let server = Server::start(&[]);
    server.create_course("c");

    server
        .admin()
        .send("PUT", &format!("{DOUBLE}?preview=true"), corrected())
        .refused(404, "no assignment");

    assert!(server.admin().list("/courses/c/assignments").is_empty());
}

#[test]
fn staff_can_have_work_graded_again_with_no_earlier_run_reused() {
    let server = Server::start(&[]);
    server.create_course("c");
    let assistant = server.enrol("c", "helper", "assistant");
    let settings = "title = 'Double'\nlanguages = ['python']\n";
    let assignment = doubling_assignment(&[("assignment.toml", settings)]);
    server.admin().send("PUT", DOUBLE, assignment).expect(201);
    // It prints something else at every run, so a reused run would show.
    let program = b"import uuid\nprint(uuid.uuid4())";
    let [first, second] = ["s1", "s2"].map(|name| {
        let student = server.enrol("c", name, "student");
        let receipt = student.upload(DOUBLE, &[("main.py", &program[..])]);
        receipt.expect(202).json()["id"]
            .as_str()
            .unwrap()
            .to_owned()
    });
    let outputs = || [&first, &second].map(|id| assistant.report(id)["tests"][0]["output"].take());
    let before = outputs();
    assert!(before[0].is_string(), "{before:?}");

    let one = assistant.send("POST", &format!("/submissions/{first}/regrade"), "");
    assert_eq!(one.expect(202).json(), json!({"queued": 1}));
    let after_one = outputs();
    assert!(after_one[0] != before[0] && after_one[1] == before[1]);

    let all = assistant.send("POST", &format!("{DOUBLE}/regrade"), "");
    assert_eq!(all.expect(202).json(), json!({"queued": 2}));
    let after_all = outputs();
    assert!(after_all[0] != after_one[0] && after_all[1] != after_one[1]);

    assert_eq!(
        assistant
            .list(&format!("/submissions/{first}/results"))
            .len(),
        3
    );
    let log = assistant.list("/courses/c/audit");
    let asked = log
        .iter()
        .filter(|entry| entry.to_string().contains("graded_again"));
    assert_eq!(asked.count(), 2);
}
