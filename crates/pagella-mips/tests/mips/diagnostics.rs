//! What the assembler says about common mistakes.

use pagella_mips::Severity;

use crate::{assemble_files, first_error, program};

#[test]
fn an_error_points_at_the_word_and_says_what_to_write() {
    for (text, line, column, advice) in [
        (
            "nop\r\n\r\n\tadii $t0, $t0, 1",
            3,
            2,
            "did you mean `addi`?",
        ),
        ("li $T0, 1", 1, 4, "lower case, `$t0`"),
        ("li t0, 1", 1, 4, "needs a `$`"),
        ("addi $t0, 5", 1, 1, "write `addi $t0, $t1, number`"),
        (
            "sll $t0, $t0, 32",
            1,
            15,
            "out of range here; write `sll $t0, $t1, 0..31`",
        ),
        ("slt $t0, $t1, 5", 1, 15, "should be a general register"),
        (
            "add.s $t0, $f0, $f0",
            1,
            7,
            "should be a floating-point register",
        ),
        ("j $ra", 1, 3, "should be a label"),
        ("è: lw $t0, è-4", 1, 13, "`label+-4`"),
        ("lw $t0, table+4", 1, 9, "put a space before the sign"),
        ("nop ; note", 1, 5, "a comment starts with #"),
        ("N = 4", 1, 3, ".eqv"),
        (".data\n.asciiz “hi”", 2, 9, "curly quote"),
        ("li $t0,\u{200b}1", 1, 8, "U+200B"),
        (".word 1", 1, 1, "put .data before it"),
        ("a: nop\na: nop", 2, 1, "already defined at line 1"),
        (".globl main", 1, 8, "no such label"),
        (".data\nd: .word 0\n.text\nj d", 4, 3, "another segment"),
        (
            ".eqv LONG_NAME $t0\nadd LONG_NAME, LONG_NAME, $t10",
            2,
            27,
            "`$t10` is not a register",
        ),
        (
            ".macro m(%a)\n.end_macro\nm(1, 2)",
            3,
            1,
            "takes 1 argument",
        ),
        (
            ".macro m(%a)\n li %a, 1\n.end_macro\nm(5)",
            2,
            2,
            "in the macro called at line 4",
        ),
        (".macro m\nnop", 1, 8, ".end_macro"),
    ] {
        let error = first_error(&[("p.asm", text)]);
        assert!(error.message.contains(advice), "{error}");
        assert_eq!(
            (error.file.as_str(), error.line, error.column),
            ("p.asm", line, column),
            "{error}"
        );
        assert_eq!(
            Some(error.source_line.as_str()),
            text.lines().nth(line as usize - 1)
        );
    }
}

#[test]
fn what_mars_accepts_in_silence_gets_a_warning() {
    for (text, advice) in [
        (".global main", "did you mean `.globl`?"),
        (".data\nli $t0, 1", "put .text before"),
        (".data\n.byte 256", "does not fit in 8 bits"),
        (".data\n.asciiz \"open", "no closing quote"),
        (".data\n.space 5000000", "4 MiB"),
        (".eqv NEWLINE '\\n'", "write 10 instead"),
        ("b sub\nsub: nop", "never jumps"),
    ] {
        let program = program(text);
        let [warning] = program.warnings() else {
            panic!("{text}: {:?}", program.warnings())
        };
        assert!(
            warning.severity == Severity::Warning && warning.message.contains(advice),
            "{warning}"
        );
    }
}

#[test]
fn every_bad_line_is_reported_before_the_warnings() {
    let diagnostics = assemble_files(&[("p.asm", ".set noat\nfoo\nnop\nbar")]).unwrap_err();
    let listed: Vec<_> = diagnostics.iter().map(|d| (d.severity, d.line)).collect();
    assert_eq!(
        listed,
        [
            (Severity::Error, 2),
            (Severity::Error, 4),
            (Severity::Warning, 1)
        ]
    );
}

#[test]
fn a_message_holds_no_control_character_from_the_source() {
    assert!(
        !first_error(&[("p.asm", "li \x1b[2J")])
            .to_string()
            .contains('\x1b')
    );
}
