//! Source files, parted by form feeds. What assembles must run alike on both interpreters.
#![no_main]

use pagella_mips::{Limits, Machine, Options, Source, assemble};

const INPUT: &[u8] = b"5\n1.5\nx\n";
const LIMITS: Limits = Limits {
    max_steps: 1000,
    max_output: 1000,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = pagella_core::text::decode(bytes);
    let sources: Vec<Source> = (text.split('\x0c').enumerate())
        .map(|(index, text)| Source::new(format!("{index}.asm"), text))
        .collect();
    let options = Options {
        delayed_branching: text.starts_with('#'),
        ..Options::default()
    };
    match assemble(&sources, &options) {
        Ok(program) => {
            let mut machine = Machine::new(&program);
            assert_eq!(machine.run(INPUT, &LIMITS), machine.trace(INPUT, &LIMITS).0);
        }
        Err(errors) => assert!(errors[0].to_string().contains("error")),
    }
});
