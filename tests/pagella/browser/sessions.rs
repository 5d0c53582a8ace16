//! Logging in, languages, cookies, and forms from other sites.

use super::Browser;
use crate::campus::{Reply, Server};

#[test]
fn a_visitor_logs_in_after_a_wrong_password_and_out_again() {
    let server = Server::demo();
    let browser = Browser::speaking(&server, "it-IT");
    browser
        .open("/")
        .sees("Prova il corso dimostrativo")
        .inspect("landing");

    browser.log_in("demo-student", "a wrong password");
    browser
        .sees("Il nome utente o la password non sono corretti.")
        .inspect("login-refused");
    assert_eq!(browser.value("[name=username]"), "demo-student");
    assert_eq!(browser.value("[name=password]"), "");

    browser.follow("English").sees("Forgot your password?");
    browser
        .open("/")
        .follow("Enter as a student")
        .sees("Your courses");
    assert_eq!(browser.eval("document.cookie"), "");
    browser
        .open("/nowhere")
        .sees("Nothing here")
        .inspect("not-found");
    browser.follow("Log out").sees("You have logged out.");
    assert!(!browser.open("/").text().contains("You have logged out."));
}

fn log_in(server: &Server, headers: &[(&str, &str)], next: &str) -> Reply {
    let agent = ureq::Agent::config_builder()
        .http_status_as_error(false)
        .max_redirects(0)
        .proxy(None);
    let mut request = ureq::Agent::from(agent.build()).post(format!("{}/login", server.url));
    for (name, value) in headers {
        request = request.header(*name, *value);
    }
    let fields = [
        ("username", "demo-student"),
        ("password", "demo"),
        ("next", next),
    ];
    let (head, mut body) = request.send_form(fields).unwrap().into_parts();
    Reply {
        status: head.status.as_u16(),
        headers: head.headers,
        body: body.read_to_vec().unwrap(),
    }
}

#[test]
fn a_session_is_guarded_from_scripts_and_other_sites() {
    let server = Server::demo();
    let secure = log_in(&server, &[("X-Forwarded-Proto", "https")], "/account").expect(303);
    let cookie = secure.headers["set-cookie"].to_str().unwrap();
    assert!(
        cookie.starts_with("__Host-") && cookie.ends_with("HttpOnly; SameSite=Lax; Secure"),
        "{cookie}"
    );
    assert_eq!(secure.headers["location"], "/account");
    assert!(
        secure.headers["content-security-policy"]
            .to_str()
            .unwrap()
            .starts_with("default-src 'none'")
    );

    for header in [
        ("Sec-Fetch-Site", "same-site"),
        ("Origin", "https://example.org"),
    ] {
        assert!(
            !log_in(&server, &[header], "/")
                .expect(403)
                .headers
                .contains_key("set-cookie")
        );
    }
    for elsewhere in [
        "//example.org",
        "/\\example.org",
        "/\t/example.org",
        "https://example.org",
    ] {
        assert_eq!(log_in(&server, &[], elsewhere).headers["location"], "/");
    }
}
