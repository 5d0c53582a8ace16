use super::{Refused, Right, Wrong, cases};

/// The input is one line, so these add what they already know.
const SUM: &str = "li $a0, 2\naddi $a0, $a0, 3\nli $v0, 1\nsyscall\nli $v0, 10\nsyscall\n";
const STARTER: &str = ".globl main\nmain: li $v0, 10\nsyscall\n";
const DRIVER: &str =
    "main: li $a0, 2\nli $a1, 3\njal sum\nmove $a0, $v0\nli $v0, 1\nsyscall\nli $v0, 10\nsyscall\n";
const ADD: &str = ".globl sum\nsum: add $v0, $a0, $a1\njr $ra\n";
const STUB: &str = ".globl sum\nsum: jr $ra\n";
const OWN_MAIN: &str =
    ".globl main, sum\nmain: li $v0, 10\nsyscall\nsum: add $v0, $a0, $a1\njr $ra\n";

cases! { "mips";
    a_readme_is_not_assembled: {
        work: &[("sum.asm", SUM), ("README.txt", "Adds two numbers."), ("Makefile", "all:")],
    } => Right(&["Started in  sum.asm", "Data        Makefile, README.txt"]);
    a_program_inside_the_handout_runs: {
        given: &[("starter/sum.asm", STARTER)],
        work: &[
            ("hw/statement.en.md", "# Sum"), ("hw/tests/public/t.in", "2 3"), ("hw/tests/public/t.out", "5"),
            ("hw/starter/sum.asm", STARTER), ("hw/mine.s", SUM),
        ],
    } => Right(&["starter/sum.asm: the starter", "tests/public/: part of the handout"]);
    a_starter_that_was_only_signed_is_not_the_program: {
        given: &[("starter/sum.asm", STARTER)],
        work: &[("sum.asm", &format!("# Student 1234\n{STARTER}")), ("mine.asm", SUM)],
    } => Right(&["Started in  mine.asm", "sum.asm: the starter"]);
    a_program_that_shares_its_start_is_no_library: {
        work: &[("sum.asm", &format!(".globl __start\n__start: {SUM}")), ("prova.asm", STARTER)],
    } => Right(&["Started in  sum.asm"]);
    a_program_that_shares_a_function_is_no_library: {
        work: &[("sum.asm", &format!("{SUM}{ADD}")), ("prova.asm", STARTER)],
    } => Right(&["Started in  sum.asm"]);
    a_trial_that_calls_a_library_is_the_program: {
        work: &[("sum.asm", ADD), ("prova.asm", DRIVER)],
    } => Right(&["Started in  prova.asm"]);
    an_include_by_a_path_of_the_students_disk_is_found: {
        work: &[("a.asm", r#".include "C:\\Users\\me\\Body.inc""#), ("body.inc", SUM)],
    } => Right(&["Used        a.asm, body.inc"]);
    a_source_with_a_second_ending_is_named: {
        work: &[("sum.asm.txt", SUM), ("notes.txt", "la la")],
    } => Refused("rename it to \"sum.asm\"");
    a_starter_edited_in_place_runs: {
        given: &[("starter/sum.asm", STARTER)],
        work: &[("statement.en.md", "# Sum"), ("starter/sum.asm", SUM), ("notes.txt", "la la")],
    } => Right(&["Used        starter/sum.asm"]);
    an_untouched_starter_that_calls_the_work_is_used: {
        given: &[("starter/go.asm", DRIVER), ("starter/sum.asm", STUB)],
        work: &[("go.asm", DRIVER), ("sum.asm", STUB), ("mine.asm", ADD)],
    } => Right(&["Started in  go.asm", "sum.asm: the starter"]);
    old_copies_trials_and_backups_are_set_aside: {
        work: &[
            ("sum.asm", SUM), ("a_old.asm", STARTER), ("prova.asm", "main: oops"), ("sum.asm~", "x"),
            ("sum - Copia.asm", STARTER), ("Mars4_5.jar", "PK"), ("lib.asm", ".globl f\nf: oops"),
        ],
    } => Right(&["a_old.asm: an old copy", "prova.asm: a test", "lib.asm: the program does not"]);
    an_included_file_may_have_any_ending_and_folder: {
        given: &[("provided/exit.inc", ".macro quit\nli $v0, 10\nsyscall\n.end_macro")],
        work: &[
            ("src/sum.asm", ".include \"exit.inc\"\n.include \"Body.txt\"\nquit"),
            ("src/exit.inc", "edited"), ("src/body.txt", SUM), ("report.pdf", "%PDF-"),
        ],
    } => Right(&["src/exit.inc: replaced", "Used        src/body.txt, src/sum.asm"]);
    the_provided_main_runs_whatever_the_files_are_called: {
        given: &[("provided/main.asm", DRIVER)],
        work: &[("a.asm", "main: li $v0, 10\nsyscall\n.globl sum\nsum: add $v0, $a0, $a1\njr $ra")],
    } => Right(&["Started in  main.asm (the instructor's)"]);
    a_harness_runs_before_a_global_main: {
        given: &[("harnesses/h/hush.asm", DRIVER)],
        work: &[("a.asm", OWN_MAIN), ("b.asm", STARTER)],
    } => Right(&["Started in  the code of the tests"]);
    a_harness_with_a_global_main_may_include_the_students: {
        given: &[("harnesses/h/hush.asm", &format!(".globl main\n{DRIVER}.include \"sum.asm\""))],
        work: &[("src/Sum.asm", OWN_MAIN), ("notes.txt", "")],
    } => Right(&[]);
    a_harness_names_the_label_that_it_lacks: {
        given: &[("harnesses/h/hush.asm", DRIVER)],
        work: &[("a.asm", &format!("main: {SUM}"))],
    } => Wrong(&["needs .globl sum"]);
    a_binary_file_can_be_opened: {
        work: &[("a.asm", ".data\nname: .asciiz \"five.bin\"\n.text\nla $a0, name\nli $v0, 13\nsyscall\n\
            move $a0, $v0\nmove $a1, $sp\nli $a2, 4\nli $v0, 14\nsyscall\nlw $a0, ($sp)\nli $v0, 1\nsyscall")],
        bytes: &[("five.bin", &[5, 0, 0, 0])],
    } => Right(&[]);
    two_programs_are_refused: {
        work: &[("es1.asm", &format!("main: {SUM}")), ("es2.asm", STARTER)],
    } => Refused("any of es1.asm, es2.asm");
    a_source_of_too_many_bytes_is_refused: {
        work: &[("a.asm", &format!("#{}\n", "x".repeat(999)).repeat(5000))],
    } => Refused("the limit is 4 MiB");
    a_source_of_too_many_instructions_is_refused: {
        work: &[("a.asm", &"nop\n".repeat(100_001))],
    } => Refused("the limit is 100,000");
}
