//! From an upload to its report.

use serde_json::{Value, json};

use crate::campus::{DOUBLER, OTHELLO, Server, doubling_assignment, solution, unzip, zip};

fn tests_of(report: &Value, secret: bool) -> Vec<&Value> {
    let tests = report["tests"].as_array().unwrap();
    tests
        .iter()
        .filter(|test| test["secret"] == secret)
        .collect()
}

#[test]
fn a_correct_program_earns_thirty_and_reaches_the_gradebook() {
    let server = Server::demo();
    let student = server.with_token("demo-student");

    let accepted = student
        .upload(OTHELLO, &[("othello.asm", &solution("accepted/tuned"))])
        .expect(202);
    assert_eq!(accepted.json()["status"], "queued");
    let report = student.report(accepted.json()["id"].as_str().unwrap());

    assert_eq!(report["status"], "graded");
    assert_eq!(
        [&report["grade"], &report["bonus"], &report["total"]],
        [30, 2, 32]
    );
    assert!(tests_of(&report, true).len() >= 20);
    assert!(
        tests_of(&report, false)
            .iter()
            .all(|test| test["instructions"].is_u64())
    );
    let gradebook = server
        .with_token("demo-instructor")
        .get("/courses/demo/gradebook.csv");
    let mut rows = csv::Reader::from_reader(&gradebook.body[..]);
    let column = rows
        .headers()
        .unwrap()
        .iter()
        .position(|slug| slug == "othello")
        .unwrap();
    let row = rows
        .records()
        .flatten()
        .find(|row| &row[0] == "demo-student")
        .unwrap();
    assert_eq!(&row[column], "32");
}

#[test]
fn a_student_sees_only_whether_a_secret_test_passed() {
    let server = Server::start(&[]);
    server.create_course("c");
    let assignment = "/courses/c/assignments/double";
    server
        .admin()
        .send("PUT", assignment, doubling_assignment(&[]))
        .expect(201);
    let student = server.enrol("c", "s1", "student");

    let id = student.submit(
        assignment,
        "li $v0, 5\nsyscall\nmove $a0, $v0\nli $v0, 1\nsyscall\n",
    );

    let report = student.report(&id);
    let secret = json!({"name": "secret-01", "secret": true, "verdict": "rejected"});
    assert_eq!(tests_of(&report, true), [&secret]);
    assert!(
        server.admin().report(&id).to_string().contains("7654321"),
        "staff see the output"
    );
    let handout = unzip(
        &student
            .get(&format!("{assignment}/handout.zip"))
            .expect(200)
            .body,
    );
    let handout: String = handout
        .values()
        .map(|file| String::from_utf8_lossy(file))
        .collect();
    let details = student.get(assignment).expect(200).text();
    for seen in [report.to_string(), handout, details] {
        assert!(
            !seen.contains("7654321") && !seen.contains("15308642"),
            "{seen}"
        );
    }
}

