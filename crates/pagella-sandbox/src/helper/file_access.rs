//! Landlock: which files a program may open.

use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, AccessNet, BitFlags, PathBeneath, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetStatus, Scope, make_bitflags,
};
use rustix::fs::{Mode, OFlags};

/// The system's programs and libraries. `/usr/local` and `/usr/src` are left out, since people
/// keep their own files there.
const SYSTEM: [&str; 6] = [
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/include",
    "/usr/share",
];

/// Links into `/usr` on most systems, and folders of their own on the rest.
pub const TOP_FOLDERS: [&str; 3] = ["/bin", "/lib", "/lib64"];

pub const LOADER_CACHE: &str = "/etc/ld.so.cache";

pub const DEVICES: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/urandom"];

pub const OWN_PROC: &str = "/proc/self";

/// The newest rules in use. An older kernel enforces those that it knows.
const RULES: ABI = ABI::V6;

const READ: BitFlags<AccessFs> = make_bitflags!(AccessFs::{ReadFile | ReadDir | Execute});

/// No links, pipes, sockets or devices: a box holds only files and folders.
const WRITE: BitFlags<AccessFs> = make_bitflags!(AccessFs::{
    WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
});

/// Rules that allow nothing yet.
pub struct FileAccess(RulesetCreated);

impl FileAccess {
    pub fn none() -> io::Result<Self> {
        Ruleset::default()
            .handle_access(AccessFs::from_all(RULES))
            .and_then(|rules| rules.handle_access(AccessNet::from_all(RULES)))
            .and_then(|rules| rules.scope(Scope::from_all(RULES)))
            .and_then(Ruleset::create)
            .map(Self)
            .map_err(io::Error::other)
    }

    /// Allows what every command may use, and `readable`.
    pub fn allow_command(
        &mut self,
        run_box: BorrowedFd,
        readable: &[PathBuf],
        jailed: bool,
    ) -> io::Result<()> {
        self.allow(run_box, READ | WRITE)?;
        for path in SYSTEM.iter().chain(&TOP_FOLDERS).chain([&LOADER_CACHE]) {
            self.allow_path(Path::new(path), READ)?;
        }
        for path in DEVICES {
            self.allow_path(Path::new(path), AccessFs::ReadFile | AccessFs::WriteFile)?;
        }
        for path in readable {
            // The jail's `/proc` holds nobody else, and unlike an entry it is never forgotten.
            let whole_proc = jailed && path == Path::new(OWN_PROC);
            self.allow_path(if whole_proc { Path::new("/proc") } else { path }, READ)?;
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
        (&mut self.0)
            .add_rule(PathBeneath::new(file, access))
            .map_err(io::Error::other)?;
        Ok(())
    }

    /// Binds this process and its children to the rules.
    pub fn enforce(self) -> io::Result<()> {
        match self.0.restrict_self().map_err(io::Error::other)?.ruleset {
            RulesetStatus::NotEnforced => Err(io::Error::other("the kernel does not offer it")),
            _ => Ok(()),
        }
    }
}
