//! The Klondike contest: every usual source of chance is treated fairly, and entries rank by size.

use pagella_core::{Report, Verdict};
use serde_json::{Value, json};

use crate::campus::Server;
use crate::folder::{Folder, verdicts};

const SHORT: &str = include_str!("../../assignments/klondike/solutions/accepted/short.c");
const SHUFFLER: &str = include_str!("../../assignments/klondike/solutions/wrong_answer/shuffler.c");

/// The short entry, with the suits of its piles taken from this number alone.
fn picking(number: &str) -> String {
    let from_digits = "if(i%4<1)s=i<24?0:d%4,d/=i<24?1:4;";
    SHORT
        .replace("for(int i=0,", &format!("for(int d={number},i=0,"))
        .replace("if(i%4<1)s=i>23?rand()%4:0;", from_digits)
}

fn grade(name: &str, source: &str) -> Report {
    Folder::with(&[(name, source)]).grade("klondike", name)
}

#[test]
fn the_short_entry_is_valid_and_a_plain_shuffle_is_shown_its_first_lost_deal() {
    let short = grade("short.c", &SHORT.replace('\n', "\r\n"));
    assert_eq!(short.total, 30.into());
    assert_eq!(short.size.unwrap().bytes, SHORT.len() as u64);

    let shuffler = grade("shuffler.c", SHUFFLER);
    assert_eq!(shuffler.total, 0.into());
    let lost = shuffler
        .tests
        .iter()
        .find(|test| !test.outcome.passed_in_full())
        .unwrap();
    assert!(!lost.secret);
    assert!(
        lost.outcome
            .details
            .reason
            .as_ref()
            .unwrap()
            .to_string()
            .contains("cannot be won")
    );
    let deal = lost.outcome.details.output.as_ref().unwrap();
    Folder::with(&[("stdin", deal)])
        .pagella(&["solve"])
        .expect(0, &["unwinnable"]);
}

#[test]
fn a_random_pick_among_exactly_256_deals_is_enough_and_one_among_8_is_not() {
    assert_eq!(grade("a.c", &picking("rand()%256")).total, 30.into());
    let few = grade("a.c", &picking("rand()%8"));
    assert!(
        verdicts(&few).ends_with("accepted wrong_answer skipped"),
        "{}",
        verdicts(&few)
    );
}

#[test]
fn an_entry_that_fails_only_on_secret_seeds_is_shown_a_fresh_failure() {
    let report = grade("a.c", &SHORT.replace("i<52", "i<52-(time(0)%256==99)"));
    assert_eq!(report.total, 0.into());
    let shown = report
        .explanation
        .unwrap()
        .search
        .unwrap()
        .counterexample
        .unwrap();
    assert_eq!(shown.verdict, Verdict::WrongAnswer);
    assert!(
        shown
            .details
            .reason
            .unwrap()
            .to_string()
            .contains("is not whole")
    );
}

#[test]
fn the_clock_and_the_random_numbers_of_every_language_follow_the_seed() {
    let assignment = Folder::with(&[
        (
            "a/assignment.toml",
            "title = 'A'\nlanguages = ['c', 'cpp', 'python', 'java', 'mips']\nseeded = true",
        ),
        ("a/tests/public/1.in", "1000"),
        ("a/tests/public/2.in", "2000"),
        ("a/tests/public/1.out", "-"),
        ("a/tests/public/2.out", "-"),
        (
            "a.c",
            "int main(int c,char**v){printf(\"%ld %s %d\",time(0),v[1],getpid());}",
        ),
        (
            "a.cpp",
            "#include <chrono>\n#include <cstdio>\nint main(){long t=std::chrono::system_clock::now().time_since_epoch().count();printf(\"%ld %ld\",t/1000000000,t%1000000000);}",
        ),
        (
            "a.py",
            "import random, time\nprint(int(time.time()), random.random(), hash('a'))",
        ),
        (
            "A.java",
            "class A{public static void main(String[]a){System.out.print(System.currentTimeMillis()/1000+\" \"+a[0]);}}",
        ),
        (
            "a.asm",
            "li $v0,30\nsyscall\ndiv $a0,$a0,1000\nli $v0,1\nsyscall\nli $a0,32\nli $v0,11\nsyscall\nli $v0,41\nsyscall\nli $v0,1\nsyscall",
        ),
    ]);
    for program in ["a.c", "a.cpp", "a.py", "A.java", "a.asm"] {
        let outputs = || -> Vec<String> {
            let tests = assignment.grade("a", program).tests.into_iter();
            tests
                .map(|test| {
                    test.outcome
                        .details
                        .output
                        .unwrap_or_else(|| panic!("{program}"))
                })
                .collect()
        };
        let printed = outputs();
        let chance =
            [(0, "1000 "), (1, "2000 ")].map(|(at, clock)| printed[at].strip_prefix(clock));
        assert!(
            chance[0].and(chance[1]).is_some() && chance[0] != chance[1],
            "{program}: {printed:?}"
        );
        assert_eq!(printed, outputs(), "{program}");
    }
}

#[test]
fn valid_entries_rank_by_bytes_overall_and_in_their_language() {
    let server = Server::start(&[]);
    server.create_course("c");
    let path = "/courses/c/assignments/klondike";
    let admin = server.admin();
    admin
        .send("PUT", &format!("{path}?builtin=klondike"), "")
        .expect(201);
    // Points given by hand are no part of being valid.
    let rubric = json!({"items": [{"slug": "notes", "title": "Notes", "max_points": 2}]});
    admin
        .send("PUT", &format!("{path}/rubric"), rubric.to_string())
        .expect(200);
    let as_cpp = format!("extern \"C\" {{{}", SHORT.replace("int main", "}int main"));
    let longer = format!("{SHORT}{}", " ".repeat(100));
    for (student, name, source) in [
        ("s1", "a.c", longer.as_str()),
        ("s2", "a.c", SHORT),
        ("s3", "a.cpp", &as_cpp),
        ("s4", "a.c", "int main(){}"),
    ] {
        let student = server.enrol("c", student, "student");
        student
            .upload(path, &[(name, source.as_bytes())])
            .expect(202);
    }
    let refresh = admin.send("POST", "/courses/c/refresh?wait=90", "");
    assert_eq!(refresh.json()["status"], "finished");

    let rows = admin.list(&format!("{path}/results"));
    let row = |row: &Value| {
        json!([
            row["username"],
            row["rank"],
            row["language"],
            row["language_rank"]
        ])
    };
    assert_eq!(
        rows.iter().map(row).collect::<Value>(),
        json!([
            ["s2", 1, "c", 1],
            ["s3", 2, "cpp", 1],
            ["s1", 3, "c", 2],
            ["s4", null, null, null]
        ])
    );
    assert_eq!(rows[0]["bytes"], SHORT.len());
}
