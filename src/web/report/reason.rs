//! Why a test failed, in the visitor's language.

use pagella_core::{Forbidden, Reason};

use crate::web::Visit;
use crate::web::source::marks;

pub fn describe(v: &Visit, reason: &Reason) -> String {
    let text = match reason {
        Reason::Difference(first) => match (&first.expected, &first.printed) {
            (None, _) => v.t("reason-too-long"),
            (_, None) => v.t("reason-too-short"),
            _ => v.t("reason-difference"),
        }
        .with("line", first.line),
        Reason::BlankLines(first) => v.t("reason-blank-lines").with("line", first.line),
        Reason::Checker { message } => return marks::translate(v, message),
        // Its second line quotes the source, which the page shows in place.
        Reason::Fault { message } => {
            return marks::translate(v, message.lines().next().unwrap_or_default());
        }
        Reason::Exit { code } => v.t("reason-exit").with("code", code),
        Reason::Signal { number } => v.t("reason-signal").with("number", number),
        Reason::Forbidden { attempt, ending } => {
            let refusal = match attempt {
                Forbidden::Process => v.t("forbidden-process"),
                Forbidden::Network => v.t("forbidden-network"),
                Forbidden::Signal => v.t("forbidden-signal"),
                Forbidden::Read { path } => v.t("forbidden-read").with("path", path),
                Forbidden::Write { path } => v.t("forbidden-write").with("path", path),
                Forbidden::Call { name } => v.t("forbidden-call").with("name", name),
            };
            return format!("{} {refusal}", describe(v, ending));
        }
        Reason::ClosedHarness => v.t("reason-closed-harness"),
        Reason::CpuLimit { milliseconds } => v.t("reason-cpu").with("ms", v.number(milliseconds)),
        Reason::WallLimit { milliseconds } => v.t("reason-wall").with("ms", v.number(milliseconds)),
        Reason::StepLimit { steps } => v.t("reason-steps").with("steps", v.number(steps)),
        Reason::MemoryLimit { mib } => v.t("reason-memory").with("mib", v.number(mib)),
        Reason::OutputLimit { kib } => v.t("reason-output").with("kib", v.number(kib)),
        Reason::IllegalMove {
            game,
            answer,
            message,
        } => v
            .t("reason-illegal-move")
            .with("game", game)
            .with("answer", answer)
            .with("why", v.sentence(message)),
        Reason::NoAnswer { game } => v.t("reason-no-answer").with("game", game),
        Reason::LeftMatch { game } => v.t("reason-left-match").with("game", game),
        Reason::DiskLimit => v.t("reason-disk"),
        Reason::TaskLimit => v.t("reason-tasks"),
        Reason::Gate { group } => v.t("reason-gate").with("group", group),
    };
    text.to_string()
}
