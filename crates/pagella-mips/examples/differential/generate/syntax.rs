//! Directives, macros, includes and slips of the hand.

use fastrand::Rng;
use pagella_mips::Source;

use super::{DUMP, integer, pick};
use crate::case::Case;

const LIBRARY: &str = ".eqv SIZE 8
.eqv COUNTER $t3
.eqv BUMP addi COUNTER, COUNTER, SIZE
.macro show(%value)
 add $a0, $zero, %value
 li $v0, 1
 syscall
.end_macro
.macro show %first %second
 show(%first)
 show %second
.end_macro
.macro say($text)
.data
words: .asciiz $text
.text
 la $a0, words
 li $v0, 4
 syscall
.end_macro
.macro repeat(%times, %body)
 li $t4, %times
again: %body
 subi $t4, $t4, 1
 bgtz $t4, again
.end_macro
.macro tick
 BUMP
 show(COUNTER)
.end_macro
";

const OTHER_FILE: &str =
    ".globl twice, shared\n.extern total 8\n.data\nitem0: .half 9\nshared: .word item0, main
.text\ntwice: add $a0, $a0, $a0\nsw $a0, total\njr $ra\n";

const STATEMENTS: [&str; 20] = [
    "show(SIZE)",
    "show 'a', -3",
    "show($sp)",
    "tick",
    "tick()",
    "BUMP",
    "say(\"a, b # c\")",
    "say \"\\tè\\n\"",
    "repeat(3, tick)",
    "repeat 2 nop",
    "lw $t3, shared",
    "jal twice",
    "lw $t3, total",
    "la $t3, item1+SIZE",
    "la $t3, item2 + -4",
    "LB $t3 item0",
    "b sub",
    "beqz $0, sub",
    ".set noat",
    ".eqv SIZE 8",
];

const WORDS: [&str; 60] = [
    "$t0",
    "$31",
    "$32",
    "$010",
    "$T0",
    "$",
    "$f0",
    "$f3",
    "$f31",
    "$f00",
    "0",
    "7",
    "31",
    "32",
    "-1",
    "+5",
    "08",
    "017",
    "32767",
    "32768",
    "-32769",
    "65535",
    "65536",
    "0xffffffff",
    "0x100000000",
    "4294967297",
    "-0x80000000",
    "1.5",
    "1e2",
    "'a'",
    "'\\n'",
    "'\\377'",
    "'ab'",
    "'è'",
    "\"s\"",
    "\"open",
    "item0",
    "item1+4",
    "item0-4",
    "table+4",
    "table +4",
    "main",
    "sub",
    "SIZE",
    "%value",
    "(",
    ")",
    "($t1)",
    "4($t1)",
    "+",
    "-",
    ":",
    ",",
    "#",
    ".word",
    ".data",
    ".text",
    ".end_macro",
    ".eqv",
    "nop",
];

/// Three files: a main one, one that it includes, and one assembled beside it.
pub fn program(rng: &mut Rng) -> Case {
    let mut lines = vec![
        ".include \"lib/macros.asm\"".to_owned(),
        ".globl main".into(),
        ".data".into(),
    ];
    for item in 0..8 {
        lines.push(format!(
            "item{item}:{}{}",
            pick(rng, &[" ", "\n", "\t"]),
            data(rng)
        ));
    }
    lines.extend([".text", "nop", "main:"].map(String::from));
    lines.extend((0..8).map(|_| pick(rng, &STATEMENTS).to_owned()));
    lines.extend(["tick", "sub: tick"].map(String::from));
    lines.extend((0..8).map(|item| format!("la $t0, item{item}\nsw $t0, {}($gp)", 4 * item)));
    lines.push(format!("li $a1, 8{DUMP}"));
    let mut case = Case::new(lines.join(pick(rng, &["\n", "\r\n"])));
    case.sources.extend([
        Source::new("other.asm", OTHER_FILE),
        Source::new("lib/macros.asm", LIBRARY),
    ]);
    Case {
        assembled: 2,
        ..case
    }
}

fn data(rng: &mut Rng) -> String {
    let (number, other) = (integer(rng), rng.u8(..8));
    match rng.u8(..16) {
        0 => format!(".byte {number}, 'x' '\\0'"),
        1 => format!(".half {number:#x}\n{other} item{other}"),
        2 => format!(".word item{other}, {number}, main"),
        3 => format!(
            ".{} {number} : {}",
            pick(rng, &["byte", "half", "word", "float", "double"]),
            other + 1
        ),
        4 => format!(".float {number}, 1.5e-3, .25, 010, 'a'"),
        5 => format!(".double {number}.5\n-1E+300"),
        6 => format!(
            ".ascii {}",
            pick(
                rng,
                &[
                    "\"\"",
                    "\"a\\qb\\0\"",
                    "\"x\\\\\"",
                    "\"\\\"\" \"'\"",
                    "\"é€😀\""
                ]
            )
        ),
        7 => ".asciiz \"one\", \"two\"\n\"three\"".into(),
        8 => format!(".space {other}"),
        9 => format!(".align {}", other / 2),
        10 => ".WORD SIZE:SIZE".into(),
        11 => format!(".data {:#x}", 0x1001_0080 + rng.u32(..64)),
        12 => format!(
            ".kdata\n.byte 1\nkernel{number:x}{}: .word 2\n.data",
            rng.u16(..)
        ),
        13 => "li $t0, 1".into(),
        14 => ".word".into(),
        _ => ".global item0".into(),
    }
}

/// One word added, dropped or replaced, or one line dropped or doubled, among the first `reach`
/// lines of one file.
pub fn with_slip(mut case: Case, reach: usize, rng: &mut Rng) -> Case {
    let file = rng.usize(..case.sources.len());
    let source = &mut case.sources[file];
    let mut lines: Vec<String> = source.text.lines().map(String::from).collect();
    let code = |line: usize| lines[line].split('#').next().unwrap_or_default();
    let filled = (0..lines.len().min(reach)).filter(|&line| !code(line).trim().is_empty());
    let Some(line) = rng.choice(filled.collect::<Vec<_>>()) else {
        return case;
    };
    let mut words: Vec<&str> = code(line).split_whitespace().collect();
    let word = rng.usize(..words.len());
    let doubled = format!("\n{}", lines[line]);
    match rng.u8(..6) {
        0 => words.clear(),
        1 => words.push(&doubled),
        2 => _ = words.remove(word),
        3 => words.insert(word + 1, pick(rng, &WORDS)),
        _ => words[word] = pick(rng, &WORDS),
    }
    lines[line] = words.join(" ");
    source.text = lines.join("\n");
    case
}

/// A form with one operand replaced or added, to find what either side wrongly accepts.
pub fn one_statement(rng: &mut Rng, forms: &[String]) -> Case {
    let form = forms[rng.usize(..forms.len())]
        .replace("label", "item0")
        .replace("target", "sub");
    let mut words: Vec<&str> = form.split([' ', ',']).collect();
    let index = rng.usize(1..=words.len());
    words.splice(index..words.len().min(index + 1), [pick(rng, &WORDS)]);
    let statement = words.join(pick(rng, &[" ", ","]));
    Case::new(format!(
        ".eqv SIZE 8\n.data\nitem0: .word 1\nitem1:\ntable: .word 2\n.text\nmain: {statement}\nnop\nsub: nop\n"
    ))
}
