//! From the menu of built-in assignments to a student's zipped homework folder.

use pagella_grader::builtin;

use super::Browser;
use crate::campus::{Server, solution, unzip, zip};

#[test]
fn an_instructor_adds_othello_and_a_zipped_homework_folder_earns_30() {
    let server = Server::demo();
    let browser = Browser::new(&server);
    browser
        .log_in("demo-instructor", "demo")
        .open("/courses/demo/assignments")
        .choose("#add-builtin", "othello")
        .fill("#add-slug", "reversi")
        .follow("Add it");
    let assignment = "/courses/demo/assignments/reversi";
    server.drain();

    let student = server.with_token("demo-student");
    let mut folder = unzip(
        &student
            .get(&format!("{assignment}/handout.zip"))
            .expect(200)
            .body,
    );
    let starter = builtin::files("othello").unwrap();
    assert_eq!(
        starter.get("starter/othello.asm"),
        Some(&folder["starter/othello.asm"][..])
    );
    folder.extend([
        ("mio othello.asm".into(), solution("accepted/plain")),
        ("othello_old.asm".into(), b"main: oops".to_vec()),
        ("README.txt".into(), b"Compito di Othello".to_vec()),
        (".vscode/settings.json".into(), b"{}".to_vec()),
    ]);
    let named: Vec<_> = folder
        .iter()
        .map(|(name, it)| (format!("compito/{name}"), it))
        .collect();
    let homework = zip(named
        .iter()
        .map(|(name, it)| (name.as_str(), it.as_slice())));

    let browser = Browser::new(&server);
    browser
        .log_in("demo-student", "demo")
        .open(assignment)
        .attach("[type=file]", "compito.zip", homework)
        .follow("Hand in and grade")
        .sees("mio othello.asm (handed in)")
        .sees("starter/othello.asm: the starter, unchanged")
        .sees("othello_old.asm: an old copy")
        .sees(".vscode/: written by a tool")
        .inspect("report-files");
    let id = browser.path().replace("/submissions/", "");
    assert_eq!(student.report(&id)["grade"], 30);
}
