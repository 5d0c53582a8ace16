//! Landlock: which files a program may open.

use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, AccessNet, BitFlags, PathBeneath, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, make_bitflags,
};
use rustix::fs::{Mode, OFlags};

use super::run_box::RunBox;

/// The system's programs and libraries. `/usr/local` and `/usr/src` are left out, since people
/// keep their own files there.
pub const SYSTEM: [&str; 6] = [
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/include",
    "/usr/share",
];

/// Links into `/usr` on most systems, and folders of their own on the rest.
pub const TOP_FOLDERS: [&str; 3] = ["/bin", "/lib", "/lib64"];

/// The loader's cache, the links through which Debian picks a library such as BLAS, and the table
/// that Python and Java guess file types from.
pub const SETTINGS: [&str; 3] = ["/etc/ld.so.cache", "/etc/alternatives", "/etc/mime.types"];

/// Only the first can be written: a shared mapping of `/dev/zero` would hide memory from the watch.
pub const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];

pub const OWN_PROC: &str = "/proc/self";

const READ: BitFlags<AccessFs> = make_bitflags!(AccessFs::{ReadFile | ReadDir | Execute});

/// No pipes, sockets or devices. Links are made by the supervisor.
const WRITE: BitFlags<AccessFs> = make_bitflags!(AccessFs::{
    WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
});

/// Rules that allow nothing yet.
pub struct FileAccess {
    rules: RulesetCreated,
    abi: ABI,
}

impl FileAccess {
    /// Uses Landlock up to version `abi`. An older kernel enforces the rules that it knows.
    pub fn none(abi: u8) -> io::Result<Self> {
        let abi = ABI::from(i32::from(abi));
        let create = || -> Result<_, RulesetError> {
            let mut rules = Ruleset::default().handle_access(AccessFs::from_all(abi))?;
            if abi >= ABI::V4 {
                rules = rules.handle_access(AccessNet::from_all(abi))?;
            }
            if abi >= ABI::V6 {
                rules = rules.scope(Scope::from_all(abi))?;
            }
            rules.create()
        };
        let rules = create().map_err(io::Error::other)?;
        Ok(Self { rules, abi })
    }

    /// Allows what every command may use, and `readable`.
    pub fn allow_command(&mut self, run_box: &RunBox, readable: &[PathBuf]) -> io::Result<()> {
        self.allow(run_box.folder(), READ | WRITE)?;
        self.allow(run_box.temporary(), READ | WRITE)?;
        for path in SYSTEM.iter().chain(&TOP_FOLDERS).chain(&SETTINGS) {
            self.allow_path(Path::new(path), READ)?;
        }
        for path in DEVICES {
            self.allow_path(Path::new(path), AccessFs::ReadFile.into())?;
        }
        self.allow_path(Path::new(DEVICES[0]), AccessFs::WriteFile.into())?;
        if run_box.jail().is_some() {
            // Neither holds anything but what was put there for the program.
            self.allow_path(Path::new("/etc"), READ)?;
            self.allow_path(Path::new("/proc"), READ)?;
        }
        for path in readable {
            self.allow_path(path, READ)?;
        }
        // For `/dev/stdin`. A pipe or a file in memory takes no rule, and needs none.
        let _ = self.allow(io::stdin().as_fd(), AccessFs::ReadFile.into());
        Ok(())
    }

    fn allow_path(&mut self, path: &Path, access: BitFlags<AccessFs>) -> io::Result<()> {
        match rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty()) {
            Err(rustix::io::Errno::NOENT) => Ok(()),
            file => self.allow(file?.as_fd(), access),
        }
    }

    fn allow(&mut self, file: BorrowedFd, access: BitFlags<AccessFs>) -> io::Result<()> {
        let access = access & AccessFs::from_all(self.abi);
        (&mut self.rules)
            .add_rule(PathBeneath::new(file, access))
            .map_err(io::Error::other)?;
        Ok(())
    }

    /// Binds this process and its children to the rules.
    pub fn enforce(self) -> io::Result<()> {
        match self
            .rules
            .restrict_self()
            .map_err(io::Error::other)?
            .ruleset
        {
            RulesetStatus::NotEnforced => Err(io::Error::other("the kernel does not offer it")),
            _ => Ok(()),
        }
    }
}
