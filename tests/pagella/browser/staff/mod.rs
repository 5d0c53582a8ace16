//! The pages of assistants, instructors and admins.

mod colleagues;
mod consequences;
mod forms;
mod journeys;
mod keeping;
mod naming;
mod people;
mod publishing;
mod scale;

use serde_json::json;

use crate::browser::Visitor;
use crate::campus::{DOUBLER, Server, User, doubling_assignment};

const DOUBLE: &str = "/courses/c/assignments/double";

/// Fields that are written as `name=value&…`.
fn fields(text: &str) -> Vec<(&str, &str)> {
    let fields = text.split('&').filter_map(|field| field.split_once('='));
    fields.collect()
}

/// The course `c` with one assignment, and its student `ada`, who has one graded upload.
struct Course {
    server: Server,
    instructor: User,
    student: User,
    upload: String,
}

impl Course {
    fn new() -> Self {
        Self::on(Server::start(&[]))
    }

    fn on(server: Server) -> Self {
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

    fn visitor(&self, user: &User) -> Visitor {
        Visitor::new(&self.server, user)
    }

    /// An address below the course, where `@` is the assignment.
    fn address(short: &str) -> String {
        format!("/courses/c/{}", short.replace('@', "assignments/double"))
    }

    /// Each item is worth 5 points.
    fn set_rubric(&self, slugs: &[&str]) {
        let item = |slug| json!({"slug": slug, "title": slug, "max_points": 5});
        let rubric = json!({"items": Vec::from_iter(slugs.iter().map(item))});
        let path = format!("{DOUBLE}/rubric");
        self.instructor
            .send("PUT", &path, rubric.to_string())
            .expect(200);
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
