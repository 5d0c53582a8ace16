//! A term's worth of rows. One program is really graded, and SQL multiplies it.

use std::fmt::Write;

use crate::campus::{DOUBLER, Server, doubling_assignment, pagella};

const SETTINGS: &str =
    "title = 'Double'\nlanguages = ['mips']\n[bonus]\nsteps = [{at_most = 9, points = 2}]\n";

/// The course `c`, where each student has made 10 attempts at each of `a0` to `a9`.
pub fn course(students: usize) -> Server {
    let first = Server::start(&[]);
    first.create_course("c");
    let admin = first.admin();
    let mut roster = String::from("username,name,email\n");
    for number in 0..students {
        writeln!(
            roster,
            "s{number:04},Sample Student {number},s{number:04}@example.org"
        )
        .unwrap();
    }
    admin.send("POST", "/courses/c/roster", roster).expect(200);
    for number in 0..10 {
        let folder = doubling_assignment(&[("assignment.toml", SETTINGS)]);
        admin
            .send("PUT", &format!("/courses/c/assignments/a{number}"), folder)
            .expect(201);
    }
    admin.report(&admin.submit("/courses/c/assignments/a0", DOUBLER));
    first.database().sql(include_str!("seed.sql"));
    first.database().sql("vacuum analyze");
    assert_eq!(first.database().count("submissions"), students * 100 + 1);
    // A new process, so that its peak memory is that of what is measured.
    first.twin_from(pagella().arg("serve").env("PAGELLA_LOG", "error"))
}
