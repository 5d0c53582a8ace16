//! The project number and matches, on their pages.

use super::{Browser, Visitor};
use crate::campus::{Server, zip};

/// It takes the same cell at every turn, and so forfeits at its second.
const STUBBORN: &str = "import sys\nfor line in sys.stdin:\n    if line == 'MOVE\\n':\n        print('A1', flush=True)\n";

#[test]
fn a_project_shows_its_number_and_a_match_is_replayed() {
    let server = Server::demo();
    let student = server.with_token("demo-student");
    let settings = "title = 'Duel'\nlanguages = ['python']\nengine = 'four-in-a-row'\ncounterexamples = false\n\
        [groups]\nduel = { bonus = [{ at_least = 50, points = 1 }] }";
    let files = [
        ("assignment.toml", settings),
        (
            "tests/public/duel/first.in",
            "MATCH random seat 1 games 2 seed 1\n",
        ),
    ];
    let (duel, project) = (
        "/courses/demo/assignments/duel",
        "/courses/demo/assignments/four-in-a-row",
    );
    server
        .admin()
        .send(
            "PUT",
            duel,
            zip(files.map(|(name, text)| (name, text.as_bytes()))),
        )
        .expect(201);
    let report = |assignment, files: &[(&str, &[u8])]| {
        let id = student.upload(assignment, files).expect(202).json()["id"]
            .as_str()
            .unwrap()
            .to_owned();
        student.report(&id);
        format!("/submissions/{id}")
    };

    let visitor = Visitor::new(&server, &student);
    let idle = report(
        project,
        &[
            ("main.cpp", b"int main() {}"),
            ("report.md", b"None."),
            ("tests.md", b"None."),
        ],
    );
    visitor.sees(&idle, &["The function for the project number is wrong"]);
    visitor.sees(
        &format!("{idle}/source?file=report.md"),
        &["None.", "main.cpp"],
    );
    visitor.sees(
        "/project-number?name=UGO+RE",
        &["It is added up as “Ugo Re”", "514 mod 9 = 1"],
    );

    let browser = Browser::speaking(&server, "it");
    browser.log_in("demo-student", "demo").open(project);
    browser
        .sees("Questo è il progetto 1")
        .sees("Sample Student ha il progetto")
        .inspect("project");
    browser.open(&report(duel, &[("main.py", STUBBORN.as_bytes())]));
    browser
        .sees("«A1» non è una mossa lecita: A1 contiene già una X")
        .inspect("report-match");
    let board =
        || browser.eval("document.querySelector('[data-frame]:not([hidden]) pre').innerText");
    let at_the_end = board();
    browser
        .click("Primo passo")
        .click("Passo successivo")
        .sees("Il programma ha stampato");
    assert_ne!(board(), at_the_end);
    browser
        .follow("Prova")
        .fill("textarea", "MATCH simple seat 2 games 1 seed 3")
        .follow("Esegui");
    browser.sees("Contro l’avversario semplice, al posto 2.");
}
