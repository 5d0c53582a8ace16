//! Invitations and resets, handed over and by mail.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::accounts::{PASSWORD, log_in, redeem, session};
use crate::campus::{Database, Server, Smtp, User};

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

#[test]
fn an_exported_link_works_once_until_it_expires_or_is_replaced() {
    let server = Server::at("2027-03-01T10:00:00Z", &[]);
    let [a, _] = two_courses(&server);
    import(&a, "a", "s1,One,\ns2,Two,");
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
            .find_map(|line| line.strip_prefix(username))
            .unwrap()
            .trim_matches(',')
    };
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

    for username in ["s1", "s2", "prof-a", "admin"] {
        assert_eq!(link(&b, "b", username), None, "{username}");
        b.post(&format!("/users/{username}/tokens"), json!({}))
            .expect(403);
    }
    assert_eq!(
        server
            .database()
            .count("users where name = 'X' or email = 'b@example.org'"),
        0
    );
    redeem(&server, &early).expect(404);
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
        .post("/courses", json!({"slug": "a", "title": "Università"}))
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
    let invitees = json!({"usernames": ["s2"]});
    assert_eq!(
        b.post("/courses/b/invitations", invitees).json()["invited"],
        json!([])
    );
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
