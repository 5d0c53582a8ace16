//! Assembles what can be assembled of a program with errors.

use pagella_mips::{Options, Program, Severity};

use super::super::Source;

/// The assembler reports 50 errors at a time, and unknown labels only after all others.
const ATTEMPTS: usize = 12;

/// The program without its faulty lines, unless that is the lesser part of it.
pub fn assemble(sources: &[(u16, &Source)]) -> Option<Program> {
    sources.first()?;
    let mut files: Vec<Vec<&str>> = (sources.iter())
        .map(|(_, source)| source.text.lines().collect())
        .collect();
    let mut lost = 0;
    for _ in 0..ATTEMPTS {
        let texts: Vec<_> = (sources.iter().zip(&files))
            .map(|((_, source), lines)| pagella_mips::Source::new(&source.name, lines.join("\n")))
            .collect();
        let errors = match pagella_mips::assemble(&texts, &Options::default()) {
            Ok(program) => return Some(program).filter(|it| it.instructions().len() > lost),
            Err(diagnostics) => diagnostics,
        };
        let mut faulty: Vec<_> = (errors.iter())
            .filter(|error| error.severity == Severity::Error)
            .map(|error| (&error.file, error.line as usize))
            .collect();
        faulty.dedup();
        for (name, line) in faulty {
            let file = texts.iter().position(|text| text.name == *name)?;
            let line = files[file].get_mut(line.checked_sub(1)?)?;
            *line = label_of(line);
            lost += 1;
        }
    }
    None
}

/// Others may jump to a faulty line, so its label stays, unless the label is the fault.
fn label_of(line: &str) -> &str {
    match line.find(':') {
        Some(colon) if colon + 1 < line.len() && !line[..colon].contains(['#', '"']) => {
            &line[..=colon]
        }
        _ => "",
    }
}
