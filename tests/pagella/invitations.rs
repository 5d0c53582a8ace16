//! Invitations and resets, handed over and by mail.

use std::net::TcpListener;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::accounts::{PASSWORD, log_in, redeem, reset_by_admin, session};
use crate::campus::{DOUBLER, Database, Reply, Server, Smtp, User, doubling_assignment, pagella};

/// The instructors of the new courses `a` and `b`.
fn two_courses(server: &Server) -> [User; 2] {
    ["a", "b"].map(|course| {
        server.create_course(course);
        server.enrol(course, &format!("prof-{course}"), "instructor")
    })
}

fn import(instructor: &User, course: &str, rows: &str) -> Value {
    let roster = format!("username,name,email\n{rows}");
    instructor
        .send("POST", &format!("/courses/{course}/roster"), roster)
        .expect(200)
        .json()
}

fn link(instructor: &User, course: &str, username: &str) -> Option<String> {
    let path = format!("/courses/{course}/invitations/links");
    let exported = instructor
        .post(&path, json!({"usernames": [username]}))
        .expect(201)
        .json();
    exported["links"][0]["link"].as_str().map(Into::into)
}

/// Follows a link with these fields.
fn follow(server: &Server, link: &str, fields: Value) -> Reply {
    let path = link.trim_start_matches(&server.url);
    server.anonymous().post(path, fields)
}

/// What the courses `a` and `b` answer to an account.
fn admitted(user: &User) -> [u16; 2] {
    ["/courses/a", "/courses/b"].map(|course| user.get(course).status)
}

#[test]
fn an_exported_link_works_once_until_it_expires_or_is_replaced() {
    let server = Server::at("2027-03-01T10:00:00Z", &[]);
    let [a, _] = two_courses(&server);
    import(&a, "a", "s1,One,\ns2,=Two,two@example.org");
    a.post("/courses/a/invitations", json!({}))
        .refused(409, "Export links");
    let csv = a
        .request(
            "POST",
            "/courses/a/invitations/links",
            &[("Accept", "text/csv")],
            b"",
        )
        .text();
    let of = |username: &str| {
        csv.lines()
            .find_map(|line| line.strip_prefix(username)?.split(',').nth(1))
            .unwrap()
    };
    assert!(csv.starts_with("username,link,note,name,email\n"));
    assert!(csv.contains(",,'=Two,two@example.org\n"), "{csv}");
    let replacement = link(&a, "a", "s1").unwrap();

    redeem(&server, of("s1")).refused(404, "replaced");
    redeem(&server, &replacement.replace("/invitations/", "/resets/")).expect(404);
    session(&server, redeem(&server, &replacement))
        .get("/courses/a")
        .expect(200);
    redeem(&server, &replacement).refused(404, "was used");
    assert_eq!(link(&a, "a", "s1"), None);
    assert_eq!(a.get("/courses/a/members/s2").json()["account"], "invited");
    server.set_time("2027-03-31T10:00:00Z");
    redeem(&server, of("s2")).refused(404, "expired");
}

#[test]
fn listing_an_account_gives_no_power_over_it() {
    let server = Server::start(&[]);
    let [a, b] = two_courses(&server);
    import(&a, "a", "s1,One,one@example.org\ns2,Two,");
    let early = link(&a, "a", "s2").unwrap();
    a.send("DELETE", "/courses/a/members/s1", "").expect(204);

    import(
        &b,
        "b",
        "s1,X,b@example.org\ns2,X,b@example.org\nprof-a,X,b@example.org\nadmin,X,b@example.org",
    );

    for username in ["prof-a", "admin"] {
        assert_eq!(link(&b, "b", username), None, "{username}");
    }
    for username in ["s1", "s2", "prof-a", "admin"] {
        b.post(&format!("/users/{username}/tokens"), json!({}))
            .expect(403);
    }
    assert_eq!(
        server
            .database()
            .count("users where name = 'X' or email = 'b@example.org'"),
        0
    );
    let own = json!({"password": "known to b"});
    let kept = link(&b, "b", "s2").unwrap();
    let student = session(&server, redeem(&server, &early));
    follow(&server, &kept, own.clone()).refused(409, "has a password already");
    let guess = json!({"password": "known to b", "current_password": "a guess"});
    follow(&server, &kept, guess).refused(403, "current password");
    assert_eq!(admitted(&student), [200, 403]);

    // What a removed member left in the first course stays out of reach too.
    let taken = session(&server, follow(&server, &link(&b, "b", "s1").unwrap(), own));
    let data = taken.get("/users/s1/data.zip").expect(200).body;
    let data = zip::ZipArchive::new(std::io::Cursor::new(data)).unwrap();
    let has = |course: &str| {
        data.file_names()
            .any(|name| name.unwrap().starts_with(course))
    };
    assert_eq!([has("a/"), has("b/")], [false, true]);
}

