//! `pagella mips`, as a student at a terminal uses it.

use std::fs;
use std::io::{Read, Write};
use std::process::{Command, Stdio};

use tempfile::TempDir;

const DOUBLE: &str = ".data\nask: .asciiz \"Più? \"\n.text\nla $a0, ask\nli $v0, 4\nsyscall
li $v0, 5\nsyscall\nadd $a0, $v0, $v0\nli $v0, 1\nsyscall\nli $v0, 10\nsyscall\n";

struct Folder(TempDir);

#[derive(Debug, PartialEq)]
struct Ran {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Folder {
    fn with(files: &[(&str, impl AsRef<[u8]>)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, content) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, content).unwrap();
        }
        Self(folder)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pagella"));
        command.arg("mips").args(arguments).current_dir(&self.0);
        command
    }

    fn run(&self, arguments: &[&str], input: &str) -> Ran {
        let path = self.0.path().join("input");
        fs::write(&path, input).unwrap();
        let output = self
            .command(arguments)
            .stdin(fs::File::open(path).unwrap())
            .output()
            .unwrap();
        Ran {
            code: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

fn run(text: &str, options: &[&str]) -> Ran {
    Folder::with(&[("p.asm", text)]).run(&[&["p.asm"], options].concat(), "21\n")
}

#[test]
fn a_program_reads_prints_and_is_counted() {
    let expected = Ran {
        code: 0,
        stdout: "Più? 42".into(),
        stderr: "11\n".into(),
    };
    assert_eq!(run(DOUBLE, &["--count"]), expected);
}

#[test]
fn the_prompt_shows_before_the_program_waits() {
    let folder = Folder::with(&[("p.asm", DOUBLE)]);
    let mut child = folder
        .command(&["p.asm"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut prompt = [0; "Più? ".len()];
    child
        .stdout
        .as_mut()
        .unwrap()
        .read_exact(&mut prompt)
        .unwrap();
    assert_eq!(prompt, "Più? ".as_bytes());
    child.stdin.as_mut().unwrap().write_all(b"4\n").unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"8");
}

#[test]
fn a_source_runs_the_same_however_it_was_saved() {
    let windows = DOUBLE.replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{windows}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let files: [(&str, Vec<u8>); 5] = [
        ("bom.s", format!("\u{feff}{DOUBLE}").into()),
        ("utf16.ASM", utf16),
        (
            "l'ansi 1252.asm",
            windows.chars().map(|c| c as u8).collect(),
        ),
        ("pasted.asm", DOUBLE.replace(", ", ",\u{a0}").into()),
        ("mac.asm", DOUBLE.replace('\n', "\r").into()),
    ];
    let (folder, plain) = (Folder::with(&files), run(DOUBLE, &["--count"]));
    for (name, _) in files {
        assert_eq!(folder.run(&[name, "--count"], "21\r\n"), plain, "{name}");
    }
}

#[test]
fn the_exit_code_is_the_programs_own() {
    assert_eq!(run("li $a0, 7\nli $v0, 17\nsyscall", &[]).code, 7);
}

#[test]
fn an_assembly_error_shows_its_place_and_exits_with_2() {
    let stderr = "p.asm:2:5: error: the label `mian` is not defined; did you mean `main`?\n      j mian\n        ^\n";
    assert_eq!(
        run("main:\n  j mian", &["--count"]),
        Ran {
            code: 2,
            stdout: String::new(),
            stderr: stderr.into()
        }
    );
}

#[test]
fn a_fault_exits_with_3_and_the_count_still_comes_last() {
    let ran = run("nop\nlw $t0, 1($gp)", &["--count"]);
    let stderr = "p.asm:2: word read from an address that is not a multiple of 4 (0x10008001)\n    lw $t0, 1($gp)\n2\n";
    assert_eq!((ran.code, ran.stderr.as_str()), (3, stderr));
}

#[test]
fn the_step_limit_exits_with_3() {
    let ran = run("again: nop\nj again", &["--max-steps", "5000", "--count"]);
    assert_eq!((ran.code, ran.stderr.lines().last()), (3, Some("5000")));
    assert!(ran.stderr.contains("step limit"));
}

#[test]
fn the_count_has_its_own_line_after_the_programs_error_output() {
    let text =
        ".data\ns: .ascii \"oh\"\n.text\nli $a0, 2\nla $a1, s\nli $a2, 2\nli $v0, 15\nsyscall";
    assert_eq!(run(text, &["--count"]).stderr, "oh\n7\n");
}

#[test]
fn options_choose_the_start_and_delay_slots() {
    let text =
        ".globl main\nli $a0, 1\nmain: j print\naddi $a0, $a0, 10\nprint: li $v0, 1\nsyscall";
    assert_eq!(run(text, &[]).stdout, "0");
    assert_eq!(run(text, &["--no-start-at-main"]).stdout, "1");
    assert_eq!(run(text, &["--delayed-branching"]).stdout, "10");
}

#[test]
fn includes_are_found_beside_the_file_and_not_above_it() {
    let folder = Folder::with(&[
        ("hw/p.asm", ".include \"lib/a.asm\"\nli $a0, N\njal print"),
        ("hw/lib/a.asm", ".include \"../n.asm\""),
        ("hw/n.asm", ".eqv N 5"),
        ("hw/print.asm", ".globl print\nprint: li $v0, 1\nsyscall"),
        ("hw/out.asm", ".include \"../above.asm\""),
        ("above.asm", "nop"),
    ]);
    assert_eq!(folder.run(&["hw/p.asm", "hw/print.asm"], "").stdout, "5");
    let refused = folder.run(&["hw/out.asm"], "");
    assert_eq!(refused.code, 2);
    assert!(
        refused.stderr.contains("outside the submission"),
        "{refused:?}"
    );
}

#[test]
fn a_program_opens_only_the_files_that_it_is_given() {
    let text = ".data\nname: .asciiz \"data.txt\"\n.text\nla $a0, name\nli $v0, 13\nsyscall\nmove $a0, $v0\nli $v0, 1\nsyscall";
    let folder = Folder::with(&[("p.asm", text), ("data.txt", "x")]);
    assert_eq!(folder.run(&["p.asm"], "").stdout, "-1");
    assert_eq!(
        folder.run(&["p.asm", "--data-file", "data.txt"], "").stdout,
        "3"
    );
}

#[test]
fn a_file_that_is_no_source_is_refused_by_name() {
    let folder = Folder::with(&[
        ("a.out", b"\x7fELF\0\0\x01\x02".to_vec()),
        ("huge.asm", vec![b'#'; 5 << 20]),
    ]);
    for (name, cause) in [
        ("a.out", "not text"),
        ("huge.asm", "4 MiB"),
        ("absent.asm", "cannot read"),
    ] {
        let ran = folder.run(&[name], "");
        assert_eq!(ran.code, 2);
        assert!(
            ran.stderr.contains(name) && ran.stderr.contains(cause),
            "{ran:?}"
        );
    }
}

#[test]
fn endless_printing_stops_when_its_reader_leaves() {
    let folder = Folder::with(&[("p.asm", "li $v0, 1\nagain: syscall\nj again")]);
    let mut child = folder
        .command(&["p.asm"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    assert!(child.wait().unwrap().success());
}
