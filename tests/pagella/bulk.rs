//! A whole class is graded from Moodle's or Canvas's zip, with or without a server.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Output;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::campus::{ADMIN_TOKEN, Server, doubling_assignment, pagella, solution, zip};

/// A folder that holds `class.zip`.
fn download() -> TempDir {
    let right = solution("accepted/plain");
    let packed = zip([
        ("hw/othello.asm", &right[..]),
        ("__MACOSX/hw/._othello.asm", b"\0"),
    ]);
    let class = zip([
        (
            "Niccolò DAngelo_11_assignsubmission_file_/othello.asm",
            &right[..],
        ),
        ("Second Student_12_assignsubmission_file_hw.zip", &packed),
        (
            "Third Student_13_assignsubmission_file/hw.zip",
            b"not a zip",
        ),
        ("=Fourth Student_14_assignsubmission_file/main.asm", b"nop"),
        (
            "Fifth Student_15_assignsubmission_onlinetext/onlinetext.html",
            b"<p>late</p>",
        ),
    ]);
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("class.zip"), class).unwrap();
    folder
}

fn bulk(folder: &TempDir, args: &[&str]) -> Output {
    pagella()
        .args(["bulk", "othello", "class.zip"])
        .args(args)
        .current_dir(folder)
        .output()
        .unwrap()
}

/// Each row's name, participant and grade.
fn grades(output: &Output) -> Vec<String> {
    let text = String::from_utf8_lossy(&output.stdout);
    text.lines()
        .skip(1)
        .map(|line| line.split(',').take(3).collect::<Vec<_>>().join(","))
        .collect()
}

const GRADES: [&str; 5] = [
    "'=Fourth Student,14,0",
    "Fifth Student,15,",
    "Niccolò DAngelo,11,30",
    "Second Student,12,30",
    "Third Student,13,",
];

#[test]
fn a_bad_folder_is_reported_and_the_rest_are_graded_under_a_saved_private_key() {
    let folder = download();

    let first = bulk(&folder, &["--reports", "reports"]);

    assert_eq!(grades(&first), GRADES);
    assert_eq!(first.status.code(), Some(1));
    let errors = String::from_utf8_lossy(&first.stderr);
    assert!(
        errors.contains("Third Student: ") && errors.contains("Graded 3 of 5."),
        "{errors}"
    );
    let report =
        || fs::read_to_string(folder.path().join("reports/Second Student_12.txt")).unwrap();
    let (key, with_first_key) = (folder.path().join("class.key"), report());
    assert!(!with_first_key.contains("tests are public"));
    assert_eq!(key.metadata().unwrap().permissions().mode() & 0o777, 0o600);

    bulk(&folder, &["--reports", "reports"]);
    assert_eq!(report(), with_first_key, "the key is used again");
    bulk(&folder, &["--reports", "reports", "--key", "another.key"]);
    assert_ne!(report(), with_first_key);
}

#[test]
fn the_worksheet_is_filled_in_by_participant_number() {
    let folder = download();
    let sheet = "Identificativo,Valutazione,Ultima modifica (valutazione)\nPartecipante 14,?,-\nPartecipante 13,,-\n";
    fs::write(folder.path().join("sheet.csv"), sheet.replace('?', "")).unwrap();

    let output = bulk(&folder, &["--worksheet", "sheet.csv"]);

    assert_eq!(
        String::from_utf8_lossy(&output.stdout),
        format!("\u{feff}{}", sheet.replace('?', "0"))
    );
    assert!(
        String::from_utf8_lossy(&output.stderr)
            .contains("Second Student: The worksheet has no row")
    );
}

#[test]
fn a_file_that_is_no_zip_is_refused_before_a_key_is_drawn() {
    let folder = download();
    fs::write(folder.path().join("class.zip"), "<html>Log in</html>").unwrap();

    let output = bulk(&folder, &[]);

    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("not a whole zip"));
    assert!(!folder.path().join("class.key").exists());
}

fn course(roster: &str) -> Server {
    let server = Server::start(&[]);
    server.create_course("c");
    server
        .admin()
        .send("PUT", "/courses/c/assignments/othello?builtin=othello", "")
        .expect(201);
    server
        .admin()
        .send(
            "POST",
            "/courses/c/roster",
            format!("username,name,email\n{roster}"),
        )
        .expect(200);
    server
}

