//! Damaged programs, from a fixed seed.

use fastrand::Rng;
use pagella_mips::{Limits, Machine, Options, Source, assemble};

use crate::recorded::all_cases;

#[rustfmt::skip]
const PIECES: [&str; 36] = [
    "\"", "'", "\\", "(", ")", ":", "+", "-", "%a", "$", "#", "\n", "\r", "\0", "è", "😀", "\u{a0}", "e+1", "0x", "2147483647",
    "-2147483648", "\n.macro m %a\n", "\n.end_macro\n", "\nm m\n", "\n.eqv x ", "\n.data ", "\n.kdata ", "\n.text ", "\n.ktext ",
    "\n.align ", "\n.space ", "\n.extern x ", "\n.globl main\nmain:", "\n.include \"p.asm\"", "0x007ffffc", "0xfffffffe",
];

fn mutate(text: &str, others: &[String], rng: &mut Rng) -> String {
    let mut text = text.to_owned();
    for _ in 0..rng.u8(1..4) {
        let start = text.floor_char_boundary(rng.usize(..=text.len()));
        let end = text.floor_char_boundary(start + rng.usize(..3) * rng.usize(..6));
        let other = &others[rng.usize(..others.len())];
        let piece = match rng.u8(..4) {
            0 => String::new(),
            1 => format!(
                "\n{}\n",
                rng.choice(other.lines().collect::<Vec<_>>())
                    .unwrap_or_default()
            ),
            2 => rng.u8(..10).to_string(),
            _ => PIECES[rng.usize(..PIECES.len())].to_owned(),
        };
        text.replace_range(start..end, &piece);
    }
    text
}

#[test]
fn a_damaged_program_is_refused_at_a_real_line_or_runs_alike_on_both_interpreters() {
    let originals: Vec<String> = all_cases().map(|case| case.source).collect();
    let limits = Limits {
        max_steps: 2000,
        max_output: 2000,
    };
    let (mut rng, mut ran) = (Rng::with_seed(1), 0);
    for original in originals.iter().cycle().take(20_000) {
        let text = mutate(original, &originals, &mut rng);
        let options = Options {
            delayed_branching: rng.u8(..8) == 0,
            ..Options::default()
        };
        match assemble(&[Source::new("p.asm", &text)], &options) {
            Ok(program) => {
                let mut machine = Machine::new(&program);
                assert_eq!(
                    machine.run(b"5\nx\n", &limits),
                    machine.trace(b"5\nx\n", &limits).0,
                    "{text}"
                );
                ran += 1;
            }
            Err(errors) => {
                let line = text
                    .replace("\r\n", "\n")
                    .split(['\n', '\r'])
                    .nth(errors[0].line as usize - 1)
                    .map(str::len);
                assert!(
                    line >= Some(errors[0].column as usize - 1),
                    "{text}\n{}",
                    errors[0]
                );
            }
        }
    }
    assert!(ran > 1000, "only {ran} assembled");
}
