//! The project number, and a course that routes by it.

use serde_json::json;

use crate::campus::{DOUBLER, Server, User, doubling_assignment};
use crate::folder::Folder;

#[test]
fn the_command_prints_the_number_and_shows_the_working_beside_it() {
    let folder = Folder::with(&[]);
    let right = folder.pagella(&["project-number", "Ugo Re"]);
    right.expect(0, &["85 + 103 + 111 + 32 + 82 + 101 = 514"]);
    let wrong = folder.pagella(&["project-number", "UGO", "rè"]);
    wrong.expect(0, &["Write the name as \"Ugo Re\""]);
    assert_eq!([right.stdout, wrong.stdout], ["1\n"; 2]);
    assert!(!right.stderr.contains("Write"));
    folder
        .pagella(&["project-number", "R2"])
        .expect(2, &["remove '2'"]);
}

#[test]
fn a_course_routes_each_student_to_their_project_or_their_partners() {
    let server = Server::start(&[]);
    let working = server
        .anonymous()
        .get("/project-number?name=ugo+re")
        .expect(200)
        .json();
    assert_eq!(
        (&working["number"], &working["name"]),
        (&json!(1), &json!("Ugo Re"))
    );
    server
        .anonymous()
        .get("/project-number?name=")
        .refused(422, "surname");

    server.create_course("c");
    let teacher = server.enrol("c", "teacher", "instructor");
    let roster = "username,name\none,RE UGO\nzero,Nome Cognome\nany,Имя Фамилия\n";
    teacher
        .send("POST", "/courses/c/roster", roster)
        .expect(200);
    let [one, zero, any] = ["one", "zero", "any"].map(|name| server.act_as(name));
    let path = |number: usize| format!("/courses/c/assignments/p{number}");
    for number in 0..3 {
        let settings = format!(
            "title = 'P'\nlanguages = ['mips']\nproject = {number}\n\
             groups.number = {{ gate = true, tests = ['one'] }}"
        );
        let folder = doubling_assignment(&[("assignment.toml", &settings)]);
        teacher.send("PUT", &path(number), folder).expect(201);
        teacher
            .send(
                "PATCH",
                &format!("{}/terms", path(number)),
                r#"{"pairs": true}"#,
            )
            .expect(200);
    }
    let listed = |user: &User, course: &str| -> Vec<_> {
        let items = user
            .list(&format!("/courses/{course}/assignments"))
            .into_iter();
        items.map(|item| item["slug"].clone()).collect()
    };
    let upload = |user: &User, number| user.upload(&path(number), &[("a.asm", DOUBLER.as_bytes())]);
    let details = one.get(&path(1)).expect(200).json();
    assert_eq!(details["rubric"][3]["slug"], "interface");
    assert_eq!(
        (&details["max_grade"], listed(&one, "c").len()),
        (&json!(30), 3)
    );

    teacher
        .send("PATCH", "/courses/c", r#"{"route_projects": true}"#)
        .expect(200);

    let own = one
        .get("/courses/c/students/one/project")
        .expect(200)
        .json();
    assert_eq!(
        (&own["assignments"], &own["routed"]),
        (&json!(["p1"]), &json!(true))
    );
    assert_eq!(listed(&one, "c"), ["p1"]);
    upload(&one, 0).refused(409, "Re Ugo has project 1");
    upload(&one, 1).expect(202);
    upload(&any, 2).expect(202);
    for (number, status) in [(0, 202), (2, 409)] {
        let pair = format!("{}/pair", path(number));
        zero.post(&format!("{pair}/invitation"), json!({"username": "one"}))
            .expect(204);
        assert!(listed(&one, "c").contains(&json!(format!("p{number}"))));
        one.post(&format!("{pair}/acceptance"), json!({"username": "zero"}))
            .expect(204);
        upload(&one, number).expect(status);
    }

    let copy = teacher
        .post("/courses/c/copy", json!({"slug": "d"}))
        .expect(201);
    assert_eq!(copy.json()["route_projects"], true);
    teacher
        .send("POST", "/courses/d/roster", "username,name\nnew,Ugo Re\n")
        .expect(200);
    assert_eq!(listed(&server.act_as("new"), "d"), ["p1"]);
}
