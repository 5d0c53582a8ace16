//! Labels: each file's own, and those that `.globl` and `.extern` share.

use std::collections::HashMap;

use super::report::{Mark, Report, quoted};
use crate::program::Symbol;

/// Names, each with its index in [`Symbols::all`].
type Scope = HashMap<Box<str>, usize>;

#[derive(Default)]
pub struct Symbols {
    pub all: Vec<Symbol>,
    /// One scope for each file so far; the last is the one being read.
    files: Vec<Scope>,
    global: Scope,
    /// The labels of the file being read, by address.
    by_address: HashMap<u32, Vec<usize>>,
    /// For each file, the addresses whose first label is named like an instruction.
    masked: Vec<Vec<u32>>,
}

impl Symbols {
    pub fn begin_file(&mut self) {
        self.files.push(Scope::new());
        self.by_address.clear();
    }

    /// The number of the file being read.
    pub fn file(&self) -> usize {
        self.files.len() - 1
    }

    pub fn define(&mut self, name: Mark, address: u32, report: &mut Report) {
        let file = self.file();
        if let Some(&earlier) = self.files[file].get(&name.word) {
            let line = report.name_line(self.all[earlier].position, name.position);
            return report.error(
                &name,
                format!(
                    "the label {} is already defined at {line}; rename one",
                    quoted(&name.word)
                ),
            );
        }
        let index = self.push(&name, address);
        self.by_address.entry(address).or_default().push(index);
        self.files[file].insert(name.word, index);
    }

    /// Defines a global label unless it exists, and says whether it did.
    pub fn define_extern(&mut self, name: Mark, address: u32) -> bool {
        let new = !self.global.contains_key(&name.word);
        if new {
            let index = self.push(&name, address);
            self.global.insert(name.word, index);
        }
        new
    }

    fn push(&mut self, name: &Mark, address: u32) -> usize {
        self.all.push(Symbol {
            name: name.word.to_string(),
            address,
            position: name.origin,
        });
        self.all.len() - 1
    }

    /// Takes the labels at `from` along with data that aligns itself. Returns how many.
    pub fn shift(&mut self, from: u32, to: u32) -> usize {
        let Some(moved) = self.by_address.remove(&from) else {
            return 0;
        };
        for &index in &moved {
            self.all[index].address = to;
        }
        self.by_address.entry(to).or_default().extend(&moved);
        moved.len()
    }

    /// Makes the labels that `.globl` named global.
    pub fn end_file(&mut self, exports: Vec<Mark>, report: &mut Report) {
        let file = self.file();
        for export in exports {
            let name = quoted(&export.word);
            match (
                self.files[file].remove(&export.word),
                self.global.get(&export.word),
            ) {
                (Some(index), None) => _ = self.global.insert(export.word, index),
                (_, Some(&earlier)) => {
                    let line = report.name_line(self.all[earlier].position, export.position);
                    report.error(&export, format!("{name} is already global, defined at {line}; only its own file declares it .globl, once"));
                }
                (None, None) => report.error(
                    &export,
                    format!("{name} is declared .globl, but this file has no such label"),
                ),
            }
        }
        let scope = &self.files[file];
        let first_local = |labels: &Vec<usize>| {
            labels
                .iter()
                .map(|&index| &self.all[index])
                .find(|symbol| scope.contains_key(symbol.name.as_str()))
        };
        let mut masked: Vec<u32> = self
            .by_address
            .values()
            .filter_map(first_local)
            .filter(|symbol| super::mnemonic::find(&symbol.name).is_some())
            .map(|symbol| symbol.address)
            .collect();
        masked.sort_unstable();
        self.masked.push(masked);
    }

    pub fn address(&self, file: usize, name: &str) -> Option<u32> {
        let index = self.files[file]
            .get(name)
            .or_else(|| self.global.get(name))?;
        Some(self.all[*index].address)
    }

    pub fn global_address(&self, name: &str) -> Option<u32> {
        self.global.get(name).map(|&index| self.all[index].address)
    }

    /// Whether the first label of `file` at `address` is named like an instruction.
    pub fn is_masked(&self, file: usize, address: u32) -> bool {
        self.masked[file].binary_search(&address).is_ok()
    }
}
