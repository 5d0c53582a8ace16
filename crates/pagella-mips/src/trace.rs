//! Where a run's instructions went, and where it was when it stopped.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use crate::machine::{Flow, Observer};
use crate::{Ending, Location, Program};

/// A program that uses `jal` as a plain jump never returns, so only the latest calls are kept.
const MAX_FRAMES: usize = 1 << 16;
/// How many frames a return may skip.
const MAX_UNWIND: usize = 64;
const MAX_CALLS_SHOWN: usize = 20;

/// What [`Machine::trace`](crate::Machine::trace) adds to a run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    /// The lines that ran, in source order. They add up to the run's count, less the one that
    /// MARS adds for running past the last instruction.
    pub lines: Vec<LineCount>,
    /// The same counts under the nearest label above, the costliest first.
    pub labels: Vec<LabelCount>,
    /// Unless the program exited: up to 20 calls that had not returned, the innermost first.
    pub calls: Vec<Call>,
    /// At the step limit or the output limit: the loop that kept running.
    pub stuck_in: Option<Loop>,
}

/// What one line cost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineCount {
    /// The line.
    pub location: Location,
    /// Its share of the run's count.
    pub count: u64,
}

/// What the instructions from one label to the next cost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LabelCount {
    /// The label, or `(start)` for what comes before the first.
    pub label: String,
    /// Where it is defined.
    pub location: Location,
    /// Its share of the run's count.
    pub count: u64,
}

/// A call that has not returned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    /// The line of the call.
    pub location: Location,
    /// The label called.
    pub callee: Option<String>,
    /// Above 1 when this line called several times in a row, as a recursion does.
    pub times: u64,
}

/// The lines from a backward jump's target to that jump.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loop {
    /// The label at its top.
    pub label: Option<String>,
    /// Its first instruction.
    pub first: Location,
    /// The jump back.
    pub last: Location,
}

#[derive(Clone, Copy, PartialEq)]
struct Frame {
    site: usize,
    target: u32,
    link: u32,
}

/// The latest times that an instruction jumped back.
#[derive(Clone, Copy, Default)]
struct BackJump {
    target: u32,
    depth: u32,
    latest: u64,
    previous: u64,
}

pub(crate) struct Tracer<'p> {
    program: &'p Program,
    counts: Vec<u64>,
    back_jumps: Vec<BackJump>,
    frames: VecDeque<Frame>,
    steps: u64,
}

impl Observer for Tracer<'_> {
    fn fetched(&mut self, index: usize, counted: bool) {
        self.counts[index] += u64::from(counted);
        self.steps += 1;
    }

    #[inline]
    fn executed(&mut self, index: usize, flow: Flow) {
        match flow {
            Flow::Call { target, link } => {
                if self.frames.len() == MAX_FRAMES {
                    self.frames.pop_back();
                }
                self.frames.push_front(Frame {
                    site: index,
                    target,
                    link,
                });
            }
            Flow::JumpRegister(target) => {
                match self
                    .frames
                    .iter()
                    .take(MAX_UNWIND)
                    .position(|frame| frame.link == target)
                {
                    Some(frame) => _ = self.frames.drain(..=frame),
                    None => self.jumped(index, target),
                }
            }
            Flow::Jump(target) | Flow::Switch(target) => self.jumped(index, target),
            Flow::Next | Flow::Syscall => {}
        }
    }
}

impl<'p> Tracer<'p> {
    pub fn new(program: &'p Program) -> Self {
        let length = program.text.len();
        let (counts, back_jumps) = (vec![0; length], vec![BackJump::default(); length]);
        Self {
            program,
            counts,
            back_jumps,
            frames: VecDeque::new(),
            steps: 0,
        }
    }

    fn jumped(&mut self, index: usize, target: u32) {
        if target <= self.program.text[index].address {
            let (previous, depth) = (self.back_jumps[index].latest, self.frames.len() as u32);
            self.back_jumps[index] = BackJump {
                target,
                depth,
                latest: self.steps,
                previous,
            };
        }
    }

    pub fn finish(mut self, ending: &Ending) -> Trace {
        let at_limit = matches!(ending, Ending::StepLimit | Ending::OutputLimit);
        Trace {
            lines: self.lines(),
            labels: self.labels(),
            calls: if matches!(ending, Ending::Exit { .. }) {
                Vec::new()
            } else {
                self.calls()
            },
            stuck_in: if at_limit { self.stuck_in() } else { None },
        }
    }

    /// The counts summed under each key, with the first instruction that has it.
    fn totals<K: Ord>(&self, key: impl Fn(usize) -> K) -> BTreeMap<K, (usize, u64)> {
        let mut totals = BTreeMap::new();
        for (index, &count) in self
            .counts
            .iter()
            .enumerate()
            .filter(|&(_, &count)| count > 0)
        {
            totals.entry(key(index)).or_insert((index, 0)).1 += count;
        }
        totals
    }

    fn lines(&self) -> Vec<LineCount> {
        let totals = self
            .totals(|index| self.program.text[index].position)
            .into_values();
        totals
            .map(|(index, count)| LineCount {
                location: self.locate(index),
                count,
            })
            .collect()
    }

    fn labels(&self) -> Vec<LabelCount> {
        let program = self.program;
        let totals = self.totals(|index| program.label_over(program.text[index].address));
        let mut labels: Vec<LabelCount> = totals
            .into_iter()
            .map(
                |(symbol, (index, count))| match symbol.map(|symbol| &program.symbols[symbol]) {
                    Some(symbol) => LabelCount {
                        label: symbol.name.clone(),
                        location: program.locate(symbol.position),
                        count,
                    },
                    None => LabelCount {
                        label: "(start)".into(),
                        location: self.locate(index),
                        count,
                    },
                },
            )
            .collect();
        labels.sort_by_key(|label| Reverse(label.count));
        labels
    }

    fn calls(&mut self) -> Vec<Call> {
        self.frames.make_contiguous();
        let repeats = self
            .frames
            .as_slices()
            .0
            .chunk_by(Frame::eq)
            .take(MAX_CALLS_SHOWN);
        repeats
            .map(|frames| Call {
                location: self.locate(frames[0].site),
                callee: self.label_at(frames[0].target),
                times: frames.len() as u64,
            })
            .collect()
    }

    /// The outermost loop that still went round twice in the last quarter of the run: loops inside
    /// it end, and those around it have stopped turning. Failing that, the latest to go round.
    fn stuck_in(&self) -> Option<Loop> {
        let recent = self.steps - self.steps / 4;
        let jumps = || {
            self.back_jumps
                .iter()
                .enumerate()
                .filter(|(_, jump)| jump.previous > 0)
        };
        let span = |index: usize, jump: &BackJump| self.program.text[index].address - jump.target;
        let (index, jump) = jumps()
            .filter(|(_, jump)| jump.previous >= recent)
            .min_by_key(|&(index, jump)| (jump.depth, Reverse(span(index, jump))))
            .or_else(|| jumps().max_by_key(|(_, jump)| jump.latest))?;
        let first = self.locate(self.program.index_of(jump.target)?);
        Some(Loop {
            label: self.label_at(jump.target),
            first,
            last: self.locate(index),
        })
    }

    fn locate(&self, index: usize) -> Location {
        self.program.locate(self.program.text[index].position)
    }

    fn label_at(&self, address: u32) -> Option<String> {
        let symbol = &self.program.symbols[self.program.label_over(address)?];
        (symbol.address == address).then(|| symbol.name.clone())
    }
}
