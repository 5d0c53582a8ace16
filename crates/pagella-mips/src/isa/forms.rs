//! Every way to write a basic instruction.

use super::{Float, Op, Relation};

/// A mnemonic with one list of operands.
pub struct Form {
    pub mnemonic: &'static str,
    pub op: Op,
    /// A letter for each token after the mnemonic:
    /// - `d`, `s`, `t`: a general register, for the field rd, rs or rt
    /// - `D`, `S`, `T`: a floating-point register, for fd, fs or ft
    /// - `i`, `u`: a signed or an unsigned 16-bit immediate
    /// - `h`: a shift amount; `k`: a break code
    /// - `c`, `C`: a condition flag, read or written
    /// - `b`, `j`: the label of a branch or of a jump
    /// - `(`, `)`: themselves
    pub operands: &'static str,
    /// The encoding with every operand zero.
    pub bits: u32,
}

const fn form(mnemonic: &'static str, op: Op, operands: &'static str, bits: u32) -> Form {
    Form {
        mnemonic,
        op,
        operands,
        bits,
    }
}

const fn primary(opcode: u32) -> u32 {
    opcode << 26
}

const fn special(function: u32) -> u32 {
    function
}

const fn special2(function: u32) -> u32 {
    primary(0x1c) | function
}

const fn regimm(selector: u32) -> u32 {
    primary(0x01) | selector << 16
}

const fn cop0(selector: u32) -> u32 {
    primary(0x10) | selector << 21
}

const fn cop1(format: u32, function: u32) -> u32 {
    primary(0x11) | format << 21 | function
}

const SINGLE: u32 = 0x10;
const DOUBLE: u32 = 0x11;
const WORD: u32 = 0x14;
/// Acts when the condition flag is set, not when it is clear.
const TRUE: u32 = 1 << 16;

