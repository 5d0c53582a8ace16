//! An uploaded zip, tar or tar.gz. What is unpacked stays within its limits and its folder.
#![no_main]

use pagella_grader::upload::{Limits, unpack};

const LIMITS: Limits = Limits {
    files: 8,
    bytes: 1 << 16,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(files) = unpack(vec![("upload.zip".into(), bytes.into())], LIMITS) else {
        return;
    };
    assert!((1..=LIMITS.files).contains(&files.len()));
    assert!(files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() <= LIMITS.bytes);
    for name in files.names() {
        let mut parts = name.split(['/', '\\']);
        assert!(parts.all(|part| !matches!(part, "" | "." | "..")), "{name}");
    }
});
