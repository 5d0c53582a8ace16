//! Assignment folders: writing, checking, and each way of judging.

use pagella_core::{Key, Results, Verdict};
use pagella_grader::{LoadError, Refusal, RunError, upload};

use crate::folder::{Folder, GRADER, files, verdicts};

const PYTHON: &str = "title = 'T'\nlanguages = ['python']\n";

/// An assignment in `a/` with these further settings and files, and one public test.
fn python(settings: &str, entries: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(&[
        ("a/tests/public/one.in", "6\n"),
        ("a/tests/public/one.out", "12\n"),
    ]);
    folder.write("a/assignment.toml", format!("{PYTHON}{settings}"));
    for (name, text) in entries {
        folder.write(name, text);
    }
    folder
}

#[test]
fn a_new_assignment_passes_its_check_and_is_never_written_over() {
    let folder = Folder::with(&[("stdin", "20 22")]);
    folder
        .pagella(&["new", "sum"])
        .expect(0, &["pagella check sum"]);
    folder
        .pagella(&["check", "sum"])
        .expect(0, &["Solutions: 2 ok"]);
    assert_eq!(folder.pagella(&["reference", "sum"]).stdout, "42\n");
    folder
        .pagella(&["new", "sum"])
        .expect(2, &["sum is not empty"]);
    folder
        .pagella(&["new", "mine", "--from", "othello"])
        .expect(0, &[]);
    folder.pagella(&["check", "mine"]).expect(
        0,
        &["Othello: 5 public", "ok       solutions/accepted/plain.asm"],
    );
}

#[test]
fn check_fails_when_a_solution_does_not_get_its_verdict() {
    let folder = python(
        "",
        &[
            ("a/solutions/accepted/off.py", "print(13)"),
            ("a/solutions/rejected/broken.py", "def"),
        ],
    );
    folder.pagella(&["check", "a"]).expect(
        1,
        &[
            "should be accepted",
            "expected \"12\", found \"13\"",
            "2 FAILED",
        ],
    );
}

#[test]
fn an_authors_mistake_is_named_with_its_place() {
    for (settings, extra, message) in [
        (
            "[limits]\ncpu_second = 1",
            "",
            "assignment.toml:4: unknown key `cpu_second`; did you mean `cpu_seconds`?",
        ),
        (
            "reference = 'gone.py'",
            "",
            "assignment.toml:3: there is no file or folder gone.py",
        ),
        (
            "engine = 'chess'",
            "",
            "assignment.toml:3: there is no engine",
        ),
        (
            "[groups.big]",
            "",
            "assignment.toml:3: group \"big\" has no tests",
        ),
        ("", "a/tests/secret/two.in", "add tests/secret/two.out"),
        (
            "",
            "a/tests/secret/two.out",
            "tests/secret/two.out has no input",
        ),
        ("", "a/tests/two.in", "move it into tests/public/"),
        ("", "a/solutions/good/a.py", "not named after a verdict"),
    ] {
        let folder = python(settings, &[]);
        folder.write(if extra.is_empty() { "unused" } else { extra }, "1");
        folder.pagella(&["check", "a"]).expect(1, &[message]);
    }
}

#[test]
fn an_empty_expected_output_gets_a_warning() {
    let folder = python("", &[("a/tests/public/one.out", "")]);
    folder
        .pagella(&["check", "a"])
        .expect(0, &["warning: test public/one expects no output"]);
}

#[test]
fn tests_saved_on_windows_are_converted_with_a_note() {
    let folder = python(
        "compare.mode = 'exact'",
        &[(
            "echo.py",
            "import sys\nprint(repr(sys.stdin.buffer.read().decode()))",
        )],
    );
    folder.write("a/tests/public/one.in", b"\xF2\r\r\nb\r\n");
    let expected: Vec<_> = "\u{FEFF}'ò\\nb\\n'\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    folder.write("a/tests/public/one.out", expected);
    assert_eq!(verdicts(&folder.grade("a", "echo.py")), "accepted");
    folder.pagella(&["check", "a"]).expect(
        0,
        &[
            "note: tests/public/one.out was converted from UTF-16 to UTF-8 and from CRLF",
            "warning: tests/public/one.in has lines that end in \\r\\r\\n",
        ],
    );
}

#[test]
fn a_zip_is_the_same_assignment_with_or_without_a_wrapping_folder() {
    let fingerprint = |prefix: &str| {
        let entries = [
            ("assignment.toml", PYTHON),
            ("tests/public/a.in", "1"),
            ("tests/public/a.out", "2"),
        ];
        let inside = entries.map(|(name, text)| (format!("{prefix}{name}"), text.into()));
        let zipped = upload::zip(&inside.into_iter().collect());
        let unpacked = upload::unpack(vec![("a.zip".into(), zipped)], upload::ASSIGNMENT).unwrap();
        GRADER.load(&unpacked, &Key::PUBLIC).unwrap().fingerprint()
    };
    assert_eq!(fingerprint(""), fingerprint("sum/"));
}

