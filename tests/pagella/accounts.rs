//! Passwords, sessions and the join code.

use serde_json::json;

use crate::campus::{Database, Reply, Server, User, pagella};

pub const PASSWORD: &str = "correct horse";

pub fn log_in(server: &Server, username: &str, password: &str) -> Reply {
    server.anonymous().post(
        "/login",
        json!({"username": username, "password": password}),
    )
}

#[track_caller]
pub fn session(server: &Server, reply: Reply) -> User {
    server.with_token(reply.expect(201).json()["token"].as_str().unwrap())
}

/// Sets [`PASSWORD`] through a link, given whole or as its path.
pub fn redeem(server: &Server, link: &str) -> Reply {
    server.anonymous().post(
        link.trim_start_matches(&server.url),
        json!({"password": PASSWORD}),
    )
}

pub fn reset_by_admin(server: &Server, username: &str) -> User {
    let issued = server
        .admin()
        .post(&format!("/users/{username}/reset"), json!({}))
        .expect(201);
    session(
        server,
        redeem(server, issued.json()["link"].as_str().unwrap()),
    )
}

fn with_student() -> Server {
    let server = Server::at("2027-03-01T10:00:00Z", &[]);
    server.create_course("c");
    server.enrol("c", "s1", "student");
    reset_by_admin(&server, "s1");
    server
}

fn sign_up(server: &Server, code: &str, username: &str) -> Reply {
    let new =
        json!({"code": code, "username": username, "name": "New Comer", "password": PASSWORD});
    server.anonymous().post("/signup", new)
}

fn new_code(server: &Server, course: &str) -> String {
    let drawn = server
        .admin()
        .post(&format!("/courses/{course}/join-code"), json!({}))
        .expect(201);
    drawn.json()["code"].as_str().unwrap().to_owned()
}

#[test]
fn the_first_start_prints_a_password_that_logs_the_admin_in() {
    let database = Database::new();
    let start = || Server::spawn(pagella().arg("serve").env("DATABASE_URL", database.url()));
    let server = start();
    let line = server
        .greeting
        .lines()
        .find(|line| line.starts_with("Password"))
        .unwrap();

    let admin = session(
        &server,
        log_in(&server, " Admin", line.rsplit(' ').next().unwrap()),
    );

    assert_eq!(admin.get("/me").json()["is_admin"], true);
    admin
        .post("/users/admin/reset", json!({}))
        .refused(403, "expires");
    assert!(!start().greeting.contains("Password"));
    admin.post("/logout", json!({})).expect(204);
    admin.get("/me").expect(401);
}

#[test]
fn login_is_throttled_alike_for_accounts_that_exist_and_that_do_not() {
    let server = with_student();
    let [real, unknown] = ["s1", "ghost"].map(|username| {
        let guess = || log_in(&server, username, "wrong guess");
        let mut replies: Vec<_> = std::thread::scope(|scope| {
            let guesses: Vec<_> = (0..12).map(|_| scope.spawn(guess)).collect();
            guesses
                .into_iter()
                .map(|guess| guess.join().unwrap())
                .map(|reply| (reply.status, reply.text()))
                .collect()
        });
        replies.sort();
        replies
    });

    assert_eq!(real, unknown);
    assert_eq!(
        real.iter().map(|reply| reply.0).collect::<Vec<_>>(),
        [&[401; 10][..], &[429; 2]].concat()
    );
    assert_eq!(
        log_in(&server, "s1", PASSWORD)
            .expect(429)
            .header("retry-after"),
        "900"
    );
    let body = json!({"username": "s1", "password": PASSWORD}).to_string();
    let elsewhere = [("X-Forwarded-For", "192.0.2.7")];
    let from_elsewhere = |server: &Server| {
        (server.anonymous()).request("POST", "/login", &elsewhere, body.as_bytes())
    };
    // Anyone can write that header, so it counts only when it comes from a proxy that was named.
    from_elsewhere(&server).expect(429);
    from_elsewhere(&server.twin(&["--trusted-proxy", "127.0.0.1"])).expect(201);
    server.set_time("2027-03-01T10:15:00Z");
    log_in(&server, "s1", PASSWORD).expect(201);
}

