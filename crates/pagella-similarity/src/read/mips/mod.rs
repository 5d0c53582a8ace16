//! MIPS as the assembler sees it, so with no labels, comments, macros or pseudo-instructions,
//! and then reduced until the ways of writing one thing are one.
//!
//! No reduction has to be sound. It has to treat a program and its disguise alike.

mod code;
mod flow;
mod liveness;
mod salvage;
mod simplify;
mod step;
mod words;

use pagella_mips::Program;

use super::Source;
use crate::document::{Kind, Seam, Token, spelling};
use code::Code;
use step::{Operand, Step};

/// Each round of simplifying can bare more dead code, and removing that allows more simplifying.
const ROUNDS: usize = 4;

/// The tokens of a submission's files, each given with its number.
pub fn tokens(sources: &[(u16, &Source)]) -> Vec<Token> {
    let reduced = salvage::assemble(sources).and_then(|program| {
        let code = reduce(&program);
        // A program that prints, stores and returns nothing may leave its result in a register.
        let has_effect = code.steps.iter().any(Step::has_effect);
        has_effect.then(|| emit(&code, &program, sources))
    });
    reduced.unwrap_or_else(|| sources.iter().flat_map(words::tokens).collect())
}

fn reduce(program: &Program) -> Code {
    let mut code = Code::new(program);
    for round in 0..=ROUNDS {
        if round > 0 {
            simplify::propagate(&mut code);
        }
        flow::set_unreached_aside(&mut code);
        flow::remove_idle_jumps(&mut code);
        flow::join_stretches(&mut code);
        liveness::remove_dead_writes(&mut code);
        simplify::merge_additions(&mut code);
    }
    code
}

fn emit(code: &Code, program: &Program, sources: &[(u16, &Source)]) -> Vec<Token> {
    let locations: Vec<_> = program.instructions().map(|it| it.location).collect();
    let (mut tokens, mut seam) = (Vec::new(), Seam::None);
    for (step, origin) in code.steps.iter().zip(&code.origins) {
        if let Some(location) = locations.get(origin.instruction) {
            let source = sources.iter().find(|(_, it)| it.name == location.file);
            let file = source.map_or(sources[0].0, |(file, _)| *file);
            tokens.extend(spell(step).map(|(kind, text)| Token {
                seam: std::mem::replace(&mut seam, Seam::None),
                unreached: origin.is_unreached,
                ..Token::new(kind, text, file, location.line)
            }));
        }
        if !step.falls_through() {
            seam = Seam::Routine;
        }
    }
    tokens
}

fn spell(step: &Step) -> impl Iterator<Item = (Kind, u32)> {
    let operands = step.result.map(Operand::Register).into_iter();
    let operands = operands.chain(step.operands.into_iter().flatten());
    let operands = operands.map(|operand| match operand {
        Operand::Register(number @ (step::SP | step::RA)) => (Kind::Word, spelling([number])),
        Operand::Register(number) => (Kind::Name, number.into()),
        // An address is a label's name, and moves when the data is shuffled.
        Operand::Constant(value) if step::is_address(value) => (Kind::Name, value as u32),
        Operand::Constant(value) => (Kind::Number, spelling(value.to_le_bytes())),
    });
    std::iter::once((Kind::Word, spelling(format!("{:?}", step.op)))).chain(operands)
}
