//! The assembler's state, and its first pass over one file.

use super::data::{DataReference, Item};
use super::eqv::Equivalents;
use super::lexer::tokenize;
use super::line::{Line, Statement};
use super::link::Pending;
use super::macros::Macros;
use super::report::{Mark, Report};
use super::symbols::Symbols;
use super::{Options, include};
use crate::layout::{self, Image};
use crate::program::Placed;
use crate::pseudo::Expansion;

/// The next free address of a segment, in user and in kernel space.
pub struct Cursor {
    next: [u32; 2],
    pub kernel: bool,
}

impl Cursor {
    fn new(user: u32, kernel: u32) -> Self {
        Self {
            next: [user, kernel],
            kernel: false,
        }
    }

    pub fn get(&self) -> u32 {
        self.next[usize::from(self.kernel)]
    }

    pub fn set(&mut self, address: u32) {
        self.next[usize::from(self.kernel)] = address;
    }

    pub fn advance(&mut self, bytes: u32) {
        self.set(self.get().wrapping_add(bytes));
    }
}

/// What the files of a program share.
pub struct Assembly<'a> {
    pub report: Report<'a>,
    pub options: Options,
    pub symbols: Symbols,
    pub text_cursor: Cursor,
    pub data_cursor: Cursor,
    pub next_extern: u32,
    pub text: Vec<Placed>,
    pub image: Image,
    pub pending: Vec<Pending>,
    pub data_references: Vec<DataReference>,
    pub expansion: Expansion,
}

/// What lasts for one file and its includes.
pub struct Unit<'u, 'a> {
    pub assembly: &'u mut Assembly<'a>,
    pub lines: &'u [Line<'a>],
    pub equivalents: Equivalents,
    pub macros: Macros,
    pub exports: Vec<Mark>,
    pub in_data: bool,
    pub auto_align: bool,
    /// What a line of bare values continues.
    pub item: Item,
}

impl<'a> Assembly<'a> {
    pub fn new(report: Report<'a>, options: Options) -> Self {
        Self {
            report,
            options,
            symbols: Symbols::default(),
            text_cursor: Cursor::new(layout::TEXT, layout::KERNEL_TEXT),
            data_cursor: Cursor::new(layout::DATA, layout::KERNEL_DATA),
            next_extern: layout::DATA_SEGMENT,
            text: Vec::new(),
            image: Image::new(),
            pending: Vec::new(),
            data_references: Vec::new(),
            expansion: Expansion {
                basics: Vec::new(),
                address: 0,
                delayed_branching: options.delayed_branching,
            },
        }
    }

    /// Lays out a file's instructions and data, and records its labels.
    pub fn add_file(&mut self, file: usize) {
        let mut lines = include::splice(file, &mut self.report);
        let mut tokens = Vec::new();
        // A pass of its own, because a macro's body sees the names defined after its call too.
        let mut equivalents = Equivalents::default();
        let mut valid = true;
        for line in &mut lines {
            let place = (line.position, line.position);
            valid &= equivalents.apply(&mut line.text, &mut tokens, place, &mut self.report);
        }
        if !valid {
            return;
        }
        self.symbols.begin_file();
        let mut unit = Unit {
            assembly: self,
            lines: &lines,
            equivalents,
            macros: Macros::default(),
            exports: Vec::new(),
            in_data: false,
            auto_align: true,
            item: Item::Integer(4),
        };
        for (index, line) in lines.iter().enumerate() {
            if unit.assembly.report.stopped() {
                break;
            }
            tokenize(&line.text, &mut tokens);
            unit.statement(Statement::new(&line.text, &tokens, line.position), index);
        }
        if let Some(name) = unit.macros.unfinished() {
            unit.assembly
                .report
                .stop(name, "this macro never ends; close it with .end_macro");
        }
        let exports = unit.exports;
        self.symbols.end_file(exports, &mut self.report);
        self.patch_data();
    }
}
