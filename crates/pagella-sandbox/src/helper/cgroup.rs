//! A cgroup for one run, inside one that was delegated to us.
//!
//! Its caps stand a little above the limits. The watch still decides the ending, as it does at
//! every level, and the kernel stops a program that outruns the watch.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::run_box;
use crate::Error;
use crate::error::Step;
use crate::wire::Plan;

/// For the kernel's own bookkeeping, which the cgroup counts too.
const HEADROOM: u64 = 32 << 20;

pub struct Cgroup {
    path: PathBuf,
    /// Opened before the helper enters its namespaces.
    members: Option<File>,
}

impl Cgroup {
    pub fn create(parent: &Path, plan: &Plan) -> Result<Self, Error> {
        let step = format!("use the cgroup {}", parent.display());
        let controllers = File::options()
            .write(true)
            .open(parent.join("cgroup.subtree_control"));
        controllers
            .and_then(|mut file| file.write_all(b"+memory +pids"))
            .step(&format!(
                "{step}, which needs the memory and pids controllers and no process"
            ))?;
        let path = parent.join(format!("run-{:016x}", RandomState::new().hash_one(0)));
        fs::create_dir(&path).step(&step)?;
        let mut cgroup = Self {
            path,
            members: None,
        };
        cgroup.cap(plan).step(&step)?;
        Ok(cgroup)
    }

    fn cap(&mut self, plan: &Plan) -> io::Result<()> {
        let files = plan.place.as_ref().map_or(0, run_box::initial_size);
        let memory = [plan.limits.disk, files, HEADROOM]
            .into_iter()
            .fold(plan.limits.memory, u64::saturating_add);
        fs::write(self.path.join("memory.max"), memory.to_string())?;
        fs::write(
            self.path.join("pids.max"),
            (u64::from(plan.limits.tasks) * 2).to_string(),
        )?;
        // The file is absent from a kernel that does not account for swap.
        let _ = fs::write(self.path.join("memory.swap.max"), "0");
        self.members = Some(
            File::options()
                .write(true)
                .open(self.path.join("cgroup.procs"))?,
        );
        Ok(())
    }

    /// Moves this process in.
    pub fn join(&self) -> io::Result<()> {
        self.members
            .iter()
            .try_for_each(|mut members| members.write_all(b"0"))
    }

    /// Whether the run reached its own cap, as opposed to the host running out of memory.
    pub fn ran_out_of_memory(&self) -> bool {
        let events = fs::read_to_string(self.path.join("memory.events")).unwrap_or_default();
        events
            .lines()
            .any(|line| line.strip_prefix("oom ").is_some_and(|count| count != "0"))
    }
}

impl Drop for Cgroup {
    fn drop(&mut self) {
        if let Err(error) = fs::remove_dir(&self.path) {
            eprintln!("pagella: could not remove {}: {error}", self.path.display());
        }
    }
}
