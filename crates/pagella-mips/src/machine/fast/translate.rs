//! Basic instructions as the quick interpreter's.

use super::micro::{Kind, Micro};
use super::slot_of;
use crate::isa::registers::{DISCARD, HI, LO, RA, ZERO};
use crate::isa::{Basic, Op};
use crate::layout;

pub fn translate(basic: &Basic, address: u32) -> Micro {
    let Basic {
        op,
        rs,
        rt,
        rd,
        value,
        ..
    } = *basic;
    let micro = |kind, d, s, t, value| Micro {
        kind,
        d: if d == ZERO { DISCARD } else { d },
        s,
        t,
        value,
    };
    let register = |kind| micro(kind, rd, rs, rt, 0);
    let immediate = |kind| micro(kind, rt, rs, rt, value);
    let shift = |kind| micro(kind, rd, rt, rs, value);
    let copy = |d, s| micro(Kind::Addiu, d, s, ZERO, 0);
    // A jump to itself is not counted again, and one out of the text is a fault.
    let branch = |kind, s, t| match value != address && layout::in_user_text(value) {
        true => micro(kind, RA, s, t, slot_of(value) as u32),
        false => Micro::HAND_OVER,
    };
    match op {
        Op::Nop => copy(ZERO, ZERO),
        Op::Add => register(Kind::Add),
        Op::Addu => register(Kind::Addu),
        Op::Sub => register(Kind::Sub),
        Op::Subu => register(Kind::Subu),
        Op::And => register(Kind::And),
        Op::Or => register(Kind::Or),
        Op::Xor => register(Kind::Xor),
        Op::Nor => register(Kind::Nor),
        Op::Slt => register(Kind::Slt),
        Op::Sltu => register(Kind::Sltu),
        Op::Clz => register(Kind::Clz),
        Op::Movn => register(Kind::Movn),
        Op::Movz => register(Kind::Movz),
        Op::Mul | Op::Mult => register(Kind::Mul),
        Op::Multu => register(Kind::Multu),
        Op::Div => register(Kind::Div),
        Op::Divu => register(Kind::Divu),
        Op::Jr => register(Kind::Jr),
        Op::Addi if rs == ZERO => immediate(Kind::Addiu),
        Op::Addi => immediate(Kind::Addi),
        Op::Addiu => immediate(Kind::Addiu),
        Op::Andi => immediate(Kind::Andi),
        Op::Ori => immediate(Kind::Ori),
        Op::Xori => immediate(Kind::Xori),
        Op::Slti => immediate(Kind::Slti),
        Op::Sltiu => immediate(Kind::Sltiu),
        Op::Lui => micro(Kind::Addiu, rt, ZERO, ZERO, value << 16),
        Op::Lw => immediate(Kind::Lw),
        Op::Lh => immediate(Kind::Lh),
        Op::Lhu => immediate(Kind::Lhu),
        Op::Lb => immediate(Kind::Lb),
        Op::Lbu => immediate(Kind::Lbu),
        Op::Sw => immediate(Kind::Sw),
        Op::Sh => immediate(Kind::Sh),
        Op::Sb => immediate(Kind::Sb),
        Op::Sll => shift(Kind::Sll),
        Op::Srl => shift(Kind::Srl),
        Op::Sra => shift(Kind::Sra),
        Op::Sllv => shift(Kind::Sllv),
        Op::Srlv => shift(Kind::Srlv),
        Op::Srav => shift(Kind::Srav),
        Op::Mfhi => copy(rd, HI),
        Op::Mflo => copy(rd, LO),
        Op::Mthi => copy(HI, rs),
        Op::Mtlo => copy(LO, rs),
        Op::Beq => branch(Kind::Beq, rs, rt),
        Op::Bne => branch(Kind::Bne, rs, rt),
        Op::Bgez if rs == ZERO => branch(Kind::J, ZERO, ZERO),
        Op::Bgez => branch(Kind::Bge, rs, ZERO),
        Op::Blez => branch(Kind::Bge, ZERO, rs),
        Op::Bltz => branch(Kind::Blt, rs, ZERO),
        Op::Bgtz => branch(Kind::Blt, ZERO, rs),
        Op::J => branch(Kind::J, ZERO, ZERO),
        Op::Jal => branch(Kind::Jal, ZERO, ZERO),
        _ => Micro::HAND_OVER,
    }
}
