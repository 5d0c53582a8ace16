//! Commands: their files, streams and conversations.

use std::io::{Read, Seek, Write};
use std::time::Duration;

use pagella_sandbox::{Command, Ending, Input, Outcome, Output, Profile, Sandbox, Source};

use crate::limits;

crate::tests![
    a_command_starts_with_nothing_of_ours,
    files_go_in_and_only_kept_ones_come_out,
    a_name_cannot_leave_the_box,
    only_named_paths_are_readable_and_none_is_writable,
    large_input_and_output_are_streamed,
    the_standard_streams_open_by_name,
    a_long_stderr_keeps_both_its_ends,
    a_missing_program_is_our_failure,
    processes_count_together,
    a_stalled_caller_does_not_use_up_the_programs_time,
    a_program_and_a_referee_talk,
    a_referee_may_write_to_a_program_that_has_left,
    the_callers_thinking_is_not_on_the_programs_clock,
    a_program_that_waits_for_a_waiting_caller_is_stopped_early,
    a_dialogue_ends_whether_the_program_floods_or_never_reads,
    a_silent_program_runs_out_of_time_before_its_referee,
];

pub fn shell(script: &str) -> Command<'static> {
    Command {
        args: vec!["-c".into(), script.into()],
        profile: Profile::Compile,
        ..Command::new("/bin/sh", limits())
    }
}

/// A Python script as a submission runs, under the supervisor.
pub fn python(script: &str) -> Command<'static> {
    Command {
        args: ["-I", "-S", "-u", "-c", script].map(String::from).into(),
        has_home: true,
        ..Command::new("/usr/bin/python3", limits())
    }
}

pub fn run(sandbox: &Sandbox, command: &Command) -> Outcome {
    sandbox.run(command, Input::Empty, Output::Capture).unwrap()
}

pub fn printed(outcome: Outcome) -> String {
    String::from_utf8([outcome.stdout, outcome.stderr].concat()).unwrap()
}

fn a_command_starts_with_nothing_of_ours(sandbox: &Sandbox) {
    assert_eq!(
        printed(run(sandbox, &Command::new("/usr/bin/env", limits()))),
        ""
    );
    let mut list = Command::new("/bin/ls", limits());
    list.args = vec!["/proc/self/fd".into()];
    list.readable = vec!["/proc/self".into()];
    // The fourth is the folder being listed.
    assert_eq!(printed(run(sandbox, &list)), "0\n1\n2\n3\n");
    let uid: u32 = printed(run(sandbox, &shell("id -u")))
        .trim()
        .parse()
        .unwrap();
    assert_ne!(uid, 0);
}

fn files_go_in_and_only_kept_ones_come_out(sandbox: &Sandbox) {
    let mut command = shell("cat a/b > out/c; ln -s a/b out/link; echo > outside; exit 7");
    command.files = vec![
        ("a/b".into(), Source::Bytes(b"x")),
        ("out/".into(), Source::Bytes(b"")),
    ];
    command.keep = vec!["out".into(), "absent".into()];
    let outcome = run(sandbox, &command);
    assert_eq!(outcome.ending, Ending::Exited(7));
    assert_eq!(outcome.kept, [("out/c".to_owned(), b"x".to_vec())].into());
}

