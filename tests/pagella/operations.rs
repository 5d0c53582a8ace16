//! What an operator watches: metrics, logs and readiness, and the reference for the settings.

use std::sync::Arc;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::campus::{ADMIN_TOKEN, Database, OTHELLO, Server, eventually, pagella, solution};

#[test]
fn the_metrics_count_requests_by_route_and_show_the_queue() {
    let server = Server::start(&["--demo", "--workers", "0"]);
    let student = server.with_token("demo-student");
    let id = student.submit(OTHELLO, solution("accepted/plain"));
    student.get(&format!("/submissions/{id}")).expect(200);
    student.get(&format!("{}/login", server.url)).expect(200);
    let has = |server: &Server, line: &str| {
        let metrics = server.admin().get(&format!("{}/metrics", server.url));
        metrics
            .expect(200)
            .text()
            .lines()
            .any(|found| found == line)
    };

    for line in [
        r#"pagella_http_requests_total{method="GET",route="/api/v1/submissions/{id}",status="200"} 1"#,
        r#"pagella_http_requests_total{method="GET",route="/login",status="200"} 1"#,
        r#"pagella_submissions{state="waiting"} 1"#,
        r#"pagella_worker_slots{language="mips"} 0"#,
    ] {
        assert!(has(&server, line), "{line}");
    }

    let grader = server.twin(&["--workers", "3"]);
    student.report(&id);
    for line in [
        r#"pagella_gradings_total{outcome="graded"} 1"#,
        r#"pagella_submissions{state="waiting"} 0"#,
        r#"pagella_worker_slots{language="mips"} 3"#,
    ] {
        eventually(line, || has(&grader, line));
    }
}

#[test]
fn the_log_is_json_that_follows_a_request_and_holds_no_secret() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut command = pagella();
    command
        .args(["serve", "--demo"])
        .env("PAGELLA_LOG", "trace");
    let mut server = Server::on(
        Arc::new(Database::new()),
        command.stderr(log.reopen().unwrap()),
    );
    let student = server.enrol("demo", "s1", "student");
    let accepted = student.upload(OTHELLO, &[("main.asm", b"nop")]).expect(202);
    let id = accepted.json()["id"].clone();
    student.report(id.as_str().unwrap());
    let login = json!({"username": "s1", "password": "secret-password"});
    student.post("/login", login).expect(401);
    student.get("/invitations/secret-link?code=secret-query");
    student.get(&format!("{}/no-page/secret-path", server.url));
    let traced = student.request("GET", "/me", &[("X-Request-Id", "from-the-proxy")], b"");
    assert_eq!(traced.header("x-request-id"), "from-the-proxy");
    server.stop(Signal::TERM);

    let text = std::fs::read_to_string(log.path()).unwrap();
    let lines: Vec<Value> = text
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let of_upload = |line: &&Value| line["span"]["request_id"] == accepted.header("x-request-id");
    assert!(
        lines
            .iter()
            .filter(of_upload)
            .any(|line| line["submission"] == id)
    );
    assert!(
        lines
            .iter()
            .filter(of_upload)
            .any(|line| line["status"] == 202)
    );
    assert!(
        lines
            .iter()
            .any(|line| line["span"]["submission"] == id && line["message"] == "graded")
    );
    let token = student.token.unwrap();
    for secret in [&token, ADMIN_TOKEN, "secret-"] {
        assert!(!text.contains(secret), "{secret} is in the log");
    }
}

#[test]
fn a_server_is_ready_only_while_its_database_takes_writes() {
    let server = Server::start(&[]);
    let ask = || server.anonymous().get(&format!("{}/readyz", server.url));
    eventually("it is ready", || ask().status == 200);

    server.database().sql(
        "do $$ begin
             execute format('alter database %I set default_transaction_read_only = on', current_database());
         end $$;
         commit;
         select pg_terminate_backend(pid) from pg_stat_activity
         where datname = current_database() and pid <> pg_backend_pid()",
    );

    eventually("it says why not", || ask().text().contains("read-only"));
    ask().expect(503);
}

#[test]
fn the_configuration_reference_names_every_flag_and_variable() {
    let reference = include_str!("../../docs/configuration.md");
    for command in ["serve", "worker"] {
        let help = pagella().args([command, "--help"]).output().unwrap().stdout;
        let help = String::from_utf8(help).unwrap();
        let words = help.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c));
        let is_setting = |word: &&str| word.starts_with("--") || word.starts_with("PAGELLA_");
        let settings: Vec<_> = words
            .filter(is_setting)
            .filter(|word| *word != "--help")
            .collect();
        assert!(settings.len() > 10);
        for setting in settings {
            assert!(
                reference.contains(&format!("`{setting}")),
                "docs/configuration.md lacks {setting}"
            );
        }
    }
}
