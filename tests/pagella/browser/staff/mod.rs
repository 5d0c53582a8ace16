//! The pages of assistants, instructors and admins.

mod forms;
mod journeys;
mod people;
mod scale;

use crate::campus::{DOUBLER, Server, User, doubling_assignment};

const DOUBLE: &str = "/courses/c/assignments/double";

/// The course `c` with one assignment, and its student `ada`, who has one graded upload.
struct Course {
    server: Server,
    instructor: User,
    student: User,
    upload: String,
}

impl Course {
    fn new() -> Self {
        let server = Server::start(&[]);
        server.create_course("c");
        let instructor = server.enrol("c", "teacher", "instructor");
        let student = server.enrol("c", "ada", "student");
        instructor
            .send("PUT", DOUBLE, doubling_assignment(&[]))
            .expect(201);
        let upload = student.submit(DOUBLE, DOUBLER);
        server.drain();
        Self {
            server,
            instructor,
            student,
            upload,
        }
    }

    /// Every page that a course's staff have.
    fn pages(&self) -> Vec<String> {
        let course = "assignments gradebook gradebook?sort=of-double&descending=true&condition=submitted \
                      members members/ada invitations board requests audit settings refreshes";
        let assignment = format!(
            "dashboard students students?fails=secret/big&order=total students/ada students/ada?view=report \
             uploads reviews statistics settings extensions versions files compare?before={0}&after={0}",
            self.upload
        );
        let course = course
            .split_whitespace()
            .map(|page| format!("/courses/c/{page}"));
        course
            .chain(
                assignment
                    .split_whitespace()
                    .map(|page| format!("{DOUBLE}/{page}")),
            )
            .collect()
    }
}
