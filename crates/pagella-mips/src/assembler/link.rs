//! The second pass: labels become addresses.

use super::mnemonic::MnemonicId;
use super::report::Mark;
use super::unit::Assembly;
use super::{advice, data};
use crate::isa::Op;
use crate::pseudo::Operand;
use crate::{Diagnostic, Program, layout};

/// An instruction that uses a label, laid out as if its address were 0.
pub struct Pending {
    pub mnemonic: MnemonicId,
    pub operands: Vec<Operand>,
    pub label: Mark,
    pub file: usize,
    /// The index of its first basic instruction.
    pub start: usize,
}

impl Assembly<'_> {
    pub fn link(mut self) -> Result<Program, Vec<Diagnostic>> {
        if !self.report.failed() {
            for unknown in std::mem::take(&mut self.data_references) {
                self.resolve(unknown.file, &unknown.label);
            }
            for pending in std::mem::take(&mut self.pending) {
                self.patch_instruction(pending);
            }
            self.sort_text();
        }
        if self.report.failed() {
            return Err(self.report.into_diagnostics());
        }
        let main = self.symbols.global_address("main");
        let main = main.filter(|&main| self.options.start_at_main && layout::in_text(main));
        self.symbols.all.sort_by_key(|symbol| symbol.address);
        Ok(Program {
            sources: self.report.sources.to_vec(),
            text: self.text,
            symbols: self.symbols.all,
            image: self.image,
            entry: main.unwrap_or(layout::TEXT),
            options: self.options,
            warnings: self.report.into_diagnostics(),
        })
    }

    fn resolve(&mut self, file: usize, label: &Mark) -> Option<u32> {
        let address = self.symbols.address(file, &label.word);
        if address.is_none() && !self.report.stopped() {
            self.report
                .error(label, advice::unknown_label(&label.word, &self.symbols.all));
        }
        address
    }

    /// Fills in the labels used as data that are known by now. This runs after each file, since
    /// the next may put its own data at the same addresses.
    pub fn patch_data(&mut self) {
        self.data_references.retain(|reference| {
            let known = self.symbols.address(reference.file, &reference.label.word);
            if let Some(address) = known {
                data::write(
                    &mut self.image,
                    reference.address,
                    &address.to_le_bytes()[..reference.size],
                );
            }
            known.is_none()
        });
    }

    fn patch_instruction(&mut self, pending: Pending) {
        let Pending {
            mnemonic,
            mut operands,
            label,
            file,
            start,
        } = pending;
        let Some(mut target) = self.resolve(file, &label) else {
            return;
        };
        let (mnemonic, address) = (mnemonic.get(), self.text[start].address);
        if mnemonic.name == "b" && self.symbols.is_masked(file, target) {
            let message = "in MARS, `b` never jumps to a label named like an instruction; rename the label or use `j`";
            self.report.warn(&label, message);
            target = address + 4;
        }
        if matches!(self.text[start].basic.op, Op::J | Op::Jal) && (address ^ target) >> 28 != 0 {
            let message = "a jump cannot reach this label, which is in another segment; check that it stands under .text";
            return self.report.error(&label, message);
        }
        for operand in &mut operands {
            if let Operand::Label(address) = operand {
                *address = target;
            }
        }
        self.expansion.address = address;
        mnemonic.expand(&operands, &mut self.expansion);
        for (placed, &basic) in self.text[start..].iter_mut().zip(&self.expansion.basics) {
            placed.basic = basic;
        }
    }

    fn sort_text(&mut self) {
        self.text.sort_by_key(|placed| placed.address);
        if let Some(pair) = self
            .text
            .windows(2)
            .find(|pair| pair[0].address == pair[1].address)
        {
            let earlier = self.report.name_line(pair[0].position, pair[1].position);
            let message = format!(
                "the address {:#010x} already holds the instruction of {earlier}; check the address after .text or .ktext",
                pair[0].address
            );
            self.report.error(&Mark::line(pair[1].position), message);
        }
    }
}
