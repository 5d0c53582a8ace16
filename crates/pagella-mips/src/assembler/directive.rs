//! Directives, apart from those that list data.

use super::data::Item;
use super::line::Statement;
use super::report::quoted;
use super::token::Kind;
use super::unit::Unit;
use crate::layout;

/// MARS lets `.space` run past the data segment as long as nothing goes there. So do we, up to here.
const MAX_SPACE: u32 = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Directive {
    Data { kernel: bool },
    Text { kernel: bool },
    Store(Item),
    Align,
    Space,
    Extern,
    Globl,
    Set,
    Eqv,
    Macro,
    EndMacro,
    Include,
}

pub const DIRECTIVES: [(&str, Directive); 20] = [
    (".data", Directive::Data { kernel: false }),
    (".kdata", Directive::Data { kernel: true }),
    (".text", Directive::Text { kernel: false }),
    (".ktext", Directive::Text { kernel: true }),
    (".byte", Directive::Store(Item::Integer(1))),
    (".half", Directive::Store(Item::Integer(2))),
    (".word", Directive::Store(Item::Integer(4))),
    (".float", Directive::Store(Item::Real(4))),
    (".double", Directive::Store(Item::Real(8))),
    (
        ".ascii",
        Directive::Store(Item::String { terminated: false }),
    ),
    (
        ".asciiz",
        Directive::Store(Item::String { terminated: true }),
    ),
    (".align", Directive::Align),
    (".space", Directive::Space),
    (".extern", Directive::Extern),
    (".globl", Directive::Globl),
    (".set", Directive::Set),
    (".eqv", Directive::Eqv),
    (".macro", Directive::Macro),
    (".end_macro", Directive::EndMacro),
    (".include", Directive::Include),
];

impl Directive {
    pub fn named(word: &str) -> Option<Self> {
        DIRECTIVES
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(word))
            .map(|entry| entry.1)
    }
}

impl Unit<'_, '_> {
    pub fn directive(&mut self, directive: Directive, statement: &Statement, line: usize) {
        let assembly = &mut *self.assembly;
        match directive {
            Directive::Eqv => {}
            Directive::Macro => self.begin_macro(statement, line),
            Directive::EndMacro => self.end_macro(statement, line),
            _ if self.macros.defining() => {}
            Directive::Data { kernel } | Directive::Text { kernel } => {
                self.in_data = matches!(directive, Directive::Data { .. });
                self.auto_align |= self.in_data;
                let cursor = if self.in_data {
                    &mut assembly.data_cursor
                } else {
                    &mut assembly.text_cursor
                };
                cursor.kernel = kernel;
                if let Some(Kind::Integer(address)) =
                    statement.tokens.get(1).map(|token| token.kind)
                {
                    cursor.set(address as u32);
                }
            }
            Directive::Store(_) | Directive::Align | Directive::Space if !self.in_data => {
                let message = format!(
                    "{} cannot stand among instructions; put .data before it",
                    quoted(statement.word(0))
                );
                assembly.report.error(&statement.mark(0), message);
            }
            Directive::Store(item) => {
                self.item = item;
                self.store(statement, 1);
            }
            Directive::Align => match self.size(statement, 1, ".align 2") {
                Some(0) => self.auto_align = false,
                Some(power) => self.align(2_i32.saturating_pow(power), statement),
                None => {}
            },
            Directive::Space => self.space(statement),
            Directive::Extern => {
                let Some(size) = self.size(statement, 2, ".extern total 4") else {
                    return;
                };
                let assembly = &mut *self.assembly;
                if assembly
                    .symbols
                    .define_extern(statement.mark(1), assembly.next_extern)
                {
                    assembly.next_extern = assembly.next_extern.wrapping_add(size);
                }
            }
            Directive::Globl => self.export(statement),
            Directive::Set => assembly
                .report
                .warn(&statement.mark(0), ".set has no effect"),
            Directive::Include => {
                assembly.report.error(
                    &statement.mark(1),
                    ".include needs a file's name in double quotes",
                );
            }
        }
    }

    /// The number that ends the statement at `index`.
    fn size(&mut self, statement: &Statement, index: usize, example: &str) -> Option<u32> {
        if let Some([last]) = statement.tokens.get(index..)
            && let Kind::Integer(size @ 0..) = last.kind
        {
            return Some(size as u32);
        }
        let message = format!(
            "{} needs one number, 0 or more, as in `{example}`",
            quoted(statement.word(0))
        );
        self.assembly.report.error(&statement.mark(index), message);
        None
    }

    fn space(&mut self, statement: &Statement) {
        let Some(size) = self.size(statement, 1, ".space 64") else {
            return;
        };
        let assembly = &mut *self.assembly;
        assembly.data_cursor.advance(size);
        let message = || {
            format!(
                "{size} bytes do not fit here: the data segment holds 4 MiB in all; reserve less"
            )
        };
        if size > MAX_SPACE {
            assembly.report.stop(&statement.mark(1), message());
        } else if size > 0 && layout::index(assembly.data_cursor.get().wrapping_sub(1)).is_none() {
            assembly.report.warn(&statement.mark(1), message());
        }
    }

    fn export(&mut self, statement: &Statement) {
        let names = 1..statement.tokens.len().max(2);
        for index in names {
            if statement
                .tokens
                .get(index)
                .is_none_or(|name| name.kind != Kind::Identifier)
            {
                let message = ".globl takes labels that are not named like an instruction, as in `.globl main`";
                return self.assembly.report.error(&statement.mark(index), message);
            }
            if self
                .assembly
                .report
                .spend(size_of::<super::report::Mark>(), statement.position)
            {
                self.exports.push(statement.mark(index));
            }
        }
    }
}
