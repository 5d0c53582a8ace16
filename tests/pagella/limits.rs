//! Past a limit the server says when to come back, and a client cannot hold it up.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;
use std::time::Duration;

use crate::campus::{OTHELLO, Reply, Server, User, eventually};

fn without_workers(args: &[&str]) -> Server {
    Server::start(&[&["--demo", "--workers", "0"], args].concat())
}

fn upload(user: &User, source: &[u8], key: Option<&str>) -> Reply {
    let (kind, body) = User::form(&[("main.asm", source)]);
    let mut headers = vec![("Content-Type", kind.as_str())];
    headers.extend(key.map(|key| ("Idempotency-Key", key)));
    user.request("POST", &format!("{OTHELLO}/submissions"), &headers, &body)
}

#[track_caller]
fn come_back_later(reply: Reply, status: u16, cause: &str) {
    assert!(reply.header("retry-after").parse::<u32>().unwrap() > 0);
    reply.refused(status, cause);
}

fn connect(server: &Server) -> TcpStream {
    let stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    stream
        .set_read_timeout(Some(Duration::from_secs(60)))
        .unwrap();
    stream
}

/// Sends the first bytes of an upload that promises 8 MB.
fn begin_upload(server: &Server, bytes: usize) -> TcpStream {
    let (kind, body) = User::form(&[("main.asm", &vec![b'#'; 8_000_000])]);
    let mut stream = connect(server);
    let head = format!(
        "POST /api/v1{OTHELLO}/submissions HTTP/1.1\r\nHost: x\r\nContent-Type: {kind}\r\n\
         Authorization: Bearer demo-student\r\nContent-Length: {}\r\n\r\n",
        body.len()
    );
    stream
        .write_all(&[head.as_bytes(), &body[..bytes]].concat())
        .unwrap();
    stream
}

fn status(stream: &mut TcpStream) -> String {
    let mut line = [0; 12];
    stream.read_exact(&mut line).unwrap();
    String::from_utf8_lossy(&line[9..]).into()
}

#[test]
fn one_flood_gets_half_the_backlog_and_a_full_one_refuses_all_but_repeats() {
    let server = without_workers(&["--max-backlog", "24"]);
    let [eager, calm, late] = ["s1", "s2", "s3"].map(|name| server.enrol("demo", name, "student"));
    (0..12).for_each(|_| _ = upload(&eager, b"nop", None).expect(202));
    come_back_later(upload(&eager, b"nop", None), 429, "your uploads");

    (0..10).for_each(|_| _ = upload(&calm, b"nop", None).expect(202));
    upload(&late, b"nop", Some("first")).expect(202);
    upload(&late, b"nop", None).expect(202);
    come_back_later(upload(&late, b"nop", None), 503, "backlog is full");
    upload(&late, b"nop", Some("first")).expect(202);
    assert_eq!(server.database().count("submissions"), 24);

    let _workers = server.twin(&[]);
    eventually("there is room", || {
        upload(&eager, b"nop", None).status == 202
    });
}

