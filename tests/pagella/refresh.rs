//! Stale results come up to date, on request and on schedule.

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
            .send("POST", "/courses/c/refresh", "")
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
