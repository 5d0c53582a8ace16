//! The same choice at upload, in a class's zip and in the search for copies.

use serde_json::json;

use crate::campus::{DOUBLER, Server, User, doubling_assignment, zip};
use crate::folder::Folder;

const DOUBLE: &str = "/courses/c/assignments/double";

fn course() -> (Server, User) {
    let server = Server::start(&[]);
    server.create_course("c");
    let admin = server.admin();
    admin
        .send("PUT", DOUBLE, doubling_assignment(&[]))
        .expect(201);
    let terms = json!({"max_attempts": 1}).to_string();
    admin
        .send("PATCH", &format!("{DOUBLE}/terms"), terms)
        .expect(200);
    let student = server.enrol("c", "ada", "student");
    (server, student)
}

#[test]
fn two_programs_cost_no_attempt_and_the_report_names_what_was_dropped() {
    let (_server, student) = course();
    let other = format!("nop\n{DOUBLER}");
    let two = [("a.asm", DOUBLER.as_bytes()), ("b.asm", other.as_bytes())];
    student
        .upload(DOUBLE, &two)
        .refused(422, "any of a.asm, b.asm");

    // It is past the limit of a submission, as a part of the form too.
    let large = vec![0; 17 << 20];
    let parts = [two[0], ("Mars4_5.jar", &large), ("README.txt", b"Doubles.")];
    let accepted = student.upload(DOUBLE, &parts).expect(202).json();
    let report = student.report(accepted["id"].as_str().unwrap());

    assert_eq!(
        (&report["grade"], &accepted["attempts_left"]),
        (&json!(30), &json!(0))
    );
    let selection = json!({
        "starts": [{"origin": "student", "file": "a.asm"}],
        "used": ["a.asm"],
        "data": ["README.txt"],
        "set_aside": [{"name": "Mars4_5.jar", "reason": "tool_output"}],
    });
    assert_eq!(report["selection"], selection);
}

/// Two unrelated programs, each beside the same long probe of CMake's.
fn class() -> Vec<(String, String)> {
    let probe = (0..60).map(|n| {
        format!("int probe{n}(int a) {{ return a > {n} ? a - {n} : probe{n}(a + 1); }}\n")
    });
    let probe: String = probe.collect();
    let programs = [
        "#include <stdio.h>\nint main() { int n, t = 0; while (scanf(\"%d\", &n) == 1) t += 2 * n; printf(\"%d\", t); }",
        "#include <stdio.h>\n#include <stdlib.h>\nchar s[99];\nint main() { if (!fgets(s, 99, stdin)) abort(); long v = atol(s) << 1; return fprintf(stdout, \"%ld\", v) < 0; }",
    ];
    let work = |(name, program): (&str, &str)| {
        let built = format!("{name}/cmake-build-debug/CMakeFiles/CompilerIdC/CMakeCCompilerId.c");
        [
            (format!("{name}/main.c"), program.to_owned()),
            (built, probe.clone()),
        ]
    };
    ["ada", "bob"]
        .into_iter()
        .zip(programs)
        .flat_map(work)
        .collect()
}

#[test]
fn cmakes_probe_is_no_evidence_of_copying_and_breaks_no_grade_in_bulk() {
    let folder = Folder::with(&[
        ("a/assignment.toml", "title = 'Double'\nlanguages = ['c']"),
        ("a/tests/public/t.in", "4\n"),
        ("a/tests/public/t.out", "8\n"),
    ]);
    let class = class();
    for (name, text) in &class {
        folder.write(&format!("class/{name}"), text);
    }
    let entries = class
        .iter()
        .map(|(name, text)| (name.as_str(), text.as_bytes()));
    folder.write("class.zip", zip(entries));

    for class in ["class", "class.zip"] {
        let printed = folder.pagella(&["similarity", class, "--csv"]);
        printed.expect(0, &["a,b,similarity"]);
        let scores = printed.stdout.lines().skip(1);
        let mut scores = scores.map(|row| row.rsplit(',').next().unwrap().parse::<f64>().unwrap());
        assert!(scores.all(|score| score < 0.4), "{printed:?}");
    }
    let graded = folder.pagella(&["bulk", "a", "class.zip"]);
    let full = graded.stdout.lines().filter(|row| row.contains(",30,"));
    assert_eq!(full.count(), 2, "{graded:?}");
}
