//! The system calls that have no safe wrapper: all of the project's unsafe code.
//!
//! They are sound in the launcher and the helpers, which have one thread each, and must not be used elsewhere.

#![allow(unsafe_code)]

use std::ffi::{CString, c_int, c_void};
use std::mem::MaybeUninit;
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;
use std::{io, ptr};

use rustix::io::Errno;
use rustix::process::{Pid, Signal};
use rustix::thread::UnshareFlags;

/// What a service manager or a terminal sends to stop everything.
const STOP_SIGNALS: [c_int; 4] = [libc::SIGTERM, libc::SIGINT, libc::SIGHUP, libc::SIGQUIT];

fn checked(result: c_int) -> io::Result<c_int> {
    if result < 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(result)
    }
}

/// Exits at once, running no destructor.
pub fn exit(code: i32) -> ! {
    // SAFETY: `_exit` has no preconditions.
    unsafe { libc::_exit(code) }
}

/// Returns the child's id in the parent, and `None` in the child.
pub fn fork() -> io::Result<Option<Pid>> {
    // SAFETY: with one thread, no lock is held in the child's copy of memory.
    checked(unsafe { libc::fork() }).map(Pid::from_raw)
}

/// Starts a process that sleeps until it is killed or this one dies.
///
/// It shares this process's memory and descriptors, which makes it much cheaper than a fork.
pub fn start_sleeper() -> io::Result<Pid> {
    extern "C" fn sleep(_: *mut c_void) -> c_int {
        // rustix calls the kernel directly, and so leaves the shared `errno` alone.
        let _ = rustix::process::set_parent_process_death_signal(Some(Signal::KILL));
        loop {
            let _ = rustix::event::poll(&mut [], None);
        }
    }
    let stack = Box::leak(Box::<[u128]>::new_uninit_slice(2048));
    let stack = stack.as_mut_ptr_range().end.cast();
    let flags = libc::CLONE_VM | libc::CLONE_FILES | libc::SIGCHLD;
    // SAFETY: the stack is aligned and never freed, and `sleep` touches no other memory.
    let pid = checked(unsafe { libc::clone(sleep, stack, flags, ptr::null_mut()) })?;
    Pid::from_raw(pid).ok_or_else(io::Error::last_os_error)
}

pub fn unshare(namespaces: UnshareFlags) -> io::Result<()> {
    // SAFETY: the danger is in unsharing descriptors from other threads, and there are none.
    Ok(unsafe { rustix::thread::unshare_unsafe(namespaces) }?)
}

/// Closes every descriptor above 2 except `spared`. Their owners must never be dropped afterwards.
pub fn close_all_but_stdio(spared: Option<BorrowedFd>) -> io::Result<()> {
    let spared = spared.map_or(2, |spared| spared.as_raw_fd() as u32);
    for (first, last) in [(3, spared - 1), (spared + 1, u32::MAX)] {
        if first <= last {
            // SAFETY: the caller uses none of these descriptors again.
            checked(unsafe { libc::syscall(libc::SYS_close_range, first, last, 0) } as c_int)?;
        }
    }
    Ok(())
}

fn set_blocked(signals: &[c_int]) {
    let mut set = MaybeUninit::uninit();
    // SAFETY: `sigemptyset` initialises the set before it is used.
    unsafe {
        libc::sigemptyset(set.as_mut_ptr());
        for signal in signals {
            libc::sigaddset(set.as_mut_ptr(), *signal);
        }
        libc::sigprocmask(libc::SIG_SETMASK, set.as_ptr(), ptr::null_mut());
    }
}

/// Holds back requests to stop, so that the helper can clean up, and forgets ignored signals.
///
/// SIGPIPE stays ignored, for the program too: a write to a closed pipe is then an ordinary error.
pub fn take_over_signals() {
    set_blocked(&STOP_SIGNALS);
    for signal in (1..32).filter(|signal| *signal != libc::SIGPIPE) {
        // SAFETY: the default action runs no code of ours.
        unsafe { libc::signal(signal, libc::SIG_DFL) };
    }
}

pub fn unblock_signals() {
    set_blocked(&[]);
}