#[test]
fn an_upload_that_repeats_its_key_is_stored_once_and_costs_one_attempt() {
    let server = without_workers(&[]);
    let terms = format!("{OTHELLO}/terms");
    server
        .admin()
        .send("PATCH", &terms, r#"{"max_attempts": 1}"#)
        .expect(200);
    let [student, other] = ["s1", "s2"].map(|name| server.enrol("demo", name, "student"));

    let receipts = thread::scope(|scope| {
        let send = || upload(&student, b"nop", Some("k")).expect(202).json();
        [(); 6]
            .map(|()| scope.spawn(send))
            .map(|thread| thread.join().unwrap())
    });

    assert!(
        receipts.iter().all(|receipt| *receipt == receipts[0]),
        "{receipts:?}"
    );
    assert_eq!(receipts[0]["attempts_left"], 0);
    assert_eq!(server.database().count("graphile_worker.jobs"), 1);
    upload(&student, b"nop\nnop", Some("k")).refused(422, "other files");
    upload(&student, b"nop", Some(&"k".repeat(256))).refused(422, "1 to 255");
    upload(&student, b"nop", Some("new")).refused(409, "No attempts");
    assert_ne!(
        upload(&other, b"nop", Some("k")).expect(202).json()["id"],
        receipts[0]["id"]
    );
}

#[test]
fn one_students_uploads_that_pile_up_keep_nobody_else_out() {
    let server = without_workers(&[]);
    let [eager, calm] = ["s1", "s2"].map(|name| server.enrol("demo", name, "student"));
    let database = server.database();
    let sessions = |state| {
        let here = "pg_stat_activity where datname = current_database()";
        format!("{here} and {state}")
    };
    let (holding, held_up) = (
        sessions("wait_event = 'PgSleep'"),
        sessions("wait_event_type = 'Lock'"),
    );

    thread::scope(|scope| {
        let hold = "select from users where username = 's1' for update; select pg_sleep(90)";
        scope.spawn(|| database.try_sql(hold));
        eventually("the student is locked", || database.count(&holding) == 1);
        (0..30).for_each(|_| _ = scope.spawn(|| upload(&eager, b"nop", None).expect(202)));
        eventually("uploads pile up", || database.count(&held_up) > 1);
        thread::sleep(Duration::from_millis(500));

        let other = upload(&calm, b"nop", None);
        database.sql(&format!("select pg_cancel_backend(pid) from {holding}"));
        other.expect(202);
    });

    assert_eq!(database.count("submissions"), 31);
}

#[test]
fn a_client_that_stalls_or_dribbles_is_cut_off() {
    let server = without_workers(&["--client-timeout", "1"]);
    let mut silent = connect(&server);
    let mut in_headers = connect(&server);
    in_headers
        .write_all(b"GET /healthz HTTP/1.1\r\nHo")
        .unwrap();
    let mut stalled = begin_upload(&server, 1_000_000);
    let mut slow = begin_upload(&server, 200);
    let mut dribble = slow.try_clone().unwrap();
    thread::spawn(move || {
        while dribble.write_all(b"#").is_ok() {
            thread::sleep(Duration::from_millis(50));
        }
    });

    assert_eq!([status(&mut stalled), status(&mut slow)], ["408", "408"]);
    assert_eq!(silent.read(&mut [0]).unwrap(), 0);
    assert_eq!(in_headers.read(&mut [0]).unwrap(), 0);
    assert_eq!(server.database().count("submissions"), 0);
}

#[test]
fn headers_past_their_limit_are_refused() {
    let server = without_workers(&[]);
    let status_with = |bytes| {
        let mut stream = connect(&server);
        let head = format!("GET /healthz HTTP/1.1\r\nX: {}\r\n\r\n", "x".repeat(bytes));
        stream.write_all(head.as_bytes()).unwrap();
        status(&mut stream)
    };

    assert_eq!([65_000, 65_536].map(status_with), ["200", "431"]);
}

#[test]
fn waiting_for_a_report_is_not_stalling() {
    let server = without_workers(&["--client-timeout", "1"]);
    let student = server.with_token("demo-student");
    let id = student.submit(OTHELLO, "nop");

    student
        .get(&format!("/submissions/{id}?wait=2.5"))
        .expect(200);
}

#[test]
fn large_uploads_share_a_budget_that_small_ones_do_not_need() {
    let server = without_workers(&["--upload-memory", "1"]);
    let student = server.with_token("demo-student");
    let large = [b"nop\n", &[b'#'; 500_000][..]].concat();
    let mut hog = None;

    eventually("the budget is used up", || {
        hog = Some(begin_upload(&server, 1_000_000));
        thread::sleep(Duration::from_millis(200));
        let reply = upload(&student, &large, None);
        reply.status != 202 && {
            come_back_later(reply, 503, "large uploads");
            true
        }
    });

    upload(&student, b"nop", None).expect(202);
    drop(hog);
    eventually("there is room", || {
        upload(&student, &large, None).status == 202
    });
}

#[test]
fn past_its_limit_of_requests_a_server_refuses_and_stays_healthy() {
    let server = without_workers(&["--max-requests", "1"]);
    let student = server.with_token("demo-student");
    let mut hog = None;

    eventually("the limit is reached", || {
        hog = Some(begin_upload(&server, 200));
        thread::sleep(Duration::from_millis(200));
        let reply = student.get("/me");
        reply.status != 200 && {
            come_back_later(reply, 503, "too many requests");
            true
        }
    });

    student.get(&format!("{}/healthz", server.url)).expect(200);
    drop(hog);
    eventually("there is room", || student.get("/me").status == 200);
}
