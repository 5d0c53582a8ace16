//! Statements and notices appear as they were written, with their files and with no secret one.

mod files;
mod icpc;
mod markdown;

use crate::browser::Visitor;
use crate::campus::{Reply, Server, User, doubling_assignment};

const DOUBLE: &str = "/courses/c/assignments/double";

/// A course whose one assignment has these files too, and a student of it.
struct Course {
    server: Server,
    student: User,
    /// What the upload said of the folder.
    notes: String,
}

impl Course {
    fn with(files: &[(&str, &str)]) -> Self {
        Self::with_archive(doubling_assignment(files))
    }

    fn with_archive(archive: Vec<u8>) -> Self {
        let server = Server::start(&[]);
        server.create_course("c");
        let published = server
            .admin()
            .send("PUT", DOUBLE, archive)
            .expect(201)
            .json();
        let notes = published["notes"].as_array().unwrap().iter();
        Self {
            notes: notes
                .map(|it| it.as_str().unwrap().to_owned() + "\n")
                .collect(),
            student: server.enrol("c", "ada", "student"),
            server,
        }
    }

    fn visitor(&self) -> Visitor {
        Visitor::new(&self.server, &self.student)
    }

    /// A file of the statement, from the pages and from the API.
    fn file(&self, name: &str) -> [Reply; 2] {
        let path = format!("{DOUBLE}/statement/{name}");
        [self.visitor().get(&path), self.student.get(&path)]
    }
}