#[test]
fn an_account_that_one_course_activated_is_held_in_the_next_until_confirmed() {
    let server = Server::start(&[]);
    let [a, b] = two_courses(&server);
    import(&a, "a", "s1,One,one@example.org\ns2,Two,");
    let [one, two] =
        ["s1", "s2"].map(|name| session(&server, redeem(&server, &link(&a, "a", name).unwrap())));

    assert_eq!(
        import(&b, "b", "s1,One,one@example.org\ns2,Two,")["held"],
        2
    );

    one.get("/courses/a").expect(200);
    one.get("/courses/b").refused(403, "confirm");
    assert_eq!(
        one.get("/me").json()["email"],
        Value::Null,
        "staff typed it, so it gets no resets"
    );
    b.send("PATCH", "/courses/b/members/s1", r#"{"held": false}"#)
        .expect(200);
    assert_eq!(
        [&one, &two].map(|user| user.get("/courses/b").status),
        [200, 403]
    );
    b.send(
        "POST",
        "/courses/b/roster?trust_accounts=true",
        "username,name\ns2,Two",
    )
    .expect(200);
    two.get("/courses/b").expect(200);
}

#[test]
fn invitations_and_resets_go_by_mail_and_leave_no_secret_behind() {
    let smtp = Smtp::start();
    let server = Server::on(Arc::new(Database::new()), &mut smtp.serve());
    server
        .admin()
        .post(
            "/courses",
            json!({"slug": "a", "title": "Università", "time_zone": "Asia/Tokyo"}),
        )
        .expect(201);
    let admin = server.admin();
    import(
        &admin,
        "a",
        "s1,One,typo@example.org\ns2,Two,slow@example.org\ns3,Three,nobody@example.org\ns4,Four,",
    );
    import(&admin, "a", "s1,One,one@example.org");

    let mailed = admin
        .post("/courses/a/invitations", json!({}))
        .expect(202)
        .json();

    assert_eq!(mailed["invited"], json!(["s1", "s2", "s3"]));
    assert_eq!(mailed["skipped"][0]["username"], "s4");
    let invitation = smtp.link("one@example.org", "/invitations/");
    server.drain();
    assert_eq!(
        smtp.letters()[0]["subject"],
        "Invito / Invitation: Università"
    );
    assert_eq!(smtp.letters()[0]["greeting"], "pagella.example.org");
    let body = smtp.letters()[0]["body"].to_string();
    assert!(body.contains(" JST."), "{body}");
    let refused = admin.get("/courses/a/members/s3").json();
    assert_eq!(refused["mail"], "refused");
    assert!(
        refused["mail_failure"]
            .to_string()
            .contains("No such mailbox")
    );
    let stored = server
        .database()
        .sql("select links::text from links")
        .concat();
    assert!(!stored.contains(invitation.rsplit('/').next().unwrap()));
    let states: Vec<_> = admin
        .list("/courses/a/members")
        .iter()
        .map(|member| member["account"].clone())
        .collect();
    assert_eq!(states, ["invited", "invited", "uninvited", "uninvited"]);
    redeem(&server, &smtp.link("slow@example.org", "/invitations/")).expect(201);
    let first = session(&server, redeem(&server, &invitation));

    for username in ["s1", "ghost"] {
        server
            .anonymous()
            .post("/resets", json!({"username": username}))
            .expect(202);
    }
    let reset = smtp.link("one@example.org", "/resets/");
    server
        .anonymous()
        .post(&reset, json!({"password": "another one"}))
        .expect(201);
    first.get("/me").expect(401);
    log_in(&server, "s1", PASSWORD).expect(401);
    log_in(&server, "s1", "another one").expect(201);
    assert_eq!(smtp.letters().len(), 3);
}

#[test]
fn mail_proves_an_account_only_to_courses_that_list_that_address() {
    let smtp = Smtp::start();
    let server = Server::on(Arc::new(Database::new()), &mut smtp.serve());
    let [a, b] = two_courses(&server);
    import(
        &a,
        "a",
        "s1,One,one@example.org\ns2,Two,squatter@example.org",
    );
    import(&b, "b", "s2,Two,two@example.org");
    a.post("/courses/a/invitations", json!({})).expect(202);
    let [student, squatter] = ["one@example.org", "squatter@example.org"].map(|address| {
        session(
            &server,
            redeem(&server, &smtp.link(address, "/invitations/")),
        )
    });

    import(&b, "b", "s1,One,ONE@example.org");

    student.get("/courses/b").expect(200);
    squatter.get("/courses/b").refused(403, "confirm");
}

#[test]
fn two_courses_links_let_a_student_into_both_in_either_order() {
    let server = Server::start(&[]);
    let [a, b] = two_courses(&server);
    for (instructor, course) in [(&a, "a"), (&b, "b")] {
        import(instructor, course, "s1,One,\ns2,Two,");
    }
    for (username, first, alone) in [("s1", 0, [200, 403]), ("s2", 1, [403, 200])] {
        let links = [link(&a, "a", username), link(&b, "b", username)].map(Option::unwrap);
        let earlier = session(&server, redeem(&server, &links[first]));
        assert_eq!(admitted(&earlier), alone);

        // The first course's staff may have chosen that password, and kept a session.
        let confirm = |new: &str| {
            let fields = json!({"current_password": PASSWORD, "password": new});
            follow(&server, &links[1 - first], fields)
        };
        confirm(PASSWORD).refused(422, "differs");
        let student = session(&server, confirm("only the student's"));

        assert_eq!(admitted(&student), [200, 200]);
        assert_eq!(admitted(&earlier), [401, 401]);
        log_in(&server, username, PASSWORD).expect(401);
        confirm("yet another one").expect(404);
    }
}

#[test]
fn the_first_course_reclaims_an_account_that_another_started_until_it_has_work() {
    let server = Server::start(&[]);
    let [a, b] = two_courses(&server);
    let double = "/courses/b/assignments/double";
    b.send("PUT", double, doubling_assignment(&[])).expect(201);
    import(&a, "a", "s1,One,\ns2,Two,");
    import(&b, "b", "s1,X,\ns2,Two,");
    let start = |username| {
        let fields = json!({"password": "through b", "email": "b@example.org"});
        session(
            &server,
            follow(&server, &link(&b, "b", username).unwrap(), fields),
        )
    };
    let [squatter, worker] = ["s1", "s2"].map(start);
    worker.submit(double, DOUBLER);

    let student = session(&server, redeem(&server, &link(&a, "a", "s1").unwrap()));
    redeem(&server, &link(&a, "a", "s2").unwrap()).refused(409, "has a password already");

    assert_eq!(
        [&student, &squatter, &worker].map(admitted),
        [[200, 403], [401, 401], [403, 200]]
    );
    let account = student.get("/me").json();
    assert_eq!(
        [&account["name"], &account["email"]],
        [&json!("One"), &Value::Null]
    );
    redeem(&server, &link(&b, "b", "s1").unwrap()).expect(409);
}

#[test]
fn an_instructor_and_their_people_are_not_held_out_of_their_second_course() {
    let server = Server::start(&[]);
    let admin = server.admin();
    let enrol = |user: &User, course: &str, username: &str, role: &str| {
        let new = json!({"username": username, "name": "Sample", "role": role});
        let enrolled = user.post(&format!("/courses/{course}/members"), new);
        enrolled.expect(201).json()["account"].clone()
    };
    for course in ["a", "b"] {
        server.create_course(course);
    }
    enrol(&admin, "a", "prof", "instructor");
    let prof = session(
        &server,
        redeem(&server, &link(&admin, "a", "prof").unwrap()),
    );
    assert_eq!(enrol(&admin, "b", "prof", "instructor"), "active");

    enrol(&prof, "a", "s1", "student");
    let student = session(&server, redeem(&server, &link(&prof, "a", "s1").unwrap()));
    assert_eq!(enrol(&prof, "b", "s1", "student"), "active");
    assert_eq!(admitted(&student), [200, 200]);

    enrol(&prof, "a", "tutor", "assistant");
    let before_the_copy = link(&prof, "a", "tutor").unwrap();
    prof.post("/courses/a/copy", json!({"slug": "next"}))
        .expect(201);
    let tutor = session(&server, redeem(&server, &before_the_copy));
    tutor.get("/courses/next").expect(200);

    // Nobody of the third course handed a link over, and an admin's for a student may have been passed on.
    server.create_course("other");
    enrol(&admin, "a", "s2", "student");
    redeem(&server, &link(&admin, "a", "s2").unwrap()).expect(201);
    for username in ["s1", "s2", "tutor"] {
        assert_eq!(enrol(&admin, "other", username, "instructor"), "held");
    }
    prof.post(
        "/courses/a/members",
        json!({"username": "S1", "name": "Other", "role": "assistant"}),
    )
    .refused(409, "belongs to Sample");
}

#[test]
fn a_reset_sent_to_an_address_that_staff_typed_opens_no_course_that_lists_another() {
    let smtp = Smtp::start();
    let server = Server::on(Arc::new(Database::new()), &mut smtp.serve());
    let [a, b] = two_courses(&server);
    import(
        &a,
        "a",
        "s1,One,staff1@example.org\ns2,Two,staff2@example.org",
    );
    import(&b, "b", "s1,One,one@example.org\ns2,Two,two@example.org");
    // The first course's staff pass their own letter on, and an admin gives the other account out.
    a.post("/courses/a/invitations", json!({"usernames": ["s1"]}))
        .expect(202);
    redeem(&server, &smtp.link("staff1@example.org", "/invitations/")).expect(201);
    b.post("/courses/b/invitations", json!({"usernames": ["s1"]}))
        .expect(202);
    let fields = json!({"current_password": PASSWORD, "password": "the student's"});
    let second = smtp.link("one@example.org", "/invitations/");
    let one = session(&server, follow(&server, &second, fields));
    let issued = server.admin().post("/users/s2/reset", json!({})).json();
    let reset = issued["link"].as_str().unwrap();
    let two = session(
        &server,
        redeem(&server, &reset[reset.find("/resets/").unwrap()..]),
    );
    assert_eq!([&one, &two].map(admitted), [[200, 200]; 2]);

    for (username, address) in [("s1", "staff1@example.org"), ("s2", "staff2@example.org")] {
        let asked = server
            .anonymous()
            .post("/resets", json!({"username": username}));
        asked.expect(202);
        let staff = session(&server, redeem(&server, &smtp.link(address, "/resets/")));
        assert_eq!(admitted(&staff), [200, 403], "{username}");
    }
}

#[test]
fn a_reset_opens_a_course_joined_by_code_only_if_the_holder_typed_the_address() {
    let smtp = Smtp::start();
    let server = Server::on(Arc::new(Database::new()), &mut smtp.serve());
    let [a, b] = two_courses(&server);
    let code = b.post("/courses/b/join-code", json!({})).json()["code"].clone();
    import(&a, "a", "s1,One,staff@example.org");
    a.post("/courses/a/invitations", json!({"usernames": ["s1"]}))
        .expect(202);
    let passed_on = smtp.link("staff@example.org", "/invitations/");
    let student = session(&server, redeem(&server, &passed_on));
    student.post("/join", json!({"code": code})).expect(200);
    assert_eq!(admitted(&student), [200, 200]);
    let new = json!({
        "code": code, "username": "s2", "name": "Two", "email": "two@example.org", "password": PASSWORD
    });
    server.anonymous().post("/signup", new).expect(201);

    for (username, address, status) in [
        ("s1", "staff@example.org", 403),
        ("s2", "two@example.org", 200),
    ] {
        let asked = server
            .anonymous()
            .post("/resets", json!({"username": username}));
        asked.expect(202);
        let reader = session(&server, redeem(&server, &smtp.link(address, "/resets/")));
        assert_eq!(reader.get("/courses/b").status, status, "{username}");
    }
}

#[test]
fn a_reset_with_no_address_keeps_the_accounts() {
    let server = Server::start(&[]);
    server.create_course("a");
    server.enrol("a", "s1", "student");

    let student = reset_by_admin(&server, "s1");

    assert_eq!(student.get("/me").json()["email"], "s1@example.org");
}

#[test]
fn a_silent_mail_server_invites_nobody_and_delays_no_grade() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut command = pagella();
    command
        .args([
            "serve",
            "--workers",
            "1",
            "--public-url",
            "https://pagella.example.org",
        ])
        .args(["--mail-from", "pagella@example.org"])
        .env(
            "PAGELLA_SMTP_URL",
            format!("smtp://{}", silent.local_addr().unwrap()),
        );
    let server = Server::on(Arc::new(Database::new()), &mut command);
    let [a, _] = two_courses(&server);
    let double = "/courses/a/assignments/double";
    a.send("PUT", double, doubling_assignment(&[])).expect(201);
    import(&a, "a", "s1,One,one@example.org");
    a.post("/courses/a/invitations", json!({"usernames": ["s1"]}))
        .expect(202);
    let _hanging = silent.accept().unwrap();

    assert_eq!(a.report(&a.submit(double, DOUBLER))["grade"], 30);

    // A grade that had waited for the letter would find its failure noted.
    let member = a.get("/courses/a/members/s1").json();
    assert_eq!(
        [&member["account"], &member["mail"], &member["mail_failure"]],
        [&json!("uninvited"), &json!("waiting"), &Value::Null]
    );
}

#[test]
fn a_letter_that_is_deferred_for_days_ends_as_refused() {
    let smtp = Smtp::start();
    let clock = Server::at("2027-03-01T10:00:00Z", &["--workers", "0"]);
    let server = clock.twin_from(smtp.serve().args(["--workers", "0"]));
    let admin = server.admin();
    server.create_course("a");
    import(&admin, "a", "s1,One,slow@example.org");
    admin.post("/courses/a/invitations", json!({})).expect(202);

    clock.set_time("2027-03-04T11:00:00Z");
    clock.twin_from(&mut smtp.serve()).drain();

    assert_eq!(admin.get("/courses/a/members/s1").json()["mail"], "refused");
    let again = admin.post("/courses/a/invitations", json!({})).json();
    assert_eq!(again["invited"], json!(["s1"]));
}
