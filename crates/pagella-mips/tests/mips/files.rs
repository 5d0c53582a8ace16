//! Programs in several files.

use pagella_mips::Machine;

use crate::{LIMITS, assemble_files, first_error};

const LIBRARY: (&str, &str) = ("a.asm", ".globl print\nprint: li $v0, 1\nsyscall\njr $ra");
const CALLER: &str = "li $a0, 7\njal print\nli $v0, 10\nsyscall";

fn output(files: &[(&str, &str)]) -> Vec<u8> {
    Machine::new(&assemble_files(files).unwrap())
        .run(b"", &LIMITS)
        .output
}

#[test]
fn the_entry_file_goes_first_in_whatever_order_files_come() {
    for opening in [".globl main\nmain:", "main:", ""] {
        let entry = ("z.asm", &*format!("{opening} {CALLER}"));
        assert_eq!(output(&[LIBRARY, entry]), b"7", "{opening}");
        assert_eq!(output(&[entry, LIBRARY]), b"7", "{opening}");
    }
}

#[test]
fn an_included_file_is_assembled_only_where_it_is_included() {
    let entry = ("z.asm", &*format!("{CALLER}\n.include \"a.asm\""));
    assert_eq!(
        assemble_files(&[LIBRARY, entry])
            .unwrap()
            .instructions()
            .len(),
        7
    );
}

#[test]
fn an_include_written_on_windows_finds_its_file() {
    let entry = ("z.asm", &*format!("{CALLER}\n.include \"Lib\\A.ASM\""));
    assert_eq!(output(&[("lib/a.asm", LIBRARY.1), entry]), b"7");
}

#[test]
fn a_label_is_private_to_its_file_unless_global() {
    let error = first_error(&[("a.asm", "print: jr $ra"), ("main.asm", CALLER)]);
    assert!(
        error.file == "main.asm" && error.message.contains("declare it .globl"),
        "{error}"
    );
}

#[test]
fn an_error_in_an_included_file_names_that_file() {
    let error = first_error(&[
        ("main.asm", ".include \"lib/x.asm\""),
        ("lib/x.asm", "nop\nbad"),
    ]);
    assert_eq!((error.file.as_str(), error.line), ("lib/x.asm", 2));
}

#[test]
fn instructions_and_labels_know_their_lines() {
    let program =
        assemble_files(&[("p.asm", ".data\nn: .word 1\n.text\ntop: lw $t0, n # load")]).unwrap();
    let instructions: Vec<_> = program
        .instructions()
        .map(|i| (i.address, i.mnemonic, i.location.line))
        .collect();
    assert_eq!(instructions, [(0x40_0000, "lui", 4), (0x40_0004, "lw", 4)]);
    let labels: Vec<_> = program
        .labels()
        .map(|l| format!("{} {:x} {}", l.name, l.address, l.location.line))
        .collect();
    assert_eq!(labels, ["top 400000 4", "n 10010000 2"]);
}

#[test]
fn a_later_files_data_replaces_a_label_stored_at_the_same_address() {
    let entry = ".data\nslot: .word main\n.text\nmain: lw $a0, slot\nli $v0, 1\nsyscall";
    assert_eq!(
        output(&[("p.asm", entry), ("q.asm", ".data 0x10010000\n.word 5")]),
        b"5"
    );
}
