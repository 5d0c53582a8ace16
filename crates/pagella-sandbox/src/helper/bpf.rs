//! Turns a table of system calls into a seccomp filter.
//!
//! The kernel's time to install a filter grows with its length, and every run pays it. Runs of
//! consecutive numbers share two instructions here, where seccompiler spends five on each call.

use libc::{BPF_ABS, BPF_JEQ, BPF_JGE, BPF_JGT, BPF_JMP, BPF_JSET, BPF_LD, BPF_RET, BPF_W, c_long};
use seccompiler::sock_filter;

#[cfg(target_arch = "x86_64")]
const AUDIT_ARCH: u32 = 0xC000_003E;
#[cfg(target_arch = "aarch64")]
const AUDIT_ARCH: u32 = 0xC000_00B7;

/// Offsets in `struct seccomp_data`. An argument's low half comes first.
const NUMBER: u32 = 0;
const ARCH: u32 = 4;
const ARGUMENTS: u32 = 16;

pub const ALLOW: u32 = libc::SECCOMP_RET_ALLOW;
pub const KILL: u32 = libc::SECCOMP_RET_KILL_PROCESS;

/// C libraries know how to fall back from ENOSYS.
pub const DENY: u32 = fail(libc::ENOSYS);

/// The call returns 0 without being made.
pub const PRETEND: u32 = fail(0);

/// The call waits for the supervisor's answer.
pub const ASK: u32 = libc::SECCOMP_RET_USER_NOTIF;

pub const fn fail(error: libc::c_int) -> u32 {
    libc::SECCOMP_RET_ERRNO | error as u32
}

/// A test of the argument with the given index. Only `Above` looks at its high half.
#[derive(Clone, Copy)]
pub enum Test {
    Is(u32, u32),
    HasAny(u32, u32),
    HasNone(u32, u32),
    Above(u32, u64),
}

/// A call whose fate depends on its arguments: the action of the first case whose tests all
/// hold, or else that of unlisted calls.
pub struct Rule {
    pub call: c_long,
    pub cases: Vec<(Vec<Test>, u32)>,
}

impl Rule {
    /// Takes `action` when no other case holds.
    pub fn or(mut self, action: u32) -> Self {
        self.cases.push((Vec::new(), action));
        self
    }
}

/// A filter that applies `rules`, then the action of each of `lists`, and to the rest `unlisted`.
pub fn compile(rules: &[Rule], lists: &[(Vec<c_long>, u32)], unlisted: u32) -> Vec<sock_filter> {
    let mut code = vec![
        load(ARCH),
        jump(BPF_JEQ, AUDIT_ARCH, 1, 0),
        finish(DENY),
        load(NUMBER),
    ];
    for rule in rules {
        let mut body: Vec<_> = rule
            .cases
            .iter()
            .flat_map(|(tests, then)| case(tests, *then))
            .collect();
        body.push(finish(unlisted));
        code.push(jump(BPF_JEQ, rule.call as u32, 0, body.len()));
        code.extend(body);
    }
    for (calls, action) in lists {
        let mut calls = calls.clone();
        calls.sort_unstable();
        let runs: Vec<_> = calls.chunk_by(|call, next| next - call <= 1).collect();
        for (index, run) in runs.iter().enumerate() {
            let to_miss = 2 * (runs.len() - index - 1);
            code.push(jump(BPF_JGT, run[run.len() - 1] as u32, 1, 0));
            code.push(jump(BPF_JGE, run[0] as u32, to_miss + 1, to_miss));
        }
        code.extend([jump(BPF_JGE, 0, 1, 1), finish(*action)]);
    }
    code.push(finish(unlisted));
    code
}

