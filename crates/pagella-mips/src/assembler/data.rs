//! Directives that list data: numbers, labels and strings.

use super::line::Statement;
use super::report::{Mark, quoted};
use super::token::{Kind, escape};
use super::unit::Unit;
use crate::layout::{self, Image, PAGE};
use crate::numbers;

/// What a directive lists, with its size in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Integer(u8),
    Real(u8),
    String { terminated: bool },
}

/// A label used as data before its address is known.
pub struct DataReference {
    pub label: Mark,
    pub file: usize,
    pub address: u32,
    pub size: usize,
}

/// Puts `bytes` at `address`, if they all fall in memory.
pub fn write(image: &mut Image, mut address: u32, mut bytes: &[u8]) -> Option<()> {
    while !bytes.is_empty() {
        let index = layout::index(address)?;
        let (part, rest) = bytes.split_at(bytes.len().min(PAGE - index % PAGE));
        let page = image
            .entry(index / PAGE)
            .or_insert_with(|| Box::new([0; PAGE]));
        page[index % PAGE..][..part.len()].copy_from_slice(part);
        (address, bytes) = (address.wrapping_add(part.len() as u32), rest);
    }
    Some(())
}

impl Unit<'_, '_> {
    /// Stores the values from the token at `first` on, as items of the current kind.
    pub fn store(&mut self, statement: &Statement, first: usize) {
        let is_string = matches!(self.item, Item::String { .. });
        if let [_, value, colon, count] = statement.tokens
            && colon.kind == Kind::Colon
            && !is_string
        {
            match (value.kind, count.kind) {
                (Kind::Integer(_) | Kind::Real, Kind::Integer(count @ 1..)) => {
                    self.store_value(statement, 1, count as usize);
                }
                _ => {
                    let message =
                        "a repetition is a number, a colon and a count above 0, as in `.word 0:10`";
                    self.assembly.report.error(&statement.mark(1), message);
                }
            }
            return;
        }
        for index in first..statement.tokens.len() {
            if self.store_value(statement, index, 1).is_none() {
                break;
            }
        }
    }

    fn store_value(&mut self, statement: &Statement, index: usize, count: usize) -> Option<()> {
        let (token, word) = (statement.tokens[index], statement.word(index));
        let assembly = &mut *self.assembly;
        let problem = match (self.item, token.kind) {
            (Item::Integer(size), Kind::Integer(value)) => {
                let bits = 8 * u32::from(size);
                if !(-1_i64 << (bits - 1)..1 << bits).contains(&i64::from(value)) {
                    let message = format!(
                        "{} does not fit in {bits} bits, so only its low bits are kept",
                        quoted(word)
                    );
                    assembly.report.warn(&statement.mark(index), message);
                }
                return self.put(&value.to_le_bytes()[..size.into()], count, statement, index);
            }
            (Item::Integer(size), Kind::Identifier) => {
                return self.store_label(size.into(), statement, index);
            }
            (Item::Real(size), Kind::Integer(_) | Kind::Real) => {
                match numbers::real::<f64>(&token.value(statement.text)) {
                    Some(value) if size == 8 => {
                        return self.put(&value.to_le_bytes(), count, statement, index);
                    }
                    Some(value) if value.abs() > f32::MAX.into() => {
                        "is too large for .float; use .double"
                    }
                    Some(value) => {
                        return self.put(&(value as f32).to_le_bytes(), count, statement, index);
                    }
                    None => "is not a floating-point number; write it in decimal",
                }
            }
            (Item::String { terminated }, Kind::String) => {
                if word.len() < 2 || !word.ends_with('"') {
                    let message = "this string has no closing quote, so it takes the rest of the line but for the last character";
                    assembly.report.warn(&statement.mark(index), message);
                }
                return self.append(&string_bytes(word, terminated), statement, index);
            }
            (Item::Integer(_), Kind::Colon) => {
                "is misplaced; a repetition stands alone, as in `.word 0:10`"
            }
            (Item::Integer(_), _) => {
                "is not an integer or a label, which .word, .half and .byte list"
            }
            (Item::Real(_), _) => "is not a number, which .float and .double list",
            (Item::String { .. }, _) => {
                "is not a string in double quotes, which .ascii and .asciiz list"
            }
        };
        assembly.report.error(
            &statement.mark(index),
            format!("{} {problem}", quoted(word)),
        );
        None
    }

    fn store_label(&mut self, size: usize, statement: &Statement, index: usize) -> Option<()> {
        let file = self.assembly.symbols.file();
        // Looked up before aligning, as in MARS, although aligning may move this very label.
        let known = self.assembly.symbols.address(file, statement.word(index));
        self.put(
            &known.unwrap_or(0).to_le_bytes()[..size],
            1,
            statement,
            index,
        )?;
        let assembly = &mut *self.assembly;
        if known.is_none()
            && assembly
                .report
                .spend(2 * size_of::<DataReference>(), statement.position)
        {
            let address = assembly.data_cursor.get().wrapping_sub(size as u32);
            assembly.data_references.push(DataReference {
                label: statement.mark(index),
                file,
                address,
                size,
            });
        }
        Some(())
    }

    /// Stores `count` copies of a number, aligned to its size.
    fn put(
        &mut self,
        bytes: &[u8],
        count: usize,
        statement: &Statement,
        index: usize,
    ) -> Option<()> {
        if self.auto_align {
            self.align(bytes.len() as i32, statement);
        }
        if count == 1 {
            return self.append(bytes, statement, index);
        }
        // One copy more than any segment holds is enough to fail.
        let count = count.min(layout::SEGMENT as usize / bytes.len() + 1);
        self.append(&bytes.repeat(count), statement, index)
    }

    fn append(&mut self, bytes: &[u8], statement: &Statement, index: usize) -> Option<()> {
        let assembly = &mut *self.assembly;
        let address = assembly.data_cursor.get();
        if bytes.len() > 8 && !assembly.report.spend(bytes.len(), statement.position) {
            return None;
        }
        if write(&mut assembly.image, address, bytes).is_none() {
            let message = format!(
                "this data does not fit at {address:#010x}: the data segment is the 4 MiB from 0x10000000; reserve less"
            );
            assembly.report.stop(&statement.mark(index), message);
            return None;
        }
        assembly.data_cursor.advance(bytes.len() as u32);
        Some(())
    }

    /// Signed, as in MARS, which therefore skips one boundary too many in kernel space.
    pub fn align(&mut self, boundary: i32, statement: &Statement) {
        let assembly = &mut *self.assembly;
        let address = assembly.data_cursor.get();
        let remainder = address as i32 % boundary;
        if remainder != 0 {
            assembly
                .data_cursor
                .advance(boundary.wrapping_sub(remainder) as u32);
            let moved = assembly.symbols.shift(address, assembly.data_cursor.get());
            assembly.report.spend(moved, statement.position);
        }
    }
}

/// The bytes between a string's first and last character: the low byte of each UTF-16 unit. An
/// unknown escape stands for its second character.
fn string_bytes(word: &str, terminated: bool) -> Vec<u8> {
    let mut units = word.encode_utf16().skip(1).peekable();
    let mut bytes = Vec::with_capacity(word.len());
    while let Some(unit) = units.next().filter(|_| units.peek().is_some()) {
        bytes.push(match units.next_if(|_| unit == u16::from(b'\\')) {
            Some(letter) => u8::try_from(letter)
                .ok()
                .and_then(escape)
                .unwrap_or(letter as u8),
            None => unit as u8,
        });
    }
    bytes.extend(terminated.then_some(0));
    bytes
}