/// The forms of one mnemonic stand together, the fullest last.
#[rustfmt::skip]
pub static FORMS: &[Form] = &[
    form("nop", Op::Nop, "", 0),
    form("add", Op::Add, "dst", special(0x20)),
    form("addu", Op::Addu, "dst", special(0x21)),
    form("sub", Op::Sub, "dst", special(0x22)),
    form("subu", Op::Subu, "dst", special(0x23)),
    form("and", Op::And, "dst", special(0x24)),
    form("or", Op::Or, "dst", special(0x25)),
    form("xor", Op::Xor, "dst", special(0x26)),
    form("nor", Op::Nor, "dst", special(0x27)),
    form("slt", Op::Slt, "dst", special(0x2a)),
    form("sltu", Op::Sltu, "dst", special(0x2b)),
    form("movz", Op::Movz, "dst", special(0x0a)),
    form("movn", Op::Movn, "dst", special(0x0b)),
    form("addi", Op::Addi, "tsi", primary(0x08)),
    form("addiu", Op::Addiu, "tsi", primary(0x09)),
    form("slti", Op::Slti, "tsi", primary(0x0a)),
    form("sltiu", Op::Sltiu, "tsi", primary(0x0b)),
    form("andi", Op::Andi, "tsu", primary(0x0c)),
    form("ori", Op::Ori, "tsu", primary(0x0d)),
    form("xori", Op::Xori, "tsu", primary(0x0e)),
    form("lui", Op::Lui, "tu", primary(0x0f)),
    form("sll", Op::Sll, "dth", special(0x00)),
    form("srl", Op::Srl, "dth", special(0x02)),
    form("sra", Op::Sra, "dth", special(0x03)),
    form("sllv", Op::Sllv, "dts", special(0x04)),
    form("srlv", Op::Srlv, "dts", special(0x06)),
    form("srav", Op::Srav, "dts", special(0x07)),
    form("clz", Op::Clz, "ds", special2(0x20)),
    form("clo", Op::Clo, "ds", special2(0x21)),
    form("mult", Op::Mult, "st", special(0x18)),
    form("multu", Op::Multu, "st", special(0x19)),
    form("div", Op::Div, "st", special(0x1a)),
    form("divu", Op::Divu, "st", special(0x1b)),
    form("mul", Op::Mul, "dst", special2(0x02)),
    form("madd", Op::Madd, "st", special2(0x00)),
    form("maddu", Op::Maddu, "st", special2(0x01)),
    form("msub", Op::Msub, "st", special2(0x04)),
    form("msubu", Op::Msubu, "st", special2(0x05)),
    form("mfhi", Op::Mfhi, "d", special(0x10)),
    form("mflo", Op::Mflo, "d", special(0x12)),
    form("mthi", Op::Mthi, "s", special(0x11)),
    form("mtlo", Op::Mtlo, "s", special(0x13)),
    form("movf", Op::Movf, "ds", special(0x01)),
    form("movf", Op::Movf, "dsc", special(0x01)),
    form("movt", Op::Movt, "ds", special(0x01) | TRUE),
    form("movt", Op::Movt, "dsc", special(0x01) | TRUE),
    form("lb", Op::Lb, "ti(s)", primary(0x20)),
    form("lh", Op::Lh, "ti(s)", primary(0x21)),
    form("lwl", Op::Lwl, "ti(s)", primary(0x22)),
    form("lw", Op::Lw, "ti(s)", primary(0x23)),
    form("lbu", Op::Lbu, "ti(s)", primary(0x24)),
    form("lhu", Op::Lhu, "ti(s)", primary(0x25)),
    form("lwr", Op::Lwr, "ti(s)", primary(0x26)),
    form("sb", Op::Sb, "ti(s)", primary(0x28)),
    form("sh", Op::Sh, "ti(s)", primary(0x29)),
    form("swl", Op::Swl, "ti(s)", primary(0x2a)),
    form("sw", Op::Sw, "ti(s)", primary(0x2b)),
    form("swr", Op::Swr, "ti(s)", primary(0x2e)),
    form("ll", Op::Ll, "ti(s)", primary(0x30)),
    form("sc", Op::Sc, "ti(s)", primary(0x38)),
    form("lwc1", Op::Lwc1, "Ti(s)", primary(0x31)),
    form("ldc1", Op::Ldc1, "Ti(s)", primary(0x35)),
    form("swc1", Op::Swc1, "Ti(s)", primary(0x39)),
    form("sdc1", Op::Sdc1, "Ti(s)", primary(0x3d)),
    form("beq", Op::Beq, "stb", primary(0x04)),
    form("bne", Op::Bne, "stb", primary(0x05)),
    form("blez", Op::Blez, "sb", primary(0x06)),
    form("bgtz", Op::Bgtz, "sb", primary(0x07)),
    form("bltz", Op::Bltz, "sb", regimm(0x00)),
    form("bgez", Op::Bgez, "sb", regimm(0x01)),
    form("bltzal", Op::Bltzal, "sb", regimm(0x10)),
    form("bgezal", Op::Bgezal, "sb", regimm(0x11)),
    form("bc1f", Op::Bc1f, "b", cop1(0x08, 0)),
    form("bc1f", Op::Bc1f, "cb", cop1(0x08, 0)),
    form("bc1t", Op::Bc1t, "b", cop1(0x08, 0) | TRUE),
    form("bc1t", Op::Bc1t, "cb", cop1(0x08, 0) | TRUE),
    form("j", Op::J, "j", primary(0x02)),
    form("jal", Op::Jal, "j", primary(0x03)),
    form("jr", Op::Jr, "s", special(0x08)),
    form("jalr", Op::Jalr, "s", special(0x09)),
    form("jalr", Op::Jalr, "ds", special(0x09)),
    form("syscall", Op::Syscall, "", special(0x0c)),
    form("break", Op::Break, "", special(0x0d)),
    form("break", Op::Break, "k", special(0x0d)),
    form("eret", Op::Eret, "", cop0(0x10) | 0x18),
    form("mfc0", Op::Mfc0, "td", cop0(0x00)),
    form("mtc0", Op::Mtc0, "td", cop0(0x04)),
    form("mfc1", Op::Mfc1, "tS", cop1(0x00, 0)),
    form("mtc1", Op::Mtc1, "tS", cop1(0x04, 0)),
    form("tge", Op::Trap(Relation::Ge), "st", special(0x30)),
    form("tgei", Op::TrapImmediate(Relation::Ge), "si", regimm(0x08)),
    form("tgeu", Op::Trap(Relation::Geu), "st", special(0x31)),
    form("tgeiu", Op::TrapImmediate(Relation::Geu), "si", regimm(0x09)),
    form("tlt", Op::Trap(Relation::Lt), "st", special(0x32)),
    form("tlti", Op::TrapImmediate(Relation::Lt), "si", regimm(0x0a)),
    form("tltu", Op::Trap(Relation::Ltu), "st", special(0x33)),
    form("tltiu", Op::TrapImmediate(Relation::Ltu), "si", regimm(0x0b)),
    form("teq", Op::Trap(Relation::Eq), "st", special(0x34)),
    form("teqi", Op::TrapImmediate(Relation::Eq), "si", regimm(0x0c)),
    form("tne", Op::Trap(Relation::Ne), "st", special(0x36)),
    form("tnei", Op::TrapImmediate(Relation::Ne), "si", regimm(0x0e)),
    form("add.s", Op::Single(Float::Add), "DST", cop1(SINGLE, 0x00)),
    form("sub.s", Op::Single(Float::Sub), "DST", cop1(SINGLE, 0x01)),
    form("mul.s", Op::Single(Float::Mul), "DST", cop1(SINGLE, 0x02)),
    form("div.s", Op::Single(Float::Div), "DST", cop1(SINGLE, 0x03)),
    form("sqrt.s", Op::Single(Float::Sqrt), "DS", cop1(SINGLE, 0x04)),
    form("abs.s", Op::Single(Float::Abs), "DS", cop1(SINGLE, 0x05)),
    form("mov.s", Op::Single(Float::Mov), "DS", cop1(SINGLE, 0x06)),
    form("neg.s", Op::Single(Float::Neg), "DS", cop1(SINGLE, 0x07)),
    form("round.w.s", Op::Single(Float::Round), "DS", cop1(SINGLE, 0x0c)),
    form("trunc.w.s", Op::Single(Float::Trunc), "DS", cop1(SINGLE, 0x0d)),
    form("ceil.w.s", Op::Single(Float::Ceil), "DS", cop1(SINGLE, 0x0e)),
    form("floor.w.s", Op::Single(Float::Floor), "DS", cop1(SINGLE, 0x0f)),
    form("movf.s", Op::Single(Float::Movf), "DS", cop1(SINGLE, 0x11)),
    form("movf.s", Op::Single(Float::Movf), "DSc", cop1(SINGLE, 0x11)),
    form("movt.s", Op::Single(Float::Movt), "DS", cop1(SINGLE, 0x11) | TRUE),
    form("movt.s", Op::Single(Float::Movt), "DSc", cop1(SINGLE, 0x11) | TRUE),
    form("movz.s", Op::Single(Float::Movz), "DSt", cop1(SINGLE, 0x12)),
    form("movn.s", Op::Single(Float::Movn), "DSt", cop1(SINGLE, 0x13)),
    form("cvt.w.s", Op::Single(Float::ToWord), "DS", cop1(SINGLE, 0x24)),
    form("cvt.s.w", Op::Single(Float::FromWord), "DS", cop1(WORD, 0x20)),
    form("cvt.d.s", Op::Single(Float::ToOtherPrecision), "DS", cop1(SINGLE, 0x21)),
    form("c.eq.s", Op::Single(Float::Eq), "ST", cop1(SINGLE, 0x32)),
    form("c.eq.s", Op::Single(Float::Eq), "CST", cop1(SINGLE, 0x32)),
    form("c.lt.s", Op::Single(Float::Lt), "ST", cop1(SINGLE, 0x3c)),
    form("c.lt.s", Op::Single(Float::Lt), "CST", cop1(SINGLE, 0x3c)),
    form("c.le.s", Op::Single(Float::Le), "ST", cop1(SINGLE, 0x3e)),
    form("c.le.s", Op::Single(Float::Le), "CST", cop1(SINGLE, 0x3e)),
    form("add.d", Op::Double(Float::Add), "DST", cop1(DOUBLE, 0x00)),
    form("sub.d", Op::Double(Float::Sub), "DST", cop1(DOUBLE, 0x01)),
    form("mul.d", Op::Double(Float::Mul), "DST", cop1(DOUBLE, 0x02)),
    form("div.d", Op::Double(Float::Div), "DST", cop1(DOUBLE, 0x03)),
    form("sqrt.d", Op::Double(Float::Sqrt), "DS", cop1(DOUBLE, 0x04)),
    form("abs.d", Op::Double(Float::Abs), "DS", cop1(DOUBLE, 0x05)),
    form("mov.d", Op::Double(Float::Mov), "DS", cop1(DOUBLE, 0x06)),
    form("neg.d", Op::Double(Float::Neg), "DS", cop1(DOUBLE, 0x07)),
    form("round.w.d", Op::Double(Float::Round), "DS", cop1(DOUBLE, 0x0c)),
    form("trunc.w.d", Op::Double(Float::Trunc), "DS", cop1(DOUBLE, 0x0d)),
    form("ceil.w.d", Op::Double(Float::Ceil), "DS", cop1(DOUBLE, 0x0e)),
    form("floor.w.d", Op::Double(Float::Floor), "DS", cop1(DOUBLE, 0x0f)),
    form("movf.d", Op::Double(Float::Movf), "DS", cop1(DOUBLE, 0x11)),
    form("movf.d", Op::Double(Float::Movf), "DSc", cop1(DOUBLE, 0x11)),
    form("movt.d", Op::Double(Float::Movt), "DS", cop1(DOUBLE, 0x11) | TRUE),
    form("movt.d", Op::Double(Float::Movt), "DSc", cop1(DOUBLE, 0x11) | TRUE),
    form("movz.d", Op::Double(Float::Movz), "DSt", cop1(DOUBLE, 0x12)),
    form("movn.d", Op::Double(Float::Movn), "DSt", cop1(DOUBLE, 0x13)),
    form("cvt.w.d", Op::Double(Float::ToWord), "DS", cop1(DOUBLE, 0x24)),
    form("cvt.d.w", Op::Double(Float::FromWord), "DS", cop1(WORD, 0x21)),
    form("cvt.s.d", Op::Double(Float::ToOtherPrecision), "DS", cop1(DOUBLE, 0x20)),
    form("c.eq.d", Op::Double(Float::Eq), "ST", cop1(DOUBLE, 0x32)),
    form("c.eq.d", Op::Double(Float::Eq), "CST", cop1(DOUBLE, 0x32)),
    form("c.lt.d", Op::Double(Float::Lt), "ST", cop1(DOUBLE, 0x3c)),
    form("c.lt.d", Op::Double(Float::Lt), "CST", cop1(DOUBLE, 0x3c)),
    form("c.le.d", Op::Double(Float::Le), "ST", cop1(DOUBLE, 0x3e)),
    form("c.le.d", Op::Double(Float::Le), "CST", cop1(DOUBLE, 0x3e)),
];
