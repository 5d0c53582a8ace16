use std::process::Command;

use super::program;
use crate::campus::{solution, zip};
use crate::folder::Folder;

fn rows(folder: &Folder, args: &[&str]) -> Vec<(String, String, f64)> {
    let printed = folder.pagella(&[&["similarity", "--csv"], args].concat());
    printed.expect(0, &["a,b,similarity\n"]);
    let mut sheet = csv::Reader::from_reader(printed.stdout.as_bytes());
    sheet.deserialize().map(Result::unwrap).collect()
}

fn row(a: &str, b: &str, score: f64) -> (String, String, f64) {
    (a.into(), b.into(), score)
}

#[test]
fn files_folders_and_archives_are_each_one_submission_and_the_starter_is_none() {
    let starter = program(100, 40);
    let work = |student| starter.clone() + &program(student, 10);
    let folder = Folder::with(&[
        ("class/given.py", &starter),
        ("class/Rossi, \"M\".py", &work(1)),
        ("class/two/src/main.py", &work(2)),
        ("class/.DS_Store", ""),
    ]);
    folder.write("class/three.zip", zip([("a.py", work(1).as_bytes())]));

    let found = rows(&folder, &["class", "--starter", "class/given.py"]);

    assert_eq!(found[0], row("Rossi, \"M\".py", "three.zip", 1.0));
    assert_eq!(found.len(), 3);
    assert!(found[1].2 < 0.2, "{found:?}");
    let printed = folder.pagella(&["similarity", "class", "--starter", "class/given.py"]);
    printed.expect(
        0,
        &["compared: 3.", "100%", ".py:41-50  three.zip/a.py:41-50"],
    );
}

#[test]
fn a_moodle_download_is_grouped_by_student_packed_or_not() {
    let [first, second, other] = [1, 2, 3].map(|student| program(student, 10));
    let entries = [
        ("Niccolò Re_1_assignsubmission_file_a.py", &first),
        ("Niccolò Re_1_assignsubmission_file_b.py", &second),
        ("Ugo Re_2_assignsubmission_file/x.py", &second),
        ("Ugo Re_2_assignsubmission_file/y.py", &first),
        ("Ugo Re_3_assignsubmission_file/a.py", &other),
    ];
    let folder = Folder::with(&[]);
    folder.write(
        "class.zip",
        zip(entries.map(|(name, text)| (name, text.as_bytes()))),
    );
    for (name, text) in entries {
        folder.write(&format!("class/{name}"), text);
    }

    let (packed, unpacked) = (rows(&folder, &["class.zip"]), rows(&folder, &["class"]));

    assert_eq!(packed[0], row("Niccolò Re_1", "Ugo Re_2", 1.0));
    assert_eq!(
        unpacked[0],
        row(entries[0].0, "Ugo Re_2_assignsubmission_file", 1.0)
    );
    assert_eq!((packed.len(), unpacked.len()), (3, 3));
}

#[test]
fn what_cannot_be_compared_is_listed_and_spoils_nothing_else() {
    let endless = ".macro a\nnop\nnop\n.end_macro\n".to_owned() + &"a\n".repeat(60_000);
    let folder = Folder::with(&[
        ("class/a/main.py", &program(1, 10)),
        ("class/a/data.py", &"x = 1\n".repeat(2_000_000)),
        ("class/b.py", &program(1, 10)),
        ("class/binary.c", "\0\0\0"),
        ("class/broken.zip", "no"),
        ("class/empty.java", ""),
        ("class/long.asm", &endless),
        ("class/tiny.py", "print(1)"),
    ]);
    std::os::unix::fs::symlink(folder.path("class"), folder.path("class/a/loop")).unwrap();

    folder.pagella(&["similarity", "class", "--csv"]).expect(
        0,
        &[
            "a,b.py,1.0000\n",
            "a/data.py: too large",
            "a/loop: not a regular file",
            "binary.c: binary",
            "neither a zip",
            "empty.java: empty",
            "tiny.py: tiny",
        ],
    );
    for (args, cause) in [
        (&["nowhere"][..], "cannot read nowhere"),
        (
            &["class", "--starter", "nowhere.c"],
            "cannot read nowhere.c",
        ),
        (&["class/b.py"], "not a whole zip"),
    ] {
        folder
            .pagella(&[&["similarity"], args].concat())
            .expect(2, &[cause]);
    }
}

#[test]
fn an_assignments_solutions_known_sources_and_earlier_years_are_compared_too() {
    let folder = Folder::with(&[
        ("class/b.py", &program(1, 10)),
        ("class/c.py", &program(2, 10)),
        ("2025/old.py", &program(1, 10)),
        ("found.py", &program(2, 10)),
    ]);
    folder.write("class/a.asm", solution("accepted/plain"));

    let given = [
        "--assignment",
        "othello",
        "--earlier",
        "2025",
        "--known",
        "found.py",
    ];
    let found = rows(&folder, &[&["class"], &given[..]].concat());

    let copies = [
        row("a.asm", "solutions/accepted/plain.asm", 1.0),
        row("b.py", "2025/old.py", 1.0),
        row("c.py", "found.py", 1.0),
    ];
    assert_eq!(found[..3], copies);
    assert!(found[3].2 < 0.5, "{found:?}");
}

#[test]
fn fifteen_hundred_files_are_grouped_by_student_in_bounded_memory() {
    let folder = Folder::with(&[]);
    for file in 0..1500 {
        // Everyone has the same file twice, and the last student has the first's files.
        let (student, part) = (file / 5, file % 5);
        let text = program(student % 299 * 5 + part % 4, 6);
        folder.write(&format!("class/s{student:03}/part{part}.py"), text);
    }

    let script = "ulimit -S -d 262144 && exec \"$0\" similarity \"$1\" --csv";
    let mut command = Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_pagella")]);
    let output = command.arg(folder.path("class")).output().unwrap();

    assert!(output.status.success(), "{output:?}");
    let csv = String::from_utf8(output.stdout).unwrap();
    let rows: Vec<_> = csv.lines().skip(1).collect();
    assert_eq!(rows[0], "s000,s299,1.0000");
    assert!(rows[1][10..] < *"0.4", "{}", rows[1]);
    assert!(rows.len() <= 300 * 299 / 2 && rows.iter().all(|row| row[..4] < row[5..9]));
}
