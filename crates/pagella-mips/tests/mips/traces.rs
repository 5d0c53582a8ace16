//! What a traced run tells.

use pagella_mips::{Machine, Trace};

use crate::{LIMITS, program};

fn trace(text: &str) -> Trace {
    Machine::new(&program(text)).trace(b"", &LIMITS).1
}

fn stuck_in(text: &str) -> (String, u32, u32) {
    let stuck = trace(text).stuck_in.unwrap();
    (stuck.label.unwrap(), stuck.first.line, stuck.last.line)
}

#[test]
fn counts_go_to_lines_and_to_labels() {
    let trace = trace(
        "li $t0, 0\nloop: addi $t0, $t0, 1\nblt $t0, 10, loop\nend: li $v0, 10\nsyscall\nnever: nop",
    );
    let lines: Vec<_> = trace
        .lines
        .iter()
        .map(|line| (line.location.line, line.count))
        .collect();
    assert_eq!(lines, [(1, 1), (2, 10), (3, 20), (4, 1), (5, 1)]);
    let labels: Vec<_> = trace
        .labels
        .iter()
        .map(|label| (label.label.as_str(), label.count))
        .collect();
    assert_eq!(labels, [("loop", 30), ("end", 2), ("(start)", 1)]);
    assert!(trace.calls.is_empty() && trace.stuck_in.is_none());
}

#[test]
fn a_macros_cost_goes_to_the_line_that_calls_it() {
    let trace = trace(".macro two\nnop\nnop\n.end_macro\ntwo");
    assert_eq!(
        (
            trace.lines.len(),
            &*trace.lines[0].location.text,
            trace.lines[0].count
        ),
        (1, "two", 2)
    );
}

#[test]
fn a_fault_lists_the_calls_that_have_not_returned() {
    let trace = trace(
        "jal fine\njal down\nfine: jr $ra\ndown: addi $t0, $t0, 1\nbeq $t0, 4, bad\njal down\nbad: break",
    );
    let calls: Vec<_> = trace
        .calls
        .iter()
        .map(|call| (call.location.line, call.callee.as_deref(), call.times))
        .collect();
    assert_eq!(calls, [(6, Some("down"), 3), (2, Some("down"), 1)]);
}

#[test]
fn the_endless_loop_is_told_from_those_inside_it() {
    let text = "outer: li $t0, 50\ninner: addi $t0, $t0, -1\nbgtz $t0, inner\njal wait\nj outer
        wait: li $t0, 50\nspin: addi $t0, $t0, -1\nnop\nnop\nnop\nnop\nnop\nnop\nnop\nbgtz $t0, spin\njr $ra";
    assert_eq!(stuck_in(text), ("outer".into(), 1, 5));
}

#[test]
fn the_endless_loop_is_told_from_those_around_it() {
    let text = "outer: addi $t0, $t0, 1\ninner: nop\nbeq $t0, 9, inner\nj outer";
    assert_eq!(stuck_in(text), ("inner".into(), 2, 3));
}

#[test]
fn a_function_that_lost_its_return_address_is_a_loop() {
    assert_eq!(
        stuck_in("jal f\nf: jal g\nback: nop\njr $ra\ng: jr $ra"),
        ("back".into(), 3, 4)
    );
}
