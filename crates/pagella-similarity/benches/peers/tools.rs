//! The two tools, each from a class's files to the scores of its pairs.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use pagella_core::Files;
use pagella_similarity::{Comparison, Reader, Role, Work};

/// By two places in the class, the lower first.
pub type Scores = HashMap<(usize, usize), f64>;

pub fn work(reader: &mut Reader, name: &str, bytes: Vec<u8>) -> Work {
    let files = Files::from_iter([(name.to_owned(), bytes)]);
    Work::new(reader.read(&files).document, Role::Current)
}

pub fn scores(works: &[Work]) -> Scores {
    let pairs = Comparison::new(works).pairs().into_iter();
    pairs.map(|it| ((it.a, it.b), it.score.into())).collect()
}

pub fn pagella(files: &[PathBuf]) -> Scores {
    let mut reader = Reader::new(&Files::new());
    let read = |file: &PathBuf| {
        work(
            &mut reader,
            &file.to_string_lossy(),
            fs::read(file).unwrap(),
        )
    };
    scores(&files.iter().map(read).collect::<Vec<_>>())
}

/// The command line that runs Dolos on the files of a folder.
pub fn dolos_command(library: &Path, folder: &Path) -> Vec<String> {
    let script = concat!(
        include_str!("dolos.js"),
        "const [library, folder] = process.argv.slice(1);",
        "const names = (await import('node:fs')).readdirSync(folder);",
        "await compare(library, names.map((name) => `${folder}/${name}`));"
    );
    let [library, folder] = [library, folder].map(|path| path.to_string_lossy());
    let words = [
        "node",
        "--input-type=module",
        "-e",
        script,
        &library,
        &folder,
    ];
    words.map(String::from).into()
}

pub fn dolos(library: &Path, files: &[PathBuf]) -> Scores {
    let folder = tempfile::tempdir().unwrap();
    for (place, file) in files.iter().enumerate() {
        let copy = folder.path().join(place.to_string());
        fs::copy(file, copy.with_extension(file.extension().unwrap())).unwrap();
    }
    let words = dolos_command(library, folder.path());
    let output = Command::new(&words[0]).args(&words[1..]).output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let pair = |row: &str| {
        let cells: Vec<_> = row.split(',').collect();
        let [a, b] = [0, 1].map(|at| {
            cells[at]
                .split('.')
                .next()
                .unwrap()
                .parse::<usize>()
                .unwrap()
        });
        ((a.min(b), a.max(b)), cells[2].parse().unwrap())
    };
    let csv = String::from_utf8(output.stdout).unwrap();
    csv.lines().skip(1).map(pair).collect()
}
