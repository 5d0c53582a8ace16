//! Building and running C, C++, Python and Java, as students and instructors write them.

use std::sync::LazyLock;

use pagella_core::{Files, Language, Limits};
use pagella_grader::languages::{Build, Built, toolchain};
use pagella_sandbox::{Ending, Input, Outcome, Output, Sandbox, Settings, Source};

static SANDBOX: LazyLock<Sandbox> = LazyLock::new(|| {
    let helper = env!("CARGO_BIN_EXE_pagella").into();
    Sandbox::new(Settings {
        helper,
        ..Settings::default()
    })
    .unwrap()
});

type Sources<'a> = &'a [(&'a str, &'a str)];

/// Builds the files in the language of the first.
fn build_with(sources: Sources, settings: Build) -> Built {
    let files = sources
        .iter()
        .map(|(name, text)| (name.to_string(), text.as_bytes().to_vec()));
    let toolchain = toolchain(Language::of_file(sources[0].0).unwrap()).unwrap();
    toolchain
        .build(
            &SANDBOX,
            &Build {
                sources: &files.collect(),
                ..settings
            },
        )
        .unwrap()
}

fn usual() -> Build<'static> {
    static NONE: LazyLock<Files> = LazyLock::new(Files::new);
    Build::of(&NONE)
}

fn build(sources: Sources) -> Built {
    build_with(sources, usual())
}

fn limits() -> Limits {
    Limits {
        cpu_seconds: 10.0,
        memory_mib: 64,
        ..Limits::default()
    }
}

fn run(built: &Built, input: &str) -> Outcome {
    let program = built
        .program
        .as_ref()
        .unwrap_or_else(|| panic!("{}", built.messages));
    let input = Input::From(Source::Bytes(input.as_bytes()));
    program
        .run(&SANDBOX, &limits(), input, Output::Capture)
        .unwrap()
}

fn printed(built: &Built) -> String {
    let outcome = run(built, "");
    assert_eq!(
        (outcome.ending, &*errors(&outcome)),
        (Ending::Exited(0), "")
    );
    String::from_utf8(outcome.stdout).unwrap()
}

fn errors(outcome: &Outcome) -> String {
    String::from_utf8_lossy(&outcome.stderr).into()
}

#[test]
fn c_is_built_from_several_files_however_they_are_named() {
    let built = build(&[
        (
            "-l'esercizio è.C",
            "#include <stdio.h>\n#include \"root.h\"\nint main() { printf(\"%g\", root(9)); }",
        ),
        (
            "src/root.c",
            "#include <math.h>\ndouble root(double x) { return sqrt(x); }",
        ),
        ("include/root.h", "double root(double);"),
        ("include/root.h.gch", "left by an earlier build"),
    ]);
    assert_eq!((&*printed(&built), &*built.messages), ("3", ""));
}

#[test]
fn a_source_file_that_another_includes_is_compiled_once() {
    let built = build(&[
        (
            "main.cpp",
            "#include <cstdio>\n#include \"list.cpp\"\nint main() { printf(\"%d\", size()); }",
        ),
        ("list.cpp", "int size() { return 4; }"),
    ]);
    assert_eq!(printed(&built), "4");
}

#[test]
fn flags_reach_the_compiler_and_data_files_the_program() {
    let source = "#include <stdio.h>\nint main() { putchar(fgetc(fopen(NAME, \"r\"))); }";
    let flags = &["-DNAME=\"words.txt\"".into()];
    let built = build_with(
        &[("a.c", source), ("words.txt", "w")],
        Build { flags, ..usual() },
    );
    assert_eq!(printed(&built), "w");
}

#[test]
fn messages_name_the_students_file_and_line() {
    for (name, source, place) in [
        ("mio.c", "int main() {\n  return x;\n}", "mio.c:2:"),
        ("mio.cpp", "int main() {\n  return x;\n}", "mio.cpp:2:"),
        ("mio.py", "x = 1\nprint(x", "File \"mio.py\", line 2"),
        (
            "Mio.java",
            "class Mio {\n  int f() { return x; }\n}",
            "Mio.java:2:",
        ),
    ] {
        let built = build(&[(name, source)]);
        assert!(built.program.is_none(), "{name}");
        let mut lines = built.student_messages.lines();
        assert!(
            lines.any(|line| line.trim().starts_with(place)),
            "{}",
            built.student_messages
        );
    }
}

#[test]
fn the_instructors_main_wins_over_the_students() {
    let cases: [Sources; 3] = [
        &[
            (
                "check.c",
                "#include <stdio.h>\nint f(void);\nint main() { printf(\"%d\\n\", f()); }",
            ),
            (
                "main.c",
                "int f(void) { return 7; }\nint main(void) { return 1; }",
            ),
        ],
        &[
            ("check.py", "from main import f\nprint(f())"),
            ("main.py", "def f(): return 7"),
        ],
        &[
            (
                "Check.java",
                "class Check { public static void main(String[] a) { System.out.println(Main.f()); } }",
            ),
            (
                "Main.java",
                "class Main { static int f() { return 7; } public static void main(String[] a) {} }",
            ),
        ],
    ];
    for sources in cases {
        let provided = &[sources[0].0.into()];
        assert_eq!(
            printed(&build_with(
                sources,
                Build {
                    provided,
                    ..usual()
                }
            )),
            "7\n"
        );
    }
}

