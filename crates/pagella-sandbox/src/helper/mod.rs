//! The helper: a fresh, single-threaded process that carries out one plan and exits.

mod bpf;
mod caller;
mod cgroup;
mod confine;
mod file_access;
mod file_calls;
mod folder;
mod jail;
mod launch;
mod load;
mod namespaces;
mod own_files;
mod raw;
mod right_of_way;
mod run_box;
mod supervisor;
mod syscalls;
mod usage;
mod view;
mod wall_clock;
mod watch;

use std::io::{self, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use cgroup::Cgroup;
use confine::Confinement;
pub use launch::run_helper_if_asked;
use namespaces::Init;
pub(crate) use raw::FileUser;
use run_box::RunBox;
pub(crate) use run_box::sweep_abandoned_boxes;
use rustix::event::{PollFd, PollFlags, Timespec};

use crate::error::Step;
use crate::wire::{self, Plan, Reply, Report};
use crate::{Builtin, Error, Level, Timing};

/// Succeeds only where the system-call filter is at work.
pub(crate) const PROBE: Builtin = Builtin {
    name: "sandbox-probe",
    function: |_, _| match std::fs::metadata("/") {
        Ok(_) => Err(io::Error::other("the filter let a system call through")),
        Err(_) => Ok(()),
    },
};

/// What a helper may take, beyond the run itself, before it counts as stuck.
const GRACE: Duration = Duration::from_secs(120);

fn serve(socket: &UnixStream, builtins: &[Builtin], right_of_way: BorrowedFd) -> io::Result<()> {
    let (reply, kept): (Reply, _) = match carry_out(socket, builtins, right_of_way) {
        Ok((report, kept)) => (Ok(report), kept),
        Err(error) => (Err(error.into_step()), Vec::new()),
    };
    wire::send(socket, &reply)?;
    kept.iter()
        .try_for_each(|bytes| { socket }.write_all(bytes))
}

/// Each step undoes itself when dropped, in reverse order, however the run ends.
fn carry_out(
    socket: &UnixStream,
    builtins: &[Builtin],
    right_of_way: BorrowedFd,
) -> Result<(Report, Vec<Vec<u8>>), Error> {
    let stdio = wire::receive_descriptors(socket).step("receive the standard streams")?;
    let plan: Plan = wire::receive(socket).step("receive the plan")?;
    let link = (plan.partner)
        .map(|_| wire::receive_descriptors(socket).map(|[link]| link))
        .transpose()
        .step("receive the link to the program's partner")?;
    if plan.timing == Timing::Favoured {
        right_of_way::take(right_of_way).step("wait for the right of way")?;
    }
    raw::die_after(plan.limits.patience().saturating_add(GRACE));
    let cgroup = plan
        .cgroup
        .as_deref()
        .map(|parent| Cgroup::create(parent, &plan))
        .transpose()?;
    let isolated = plan.place.is_some() && plan.level >= Level::Namespaces;
    if isolated {
        namespaces::enter_own()?;
    }
    let run_box = match &plan.place {
        Some(place) => Some(RunBox::create(
            place,
            &plan.limits,
            isolated,
            plan.slot,
            socket,
        )?),
        None => None,
    };
    let init = isolated.then(Init::start).transpose()?;

    let confinement = Confinement {
        plan: &plan,
        builtins,
        stdio: &stdio,
        partner: plan.partner.zip(link.as_ref()),
        right_of_way,
        cgroup: cgroup.as_ref(),
        run_box: run_box.as_ref(),
    };
    let mut report = watch::run(&confinement, init, socket)?;
    drop(stdio);

    let kept = match (&run_box, &plan.place) {
        (Some(run_box), Some(place)) if report.ending != crate::Ending::DiskLimit => {
            run_box.collect(&place.keep).step("read the kept files")?
        }
        _ => Vec::new(),
    };
    report.kept = kept
        .iter()
        .map(|(name, bytes)| (name.clone(), bytes.len() as u64))
        .collect();
    Ok((report, kept.into_iter().map(|(_, bytes)| bytes).collect()))
}

fn is_ready(descriptor: impl AsFd, events: PollFlags) -> bool {
    let mut wait = [PollFd::new(&descriptor, events)];
    rustix::event::poll(&mut wait, Some(&Timespec::default())) != Ok(0)
}
