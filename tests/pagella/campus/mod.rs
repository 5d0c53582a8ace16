//! A real server on a database of its own, and people who call it.

mod database;
mod reply;
mod server;
mod smtp;
mod user;
mod worker;

use std::io::{Cursor, Read, Write};

pub use database::{Database, stop_postgres};
pub use reply::Reply;
pub use server::{ADMIN_TOKEN, Server, eventually, pagella};
pub use smtp::Smtp;
pub use user::User;
pub use worker::{Worker, descendants, is_running};

/// The Othello assignment of the demo course.
pub const OTHELLO: &str = "/courses/demo/assignments/othello";

/// One of the Othello solutions that we ship, such as `accepted/plain`.
pub fn solution(name: &str) -> Vec<u8> {
    let solutions = pagella_grader::builtin::solutions("othello").unwrap();
    solutions.get(name).unwrap().to_vec()
}

/// A MIPS program that prints twice the number that it reads.
pub const DOUBLER: &str = "li $v0, 5\nsyscall\nadd $a0, $v0, $v0\nli $v0, 1\nsyscall\n";

/// An assignment that `DOUBLER` solves, with `changes` laid over its files.
pub fn doubling_assignment(changes: &[(&str, &str)]) -> Vec<u8> {
    let mut files = std::collections::BTreeMap::from([
        (
            "assignment.toml",
            "title = 'Double'\nlanguages = ['mips']\n",
        ),
        ("tests/public/one.in", "1\n"),
        ("tests/public/one.out", "2\n"),
        ("tests/secret/big.in", "7654321\n"),
        ("tests/secret/big.out", "15308642\n"),
    ]);
    files.extend(changes.iter().copied());
    zip(files
        .into_iter()
        .map(|(name, text)| (name, text.as_bytes())))
}

pub fn zip<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive
            .start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn unzip(bytes: &[u8]) -> std::collections::BTreeMap<String, Vec<u8>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    (0..archive.len())
        .map(|index| {
            let mut file = archive.by_index(index).unwrap();
            let mut content = Vec::new();
            file.read_to_end(&mut content).unwrap();
            (file.name().unwrap().to_string(), content)
        })
        .collect()
}

/// Writes `key.pem` and a self-signed `certificate.pem` for 127.0.0.1 into a folder.
pub fn certify_loopback(folder: &std::path::Path) {
    let certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 \
        -keyout key.pem -out certificate.pem -subj /CN=localhost \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE";
    let made = std::process::Command::new("openssl")
        .args(certificate.split(' '))
        .current_dir(folder)
        .output()
        .unwrap();
    assert!(made.status.success(), "{made:?}");
}