pub fn asked_to_stop() -> bool {
    let mut set = MaybeUninit::zeroed();
    // SAFETY: the set is valid when zeroed, and `sigpending` only writes to it.
    unsafe {
        libc::sigpending(set.as_mut_ptr());
        STOP_SIGNALS
            .iter()
            .any(|signal| libc::sigismember(set.as_ptr(), *signal) == 1)
    }
}

/// Has the kernel kill this process, though not its children, unless it exits within `time`.
pub fn die_after(time: Duration) {
    // SAFETY: SIGALRM has its default action, which runs no code of ours.
    unsafe { libc::alarm(time.as_secs().try_into().unwrap_or(u32::MAX)) };
}

/// Asks for the same addresses on every run. Docker's default profile refuses, which is harmless.
pub fn fix_addresses() {
    // SAFETY: takes effect only at the next exec.
    unsafe { libc::personality(libc::ADDR_NO_RANDOMIZE as _) };
}

/// Replaces this process with `args[0]`, and returns only on failure.
pub fn exec(args: &[CString], env: &[CString]) -> io::Error {
    let pointers = |strings: &[CString]| -> Vec<_> {
        strings
            .iter()
            .map(|string| string.as_ptr())
            .chain([ptr::null()])
            .collect()
    };
    let (args, env) = (pointers(args), pointers(env));
    // SAFETY: both arrays end in a null pointer, and their strings outlive the call.
    unsafe { libc::execve(args[0], args.as_ptr(), env.as_ptr()) };
    io::Error::last_os_error()
}

/// A child that has ended, with what it and the children it waited for used.
pub struct Reaped {
    pub pid: i32,
    pub status: ExitStatus,
    pub cpu: Duration,
    pub memory: u64,
}

/// Waits for any child to end, or returns `None` when there is none left.
pub fn reap() -> Option<Reaped> {
    let mut status = 0;
    let mut usage = MaybeUninit::<libc::rusage>::zeroed();
    // SAFETY: both pointers are valid for writes, and a zeroed `rusage` is valid.
    let (pid, usage) = unsafe {
        (
            libc::wait4(-1, &mut status, libc::__WALL, usage.as_mut_ptr()),
            usage.assume_init(),
        )
    };
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    (pid > 0).then(|| Reaped {
        pid,
        status: ExitStatus::from_raw(status),
        cpu: time(usage.ru_utime) + time(usage.ru_stime),
        memory: usage.ru_maxrss as u64 * 1024,
    })
}

fn or_errno(result: libc::c_long) -> Result<i64, Errno> {
    if result < 0 {
        Err(Errno::from_io_error(&io::Error::last_os_error()).unwrap_or(Errno::IO))
    } else {
        Ok(result)
    }
}

/// Makes a tree of mounts read-only. Devices on it can still be written.
pub fn make_read_only(tree: BorrowedFd) -> io::Result<()> {
    // `struct mount_attr`, whose first field holds the attributes to set.
    let change: [u64; 4] = [libc::MOUNT_ATTR_RDONLY, 0, 0, 0];
    let (tree, flags) = (tree.as_raw_fd(), libc::AT_EMPTY_PATH | libc::AT_RECURSIVE);
    let (call, size) = (libc::SYS_mount_setattr, size_of_val(&change));
    // SAFETY: the kernel reads `size` bytes of `change`.
    or_errno(unsafe { libc::syscall(call, tree, c"".as_ptr(), flags, change.as_ptr(), size) })?;
    Ok(())
}

/// Installs a seccomp filter, and returns the descriptor on which it asks about calls.
pub fn install_filter(filter: &[seccompiler::sock_filter]) -> io::Result<OwnedFd> {
    let program = libc::sock_fprog {
        len: filter.len() as u16,
        filter: filter.as_ptr().cast_mut().cast(),
    };
    let install = |flags: libc::c_ulong| {
        let flags = flags | libc::SECCOMP_FILTER_FLAG_NEW_LISTENER;
        let operation = libc::SECCOMP_SET_MODE_FILTER;
        // SAFETY: both `sock_filter` types are the kernel's, which only reads the program.
        or_errno(unsafe { libc::syscall(libc::SYS_seccomp, operation, flags, &program) })
    };
    // From Linux 5.19 on, a signal need not interrupt a call that is being answered.
    let listener = install(libc::SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV).or_else(|_| install(0))?;
    // SAFETY: the kernel has just made this descriptor for us.
    Ok(unsafe { OwnedFd::from_raw_fd(listener as c_int) })
}

