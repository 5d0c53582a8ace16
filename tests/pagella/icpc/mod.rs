//! ICPC problem packages, loaded as they are.

mod refusals;
mod scoring;

use pagella_core::Key;

use crate::folder::{Folder, GRADER, files, verdicts};

const CURRENT: &str = "problem_format_version: 2025-09\nlimits: { time_limit: 2 }\n";

#[test]
fn a_legacy_package_gives_each_submission_the_verdict_of_its_folder() {
    let folder = Folder::with(&[
        (
            "problem.yaml",
            "name: Third\nvalidator_flags: float_tolerance 1e-3\nlimits:\n  memory: 64\n  time_multiplier: 2",
        ),
        ("data/sample/1.in", "1\n"),
        ("data/sample/1.ans", "Third 0.3333\n"),
        ("data/secret/deep/2.in", "2\n"),
        ("data/secret/deep/2.ans", "Third 0.6667\n"),
        (
            "submissions/accepted/a.py",
            "print('THIRD\\n', int(input()) / 3)",
        ),
        ("submissions/accepted/a.hs", "main = return ()"),
        ("submissions/wrong_answer/b.py", "print('Third 0.3333')"),
        ("submissions/run_time_error/c.py", "x = [0] * 10**8"),
        (
            "submissions/time_limit_exceeded/d.py",
            "if input() == '2':\n  while True: pass",
        ),
    ]);
    folder.pagella(&["check", "."]).expect(
        0,
        &[
            "Third: 1 public and 1 secret",
            "the time limit is",
            "4 ok, 1 skipped",
        ],
    );
}

#[test]
fn a_custom_validator_gets_its_flags_and_the_constants() {
    let validator = "import sys\nsys.exit(42 if [input()] == sys.argv[4:] == ['{{word}}'] else 43)";
    for (problem, path, group) in [
        (
            "validation: custom\nvalidator_flags: yes",
            "output_validators/v/v.py",
            "",
        ),
        (
            CURRENT,
            "output_validator/v.py",
            "output_validator_args: ['{{word}}']",
        ),
    ] {
        let folder = Folder::with(&[
            (
                "p/problem.yaml",
                &format!("{problem}\nconstants: {{ word: 'yes' }}"),
            ),
            (&format!("p/{path}"), validator),
            ("p/data/secret/test_group.yaml", group),
            ("p/data/secret/1.in", ""),
            ("p/data/secret/1.ans", "unused"),
            ("yes.py", "print('yes')"),
            ("no.py", "print('no')"),
        ]);
        assert_eq!(verdicts(&folder.grade("p", "yes.py")), "accepted");
        assert_eq!(verdicts(&folder.grade("p", "no.py")), "wrong_answer");
    }
}

#[test]
fn groups_of_a_scoring_problem_have_their_scores_and_requirements() {
    let folder = Folder::with(&[
        ("p/problem.yaml", &format!("{CURRENT}type: scoring")),
        (
            "p/data/secret/a/test_group.yaml",
            "max_score: 20\nscore_aggregation: sum",
        ),
        ("p/data/secret/b/test_group.yaml", "max_score: 30"),
        (
            "p/data/secret/c/test_group.yaml",
            "max_score: 50\nrequire_pass: secret/b",
        ),
        ("one.py", "print(1)"),
    ]);
    for (name, answer) in [
        ("sample/1", "1"),
        ("secret/a/1", "1"),
        ("secret/a/2", "2"),
        ("secret/b/1", "1"),
        ("secret/b/2", "2"),
        ("secret/c/1", "1"),
    ] {
        folder.write(&format!("p/data/{name}.in"), "");
        folder.write(&format!("p/data/{name}.ans"), answer);
    }
    let report = folder.grade("p", "one.py");
    assert_eq!(
        verdicts(&report),
        "accepted accepted wrong_answer accepted wrong_answer skipped"
    );
    assert_eq!(
        (report.score.earned_weight, report.grade),
        (10.into(), 3.into())
    );
}

#[test]
fn a_test_can_give_arguments_and_files_and_the_package_can_include_code() {
    let folder = Folder::with(&[
        ("p/problem.yaml", CURRENT),
        (
            "p/include/python3/shout.py",
            "def shout(text): print(text.upper())",
        ),
        ("p/data/secret/1.in", ""),
        ("p/data/secret/1.ans", "HELLO"),
        (
            "p/data/secret/1.yaml",
            "args: [word.in]\noutput_validator_args: [case_sensitive]",
        ),
        ("p/data/secret/1.files/word.in", "hello"),
        (
            "a.py",
            "import shout, sys\nshout.shout(open(sys.argv[1]).read())",
        ),
        ("quiet.py", "print('hello')"),
    ]);
    assert_eq!(verdicts(&folder.grade("p", "a.py")), "accepted");
    assert_eq!(verdicts(&folder.grade("p", "quiet.py")), "wrong_answer");
}

