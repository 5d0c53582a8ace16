//! The table that a refresh publishes, and what it must not give away.

use serde_json::{Value, json};

use crate::campus::{DOUBLER, Server, User, doubling_assignment};

const DOUBLE: &str = "/courses/c/assignments/double";
const SETTINGS: &str =
    "title = 'Double'\nlanguages = ['mips']\n[bonus]\nsteps = [{at_most = 6, points = 2}]\n";
/// The cheapest of all on the public test, and wrong on the secret one.
const PRINTS_TWO: &str = "li $a0, 2\nli $v0, 1\nsyscall\n";

fn course(terms: Value) -> Server {
    let server = Server::at("2027-03-01T10:00:00Z", &[]);
    server.create_course("c");
    let folder = doubling_assignment(&[("assignment.toml", SETTINGS)]);
    server.admin().send("PUT", DOUBLE, folder).expect(201);
    set_terms(&server, terms);
    let slow = format!("nop\n{DOUBLER}");
    for (student, source) in [
        ("cheap", PRINTS_TWO),
        ("fast", DOUBLER),
        ("slow", &slow),
        ("twin", DOUBLER),
    ] {
        server.enrol("c", student, "student").submit(DOUBLE, source);
    }
    server.enrol("c", "idle", "student");
    server
}

fn set_terms(server: &Server, terms: Value) {
    server
        .admin()
        .send("PATCH", &format!("{DOUBLE}/terms"), terms.to_string())
        .expect(200);
}

fn refresh(server: &Server) {
    let refresh = server
        .admin()
        .send("POST", "/courses/c/refresh?wait=90", "");
    assert_eq!(refresh.json()["status"], "finished");
}

/// Each row's rank, instructions and total.
fn rows(user: &User) -> Value {
    let rows = user.list(&format!("{DOUBLE}/results?limit=3"));
    rows.iter()
        .map(|row| json!([row["rank"], row["instructions"], row["total"]]))
        .collect()
}

fn whole_table() -> Value {
    json!([[1, 6, 32], [1, 6, 32], [3, 7, 30], [null, null, 15]])
}

#[test]
fn the_table_is_dated_ranks_correct_programs_and_tells_each_student_only_their_own_pseudonym() {
    let server = course(json!({}));
    let student = server.act_as("slow");
    let table = || student.get(&format!("{DOUBLE}/results")).expect(200);
    assert_eq!(
        table().json(),
        json!({"published_at": null, "pseudonym": null, "items": [], "next": null})
    );

    refresh(&server);

    assert_eq!(rows(&student), whole_table());
    let first = table().json();
    assert_eq!(first["published_at"], "2027-03-01T10:00:00Z");
    assert_eq!(first["pseudonym"], first["items"][2]["pseudonym"]);
    assert!(first["items"][0]["pseudonym"].as_str() < first["items"][1]["pseudonym"].as_str());
    for username in ["cheap", "fast", "slow", "twin"] {
        assert!(!table().text().contains(username));
    }
    assert_eq!(
        server.admin().list(&format!("{DOUBLE}/results"))[2]["username"],
        "slow"
    );

    student.report(&student.submit(DOUBLE, DOUBLER));
    assert_eq!(table().json(), first, "it stands until the next refresh");
    refresh(&server);
    assert_eq!(rows(&student)[2], json!([1, 6, 32]));
    assert_eq!(table().json()["pseudonym"], first["pseudonym"]);
}

#[test]
fn results_that_wait_for_a_refresh_are_in_the_table_of_that_very_refresh() {
    let server = course(json!({"reveal": "refresh"}));

    refresh(&server);

    assert_eq!(rows(&server.act_as("idle")), whole_table());
}

#[test]
fn results_and_overrides_that_wait_for_release_are_not_in_the_table() {
    let server = course(json!({"reveal": "release"}));
    let (admin, student) = (server.admin(), server.act_as("idle"));
    let ruling = json!({"total": 18, "reason": "Oral exam"}).to_string();
    admin
        .send("PUT", &format!("{DOUBLE}/students/cheap/override"), ruling)
        .expect(204);
    refresh(&server);
    assert_eq!(rows(&student), json!([]));

    set_terms(&server, json!({"reveal": "at_once"}));
    refresh(&server);
    assert_eq!(rows(&student), whole_table());

    admin
        .send("PUT", &format!("{DOUBLE}/release"), "")
        .expect(204);
    assert_eq!(rows(&student)[3], json!([null, null, 18]));

    admin
        .send("DELETE", &format!("{DOUBLE}/release"), "")
        .expect(204);
    assert_eq!(rows(&student), json!([]));
}

#[test]
fn a_release_publishes_and_dates_its_own_table_alone() {
    let server = course(json!({}));
    let (admin, student) = (server.admin(), server.act_as("idle"));
    let other = "/courses/c/assignments/other";
    admin
        .send("PUT", other, doubling_assignment(&[]))
        .expect(201);
    student.report(&student.submit(other, DOUBLER));

    admin
        .send("PUT", &format!("{other}/release"), "")
        .expect(204);

    let table = |assignment: &str| student.get(&format!("{assignment}/results")).json();
    assert_eq!(table(other)["items"][0]["total"], 30);
    assert_eq!(table(other)["published_at"], "2027-03-01T10:00:00Z");
    assert_eq!(table(DOUBLE)["published_at"], Value::Null);
    assert_eq!(rows(&student), json!([]));
}

#[test]
fn annulled_work_leaves_the_table_at_once_with_no_gap_in_the_ranks() {
    let server = course(json!({}));
    refresh(&server);

    let reason = json!({"reason": "Copied"}).to_string();
    server
        .admin()
        .send("PUT", &format!("{DOUBLE}/students/twin/annulment"), reason)
        .expect(204);

    let without = json!([[1, 6, 32], [2, 7, 30], [null, null, 15]]);
    assert_eq!(rows(&server.act_as("idle")), without);
    refresh(&server);
    assert_eq!(rows(&server.act_as("idle")), without);
}

#[test]
fn the_pages_of_one_reading_agree_and_its_key_gives_nobody_else_its_rows() {
    let server = course(json!({}));
    refresh(&server);
    let (admin, student) = (server.admin(), server.act_as("idle"));
    let second_page = || {
        let first = admin.get(&format!("{DOUBLE}/results?limit=2")).json();
        first["next"].as_str().unwrap().to_owned()
    };
    let [soon, borrowed, elsewhere, later] = std::array::from_fn(|_| second_page());
    let reason = json!({"reason": "Copied"}).to_string();
    admin
        .send("PUT", &format!("{DOUBLE}/students/twin/annulment"), reason)
        .expect(204);
    let rest = |user: &User, page: &str, field: &str| -> Value {
        user.list(page)
            .iter()
            .map(|row| row[field].clone())
            .collect()
    };

    assert_eq!(rest(&admin, &soon, "username"), json!(["slow", "cheap"]));
    assert_eq!(rest(&student, &borrowed, "username"), json!([null]));
    let twin = server.twin(&[]);
    let elsewhere = &elsewhere[elsewhere.find(DOUBLE).unwrap()..];
    assert_eq!(rest(&twin.admin(), elsewhere, "username"), json!(["cheap"]));
    server.set_time("2027-03-01T10:00:31Z");
    assert_eq!(rest(&admin, &later, "username"), json!(["cheap"]));
    admin
        .get(&format!("{DOUBLE}/results?after=x"))
        .refused(422, "not from this list");
}
