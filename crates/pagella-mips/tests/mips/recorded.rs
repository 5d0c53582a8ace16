//! Programs whose results in MARS 4.5 are on record.

use pagella_mips::{Cause, Ending, Limits, Machine, Options, Source, assemble};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Case {
    name: String,
    pub source: String,
    stdin: String,
    stdout: String,
    ends: String,
    count: Option<u64>,
    exit_code: Option<i32>,
    max_steps: Option<u64>,
    start_at_main: Option<bool>,
    delayed_branching: Option<bool>,
}

/// The rules that every program meets, then the corners that few do.
pub fn all_cases() -> impl Iterator<Item = Case> {
    let files = [
        include_str!("fixtures/cases.jsonl"),
        include_str!("fixtures/quirks.jsonl"),
    ];
    files
        .into_iter()
        .flat_map(str::lines)
        .map(|line| serde_json::from_str(line).unwrap())
}

fn check(case: &Case) {
    let name = &case.name;
    let options = Options {
        start_at_main: case.start_at_main.unwrap_or(true),
        delayed_branching: case.delayed_branching.unwrap_or(false),
    };
    let program = match assemble(&[Source::new("case.asm", &case.source)], &options) {
        Ok(program) => program,
        Err(errors) => return assert_eq!(case.ends, "assembly_error", "{name}: {}", errors[0]),
    };
    let limits = Limits {
        max_steps: case.max_steps.unwrap_or(1_000_000),
        ..Limits::default()
    };
    let mut machine = Machine::new(&program);
    let run = machine.run(case.stdin.as_bytes(), &limits);
    let (ends, code) = match &run.ending {
        Ending::Exit { code } => ("exit", *code),
        Ending::Fault(fault) if fault.cause == Cause::EndOfInput => ("end_of_input", 0),
        Ending::Fault(_) => ("runtime_error", 0),
        Ending::StepLimit => ("step_limit", 0),
        Ending::OutputLimit => ("output_limit", 0),
    };
    assert_eq!(
        (ends, code),
        (case.ends.as_str(), case.exit_code.unwrap_or(0)),
        "{name}"
    );
    assert_eq!(String::from_utf8_lossy(&run.output), case.stdout, "{name}");
    assert_eq!(
        run.instructions,
        case.count.unwrap_or(run.instructions),
        "{name}"
    );
    assert_eq!(
        machine.trace(case.stdin.as_bytes(), &limits).0,
        run,
        "{name}, traced"
    );
}

#[test]
fn every_case_ends_as_in_mars() {
    for mut case in all_cases() {
        // Accepted on purpose.
        if matches!(case.name.as_str(), "bom" | "nbsp") {
            (case.ends, case.count) = ("exit".into(), Some(2));
        }
        check(&case);
    }
}

#[test]
fn every_expansion_is_encoded_as_in_mars() {
    // The rows were recorded in one program, with a `nop` after each, and its branches show it.
    let mut text = String::from(".data\nL: .word 0\n.text\nX:\n");
    for row in include_str!("fixtures/expansions.tsv").lines() {
        let [statement, length, encoding] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not three columns: {row}");
        };
        let source = Source::new("rows.asm", format!("{text}{statement}"));
        let assembled = assemble(&[source], &Options::default());
        if length == "ERROR" {
            assert!(assembled.is_err(), "{statement}");
            continue;
        }
        let words: Vec<String> = assembled
            .unwrap()
            .instructions()
            .filter(|instruction| instruction.location.line as usize > text.lines().count())
            .map(|instruction| format!("{:08x}", instruction.word))
            .collect();
        assert_eq!(words.len().to_string(), length, "{statement}");
        assert_eq!(words.join(" "), encoding, "{statement}");
        text += &format!("{statement}\nnop\n");
    }
}
