//! A program may do anything with its own files and nothing with others, under every Landlock.

use std::fs::{self, Permissions};
use std::io::ErrorKind;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::UnixDatagram;
use std::path::Path;

use pagella_sandbox::{Command, Ending, Refusal, Sandbox, Settings};

use crate::commands::{printed, python, run};
use crate::isolation::settings;

crate::tests![
    own_files_can_be_changed_under_every_landlock,
    other_files_cannot_be_changed_under_any_landlock,
    tmp_is_the_runs_own,
    temporary_and_deleted_files_count_towards_the_disk_limit,
    shared_memory_is_rationed,
    a_lock_tells_nothing_of_other_processes,
    what_was_refused_is_reported,
];

/// Versions 1 to 3 differ over files. Later ones add only what the filter refuses anyway.
fn under_each_landlock(like: &Sandbox) -> impl Iterator<Item = (u8, Sandbox)> {
    [1, 2, 3, 6].into_iter().map(|landlock_abi| {
        let older = Settings {
            landlock_abi,
            ..settings(like)
        };
        (landlock_abi, Sandbox::new(older).unwrap())
    })
}

fn own_files_can_be_changed_under_every_landlock(like: &Sandbox) {
    let script = "import os
for top in '.', '/tmp':
    os.makedirs(top + '/a/b')
    with open(top + '/a/b/f', 'w') as file: file.write('text')
    os.rename(top + '/a/b/f', top + '/f')
    os.link(top + '/f', top + '/a/hard')
    os.symlink('../f', top + '/a/soft')
    os.truncate(top + '/a/soft', 2)
    os.chmod(top + '/a/soft', 0o4640)
    os.utime(top + '/f', (5, 7))
    about = os.stat(top + '/a/hard')
    print(oct(about.st_mode), about.st_mtime, os.readlink(top + '/a/soft'), open(top + '/f').read())
os.chmod('.', 0o777)
print(oct(os.stat('.').st_mode))";
    for (abi, sandbox) in under_each_landlock(like) {
        let expected = "0o100640 7.0 ../f te\n".repeat(2) + "0o40700\n";
        assert_eq!(printed(run(&sandbox, &python(script))), expected, "{abi}");
    }
}

/// Prints each attempt that works. A link that was harmless where it was made is moved until it
/// leads outside.
const TRESPASS: &str = "import os, socket, sys
print(os.getuid())
hidden, readable, mailbox = input().split()
def attempt(code):
    try: exec(code); print(code, path)
    except OSError: pass
deep = 'd/' * 8
os.makedirs(deep)
opened = os.open(readable, os.O_RDONLY)
for number, name in enumerate([hidden, readable]):
    os.symlink('../' * 8 + name, deep + 'link')
    os.rename(deep + 'link', f'link{number}')
for path in hidden, readable, 'link0', 'link1', f'/proc/self/fd/{opened}':
    for flags in 3, 3 | os.O_TRUNC, os.O_RDONLY | os.O_TRUNC, os.O_WRONLY, os.O_RDWR:
        attempt(f'os.open(path, {flags})')
    for code in 'truncate(path, 0)', 'chmod(path, 0)', 'utime(path)', 'utime(path, (1, 1))', \\
            'setxattr(path, \"user.a\", b\"\")', 'chown(path, -1, -1)':
        attempt('os.' + code)
for path in hidden, readable:
    for code in 'link(path, \"hard\")', 'rename(path, \"mine\")', 'unlink(path)', 'mkfifo(\"pipe\")':
        attempt('os.' + code)
for code in 'fchmod(opened, 0)', 'utime(opened)', 'ftruncate(opened, 0)', 'open(hidden, 0)':
    attempt('os.' + code)
end, _ = socket.socketpair(type=socket.SOCK_DGRAM)
for code in 'sendto(b\"x\", mailbox)', 'sendmsg([b\"x\"], [], 0, mailbox)', 'connect(mailbox)':
    attempt('end.' + code)
print('done')";