#[test]
fn a_nul_is_shown_escaped_and_a_flood_shows_how_it_began() {
    let folder = python(
        "limits.output_kib = 16",
        &[
            ("nul.py", "print('a\\0b')"),
            ("flood.py", "while True: print('again')"),
        ],
    );
    let printed = folder.pagella(&["grade", "a", "nul.py", "--json"]);
    printed.expect(1, &[r"a\\x00b"]);
    assert!(!printed.stdout.contains("u0000"));
    let flood = folder.grade("a", "flood.py").tests.remove(0).outcome;
    assert_eq!(flood.verdict, Verdict::OutputLimit);
    assert!(flood.details.output.unwrap().starts_with("again\nagain\n"));
}

#[test]
fn a_test_too_large_for_memory_is_compared_to_its_last_line() {
    let large = "0123456789".repeat(10).repeat(10) + "\n";
    let folder = python(
        "limits.output_kib = 1",
        &[
            ("a/tests/public/one.in", &large.repeat(3000)),
            (
                "a/tests/public/one.out",
                &large.repeat(3000).replace('\n', "\r\n"),
            ),
            ("cat.py", "import sys\nsys.stdout.write(sys.stdin.read())"),
            (
                "short.py",
                "import sys\nsys.stdout.write(sys.stdin.read()[:-2])",
            ),
        ],
    );
    assert_eq!(verdicts(&folder.grade("a", "cat.py")), "accepted");
    folder
        .pagella(&["grade", "a", "short.py"])
        .expect(1, &["line 3000: expected"]);
}

const CHECKER: &str = "
import sys
number, feedback = int(open(sys.argv[1]).read()), sys.argv[3]
factor = int(input())
if factor == 1:
    open(feedback + 'score_multiplier.txt', 'w').write(sys.argv[4])
elif number % factor:
    open(feedback + 'teammessage.txt', 'w').write('not a factor')
    open(feedback + 'judgemessage.txt', 'w').write('try 3')
    sys.exit(43)
sys.exit(42)
";

#[test]
fn a_checker_accepts_rejects_or_gives_part_and_its_crash_is_no_verdict() {
    let settings = "compare = { mode = 'checker', program = 'check.py', args = ['0.25'] }";
    let folder = python(settings, &[("a/check.py", CHECKER)]);
    for factor in 0..5 {
        folder.write(&format!("{factor}.py"), format!("print({factor})"));
    }
    assert_eq!(folder.grade("a", "2.py").grade, 30.into());
    assert_eq!(folder.grade("a", "1.py").grade.to_string(), "7.5");
    let rejected = folder.grade("a", "4.py");
    assert_eq!(
        rejected.tests[0].outcome.judge_message.as_deref(),
        Some("try 3")
    );
    assert_eq!(
        rejected.tests[0].outcome.details.expected.as_deref(),
        Some("12\n")
    );
    let view = serde_json::to_string(&rejected.for_student()).unwrap();
    assert!(
        view.contains("not a factor") && !view.contains("try 3"),
        "{view}"
    );
    folder.pagella(&["grade", "a", "0.py"]).expect(
        2,
        &["checker failed on test public/one", "ZeroDivisionError"],
    );
}

const REFEREE: &str = "
import sys
hidden = int(open(sys.argv[1]).read())
for _, line in zip(range(8), sys.stdin):
    print('yes' if int(line) == hidden else 'no', flush=True)
    if int(line) == hidden:
        sys.exit(42)
sys.exit(43)
";

#[test]
fn a_referee_talks_with_the_program_and_whoever_fails_first_decides() {
    let settings =
        "limits.cpu_seconds = 0.3\ncompare = { mode = 'interactive', program = 'referee.py' }";
    let folder = python(settings, &[("a/referee.py", REFEREE)]);
    for (program, verdict) in [
        ("n = 0\nwhile input(f'{n}\\n') == 'no': n += 1", "accepted"),
        ("while True: input('0\\n')", "wrong_answer"),
        ("pass", "wrong_answer"),
        ("1 / 0", "runtime_error"),
        ("input('6\\n')\n1 / 0", "runtime_error"),
        ("input()", "time_limit"),
    ] {
        folder.write("guess.py", program);
        assert_eq!(
            verdicts(&folder.grade("a", "guess.py")),
            verdict,
            "{program}"
        );
    }
}

#[test]
fn a_failed_gate_earns_nothing_and_says_why() {
    let folder = python(
        "groups.first = { gate = true, weight = 0 }",
        &[
            ("a/tests/secret/first/a.in", "1"),
            ("a/tests/secret/first/a.out", "2"),
            ("twelve.py", "print(12)"),
            ("double.py", "print(2 * int(input()))"),
        ],
    );
    assert_eq!(folder.grade("a", "double.py").grade, 30.into());
    folder
        .pagella(&["grade", "a", "twelve.py"])
        .expect(1, &["skipped", "Total  0", "\"first\" must pass first"]);
}