#[test]
fn on_a_server_the_work_enters_the_gradebook_once() {
    let server =
        course("s1,D'Angelo Niccolò,\ns2,Second Student,\ns3,Third Student,\ns4,Fourth Student,\n");
    let folder = download();
    let send = || {
        bulk(
            &folder,
            &[
                "--course",
                "c",
                "--server",
                &server.url,
                "--token",
                ADMIN_TOKEN,
            ],
        )
    };

    assert_eq!(grades(&send()), GRADES);
    assert_eq!(grades(&send()), GRADES);

    let submissions = server
        .admin()
        .list("/courses/c/assignments/othello/submissions");
    let authors: Vec<_> = submissions
        .iter()
        .map(|submission| &submission["username"])
        .collect();
    assert_eq!(authors, ["s2", "s1", "s4"]);

    let annulment = "/courses/c/assignments/othello/students/s2/annulment";
    server
        .admin()
        .send("PUT", annulment, r#"{"reason": "Copied"}"#)
        .expect(204);
    let table = String::from_utf8(send().stdout).unwrap();
    assert!(table.contains("Second Student,12,30,1,0,"), "{table}");
}

#[test]
fn work_is_never_given_to_a_namesake() {
    let server = course("s1,Same Name,\ns2,Same Name,\ns3,Twice There,\n");
    let class = zip([
        ("Same Name_1_assignsubmission_file/a.asm", &b"nop"[..]),
        ("Twice There_2_assignsubmission_file/a.asm", b"nop"),
        ("Twice There_3_assignsubmission_file/a.asm", b"nop"),
        ("s2/a.asm", b"nop"),
    ]);

    let reply = server
        .admin()
        .send("POST", "/courses/c/assignments/othello/bulk", class)
        .expect(202)
        .json();

    let folders = reply["folders"].as_array().unwrap();
    assert!(folders[0]["problem"].as_str().unwrap().contains("s1, s2"));
    assert_eq!(
        folders
            .iter()
            .map(|folder| folder["username"].as_str())
            .collect::<Vec<_>>(),
        [None, None, None, Some("s2")]
    );
    assert_eq!(server.database().count("submissions"), 1);
}

/// Whom a server takes each of these Moodle folders for.
fn owners(server: &Server, folders: &[&str]) -> Vec<Value> {
    let paths: Vec<_> = (folders.iter())
        .map(|folder| format!("{folder}_assignsubmission_file/a.asm"))
        .collect();
    let class = zip(paths.iter().map(|path| (path.as_str(), &b"nop"[..])));
    let admin = server.admin();
    let reply = admin.send("POST", "/courses/c/assignments/othello/bulk", class);
    let reply = reply.expect(202).json();
    let folders = reply["folders"].as_array().unwrap();
    folders.iter().map(|it| it["username"].clone()).collect()
}

#[test]
fn a_group_before_every_name_is_set_aside_and_half_a_double_name_is_not() {
    let server = course("s1,Second Student,\ns2,Third-Born Student,\ns3,Born Twice,\ns4,Twice,\n");

    let in_groups = [
        "A-1-Second Student_1",
        "A-1-Third-Born Student_2",
        "B-Born-Twice_3",
    ];
    assert_eq!(
        json!(owners(&server, &in_groups)),
        json!(["s1", "s2", null])
    );
    let alone = ["Late-Second Student_4", "Third-Born Student_2"];
    assert_eq!(json!(owners(&server, &alone)), json!([null, "s2"]));
    assert_eq!(owners(&server, &alone[..1]), [Value::Null]);
}

#[test]
fn a_groups_grade_goes_to_its_members_and_not_to_the_participant_with_its_number() {
    let sheet = "Identifier,Group,Last modified (grade),Grade\n\
                 Participant 1,Team 1,-,\nParticipant 2,Team 10,-,\nParticipant 3,Team 10,-,\nParticipant 4,Idle,-,\n";
    let filled = |wrong: &str, right: &[&str]| {
        let (folder, source) = (TempDir::new().unwrap(), solution("accepted/plain"));
        let path = |label: &str| format!("{label}_assignsubmission_file/a.asm");
        let files: Vec<_> = (right.iter().map(|label| (path(label), &source[..])))
            .chain([(path(wrong), &b"nop"[..])])
            .collect();
        let class = zip(files.iter().map(|(path, file)| (path.as_str(), *file)));
        fs::write(folder.path().join("class.zip"), class).unwrap();
        fs::write(folder.path().join("sheet.csv"), sheet).unwrap();
        let output = bulk(&folder, &["--worksheet", "sheet.csv"]);
        assert!(output.status.success(), "{output:?}");
        let text = String::from_utf8(output.stdout).unwrap();
        let grade = |line: &str| line.rsplit(',').next().unwrap().to_owned();
        text.lines().skip(1).map(grade).collect::<Vec<_>>()
    };

    assert_eq!(filled("Team 1_4", &["Team 10_1"]), ["0", "31", "31", ""]);
    let each_member = ["Team 10-Second Student_2", "Team 10-Third Student_3"];
    assert_eq!(
        filled("Team 1-First Student_1", &each_member),
        ["0", "31", "31", ""]
    );
}

#[test]
fn groups_whose_names_differ_in_punctuation_never_share_a_grade() {
    let (folder, source) = (TempDir::new().unwrap(), solution("accepted/plain"));
    let paths = ["Gruppo 1.1_5", "Gruppo 23_6", "Perché  no_7"]
        .map(|it| format!("{it}_assignsubmission_file/a.asm"));
    let class = zip(paths.iter().map(|path| (path.as_str(), &source[..])));
    fs::write(folder.path().join("class.zip"), class).unwrap();
    let groups = [
        "Gruppo 1.1",
        "Gruppo 11",
        "Gruppo 1-1",
        "Gruppo 2/3",
        "Gruppo 23",
        "Perché:_no",
    ];
    let rows = (groups.iter().zip(11..))
        .map(|(group, number)| format!("Participant {number},{group},-,\n"));
    let sheet =
        "Identifier,Group,Last modified (grade),Grade\n".to_owned() + &rows.collect::<String>();
    fs::write(folder.path().join("sheet.csv"), sheet).unwrap();

    let output = bulk(&folder, &["--worksheet", "sheet.csv"]);

    let text = String::from_utf8(output.stdout).unwrap();
    let grades: Vec<_> = text
        .lines()
        .skip(1)
        .map(|line| line.rsplit(',').next().unwrap())
        .collect();
    assert_eq!(grades, ["31", "", "", "", "", "31"]);
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("Gruppo 23: The worksheet has no row")
    );
}

