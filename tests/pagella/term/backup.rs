//! Backups, and the data of earlier releases.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::Arc;

use rustix::process::Signal;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::whole::live_a_term;
use super::{DOUBLE, RIGHT};
use crate::campus::{
    ADMIN_TOKEN, Database, Server, User, doubling_assignment, eventually, pagella,
};

fn run(command: &str, file: &Path, place: impl FnOnce(&mut Command) -> &mut Command) -> Output {
    place(pagella().arg(command).arg(file)).output().unwrap()
}

fn on(database: &Database) -> impl FnOnce(&mut Command) -> &mut Command {
    let url = database.url();
    move |command| command.env("DATABASE_URL", url)
}

fn within(data: PathBuf) -> impl FnOnce(&mut Command) -> &mut Command {
    move |command| command.arg("--data").arg(data)
}

#[track_caller]
fn expect(output: Output, code: i32, words: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(code) && said.contains(words),
        "{said}"
    );
}

fn restored(file: &Path) -> Arc<Database> {
    let database = Database::empty();
    expect(run("restore", file, on(&database)), 0, "");
    Arc::new(database)
}

/// What a course's staff can read of it, and the hash of each file that was handed in.
fn records(staff: &User) -> Value {
    let mut submissions = Vec::new();
    for assignment in staff.list("/courses/c/assignments") {
        let slug = assignment["slug"].as_str().unwrap();
        for submission in staff.list(&format!("/courses/c/assignments/{slug}/submissions")) {
            let id = submission["id"].as_str().unwrap();
            let report = staff.report(id);
            let files = staff
                .get(&format!("/submissions/{id}/download"))
                .expect(200)
                .body;
            submissions.push(json!([
                id,
                report["total"],
                report["tests"][0]["verdict"],
                pagella_core::Digest::of(&files)
            ]));
        }
    }
    json!({
        "gradebook": staff.get("/courses/c/gradebook.csv").expect(200).text(),
        "submissions": submissions,
        "audit": staff.list("/courses/c/audit").len(),
    })
}

/// A hash of each table's rows, and each constraint and trigger.
fn contents(database: &Database) -> Vec<String> {
    let tables = database.sql("select tablename::text from pg_tables where schemaname = 'public' and tablename not in ('_sqlx_migrations', 'workers') order by 1");
    let hash = |table| {
        database.sql(&format!(
            "select '{table} ' || md5(string_agg(t::text, '' order by t::text)) from {table} t"
        ))
    };
    let rules = database.sql(
        "select conname || pg_get_constraintdef(oid) from pg_constraint where connamespace = 'public'::regnamespace
         union all select tgname || tgenabled::text from pg_trigger where not tgisinternal order by 1",
    );
    tables.iter().flat_map(hash).chain(rules).collect()
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/backups")
        .join(name)
}

#[test]
fn a_whole_term_comes_back_row_for_row() {
    let mut class = live_a_term();
    class.decide(
        "POST",
        "/courses/c/notices",
        json!({"title": "Tab\there", "body": "\\.\nè\r\n\\N"}),
    );
    let (folder, before) = (TempDir::new().unwrap(), records(&class.instructor));
    let file = folder.path().join("backup");
    // Its schedule would go on changing rows.
    class.server.stop(Signal::TERM);

    expect(run("backup", &file, on(class.server.database())), 0, "");
    let database = restored(&file);

    assert_eq!(contents(&database), contents(class.server.database()));
    let server = Server::on(database, pagella().arg("serve"));
    assert_eq!(records(&server.admin()), before);
    server.create_course("next");
    if std::env::var_os("SAVE_BACKUP").is_some() {
        let version = env!("CARGO_PKG_VERSION");
        std::fs::copy(file, fixture(&format!("{version}.gz"))).unwrap();
        std::fs::write(fixture(&format!("{version}.json")), format!("{before:#}\n")).unwrap();
    }
}

#[test]
fn the_backup_of_each_release_opens_whole() {
    let files = std::fs::read_dir(fixture(""))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let backups: Vec<_> = files
        .filter(|file| file.extension().is_some_and(|it| it == "gz"))
        .collect();
    assert!(!backups.is_empty());
    for backup in backups {
        // At a time when no refresh is due, since one would grade the old results again.
        let clock = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&clock, "2026-12-02T03:00:00Z").unwrap();
        let mut serve = pagella();
        serve.args(["serve", "--clock-file"]).arg(clock.path());
        let server = Server::on(restored(&backup), &mut serve);
        let then: Value =
            serde_json::from_slice(&std::fs::read(backup.with_extension("json")).unwrap()).unwrap();
        assert_eq!(records(&server.admin()), then, "{backup:?}");
        let unread = "marks join submission_authors using (assignment_id, user_id)
                      where submission_id <> all(read_for)";
        assert_eq!(
            server.database().count(unread),
            0,
            "marked work is not to be marked again"
        );

        let admin = server.admin();
        eventually("the refresh that was running ends", || {
            server
                .database()
                .count("refreshes where status = 'running'")
                == 0
        });
        let refresh = admin.send("POST", "/courses/c/refresh?wait=90", "");
        assert_eq!(refresh.expect(202).json()["status"], "finished");
        let now = records(&admin);
        assert_eq!(now["gradebook"], then["gradebook"]);
        let regraded = now["audit"].as_u64() > then["audit"].as_u64();
        assert!(regraded, "results from the rules of 0.1.0 are stale");
        assert_eq!(admin.report(&admin.submit(DOUBLE, RIGHT))["grade"], 30);
    }
}

