//! Every route, tried as every role.

use std::collections::BTreeSet;

use serde_json::json;

use crate::campus::{Database, Server, Smtp, User, doubling_assignment, solution};

/// From least to most trusted. The owner is the student whose submission and account the paths
/// name. The outsider is an instructor, of another course.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Who {
    Anonymous,
    Outsider,
    Classmate,
    Owner,
    Assistant,
    Instructor,
    Admin,
}
use Who::*;

/// Who may call a route.
#[derive(Clone, Copy)]
enum Open {
    /// This role, and all that are trusted more.
    From(Who),
    /// These roles alone.
    Only(&'static [Who]),
}
use Open::*;

const ACCOUNT: Open = Only(&[Owner, Admin]);
const OWN_OR_TAUGHT: Open = Only(&[Owner, Instructor, Admin]);
const STUDENTS: Open = Only(&[Classmate, Owner]);

/// Method, path below `/api/v1` with any query, who may call it, and the body. In a body, `{who}`
/// is the caller's role and `{submission}` the owner's submission; `<form>` and `<zip>` are files.
#[rustfmt::skip]
const ROUTES: &[(&str, &str, Open, &str)] = &[
    ("GET", "/healthz", From(Anonymous), ""),
    ("GET", "/readyz", From(Anonymous), ""),
    ("GET", "/metrics", From(Admin), ""),
    ("GET", "/courses/{course}/queue", From(Assistant), ""),
    ("GET", "/courses/{course}/failures", From(Assistant), ""),
    ("POST", "/courses/{course}/failures/retry", From(Assistant), ""),

    ("GET", "/deals", From(Anonymous), ""),
    ("POST", "/deals/solve", From(Anonymous), crate::puzzles::UNWINNABLE),
    ("POST", "/deals/check", From(Anonymous), crate::puzzles::UNWINNABLE),
    ("GET", "/anagrams?phrase=cat&language=en", From(Anonymous), ""),
    ("GET", "/anagrams/permutations?phrase=cat", From(Anonymous), ""),
    ("GET", "/anagrams/check?phrase=cat&other=act", From(Anonymous), ""),

    ("GET", "/project-number?name=Ugo%20Re", From(Anonymous), ""),
    ("GET", "/courses/{course}/students/{username}/project", From(Owner), ""),

    ("GET", "/courses", From(Outsider), ""),
    ("POST", "/courses", From(Admin), r#"{"slug": "new"}"#),
    ("GET", "/courses/{course}/roster", From(Assistant), ""),
    ("POST", "/courses/{course}/roster", From(Instructor), "username,name,email\nnew,New,\n"),

    ("GET", "/courses/{course}", From(Classmate), ""),
    ("PATCH", "/courses/{course}", From(Instructor), r#"{"title": "T"}"#),
    ("POST", "/courses/{course}/archive", From(Instructor), ""),
    ("DELETE", "/courses/{course}/archive", From(Instructor), ""),
    ("POST", "/courses/{course}/copy", From(Instructor), r#"{"slug": "copy-{who}"}"#),
    ("GET", "/courses/{course}/members", From(Assistant), ""),
    ("POST", "/courses/{course}/members", From(Instructor), r#"{"username": "added-{who}", "name": "N"}"#),
    ("GET", "/courses/{course}/awaiting", From(Assistant), ""),
    ("GET", "/courses/{course}/news", From(Classmate), ""),
    ("GET", "/users?search=own", From(Admin), ""),
    ("GET", "/courses/{course}/members/{username}", From(Assistant), ""),
    ("PATCH", "/courses/{course}/members/{username}", From(Instructor), r#"{"role": "assistant"}"#),
    ("GET", "/courses/{course}/join-code", From(Assistant), ""),
    ("POST", "/courses/{course}/join-code", From(Instructor), ""),
    ("DELETE", "/courses/{course}/join-code", From(Instructor), ""),
    ("POST", "/join", From(Outsider), r#"{"code": "OPEN"}"#),
    ("POST", "/signup", From(Anonymous), r#"{"code": "OPEN", "username": "new-{who}", "name": "N", "password": "long enough"}"#),
    ("POST", "/courses/{course}/invitations", From(Instructor), r#"{"usernames": []}"#),
    ("POST", "/courses/{course}/invitations/links", From(Instructor), r#"{"usernames": []}"#),
    ("GET", "/invitations/{secret}", From(Anonymous), ""),
    ("POST", "/invitations/{secret}", From(Anonymous), r#"{"password": "long enough"}"#),
    ("POST", "/resets", From(Anonymous), r#"{"username": "unknown-{who}"}"#),
    ("GET", "/resets/{secret}", From(Anonymous), ""),
    ("POST", "/resets/{secret}", From(Anonymous), r#"{"password": "long enough"}"#),
    ("POST", "/users/{username}/reset", From(Admin), ""),
    ("POST", "/login", From(Anonymous), r#"{"username": "spare-{who}", "password": "long enough"}"#),
    ("GET", "/me", From(Outsider), ""),
    ("PATCH", "/me", From(Outsider), r#"{"current_password": "correct horse"}"#),
    ("DELETE", "/courses/{course}/members/{username}", From(Instructor), ""),

    ("GET", "/courses/{course}/notices", From(Classmate), ""),
    ("POST", "/courses/{course}/notices", From(Assistant), r#"{"title": "T"}"#),
    ("GET", "/courses/{course}/notices/{id}", From(Classmate), ""),
    ("PATCH", "/courses/{course}/notices/{id}", From(Assistant), r#"{"pinned": true}"#),
    ("DELETE", "/courses/{course}/notices/{id}", From(Assistant), ""),

    ("GET", "/users/{username}/tokens", ACCOUNT, ""),
    ("POST", "/users/{username}/tokens", ACCOUNT, ""),
    ("DELETE", "/users/{username}/tokens/{id}", ACCOUNT, ""),

    ("GET", "/courses/{course}/assignments", From(Classmate), ""),
    ("GET", "/courses/{course}/assignments/{slug}", From(Classmate), ""),
    ("GET", "/courses/{course}/assignments/{slug}/handout.zip", From(Classmate), ""),
    ("GET", "/courses/{course}/assignments/{slug}/statement/{name}", From(Classmate), ""),
    ("GET", "/courses/{course}/assignments/{slug}/folder.zip", From(Assistant), ""),
    ("GET", "/courses/{course}/assignments/{slug}/publication", From(Assistant), ""),
    ("POST", "/courses/{course}/assignments/{slug}/reference", From(Classmate), r#"{"input": "STOP"}"#),
    ("POST", "/courses/{course}/assignments/{slug}/runs", From(Owner), r#"{"submission": "{submission}", "input": "STOP"}"#),

    ("POST", "/courses/{course}/assignments/{slug}/submissions", From(Classmate), "<form>"),
    ("GET", "/courses/{course}/assignments/{slug}/submissions?username=owner", From(Owner), ""),
    ("GET", "/submissions/{id}", From(Owner), ""),
    ("GET", "/submissions/{id}/download", From(Owner), ""),

    ("GET", "/courses/{course}/gradebook.csv", From(Assistant), ""),
    ("GET", "/courses/{course}/gradebook.xlsx", From(Assistant), ""),
    ("GET", "/courses/{course}/gradebook-moodle.csv", From(Assistant), ""),
    ("GET", "/courses/{course}/gradebook-canvas.csv", From(Assistant), ""),
    ("POST", "/courses/{course}/assignments/{slug}/moodle-worksheet", From(Assistant), "Identifier,Full name,Grade,Last modified (grade)\n1,owner,,-"),
    ("GET", "/courses/{course}/assignments/{slug}/dashboard", From(Assistant), ""),
    ("GET", "/courses/{course}/assignments/{slug}/students", From(Assistant), ""),
    ("GET", "/courses/{course}/assignments/{slug}/statistics", From(Assistant), ""),
    ("GET", "/courses/{course}/assignments/{slug}/statistics.csv", From(Assistant), ""),
    ("GET", "/courses/{course}/assignments/{slug}/submissions.zip", From(Assistant), ""),
    ("POST", "/courses/{course}/assignments/{slug}/bulk", From(Instructor), "<zip>"),
    ("GET", "/users/{username}/data.zip", ACCOUNT, ""),

    ("POST", "/courses/{course}/refresh", From(Instructor), ""),
    ("GET", "/courses/{course}/refresh", From(Assistant), ""),
    ("GET", "/courses/{course}/refreshes", From(Assistant), ""),
    ("GET", "/courses/{course}/refreshes/{id}", From(Assistant), ""),
    ("GET", "/courses/{course}/assignments/{slug}/results", From(Classmate), ""),

    ("PATCH", "/courses/{course}/assignments/{slug}/terms", From(Instructor), r#"{"counts": "chosen", "pairs": true, "max_attempts": 99}"#),
    ("GET", "/courses/{course}/assignments/{slug}/students/{username}", From(Owner), ""),
    ("PUT", "/courses/{course}/assignments/{slug}/students/{username}/extension", From(Instructor), r#"{"extra_attempts": 1}"#),
    ("DELETE", "/courses/{course}/assignments/{slug}/students/{username}/extension", From(Instructor), ""),
    ("GET", "/courses/{course}/late-days", From(Classmate), ""),
    ("PUT", "/courses/{course}/late-days", From(Instructor), r#"{"days": 2}"#),
    ("GET", "/courses/{course}/sittings", From(Classmate), ""),
    ("DELETE", "/courses/{course}/sittings/{sitting}", From(Instructor), ""),
    ("PUT", "/courses/{course}/sittings/{sitting}", From(Instructor), r#"{"starts_at": "2199-06-01"}"#),
    ("PUT", "/courses/{course}/students/{username}/sitting", OWN_OR_TAUGHT, r#"{"sitting": "june"}"#),
    ("GET", "/courses/{course}/assignments/{slug}/next-upload", From(Classmate), ""),
    ("PUT", "/submissions/{id}/chosen", Only(&[Owner]), ""),
    ("POST", "/courses/{course}/assignments/{slug}/pair/invitation", STUDENTS, r#"{"username": "friend-of-{who}"}"#),
    ("POST", "/courses/{course}/assignments/{slug}/pair/acceptance", STUDENTS, r#"{"username": "friend-of-{who}"}"#),
    ("DELETE", "/courses/{course}/assignments/{slug}/students/{username}/pair", OWN_OR_TAUGHT, ""),

    ("GET", "/courses/{course}/assignments/{slug}/rubric", From(Classmate), ""),
    ("PUT", "/courses/{course}/assignments/{slug}/rubric", From(Instructor), r#"{"items": [{"slug": "r", "title": "R", "max_points": 1}]}"#),
    ("PATCH", "/courses/{course}/assignments/{slug}/students/{username}/marks", From(Assistant), r#"{"r": {"points": 1}}"#),
    ("PUT", "/courses/{course}/assignments/{slug}/students/{username}/override", From(Instructor), r#"{"total": 1, "reason": "x"}"#),
    ("DELETE", "/courses/{course}/assignments/{slug}/students/{username}/override", From(Instructor), ""),
    ("PUT", "/courses/{course}/assignments/{slug}/students/{username}/annulment", From(Instructor), r#"{"reason": "x"}"#),
    ("DELETE", "/courses/{course}/assignments/{slug}/students/{username}/annulment", From(Instructor), ""),
    ("GET", "/submissions/{id}/comments", From(Owner), ""),
    ("POST", "/submissions/{id}/comments", From(Assistant), r#"{"file": "main.asm", "line": 1, "text": "x"}"#),
    ("DELETE", "/submissions/{id}/comments/{comment}", From(Assistant), ""),
    ("GET", "/courses/{course}/assignments/{slug}/reviews", From(Assistant), ""),
    ("PATCH", "/submissions/{id}/reviews", From(Assistant), "{}"),
    ("POST", "/submissions/{id}/regrade-requests", Only(&[Owner]), r#"{"message": "x"}"#),
    ("GET", "/courses/{course}/regrade-requests", From(Classmate), ""),
    ("PUT", "/courses/{course}/regrade-requests/{request}/answer", From(Assistant), r#"{"message": "x"}"#),
    ("PUT", "/courses/{course}/assignments/{slug}/release", From(Instructor), ""),
    ("DELETE", "/courses/{course}/assignments/{slug}/release", From(Instructor), ""),
    ("GET", "/courses/{course}/grades", From(Assistant), ""),
    ("GET", "/courses/{course}/students/{username}/grades", From(Owner), ""),
    ("GET", "/courses/{course}/audit", From(Assistant), ""),

    ("GET", "/courses/{course}/assignments/{slug}/similarity", From(Assistant), ""),
    ("GET", "/courses/{course}/assignments/{slug}/similarity/pairs", From(Assistant), ""),
    ("GET", "/courses/{course}/assignments/{slug}/similarity/pairs/{pair}", From(Assistant), ""),
    ("PUT", "/courses/{course}/assignments/{slug}/similarity/pairs/{pair}/decision", From(Assistant), r#"{"decision": "dismissed", "reason": "x"}"#),
    ("DELETE", "/courses/{course}/assignments/{slug}/similarity/pairs/{pair}/decision", From(Assistant), ""),
    ("POST", "/courses/{course}/assignments/{slug}/similarity", From(Assistant), ""),
    ("GET", "/courses/{course}/assignments/{slug}/similarity/clusters", From(Assistant), ""),
    ("GET", "/courses/{course}/assignments/{slug}/similarity/left-out", From(Assistant), ""),
    ("POST", "/courses/{course}/assignments/{slug}/similarity/sources?name={who}", From(Assistant), "<form>"),
    ("GET", "/courses/{course}/assignments/{slug}/similarity/sources", From(Assistant), ""),
    ("DELETE", "/courses/{course}/assignments/{slug}/similarity/sources/{source}", From(Assistant), ""),
    ("GET", "/courses/{course}/earlier-courses", From(Assistant), ""),
    ("PUT", "/courses/{course}/earlier-courses", From(Instructor), r#"{"courses": []}"#),

    // Last, because they replace the assignment that the rows above use.
    ("PUT", "/courses/{course}/assignments/{slug}", From(Instructor), "<zip>"),
    ("GET", "/courses/{course}/assignments/{slug}/versions", From(Assistant), ""),
    ("POST", "/courses/{course}/assignments/{slug}/versions/{version}/stage", From(Instructor), ""),
    ("GET", "/courses/{course}/assignments/{slug}/preview", From(Assistant), ""),
    ("DELETE", "/courses/{course}/assignments/{slug}/preview", From(Instructor), ""),
    ("POST", "/courses/{course}/assignments/{slug}/versions/{version}/apply", From(Instructor), ""),
    ("GET", "/submissions/{id}/results", From(Assistant), ""),
    ("POST", "/submissions/{id}/regrade", From(Assistant), ""),
    ("POST", "/courses/{course}/assignments/{slug}/regrade", From(Assistant), ""),
    ("DELETE", "/users/{username}?of=leaver", From(Admin), ""),
    // And this ends everyone's token, but the admin's, which is the environment's.
    ("POST", "/logout", Only(&[Outsider, Classmate, Owner, Assistant, Instructor]), ""),
];

/// A course with one of everything that a path can name.
struct Fixture {
    _smtp: Smtp,
    server: Server,
    people: Vec<(Who, User)>,
    /// Each placeholder's value.
    values: Vec<(&'static str, String)>,
}

impl Fixture {
    fn new() -> Self {
        let smtp = Smtp::start();
        let server = Server::on(Database::new().into(), &mut smtp.serve());
        server.create_course("c");
        server.create_course("other");
        let assignment = "/courses/c/assignments/othello";
        server
            .admin()
            .send("PUT", &format!("{assignment}?builtin=othello"), "")
            .expect(201);
        let owner = server.enrol("c", "owner", "student");
        let submission = owner.submit(assignment, solution("accepted/plain"));
        owner.report(&submission);
        let compare = format!("{assignment}/similarity?wait=90");
        server.admin().post(&compare, json!({})).expect(202);
        let token = owner.post("/users/owner/tokens", json!({})).json();
        server.enrol("c", "leaver", "student");
        let printed = doubling_assignment(&[("statement.pdf", "%PDF")]);
        let admin = server.admin();
        (admin.send("PUT", "/courses/c/assignments/printed", printed)).expect(201);
        let values = vec![
            (
                "{slug}/statement/{name}",
                "printed/statement/statement.pdf".into(),
            ),
            ("{username}?of=leaver", "leaver".into()),
            (
                "/tokens/{id}",
                format!("/tokens/{}", token["id"].as_str().unwrap()),
            ),
            ("/submissions/{id}", format!("/submissions/{submission}")),
            ("{submission}", submission),
            ("{sitting}", "june".into()),
            ("{comment}", "1".into()),
            ("{pair}", "1".into()),
            ("{source}", "1".into()),
            ("{request}", "1".into()),
            ("/members/{username}", "/members/spare-{who}".into()),
            ("/invitations/{secret}", "/invitations/spare-{who}".into()),
            ("/resets/{secret}", "/resets/lost-{who}".into()),
            ("/notices/{id}", "/notices/{rank}".into()),
            ("{course}", "c".into()),
            ("/refreshes/{id}", "/refreshes/1".into()),
            ("{version}", "1".into()),
            ("{slug}", "othello".into()),
            ("{username}", "owner".into()),
        ];
        server
            .admin()
            .send(
                "PATCH",
                &format!("{assignment}/terms"),
                r#"{"pairs": true}"#,
            )
            .expect(200);
        let classmate = server.enrol("c", "classmate", "student");
        for username in ["owner", "classmate"] {
            let friend = server.enrol("c", &format!("friend-of-{username}"), "student");
            friend
                .post(
                    &format!("{assignment}/pair/invitation"),
                    json!({"username": username}),
                )
                .expect(204);
        }
        let people = vec![
            (Anonymous, server.anonymous()),
            (Outsider, server.enrol("other", "outsider", "instructor")),
            (Classmate, classmate),
            (Owner, owner),
            (Assistant, server.enrol("c", "assistant", "assistant")),
            (Instructor, server.enrol("c", "instructor", "instructor")),
            (Admin, server.admin()),
        ];
        add_one_each(&server, &people);
        Self {
            _smtp: smtp,
            server,
            people,
            values,
        }
    }

    fn call(&self, who: Who, user: &User, method: &str, path: &str, body: &str) -> u16 {
        let fill = |text: &str| {
            let text = text.to_owned();
            self.values
                .iter()
                .fold(text, |text, (placeholder, value)| {
                    text.replace(placeholder, value)
                })
                .replace("{who}", &format!("{who:?}").to_lowercase())
                .replace("{rank}", &(who as usize + 1).to_string())
        };
        let url = match path {
            "/healthz" | "/readyz" | "/metrics" => format!("{}{path}", self.server.url),
            _ => fill(path),
        };
        let (kind, body) = match body {
            "<form>" => User::form(&[("main.asm", b"nop")]),
            "<zip>" => ("application/zip".into(), doubling_assignment(&[])),
            text => ("application/json".into(), fill(text).into_bytes()),
        };
        user.request(method, &url, &[("Content-Type", &kind)], &body)
            .status
    }
}

/// What a route uses up, once for each role: a member, an invitation, a reset and a notice.
/// It also gives everyone a password, and the course `open` a known code.
fn add_one_each(server: &Server, people: &[(Who, User)]) {
    server.create_course("open");
    let mut roster = "username,name\n".to_owned();
    for (who, _) in people {
        roster += &format!("spare-{who:?},Spare\nlost-{who:?},Lost\n");
        let assistant = &people[Assistant as usize].1;
        assistant
            .post("/courses/c/notices", json!({"title": "T"}))
            .expect(201);
    }
    server
        .admin()
        .send("POST", "/courses/c/roster", roster)
        .expect(200);
    let password = pagella::auth::Secret("correct horse".into());
    let hash = pagella::auth::passwords::hash("", &password);
    let hash = tokio::runtime::Runtime::new()
        .unwrap()
        .block_on(hash)
        .unwrap();
    server.database().sql(&format!(
        "update courses set join_code = 'OPEN' where slug = 'open';
         update users set password_hash = '{hash}' where name <> 'Spare';
         insert into links (user_id, kind, course_id, hash, expires_at)
         select id, case when users.name = 'Spare' then 'invitation' else 'reset' end::link_kind,
                case when users.name = 'Spare' then course_id end, sha256(username::bytea), '2999-01-01'
         from users join enrolments on user_id = id where users.name in ('Spare', 'Lost')"
    ));
}

#[test]
fn every_route_admits_exactly_the_roles_that_the_table_gives_it() {
    let document = serde_json::to_value(pagella::api::document()).unwrap();
    let served: BTreeSet<_> = (document["paths"].as_object().unwrap().iter())
        .flat_map(|(path, methods)| {
            let path = path.trim_start_matches(pagella::api::PREFIX);
            methods
                .as_object()
                .unwrap()
                .keys()
                .map(move |method| (method.to_uppercase(), path))
        })
        .collect();
    let listed = ROUTES
        .iter()
        .map(|(method, path, ..)| (method.to_string(), path.split('?').next().unwrap()));
    let listed: BTreeSet<_> = listed.collect();
    let strays: Vec<_> = served.symmetric_difference(&listed).collect();
    assert!(
        strays.is_empty(),
        "served or listed, but not both: {strays:?}"
    );

    let fixture = Fixture::new();
    let mut wrong = Vec::new();
    for &(method, path, open, body) in ROUTES {
        for (who, user) in &fixture.people {
            let status = fixture.call(*who, user, method, path, body);
            let allowed = match open {
                From(least) => *who >= least,
                Only(roles) => roles.contains(who),
            };
            let right = match (allowed, who) {
                (true, _) => (200..300).contains(&status),
                (false, Anonymous) => status == 401,
                (false, _) => status == 403 || status == 404,
            };
            if !right {
                wrong.push(format!("{method} {path} as {who:?}: {status}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
