//! The family of each pseudo-instruction.

use super::Pseudo;
use super::access::Access as M;
use super::arithmetic::Arithmetic as A;
use super::compare::{Compare as C, Order};
use crate::isa::Op;

/// Operand lists to show when a statement fits none.
type Usage = &'static [&'static str];

/// A mnemonic that is a pseudo-instruction with some or all of its operand lists.
pub struct Entry {
    pub mnemonic: &'static str,
    pub family: Pseudo,
    pub usage: Usage,
}

const fn arithmetic(mnemonic: &'static str, family: A, usage: Usage) -> Entry {
    Entry {
        mnemonic,
        family: Pseudo::Arithmetic(family),
        usage,
    }
}

const fn compare(mnemonic: &'static str, family: C, usage: Usage) -> Entry {
    Entry {
        mnemonic,
        family: Pseudo::Compare(family),
        usage,
    }
}

const fn access(mnemonic: &'static str, family: M, usage: Usage) -> Entry {
    Entry {
        mnemonic,
        family: Pseudo::Access(family),
        usage,
    }
}

const TWO: Usage = &["$t0, $t1"];
const THREE: Usage = &["$t0, $t1, $t2", "$t0, $t1, number"];
const CONSTANT: Usage = &["$t0, $t1, number"];
const MASK: Usage = &["$t0, $t1, 0..65535", "$t0, 0..65535"];
const WIDE_MASK: Usage = &["$t0, $t1, number", "$t0, number"];
const ROTATE: Usage = &["$t0, $t1, $t2", "$t0, $t1, 0..31"];
const BRANCH: Usage = &["$t0, $t1, label", "$t0, number, label"];
const ADDRESS: Usage = &["$t0, number($t1)", "$t0, label", "$t0, label+number($t1)"];
const FLOAT_ADDRESS: Usage = &["$f0, number($t0)", "$f0, label", "$f0, label+number($t0)"];

