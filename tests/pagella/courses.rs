//! A course's settings, its members, its archive and its copy.

use serde_json::json;

use crate::campus::{DOUBLER, Server, User, doubling_assignment};

const DOUBLE: &str = "/courses/c/assignments/double";

/// With its instructor, and a student who has a grade.
fn course() -> (Server, User, User) {
    let server = Server::at("2027-03-01T10:00:00Z", &[]);
    server.create_course("c");
    let instructor = server.enrol("c", "prof", "instructor");
    instructor
        .send("PUT", DOUBLE, doubling_assignment(&[]))
        .expect(201);
    let student = server.enrol("c", "s1", "student");
    student.report(&student.submit(DOUBLE, DOUBLER));
    (server, instructor, student)
}

#[test]
fn a_new_zone_or_schedule_moves_the_next_refresh() {
    let (_server, instructor, student) = course();
    let change = |body: &str| instructor.send("PATCH", "/courses/c", body);

    change(r#"{"time_zone": "Roma"}"#).refused(422, "Europe/Rome");
    change(r#"{"title": "Nuovo", "refresh_schedule": "30 6 * * *"}"#).expect(200);
    change(r#"{"time_zone": "Asia/Tokyo"}"#).expect(200);

    let course = student.get("/courses/c").json();
    assert_eq!(
        [&course["title"], &course["next_refresh_at"]],
        ["Nuovo", "2027-03-01T21:30:00Z"]
    );
}

#[test]
fn an_archived_course_is_read_only_until_it_is_unarchived() {
    let (server, instructor, student) = course();
    let code = instructor.post("/courses/c/join-code", json!({})).json();

    instructor.post("/courses/c/archive", json!({})).expect(200);

    student
        .upload(DOUBLE, &[("main.asm", b"nop")])
        .refused(409, "archived");
    server
        .admin()
        .send("PUT", DOUBLE, doubling_assignment(&[]))
        .refused(409, "archived");
    instructor
        .post("/courses/c/notices", json!({"title": "T"}))
        .refused(409, "archived");
    student.post("/join", code).expect(404);
    assert!(
        instructor
            .get("/courses/c/gradebook.csv")
            .text()
            .contains("s1,s1,30")
    );
    instructor
        .send("DELETE", "/courses/c/archive", "")
        .expect(200);
    student.submit(DOUBLE, DOUBLER);
}

#[test]
fn a_copy_has_the_staff_and_assignments_with_new_keys_and_no_students() {
    let (server, instructor, student) = course();
    server.enrol("c", "tutor", "assistant");
    instructor.post("/courses/c/archive", json!({})).expect(200);

    let copy = instructor
        .post("/courses/c/copy", json!({"slug": "next"}))
        .expect(201)
        .json();

    assert_eq!(
        [&copy["time_zone"], &copy["archived_at"]],
        [&json!("Europe/Rome"), &json!(null)]
    );
    let people = instructor.list("/courses/next/roster");
    assert_eq!(
        people
            .iter()
            .map(|person| &person["username"])
            .collect::<Vec<_>>(),
        ["prof", "tutor"]
    );
    student.get("/courses/next").expect(404);
    let work = instructor.submit("/courses/next/assignments/double", DOUBLER);
    assert_eq!(instructor.report(&work)["grade"], 30);
    assert_eq!(
        server
            .database()
            .sql("select distinct secret_key from assignments")
            .len(),
        2
    );
    instructor
        .post("/courses/c/copy", json!({"slug": "next"}))
        .refused(409, "exists");
}

#[test]
fn a_removed_members_work_counts_again_when_they_return() {
    let (server, instructor, student) = course();

    instructor
        .send("DELETE", "/courses/c/members/S1", "")
        .expect(204);

    student.get("/courses/c").expect(404);
    assert!(
        !instructor
            .get("/courses/c/gradebook.csv")
            .text()
            .contains("s1")
    );
    server.enrol("c", "s1", "student");
    assert!(
        instructor
            .get("/courses/c/gradebook.csv")
            .text()
            .contains("s1,s1,30")
    );
}

#[test]
fn the_last_instructor_cannot_leave() {
    let (_server, instructor, student) = course();
    let demotion = "username,name,role\nprof,prof,student";

    instructor
        .send("DELETE", "/courses/c/members/prof", "")
        .refused(409, "without an instructor");
    instructor
        .send("POST", "/courses/c/roster", demotion)
        .refused(409, "without an instructor");
    instructor
        .send(
            "PATCH",
            "/courses/c/members/s1",
            r#"{"role": "instructor"}"#,
        )
        .expect(200);
    instructor
        .send("POST", "/courses/c/roster", demotion)
        .expect(200);

    assert_eq!(
        student.get("/courses/c/members/prof").json()["role"],
        "student"
    );
}
