//! One test for each project, of every program that it ships.

use pagella_core::{Files, Verdict};
use pagella_engines::project_number::NAMES;
use pagella_grader::{Expectation, builtin};

use super::{grade, load, quick};
use crate::folder::{Folder, files, verdicts};

fn check(name: &str) {
    let folder = builtin::files(name).unwrap();
    let (assignment, quick) = (load(&folder), quick(name));
    assert_eq!(NAMES[usize::from(assignment.spec().project.unwrap())], name);
    assert_eq!(assignment.warnings(), [""; 0]);
    for (language, shared) in [("en", "projectNumber"), ("it", "numero del progetto")] {
        assert!(assignment.statement().texts()[language].contains(shared));
    }

    let mut wrong = 0;
    for solution in assignment.solutions() {
        let is_right = solution.expected == Expectation::Accepted;
        let report = grade(if is_right { &assignment } else { &quick }, &solution.files);
        let path = &solution.path;
        assert!(
            solution.expected.is_met_by(&report),
            "{path}: {}",
            verdicts(&report)
        );
        assert_eq!(report.grade == 30.into(), is_right, "{path}");
        if is_right {
            let refusal = assignment.accept(&solution.files).unwrap_err();
            assert!(refusal.to_string().contains("report.*, tests.*"));
        } else {
            wrong += 1;
            let mut secret = report.tests.iter().filter(|test| test.secret);
            assert!(secret.any(|test| !test.outcome.passed_in_full()), "{path}");
        }
    }
    assert!(wrong >= 2 && wrong < assignment.solutions().len());

    let in_starter =
        |(path, bytes): (String, _)| Some((path.strip_prefix("starter/")?.into(), bytes));
    let starter: Files = folder.into_iter().filter_map(in_starter).collect();
    let report = grade(&quick, &starter);
    assert_ne!(report.tests[0].outcome.verdict, Verdict::CompileError);
    assert!(report.total.is_zero() && report.score.wrong_project_number);
    let nothing = files(&[("nothing.cpp", "int main() {}")]);
    assert!(grade(&quick, &nothing).total.is_zero());
}

/// The accepted solution earns 30, the wrong ones are caught, and the starter earns nothing.
macro_rules! graded_rightly {
    ($($project:ident),*) => {
        mod is_graded_rightly {
            $(#[test]
            fn $project() {
                super::check(&stringify!($project).replace('_', "-"));
            })*
        }
    };
}

graded_rightly!(
    goose,
    four_in_a_row,
    anagrams,
    battleship,
    briscola,
    draughts,
    matrix,
    go_fish,
    scopa
);

#[test]
fn an_edit_makes_a_wrong_solution_of_the_accepted_one_or_says_why_not() {
    let folder = Folder::with(&[
        ("a/assignment.toml", "title = 'A'\nlanguages = ['python']"),
        ("a/tests/public/one.in", ""),
        ("a/tests/public/one.out", "2\n2\n"),
        (
            "a/solutions/accepted/a.py",
            "n = 2\r\nprint(n)\r\nprint(n)\r\n",
        ),
    ]);
    for (edit, code, said) in [
        (
            "\u{feff}Is off by one.\r\n-   n = 2\r\n+ n = 3\r\n",
            0,
            "2 ok",
        ),
        ("- n = 2\n- print(n)\n+ n = 2\n", 0, "2 ok"),
        ("- n = 2\n+ n = 1 + 1\n", 1, "should be wrong_answer"),
        ("- print(n)\n", 1, "more than once"),
        ("- n = 5\n", 1, "`n = 5` are not in the accepted solution"),
        ("+ n = 5\n", 1, "must follow the `-` line"),
        ("Says nothing.", 1, "bug.edit: it changes nothing"),
    ] {
        folder.write("a/solutions/wrong_answer/bug.edit", edit);
        folder.pagella(&["check", "a"]).expect(code, &[said]);
    }
    folder.write("a/solutions/wrong_answer/bug.edit", "- n = 2\n+ n = 7");
    let graded = folder.pagella(&["grade", "a", "a/solutions/wrong_answer/bug.edit"]);
    graded.expect(1, &["found \"7\""]);
}

#[test]
fn the_bonus_of_anagrams_is_for_a_search_and_not_for_a_stored_answer() {
    let assignment = quick("anagrams");
    let folder = pagella_grader::builtin::files("anagrams").unwrap();
    let honest = folder.get("solutions/accepted/anagrams.cpp").unwrap();
    let honest = String::from_utf8_lossy(honest).into_owned();
    let stored = r#"std::cout << "attore\nrotate\nteatro\n";"#;
    let cheat = honest.replace(
        "Anagrams(text).printPhrases(dictionary, std::cout);",
        stored,
    );

    let [honest, cheat] =
        [honest, cheat].map(|it| grade(&assignment, &files(&[("main.cpp", it.as_str())])));

    // Built without optimising, it may run out of time on the longest list.
    assert!(honest.withheld.is_none() && honest.total > 31.into());
    assert_eq!(cheat.total, 30.into());
    assert_eq!(
        cheat.stored_answers.unwrap().unsolved,
        ["dictionary/one-word"]
    );
}