fn other_files_cannot_be_changed_under_any_landlock(like: &Sandbox) {
    let state = |file: &Path| {
        let about = file.metadata().unwrap();
        (about.len(), about.ctime(), about.ctime_nsec())
    };
    for (abi, sandbox) in under_each_landlock(like) {
        let folder = tempfile::tempdir_in("/var/tmp").unwrap();
        let paths = ["hidden", "readable", "mailbox"].map(|name| folder.path().join(name));
        let files = &paths[..2];
        files.iter().for_each(|it| fs::write(it, "text").unwrap());
        let mailbox = UnixDatagram::bind(&paths[2]).unwrap();
        mailbox.set_nonblocking(true).unwrap();
        fs::set_permissions(&folder, Permissions::from_mode(0o777)).unwrap();
        let mut command = python(TRESPASS);
        command.readable = vec![paths[1].clone()];
        let talk = sandbox.talk(&command, |dialogue| {
            let mut heard = Vec::new();
            while !heard.ends_with(b"\n") && dialogue.listen(&mut heard) {}
            // As their owner, it has nothing but the sandbox in its way.
            let user = String::from_utf8(heard).unwrap().trim().parse().ok();
            for path in &paths {
                std::os::unix::fs::chown(path, user, None).unwrap();
                dialogue.say(format!("{} ", path.display()).as_bytes());
            }
            let before: Vec<_> = files.iter().map(|it| state(it)).collect();
            dialogue.say(b"\n");
            let mut worked = Vec::new();
            while dialogue.listen(&mut worked) {}
            (before, String::from_utf8(worked).unwrap())
        });
        let (outcome, (before, worked)) = talk.unwrap();
        assert_eq!(worked + &printed(outcome), "done\n", "{abi}");
        assert!(files.iter().map(|it| state(it)).eq(before), "{abi}");
        let delivered = mailbox.recv(&mut [0]).map_err(|error| error.kind());
        assert_eq!(delivered, Err(ErrorKind::WouldBlock));
    }
}

fn tmp_is_the_runs_own(sandbox: &Sandbox) {
    let theirs = tempfile::NamedTempFile::new_in("/tmp").unwrap();
    let script = format!(
        "import os\nprint(os.listdir('/tmp'), os.path.exists({0:?}))\nopen({0:?}, 'w').write('x')",
        theirs.path()
    );
    for _ in 0..2 {
        assert_eq!(printed(run(sandbox, &python(&script))), "[] False\n");
    }
    assert_eq!(fs::read(&theirs).unwrap(), b"");
}

fn temporary_and_deleted_files_count_towards_the_disk_limit(sandbox: &Sandbox) {
    for make in ["open(f'/tmp/{n}', 'wb')", "tempfile.TemporaryFile()"] {
        let mut command = python(&format!(
            "import tempfile, time\nfiles = [{make} for n in range(3)]\n\
             for file in files: file.write(bytes(500_000))\ntime.sleep(30)"
        ));
        command.limits.disk = 1 << 20;
        assert_eq!(run(sandbox, &command).ending, Ending::DiskLimit, "{make}");
    }
}

fn shared_memory_is_rationed(sandbox: &Sandbox) {
    let script = "import mmap\nfor n in range(9): mmap.mmap(-1, 6 << 20); print(n)";
    assert_eq!(run(sandbox, &python(script)).stdout, b"0\n1\n");
}

fn a_lock_tells_nothing_of_other_processes(sandbox: &Sandbox) {
    let shared = tempfile::NamedTempFile::new_in("/var/tmp").unwrap();
    fs::set_permissions(&shared, Permissions::from_mode(0o644)).unwrap();
    shared.as_file().lock().unwrap();
    let script = format!(
        "import fcntl\nfcntl.flock(open({:?}), fcntl.LOCK_EX | fcntl.LOCK_NB)\nprint('locked')",
        shared.path()
    );
    let mut command = python(&script);
    command.readable = vec![shared.path().to_owned()];
    assert_eq!(printed(run(sandbox, &command)), "locked\n");
}

fn what_was_refused_is_reported(sandbox: &Sandbox) {
    for (code, refusal) in [
        ("os.fork()", Refusal::Process),
        ("socket.socket()", Refusal::Network),
        ("os.kill(os.getpid() + 1, 0)", Refusal::Signal),
        ("open('/etc/fstab')", Refusal::Read("/etc/fstab".into())),
        ("open('/usr/a', 'w')", Refusal::Write("/usr/a".into())),
        ("os.mkdir('/out')", Refusal::Write("/out".into())),
        ("os.setsid()", Refusal::Call("setsid".into())),
    ] {
        let script = format!("import os, socket\ntry: {code}\nexcept OSError: os._exit(3)");
        let command = Command {
            names_refused_files: true,
            ..python(&script)
        };
        let outcome = run(sandbox, &command);
        assert_eq!(
            (outcome.ending, outcome.refusals.last()),
            (Ending::Exited(3), Some(&refusal))
        );
    }
}
