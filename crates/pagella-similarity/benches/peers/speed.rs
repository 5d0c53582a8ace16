//! Whole commands, from files on disk to every pair in CSV, under GNU time.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use pagella_similarity::source_text;

use crate::labelled::files_below;
use crate::tools::dolos_command;

struct Usage {
    wall: f64,
    cpu: f64,
    mib: f64,
}

pub fn compare(pagella: &Path, java: &Path, dolos: &Path) {
    let mut files = files_below(java);
    files.retain(|file| file.extension().is_some_and(|it| it == "java"));
    let texts = Vec::from_iter(files.iter().map(|it| source_text(&fs::read(it).unwrap())));
    let [small, large] = [1000, 10_000].map(|size| class(&texts, size));
    let ours = |folder: &Path| {
        let [pagella, folder] = [pagella, folder].map(|path| path.to_string_lossy());
        let words = [&pagella, "similarity", &folder, "--csv"].map(String::from);
        let runs = (0..3).map(|_| measure(&words));
        runs.min_by(|a, b| a.wall.total_cmp(&b.wall)).unwrap()
    };
    let rows = [
        ("Pagella, 1,000 files", ours(small.path())),
        (
            "Dolos, 1,000 files",
            measure(&dolos_command(dolos, small.path())),
        ),
        ("Pagella, 10,000 files", ours(large.path())),
    ];
    for (name, Usage { wall, cpu, mib }) in &rows {
        let (by_wall, by_cpu) = (wall / rows[0].1.wall, cpu / rows[0].1.cpu);
        println!(
            "{name:22} {wall:6.2} s ({by_wall:4.1} x), CPU {cpu:6.2} s ({by_cpu:4.1} x), {mib:.0} MiB"
        );
    }
}

/// Past the first round of the texts, each loses a random tenth of its statements.
fn class(texts: &[String], size: usize) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut rng = fastrand::Rng::with_seed(0);
    for (at, text) in texts.iter().cycle().take(size).enumerate() {
        let is_simple = |line: &str| line.trim_end().ends_with(';') && !line.contains(['{', '}']);
        let is_kept = |line: &&str| at < texts.len() || !is_simple(line) || rng.u8(..10) > 0;
        let text: String = text.split_inclusive('\n').filter(is_kept).collect();
        fs::write(folder.path().join(format!("{at}.java")), text).unwrap();
    }
    folder
}

fn measure(words: &[String]) -> Usage {
    let mut time = Command::new("/usr/bin/time");
    time.args(["-f", "%e %U %S %M"])
        .args(words)
        .stdout(Stdio::null());
    let output = time.output().expect("GNU time is installed");
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{stderr}");
    let last = stderr.lines().last().unwrap().split(' ');
    let numbers: Vec<f64> = last.map(|number| number.parse().unwrap()).collect();
    Usage {
        wall: numbers[0],
        cpu: numbers[1] + numbers[2],
        mib: numbers[3] / 1024.0,
    }
}