#[test]
fn a_new_password_ends_other_sessions_and_a_reset_ends_every_token() {
    let server = with_student();
    let [here, there] = [(); 2].map(|()| session(&server, log_in(&server, "s1", PASSWORD)));
    let script = session(&server, here.post("/users/s1/tokens", json!({})));
    let change = |current: &str, new: &str| {
        here.send(
            "PATCH",
            "/me",
            json!({"current_password": current, "password": new}).to_string(),
        )
    };

    change("not this one", "perché no?").refused(403, "current password");
    change(PASSWORD, "short").refused(422, "8 to 256");
    change(PASSWORD, "perché no?").expect(200);

    assert_eq!(
        [&here, &there, &script].map(|user| user.get("/me").status),
        [200, 401, 200]
    );
    log_in(&server, "s1", PASSWORD).expect(401);
    log_in(&server, "s1", "perche\u{301} no?").expect(201);
    reset_by_admin(&server, "s1");
    assert_eq!(
        [&here, &script].map(|user| user.get("/me").status),
        [401, 401]
    );
}

#[test]
fn nobody_can_change_or_lock_out_a_sample_account() {
    let server = Server::demo();
    for _ in 0..11 {
        assert_ne!(log_in(&server, "demo-student", "wrong guess").status, 201);
    }
    let student = session(&server, log_in(&server, "demo-student", "demo"));
    let instructor = server.with_token("demo-instructor");

    let change = json!({"current_password": "demo", "password": PASSWORD}).to_string();
    student
        .send("PATCH", "/me", change)
        .refused(403, "sample account");
    instructor
        .post("/logout", json!({}))
        .refused(403, "cannot be revoked");
    instructor
        .send("DELETE", "/courses/demo/members/demo-student", "")
        .refused(403, "shared");
    instructor
        .post("/courses/demo/archive", json!({}))
        .refused(403, "always open");
    instructor
        .post("/courses/demo/copy", json!({"slug": "mine"}))
        .refused(403, "sample account");
    instructor
        .post("/courses/demo/invitations/links", json!({}))
        .refused(403, "sample account");
    instructor
        .send("POST", "/courses/demo/roster", "username,name\nadmin,A")
        .refused(422, "real account");
    log_in(&server.twin(&[]), "demo-instructor", "demo").expect(401);
}

#[test]
fn a_join_code_admits_students_until_it_is_replaced_or_turned_off() {
    let server = with_student();
    server.create_course("d");
    let code = new_code(&server, "d");

    let newcomer = session(
        &server,
        sign_up(&server, &code.to_lowercase().replace('-', " "), "New"),
    );
    assert_eq!(newcomer.get("/courses/d").json()["role"], "student");
    sign_up(&server, &code, "S1").refused(409, "taken");
    let student = server.act_as("s1");
    assert_eq!(
        student
            .post("/join", json!({"code": code}))
            .expect(200)
            .json()["slug"],
        "d"
    );
    server
        .admin()
        .send("DELETE", "/courses/d/members/s1", "")
        .expect(204);
    student
        .post("/join", json!({"code": code}))
        .refused(403, "removed");

    let next = new_code(&server, "d");
    sign_up(&server, &code, "late").refused(404, "join code");
    server
        .admin()
        .send("DELETE", "/courses/d/join-code", "")
        .expect(204);
    sign_up(&server, &next, "late").refused(404, "join code");
}

#[test]
fn signing_up_under_a_name_does_not_earn_the_place_that_a_roster_gives_it_later() {
    let server = with_student();
    server.create_course("d");
    let squatter = session(&server, sign_up(&server, &new_code(&server, "c"), "prof"));

    for course in ["/courses/c", "/courses/d"] {
        let roster = "username,name,role\nprof,Real Professor,instructor";
        assert_eq!(
            server
                .admin()
                .send("POST", &format!("{course}/roster"), roster)
                .json()["held"],
            1
        );
        squatter.get(course).refused(403, "confirm");
    }
    squatter
        .post("/join", json!({"code": new_code(&server, "d")}))
        .refused(403, "confirm");

    let professor = reset_by_admin(&server, "prof");
    assert_eq!(
        professor.get("/courses/d").expect(200).json()["role"],
        "instructor"
    );
    squatter.get("/courses/d").expect(401);
}
