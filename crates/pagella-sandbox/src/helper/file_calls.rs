//! The system calls that name a file, with their old and new forms made one.

use libc::*;

use super::syscalls::RENAMEAT;

/// A path in the program's memory, and the descriptor of the folder that it starts from.
#[derive(Clone, Copy)]
pub struct Name {
    pub folder: c_int,
    pub address: u64,
}

/// A file that exists already.
#[derive(Clone, Copy)]
pub enum Subject {
    Named { name: Name, follows_link: bool },
    Open(c_int),
}

/// Each `u64` but a length is an address in the program's memory.
#[derive(Clone, Copy)]
pub enum FileCall {
    Open(Name, c_int, u32),
    MakeFolder(Name, u32),
    Remove(Name, c_int),
    Rename(Name, Name, u32),
    Look(Name, Lookup),
    Link(Name, Name),
    Symlink(u64, Name),
    Change(Subject, Change),
}

#[derive(Clone, Copy)]
pub enum Lookup {
    /// With a mask, it is `statx`.
    Status {
        flags: c_int,
        mask: Option<u32>,
        into: u64,
    },
    Access(u32),
    Target {
        into: u64,
        room: usize,
    },
}

#[derive(Clone, Copy)]
pub enum Change {
    Mode(u32),
    Owner(u32, u32),
    Times(u64),
    Length(u64),
}

impl FileCall {
    #[allow(non_upper_case_globals)]
    pub fn decode(number: c_long, [a, b, c, d, e, _]: [u64; 6]) -> Option<Self> {
        let at = |folder: u64, address| Name {
            folder: folder as c_int,
            address,
        };
        let here = |address| at(AT_FDCWD as u64, address);
        let no_follow = AT_SYMLINK_NOFOLLOW as u64;
        let change = |name, flags: u64, change| {
            let follows_link = flags & no_follow == 0;
            Self::Change(Subject::Named { name, follows_link }, change)
        };
        let change_open = |change| Self::Change(Subject::Open(a as c_int), change);
        let status = |name, flags: u64, mask, into| {
            let flags = flags as c_int;
            Self::Look(name, Lookup::Status { flags, mask, into })
        };
        let target = |name, into, room: u64| {
            let room = room as u32 as usize;
            Self::Look(name, Lookup::Target { into, room })
        };
        Some(match number {
            SYS_openat => Self::Open(at(a, b), c as c_int, d as u32),
            SYS_mkdirat => Self::MakeFolder(at(a, b), c as u32),
            SYS_unlinkat => Self::Remove(at(a, b), c as c_int),
            RENAMEAT => Self::Rename(at(a, b), at(c, d), 0),
            SYS_renameat2 => Self::Rename(at(a, b), at(c, d), e as u32),
            SYS_newfstatat => status(at(a, b), d, None, c),
            SYS_statx => status(at(a, b), c, Some(d as u32), e),
            SYS_faccessat | SYS_faccessat2 => Self::Look(at(a, b), Lookup::Access(c as u32)),
            SYS_readlinkat => target(at(a, b), c, d),
            SYS_linkat => Self::Link(at(a, b), at(c, d)),
            SYS_symlinkat => Self::Symlink(a, at(b, c)),
            SYS_fchmod => change_open(Change::Mode(b as u32)),
            SYS_fchmodat => change(at(a, b), 0, Change::Mode(c as u32)),
            SYS_fchown => change_open(Change::Owner(b as u32, c as u32)),
            SYS_fchownat => change(at(a, b), e, Change::Owner(c as u32, d as u32)),
            SYS_utimensat if b == 0 => change_open(Change::Times(c)),
            SYS_utimensat => change(at(a, b), d, Change::Times(c)),
            SYS_truncate => change(here(a), 0, Change::Length(b)),
            #[cfg(target_arch = "x86_64")]
            _ => match number {
                SYS_open => Self::Open(here(a), b as c_int, c as u32),
                SYS_creat => Self::Open(here(a), O_WRONLY | O_CREAT | O_TRUNC, b as u32),
                SYS_mkdir => Self::MakeFolder(here(a), b as u32),
                SYS_unlink => Self::Remove(here(a), 0),
                SYS_rmdir => Self::Remove(here(a), AT_REMOVEDIR),
                SYS_rename => Self::Rename(here(a), here(b), 0),
                SYS_stat => status(here(a), 0, None, b),
                SYS_lstat => status(here(a), no_follow, None, b),
                SYS_access => Self::Look(here(a), Lookup::Access(b as u32)),
                SYS_readlink => target(here(a), b, c),
                SYS_link => Self::Link(here(a), here(b)),
                SYS_symlink => Self::Symlink(a, here(b)),
                SYS_chmod => change(here(a), 0, Change::Mode(b as u32)),
                SYS_chown => change(here(a), 0, Change::Owner(b as u32, c as u32)),
                SYS_lchown => change(here(a), no_follow, Change::Owner(b as u32, c as u32)),
                _ => return None,
            },
            #[cfg(not(target_arch = "x86_64"))]
            _ => return None,
        })
    }

    /// Whether the kernel may make it on any path, under every version of Landlock.
    pub fn is_confined_by_landlock(self) -> bool {
        !matches!(self, Self::Link(..) | Self::Symlink(..) | Self::Change(..))
    }
}
