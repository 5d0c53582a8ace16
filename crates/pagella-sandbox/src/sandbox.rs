//! The sandbox of this host: probed once, then shared by every run.

use std::os::fd::BorrowedFd;
use std::sync::Arc;
use std::time::Duration;

use crate::error::Step;
use crate::exchange::{Finished, Helper};
use crate::launcher::Launcher;
use crate::turns::{Interrupt, Scheduler};
use crate::wire::{Partner, Place, Plan, Task};
use crate::{
    Builtin, Command, Error, Input, Level, Limits, Outcome, Output, Settings, Source, Timing,
    helper, stdin,
};

/// Runs programs at the highest level that the host gives. Any number of threads may share one.
#[derive(Clone, Debug)]
pub struct Sandbox {
    settings: Settings,
    level: Level,
    launcher: Arc<Launcher>,
    missing: Vec<(Level, String)>,
    pub(crate) scheduler: Option<Arc<dyn Scheduler>>,
    pub(crate) interrupt: Option<Arc<Interrupt>>,
}

impl Sandbox {
    /// [`Sandbox::new`] with [`Settings::from_env`].
    pub fn from_env() -> Result<Self, Error> {
        Self::new(Settings::from_env()?)
    }

    /// Finds the highest level that works by trying it, and fails if that is below the minimum.
    pub fn new(settings: Settings) -> Result<Self, Error> {
        let minimum = settings.minimum;
        let mut missing = Vec::new();
        for level in Level::ALL
            .into_iter()
            .rev()
            .filter(|level| *level >= minimum)
        {
            match Self::at(level, &settings) {
                Ok(sandbox) => {
                    if level < Level::Namespaces {
                        helper::sweep_abandoned_boxes(&settings.scratch);
                    }
                    return Ok(Self { missing, ..sandbox });
                }
                Err(reason) => missing.push((level, reason)),
            }
        }
        let reason = missing.pop().map(|(_, reason)| reason).unwrap_or_default();
        Err(Error::BelowMinimum { minimum, reason })
    }

    /// The level of every run.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The folder in which boxes and large inputs may be put.
    pub fn scratch(&self) -> &std::path::Path {
        &self.settings.scratch
    }

    /// Why `level` is not in use, or `None` when it is.
    pub fn why_not(&self, level: Level) -> Option<&str> {
        let (_, reason) = self.missing.iter().find(|(missing, _)| *missing == level)?;
        Some(reason)
    }

    /// Runs `command` in a fresh box, and returns once its processes and the box are gone.
    pub fn run(&self, command: &Command, input: Input, output: Output) -> Result<Outcome, Error> {
        self.run_in_turn(command, input, output)
    }

    /// Runs `builtin` on `input`. What it writes is the outcome's `stdout`.
    pub fn call(&self, builtin: &Builtin, input: &[u8], limits: &Limits) -> Result<Outcome, Error> {
        self.in_turn(|sandbox| {
            let plan = sandbox.plan(Task::Builtin(builtin.name.into()), *limits, None);
            let input = Input::From(Source::Bytes(input));
            let finished = sandbox.carry_out(plan, &[], input, Output::Capture, None)?;
            Ok(finished.outcome)
        })
    }

    pub(crate) fn run_timed(
        &self,
        command: &Command,
        input: Input,
        output: Output,
        partner: Option<(Partner, BorrowedFd)>,
    ) -> Result<Finished, Error> {
        let mut place = Place {
            readable: command.readable.clone(),
            keep: command.keep.clone(),
            ..self.empty_place()
        };
        let mut contents = Vec::new();
        for (name, source) in &command.files {
            let len = source.len().step(&format!("read the file for `{name}`"))?;
            place.files.push((name.clone(), len));
            contents.push((*source, len));
        }
        let task = Task::Exec {
            program: command.program.clone(),
            args: command.args.clone(),
            env: command.env.clone(),
            has_home: command.has_home,
            profile: command.profile,
            names_refused_files: command.names_refused_files,
        };
        let plan = Plan {
            timing: command.timing,
            ..self.plan(task, command.limits, Some(place))
        };
        self.carry_out(plan, &contents, input, output, partner)
    }

    fn carry_out(
        &self,
        mut plan: Plan,
        files: &[(Source, u64)],
        input: Input,
        output: Output,
        partner: Option<(Partner, BorrowedFd)>,
    ) -> Result<Finished, Error> {
        let helper = Helper::start(&self.launcher)?;
        if let Some(interrupt) = &self.interrupt {
            interrupt.watch(&helper.socket)?;
        }
        plan.slot = helper.slot;
        plan.caller_reads_stdout = !matches!(output, Output::Pipe(_));
        plan.partner = partner.map(|(partner, _)| partner);
        let stdin = stdin::open(input, &self.settings.scratch).step("copy the program's input")?;
        helper.run(&plan, files, stdin, output, partner.map(|(_, link)| link))
    }

    fn plan(&self, task: Task, limits: Limits, place: Option<Place>) -> Plan {
        let cgroup = self
            .settings
            .cgroup
            .clone()
            .filter(|_| self.level == Level::Cgroup);
        Plan {
            task,
            limits,
            timing: Timing::Plain,
            level: self.level,
            landlock_abi: self.settings.landlock_abi,
            slot: None,
            caller_reads_stdout: true,
            partner: None,
            cgroup,
            place,
        }
    }

    fn empty_place(&self) -> Place {
        Place {
            scratch: self.settings.scratch.clone(),
            ..Place::default()
        }
    }

    /// A sandbox at exactly this level, or why there is none.
    fn at(level: Level, settings: &Settings) -> Result<Self, String> {
        if level > settings.maximum {
            return Err(format!("PAGELLA_SANDBOX_MAXIMUM is `{}`", settings.maximum));
        }
        if level == Level::Cgroup && settings.cgroup.is_none() {
            return Err("PAGELLA_SANDBOX_CGROUP is not set".into());
        }
        let probed = Launcher::start(&settings.helper, level).and_then(|launcher| {
            let (settings, launcher) = (settings.clone(), Arc::new(launcher));
            let sandbox = Self {
                settings,
                level,
                launcher,
                missing: Vec::new(),
                scheduler: None,
                interrupt: None,
            };
            sandbox.probe().map(|()| sandbox)
        });
        probed.map_err(|error| error.to_string())
    }

    /// Sets up every layer around a function that checks that it is confined.
    fn probe(&self) -> Result<(), Error> {
        let limits = Limits::new(Duration::from_secs(5), 256 << 20);
        let task = Task::Builtin(helper::PROBE.name.into());
        let plan = self.plan(task, limits, Some(self.empty_place()));
        match self
            .carry_out(plan, &[], Input::Empty, Output::Capture, None)?
            .outcome
            .ending
        {
            ending if ending.is_success() => Ok(()),
            ending => Err(Error::Step(format!("confine its probe, which {ending}"))),
        }
    }
}
