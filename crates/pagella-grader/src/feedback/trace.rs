//! From the simulator's trace to a report's profile and trail. It runs inside the sandbox.

use pagella_core::Details;
use pagella_core::feedback::{Call, LabelCost, LineCost, Loop, Profile, SourceLine, Trail};
use pagella_core::text::excerpt;
use pagella_mips::{Location, Trace};

/// How much of a source line or a name is kept.
const TEXT_BYTES: usize = 120;

/// Adds the trace to `details`, without the lines and labels of the `hidden` files.
pub(crate) fn add(details: &mut Details, trace: &Trace, hidden: &[String]) {
    let line = |location: &Location| {
        (!hidden.contains(&location.file)).then(|| SourceLine {
            file: location.file.clone(),
            line: location.line,
            text: short(location.text.trim()),
        })
    };
    let lines = trace.lines.iter().filter_map(|cost| {
        Some(LineCost {
            source: line(&cost.location)?,
            instructions: cost.count,
        })
    });
    let labels = trace.labels.iter().filter_map(|cost| {
        Some(LabelCost {
            label: short(as_written(&cost.label, &cost.location)),
            file: line(&cost.location)?.file,
            instructions: cost.count,
        })
    });
    let profile = Profile::new(details.instructions.unwrap_or(0), lines, labels);
    details.profile = Some(Box::new(profile));

    let calls = trace.calls.iter().filter_map(|call| {
        Some(Call {
            from: line(&call.location)?,
            callee: call.callee.as_deref().map(short),
            times: call.times,
        })
    });
    let stuck_in = trace.stuck_in.as_ref().and_then(|found| {
        Some(Loop {
            label: found.label.as_deref().map(short),
            first: line(&found.first)?,
            last: line(&found.last)?,
        })
    });
    let trail = Trail {
        stuck_in,
        calls: calls.collect(),
    };
    details.trail = (trail != Trail::default()).then(|| Box::new(trail));
}

/// Each use of a macro gets its own copy of a label, such as `done_M3`; they count as one.
fn as_written<'a>(label: &'a str, definition: &Location) -> &'a str {
    match label.rsplit_once("_M") {
        Some((written, _)) if !definition.text.contains(label) => written,
        _ => label,
    }
}

fn short(text: &str) -> String {
    excerpt(text.as_bytes(), TEXT_BYTES)
}