#[test]
fn a_multi_pass_validator_has_the_program_run_again() {
    let validator = "
import os, sys
feedback, said = sys.argv[3], input()
if not os.path.exists(feedback + 'state'):
    open(feedback + 'state', 'w').close()
    open(feedback + 'nextpass.in', 'w').write(said)
    sys.exit(42)
sys.exit(42 if said == open(sys.argv[2]).read() else 43)";
    let folder = Folder::with(&[
        (
            "p/problem.yaml",
            &format!("{CURRENT}type: [pass-fail, multi-pass]"),
        ),
        ("p/output_validator/v.py", validator),
        ("p/data/secret/1.in", "3"),
        ("p/data/secret/1.ans", "12"),
        ("double.py", "print(2 * int(input()))"),
        ("quadruple.py", "print(4 * int(input()))"),
    ]);
    assert_eq!(verdicts(&folder.grade("p", "double.py")), "accepted");
    assert_eq!(verdicts(&folder.grade("p", "quadruple.py")), "wrong_answer");
}

#[test]
fn a_mistake_in_a_package_is_named() {
    for (problem, message) in [
        ("name: [", "problem.yaml: "),
        (
            "limits: { memory: lots }",
            "`limits.memory` must be a number",
        ),
        ("validator_flags: ignore_case", "no flag \"ignore_case\""),
        ("validation: custom", "needs its validator"),
        ("type: submit-answer", "only programs are graded"),
    ] {
        let folder = Folder::with(&[
            ("problem.yaml", problem),
            ("data/secret/1.in", ""),
            ("data/secret/1.ans", ""),
        ]);
        folder.pagella(&["check"]).expect(1, &[message]);
    }
}

#[test]
fn a_program_that_quits_on_its_referee_is_judged_and_the_referee_has_not_failed() {
    let folder = Folder::with(&[
        ("p/problem.yaml", &format!("{CURRENT}type: interactive")),
        (
            "p/output_validator/v.py",
            "import sys\nsaid = sys.stdin.readline()\nprint('bye ' * 99999, flush=True)\n\
             sys.exit(42 if said.strip() == '1' else 43)",
        ),
        ("p/data/secret/a.in", "1"),
        ("p/data/secret/a.ans", ""),
        ("quits.py", "pass"),
        ("crashes.py", "1 / 0"),
        ("hurries.py", "print(1)"),
    ]);
    for (program, verdict) in [
        ("quits.py", "wrong_answer"),
        ("crashes.py", "runtime_error"),
        ("hurries.py", "accepted"),
    ] {
        assert_eq!(verdicts(&folder.grade("p", program)), verdict, "{program}");
    }
}

#[test]
fn a_stated_output_limit_holds_however_long_the_answer_is() {
    let folder = Folder::with(&[
        ("p/problem.yaml", "limits: { output: 1 }"),
        ("p/data/secret/1.in", ""),
        ("p/data/secret/1.ans", &"x".repeat(700_000)),
        ("padded.py", "print('x' * 700000, ' ' * 400000)"),
    ]);
    assert_eq!(verdicts(&folder.grade("p", "padded.py")), "output_limit");
}

#[test]
fn files_whose_names_the_format_does_not_allow_are_no_tests() {
    let folder = Folder::with(&[("problem.yaml", CURRENT)]);
    for name in ["1", ".old", "1 copy", "-off/2"] {
        folder.write(&format!("data/secret/{name}.in"), "");
        folder.write(&format!("data/secret/{name}.ans"), "1");
    }
    let said = ["0 public and 1 secret", "data/secret/1 copy.in is ignored"];
    folder.pagella(&["check"]).expect(0, &said);
}

#[test]
fn submissions_yaml_says_what_is_promised_and_what_is_timed() {
    let promises = "
accepted/{other,slow}.py: { use_for_time_limit: false }
mixed/*.py:
  secret/easy: { permitted: [AC] }
  secret/h*: { required: [WA] }";
    let folder = Folder::with(&[
        (
            "problem.yaml",
            "problem_format_version: 2025-09\nlimits: { time_resolution: 2 }",
        ),
        ("data/secret/easy.in", "1"),
        ("data/secret/easy.ans", "1"),
        ("data/secret/hard.in", "2"),
        ("data/secret/hard.ans", "2"),
        ("submissions/submissions.yaml", promises),
        ("submissions/accepted/quick.py", "print(input())"),
        (
            "submissions/accepted/slow.py",
            "import time\nn = input()\nwhile n == '2' and time.process_time() < 1.1: pass\nprint(n)",
        ),
        ("submissions/mixed/kept.py", "print(1)"),
        ("submissions/mixed/broken.py", "print(2)"),
        (
            "submissions/wrong_answer/crashes.py",
            "print(1 / (int(input()) - 1))",
        ),
    ]);
    folder.pagella(&["check"]).expect(
        1,
        &[
            "the time limit is 2 s",
            "ok       submissions/mixed/kept.py",
            "FAILED   submissions/mixed/broken.py",
            "FAILED   submissions/wrong_answer/crashes.py",
        ],
    );
}

#[test]
fn source_past_the_limit_on_code_is_refused() {
    let mut package = scoring::package("limits: { code: 1 }", &[], "secret/1=ok");
    package.insert("include/python3/large.py", "#".repeat(5000));
    let assignment = GRADER.load(&package, &Key::PUBLIC).unwrap();
    let accept = |size| assignment.accept(&files(&[("a.py", &format!("{:#<size$}", "pass"))]));
    assert!(accept(1024).is_ok());
    assert!(accept(1025).unwrap_err().to_string().contains("1 KiB"));
}
