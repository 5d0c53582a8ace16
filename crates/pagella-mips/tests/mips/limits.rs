//! Sources that would take unbounded time or memory are refused, with the reason.

use crate::first_error;

#[track_caller]
fn refused(files: &[(&str, &str)], reason: &str) {
    let error = first_error(files);
    assert!(error.message.contains(reason), "{error}");
}

/// Forty macros, each calling the last one twice.
fn doubling_macros(body: &str) -> String {
    let doubled = (0..40).map(|n| format!(".macro m{}\nm{n}\nm{n}\n.end_macro\n", n + 1));
    format!(
        ".macro m0\n{body}\n.end_macro\n{}m40",
        doubled.collect::<String>()
    )
}

#[test]
fn text_that_expands_without_end_is_refused() {
    let doubling_names: String = (0..40)
        .map(|n| format!(".eqv n{n} n{0} n{0}\n", n + 1))
        .collect();
    for (text, reason) in [
        (".macro m\nm\n.end_macro\nm", "calls itself"),
        (
            ".macro a\nb2\n.end_macro\n.macro b2\na\n.end_macro\na",
            "calls itself",
        ),
        (".eqv X Y\n.eqv Y X\nli $t0, X", "never ends"),
        (".eqv A A", "stand for itself"),
        (&doubling_macros("nop"), "100,000 basic instructions"),
        (&doubling_macros("here:"), "too many labels"),
        (&doubling_macros(""), "32 MiB"),
        (&format!("{doubling_names}.data\nn0"), "32 MiB"),
    ] {
        refused(&[("p.asm", text)], reason);
    }
}

#[test]
fn data_that_cannot_fit_is_refused() {
    for text in [
        ".space 2000000000",
        ".word 0:2000000000",
        ".space 5000000\n.byte 1",
    ] {
        refused(&[("p.asm", &format!(".data\n{text}"))], "4 MiB");
    }
    refused(
        &[("p.asm", &".data 0x10010000\n.word 0:1000000\n".repeat(1000))],
        "32 MiB",
    );
}

#[test]
fn an_include_stays_inside_the_submission() {
    for path in [
        "/etc/passwd",
        "../p.asm",
        "a/../../p.asm",
        "..\\p.asm",
        "C:\\p.asm",
    ] {
        refused(
            &[("p.asm", &format!(".include \"{path}\""))],
            "outside the submission",
        );
    }
    refused(
        &[("p.asm", ".include \"q.asm\"")],
        "not among the program's files",
    );
}

#[test]
fn an_include_cannot_lead_back_to_its_file() {
    refused(&[("p.asm", ".include \"./p.asm\"")], "includes itself");
    refused(
        &[
            ("p.asm", ".include \"q.asm\""),
            ("q.asm", ".include \"p.asm\""),
        ],
        "includes itself",
    );
}

#[test]
fn includes_that_multiply_are_refused() {
    let text = |n| format!(".include \"x/../{n}\"\n.include \"y/../{n}\"");
    let mut files: Vec<(String, String)> = (0..25).map(|n| (n.to_string(), text(n + 1))).collect();
    files.push(("25".into(), "#".repeat(1 << 20)));
    let files: Vec<(&str, &str)> = files
        .iter()
        .map(|(name, text)| (&**name, &**text))
        .collect();
    refused(&files, "32 MiB");
}

#[test]
fn too_much_source_or_none_is_refused() {
    refused(&[("p.asm", &"#".repeat(5 << 20))], "4 MiB");
    refused(&[("p.asm", &"(".repeat(1 << 20))], "512 KiB");
    refused(&[], "no source file");
}
