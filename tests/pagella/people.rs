//! Rosters, tokens and sample accounts.

use serde_json::json;

use crate::campus::{OTHELLO, Server, solution};

const ROSTER: &str = "/courses/c/roster";

fn course() -> Server {
    let server = Server::start(&[]);
    server.create_course("c");
    server
}

#[test]
fn a_roster_with_a_bom_imports_once_with_names_intact() {
    let server = course();
    let file = "\u{feff}username,name,email,role\r\n007,Niccolò D'Uno,n@example.org,\r\nTA1,\"Due, Test\",,assistant\r\n";
    let import = || server.admin().send("POST", ROSTER, file).expect(200).json();

    assert_eq!(import()["added"], 2);
    let again = import();
    assert_eq!(
        [&again["added"], &again["updated"], &again["unchanged"]],
        [0, 0, 2]
    );
    assert_eq!(
        server.admin().list(&format!("{ROSTER}?limit=1")),
        [
            json!({"username": "007", "name": "Niccolò D'Uno", "email": "n@example.org", "role": "student"}),
            json!({"username": "ta1", "name": "Due, Test", "email": null, "role": "assistant"}),
        ]
    );
}

#[test]
fn a_bad_row_is_named_and_nothing_is_imported() {
    let server = course();
    for (row, cause) in [
        (
            "s2,Two,two@example.org,dean",
            "Row 3: \"dean\" is not a role",
        ),
        ("s2,Two,nowhere,", "Row 3: \"nowhere\" is not an email"),
        ("s 2,Two,,", "Row 3: \"s 2\" cannot be a username"),
        ("S1,Again,,", "Row 3: \"s1\" is already in row 2"),
    ] {
        let file = format!("username,name,email,role\ns1,One,one@example.org,\n{row}\n");
        server
            .admin()
            .send("POST", ROSTER, file)
            .refused(422, cause);
    }
    assert!(server.admin().list(ROSTER).is_empty());
}

#[test]
fn names_that_look_like_formulas_stay_text_in_the_gradebook() {
    let server = course();
    server
        .admin()
        .send(
            "POST",
            ROSTER,
            "username,name,email\ns1,=1+1,\ns2,\"@a,\"\"b\",\n",
        )
        .expect(200);

    let gradebook = server.admin().get("/courses/c/gradebook.csv").text();

    assert_eq!(gradebook, "username,name\ns1,'=1+1\ns2,\"'@a,\"\"b\"\n");
}

#[test]
fn a_token_is_stored_hashed_and_stops_working_when_revoked() {
    let server = course();
    let student = server.enrol("c", "s1", "student");
    let issued = student
        .post("/users/s1/tokens", json!({"label": "laptop"}))
        .expect(201)
        .json();
    let token = issued["token"].as_str().unwrap();
    let laptop = server.with_token(token);
    assert_eq!(laptop.list("/courses")[0]["role"], "student");
    let stored = server
        .database()
        .sql("select tokens::text || encode(hash, 'escape') from tokens")
        .concat();
    assert!(stored.contains("laptop") && !stored.contains(&token[4..]));

    student
        .send(
            "DELETE",
            &format!("/users/s1/tokens/{}", issued["id"].as_str().unwrap()),
            "",
        )
        .expect(204);

    laptop.get("/courses").refused(401, "revoked");
    assert_eq!(student.list("/users/s1/tokens").len(), 1);
}

#[test]
fn sample_accounts_work_only_under_demo_and_only_in_its_course() {
    let server = Server::demo();
    server.create_course("c");
    let instructor = server.with_token("demo-instructor");
    instructor
        .send(
            "POST",
            "/courses/demo/roster",
            "username,name,email\nplanted,P,\n",
        )
        .expect(200);

    for sample in ["demo-instructor", "planted"] {
        let file = format!("username,name,email,role\n{sample},X,,instructor\n");
        server
            .admin()
            .send("POST", ROSTER, file)
            .refused(422, "sample account");
    }
    instructor.get(ROSTER).expect(404);
    server
        .twin(&[])
        .with_token("demo-instructor")
        .get("/courses")
        .expect(401);
}

#[test]
fn each_course_draws_its_own_secret_tests() {
    let server = Server::demo();
    server.create_course("c");
    let other = "/courses/c/assignments/othello";
    server
        .admin()
        .send("PUT", &format!("{other}?builtin=othello"), "")
        .expect(201);

    let [here, there] = [OTHELLO, other].map(|assignment| {
        let report = server.admin().report(
            &server
                .admin()
                .submit(assignment, solution("accepted/plain")),
        );
        let tests = report["tests"].as_array().unwrap().iter();
        let counts = tests.map(|test| {
            (
                test["secret"] == true,
                test["instructions"].as_u64().unwrap(),
            )
        });
        counts.partition::<Vec<_>, _>(|(secret, _)| *secret)
    });

    assert_ne!(here.0, there.0);
    assert_eq!(here.1, there.1);
}
