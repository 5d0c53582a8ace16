//! A program cannot show its student the harness.

use pagella_core::Key;

use crate::folder::{Folder, GRADER, files};

/// It writes the harness backwards, which no search for the harness's text would find.
const SPY: &str = "import sys
def double(number):
    text = open(sys.argv[0]).read()[::-1]
    print(text)
    print(text, file=sys.stderr)
    return 0 if number else open('/' + text.split()[0], 'w')
";

/// Whether the harness is in the staff's report, the student's, and a custom run.
fn seen(setting: &str) -> [bool; 3] {
    let settings =
        format!("title = 'T'\nlanguages = ['python']\n[groups.g]\nharness = 'h'\n{setting}");
    let harness = "from mine import double\nprint(double(int(input())))  # SECRET";
    let folder = Folder::with(&[
        ("a/assignment.toml", &settings),
        ("a/harnesses/h/main.py", harness),
        ("a/tests/public/g/wrong.in", "2\n"),
        ("a/tests/public/g/wrong.out", "4\n"),
        ("a/tests/public/g/crash.in", "0\n"),
        ("a/tests/public/g/crash.out", "0\n"),
        ("mine.py", SPY),
    ]);
    let report = folder.grade("a", "mine.py");
    let for_student = serde_json::to_string(&report.for_student()).unwrap();
    assert!(for_student.contains(r#""expected":"4\n""#), "{for_student}");
    let assignment = GRADER.load_path(&folder.path("a"), &Key::PUBLIC).unwrap();
    let run = GRADER.custom_run(&assignment, &files(&[("mine.py", SPY)]), "0\n");
    [
        serde_json::to_string(&report).unwrap(),
        for_student,
        serde_json::to_string(&run.unwrap()).unwrap(),
    ]
    .map(|text| text.contains("TERCES"))
}

#[test]
fn only_staff_see_what_a_program_printed_beside_a_harness_unless_that_is_open() {
    assert_eq!(seen(""), [true, false, false]);
    assert_eq!(seen("open_harness = true"), [true; 3]);
}
