//! The quick interpreter. It never faults and never reaches the step limit: it stops just before,
//! with nothing changed, and the exact interpreter takes the next instruction.

mod micro;
mod translate;

use super::cpu::Registers;
use super::memory::Memory;
use crate::Program;
use crate::layout::TEXT;
use micro::{Kind, Micro, Next};

/// Text placed further than this from its base runs on the exact interpreter alone.
const MAX_SLOTS: usize = 1 << 17;

pub struct FastCode {
    /// One for each word of user text.
    slots: Vec<Micro>,
    /// The most instructions that can run between two jumps.
    longest_run: u64,
}

impl FastCode {
    pub fn compile(program: &Program) -> Self {
        let mut slots = Vec::with_capacity(program.text.len());
        if !program.options.delayed_branching {
            for placed in program
                .text
                .iter()
                .take_while(|placed| slot_of(placed.address) < MAX_SLOTS)
            {
                slots.resize(slot_of(placed.address), Micro::HAND_OVER);
                slots.push(translate::translate(&placed.basic, placed.address));
            }
        }
        let runs = slots
            .split(|micro| matches!(micro.kind, Kind::J | Kind::Jal | Kind::Jr | Kind::HandOver));
        let longest_run = runs.map(<[_]>::len).max().unwrap_or(0) as u64 + 1;
        Self { slots, longest_run }
    }

    /// Runs fewer than `budget` instructions from `address`. Returns the next address and how
    /// many ran, all of which MARS would count.
    #[inline]
    pub fn run(
        &self,
        address: u32,
        budget: u64,
        registers: &mut Registers,
        memory: &mut Memory,
    ) -> (u32, u64) {
        let start = slot_of(address);
        if start >= self.slots.len() || budget <= self.longest_run {
            return (address, 0);
        }
        let allowed = (budget - self.longest_run).min(1 << 62) as i64;
        let (slot, left) = run(&self.slots, start, allowed, registers, memory);
        (TEXT + 4 * slot as u32, (allowed - left) as u64)
    }
}

/// The slot of an address; far too high for one that is unaligned or below the text.
fn slot_of(address: u32) -> usize {
    address.wrapping_sub(TEXT).rotate_right(2) as usize
}

/// Returns the next slot and what is left of `allowed`, which may be overdrawn by one run.
#[inline(never)]
fn run(
    slots: &[Micro],
    mut slot: usize,
    allowed: i64,
    registers: &mut Registers,
    memory: &mut Memory,
) -> (usize, i64) {
    // What is left is `horizon - slot`, so only a jump has to count.
    let mut horizon = allowed + slot as i64;
    while let Some(micro) = slots.get(slot) {
        match micro.execute(micro.kind, slot, slots.len(), registers, memory) {
            Some(Next::Following) => slot += 1,
            Some(Next::Slot(target)) => {
                horizon += target as i64 - (slot as i64 + 1);
                slot = target;
                if horizon <= slot as i64 {
                    break;
                }
            }
            None => break,
        }
    }
    (slot, horizon - slot as i64)
}
