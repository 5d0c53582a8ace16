//! Stale results come up to date, on request and on schedule.

use serde_json::{Value, json};

use crate::campus::{ADMIN_TOKEN, DOUBLER, Server, doubling_assignment, eventually, pagella};

const DOUBLE: &str = "/courses/c/assignments/double";

/// A submission that earned 30, and then a new test that it fails.
fn stale_submission(server: &Server) -> String {
    server.create_course("c");
    let admin = server.admin();
    admin
        .send("PUT", DOUBLE, doubling_assignment(&[]))
        .expect(201);
    let id = server.enrol("c", "s1", "student").submit(DOUBLE, DOUBLER);
    assert_eq!(admin.report(&id)["grade"], 30);
    let harder = [
        ("tests/secret/odd.in", "2\n"),
        ("tests/secret/odd.out", "5\n"),
    ];
    assert_eq!(
        admin
            .send("PUT", DOUBLE, doubling_assignment(&harder))
            .expect(200)
            .json()["version"],
        2
    );
    assert_eq!(admin.report(&id)["grade"], 30);
    id
}

#[test]
fn the_route_regrades_what_is_stale_and_nothing_else() {
    let server = Server::start(&[]);
    let id = stale_submission(&server);
    let refresh = || {
        server
            .admin()
            .send("POST", "/courses/c/refresh?wait=90", "")
            .expect(202)
            .json()
    };

    assert_eq!(refresh()["queued"], 1);
    assert_eq!(server.admin().report(&id)["grade"], 20);
    assert_eq!(
        server.admin().get("/courses/c/gradebook.csv").text(),
        "username,name,double\ns1,s1,20\n"
    );
    assert_eq!(refresh()["queued"], 0);

    server
        .database()
        .sql("update results set fingerprint = 'an older toolchain'");
    assert_eq!(refresh()["queued"], 1);
}

#[test]
fn the_command_refreshes_and_fails_loudly() {
    let server = Server::start(&[]);
    let id = stale_submission(&server);
    let refresh = |token: &str, course: &[&str]| {
        let mut command = pagella();
        command
            .arg("refresh")
            .args(course)
            .env("PAGELLA_URL", &server.url)
            .env("PAGELLA_TOKEN", token);
        command.output().unwrap()
    };

    server.create_course("last-year");
    server
        .admin()
        .send("POST", "/courses/last-year/archive", "")
        .expect(200);
    let done = refresh(ADMIN_TOKEN, &[]);
    assert!(done.status.success());
    assert!(String::from_utf8_lossy(&done.stdout).starts_with("c: 1 "));
    assert_eq!(server.admin().report(&id)["grade"], 20);

    let refused = refresh(ADMIN_TOKEN, &["absent"]);
    assert_eq!(refused.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("no course \"absent\""));
}

#[test]
fn the_schedule_refreshes_daily_in_the_courses_zone() {
    let server = Server::at("2027-03-27T12:00:00Z", &[]);
    let id = stale_submission(&server);
    let next = || server.admin().list("/courses")[0]["next_refresh_at"].clone();
    assert_eq!(
        next(),
        "2027-03-28T02:00:00Z",
        "04:00 in Rome, on the first day of summer time"
    );

    server.set_time("2027-03-30T12:00:00Z");

    eventually("the result is refreshed", || {
        server.admin().report(&id)["grade"] == 20
    });
    assert_eq!(next(), "2027-03-31T02:00:00Z");
}

#[test]
fn publishing_the_same_files_makes_no_new_version() {
    let server = Server::start(&[]);
    server.create_course("c");
    let publish = |archive| server.admin().send("PUT", DOUBLE, archive);
    publish(doubling_assignment(&[])).expect(201);

    let again = publish(doubling_assignment(&[])).expect(200).json();

    assert_eq!(
        (&again["version"], &again["changed"]),
        (&1.into(), &false.into())
    );
    publish(doubling_assignment(&[(
        "assignment.toml",
        "title = 'x'\nlanguage = ['mips']",
    )]))
    .refused(422, "languages");
    publish(b"not an archive".to_vec()).refused(422, "zip");
}