fn a_name_cannot_leave_the_box(sandbox: &Sandbox) {
    let folder = tempfile::tempdir().unwrap();
    let absolute = folder.path().join("file");
    let absolute = absolute.to_str().unwrap();
    for name in [absolute, &format!("../../..{absolute}"), ""] {
        let mut command = shell("");
        command.files = vec![(name.into(), Source::Bytes(&[0; 1 << 20]))];
        let error = sandbox
            .run(&command, Input::Empty, Output::Capture)
            .unwrap_err();
        assert!(error.to_string().contains("plain relative path"), "{error}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

fn only_named_paths_are_readable_and_none_is_writable(sandbox: &Sandbox) {
    let file = tempfile::NamedTempFile::new_in("/tmp").unwrap();
    std::fs::write(&file, "text").unwrap();
    file.as_file()
        .set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666))
        .unwrap();
    let path = file.path().display();
    let mut command = shell(&format!("cat {path}; echo changed > {path}"));
    assert_eq!(run(sandbox, &command).stdout, b"");
    command.readable = vec![file.path().into()];
    assert_eq!(run(sandbox, &command).stdout, b"text");
    assert_eq!(std::fs::read(&file).unwrap(), b"text");
}

fn large_input_and_output_are_streamed(sandbox: &Sandbox) {
    let bytes: Vec<u8> = (0..251).cycle().take(6 << 20).collect();
    let (mut input, mut output) = (tempfile::tempfile().unwrap(), tempfile::tempfile().unwrap());
    input.write_all(&bytes).unwrap();
    let stdin = Input::From(Source::File(&input));
    let outcome = sandbox
        .run(&shell("cat /dev/stdin"), stdin, Output::To(&mut output))
        .unwrap();
    assert_eq!(printed(outcome), "");
    let mut copy = Vec::new();
    output.rewind().unwrap();
    output.read_to_end(&mut copy).unwrap();
    assert!(copy == bytes);
}

fn the_standard_streams_open_by_name(sandbox: &Sandbox) {
    let command = shell("cat /dev/stdin > /dev/stdout; echo b > /dev/stderr; echo c > /dev/null");
    let outcome = sandbox.run(&command, Input::From(Source::Bytes(b"a")), Output::Capture);
    assert_eq!(printed(outcome.unwrap()), "ab\n");
}

fn a_long_stderr_keeps_both_its_ends(sandbox: &Sandbox) {
    let said = printed(run(sandbox, &shell("seq 100000 >&2")));
    assert!(said.starts_with("1\n2\n") && said.ends_with("\n99999\n100000\n"));
    assert!(said.contains("\n…\n") && said.len() < 100 << 10);
}

fn a_missing_program_is_our_failure(sandbox: &Sandbox) {
    let command = Command::new("/usr/bin/absent", limits());
    let error = sandbox
        .run(&command, Input::Empty, Output::Capture)
        .unwrap_err();
    assert!(
        error.to_string().contains("start /usr/bin/absent"),
        "{error}"
    );
}

fn processes_count_together(sandbox: &Sandbox) {
    let mut crowd = shell("for i in 1 2 3 4 5 6; do (sleep 20 &); done; sleep 20");
    crowd.limits.tasks = 5;
    assert_eq!(run(sandbox, &crowd).ending, Ending::TaskLimit);
    let mut busy = shell("(i=0; while [ $i -lt 9999999 ]; do i=$((i+1)); done) & wait");
    busy.limits.cpu = Duration::from_millis(50);
    assert_eq!(run(sandbox, &busy).ending, Ending::CpuLimit);
}

fn a_stalled_caller_does_not_use_up_the_programs_time(sandbox: &Sandbox) {
    struct Stalling(Duration);
    impl Write for Stalling {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            std::thread::sleep(std::mem::take(&mut self.0));
            Ok(bytes.len())
        }
        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let mut command = Command::new("/bin/cat", limits());
    command.limits.wall = Duration::from_millis(500);
    let (input, mut sink) = (
        Source::Bytes(&[0; 2 << 20]),
        Stalling(Duration::from_millis(700)),
    );
    let outcome = sandbox
        .run(&command, Input::From(input), Output::To(&mut sink))
        .unwrap();
    assert_eq!(outcome.ending, Ending::Exited(0));
}

fn a_program_and_a_referee_talk(sandbox: &Sandbox) {
    let program = shell("while read n; do echo $((n * 2)); done");
    let referee = shell("echo 21; read answer; exit $answer");
    let talk = sandbox.converse(&program, &referee).unwrap();
    assert_eq!(
        (talk.program.ending, talk.referee.ending),
        (Ending::Exited(0), Ending::Exited(42))
    );
    assert!(talk.referee_ended_first);
}

fn a_referee_may_write_to_a_program_that_has_left(sandbox: &Sandbox) {
    let referee = shell("cat; seq 100000 && exit 43");
    let talk = sandbox.converse(&shell(""), &referee).unwrap();
    assert_eq!(talk.referee.ending, Ending::Exited(43));
}

fn a_silent_program_runs_out_of_time_before_its_referee(sandbox: &Sandbox) {
    let mut program = shell("read question");
    program.limits.wall = Duration::from_millis(100);
    let talk = sandbox
        .converse(&program, &shell("read answer || exit 43"))
        .unwrap();
    assert_eq!(
        (talk.program.ending, talk.referee.ending),
        (Ending::WallLimit, Ending::Exited(43))
    );
    assert!(!talk.referee_ended_first);
}

fn the_callers_thinking_is_not_on_the_programs_clock(sandbox: &Sandbox) {
    let mut program = shell("while read n; do echo $((n * 2)); done");
    program.limits.wall = Duration::from_millis(300);
    let talk = sandbox.talk(&program, |dialogue| {
        let mut heard = Vec::new();
        for question in ["1\n", "21\n"] {
            std::thread::sleep(Duration::from_millis(400));
            dialogue.say(question.as_bytes());
            assert!(dialogue.listen(&mut heard));
        }
        heard
    });
    let (outcome, heard) = talk.unwrap();
    assert_eq!(
        (outcome.ending, &*heard),
        (Ending::Exited(0), &b"2\n42\n"[..])
    );
}

fn a_program_that_waits_for_a_waiting_caller_is_stopped_early(sandbox: &Sandbox) {
    let mut program = shell("read first; read second");
    program.limits.wall = Duration::from_secs(20);
    let talk = sandbox.talk(&program, |dialogue| {
        dialogue.say(b"1\n");
        dialogue.listen(&mut Vec::new())
    });
    let (outcome, answered) = talk.unwrap();
    assert_eq!((outcome.ending, answered), (Ending::WallLimit, false));
    assert!(outcome.wall < program.limits.wall);
}

fn a_dialogue_ends_whether_the_program_floods_or_never_reads(sandbox: &Sandbox) {
    for (script, ending) in [
        ("while echo 1; do :; done", Ending::OutputLimit),
        ("sleep 30", Ending::WallLimit),
        ("exit 3", Ending::Exited(3)),
    ] {
        let mut program = shell(script);
        (program.limits.wall, program.limits.output) = (Duration::from_millis(300), 1000);
        let talk = sandbox.talk(&program, |dialogue| dialogue.say(&[b'x'; 200_000]));
        assert_eq!(talk.unwrap().0.ending, ending, "{script}");
    }
}
