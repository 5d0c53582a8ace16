mod command;
mod service;

use serde_json::{Value, json};

use crate::campus::{Server, User, doubling_assignment};

/// A Python program of `lines` statements, unlike that of any other `student`.
fn program(student: u64, lines: usize) -> String {
    let mut random = pagella_engines::seeded::Seeded::from_seed(student);
    let mut line = || {
        let [p, q, r] = [(); 3].map(|()| ["+", "-", "*", "//", "%", "&", "^"][random.below(7)]);
        let [x, y] = [(); 2].map(|()| ["a", "b[a]", "len(b)", "-c"][random.below(4)]);
        format!("c = {x} {p} {} {q} {y} {r} a\n", random.below(1000))
    };
    (0..lines).map(|_| line()).collect()
}

pub const TASK: &str = "/courses/c/assignments/task";

/// The course `c`, with a Python assignment that has starter code and a solution.
pub struct Class {
    pub server: Server,
    pub teacher: User,
}

impl Class {
    /// The work that is the assignment's own solution.
    pub const SOLUTION: u64 = 99;

    pub fn new() -> Self {
        Self::on(Server::start(&[]))
    }

    fn on(server: Server) -> Self {
        server.create_course("c");
        let teacher = server.enrol("c", "teacher", "instructor");
        let assignment = doubling_assignment(&[
            ("assignment.toml", "title = 'Task'\nlanguages = ['python']"),
            ("starter/main.py", &Self::starter()),
            ("solutions/accepted/main.py", &Self::work(Self::SOLUTION)),
        ]);
        teacher.send("PUT", TASK, assignment).expect(201);
        Self { server, teacher }
    }

    fn starter() -> String {
        "print(2 * int(input()))\nexit()\n".to_owned() + &program(100, 18)
    }

    /// The starter's 20 lines, and 12 that depend on `work`.
    pub fn work(work: u64) -> String {
        Self::starter() + &program(work, 12)
    }

    /// Enrols a student, who hands in that work.
    pub fn hand_in(&self, username: &str, work: u64) -> String {
        let student = self.server.enrol("c", username, "student");
        let reply = student.upload(TASK, &[("main.py", Self::work(work).as_bytes())]);
        reply.expect(202).json()["id"].as_str().unwrap().into()
    }

    /// Runs a comparison, and returns its pairs.
    fn compare(&self) -> Vec<Value> {
        let check = self
            .teacher
            .post(&format!("{TASK}/similarity?wait=90"), json!({}));
        assert_eq!(check.expect(202).json()["status"], "finished");
        self.teacher.list(&format!("{TASK}/similarity/pairs"))
    }
}
