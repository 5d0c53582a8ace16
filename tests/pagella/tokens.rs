//! Tokens with a scope, a course and an expiry.

use serde_json::{Value, json};

use crate::accounts::session;
use crate::campus::{DOUBLER, Server, User, doubling_assignment};

const TOKENS: &str = "/users/prof/tokens";
const DOUBLE: &str = "/courses/c/assignments/double";

fn course() -> (Server, User) {
    let server = Server::at("2027-03-01T10:00:00Z", &[]);
    server.create_course("c");
    let instructor = server.enrol("c", "prof", "instructor");
    (server, instructor)
}

#[test]
fn each_scope_allows_its_own_routes_and_no_others() {
    let (server, instructor) = course();
    instructor
        .send("PUT", DOUBLE, doubling_assignment(&[]))
        .expect(201);
    let allowed = |scope: &str| {
        let user = session(&server, instructor.post(TOKENS, json!({"scope": [scope]})));
        let replies = [
            ("refresh", user.post("/courses/c/refresh", json!({}))),
            ("gradebook", user.get("/courses/c/gradebook.csv")),
            (
                "import",
                user.send("POST", "/courses/c/roster", "username,name\ns1,One"),
            ),
            (
                "promote",
                user.send(
                    "POST",
                    "/courses/c/roster",
                    format!("username,name,role\n{scope},T,instructor"),
                ),
            ),
            (
                "upload",
                user.upload(DOUBLE, &[("main.asm", DOUBLER.as_bytes())]),
            ),
            ("secrets", user.get(&format!("{DOUBLE}/folder.zip"))),
            (
                "post",
                user.post("/courses/c/notices", json!({"title": "T"})),
            ),
        ];
        let allowed = replies.iter().filter(|(_, reply)| reply.status < 300);
        allowed.map(|(name, _)| *name).collect::<Vec<_>>().join(" ")
    };

    assert_eq!(
        allowed("all"),
        "refresh gradebook import promote upload secrets post"
    );
    assert_eq!(allowed("read"), "gradebook secrets");
    assert_eq!(allowed("refresh"), "refresh");
    assert_eq!(allowed("grades"), "gradebook");
    assert_eq!(allowed("roster"), "import");
    assert_eq!(allowed("submit"), "upload");
}

#[test]
fn a_token_never_makes_a_wider_or_longer_lived_one() {
    let (server, instructor) = course();
    let limits = json!({"scope": ["read"], "course": "c", "expires_at": "2027-04-01T00:00:00Z"});
    let narrow = session(&server, instructor.post(TOKENS, limits.clone()));

    narrow
        .post(TOKENS, json!({"scope": ["read", "refresh"]}))
        .refused(403, "wider scope");
    narrow
        .post(TOKENS, json!({"expires_at": "2027-04-01T00:00:01Z"}))
        .refused(403, "longer life");
    narrow
        .post(TOKENS, json!({"expires_at": "2027-01-01T00:00:00Z"}))
        .refused(422, "has passed");
    let heir = session(&server, narrow.post(TOKENS, json!({})));
    let limits_of = |me: &Value| ["scope", "course", "expires_at"].map(|key| me[key].clone());
    assert_eq!(limits_of(&heir.get("/me").json()), limits_of(&limits));

    server.set_time("2027-04-01T00:00:00Z");
    heir.get("/me").refused(401, "expired");
    assert_eq!(instructor.list(TOKENS).len(), 1);
}

#[test]
fn an_admins_token_for_one_course_reaches_nothing_else() {
    let (server, _) = course();
    server.create_course("d");
    let token = session(
        &server,
        server
            .admin()
            .post("/users/admin/tokens", json!({"course": "c"})),
    );

    token.get("/courses/c/roster").expect(200);
    assert_eq!(token.list("/courses").len(), 1);
    token.get("/courses/d/roster").refused(403, "one course");
    for (path, body) in [
        ("/courses", json!({"slug": "e"})),
        ("/courses/c/copy", json!({"slug": "e"})),
        ("/users/admin/tokens", json!({"course": "d"})),
        ("/users/prof/reset", json!({})),
        (TOKENS, json!({})),
    ] {
        token.post(path, body).refused(403, "one course");
    }
}