fn refresh_and_wait(server: &Server) -> Value {
    server
        .admin()
        .send("POST", "/courses/c/refresh?wait=90", "")
        .expect(202)
        .json()
}

#[test]
fn waiting_ends_with_every_result_up_to_date_and_nothing_stale_starts_no_grading() {
    let server = Server::start(&[]);
    let id = stale_submission(&server);

    let first = refresh_and_wait(&server);

    assert_eq!(
        (&first["status"], &first["queued"]),
        (&json!("finished"), &json!(1))
    );
    assert_eq!(
        server.admin().get(&format!("/submissions/{id}")).json()["grade"],
        20
    );

    let tickets = || server.database().sql("select ticket from submissions");
    let before = tickets();
    let second = refresh_and_wait(&server);
    assert_eq!(tickets(), before);
    assert_eq!(
        server.admin().get("/courses/c/refresh").json()["last"],
        second
    );
    assert_eq!(
        server.admin().list("/courses/c/refreshes?limit=1"),
        [second, first]
    );
}

#[test]
fn stale_work_is_queued_before_the_reply() {
    let server = Server::start(&[]);
    let id = stale_submission(&server);

    server
        .admin()
        .send("POST", "/courses/c/refresh", "")
        .expect(202);

    assert_eq!(server.admin().report(&id)["grade"], 20);
}

#[test]
fn a_refresh_is_joined_by_the_next_and_outlives_the_server_that_started_it() {
    let server = Server::start(&["--workers", "0"]);
    server.create_course("c");
    server
        .admin()
        .send("PUT", DOUBLE, doubling_assignment(&[]))
        .expect(201);
    server.enrol("c", "s1", "student").submit(DOUBLE, DOUBLER);
    let start = || {
        server
            .admin()
            .send("POST", "/courses/c/refresh?wait=0.2", "")
            .expect(202)
            .json()
    };

    let first = start();
    assert_eq!(first["status"], "running");
    assert_eq!(start()["id"], first["id"]);
    let successor = server.twin(&[]);
    drop(server);

    let last = || successor.admin().get("/courses/c/refresh").json()["last"].clone();
    eventually("it finishes", || last()["status"] == "finished");
    assert_eq!(last()["id"], first["id"]);
}

#[test]
fn the_schedule_runs_once_on_three_servers_and_skips_an_archived_course() {
    let server = Server::at("2027-03-27T12:00:00Z", &[]);
    stale_submission(&server);
    server.create_course("old");
    server
        .database()
        .sql("update courses set archived_at = now() where slug = 'old'");
    let _others = [server.twin(&[]), server.twin(&[])];

    server.set_time("2027-03-30T12:00:00Z");

    eventually("it finishes", || {
        server
            .database()
            .count("refreshes where status = 'finished'")
            > 0
    });
    server.drain();
    assert_eq!(
        server
            .database()
            .sql("select scheduled || ' ' || queued from refreshes"),
        ["true 1"]
    );
}

#[test]
fn our_failure_fails_the_command_and_the_next_refresh_mends_it() {
    let server = Server::start(&[]);
    let id = stale_submission(&server);
    let scope = json!({"scope": ["refresh"]});
    let token = server
        .enrol("c", "cron", "instructor")
        .post("/users/cron/tokens", scope)
        .expect(201)
        .json();
    let refresh = || {
        let mut command = pagella();
        command.args([
            "refresh",
            "--wait",
            "--server",
            &server.url,
            "--token",
            token["token"].as_str().unwrap(),
        ]);
        command.output().unwrap()
    };
    server
        .database()
        .sql("alter table results add constraint broken check (false) not valid");

    let failed = refresh();

    assert_eq!(failed.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&failed.stderr).contains("for 1 of the submissions"));

    server
        .database()
        .sql("alter table results drop constraint broken");
    assert_eq!(refresh().status.code(), Some(0));
    assert_eq!(
        server.admin().get(&format!("/submissions/{id}")).json()["grade"],
        20
    );
}
