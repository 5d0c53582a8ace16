//! Students who upload all night, and send again whatever gets no answer.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, RwLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::DOUBLE;
use crate::campus::{DOUBLER, Server, User, eventually};

/// Each with the grade that it must get.
const PROGRAMS: [(&str, u32); 3] = [
    (DOUBLER, 30),
    ("li $a0, 2\nli $v0, 1\nsyscall\n", 15),
    ("li $v0, 10\nsyscall\n", 0),
];
const PAUSE: Duration = Duration::from_millis(500);

pub struct Students {
    class: Arc<Class>,
    threads: Vec<JoinHandle<()>>,
}

struct Class {
    people: Vec<User>,
    addresses: Arc<RwLock<Vec<String>>>,
    sent: AtomicUsize,
    /// The grade that each accepted upload must get.
    expected: Mutex<BTreeMap<String, u32>>,
    is_over: AtomicBool,
}

impl Students {
    pub fn start(server: &Server, addresses: Arc<RwLock<Vec<String>>>) -> Self {
        let people = (0..5).map(|number| server.enrol("c", &format!("s{number}"), "student"));
        let class = Arc::new(Class {
            people: people.collect(),
            addresses,
            sent: AtomicUsize::default(),
            expected: Mutex::default(),
            is_over: AtomicBool::default(),
        });
        let threads = PROGRAMS.map(|(source, grade)| {
            let class = Arc::downgrade(&class);
            thread::spawn(move || {
                while let Some(class) = class.upgrade().filter(|it| !it.is_over.load(SeqCst)) {
                    class.upload("main.asm", source, grade);
                    drop(class);
                    thread::sleep(PAUSE);
                }
            })
        });
        Self {
            class,
            threads: threads.into(),
        }
    }

    pub fn upload(&self, name: &str, source: &str, grade: u32) -> String {
        self.class.upload(name, source, grade)
    }

    pub fn wait_for_an_upload_to_begin(&self) {
        let sent = self.class.sent.load(SeqCst);
        while self.class.sent.load(SeqCst) == sent {
            thread::sleep(Duration::from_millis(2));
        }
    }

    pub fn go_home(self) -> BTreeMap<String, u32> {
        self.class.is_over.store(true, SeqCst);
        for thread in self.threads {
            thread.join().unwrap();
        }
        self.class.expected.lock().unwrap().clone()
    }
}

impl Class {
    fn upload(&self, name: &str, source: &str, grade: u32) -> String {
        let number = self.sent.fetch_add(1, SeqCst);
        let distinct = source.to_owned() + &"\n".repeat(number);
        let (kind, body) = User::form(&[(name, distinct.as_bytes())]);
        let key = number.to_string();
        let headers = [("Content-Type", kind.as_str()), ("Idempotency-Key", &key)];
        let (mut turn, mut id) = (number, None);
        eventually("an upload is accepted", || {
            turn += 1;
            let address = self.addresses.read().unwrap()[turn % 2].clone();
            let url = format!("{address}/api/v1{DOUBLE}/submissions");
            let student = &self.people[number % self.people.len()];
            match student.try_request("POST", &url, &headers, &body) {
                Ok(reply) if reply.status == 503 => assert_eq!(reply.header("retry-after"), "2"),
                Ok(reply) => id = reply.expect(202).json()["id"].as_str().map(str::to_owned),
                Err(_) => {}
            }
            id.is_some()
        });
        let id = id.unwrap();
        self.expected.lock().unwrap().insert(id.clone(), grade);
        id
    }
}
