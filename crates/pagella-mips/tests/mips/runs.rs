//! Limits, faults and resets.

use pagella_mips::{Cause, Ending, Limits, Machine};

use crate::{LIMITS, program};

#[test]
fn a_fault_is_told_in_plain_words_at_its_line() {
    for (text, line, words) in [
        (
            "nop\nlw $t0, 2($gp)",
            2,
            "word read from an address that is not a multiple of 4",
        ),
        (
            "sb $t0, ($zero)",
            1,
            "byte written to an address outside the program's memory (0x00000000)",
        ),
        ("here: lw $t0, here", 1, "the program's instructions"),
        (
            "f: addi $sp, $sp, -400\nsw $ra, ($sp)\njal f",
            2,
            "the stack grew past",
        ),
        ("nop\njr $ra", 2, "end it with syscall 10"),
        ("div $t0, $t0, $t1", 1, "division by zero"),
        ("li $t0, 0x7fffffff\nadd $t0, $t0, $t0", 2, "overflow"),
        ("li $v0, 5\nsyscall", 2, "read past the end of input"),
        ("li $v0, 55\nsyscall", 2, "needs MARS's window"),
        ("li $v0, 31\nsyscall", 2, "needs MARS's window or sound"),
        ("add.d $f1, $f2, $f4", 1, "even-numbered"),
    ] {
        let ending = Machine::new(&program(text)).run(b"", &LIMITS).ending;
        let Ending::Fault(fault) = &ending else {
            panic!("{text}: {ending}")
        };
        assert!(
            fault.location.line == line && fault.cause.to_string().contains(words),
            "{fault}"
        );
        assert_eq!(
            serde_json::from_str::<Ending>(&serde_json::to_string(&ending).unwrap()).unwrap(),
            ending
        );
    }
}

#[test]
fn the_step_limit_is_exact_wherever_it_falls() {
    let program =
        program("top: la $t0, top\njal f\nblt $t1, 5, top\nf: addi $t1, $t1, 0\nnop\njr $ra");
    let mut machine = Machine::new(&program);
    for max_steps in 0..200 {
        let run = machine.run(
            b"",
            &Limits {
                max_steps,
                ..LIMITS
            },
        );
        assert_eq!(
            (run.instructions, run.ending),
            (max_steps, Ending::StepLimit)
        );
    }
}

#[test]
fn output_may_reach_its_limit_but_not_pass_it() {
    let program = program("li $a0, 12345\nli $v0, 1\nsyscall");
    let run = |max_output| {
        Machine::new(&program).run(
            b"",
            &Limits {
                max_output,
                ..LIMITS
            },
        )
    };
    assert_eq!(run(5).ending, Ending::Exit { code: 0 });
    assert_eq!(
        (run(4).output, run(4).ending),
        (b"1234".into(), Ending::OutputLimit)
    );
}

#[test]
fn nothing_of_one_run_reaches_the_next() {
    let program = program(
        ".macro show(%r)\nmove $a0, %r\nli $v0, 34\nsyscall\n.end_macro
        .macro call(%n)\nli $v0, %n\nsyscall\n.end_macro
        .macro swap(%address)\nlw $t0, %address\nshow($t0)\nsw $s0, %address\n.end_macro
        .data\nname: .asciiz \"f\"\nset: .word 1\n.text
        show($s0)\nmfhi $t0\nshow($t0)\nmfc1 $t0, $f3\nshow($t0)\nmfc0 $t0, $14\nshow($t0)\nmovt $s1, $sp\nshow($s1)
        call(5)\nmove $s0, $v0\nmthi $s0\nmtc1 $s0, $f3\nmtc0 $s0, $14\nc.eq.s $f0, $f0
        swap(set)\nswap(0x103ffffc)\nswap(0x7fc00000)\nswap(0x7ffffffc)\nswap(0x90000000)\nswap(0xfffffffc)
        li $a0, 8\ncall(9)\nshow($v0)\nli $a0, 0\ncall(41)\nshow($a0)\ncall(30)\nshow($a0)\nli $a0, 9\ncall(32)
        la $a0, name\nli $a1, 0\ncall(13)\nshow($v0)\nli $a0, 3\ncall(16)\nla $a0, name\nli $a1, 1\ncall(13)\nshow($v0)",
    );
    let mut machine = Machine::new(&program);
    let first = machine.run(b"77\r88\n", &LIMITS);
    assert_eq!(first.ending, Ending::Exit { code: 0 });
    assert_eq!(machine.run(b"77\r88\n", &LIMITS), first);
    assert_eq!(
        machine.run(b"", &LIMITS),
        Machine::new(&program).run(b"", &LIMITS)
    );
}

#[test]
fn sleeping_moves_the_clock_and_nothing_else() {
    let text = "li $v0, 30\nsyscall\nmove $s0, $a0\nli $a0, 3600000\nli $v0, 32\nsyscall
        li $v0, 30\nsyscall\nsubu $a0, $a0, $s0\nli $v0, 1\nsyscall";
    assert_eq!(
        Machine::new(&program(text)).run(b"", &LIMITS).output,
        b"3600000"
    );
}

#[test]
fn a_provided_file_is_whole_again_at_each_run() {
    let program = program(
        ".data\nname: .asciiz \"in.txt\"\ntext: .space 9\n.text
        la $a0, name\nli $v0, 13\nsyscall\nmove $a0, $v0\nla $a1, text\nli $a2, 8\nli $v0, 14\nsyscall\nli $v0, 16\nsyscall
        la $a0, name\nli $a1, 1\nli $v0, 13\nsyscall\nla $a0, text\nli $v0, 4\nsyscall",
    );
    let mut machine = Machine::new(&program);
    machine.provide_file("in.txt", b"ciao");
    for _ in 0..2 {
        assert_eq!(machine.run(b"", &LIMITS).output, b"ciao");
    }
}

#[test]
fn files_cannot_fill_the_hosts_memory() {
    let text = ".data\nname: .asciiz \"f\"\n.text\nla $a0, name\nli $a1, 1\nli $v0, 13\nsyscall
        move $a0, $v0\nmove $a1, $gp\nli $a2, 1000000\nagain: li $v0, 15\nsyscall\nj again";
    let ending = Machine::new(&program(text)).run(b"", &LIMITS).ending;
    assert!(
        matches!(ending, Ending::Fault(fault) if fault.cause == Cause::SyscallLimit { number: 15 })
    );
}

#[test]
fn reading_a_file_that_failed_to_open_is_a_fault() {
    let text = ".data\nname: .asciiz \"f\"\n.text\nla $a0, name\nli $v0, 13\nsyscall\nli $a0, 3\nli $v0, 14\nsyscall";
    let ending = Machine::new(&program(text)).run(b"", &LIMITS).ending;
    assert!(matches!(ending, Ending::Fault(fault) if fault.cause == Cause::FileNotOpened));
}