#[rustfmt::skip]
pub static PSEUDOS: &[Entry] = &[
    arithmetic("add", A::Add, CONSTANT),
    arithmetic("addi", A::Wide(Op::Add), CONSTANT),
    arithmetic("addu", A::Wide(Op::Addu), CONSTANT),
    arithmetic("addiu", A::Wide(Op::Addu), CONSTANT),
    arithmetic("sub", A::Constant(Op::Sub), CONSTANT),
    arithmetic("subi", A::Constant(Op::Sub), CONSTANT),
    arithmetic("subu", A::Wide(Op::Subu), CONSTANT),
    arithmetic("subiu", A::Wide(Op::Subu), CONSTANT),
    arithmetic("mul", A::Constant(Op::Mul), CONSTANT),
    arithmetic("and", A::Logic(Op::Andi, None), MASK),
    arithmetic("andi", A::Logic(Op::Andi, Some(Op::And)), WIDE_MASK),
    arithmetic("or", A::Logic(Op::Ori, None), MASK),
    arithmetic("ori", A::Logic(Op::Ori, Some(Op::Or)), WIDE_MASK),
    arithmetic("xor", A::Logic(Op::Xori, None), MASK),
    arithmetic("xori", A::Logic(Op::Xori, Some(Op::Xor)), WIDE_MASK),
    arithmetic("move", A::FromZero(Op::Addu), TWO),
    arithmetic("neg", A::FromZero(Op::Sub), TWO),
    arithmetic("negu", A::FromZero(Op::Subu), TWO),
    arithmetic("not", A::Not, TWO),
    arithmetic("abs", A::Abs, TWO),
    arithmetic("rol", A::RotateLeft, ROTATE),
    arithmetic("ror", A::RotateRight, ROTATE),
    arithmetic("mulu", A::Mulu, THREE),
    arithmetic("mulo", A::Mulo, THREE),
    arithmetic("mulou", A::Mulou, THREE),
    arithmetic("div", A::Divide(Op::Div, Op::Mflo), THREE),
    arithmetic("divu", A::Divide(Op::Divu, Op::Mflo), THREE),
    arithmetic("rem", A::Divide(Op::Div, Op::Mfhi), THREE),
    arithmetic("remu", A::Divide(Op::Divu, Op::Mfhi), THREE),
    arithmetic("mfc1.d", A::MovePair(Op::Mfc1), &["$t0, $f0"]),
    arithmetic("mtc1.d", A::MovePair(Op::Mtc1), &["$t0, $f0"]),
    arithmetic("li", A::Li, &["$t0, number"]),
    compare("seq", C::SetEqual, THREE),
    compare("sne", C::SetNotEqual, THREE),
    compare("sle", C::Set(Order::LessOrEqual, Op::Slt), THREE),
    compare("sleu", C::Set(Order::LessOrEqual, Op::Sltu), THREE),
    compare("sgt", C::Set(Order::Greater, Op::Slt), THREE),
    compare("sgtu", C::Set(Order::Greater, Op::Sltu), THREE),
    compare("sge", C::Set(Order::GreaterOrEqual, Op::Slt), THREE),
    compare("sgeu", C::Set(Order::GreaterOrEqual, Op::Sltu), THREE),
    compare("b", C::Always, &["label"]),
    compare("beqz", C::BranchZero(Op::Beq), &["$t0, label"]),
    compare("beq", C::BranchConstant(Op::Beq), BRANCH),
    compare("bnez", C::BranchZero(Op::Bne), &["$t0, label"]),
    compare("bne", C::BranchConstant(Op::Bne), BRANCH),
    compare("blt", C::Branch(Order::Less, Op::Slt), BRANCH),
    compare("bltu", C::Branch(Order::Less, Op::Sltu), BRANCH),
    compare("ble", C::Branch(Order::LessOrEqual, Op::Slt), BRANCH),
    compare("bleu", C::Branch(Order::LessOrEqual, Op::Sltu), BRANCH),
    compare("bgt", C::Branch(Order::Greater, Op::Slt), BRANCH),
    compare("bgtu", C::Branch(Order::Greater, Op::Sltu), BRANCH),
    compare("bge", C::Branch(Order::GreaterOrEqual, Op::Slt), BRANCH),
    compare("bgeu", C::Branch(Order::GreaterOrEqual, Op::Sltu), BRANCH),
    access("la", M::La, ADDRESS),
    access("lb", M::Integer(Op::Lb), ADDRESS),
    access("lbu", M::Integer(Op::Lbu), ADDRESS),
    access("lh", M::Integer(Op::Lh), ADDRESS),
    access("lhu", M::Integer(Op::Lhu), ADDRESS),
    access("lw", M::Integer(Op::Lw), ADDRESS),
    access("ll", M::Integer(Op::Ll), ADDRESS),
    access("lwl", M::Integer(Op::Lwl), ADDRESS),
    access("lwr", M::Integer(Op::Lwr), ADDRESS),
    access("sb", M::Integer(Op::Sb), ADDRESS),
    access("sh", M::Integer(Op::Sh), ADDRESS),
    access("sw", M::Integer(Op::Sw), ADDRESS),
    access("sc", M::Integer(Op::Sc), ADDRESS),
    access("swl", M::Integer(Op::Swl), ADDRESS),
    access("swr", M::Integer(Op::Swr), ADDRESS),
    access("l.s", M::Float(Op::Lwc1), FLOAT_ADDRESS),
    access("lwc1", M::Float(Op::Lwc1), FLOAT_ADDRESS),
    access("l.d", M::Float(Op::Ldc1), FLOAT_ADDRESS),
    access("ldc1", M::Float(Op::Ldc1), FLOAT_ADDRESS),
    access("s.s", M::Float(Op::Swc1), FLOAT_ADDRESS),
    access("swc1", M::Float(Op::Swc1), FLOAT_ADDRESS),
    access("s.d", M::Float(Op::Sdc1), FLOAT_ADDRESS),
    access("sdc1", M::Float(Op::Sdc1), FLOAT_ADDRESS),
    access("ulw", M::UnalignedWord(Op::Lwl, Op::Lwr), ADDRESS),
    access("usw", M::UnalignedWord(Op::Swl, Op::Swr), ADDRESS),
    access("ulh", M::LoadUnalignedHalf(Op::Lb), ADDRESS),
    access("ulhu", M::LoadUnalignedHalf(Op::Lbu), ADDRESS),
    access("ush", M::StoreUnalignedHalf, ADDRESS),
    access("ld", M::Pair(Op::Lw), ADDRESS),
    access("sd", M::Pair(Op::Sw), ADDRESS),
];
