//! Invitations, resets, passwords and tokens, through their pages.

use std::sync::Arc;

use serde_json::json;

use super::Visitor;
use crate::campus::{Database, Reply, Server, Smtp};

/// The session that a reply starts.
fn session(server: &Server, reply: Reply) -> Visitor {
    let reply = reply.expect(303);
    let token = reply.header("set-cookie").split(['=', ';']).nth(1).unwrap();
    Visitor::new(server, &server.with_token(token))
}

#[test]
fn an_invited_student_sets_a_password_changes_it_and_makes_a_token() {
    let server = Server::at("2026-10-01T09:00:00+02:00", &[]);
    server.create_course("c");
    server
        .admin()
        .send("POST", "/courses/c/roster", "username,name,email\none,One,")
        .expect(200);
    let links = server
        .admin()
        .post("/courses/c/invitations/links", json!({}))
        .json();
    let link = links["links"][0]["link"].as_str().unwrap();
    let link = &link[link.find("/invitations/").unwrap()..];
    let stranger = Visitor::new(&server, &server.anonymous());
    stranger.sees(link, &["You are invited to", "value=\"one\""]);
    let student = session(
        &server,
        stranger.submit(link, link, &[("password", "first password"), ("email", "")]),
    );
    stranger.get(link).expect(404);

    let change = |old| {
        student.submit(
            "/account",
            "/account",
            &[("current_password", old), ("password", "second password")],
        )
    };
    assert!(
        change("a wrong one")
            .expect(403)
            .text()
            .contains("The current password is wrong.")
    );
    change("first password").expect(303);

    let fields = [
        ("label", "laptop"),
        ("scope", "submit"),
        ("until", "2027-12-31"),
        ("password", "second password"),
    ];
    let shown = student
        .submit("/account/tokens", "/account/tokens", &fields)
        .expect(200)
        .text();
    let script = server.with_token(
        shown
            .split("Bearer ")
            .nth(1)
            .unwrap()
            .split('\'')
            .next()
            .unwrap(),
    );
    let me = script.get("/me").expect(200).json();
    assert_eq!(
        (&me["scope"], &me["expires_at"]),
        (&json!(["submit"]), &json!("2028-01-01T00:00:00Z"))
    );
    let tokens = server.admin().list("/users/one/tokens");
    assert_eq!(tokens.len(), 2, "the session that made the token has ended");
    let made = tokens
        .iter()
        .find(|token| token["label"] == "laptop")
        .unwrap();
    student
        .submit(
            "/account/tokens",
            "/account/tokens/revoke",
            &[("id", made["id"].as_str().unwrap())],
        )
        .expect(303);
    script.get("/me").expect(401);

    server.create_course("d");
    let code = server
        .admin()
        .post("/courses/d/join-code", json!({}))
        .json();
    assert_eq!(
        student
            .submit(
                "/join",
                "/join",
                &[("code", code["code"].as_str().unwrap())]
            )
            .header("location"),
        "/courses/d"
    );
    stranger.sees("/resets", &["This server sends no mail"]);
}

#[test]
fn a_forgotten_password_is_replaced_through_a_mailed_link() {
    let smtp = Smtp::start();
    let server = Server::on(Arc::new(Database::new()), &mut smtp.serve());
    server.create_course("c");
    server.enrol("c", "one", "student");
    let stranger = Visitor::new(&server, &server.anonymous());
    stranger.sees("/resets", &["Mail me a link"]);
    stranger
        .submit("/resets", "/resets", &[("username", "one")])
        .expect(303);
    let link = smtp.link("one@example.org", "/resets/");
    let link = &link[link.find("/resets/").unwrap()..];
    stranger.sees(link, &["Choose your password"]);
    stranger
        .submit(link, link, &[("password", "a new password")])
        .expect(303);
    stranger
        .submit(
            "/login",
            "/login",
            &[("username", "one"), ("password", "a new password")],
        )
        .expect(303);
}