/// Built from its end, so that each test knows how far to jump when it fails.
fn case(tests: &[Test], action: u32) -> Vec<sock_filter> {
    tests.iter().rev().fold(vec![finish(action)], |rest, test| {
        let low = |argument| load(ARGUMENTS + 8 * argument);
        let fail = rest.len();
        let code = match *test {
            Test::Is(argument, value) => vec![low(argument), jump(BPF_JEQ, value, 0, fail)],
            Test::HasAny(argument, bits) => vec![low(argument), jump(BPF_JSET, bits, 0, fail)],
            Test::HasNone(argument, bits) => vec![low(argument), jump(BPF_JSET, bits, fail, 0)],
            Test::Above(argument, value) => vec![
                load(ARGUMENTS + 8 * argument + 4),
                jump(BPF_JGT, (value >> 32) as u32, 3, 0),
                jump(BPF_JEQ, (value >> 32) as u32, 0, fail + 2),
                low(argument),
                jump(BPF_JGT, value as u32, 0, fail),
            ],
        };
        [code, rest].concat()
    })
}

fn load(offset: u32) -> sock_filter {
    sock_filter {
        code: (BPF_LD | BPF_W | BPF_ABS) as u16,
        jt: 0,
        jf: 0,
        k: offset,
    }
}

fn jump(comparison: u32, k: u32, if_true: usize, if_false: usize) -> sock_filter {
    let short = |skip| u8::try_from(skip).expect("the tables are far too small for a long jump");
    sock_filter {
        code: (BPF_JMP | comparison) as u16,
        jt: short(if_true),
        jf: short(if_false),
        k,
    }
}

fn finish(action: u32) -> sock_filter {
    sock_filter {
        code: BPF_RET as u16,
        jt: 0,
        jf: 0,
        k: action,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the kernel would answer to a call with this first argument.
    fn answer(filter: &[sock_filter], arch: u32, call: u32, argument: u64) -> u32 {
        let data = [call, arch, 0, 0, argument as u32, (argument >> 32) as u32];
        let (mut at, mut value) = (0, 0);
        loop {
            let sock_filter { code, jt, jf, k } = filter[at];
            at += 1;
            let holds = match u32::from(code) {
                BPF_RET => return k,
                code if code == BPF_JMP | BPF_JEQ => value == k,
                code if code == BPF_JMP | BPF_JGT => value > k,
                code if code == BPF_JMP | BPF_JGE => value >= k,
                code if code == BPF_JMP | BPF_JSET => value & k != 0,
                _ => {
                    value = data[k as usize / 4];
                    continue;
                }
            };
            at += usize::from(if holds { jt } else { jf });
        }
    }

    #[test]
    fn exactly_the_listed_calls_of_this_architecture_pass() {
        let listed = vec![9, 0, 1, 2, 2, 4, 7, 8, 439];
        let filter = compile(&[], &[(listed.clone(), ALLOW), (vec![3, 500], ASK)], DENY);
        for call in (0..600).chain([0x4000_0001, u32::MAX]) {
            let expected = if listed.contains(&call.into()) {
                ALLOW
            } else if [3, 500].contains(&call) {
                ASK
            } else {
                DENY
            };
            assert_eq!(answer(&filter, AUDIT_ARCH, call, 0), expected, "{call}");
            assert_eq!(answer(&filter, 0x4000_0003, call, 0), DENY);
        }
    }

    #[test]
    fn the_first_case_that_holds_decides() {
        const LIMIT: u64 = (2 << 32) + 8;
        let cases = vec![
            (vec![Test::Above(0, LIMIT), Test::HasNone(0, 2)], KILL),
            (vec![Test::Is(0, 8)], ALLOW),
            (vec![Test::HasAny(0, 4)], ALLOW),
        ];
        let filter = compile(&[Rule { call: 5, cases }], &[(vec![6], ALLOW)], DENY);
        for argument in (0..4).flat_map(|high| (0..20).map(move |low| (high << 32) + low)) {
            let expected = match argument {
                _ if argument > LIMIT && argument & 2 == 0 => KILL,
                _ if argument as u32 == 8 || argument & 4 != 0 => ALLOW,
                _ => DENY,
            };
            assert_eq!(
                answer(&filter, AUDIT_ARCH, 5, argument),
                expected,
                "{argument:x}"
            );
            assert_eq!(answer(&filter, AUDIT_ARCH, 6, argument), ALLOW);
        }
    }
}
