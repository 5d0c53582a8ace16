//! The generator that `java.util.Random` specifies, so that a seed gives MARS's numbers.

use std::collections::BTreeMap;

use crate::Cause;

const MULTIPLIER: u64 = 0x5_deec_e66d;
const MASK: u64 = (1 << 48) - 1;
const MAX_GENERATORS: usize = 1024;

/// The generators of a run, by the number that the program gives each.
#[derive(Default)]
pub struct Generators {
    by_id: BTreeMap<u32, Generator>,
    seed: u32,
}

impl Generators {
    pub fn new(seed: u32) -> Self {
        Self {
            by_id: BTreeMap::new(),
            seed,
        }
    }

    /// One that the program never seeded starts from its own number and the run's seed.
    pub fn get(&mut self, id: u32, number: i32) -> Result<&mut Generator, Cause> {
        if self.by_id.len() == MAX_GENERATORS && !self.by_id.contains_key(&id) {
            return Err(Cause::SyscallLimit { number });
        }
        Ok(self
            .by_id
            .entry(id)
            .or_insert_with(|| Generator::new((id ^ self.seed) as i32)))
    }
}

pub struct Generator(u64);

impl Generator {
    fn new(seed: i32) -> Self {
        Self((seed as u64 ^ MULTIPLIER) & MASK)
    }

    pub fn seed(&mut self, seed: i32) {
        *self = Self::new(seed);
    }

    pub fn bits(&mut self, count: u32) -> u32 {
        self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(11) & MASK;
        (self.0 >> (48 - count)) as u32
    }

    pub fn below(&mut self, bound: i32) -> Result<u32, Cause> {
        let bound = u32::try_from(bound)
            .ok()
            .filter(|&bound| bound > 0)
            .ok_or(Cause::RandomBound { bound })?;
        if bound.is_power_of_two() {
            return Ok(self.bits(31) >> (31 - bound.ilog2()));
        }
        // A draw from the last, partial stretch of `bound` values would be biased.
        let unbiased = (1 << 31) / bound * bound;
        loop {
            let draw = self.bits(31);
            if draw < unbiased {
                return Ok(draw % bound);
            }
        }
    }

    pub fn single(&mut self) -> f32 {
        self.bits(24) as f32 / (1 << 24) as f32
    }

    pub fn double(&mut self) -> f64 {
        (u64::from(self.bits(26)) << 27 | u64::from(self.bits(27))) as f64 / (1_u64 << 53) as f64
    }
}