#[test]
fn a_private_postgres_moves_to_an_external_one_with_the_work_that_waits() {
    let folder = TempDir::new().unwrap();
    let [data, second, running, stopped] =
        ["data", "second", "running", "stopped"].map(|name| folder.path().join(name));
    expect(
        run("backup", &running, within(data.clone())),
        2,
        "holds no Pagella data",
    );
    let mut serve = pagella();
    serve
        .args(["serve", "--workers", "0"])
        .env("PAGELLA_ADMIN_TOKEN", ADMIN_TOKEN);
    let mut private = Server::spawn(within(data.clone())(&mut serve));
    private.create_course("c");
    private
        .admin()
        .send("PUT", DOUBLE, doubling_assignment(&[]))
        .expect(201);
    let waiting = private.enrol("c", "s1", "student").submit(DOUBLE, RIGHT);

    expect(run("backup", &running, within(data.clone())), 0, "");
    private.stop(Signal::TERM);
    expect(
        run("restore", &running, within(data.clone())),
        2,
        "is in use",
    );
    expect(run("restore", &running, within(second.clone())), 0, "");
    expect(run("backup", &stopped, within(second)), 0, "");

    let database = restored(&stopped);
    assert_eq!(
        database.count("graphile_worker.jobs where task_identifier = 'grade'"),
        1
    );
    let external = Server::on(database, pagella().arg("serve"));
    assert_eq!(external.admin().report(&waiting)["grade"], 30);

    std::fs::write(data.join("postgres/cluster/PG_VERSION"), "99\n").unwrap();
    let output = within(data)(pagella().args(["serve", "--listen", "127.0.0.1:0"])).output();
    expect(output.unwrap(), 2, "apt-get install postgresql-99");
}

#[test]
fn a_damaged_or_newer_backup_restores_nothing() {
    let whole = std::fs::read(fixture("0.1.0.gz")).unwrap();
    let mut text = String::new();
    flate2::read::GzDecoder::new(&whole[..])
        .read_to_string(&mut text)
        .unwrap();
    let zipped = |text: String| {
        let mut out = flate2::write::GzEncoder::new(Vec::new(), Default::default());
        out.write_all(text.as_bytes()).unwrap();
        out.finish().unwrap()
    };
    let mut wrong_checksum = whole.clone();
    wrong_checksum[whole.len() - 6] ^= 1;

    let (database, file) = (Database::empty(), tempfile::NamedTempFile::new().unwrap());
    for (content, words) in [
        (b"a,b\n".to_vec(), "not a file that"),
        (whole[..whole.len() / 2].to_vec(), "cut short"),
        (wrong_checksum, "cut short or damaged"),
        (
            zipped(text.replacen("schema ", "schema 99", 1)),
            "newer release",
        ),
    ] {
        std::fs::write(&file, content).unwrap();
        expect(run("restore", file.path(), on(&database)), 2, words);
        assert_eq!(database.count("pg_tables where schemaname = 'public'"), 0);
    }
    expect(run("restore", &fixture("0.1.0.gz"), on(&database)), 0, "");
}

#[test]
fn a_database_of_a_newer_release_is_refused_with_what_to_do() {
    let database = Database::new();
    database.sql("insert into _sqlx_migrations values (9999, 'later', now(), true, '', 0)");
    let output = on(&database)(pagella().arg("worker")).output().unwrap();
    expect(output, 2, "newer release of Pagella. Install that release");
}

#[test]
fn a_backup_that_is_killed_leaves_nothing_behind() {
    let (database, folder) = (Database::new(), TempDir::new().unwrap());
    let has = |query: &str| {
        database.count(&format!(
            "pg_stat_activity where datname = current_database() and {query}"
        )) > 0
    };
    std::thread::scope(|scope| {
        // It keeps the backup waiting halfway, at the table of users.
        scope.spawn(|| database.try_sql("begin; lock table users; select pg_sleep(90); commit"));
        eventually("the table is locked", || has("wait_event = 'PgSleep'"));
        let mut command = pagella();
        command.arg("backup").arg(folder.path().join("pagella.gz"));
        let mut backup = on(&database)(&mut command).spawn().unwrap();
        eventually("the backup waits", || has("wait_event_type = 'Lock'"));

        backup.kill().unwrap();
        backup.wait().unwrap();
        database.sql("select pg_cancel_backend(pid)::text from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'");
    });

    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}
