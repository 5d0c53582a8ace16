//! A person's data is handed over, and erased.

use serde_json::{Value, json};

use crate::campus::{DOUBLER, Server, doubling_assignment, unzip};

const ALONE: &str = "/courses/c/assignments/alone";
const PAIRED: &str = "/courses/c/assignments/paired";
/// It fails to assemble, so the report quotes it too.
const OWN_WORK: &str = "written by zuccherofilato\n";
/// Her username, name, address, ID number, work and words, and what staff wrote to her.
const TRACES: [&str; 7] = [
    "mat0042",
    "Quagliarella",
    "posta.example",
    "55501234",
    "zuccherofilato",
    "caffelatte",
    "tiramisu",
];

struct Term {
    server: Server,
    own: String,
    shared: String,
    classmates: String,
}

/// A student with a trace in as many tables as she can reach.
fn term() -> Term {
    let server = Server::start(&[]);
    server.create_course("c");
    let admin = server.admin();
    let roster =
        "username,name,email,ID number\nmat0042,Sample Quagliarella,q@posta.example,55501234\n";
    admin.send("POST", "/courses/c/roster", roster).expect(200);
    let (student, partner) = (
        server.act_as("mat0042"),
        server.enrol("c", "partner", "student"),
    );
    let change = |method: &str, path: String, body: Value| {
        let reply = admin.send(method, &path, body.to_string());
        assert!(reply.status < 300, "{path}: {}", reply.text());
    };
    for assignment in [ALONE, PAIRED] {
        admin
            .send("PUT", assignment, doubling_assignment(&[]))
            .expect(201);
    }
    change(
        "PATCH",
        format!("{PAIRED}/terms"),
        json!({"pairs": true, "reveal": "release"}),
    );
    student
        .post(
            &format!("{PAIRED}/pair/invitation"),
            json!({"username": "partner"}),
        )
        .expect(204);
    partner
        .post(
            &format!("{PAIRED}/pair/acceptance"),
            json!({"username": "mat0042"}),
        )
        .expect(204);

    let shared = student.submit(PAIRED, DOUBLER);
    student.submit(ALONE, "nop");
    let classmates = partner.submit(ALONE, "nop");
    let own = student.submit(ALONE, OWN_WORK);
    server.drain();
    student
        .post(
            &format!("/submissions/{own}/regrade-requests"),
            json!({"message": "caffelatte"}),
        )
        .expect(201);
    let comment = json!({"file": "main.asm", "line": 1, "text": "tiramisu"});
    change("POST", format!("/submissions/{own}/comments"), comment);
    change(
        "PATCH",
        format!("{ALONE}/terms"),
        json!({"max_attempts": 9}),
    );
    let hers = format!("{ALONE}/students/mat0042");
    change(
        "PUT",
        format!("{hers}/override"),
        json!({"total": 18, "reason": "tiramisu"}),
    );
    change(
        "PUT",
        format!("{hers}/extension"),
        json!({"extra_attempts": 1}),
    );
    change("PUT", format!("{ALONE}/release"), json!({}));
    change("POST", "/courses/c/refresh?wait=90".into(), json!({}));
    change(
        "PUT",
        format!("{hers}/annulment"),
        json!({"reason": "Quagliarella copied"}),
    );
    Term {
        server,
        own,
        shared,
        classmates,
    }
}

/// The traces that any row of any table holds, as text or as bytes.
fn traces_left(server: &Server) -> Vec<&'static str> {
    let database = server.database();
    let tables = database.sql(
        "select format('%I.%I', schemaname, tablename) from pg_tables
         where schemaname not in ('pg_catalog', 'information_schema')",
    );
    let rows = tables
        .iter()
        .flat_map(|table| database.sql(&format!("select row::text from {table} row")));
    let everything = rows.collect::<Vec<_>>().join("\n");
    let is_left =
        |trace: &&str| everything.contains(trace) || everything.contains(&hex::encode(trace));
    TRACES.into_iter().filter(is_left).collect()
}

#[test]
fn the_export_has_all_that_the_student_may_see_and_nothing_secret_or_hidden() {
    let Term {
        server,
        own,
        shared,
        classmates,
    } = term();

    let files = unzip(
        &server
            .admin()
            .get("/users/mat0042/data.zip")
            .expect(200)
            .body,
    );

    assert_eq!(
        files[&format!("c/alone/{own}/files/main.asm")],
        OWN_WORK.as_bytes()
    );
    assert!(files.keys().all(|name| !name.contains(&classmates)));
    let everything = String::from_utf8(files.values().flatten().copied().collect()).unwrap();
    for trace in TRACES {
        assert!(everything.contains(trace), "no {trace}");
    }
    assert!(!everything.contains("7654321"), "a secret test's input");
    let read = |name: &str| serde_json::from_slice::<Value>(&files[name]).unwrap();
    assert_eq!(
        read(&format!("c/paired/{shared}/report.json"))["grade"],
        Value::Null
    );
    assert_eq!(read("c/grades.json")["standings"][1]["state"], "hidden");
}

#[test]
fn erasure_leaves_no_trace_but_an_opaque_id_in_the_audit_log() {
    let Term {
        server,
        own,
        shared,
        classmates,
    } = term();
    let (admin, student) = (server.admin(), server.act_as("mat0042"));
    let entries = admin.list("/courses/c/audit?student=mat0042").len();
    assert_eq!(traces_left(&server), TRACES);

    let erased = admin
        .send("DELETE", "/users/mat0042", "")
        .expect(200)
        .json();

    assert_eq!(
        (
            &erased["deleted_submissions"],
            &erased["shared_submissions"]
        ),
        (&json!(2), &json!(1))
    );
    assert_eq!(traces_left(&server), [""; 0]);
    let id = &erased["opaque_id"].as_str().unwrap()[1..];
    let references = server.database().sql(
        "select format('%s where %I', conrelid::regclass, attname)
         from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
         where confrelid = 'users'::regclass and conrelid <> 'audit_log'::regclass",
    );
    for reference in references {
        assert_eq!(
            server.database().count(&format!("{reference} = {id}")),
            0,
            "{reference}"
        );
    }
    let log = admin.list("/courses/c/audit");
    assert_eq!(
        log.iter()
            .filter(|entry| entry["student"] == erased["opaque_id"])
            .count(),
        entries + 1
    );
    student.get("/courses").expect(401);
    admin.get(&format!("/submissions/{own}")).expect(404);

    let partner = server.act_as("partner");
    assert_eq!(
        partner
            .get(&format!("/submissions/{shared}/download"))
            .text(),
        DOUBLER
    );
    assert_eq!(
        partner
            .get(&format!("/submissions/{classmates}/download"))
            .text(),
        "nop"
    );
    assert_eq!(
        admin.get("/courses/c/gradebook.csv").text(),
        "username,name,alone,paired\npartner,partner,0,30\n"
    );
}

#[test]
fn an_admin_is_not_erased() {
    let server = Server::start(&[]);

    server
        .admin()
        .send("DELETE", "/users/admin", "")
        .refused(409, "admin");

    server.admin().get("/users/admin/data.zip").expect(200);
    server
        .admin()
        .send("DELETE", "/users/nobody", "")
        .refused(404, "no user");
}