#[test]
fn source_as_people_save_it_grades_the_same() {
    let server = Server::demo();
    let student = server.with_token("demo-student");
    let plain = format!(
        "# perché\n{}",
        String::from_utf8(solution("accepted/plain")).unwrap()
    );
    let windows = plain.replace('\n', "\r\n");
    let utf16: Vec<u8> = format!("\u{feff}{windows}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let latin: Vec<u8> = windows.chars().map(|c| c as u8).collect();
    let zipped = zip([
        ("hw/main.asm", plain.as_bytes()),
        ("__MACOSX/hw/._main.asm", b"\0\x05\x16"),
    ]);
    let expected = student.report(&student.submit(OTHELLO, &plain));
    assert_eq!(expected["grade"], 30);

    for (name, content) in [
        ("bom.asm", format!("\u{feff}{plain}").into_bytes()),
        ("unicode.s", utf16),
        ("LATIN.ASM", latin),
        ("l'esercizio di Niccolò.asm", windows.into_bytes()),
        ("homework.zip", zipped),
    ] {
        let accepted = student
            .upload(OTHELLO, &[(name, &content)])
            .expect(202)
            .json();
        let id = accepted["id"].as_str().unwrap();
        let report = student.report(id);
        let counts = |report| {
            tests_of(report, false)
                .iter()
                .map(|test| test["instructions"].clone())
                .collect::<Vec<_>>()
        };
        assert_eq!(report["total"], expected["total"], "{name}");
        assert_eq!(counts(&report), counts(&expected), "{name}");
        assert_eq!(
            student.get(&format!("/submissions/{id}/download")).body,
            content,
            "{name}"
        );
    }
}

#[test]
fn a_bad_upload_is_refused_by_its_cause_and_leaves_nothing() {
    let server = Server::demo();
    let student = server.with_token("demo-student");
    let upload = |name, content: &[u8]| student.upload(OTHELLO, &[(name, content)]);

    upload("empty.asm", b"").refused(422, "empty");
    upload(
        "program.asm",
        b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0>\0",
    )
    .refused(422, "program.asm");
    upload("notes.pdf", b"%PDF-1.7").refused(422, "notes.pdf");
    upload("broken.zip", b"PK\x03\x04 and no more").refused(422, "broken.zip");
    upload("huge.asm", &vec![b'#'; 40 << 20]).refused(413, "limit");
    student.upload(OTHELLO, &[]).refused(422, "`file`");
    student
        .send("POST", &format!("{OTHELLO}/submissions"), DOUBLER)
        .refused(422, "multipart");

    assert_eq!(
        student.list(&format!("{OTHELLO}/submissions")),
        Vec::<Value>::new()
    );
}

#[test]
fn broken_programs_get_verdicts_that_say_why() {
    let server = Server::demo();
    let student = server.with_token("demo-student");
    let check = |source: &str, verdict: &str| {
        let report = student.report(&student.submit(OTHELLO, source));
        assert_eq!(
            (&report["status"], &report["total"]),
            (&json!("graded"), &json!(0))
        );
        assert!(
            tests_of(&report, false)
                .iter()
                .all(|test| test["verdict"] == verdict),
            "{report}"
        );
        report.to_string()
    };

    let assembly = check("nop\n  addi $t0, $t9x, 1\n", "compile_error");
    assert!(
        assembly.contains("main.asm:2:13") && assembly.contains("addi $t0, $t9x, 1"),
        "{assembly}"
    );
    check("loop: nop\nj loop\n", "time_limit");
    check(
        "li $a0, 'x'\nli $v0, 11\nloop: syscall\nj loop\n",
        "output_limit",
    );
    let nul = "li $v0, 11\nli $a0, 'a'\nsyscall\nli $a0, 0\nsyscall\nli $a0, 'b'\nsyscall\n";
    check(nul, "wrong_answer");
}

#[test]
fn several_files_download_as_a_zip_under_a_harmless_name() {
    let server = Server::demo();
    let student = server.with_token("demo-student");
    let download = |files: &[(&str, &[u8])]| {
        let accepted = student.upload(OTHELLO, files).expect(202).json();
        student.get(&format!(
            "/submissions/{}/download",
            accepted["id"].as_str().unwrap()
        ))
    };

    let several = download(&[("a.asm", b"nop"), ("notes.txt", b"hello")]);
    assert_eq!(
        unzip(&several.body).into_keys().collect::<Vec<_>>(),
        ["a.asm", "notes.txt"]
    );
    assert_eq!(
        download(&[("è; x=1.asm", b"nop")]).header("content-disposition"),
        "attachment; filename=\"___x_1.asm\"; filename*=UTF-8''%C3%A8%3B%20x%3D1.asm"
    );
}

#[test]
fn a_student_lists_their_own_submissions_newest_first_across_pages() {
    let server = Server::demo();
    let [first, second] = ["s1", "s2"].map(|name| server.enrol("demo", name, "student"));
    let mut own: Vec<_> = (0..5).map(|_| first.submit(OTHELLO, DOUBLER)).collect();
    own.reverse();
    second.submit(OTHELLO, DOUBLER);

    let listed = first.list(&format!("{OTHELLO}/submissions?limit=2"));

    assert_eq!(
        listed
            .iter()
            .map(|item| item["id"].as_str().unwrap())
            .collect::<Vec<_>>(),
        own
    );
    assert_eq!(
        server
            .admin()
            .list(&format!("{OTHELLO}/submissions?username=S2"))
            .len(),
        1
    );
    first
        .get(&format!("{OTHELLO}/submissions?username=s2"))
        .refused(403, "staff");
}

#[test]
fn a_custom_run_shows_both_outputs_and_is_not_graded() {
    let server = Server::demo();
    let student = server.with_token("demo-student");
    let run = |id: &str, input: &str| {
        student.post(
            &format!("{OTHELLO}/runs"),
            json!({"submission": id, "input": input}),
        )
    };
    let right = student.submit(OTHELLO, solution("accepted/plain"));
    let wrong = student.submit(OTHELLO, solution("wrong_answer/winners-swapped"));

    let reference = student.post(
        &format!("{OTHELLO}/reference"),
        json!({"input": "c4\nSTOP\n"}),
    );
    let expected = &reference.expect(200).json()["output"];
    assert!(
        expected
            .as_str()
            .unwrap()
            .ends_with("STA VINCENDO IL NERO\n")
    );
    let good = run(&right, "c4\r\nSTOP").expect(200).json();
    assert_eq!(
        (&good["verdict"], &good["expected"]),
        (&json!("accepted"), expected)
    );
    let bad = run(&wrong, "c4\nSTOP\n").expect(200).json();
    assert_eq!(bad["verdict"], "wrong_answer");
    assert!(
        bad["output"]
            .as_str()
            .unwrap()
            .contains("STA VINCENDO IL BIANCO")
    );
    run(&right, "c4\nz9\nSTOP\n").refused(422, "z9");
    run(&right, &"c4\n".repeat(1 << 20)).refused(413, "limit");
    assert_eq!(student.list(&format!("{OTHELLO}/submissions")).len(), 2);
}

#[test]
fn the_database_refuses_a_total_above_the_maximum_or_unlike_its_result() {
    let server = Server::demo();
    let student = server.with_token("demo-student");
    student.report(&student.submit(OTHELLO, solution("accepted/tuned")));

    for (change, rule) in [
        ("results set grade = 30.01", "grade_within_maximum"),
        ("results set bonus = 2.01", "bonus_within_maximum"),
        ("results set max_bonus = 3", "results_assignment_id_version"),
        ("submissions set result_grade = 29", "score_is_the_results"),
        (
            "submissions set result_bonus = null",
            "score_is_the_results",
        ),
    ] {
        let refused = server.database().try_sql(&format!("update {change}"));
        assert!(refused.unwrap_err().to_string().contains(rule), "{change}");
    }
}

#[test]
fn the_smallest_failing_game_follows_the_grade() {
    let server = Server::demo();
    let student = server.with_token("demo-student");
    let id = student.submit(OTHELLO, solution("wrong_answer/misses-east"));

    let report = student
        .get(&format!("/submissions/{id}?wait=90&explained=true"))
        .json();

    assert_eq!(report["explanation_pending"], false);
    let input = &report["explanation"]["search"]["counterexample"]["input"];
    let run = student.post(
        &format!("{OTHELLO}/runs"),
        json!({"submission": id, "input": input}),
    );
    assert_eq!(run.expect(200).json()["verdict"], "wrong_answer");
}
