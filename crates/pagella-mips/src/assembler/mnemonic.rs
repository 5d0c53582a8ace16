//! Finds a mnemonic, and the basic instructions that it makes of some operands.

use std::sync::LazyLock;

use crate::isa::registers::RA;
use crate::isa::{Basic, FORMS, Form, Op};
use crate::pseudo::{Entry, Expansion, Operand, PSEUDOS, fits_signed, fits_unsigned};

/// A mnemonic's place in the table of them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MnemonicId(u16);

pub struct Mnemonic {
    key: u128,
    pub name: &'static str,
    pub forms: &'static [Form],
    pub pseudo: Option<&'static Entry>,
}

static MNEMONICS: LazyLock<Vec<Mnemonic>> = LazyLock::new(|| {
    let entry = |name, forms, pseudo| Mnemonic {
        key: key(name),
        name,
        forms,
        pseudo,
    };
    let mut all: Vec<Mnemonic> = FORMS
        .chunk_by(|a, b| a.mnemonic == b.mnemonic)
        .map(|forms| entry(forms[0].mnemonic, forms, None))
        .chain(
            PSEUDOS
                .iter()
                .map(|pseudo| entry(pseudo.mnemonic, &[], Some(pseudo))),
        )
        .collect();
    all.sort_by_key(|mnemonic| mnemonic.key);
    all.dedup_by(|pseudo, basic| {
        let same = pseudo.key == basic.key;
        if same {
            basic.pseudo = pseudo.pseudo;
        }
        same
    });
    all
});

const LONGEST: usize = "trunc.w.s".len();

/// A short word as one number, whatever its case.
fn key(word: &str) -> u128 {
    word.bytes().fold(1, |key, byte| {
        key << 8 | u128::from(byte.to_ascii_lowercase())
    })
}

pub fn find(word: &str) -> Option<MnemonicId> {
    if word.len() > LONGEST {
        return None;
    }
    let index = MNEMONICS
        .binary_search_by_key(&key(word), |mnemonic| mnemonic.key)
        .ok()?;
    Some(MnemonicId(index as u16))
}

pub fn names() -> impl Iterator<Item = &'static str> {
    MNEMONICS.iter().map(|mnemonic| mnemonic.name)
}

impl MnemonicId {
    pub fn get(self) -> &'static Mnemonic {
        &MNEMONICS[usize::from(self.0)]
    }
}

impl Mnemonic {
    /// Fills `out` from the first form that fits, a basic one before a pseudo-instruction.
    pub fn expand(&self, operands: &[Operand], out: &mut Expansion) -> Option<()> {
        out.basics.clear();
        match self.forms.iter().find_map(|form| fill(form, operands)) {
            Some(basic) => out.basics.push(basic),
            None => self.pseudo?.family.expand(operands, out)?,
        }
        Some(())
    }
}

fn fill(form: &Form, operands: &[Operand]) -> Option<Basic> {
    use Operand::{Close, Float, Int, Label, Open, Reg};
    if form.operands.len() != operands.len() {
        return None;
    }
    let mut basic = Basic::new(form.op);
    if form.op == Op::Jalr {
        basic.rd = RA;
    }
    for (letter, &operand) in form.operands.bytes().zip(operands) {
        match (letter, operand) {
            (b's', Reg(number)) => basic.rs = number,
            (b't', Reg(number)) | (b'T', Float(number)) => basic.rt = number,
            (b'd', Reg(number)) | (b'S', Float(number)) => basic.rd = number,
            (b'D', Float(number)) => basic.sa = number,
            (b'c', Int(flag @ 0..32)) => basic.rt = flag as u8,
            (b'C', Int(flag @ 0..32)) => basic.sa = flag as u8,
            (b'h', Int(value @ 0..32)) => basic.value = value as u32,
            (b'i', Int(value)) if fits_signed(value) => basic.value = value as u32,
            (b'u' | b'k', Int(value)) if fits_unsigned(value) => basic.value = value as u32,
            (b'b' | b'j', Label(address)) => basic.value = address & !3,
            (b'(', Open) | (b')', Close) => {}
            _ => return None,
        }
    }
    Some(basic)
}