/// # Safety
///
/// `argument` must be what `request` takes.
unsafe fn control<T>(
    listener: BorrowedFd,
    request: libc::Ioctl,
    argument: *mut T,
) -> Result<i64, Errno> {
    // SAFETY: see above.
    or_errno(unsafe { libc::ioctl(listener.as_raw_fd(), request, argument) }.into())
}

/// From Linux 6.6 on, has a program and its supervisor take turns on one processor.
pub fn hand_over_the_processor(listener: BorrowedFd) {
    let sync_wake_up = ptr::without_provenance_mut::<u64>(1);
    // SAFETY: this request takes its flags by value.
    let _ = unsafe { control(listener, libc::SECCOMP_IOCTL_NOTIF_SET_FLAGS, sync_wake_up) };
}

pub fn receive_call(listener: BorrowedFd) -> Result<libc::seccomp_notif, Errno> {
    let mut call = MaybeUninit::<libc::seccomp_notif>::zeroed();
    // SAFETY: it is the request's type, and is valid when zeroed.
    unsafe {
        control(listener, libc::SECCOMP_IOCTL_NOTIF_RECV, call.as_mut_ptr())?;
        Ok(call.assume_init())
    }
}

pub fn check_call_waits(listener: BorrowedFd, mut id: u64) -> Result<(), Errno> {
    // SAFETY: it is the request's type.
    unsafe { control(listener, libc::SECCOMP_IOCTL_NOTIF_ID_VALID, &raw mut id) }.map(drop)
}

/// Gives the waiting program a descriptor of `file`, and returns its number there.
pub fn add_descriptor(
    listener: BorrowedFd,
    id: u64,
    file: BorrowedFd,
    close_on_exec: bool,
) -> Result<i64, Errno> {
    let mut addition = libc::seccomp_notif_addfd {
        id,
        flags: 0,
        srcfd: file.as_raw_fd() as u32,
        newfd: 0,
        newfd_flags: u32::from(close_on_exec) * libc::O_CLOEXEC as u32,
    };
    // SAFETY: it is the request's type.
    unsafe { control(listener, libc::SECCOMP_IOCTL_NOTIF_ADDFD, &raw mut addition) }
}

/// Ends a call with a value or an error, or with `None` lets the kernel make it.
pub fn reply_to_call(listener: BorrowedFd, id: u64, result: Result<Option<i64>, Errno>) {
    let (val, error, flags) = match result {
        Ok(Some(value)) => (value, 0, 0),
        Ok(None) => (0, 0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
        Err(error) => (0, -error.raw_os_error(), 0),
    };
    let mut reply = libc::seccomp_notif_resp {
        id,
        val,
        error,
        flags,
    };
    // SAFETY: it is the request's type.
    let _ = unsafe { control(listener, libc::SECCOMP_IOCTL_NOTIF_SEND, &raw mut reply) };
}

/// The bytes of the kernel's `struct stat` for `file`, or with a mask of its `struct statx`.
pub fn status(file: BorrowedFd, mask: Option<u32>) -> Result<Vec<u8>, Errno> {
    let mut bytes = vec![0_u8; mask.map_or(size_of::<libc::stat>(), |_| size_of::<libc::statx>())];
    let (file, into, itself) = (file.as_raw_fd(), bytes.as_mut_ptr(), libc::AT_EMPTY_PATH);
    // SAFETY: the buffer has the size that each call fills.
    or_errno(unsafe {
        match mask {
            Some(mask) => libc::syscall(libc::SYS_statx, file, c"".as_ptr(), itself, mask, into),
            None => libc::syscall(libc::SYS_fstat, file, into),
        }
    })?;
    Ok(bytes)
}

/// While it lives, root reaches files as another user and group.
pub struct FileUser {
    user: u32,
    group: u32,
}

impl FileUser {
    pub fn switch_to(id: u32) -> Self {
        // SAFETY: neither call touches memory.
        unsafe {
            Self {
                group: libc::setfsgid(id) as u32,
                user: libc::setfsuid(id) as u32,
            }
        }
    }
}

impl Drop for FileUser {
    fn drop(&mut self) {
        // SAFETY: neither call touches memory.
        unsafe {
            libc::setfsuid(self.user);
            libc::setfsgid(self.group);
        }
    }
}
