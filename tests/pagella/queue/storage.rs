//! Results are stored packed, and come back whole.

use serde_json::{Value, json};

use super::DOUBLE;
use crate::campus::{Server, doubling_assignment, solution, zip};

const OTHELLO: &str = "/courses/c/assignments/othello";
const PROGRAMS: [&str; 3] = [
    "accepted/plain",
    "wrong_answer/misses-north",
    "runtime_error/unaligned-row",
];

fn publish(server: &Server, title: &str) {
    let mut folder = pagella_grader::builtin::files("othello").unwrap();
    let settings = String::from_utf8_lossy(folder.get("assignment.toml").unwrap());
    let settings = settings.replace("\"Othello\"", &format!("\"{title}\""));
    folder.insert("assignment.toml", settings);
    let reply = server.admin().send("PUT", OTHELLO, zip(folder.iter()));
    assert!(reply.status < 300, "{}", reply.text());
}

fn public_tests(report: &Value) -> Vec<&Value> {
    let tests = report["tests"].as_array().unwrap().iter();
    tests.filter(|test| test["secret"] == false).collect()
}

#[test]
fn a_stored_report_is_small_and_has_all_that_the_command_line_finds() {
    let server = Server::start(&[]);
    server.create_course("c");
    publish(&server, "Othello");
    let (admin, database) = (server.admin(), server.database());
    let folder = tempfile::TempDir::new().unwrap();
    let (key, file) = (folder.path().join("key"), folder.path().join("main.asm"));
    let secret = database.sql("select encode(secret_key, 'hex') from assignments");
    std::fs::write(&key, hex::decode(&secret[0]).unwrap()).unwrap();

    for name in PROGRAMS {
        let stored = admin.report(&admin.submit(OTHELLO, solution(name)));

        std::fs::write(&file, solution(name)).unwrap();
        let mut command = crate::othello::grade("othello", &file);
        let found = json!(crate::othello::report(command.arg("--key").arg(&key)));
        assert_eq!(stored["tests"], found["tests"], "{name}");
        assert!(
            public_tests(&stored)
                .iter()
                .all(|it| it["profile"].is_object())
        );
    }
    let size = "pg_column_size(facts) + pg_column_size(report) + pg_column_size(packed)";
    assert_eq!(database.count(&format!("results where {size} < 6000")), 3);
}

#[test]
fn packed_facts_spare_the_runs_of_a_regrade() {
    let server = Server::start(&[]);
    server.create_course("c");
    publish(&server, "Othello");
    let (admin, database) = (server.admin(), server.database());
    let id = admin.submit(OTHELLO, solution(PROGRAMS[1]));
    admin.report(&id);
    // A mark that no run would leave.
    database.sql(r#"update results set report = replace(report::text, '"sandbox":"', '"sandbox":"old ')::json"#);
    let before = admin.report(&id);
    let excerpts = database.count("test_excerpts");

    publish(&server, "Reversi");
    admin
        .send("POST", "/courses/c/refresh?wait=90", "")
        .expect(202);

    let after = admin.report(&id);
    assert_eq!(
        (&before["version"], &after["version"]),
        (&json!(1), &json!(2))
    );
    assert!(
        after["tests"][0]["sandbox"]
            .as_str()
            .unwrap()
            .starts_with("old ")
    );
    assert_eq!(after["tests"], before["tests"]);
    assert_eq!(database.count("test_excerpts"), excerpts);
}

#[test]
fn a_whole_row_as_the_first_release_stored_it_opens() {
    let server = Server::start(&[]);
    server.create_course("c");
    publish(&server, "Othello");
    let admin = server.admin();
    let id = admin.submit(OTHELLO, solution(PROGRAMS[1]));
    let before = admin.report(&id);
    let whole: pagella_core::Report = serde_json::from_value(before.clone()).unwrap();

    server.database().sql(&format!(
        "update results set packed = null, excerpts = default, report = $json${}$json$",
        json!(whole)
    ));

    assert_eq!(admin.report(&id)["tests"], before["tests"]);
}

#[test]
fn a_row_packed_in_format_1_opens_whole() {
    let server = Server::start(&[]);
    server.create_course("c");
    let admin = server.admin();
    admin
        .send("PUT", DOUBLE, doubling_assignment(&[]))
        .expect(201);
    let id = admin.submit(DOUBLE, include_str!("format-1/main.asm"));
    admin.report(&id);

    server.database().sql(include_str!("format-1/rows.sql"));

    let whole: Value = serde_json::from_str(include_str!("format-1/tests.json")).unwrap();
    assert_eq!(admin.report(&id)["tests"], whole);
}
