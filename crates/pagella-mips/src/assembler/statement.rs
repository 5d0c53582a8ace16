//! Reads one line: its label, then a directive, a macro call, more data or an instruction.

use super::advice;
use super::line::Statement;
use super::link::Pending;
use super::mnemonic::MnemonicId;
use super::report::quoted;
use super::token::{Kind, Token};
use super::unit::Unit;
use crate::layout;
use crate::program::Placed;
use crate::pseudo::Operand;

const MAX_INSTRUCTIONS: usize = 100_000;
const MAX_LABELS: usize = 50_000;

impl Unit<'_, '_> {
    /// `line` is the statement's index among the file's lines.
    pub fn statement(&mut self, mut statement: Statement, line: usize) {
        if statement.has_label() {
            if self.macros.defining() {
                return self.macros.note_label(statement.word(0));
            }
            self.label(&statement);
            statement.tokens = &statement.tokens[2..];
        }
        let Some(first) = statement.tokens.first() else {
            return;
        };
        if let Kind::Directive(directive) = first.kind {
            return self.directive(directive, &statement, line);
        }
        if self.macros.defining() || self.call_macro(&statement, line) {
            return;
        }
        let word = statement.word(0);
        let report = &mut self.assembly.report;
        match first.kind {
            Kind::Identifier if word.starts_with('.') => {
                report.warn(&statement.mark(0), advice::unknown_directive(word));
            }
            Kind::Integer(_)
            | Kind::Real
            | Kind::String
            | Kind::Identifier
            | Kind::Plus
            | Kind::Minus
                if self.in_data =>
            {
                self.store(&statement, 0);
            }
            _ if self.in_data => {
                let message = format!(
                    "this line is ignored, because {} is under .data; put .text before instructions",
                    quoted(word)
                );
                report.warn(&statement.mark(0), message);
            }
            Kind::Mnemonic(mnemonic) if !statement.has_label() => {
                self.instruction(mnemonic, &statement)
            }
            _ => {
                let message = advice::not_an_instruction(&statement, &self.macros.arities(word));
                report.error(&statement.mark(0), message);
            }
        }
    }

    fn label(&mut self, statement: &Statement) {
        let assembly = &mut *self.assembly;
        if assembly.symbols.all.len() >= MAX_LABELS {
            return assembly.report.stop(
                &statement.mark(0),
                "there are too many labels; the limit is 50,000",
            );
        }
        let cursor = if self.in_data {
            &assembly.data_cursor
        } else {
            &assembly.text_cursor
        };
        assembly
            .symbols
            .define(statement.mark(0), cursor.get(), &mut assembly.report);
    }

    fn instruction(&mut self, mnemonic: MnemonicId, statement: &Statement) {
        let assembly = &mut *self.assembly;
        let operands: Vec<Operand> = statement.tokens[1..].iter().map(operand).collect();
        let address = assembly.text_cursor.get();
        assembly.expansion.address = address;
        if mnemonic
            .get()
            .expand(&operands, &mut assembly.expansion)
            .is_none()
        {
            let (index, message) = advice::wrong_operands(mnemonic.get(), &operands, statement);
            return assembly.report.error(&statement.mark(index), message);
        }
        let basics = &assembly.expansion.basics;
        let length = 4 * basics.len() as u32;
        if !address.is_multiple_of(4)
            || !layout::in_text(address)
            || !layout::in_text(address + length - 4)
        {
            let message = format!(
                "an instruction cannot lie at {address:#010x}; give .text a multiple of 4 from 0x00400000 to 0x007ffffc"
            );
            return assembly.report.stop(&statement.mark(0), message);
        }
        if assembly.text.len() + basics.len() > MAX_INSTRUCTIONS {
            return assembly.report.stop(
                &statement.mark(0),
                "the program is too long; the limit is 100,000 basic instructions",
            );
        }
        let start = assembly.text.len();
        let placed = |(&basic, address)| Placed {
            address,
            basic,
            position: statement.origin,
        };
        assembly
            .text
            .extend(basics.iter().zip((address..).step_by(4)).map(placed));
        assembly.text_cursor.advance(length);
        if let Some(index) = operands
            .iter()
            .position(|operand| matches!(operand, Operand::Label(_)))
        {
            let (label, file) = (statement.mark(index + 1), assembly.symbols.file());
            assembly.pending.push(Pending {
                mnemonic,
                operands,
                label,
                file,
                start,
            });
        }
    }
}

fn operand(token: &Token) -> Operand {
    match token.kind {
        Kind::Register(number) => Operand::Reg(number),
        Kind::FloatRegister(number) => Operand::Float(number),
        Kind::Integer(value) => Operand::Int(value),
        Kind::Identifier | Kind::Mnemonic(_) => Operand::Label(0),
        Kind::Open => Operand::Open,
        Kind::Close => Operand::Close,
        Kind::Plus => Operand::Plus,
        _ => Operand::Other,
    }
}
