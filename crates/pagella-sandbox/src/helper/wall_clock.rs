//! The time that counts against the wall limit: what the program computed, and what it slept.
//!
//! Waiting for a processor, for the caller or for a partner that is at work is not the program's
//! doing. Each tick is put down to whatever holds at its end.

use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use rustix::event::PollFlags;

use super::confine::Confinement;
use super::is_ready;
use super::usage::{self, Activity};
use crate::seats::Occupant;
use crate::wire::Partner;

/// A longer gap means that the helper stood still, as in a paused container, and the program too.
const LONGEST_TICK: Duration = Duration::from_millis(100);

/// A busy disk is mostly others' doing, but a program that only ever waits for it must end too.
const DISK_DISCOUNT: u32 = 5;

/// A program and its caller that wait for each other at this many readings in a row always will.
const DEADLOCK_TICKS: u32 = 20;

pub struct WallClock {
    last_tick: Instant,
    /// Of its own accord.
    pub asleep: Duration,
    /// On a processor, or waiting for one.
    pub runnable: Duration,
    stuck_ticks: u32,
}

impl WallClock {
    pub fn start() -> Self {
        Self {
            last_tick: Instant::now(),
            asleep: Duration::ZERO,
            runnable: Duration::ZERO,
            stuck_ticks: 0,
        }
    }

    /// Returns the tick's length. `is_held` when the program waits for the helper itself.
    pub fn tick(
        &mut self,
        confinement: &Confinement,
        program: u32,
        usage: &usage::Usage,
        is_held: bool,
    ) -> Duration {
        let tick = std::mem::replace(&mut self.last_tick, Instant::now()).elapsed();
        let counted = tick.min(LONGEST_TICK);
        match usage.activity {
            Activity::Runnable => self.runnable += counted,
            _ if is_held || waits_for_others(confinement) => {}
            Activity::OnDisk => self.asleep += counted / DISK_DISCOUNT,
            Activity::Asleep | Activity::Ended => self.asleep += counted,
        }
        let is_stuck = usage.tasks == 1 && both_wait(confinement, program);
        self.stuck_ticks = if is_stuck { self.stuck_ticks + 1 } else { 0 };
        tick
    }

    /// Whether a program that has computed for `cpu` is past `limit`, or would wait until it is.
    pub fn is_past(&self, limit: Duration, cpu: Duration) -> bool {
        self.asleep + cpu > limit || self.stuck_ticks >= DEADLOCK_TICKS
    }
}

/// Whether a pipe that the caller should be emptying is full, or the partner is at work.
fn waits_for_others(confinement: &Confinement) -> bool {
    let [_, stdout, stderr] = confinement.stdio;
    let is_full = |pipe| !is_ready(pipe, PollFlags::OUT);
    let partner_works = match confinement.partner {
        None => false,
        Some((Partner::Caller, turn)) => is_ready(turn, PollFlags::IN),
        Some((Partner::Opposite(seat), seats)) => match seat.opposite().occupant(seats.as_fd()) {
            Occupant::Awaited => true,
            // Once it has ended, its helper still has to close the pipes.
            Occupant::Process(partner) => {
                usage::read(partner, None).activity != Activity::Asleep
                    || usage::waits_in(partner, "seccomp")
            }
            Occupant::Left => false,
        },
    };
    partner_works || is_full(stderr) || confinement.plan.caller_reads_stdout && is_full(stdout)
}

/// Whether, in a dialogue, the program waits for input while the caller waits for its answer.
fn both_wait(confinement: &Confinement, program: u32) -> bool {
    let [stdin, stdout, _] = confinement.stdio;
    let is_empty = |pipe| rustix::io::ioctl_fionread(pipe) == Ok(0);
    matches!(confinement.partner, Some((Partner::Caller, turn))
        if usage::waits_in(program, "pipe_read")
            && is_empty(stdin)
            && is_empty(stdout)
            && !is_ready(turn, PollFlags::IN))
}
