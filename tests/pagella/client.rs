//! The commands that call a server.

use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use serde_json::json;
use tempfile::TempDir;

use crate::campus::{ADMIN_TOKEN, DOUBLER, Server, doubling_assignment, pagella, solution, unzip};

const DOUBLE: &str = "/courses/c/assignments/double";
const PASSWORD: &str = "three blue kettles ";

/// Someone's terminal, with a working folder and a home of its own.
struct Terminal(TempDir);

#[derive(Debug)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Terminal {
    fn with(files: &[(&str, &str)]) -> Self {
        let terminal = Self(TempDir::new().unwrap());
        files
            .iter()
            .for_each(|(name, text)| terminal.write(name, text));
        terminal
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn run(&self, line: &str, typed: &str) -> Ran {
        let mut command = pagella();
        command
            .args(line.split(' '))
            .current_dir(&self.0)
            .env("XDG_CONFIG_HOME", self.0.path());
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // A command that asks nothing may be gone already.
        let _ = child.stdin.take().unwrap().write_all(typed.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Ran {
            code: output.status.code().unwrap(),
            out: text(&output.stdout),
            err: text(&output.stderr),
        }
    }

    #[track_caller]
    fn refused(&self, line: &str, typed: &str, cause: &str) {
        let ran = self.run(line, typed);
        assert!(ran.code == 2 && ran.err.contains(cause), "{ran:?}");
    }
}

/// One assignment, and the student `s1`, who has a password.
fn course() -> Server {
    let server = Server::start(&[]);
    server.create_course("c");
    server
        .admin()
        .send("PUT", DOUBLE, doubling_assignment(&[]))
        .expect(201);
    server.enrol("c", "s1", "student");
    let reset = server.admin().post("/users/s1/reset", json!({})).json();
    let secret = reset["link"]
        .as_str()
        .unwrap()
        .rsplit(['/', '#', '='])
        .next()
        .unwrap();
    let set = server
        .anonymous()
        .post(&format!("/resets/{secret}"), json!({"password": PASSWORD}));
    assert!(set.status < 300, "{}", set.text());
    server
}

fn logged_in(server: &Server, files: &[(&str, &str)]) -> Terminal {
    let terminal = Terminal::with(files);
    let ran = terminal.run(
        &format!("login s1 --server {}", server.url),
        &format!("{PASSWORD}\r\n"),
    );
    assert_eq!(ran.code, 0, "{ran:?}");
    terminal
}

#[test]
fn submit_logs_in_once_and_prints_the_students_report() {
    let server = course();
    let terminal = Terminal::with(&[("main.asm", DOUBLER), ("hw/src/main.asm", "nop")]);
    let first = format!("submit main.asm --server {}", server.url);
    terminal.refused(&first, "", "pagella login");
    terminal.refused(&first, "s1\nnot the password\n", "password");

    let passed = terminal.run(&first, &format!("s1\n{PASSWORD}\n"));

    assert_eq!(passed.code, 0, "{passed:?}");
    assert!(
        passed.out.contains("secret-01") && passed.out.contains("Total  30"),
        "{passed:?}"
    );
    assert!(passed.err.contains("SHA-256"), "{passed:?}");
    let saved = terminal.0.path().join("pagella/login.json");
    assert_eq!(
        saved.metadata().unwrap().permissions().mode() & 0o777,
        0o600
    );
    assert!(!fs::read_to_string(&saved).unwrap().contains(PASSWORD));

    let failed = terminal.run("submit hw", "");
    assert!(
        failed.code == 1 && failed.out.contains("Total  0"),
        "{failed:?}"
    );
    terminal.write("main.asm", "frobnicate $t0");
    assert!(
        terminal
            .run("submit main.asm", "")
            .out
            .contains("Does not compile")
    );
    assert_eq!(server.database().count("submissions"), 3);
}

#[test]
fn submit_prints_the_smallest_failing_input() {
    let server = course();
    let othello = "/courses/c/assignments/othello?builtin=othello";
    server.admin().send("PUT", othello, "").expect(201);
    let program = String::from_utf8(solution("wrong_answer/draw-goes-to-white")).unwrap();
    let terminal = logged_in(&server, &[("main.asm", &program)]);

    let ran = terminal.run("submit main.asm -a othello", "");

    let found = ran.out.split_once("The smallest failing input found");
    let input = found.and_then(|(_, rest)| rest.lines().nth(1));
    assert_eq!(input, Some("    STOP"), "{ran:?}");
}

#[test]
fn an_upload_takes_dates_and_asks_before_they_lower_a_grade() {
    let server = course();
    let terminal = Terminal::with(&[]);
    fs::write(
        terminal.0.path().join("double.zip"),
        doubling_assignment(&[]),
    )
    .unwrap();
    let upload = |dates: &str| {
        let place = format!("--server {} --token {ADMIN_TOKEN}", server.url);
        format!("assignment upload double.zip {dates} {place}")
    };
    let dates = "--opens 2001-02-03 --due 2198-04-29T18:00:00+02:00 --closes 2199-01-01T00:00";

    let ran = terminal.run(&upload(dates), "");

    assert_eq!(ran.code, 0, "{ran:?}");
    let shown = server.admin().get(DOUBLE).json();
    assert_eq!(shown["due_at"], "2198-04-29T16:00:00Z");
    assert!(shown["opens_at"].is_string() && shown["closes_at"].is_string());
    terminal.refused(&upload("--due tomorrow"), "", "tomorrow");
    terminal.refused(
        &upload("--due 2198-01-01 --preview"),
        "",
        "cannot be used with",
    );

    server.act_as("s1").submit(DOUBLE, DOUBLER);
    server.drain();
    let past = "--due 2002-01-01 --closes 2002-01-01";
    terminal.refused(&upload(past), "", "To go ahead, add --yes.");
    assert_eq!(terminal.run(&upload(&format!("{past} --yes")), "").code, 0);
}

#[test]
fn the_upload_limit_is_8_mib_wherever_it_is_said() {
    let server = course();
    let (student, terminal) = (server.act_as("s1"), logged_in(&server, &[]));
    let page = crate::browser::Visitor::new(&server, &student).sees(DOUBLE, &["up to 8 MiB"]);
    assert!(!page.contains("or 64 MiB"));
    for mib in [9, 65] {
        let program = "#".repeat(mib << 20);
        (student.upload(DOUBLE, &[("main.asm", program.as_bytes())])).refused(413, " 8 MiB");
        terminal.write("main.asm", &program);
        terminal.refused("submit main.asm", "", " 8 MiB");
        terminal.refused("grade othello main.asm", "", " 8 MiB");
    }
}

#[test]
fn submit_says_what_is_missing_or_refused() {
    let server = course();
    let terminal = logged_in(&server, &[("main.asm", DOUBLER), ("notes.txt", "hello")]);
    terminal.refused("submit absent.asm", "", "cannot read absent.asm");
    terminal.refused("submit notes.txt", "", "no source file");

    server
        .admin()
        .send(
            "PUT",
            "/courses/c/assignments/second",
            doubling_assignment(&[]),
        )
        .expect(201);

    terminal.refused("submit main.asm", "", "--assignment: double, second");
    assert_eq!(terminal.run("submit main.asm -a second", "").code, 0);
}

#[test]
fn submit_prints_the_public_tests_while_the_grade_is_hidden() {
    let server = course();
    let terms = json!({"reveal": "release"}).to_string();
    server
        .admin()
        .send("PATCH", &format!("{DOUBLE}/terms"), terms)
        .expect(200);
    let terminal = logged_in(
        &server,
        &[
            ("main.asm", "li $a0, 2\nli $v0, 1\nsyscall\n"),
            ("wrong.asm", "nop"),
        ],
    );

    let ran = terminal.run("submit main.asm", "");

    assert_eq!(
        ran.code, 0,
        "the exit code would give the secret test away: {ran:?}"
    );
    assert!(
        ran.out.contains("accepted")
            && ran.out.contains("not shown yet")
            && !ran.out.contains("Total"),
        "{ran:?}"
    );
    assert_eq!(terminal.run("submit wrong.asm", "").code, 1);
}

#[test]
fn submit_warns_of_a_penalty_and_prints_the_grade_that_counts() {
    let server = course();
    let terminal = logged_in(&server, &[("main.asm", DOUBLER)]);
    let on_time = terminal.run("submit main.asm", "");
    assert!(
        on_time.out.starts_with("Your grade: 30 / 30\n") && !on_time.err.contains("late"),
        "{on_time:?}"
    );
    // The first upload is moved to before the due time, which is a day and a half ago.
    let due = chrono::Utc::now() - chrono::TimeDelta::hours(36);
    let terms = json!({"due_at": due.to_rfc3339(), "late_penalty_percent": 10}).to_string();
    server
        .database()
        .sql("update submissions set submitted_at = submitted_at - interval '3 days'");
    server
        .admin()
        .send("PATCH", &format!("{DOUBLE}/terms"), terms)
        .expect(200);

    let late = terminal.run("submit main.asm", "");

    let warning = "2 days late, and loses 20% of its points. It will replace your grade of 30";
    assert!(late.err.contains(warning), "{late:?}");
    assert!(late.out.starts_with("Your grade: 24 / 30\n"), "{late:?}");
    assert!(
        late.out.contains("-6  2 days late: 20% off") && !late.out.contains("Total"),
        "{late:?}"
    );
}

#[test]
fn a_saved_token_goes_to_its_own_server_alone_and_ends_with_logout() {
    let server = course();
    let terminal = logged_in(&server, &[("main.asm", DOUBLER)]);
    let saved = fs::read_to_string(terminal.0.path().join("pagella/login.json")).unwrap();
    // It shares the database, so it would accept the token.
    let other = server.twin(&[]);

    terminal.refused(
        &format!("submit main.asm --server {}", other.url),
        "",
        "pagella login",
    );
    assert_eq!(terminal.run("logout", "").code, 0);

    terminal.write("pagella/login.json", &saved);
    terminal.refused("gradebook", "", "revoked");
}

#[test]
fn staff_run_a_course_from_the_command_line() {
    let server = Server::start(&[]);
    server.create_course("c");
    let terminal = Terminal::with(&[
        (
            "roster.csv",
            "Matricola;Nome;Cognome;E-mail\n007;Sample;Student;s@example.org\n",
        ),
        (
            "Double/assignment.toml",
            "title = 'Double'\nlanguages = ['mips']\n",
        ),
        ("Double/tests/public/one.in", "1\n"),
        ("Double/tests/public/one.out", "3\n"),
    ]);
    let run = |line: &str| {
        let ran = terminal.run(
            &format!("{line} --server {} --token {ADMIN_TOKEN}", server.url),
            "",
        );
        assert_eq!(ran.code, 0, "{ran:?}");
        ran.out
    };
    let saved = |name: &str| fs::read(terminal.0.path().join(name)).unwrap();

    assert!(run("roster roster.csv --dry-run").contains("007 (Sample Student, student)"));
    assert_eq!(run("roster"), "username,name,email,role\n");
    assert!(run("roster roster.csv").ends_with("1 added, 0 updated, 0 unchanged\n"));
    assert_eq!(
        run("assignment upload Double"),
        "double: version 1 is in force\n"
    );
    assert_eq!(
        run("assignment upload othello --slug hw2"),
        "hw2: version 1 is in force\n"
    );
    server.act_as("007").submit(DOUBLE, DOUBLER);
    server.drain();

    terminal.write("Double/tests/public/one.out", "2\n");
    let preview = run("assignment upload Double --preview");
    assert!(
        preview.contains("0 -> 30") && preview.ends_with("pagella assignment apply double 2\n"),
        "{preview}"
    );
    assert!(
        run("assignment versions double")
            .lines()
            .next()
            .unwrap()
            .contains("staged")
    );
    run("assignment apply double 2");
    run("refresh --wait");
    assert_eq!(
        run("gradebook"),
        "username,name,double,hw2\n007,Sample Student,30,\n"
    );

    run("gradebook -o grades.xlsx");
    assert!(unzip(&saved("grades.xlsx")).contains_key("xl/workbook.xml"));
    run("assignment download double -o double.zip");
    assert_eq!(unzip(&saved("double.zip"))["tests/public/one.out"], b"2\n");
    run("assignment submissions double -o work.zip");
    assert_eq!(
        unzip(&saved("work.zip"))["007/main.asm"],
        DOUBLER.as_bytes()
    );
    terminal.write(
        "sheet.csv",
        "Identifier,Full name,Grade,Last modified (grade)\nParticipant 9,Sample Student,,-\n",
    );
    assert!(
        run("assignment worksheet double sheet.csv")
            .ends_with("Participant 9,Sample Student,30,-\n")
    );
}

#[test]
fn bash_completes_commands_and_options() {
    let terminal = Terminal::with(&[]);
    let script = terminal.run("completions bash", "").out;
    terminal.write("complete.bash", &script);
    let ask = "source complete.bash; COMP_WORDS=(pagella submit --ass); COMP_CWORD=2; \
               _pagella pagella --ass submit; echo $COMPREPLY";

    let output = std::process::Command::new("bash")
        .args(["-c", ask])
        .current_dir(&terminal.0)
        .output()
        .unwrap();

    assert_eq!(String::from_utf8_lossy(&output.stdout), "--assignment\n");
}