#[test]
fn a_missing_function_fails_only_its_harness_which_students_never_see() {
    let harness =
        |call| format!("#include \"calc.h\"\nint main(void) {{ return {call} - 4; /* HIDDEN */ }}");
    let folder = Folder::with(&[
        (
            "a/assignment.toml",
            "title = 'T'\nlanguages = ['c']\ngroups.add.harness = 'add'\ngroups.mul.harness = 'mul'",
        ),
        ("a/provided/number.h", "typedef int number;"),
        ("a/harnesses/add/main.c", &harness("add(2, 2)")),
        ("a/harnesses/mul/main.c", &harness("mul(2, 2)")),
        ("a/tests/public/add/a.in", ""),
        ("a/tests/public/add/a.out", ""),
        ("a/tests/secret/mul/a.in", ""),
        ("a/tests/secret/mul/a.out", ""),
        ("mine/number.h", "#error the instructor's copy wins"),
        (
            "mine/calc.h",
            "#include \"number.h\"\nstatic number add(number a, number b) { return a + b; }",
        ),
    ]);
    let report = folder.grade("a", "mine");
    assert_eq!(verdicts(&report), "accepted compile_error");
    assert!(
        report
            .builds
            .iter()
            .any(|build| build.messages.contains("mul"))
    );
    let view = serde_json::to_string(&report.for_student()).unwrap();
    assert!(
        view.contains("\"succeeded\":false") && !view.contains("HIDDEN") && !view.contains("mul"),
        "{view}"
    );
}

#[test]
fn the_bonus_of_a_c_program_comes_from_a_count_that_repeats() {
    let folder = python(
        "",
        &[(
            "a.c",
            "#include <stdio.h>\nint main(void) { puts(\"12\"); }",
        )],
    );
    folder.write(
        "a/assignment.toml",
        "title = 'T'\nlanguages = ['c']\nbonus.steps = [{ at_most = 9_000_000, points = 1.5 }]",
    );
    let (first, second) = (folder.grade("a", "a.c"), folder.grade("a", "a.c"));
    assert_eq!(first.total.to_string(), "31.5");
    assert_eq!(first.efficiency, second.efficiency);
}

fn generated(settings: &str, seed: &str, key: u8) -> Result<pagella_grader::Assignment, LoadError> {
    let generators = "generators = [{ program = 'gen.py', count = 2 }, { program = 'gen.py', count = 1, public = true }]";
    let folder = files(&[
        (
            "assignment.toml",
            &format!("{PYTHON}reference = 'double.py'\n{generators}\n{settings}"),
        ),
        (
            "gen.py",
            &format!("import random, sys\nrandom.seed({seed})\nprint(random.getrandbits(60))"),
        ),
        ("double.py", "print(2 * int(input()))"),
    ]);
    GRADER.load(&folder, &Key::from_bytes([key; 32]))
}

#[test]
fn generated_tests_follow_the_key_and_are_answered_by_the_reference() {
    let [first, again, other] = [1, 1, 2].map(|key| generated("", "sys.argv[1]", key).unwrap());
    assert_eq!(first.fingerprint(), again.fingerprint());
    assert_ne!(first.fingerprint(), other.fingerprint());
    let handout = |it: &pagella_grader::Assignment| it.handout().zip().unwrap().digest().unwrap();
    assert_eq!(handout(&first), handout(&other));
    let shifted = files(&[("a.py", "print(int(input()) << 1)")]);
    let results = GRADER.run(&first, &shifted, &Results::default()).unwrap();
    assert_eq!(
        verdicts(&first.report(&shifted, &results)),
        "accepted accepted accepted"
    );
    let unseeded = generated("", "", 1).err().unwrap();
    assert!(unseeded.is_mistake() && unseeded.to_string().contains("two different tests"));
}

#[test]
fn custom_runs_show_the_reference_unless_that_is_turned_off() {
    let wrong = files(&[("a.py", "print(input())")]);
    let shown = generated("", "1", 1).unwrap();
    let run = GRADER.custom_run(&shown, &wrong, "4").unwrap();
    assert_eq!(
        (&*run.output, run.expected.as_deref(), run.verdict),
        ("4\n", Some("8\n"), Some(Verdict::WrongAnswer))
    );
    assert!(matches!(
        GRADER.reference(&shown, "four"),
        Err(RunError::Input(_))
    ));
    let hidden = generated("show_reference = false", "1", 1).unwrap();
    let run = GRADER.custom_run(&hidden, &wrong, "4").unwrap();
    assert_eq!(
        (&*run.output, run.expected, run.verdict),
        ("4\n", None, None)
    );
    assert!(matches!(
        GRADER.reference(&hidden, "4"),
        Err(RunError::Unavailable(_))
    ));
}

#[test]
fn a_missing_required_file_is_refused_at_upload_and_only_a_warning_locally() {
    let folder = python("required_files = ['*.pdf']", &[("a.py", "print(12)")]);
    folder
        .pagella(&["grade", "a", "a.py"])
        .expect(0, &["warning: a required file is missing: add *.pdf"]);
    let assignment = GRADER.load_path(&folder.path("a"), &Key::PUBLIC).unwrap();
    assert_eq!(
        assignment.accept(&files(&[("a.py", "1")])),
        Err(Refusal::Missing(vec!["*.pdf".into()]))
    );
    assert!(
        assignment
            .accept(&files(&[("a.py", "1"), ("doc/Report.PDF", "%PDF-")]))
            .is_ok()
    );
}
