//! A whole class is graded from Moodle's zip, with or without a server.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Output;

use tempfile::TempDir;

use crate::campus::{ADMIN_TOKEN, Server, pagella, solution, zip};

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
