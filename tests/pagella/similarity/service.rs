use serde_json::{Value, json};

use super::{Class, TASK, program};
use crate::campus::{Server, User, eventually, unzip};

/// Each pair of at least one half, as `a b`: usernames, or the source's name.
fn close(pairs: &[Value]) -> Vec<String> {
    let name = |side: &Value| match side["authors"].as_array().unwrap().first() {
        Some(author) => author["username"].as_str().unwrap().to_owned(),
        None => side["name"].as_str().unwrap().to_owned(),
    };
    let close = pairs
        .iter()
        .filter(|pair| pair["score"].as_f64() >= Some(0.5));
    let mut names: Vec<_> = close
        .map(|it| format!("{} {}", name(&it["a"]), name(&it["b"])))
        .collect();
    names.sort();
    names
}

fn decide(user: &User, pair: &Value, decision: Value) -> crate::campus::Reply {
    let path = format!("{TASK}/similarity/pairs/{}/decision", pair["id"]);
    user.send("PUT", &path, decision.to_string())
}

#[test]
fn copies_are_found_with_their_passages_and_partners_and_starter_code_are_not() {
    let class = Class::new();
    let teacher = &class.teacher;
    teacher
        .send("PATCH", &format!("{TASK}/terms"), r#"{"pairs": true}"#)
        .expect(200);
    class.hand_in("ada", 1);
    class.hand_in("bob", 1);
    class.hand_in("cyd", 1);
    class.hand_in("dan", 2);
    class.hand_in("eve", 2);
    class.hand_in("fay", Class::SOLUTION);
    let invitation = format!("{TASK}/pair/invitation");
    class
        .server
        .act_as("dan")
        .post(&invitation, json!({"username": "eve"}))
        .expect(204);
    let acceptance = format!("{TASK}/pair/acceptance");
    assert!(
        class
            .server
            .act_as("eve")
            .post(&acceptance, json!({"username": "dan"}))
            .status
            < 300
    );
    let idle = class.server.enrol("c", "gus", "student");
    idle.upload(TASK, &[("main.py", Class::starter().as_bytes())])
        .expect(202);

    let pairs = class.compare();

    let expected = [
        "ada bob",
        "ada cyd",
        "bob cyd",
        "fay solutions/accepted/main.py",
    ];
    assert_eq!(close(&pairs), expected);
    assert_eq!(
        teacher.list(&format!("{TASK}/similarity/pairs?limit=2")),
        pairs
    );
    let evidence = teacher
        .get(&format!("{TASK}/similarity/pairs/{}", pairs[0]["id"]))
        .json();
    let lines = json!({"file": "main.py", "first": 21, "last": 32});
    assert_eq!(evidence["passages"], json!([{"a": lines, "b": lines}]));
    assert_eq!(evidence["b_files"][0]["text"], Class::work(1));
    assert!(evidence["a"]["submitted_at"].is_string());
    let clusters = teacher.list(&format!("{TASK}/similarity/clusters"));
    assert_eq!(
        (
            clusters.len(),
            clusters[0]["members"].as_array().unwrap().len()
        ),
        (1, 3)
    );
    let left_out = teacher.list(&format!("{TASK}/similarity/left-out"));
    assert_eq!(left_out[0]["authors"][0]["username"], "gus");
    assert_eq!(
        (left_out.len(), &left_out[0]["reason"]),
        (1, &json!("only_starter"))
    );
    assert_eq!(
        teacher.get(&format!("{TASK}/similarity")).json()["distribution"][9],
        4
    );
}

#[test]
fn a_dismissal_outlives_runs_and_uploads_until_the_work_grows_closer() {
    let class = Class::new();
    class.hand_in("ada", 1);
    let bob = class.server.enrol("c", "bob", "student");
    let upload = |text: String| {
        _ = bob
            .upload(TASK, &[("main.py", text.as_bytes())])
            .expect(202)
    };
    upload(Class::work(2) + &program(1, 5));
    let pair = class.compare().remove(0);
    let assistant = class.server.enrol("c", "helper", "assistant");
    decide(
        &assistant,
        &pair,
        json!({"decision": "dismissed", "reason": "From the lecture."}),
    )
    .expect(204);

    upload(Class::work(3) + &program(1, 5));
    let again = class.compare().remove(0);
    assert_ne!(again["b"]["submission"], pair["b"]["submission"]);
    assert_eq!(
        (&again["id"], &again["reason"]),
        (&pair["id"], &json!("From the lecture."))
    );

    upload(Class::work(1));
    let closer = class.compare().remove(0);
    assert_eq!(
        (&closer["id"], &closer["decision"]),
        (&pair["id"], &Value::Null)
    );
}

#[test]
fn an_annulment_zeroes_the_chosen_work_and_keeps_its_evidence_until_erasure() {
    let class = Class::new();
    class.hand_in("ada", 1);
    class.hand_in("bob", 1);
    let (teacher, admin) = (&class.teacher, class.server.admin());
    let pair = class.compare().remove(0);
    let annul = |students| json!({"decision": "annulled", "reason": "Copied from ada.", "students": students});
    let assistant = class.server.enrol("c", "helper", "assistant");
    decide(&assistant, &pair, annul(vec!["bob"])).refused(403, "instructor");
    decide(teacher, &pair, annul(vec!["ada", "helper"])).refused(422, "not one of");
    decide(teacher, &pair, annul(vec![])).refused(422, "Choose whose");
    decide(teacher, &pair, annul(vec!["bob"])).expect(204);

    let bob = class.server.act_as("bob");
    bob.upload(TASK, &[("main.py", Class::work(2).as_bytes())])
        .expect(202);
    let kept = class.compare().remove(0);

    assert_eq!(
        (&kept["score"], &kept["decision"]),
        (&json!(1.0), &json!("annulled"))
    );
    assert_eq!(kept["b"]["submission"], pair["b"]["submission"]);
    let standing = |name| {
        admin
            .get(&format!("/courses/c/students/{name}/grades"))
            .json()["standings"][0]
            .clone()
    };
    assert_eq!(
        [&standing("ada")["annulled"], &standing("bob")["annulled"]],
        [false, true]
    );
    let findings = |name| {
        let files = unzip(&admin.get(&format!("/users/{name}/data.zip")).body);
        serde_json::from_slice::<Value>(&files["c/record.json"]).unwrap()["annulled_as_copies"]
            .clone()
    };
    assert_eq!(
        (findings("ada"), &findings("bob")[0]["score"]),
        (json!([]), &json!(1))
    );

    admin.send("DELETE", "/users/ada", "").expect(200);
    assert_eq!(
        class
            .server
            .database()
            .count("similar_pairs where other_submission is not null"),
        0
    );
}

#[test]
fn a_copied_course_is_compared_with_earlier_years_and_known_sources() {
    let class = Class::new();
    class.hand_in("old", 1);
    class.hand_in("again", 2);
    let add = |name: &str, text: &str| {
        let (kind, body) = User::form(&[(name, text.as_bytes())]);
        let path = format!("{TASK}/similarity/sources?name=forum");
        class
            .teacher
            .request("POST", &path, &[("Content-Type", &kind)], &body)
    };
    add("notes.txt", "words").refused(422, "no MIPS");
    add("found.py", &program(3, 12)).expect(201);
    add("found.py", &program(3, 12)).refused(409, "another name");
    class
        .teacher
        .post("/courses/c/copy", json!({"slug": "next"}))
        .expect(201);
    let task = TASK.replace("/c/", "/next/");
    for (username, work) in [("again", 2), ("new", 1), ("surfer", 3)] {
        let student = class.server.enrol("next", username, "student");
        student
            .upload(&task, &[("main.py", Class::work(work).as_bytes())])
            .expect(202);
    }
    let compare = || {
        class
            .teacher
            .post(&format!("{task}/similarity?wait=90"), json!({}))
            .expect(202);
        close(&class.teacher.list(&format!("{task}/similarity/pairs")))
    };

    assert_eq!(compare(), ["new old", "surfer forum"]);

    let choose = |user: &User, courses| {
        user.send(
            "PUT",
            "/courses/next/earlier-courses",
            json!({"courses": courses}).to_string(),
        )
    };
    choose(&class.teacher, vec![]).expect(200);
    assert_eq!(compare(), ["surfer forum"]);
    let stranger = class.server.enrol("next", "stranger", "instructor");
    choose(&stranger, vec!["c"]).expect(404);
    choose(&class.teacher, vec!["c"]).expect(200);
    assert_eq!(compare().len(), 2);
}

#[test]
fn the_scheduled_refresh_compares_and_one_that_was_cut_short_starts_again() {
    let class = Class::on(Server::at("2027-01-10T12:00:00Z", &[]));
    class.hand_in("ada", 1);
    class.hand_in("bob", 1);
    let check = || class.teacher.get(&format!("{TASK}/similarity")).json();
    assert_eq!(check()["status"], Value::Null);

    class.server.set_time("2027-01-11T04:00:01Z");
    eventually("it is compared", || check()["status"] == "finished");
    assert_eq!(
        close(&class.teacher.list(&format!("{TASK}/similarity/pairs"))),
        ["ada bob"]
    );

    for (tries, ending) in [(1, "finished"), (3, "failed")] {
        class.server.database().sql(&format!(
            "update similarity_checks set status = 'running', heard_at = '2000-01-01', tries = {tries}"
        ));
        eventually("it is taken over", || check()["status"] == ending);
    }
}

#[test]
fn the_only_worker_grades_while_a_comparison_runs_at_the_lowest_priority() {
    let class = Class::on(Server::start(&["--workers", "1"]));
    class.hand_in("ada", 1);
    // The comparison stands still at this table for as long as the lock is held.
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let pool = runtime
        .block_on(sqlx::PgPool::connect(&class.server.database().url()))
        .unwrap();
    let mut holder = runtime.block_on(pool.begin()).unwrap();
    runtime
        .block_on(sqlx::query("lock table known_sources").execute(&mut *holder))
        .unwrap();
    class
        .teacher
        .post(&format!("{TASK}/similarity"), json!({}))
        .expect(202);
    let threads = format!("/proc/{}/task", class.server.pid());
    eventually("a thread runs it politely", || {
        let stats = std::fs::read_dir(&threads).unwrap().flatten();
        let mut stats = stats.filter_map(|it| std::fs::read_to_string(it.path().join("stat")).ok());
        stats.any(|stat| stat.contains("(similarity)") && stat.split(' ').nth(18) == Some("19"))
    });

    let submission = class.hand_in("bob", 2);

    assert_eq!(class.teacher.report(&submission)["status"], "graded");
    let status = |wait| {
        class
            .teacher
            .get(&format!("{TASK}/similarity?wait={wait}"))
            .json()["status"]
            .clone()
    };
    assert_eq!(status(0), "running");
    runtime.block_on(async {
        holder.rollback().await.unwrap();
        pool.close().await;
        drop(pool);
    });
    assert_eq!(status(90), "finished");
}

#[test]
fn reopening_an_annulled_pair_keeps_its_evidence_until_it_is_forgiven_and_dismissed() {
    let class = Class::new();
    for (student, work) in [("ada", 1), ("bob", 1), ("cyd", 2)] {
        class.hand_in(student, work);
    }
    let pair = format!("{TASK}/similarity/pairs/{}", class.compare()[0]["id"]);
    let decide = |method: &str, body: serde_json::Value| {
        let path = format!("{pair}/decision");
        class
            .teacher
            .send(method, &path, body.to_string())
            .expect(204);
        class.compare();
        class.teacher.get(&pair).json()
    };
    let annulled = decide(
        "PUT",
        json!({"decision": "annulled", "reason": "Same", "students": ["bob"]}),
    );
    class.hand_in("bob", 3);
    class.server.drain();

    let reopened = decide("DELETE", json!({}));
    let dismissed = decide(
        "PUT",
        json!({"decision": "dismissed", "reason": "Explained"}),
    );

    for later in [reopened, dismissed] {
        for part in ["score", "passages", "a_files", "b_files", "is_evidence"] {
            assert_eq!(later[part], annulled[part], "{part}");
        }
    }
    let annulment = format!("{TASK}/students/bob/annulment");
    class.teacher.send("DELETE", &annulment, "").expect(204);
    assert_eq!(class.teacher.get(&pair).json()["is_evidence"], false);
}
