//! Ordinary actions, at the same moment.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::sync::{Barrier, Mutex};
use std::thread;

use pagella_engines::seeded::Seeded;
use serde_json::json;

use super::DOUBLE;
use crate::campus::{DOUBLER, Reply, Server, User, doubling_assignment};

fn course(args: &[&str]) -> Server {
    let server = Server::start(args);
    server.create_course("c");
    let admin = server.admin();
    admin
        .send("PUT", DOUBLE, doubling_assignment(&[]))
        .expect(201);
    let terms =
        json!({"pairs": true, "counts": "chosen", "reveal": "refresh", "due_at": "2198-01-01"});
    admin
        .send("PATCH", &format!("{DOUBLE}/terms"), terms.to_string())
        .expect(200);
    server
}

fn upload(student: &User, program: &str) -> Reply {
    student.upload(DOUBLE, &[("main.asm", program.as_bytes())])
}

#[test]
fn a_pair_forms_while_both_upload() {
    let server = course(&["--workers", "0"]);
    for round in 0..12 {
        let names = ["a", "b"].map(|side| format!("{side}{round}"));
        let [inviter, invitee] = [0, 1].map(|side| server.enrol("c", &names[side], "student"));
        let path = |step| format!("{DOUBLE}/pair/{step}");
        let invitation = json!({"username": names[1]});
        inviter.post(&path("invitation"), invitation).expect(204);
        let start = Barrier::new(5);

        thread::scope(|scope| {
            for student in [&inviter, &inviter, &invitee, &invitee] {
                let start = &start;
                scope.spawn(move || {
                    start.wait();
                    for _ in 0..2 {
                        upload(student, DOUBLER).expect(202);
                    }
                });
            }
            start.wait();
            let acceptance = json!({"username": names[0]});
            invitee.post(&path("acceptance"), acceptance).expect(204);
        });
    }
    assert_eq!(server.database().count("submissions"), 12 * 8);
}

#[test]
fn an_upload_that_is_still_arriving_when_its_student_is_erased_is_not_stored() {
    let server = course(&["--workers", "0"]);
    let student = server.enrol("c", "s1", "student");
    let (kind, body) = User::form(&[("main.asm", DOUBLER.as_bytes())]);
    let mut stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    let mut lines = BufReader::new(stream.try_clone().unwrap()).lines();
    let mut status =
        || lines.find_map(|line| Some(line.unwrap().strip_prefix("HTTP/1.1 ")?.to_owned()));
    let head = format!(
        "POST /api/v1{DOUBLE}/submissions HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n\
         Authorization: Bearer {}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\r\n",
        student.token.unwrap(),
        body.len(),
    );
    stream.write_all(head.as_bytes()).unwrap();
    // The server asks for the body once it knows the student.
    assert_eq!(status().unwrap(), "100 Continue");

    server.admin().send("DELETE", "/users/s1", "").expect(200);
    stream.write_all(&body).unwrap();

    assert_eq!(status().unwrap(), "404 Not Found");
    assert_eq!(server.database().count("submissions"), 0);
}

#[test]
fn an_upload_that_the_first_release_stored_after_an_erasure_can_be_erased() {
    let server = course(&["--workers", "0"]);
    server.enrol("c", "s1", "student").submit(DOUBLE, DOUBLER);
    let rename = "update users set username = '#' || id where username = 's1' returning id";
    let path = format!("/users/%23{}", server.database().sql(rename)[0]);

    let erased = server.admin().send("DELETE", &path, "").expect(200);

    assert_eq!(erased.json()["deleted_submissions"], 1);
    server.admin().send("DELETE", &path, "").expect(404);
}

const STUDENTS: usize = 4;

/// A small class, so that actions often meet.
struct Class<'a> {
    server: &'a Server,
    /// Each one's username and client. Whoever is erased is replaced.
    students: Mutex<Vec<(String, User)>>,
    /// With their senders.
    submissions: Mutex<Vec<(String, User)>>,
}

