//! The starter code, as a student gets it.

use std::process::Command;

use pagella_engines::project_number::NAMES;

use crate::campus::{Server, unzip};
use crate::folder::Folder;

#[test]
fn every_starter_compiles_as_downloaded_by_the_statements_own_command() {
    let server = Server::start(&[]);
    server.create_course("c");
    let admin = server.admin();
    for name in NAMES {
        let path = format!("/courses/c/assignments/{name}");
        admin
            .send("PUT", &format!("{path}?builtin={name}"), "")
            .expect(201);
        let handout = unzip(&admin.get(&format!("{path}/handout.zip")).expect(200).body);
        let folder = Folder::with(&[]);
        handout
            .iter()
            .for_each(|(name, bytes)| folder.write(name, bytes));

        let [command, in_italian] = ["en", "it"].map(|language| {
            let statement = str::from_utf8(&handout[&format!("statement.{language}.md")]).unwrap();
            statement
                .lines()
                .find(|line| line.starts_with("g++ "))
                .unwrap()
        });
        assert_eq!(command, in_italian);
        let mut shell = Command::new("sh");
        let ran = shell
            .args(["-c", command])
            .current_dir(folder.path("starter"));
        let output = ran.output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{name}");
        assert!(folder.path("starter/program").is_file(), "{name}");
    }
}