#[test]
fn canvass_number_stays_in_a_name_that_a_provided_file_uses() {
    let driver = "exec(open('part-1.py').read())\nprint(twice(int(input())))";
    let assignment = doubling_assignment(&[
        (
            "assignment.toml",
            "title = 'Double'\nlanguages = ['python']\n",
        ),
        ("provided/main.py", driver),
    ]);
    let work = &b"def twice(n): return 2 * n"[..];
    let class = zip([("studentfirst_101_9001_part-1.py", work)]);
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("class.zip"), class).unwrap();
    fs::write(folder.path().join("double.zip"), &assignment).unwrap();
    let mut bulk = pagella();
    bulk.args(["bulk", "double.zip", "class.zip"]);
    let output = bulk.current_dir(&folder).output().unwrap();
    let table = String::from_utf8(output.stdout).unwrap();
    assert!(table.contains("studentfirst,101,30,"), "{table}");
}

#[test]
fn canvass_download_gives_the_same_table_with_and_without_a_server() {
    let settings = "title = 'Double'\nlanguages = ['python']\nrequired_files = ['lab-1.py']\n";
    let assignment = doubling_assignment(&[("assignment.toml", settings)]);
    let (whole, caller) = (
        b"print(2 * int(input()))",
        b"import twice\nprint(twice.of(int(input())))",
    );
    let class = zip([
        ("submissions/studentfirst_101_9001_lab-1.py", &whole[..]),
        (
            "submissions/dangeloniccolò_LATE_102_9002_lab-1-2.py",
            caller,
        ),
        (
            "submissions/dangeloniccolò_LATE_102_9003_twice-1.py",
            b"def of(n): return 2 * n",
        ),
        ("submissions/renamedsince_103_9004_lab-1.py", b"print(2 *"),
        ("submissions/studentfourth_104_9005_other.py", whole),
        ("submissions/studentfifth_105_text.html", b"<p>Sorry</p>"),
    ]);
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("class.zip"), class).unwrap();
    fs::write(folder.path().join("double.zip"), &assignment).unwrap();
    let server = Server::start(&[]);
    server.create_course("c");
    let roster = "Student,ID,SIS Login ID,Section\nFirst Student,,s1,A\nNiccolò D'Angelo,,s2,A\n\
                  Third Student,103,s3,A\nFourth Student,104,s4,A\nFifth Student,105,s5,A\nFirst Student,106,s6,A\n";
    server
        .admin()
        .send("POST", "/courses/c/roster", roster)
        .expect(200);
    server
        .admin()
        .send("PUT", "/courses/c/assignments/double", assignment)
        .expect(201);
    let table = |args: &[&str]| {
        let output = pagella()
            .arg("bulk")
            .args(args)
            .current_dir(&folder)
            .output()
            .unwrap();
        let notes = String::from_utf8_lossy(&output.stderr);
        assert!(
            notes.contains("dangeloniccolò: Canvas marked this work as late"),
            "{notes}"
        );
        String::from_utf8(output.stdout).unwrap()
    };

    let here = table(&["double.zip", "class.zip"]);
    let there = table(&[
        "double",
        "class.zip",
        "-c",
        "c",
        "--server",
        &server.url,
        "--token",
        ADMIN_TOKEN,
    ]);

    assert_eq!(here, there);
    let rows: Vec<_> = here.lines().skip(1).collect();
    let starts = [
        "dangeloniccolò,102,30,0,30,",
        "renamedsince,103,0,0,0,",
        "studentfifth,105,,,,No file",
        "studentfirst,101,30,0,30,",
        "studentfourth,104,,,,a required file is missing",
    ];
    assert_eq!(rows.len(), starts.len(), "{here}");
    for (row, start) in rows.iter().zip(starts) {
        assert!(row.starts_with(start), "{here}");
    }
    assert!(rows[1].contains("The build failed: ") && rows[1].contains("SyntaxError"));
    let gradebook = server.admin().get("/courses/c/gradebook.csv").text();
    let totals: Vec<_> = gradebook
        .lines()
        .skip(1)
        .map(|line| line.rsplit(',').next().unwrap())
        .collect();
    assert_eq!(totals, ["30", "30", "0", "", "", ""]);
}

