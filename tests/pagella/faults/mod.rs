//! Deadline night: every fault in turn, while students upload to two servers and three workers
//! share their database.

mod fleet;
mod students;

use std::sync::Arc;

use fleet::Fleet;
use rustix::process::Signal;
use serde_json::{Value, json};
use students::Students;

use crate::campus::{DOUBLER, Database, User, doubling_assignment, eventually};

const DOUBLE: &str = "/courses/c/assignments/double";
const SETTINGS: &str = "title = 'Double'\nlanguages = ['mips', 'c', 'python']\n\
    [limits]\nsteps = 300_000_000\n";
const IN_C: &str =
    "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", 2 * n); }";
const ENDLESS: &str = "loop: addiu $t0, $t0, 1\nj loop\n";

struct Night {
    database: Arc<Database>,
    fleet: Fleet,
    students: Students,
}

#[test]
fn every_accepted_upload_gets_one_right_result_through_every_fault() {
    let mut night = Night::begin();

    night.kill_a_worker_and_pause_another();
    night.kill_a_server();
    night.restart_postgres(Signal::QUIT);
    night.restart_postgres(Signal::INT);
    night.fill_the_scratch_disk();
    night.lack_a_language();
    night.kill_whoever_takes_one_job();

    let Night {
        database,
        fleet,
        students,
    } = night;
    let expected = students.go_home();
    assert!(expected.len() > 50, "there was no load to speak of");
    let staff = fleet.server().admin();
    for (id, grade) in &expected {
        let report = staff.report(id);
        let found = (&report["status"], &report["grade"]);
        assert_eq!(found, (&json!("graded"), &json!(grade)), "{report}");
    }
    fleet.server().drain();
    for once in [
        "submissions",
        "results",
        "audit_log where event ->> 'kind' = 'graded'",
    ] {
        assert_eq!(database.count(once), expected.len(), "{once}");
    }
    fleet.stop_and_find_nothing_left();
}

impl Night {
    fn begin() -> Self {
        let database = Arc::new(Database::in_a_cluster_of_its_own());
        let fleet = Fleet::start(&database);
        let server = fleet.server();
        server.create_course("c");
        let folder = doubling_assignment(&[("assignment.toml", SETTINGS)]);
        server.admin().send("PUT", DOUBLE, folder).expect(201);
        let students = Students::start(server, fleet.addresses());
        Self {
            database,
            fleet,
            students,
        }
    }

    fn staff(&self) -> User {
        self.fleet.server().admin()
    }

    /// The process that is grading a submission.
    fn holder(&self, id: &str) -> Option<u32> {
        let pids = self.database.sql(&format!(
            "select metadata ->> 'pid' from submissions, graphile_worker._private_jobs
             join graphile_worker._private_workers workers on workers.id = locked_by
             where submissions.id = '{id}' and status = 'running' and payload ->> 'submission' = '{id}'"
        ));
        let pid = pids.first()?.parse().ok();
        pid.filter(|&pid| self.fleet.has_worker(pid))
    }

    fn is(&self, id: &str, status: &str) -> bool {
        let rows = format!("submissions where id = '{id}' and status = '{status}'");
        self.database.count(&rows) == 1
    }

    /// Pauses a worker in the middle of a submission.
    fn catch_a_worker(&self) -> (u32, String) {
        let slow = format!("li $t0, 30000000\nl: addiu $t0, $t0, -1\nbnez $t0, l\n{DOUBLER}");
        loop {
            let id = self.students.upload("main.asm", &slow, 30);
            let mut holder = None;
            eventually("grading starts", || {
                holder = self.holder(&id);
                holder.is_some() || self.is(&id, "graded")
            });
            if let Some(pid) = holder {
                self.fleet.signal(pid, Signal::STOP);
                if self.is(&id, "running") {
                    return (pid, id);
                }
                self.fleet.signal(pid, Signal::CONT);
            }
        }
    }

    fn kill_a_worker_and_pause_another(&mut self) {
        let (killed, orphan) = self.catch_a_worker();
        self.fleet.kill_and_replace(killed);
        let (paused, overtaken) = self.catch_a_worker();
        for id in [orphan, overtaken] {
            assert_eq!(self.staff().report(&id)["status"], "graded");
        }
        self.fleet.signal(paused, Signal::CONT);
    }

    fn kill_a_server(&mut self) {
        self.students.wait_for_an_upload_to_begin();
        self.fleet.kill_and_replace_servers();
    }

    /// With a result in hand that its worker cannot store.
    fn restart_postgres(&self, signal: Signal) {
        let (pid, id) = self.catch_a_worker();
        self.database.stop_postgres(signal);
        self.fleet.signal(pid, Signal::CONT);
        for address in self.fleet.addresses().read().unwrap().iter() {
            let ready = || self.staff().get(&format!("{address}/readyz")).status == 200;
            eventually("the server is ready again", ready);
        }
        assert_eq!(self.staff().report(&id)["status"], "graded");
    }

    fn fill_the_scratch_disk(&self) {
        let before = self.students.upload("main.c", IN_C, 30);
        eventually("compiling starts", || !self.is(&before, "queued"));
        self.fleet.fill_scratch();
        eventually("staff see the trouble", || {
            let queue = self.staff().get("/courses/c/queue").expect(200);
            queue.text().contains("scratch disk is full")
        });
        let during = self.students.upload("main.c", IN_C, 30);
        let wait = format!("/submissions/{during}?wait=2");
        assert_ne!(self.staff().get(&wait).json()["status"], "failed");
        assert!(!self.is(&during, "graded"));
        self.fleet.empty_scratch();
        assert_eq!(self.staff().report(&during)["status"], "graded");
    }

    fn lack_a_language(&mut self) {
        let id = self
            .students
            .upload("main.py", "print(2 * int(input()))", 30);
        self.expect_failure(&id, "No worker can run python");
        self.retry(&id);
        self.expect_failure(&id, "No worker can run python");
        self.fleet.add_worker("python");
        eventually("it is graded unaided", || self.is(&id, "graded"));
    }

    fn kill_whoever_takes_one_job(&mut self) {
        let id = self.students.upload("main.asm", ENDLESS, 0);
        let mut deaths = 0;
        eventually("the job ends", || {
            let on_a_try =
                format!("submissions where id = '{id}' and tries between {deaths} + 1 and 3");
            if self.database.count(&on_a_try) == 1
                && let Some(pid) = self.holder(&id)
            {
                self.fleet.kill_and_replace(pid);
                deaths += 1;
            }
            self.is(&id, "failed")
        });
        assert_eq!(deaths, 3);
        self.expect_failure(&id, "The worker stopped while grading this");
        self.retry(&id);
    }

    /// It is the only failure, and no verdict.
    fn expect_failure(&self, id: &str, cause: &str) {
        let report = self.staff().report(id);
        assert_eq!(
            (&report["status"], &report["grade"]),
            (&json!("failed"), &Value::Null)
        );
        let failures = self.staff().list("/courses/c/failures");
        assert_eq!(
            (failures.len(), &failures[0]["id"]),
            (1, &json!(id)),
            "{failures:?}"
        );
        assert!(
            failures[0]["cause"].as_str().unwrap().contains(cause),
            "{failures:?}"
        );
    }

    fn retry(&self, id: &str) {
        let reply = self
            .staff()
            .post("/courses/c/failures/retry", json!({"submission": id}));
        assert_eq!(reply.expect(202).json()["queued"], 1);
    }
}
