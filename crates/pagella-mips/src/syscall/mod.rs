//! The services behind `syscall`. Nothing here reaches the host: files are in memory, and the
//! clock and the random numbers follow from the run alone.

mod files;
mod input;
mod java_float;
mod output;
mod random;

use crate::isa::registers::{A0, A1, A2, V0};
use crate::machine::cpu::Cpu;
use crate::machine::memory::Memory;
use crate::{Cause, Console, Stream, layout, numbers};
use files::Files;
use input::Input;
use output::Output;
use random::Generators;

/// The clock starts at 2025-01-01T00:00Z, and a millisecond passes every thousand steps.
const EPOCH_MILLISECONDS: u64 = 1_735_689_600_000;

/// Why a syscall does not return.
pub enum Stop {
    Exit(i32),
    OutputLimit,
    Fault(Cause),
}

impl From<Cause> for Stop {
    fn from(cause: Cause) -> Self {
        Self::Fault(cause)
    }
}

#[derive(Default)]
pub struct System {
    input: Input,
    output: Output,
    files: Files,
    generators: Generators,
    heap_used: u32,
    slept: u64,
    pub seed: Option<u32>,
}

impl System {
    pub fn provide_file(&mut self, name: &str, content: &[u8]) {
        self.files.provide(name, content);
    }

    pub fn reset(&mut self, max_output: usize) {
        self.input.reset();
        self.output.room = max_output;
        self.files.reset();
        self.generators = Generators::new(self.seed.unwrap_or(0));
        (self.heap_used, self.slept) = (0, 0);
    }

    pub fn call(
        &mut self,
        cpu: &mut Cpu,
        memory: &mut Memory,
        console: &mut dyn Console,
        steps: u64,
    ) -> Result<(), Stop> {
        let (number, a0, a1) = (cpu.get(V0) as i32, cpu.get(A0), cpu.get(A1));
        let not_a_number = Cause::NotANumber { number };
        match number {
            1 => self.output.format(console, format_args!("{}", a0 as i32))?,
            2 => self.output.text(
                console,
                java_float::single(f32::from_bits(cpu.float[12])).as_bytes(),
            )?,
            3 => self.output.text(
                console,
                java_float::double(f64::from_bits(cpu.pair(12))).as_bytes(),
            )?,
            4 => {
                let (text, ended) = memory.string(a0);
                self.output.text(console, text)?;
                ended?;
            }
            11 => self.output.text(console, &[a0 as u8])?,
            34 => self.output.format(console, format_args!("{a0:#010x}"))?,
            35 => self.output.format(console, format_args!("{a0:032b}"))?,
            36 => self.output.format(console, format_args!("{a0}"))?,

            5 => {
                let parsed = numbers::trim(&self.input.line(console)?).parse::<i32>();
                cpu.set(V0, parsed.map_err(|_| Cause::NotAnInteger)? as u32);
            }
            6 => {
                cpu.float[0] = numbers::real::<f32>(&self.input.line(console)?)
                    .ok_or(not_a_number)?
                    .to_bits()
            }
            7 => cpu.set_pair(
                0,
                numbers::real::<f64>(&self.input.line(console)?)
                    .ok_or(not_a_number)?
                    .to_bits(),
            ),
            8 => input::store_line(&self.input.line(console)?, a0, a1 as i32, memory)?,
            12 => {
                let first = self.input.line(console)?.encode_utf16().next();
                cpu.set(V0, first.ok_or(Cause::NoCharacter)?.into());
            }

            9 => cpu.set(V0, self.allocate(a0 as i32)?),
            10 => return Err(Stop::Exit(0)),
            17 => return Err(Stop::Exit(a0 as i32)),

            13 => {
                let (name, ended) = memory.string(a0);
                ended?;
                cpu.set(V0, self.files.open(name, a1)? as u32);
            }
            14 => self.read(cpu, memory, console)?,
            15 => self.write(cpu, memory, console)?,
            16 => self.files.close(a0),

            30 => {
                let start = |seed| u64::from(seed) * 1000 + u64::from(seed) % 997;
                let now = self
                    .seed
                    .map_or(EPOCH_MILLISECONDS, start)
                    .wrapping_add(self.slept)
                    .wrapping_add(steps / 1000);
                cpu.set(A0, now as u32);
                cpu.set(A1, (now >> 32) as u32);
            }
            32 => self.slept = self.slept.wrapping_add(length(number, a0)? as u64),

            40 => self.generators.get(a0, number)?.seed(a1 as i32),
            41 => cpu.set(A0, self.generators.get(a0, number)?.bits(32)),
            42 => cpu.set(A0, self.generators.get(a0, number)?.below(a1 as i32)?),
            43 => cpu.float[0] = self.generators.get(a0, number)?.single().to_bits(),
            44 => cpu.set_pair(0, self.generators.get(a0, number)?.double().to_bits()),

            31 | 33 | 50..=59 => return Err(Cause::NeedsWindow { number }.into()),
            _ => return Err(Cause::UnknownSyscall { number }.into()),
        }
        Ok(())
    }

    fn allocate(&mut self, bytes: i32) -> Result<u32, Cause> {
        let start = layout::HEAP + self.heap_used;
        let size = u32::try_from(bytes)
            .ok()
            .map(|bytes| bytes.next_multiple_of(4));
        let fits = |size: &u32| start + size < layout::DATA_SEGMENT + layout::SEGMENT;
        self.heap_used += size.filter(fits).ok_or(Cause::Heap { bytes })?;
        Ok(start)
    }

    fn read(
        &mut self,
        cpu: &mut Cpu,
        memory: &mut Memory,
        console: &mut dyn Console,
    ) -> Result<(), Stop> {
        let wanted = length(14, cpu.get(A2))?;
        let bytes = match cpu.get(A0) {
            0 => Some(self.input.raw(console, wanted)),
            descriptor => self.files.read(descriptor, wanted)?,
        };
        cpu.set(V0, bytes.map_or(u32::MAX, |bytes| bytes.len() as u32));
        Ok(memory.write_bytes(cpu.get(A1), bytes.unwrap_or_default())?)
    }

    fn write(
        &mut self,
        cpu: &mut Cpu,
        memory: &Memory,
        console: &mut dyn Console,
    ) -> Result<(), Stop> {
        let wanted = length(15, cpu.get(A2))?;
        // MARS reads one byte more than it writes.
        let (rest, beyond) = memory.rest(cpu.get(A1));
        let bytes = &rest.get(..=wanted).ok_or(beyond)?[..wanted];
        let written = match cpu.get(A0) {
            1 => self
                .output
                .raw(console, Stream::Output, bytes)
                .map(|()| true)?,
            2 => self
                .output
                .raw(console, Stream::Error, bytes)
                .map(|()| true)?,
            descriptor => self.files.write(descriptor, bytes)?,
        };
        cpu.set(V0, if written { wanted as u32 } else { u32::MAX });
        Ok(())
    }
}

fn length(number: i32, value: u32) -> Result<usize, Cause> {
    let length = value as i32;
    usize::try_from(length).map_err(|_| Cause::NegativeLength { number, length })
}