#[test]
fn a_class_zip_replaces_a_students_own_upload_only_when_told_to() {
    let server = course("s1,First Student,\n");
    let othello = "/courses/c/assignments/othello";
    server
        .act_as("s1")
        .submit(othello, solution("accepted/plain"));
    let send = |query: &str| {
        let class = zip([("s1/a.asm", &b"nop"[..])]);
        let reply = server
            .admin()
            .send("POST", &format!("{othello}/bulk{query}"), class);
        let problem = reply.expect(202).json()["folders"][0]["problem"].take();
        (problem, server.database().count("submissions"))
    };

    let (problem, stored) = send("");
    assert!(
        problem
            .as_str()
            .unwrap()
            .contains("uploaded work themselves")
    );
    assert_eq!(stored, 1);
    for query in ["?replace=true", "?replace=true", ""] {
        assert_eq!(send(query), (Value::Null, 2));
    }
}

#[test]
fn a_flagged_bonus_is_left_out_of_the_table_until_it_is_granted() {
    let stored = crate::feedback::program_with_stored_answers();
    let class = zip([
        (
            "Sample Table_21_assignsubmission_file/main.asm",
            stored.as_bytes(),
        ),
        (
            "Sample Tuner_22_assignsubmission_file/main.asm",
            &solution("accepted/tuned")[..],
        ),
    ]);
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("class.zip"), class).unwrap();
    let table = |args: &[&str]| String::from_utf8(bulk(&folder, args).stdout).unwrap();

    let flagged = table(&[]);
    assert!(
        flagged.contains("Table,21,30,0,30,\"The program may hold stored answers"),
        "{flagged}"
    );
    assert!(flagged.contains("Tuner,22,30,2,32,\n"), "{flagged}");
    assert!(table(&["--grant-bonus", "21"]).contains("Table,21,30,2,32,\n"));
    assert_eq!(
        bulk(&folder, &["--grant-bonus", "Nobody"]).status.code(),
        Some(2)
    );
}