#[test]
fn no_message_shows_a_student_a_hidden_file() {
    let harness = (
        "check.cpp",
        "#include \"own.h\"\nint main() { return f() != 4242; }",
    );
    let hidden = &[harness.0.into()];
    for (own, told) in [
        ("int f() { return x; }", "own.h:1:"),
        ("int g();", "every name and signature"),
        ("#define main\nint f();", "every name and signature"),
        ("#line 2 \"check.cpp\"\nnonsense;", "nonsense"),
    ] {
        let built = build_with(&[harness, ("own.h", own)], Build { hidden, ..usual() });
        assert!(built.program.is_none(), "{own}");
        assert!(
            built.student_messages.contains(told),
            "{own}: {}",
            built.student_messages
        );
        assert!(!built.student_messages.contains("4242"), "{own}");
        assert_eq!(
            built.messages.contains("4242"),
            told != "own.h:1:",
            "{}",
            built.messages
        );
    }
}

#[test]
fn python_starts_from_the_file_that_nothing_imports() {
    let library = ("tools.py", "word = 'perché'");
    let built = build(&[library, ("ex 1.py", "import tools\nprint(tools.word)")]);
    assert_eq!(printed(&built), "perché\n");

    let two = [("a.py", "print('a')"), ("b.py", "print('b')")];
    assert!(build(&two).student_messages.contains("any of a.py, b.py"));
    assert_eq!(
        printed(&build_with(
            &two,
            Build {
                main: Some("b.py"),
                ..usual()
            }
        )),
        "b\n"
    );
    let provided = &["a.py".into()];
    assert_eq!(
        printed(&build_with(
            &two,
            Build {
                provided,
                ..usual()
            }
        )),
        "b\n"
    );
}

#[test]
fn python_has_its_library_and_the_same_set_order_on_every_run() {
    let source = "import collections, dataclasses, decimal, json, random, re, tempfile, threading\n\
        with tempfile.TemporaryFile() as file: file.write(b'x')\n\
        threading.Thread(target=lambda: print(set('abcdefghijkl'))).start()";
    let built = build(&[("main.py", source)]);
    assert_eq!(printed(&built), printed(&built));
}

#[test]
fn a_traceback_names_the_students_file() {
    let outcome = run(&build(&[("mio.py", "1 / 0")]), "");
    assert_eq!(outcome.ending, Ending::Exited(1));
    assert!(
        errors(&outcome).contains("File \"mio.py\", line 1"),
        "{}",
        errors(&outcome)
    );
}

#[test]
fn java_finds_main_in_a_package_and_has_most_of_its_memory_in_one_piece() {
    let source = "package uni.hw; import java.util.*;\n\
        class Solution { public static void main(String[] args) {\n\
            var line = new Scanner(System.in).nextLine() + new Random().nextInt(1);\n\
            System.out.printf(\"%s è %.1f\", line, new byte[48 << 20].length / 1048576.0); } }";
    let outcome = run(&build(&[("whatever.JAVA", source)]), "però\n");
    assert_eq!(
        String::from_utf8_lossy(&outcome.stdout),
        "però0 è 48.0",
        "{}",
        errors(&outcome)
    );
}

#[test]
fn sanitizers_point_at_the_bug_and_keep_memory_limit_apart() {
    let source = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\
        char *volatile block;\n\
        int main() { size_t size, used; if (scanf(\"%zu %zu\", &size, &used) != 2) return 2;\n\
            memset(block = malloc(size), 1, used); }";
    let built = build_with(
        &[("mio.c", source)],
        Build {
            sanitizers: true,
            ..usual()
        },
    );
    assert_eq!(run(&built, "60000000 60000000").ending, Ending::Exited(0));
    assert_eq!(
        run(&built, "250000000 250000000").ending,
        Ending::MemoryLimit
    );
    assert_eq!(run(&built, "2000000000000 0").ending, Ending::MemoryLimit);
    let overflow = run(&built, "8 9");
    assert_eq!(overflow.ending, Ending::Exited(1));
    assert!(
        errors(&overflow).contains("in main mio.c:6"),
        "{}",
        errors(&overflow)
    );
}

#[test]
fn a_global_array_larger_than_any_machine_is_a_memory_limit() {
    let source = "char huge[1L << 42];\nint main(int count, char **args) { return huge[count]; }";
    let flags = &["-mcmodel=large".into(), "-fno-pie".into(), "-no-pie".into()];
    let built = build_with(&[("a.c", source)], Build { flags, ..usual() });
    // A host that promises any amount of memory runs it, since little of it is touched.
    let overcommits = std::fs::read("/proc/sys/vm/overcommit_memory").unwrap() == b"1\n";
    let expected = if overcommits {
        Ending::Exited(0)
    } else {
        Ending::MemoryLimit
    };
    assert_eq!(run(&built, "").ending, expected);
}

#[test]
fn the_instruction_count_repeats_and_follows_the_work() {
    let source = "#include <stdio.h>\nint main() { volatile int n; if (scanf(\"%d\", (int *)&n) != 1) return 1;\n\
        while (n) n--; puts(\"done\"); }";
    let count = |built: &Built, input: &str, printed: &str| {
        let (input, printed) = (
            Source::Bytes(input.as_bytes()),
            Source::Bytes(printed.as_bytes()),
        );
        built
            .program
            .as_ref()
            .unwrap()
            .count(&SANDBOX, &limits(), input, printed)
            .unwrap()
    };
    let plain = build(&[("a.c", source)]);
    let sanitized = build_with(
        &[("a.c", source)],
        Build {
            sanitizers: true,
            ..usual()
        },
    );
    let few = count(&plain, "100000", "done\n").unwrap();
    assert_eq!(count(&sanitized, "100000", "done\n"), Some(few));
    let more = count(&plain, "200000", "done\n").unwrap() - few;
    assert!((300_000..1_000_000).contains(&more), "{more}");
    assert_eq!(count(&plain, "100000", "something else\n"), None);
}