impl Class<'_> {
    fn act(&self, random: &mut Seeded) -> (&'static str, Reply) {
        let staff = self.server.admin();
        let mut pick = |from: &Mutex<Vec<(String, User)>>| {
            let from = from.lock().unwrap();
            from[from.len() - 1 - random.below(from.len().min(6))].clone()
        };
        let ((name, student), (other, _)) = (pick(&self.students), pick(&self.students));
        let (id, sender) = pick(&self.submissions);
        let work = |rest: &str| format!("{DOUBLE}/students/{name}/{rest}");
        let submission = |rest: &str| format!("/submissions/{id}{rest}");
        let pair =
            |step: &str| student.post(&format!("{DOUBLE}/pair/{step}"), json!({"username": other}));
        let put = |rest, body: serde_json::Value| staff.send("PUT", &work(rest), body.to_string());
        let number = random.below(1000);
        match random.below(26) {
            0..=4 => {
                let reply = upload(&student, &format!("{DOUBLER}# {}", number % 3));
                if reply.status == 202 {
                    let id = reply.json()["id"].as_str().unwrap().to_owned();
                    self.submissions.lock().unwrap().push((id, student.clone()));
                }
                ("upload", reply)
            }
            5..=7 => ("invite", pair("invitation")),
            8..=10 => ("accept", pair("acceptance")),
            11 => ("part", staff.send("DELETE", &work("pair"), "")),
            12 => ("read", sender.get(&submission("?wait=0.1"))),
            13 => ("choose", sender.send("PUT", &submission("/chosen"), "")),
            14 => {
                let request = json!({"message": "Why?"});
                (
                    "ask",
                    sender.post(&submission("/regrade-requests"), request),
                )
            }
            15 => {
                let comment = json!({"file": "main.asm", "line": 1, "text": "Neat."});
                ("comment", staff.post(&submission("/comments"), comment))
            }
            16 => ("extend", put("extension", json!({"due_at": "2199-01-01"}))),
            17 => (
                "override",
                put("override", json!({"total": 18, "reason": "Oral."})),
            ),
            18 => ("annul", put("annulment", json!({"reason": "Copied."}))),
            19 => ("refresh", staff.send("POST", "/courses/c/refresh", "")),
            20 => {
                let settings = format!("title = 'T{number}'\nlanguages = ['mips']");
                let folder = doubling_assignment(&[("assignment.toml", &settings)]);
                ("publish", staff.send("PUT", DOUBLE, folder))
            }
            21 => ("gradebook", staff.get("/courses/c/grades")),
            22 => {
                let roster = format!("username,name\n{name},N{number}\n{other}x,N{number}");
                ("roster", staff.send("POST", "/courses/c/roster", roster))
            }
            23 => ("retry", staff.post("/courses/c/failures/retry", json!({}))),
            24 => {
                let path = format!("/users/{name}/data.zip");
                // An erasure midway rightly breaks the download off. Asking again must then work.
                let first = staff.try_request("GET", &path, &[], b"");
                ("export", first.unwrap_or_else(|_| staff.get(&path)))
            }
            _ => ("erase", self.replace(&name, random)),
        }
    }

    fn replace(&self, name: &str, random: &mut Seeded) -> Reply {
        let admin = self.server.admin();
        let reply = admin.send("DELETE", &format!("/users/{name}"), "");
        let next = format!("s{}", random.bits());
        let client = self.server.enrol("c", &next, "student");
        let mut students = self.students.lock().unwrap();
        if let Some(place) = students.iter_mut().find(|(other, _)| other == name) {
            *place = (next, client);
        }
        reply
    }
}

#[test]
fn ordinary_actions_at_once_never_fail_on_our_side() {
    let server = course(&["--workers", "2"]);
    let enrol = |name: String| (name.clone(), server.enrol("c", &name, "student"));
    let students: Vec<_> = (0..STUDENTS).map(|n| enrol(format!("s{n}"))).collect();
    let first = (students[0].1.submit(DOUBLE, DOUBLER), students[0].1.clone());
    let class = &Class {
        server: &server,
        students: Mutex::new(students),
        submissions: Mutex::new(vec![first]),
    };

    let replies: Vec<_> = thread::scope(|scope| {
        let actors = [1, 2, 3, 4, 5, 6].map(|seed| {
            scope.spawn(move || {
                let mut random = Seeded::from_key([seed; 32]);
                Vec::from_iter((0..90).map(|_| class.act(&mut random)))
            })
        });
        let replies = actors.into_iter().flat_map(|actor| actor.join().unwrap());
        replies.collect()
    });

    let failed = replies.iter().filter(|(_, reply)| reply.status >= 500);
    let failed: Vec<_> = failed
        .map(|(action, reply)| (action, reply.text()))
        .collect();
    assert!(failed.is_empty(), "{failed:#?}");
    for (action, _) in &replies {
        let worked = |(same, reply): &(&str, Reply)| same == action && reply.status < 300;
        assert!(replies.iter().any(worked), "{action} was always refused");
    }
    let database = server.database();
    crate::campus::eventually("all is graded", || {
        database.count("submissions where status <> 'graded'") == 0
    });
    let tables = "submissions submission_authors enrolments partners extensions overrides \
        annulments regrade_requests tokens pseudonyms published_results";
    for table in tables.split(' ') {
        let left = format!("{table} join users on users.id = user_id where username like '#%'");
        assert_eq!(database.count(&left), 0, "{table}");
    }
}
