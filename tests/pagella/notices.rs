//! The notice board.

use serde_json::json;

use crate::campus::{Server, doubling_assignment};

const NOTICES: &str = "/courses/c/notices";

fn course() -> Server {
    let server = Server::start(&[]);
    server.create_course("c");
    server
}

#[test]
fn pinned_notices_come_first_on_every_page_and_an_assignment_has_its_own() {
    let server = course();
    let admin = server.admin();
    admin
        .send(
            "PUT",
            "/courses/c/assignments/double",
            doubling_assignment(&[]),
        )
        .expect(201);
    for (title, pinned, assignment) in [
        ("1", true, None),
        ("2", false, Some("double")),
        ("3", true, Some("double")),
        ("4", false, None),
    ] {
        admin
            .post(
                NOTICES,
                json!({"title": title, "pinned": pinned, "assignment": assignment}),
            )
            .expect(201);
    }
    let student = server.enrol("c", "s1", "student");
    let titles = |query: &str| -> String {
        student
            .list(&format!("{NOTICES}?{query}"))
            .iter()
            .map(|notice| notice["title"].as_str().unwrap())
            .collect()
    };

    assert_eq!(titles("limit=1"), "3142");
    assert_eq!(titles("assignment=double"), "32");
    admin
        .post(NOTICES, json!({"title": "5", "assignment": "none"}))
        .refused(404, "no assignment");
}

#[test]
fn a_notice_is_changed_by_its_author_or_an_instructor_of_its_course() {
    let server = course();
    server.create_course("d");
    let [author, colleague] = ["t1", "t2"].map(|name| server.enrol("c", name, "assistant"));
    let posted = author
        .post(
            NOTICES,
            json!({"title": "T", "body": "**Use** <b onclick=x>"}),
        )
        .expect(201)
        .json();
    let path = format!("{NOTICES}/{}", posted["id"]);
    assert_eq!(
        posted["html"],
        "<p><strong>Use</strong> &lt;b onclick=x&gt;</p>\n"
    );

    assert!(
        author
            .send("PATCH", &path, r#"{"pinned": true}"#)
            .expect(200)
            .json()["edited_at"]
            .is_null()
    );
    let edited = author.send("PATCH", &path, r#"{"body": "New"}"#).json();
    assert!(edited["edited_at"].is_string() && edited["pinned"] == true && edited["body"] == "New");
    author
        .send(
            "PATCH",
            &path,
            json!({"body": "x".repeat(20_001)}).to_string(),
        )
        .refused(413, "20000");
    colleague
        .send("DELETE", &path, "")
        .refused(403, "someone else's");
    server
        .admin()
        .send("DELETE", &path.replace("/c/", "/d/"), "")
        .expect(404);
    server.admin().send("DELETE", &path, "").expect(204);
    author.get(&path).expect(404);
}
