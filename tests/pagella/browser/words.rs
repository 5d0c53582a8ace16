//! How texts look: statements, the built-in assignments in Italian, and long names.

use serde_json::json;

use super::{Browser, Visitor};
use crate::campus::{DOUBLER, OTHELLO, Server, doubling_assignment, solution, zip};

const DOUBLE: &str = "/courses/c/assignments/double";

#[test]
fn a_statement_is_drawn_under_the_pages_policy() {
    let statement = r#"# Double

Compute $a*b + c*d$ in $t0, $t1 for $5 and $10.[^why] Here
$1 \le a_1 < a_2 < a_3 < a_4 < a_5 < a_6 < a_7 < a_8 < a_9 < \dots < a_n \le 10^{18}$ holds.

![A square](img/square.svg)

$$f(n) = \begin{cases} \frac{n}{2} & \text{if $n$ is even} \\ \sqrt{3n + 1} & \text{otherwise} \end{cases}$$

$$\begin{aligned} \sum_{i=1}^{n} i &= 1 + 2 + \dots + n \\ &= \binom{n+1}{2} \end{aligned}$$

## Groups

| Group | Limit | Points |
|:--|:-:|--:|
| Small | $|x| \le 10$ | 5 |
| Large | $|x| \le 10^9$ | 25 |

```cpp
int twice(int n) { return 2 * n; } // "Easy"
```

[^why]: Because $2n$ is even.
"#;
    let square = "<svg xmlns='http://www.w3.org/2000/svg' width='900' height='90'>\
        <rect x='5' y='5' width='80' height='80' style='fill: teal'/></svg>";
    let server = Server::start(&[]);
    server.create_course("c");
    let files = [
        ("statement.md", statement),
        ("img/square.svg", square),
        ("statement.pdf", "%PDF"),
    ];
    let admin = server.admin();
    admin
        .send("PUT", DOUBLE, doubling_assignment(&files))
        .expect(201);

    let browser = Browser::logged_in(&server, &server.enrol("c", "ada", "student"));
    browser.open(DOUBLE).sees("in $t0, $t1 for $5 and $10.");
    browser.sees("Statement as PDF").inspect("statement");
    let seen = browser.eval(
        "(one => [
            one('img').naturalWidth,
            getComputedStyle(one('td:last-child')).textAlign,
            getComputedStyle(one('mtd:last-child')).textAlign,
            getComputedStyle(one('pre b')).color != getComputedStyle(one('pre')).color,
            one('mfrac > *').getBoundingClientRect().y < one('mfrac > * + *').getBoundingClientRect().y,
            one(one('sup a').hash).innerText.startsWith('Because'),
        ])(selector => document.querySelector('article ' + selector))",
    );
    assert_eq!(seen, json!([900, "right", "left", true, true, true]));
}

#[test]
fn built_in_titles_and_tests_are_italian_and_an_instructors_own_are_as_typed() {
    let server = Server::demo();
    let (student, staff) = (
        server.with_token("demo-student"),
        server.with_token("demo-instructor"),
    );
    let own = [
        (
            "assignment.toml",
            "title = 'Battleship'\nlanguages = ['mips']",
        ),
        ("tests/public/example.in", "1"),
        ("tests/public/example.out", "2"),
    ];
    let path = "/courses/demo/assignments/own";
    (server.admin().send("PUT", path, doubling_assignment(&own))).expect(201);
    let id = student.submit(OTHELLO, solution("wrong_answer/wraps-left"));
    student.report(&id);

    let [student, staff] = [student, staff].map(|it| Visitor::new(&server, &it).in_italian());
    student.sees(path, &["<h1>Battleship</h1>", ">example</a>"]);
    student.sees("/courses/demo", &["Dama italiana", "Gara di Klondike"]);
    student.sees(
        "/courses/demo/assignments/four-in-a-row",
        &[
            "<h1>Forza quattro</h1>",
            ">regole/griglia-piena<",
            ">forte/posto-2<",
        ],
    );
    student.sees(&format!("/submissions/{id}"), &["partita-lunga"]);
    staff.sees("/courses/demo/gradebook", &["Forza quattro"]);
    staff.sees(
        &format!("{OTHELLO}/statistics"),
        &["segreto/non-oltre-il-bordo-sinistro"],
    );
}

#[test]
fn every_built_in_test_has_an_italian_name() {
    let italian = super::translations::read("locales/it/built-in.ftl");
    let generated = (pagella_engines::ENGINES.iter()).flat_map(|engine| engine.tests(&[0; 32]));
    let folders = pagella_grader::builtin::names().into_iter();
    let files = folders.flat_map(|name| pagella_grader::builtin::files(name).unwrap());
    let written = files
        .filter_map(|(path, _)| Some(path.strip_prefix("tests/")?.strip_suffix(".in")?.to_owned()));
    for name in generated.map(|test| test.name).chain(written) {
        for part in name.split('/') {
            let stem = part
                .trim_end_matches(char::is_numeric)
                .trim_end_matches('-');
            let is_italian = ["ala", "mamma", "roma"].contains(&part);
            assert!(
                is_italian || italian.contains(&format!("-test-{stem} = ")),
                "{name}"
            );
        }
    }
}

#[test]
fn a_replay_is_italian_and_keeps_its_columns() {
    let server = Server::start(&[]);
    server.create_course("c");
    let student = server.enrol("c", "ada", "student");
    for (engine, italian) in [
        (
            "scopa",
            "  carte denari  7D  primiera   scope  punti\nAvversario      0",
        ),
        ("briscola", "Punti: tu 0, avversario 0"),
        ("go-fish", "\nI tuoi libri:     "),
        ("battleship", "La tua flotta             I tuoi colpi"),
        ("draughts", "Sei il Bianco: pedine w, dame W"),
        ("four-in-a-row", "Sei X"),
        ("goose", " 5 oca     6 ponte   7"),
    ] {
        let settings = format!(
            "title = 'Duel'\nlanguages = ['python']\nengine = '{engine}'\ncounterexamples = false"
        );
        let game = "MATCH random seat 1 games 1 seed 1\n";
        let files = [
            ("assignment.toml", &*settings),
            ("tests/public/one.in", game),
        ];
        let path = format!("/courses/c/assignments/{engine}");
        let archive = zip(files.map(|(name, text)| (name, text.as_bytes())));
        server.admin().send("PUT", &path, archive).expect(201);
        let accepted = student
            .upload(&path, &[("main.py", b"pass")])
            .expect(202)
            .json();
        let id = accepted["id"].as_str().unwrap();
        student.report(id);
        let visitor = Visitor::new(&server, &student).in_italian();
        visitor.sees(&format!("/submissions/{id}"), &[italian]);
    }
}

/// What sticks out of the window or of its card, unless it is inside something that scrolls.
const STICKING_OUT: &str = "[...document.querySelectorAll('body *')].filter(element => {
        if (element.closest('svg *, option, .unseen, .skip') || !element.checkVisibility()) return false;
        let limit = document.documentElement.clientWidth;
        for (let outer = element.parentElement; outer; outer = outer.parentElement) {
            if (getComputedStyle(outer).overflowX != 'visible') return false;
            if (outer.matches('.card, .stat')) limit = Math.min(limit, outer.getBoundingClientRect().right);
        }
        return element.getBoundingClientRect().right > limit + 1;
    }).slice(0, 2).map(element => element.outerHTML.slice(0, 120))";

#[test]
fn long_names_break_no_page() {
    let long = |start: &str, length: usize| format!("{start:w<length$}");
    let server = Server::start(&[]);
    let (course, slug) = (long("c", 64), long("a", 64));
    let (username, title) = (long("s", 100), long("Title", 200));
    let admin = server.admin();
    admin
        .post("/courses", json!({"slug": course, "title": title}))
        .expect(201);
    let in_course = |rest: &str| format!("/courses/{course}{rest}");
    let assignment = in_course(&format!("/assignments/{slug}"));
    let (group, test, file) = (long("g", 60), long("t", 120), long("f", 200) + ".asm");
    let settings = format!(
        "title = '{title}'\nlanguages = ['mips']\nrequired_files = ['{file}']\n[groups.{group}]\ngate = true"
    );
    let [input, output] = ["in", "out"].map(|it| format!("tests/public/{group}/{test}.{it}"));
    let files = [
        ("assignment.toml", settings.as_str()),
        (&input, "2"),
        (&output, "5"),
        (
            "statement.md",
            &format!("## {title}\n\n`{title}`\n\n| {title} |\n|-|"),
        ),
    ];
    admin
        .send("PUT", &assignment, doubling_assignment(&files))
        .expect(201);
    let teacher = long("t", 100);
    let mut roster = "username,name,email,role\n".to_owned();
    for (username, role) in [
        (&username, "student"),
        (&long("z", 100), "student"),
        (&teacher, "instructor"),
    ] {
        let (name, address) = (long("Name", 200), &username[..60]);
        roster += &format!(
            "{username},{name},{address}@{}.example,{role}\n",
            long("d", 60)
        );
    }
    admin
        .send("POST", &in_course("/roster"), roster)
        .expect(200);
    let (student, teacher) = (server.act_as(&username), server.act_as(&teacher));
    let rubric = json!({"items": [{"slug": "style", "title": title, "max_points": 1}]});
    teacher
        .send("PUT", &format!("{assignment}/rubric"), rubric.to_string())
        .expect(200);
    let notice = json!({"title": title, "body": title, "assignment": slug});
    let notice = teacher
        .post(&in_course("/notices"), notice)
        .expect(201)
        .json()["id"]
        .clone();
    let upload = student.upload(&assignment, &[(&file, DOUBLER.as_bytes())]);
    let id = upload.expect(202).json()["id"].as_str().unwrap().to_owned();
    student.report(&id);
    teacher.post(&in_course("/refresh?wait=60"), json!({}));

    let pages = |below: &str, pages: &str| -> Vec<String> {
        pages
            .split(' ')
            .map(|page| format!("{below}{page}"))
            .collect()
    };
    let students = [
        pages(
            "",
            &format!("/ /account /account/tokens /submissions/{id} /submissions/{id}/source"),
        ),
        pages(&in_course(""), &format!(" /notices/{notice}")),
        pages(
            &assignment,
            &format!(" /run /results /tests/{group}/{test}"),
        ),
    ];
    let staff = [
        pages(
            "",
            &format!("/ /admin /admin/account?username={username} /submissions/{id}"),
        ),
        pages(
            &in_course(""),
            &format!(
                " /assignments /gradebook /members /members/{username} /invitations /board \
                 /board/{notice} /requests /audit /settings /refreshes"
            ),
        ),
        pages(
            &assignment,
            &format!(
                "/dashboard /students /students?fails=public/{group}/{test} /students/{username} \
                 /students/{username}?view=report /uploads /reviews /statistics /settings /extensions \
                 /versions /files /similarity /results /compare?before={id}&after={id}"
            ),
        ),
    ];
    let browser = Browser::logged_in(&server, &student);
    let mut broken = Vec::new();
    for (user, pages) in [(&student, students.concat()), (&admin, staff.concat())] {
        let token = user.token.as_deref().unwrap();
        browser.eval(&format!(
            "document.cookie = 'pagella-session={token}; path=/'"
        ));
        for (number, page) in pages.iter().enumerate() {
            Visitor::new(&server, user).get(page).expect(200);
            browser.open(page);
            for width in [375, 1280] {
                browser.set_width(width);
                let needed = browser.eval("document.documentElement.scrollWidth");
                let out = browser.eval(STICKING_OUT);
                if needed.as_u64().unwrap() > width || out != json!([]) {
                    broken.push(
                        format!("{page} needs {needed} of {width} px: {out}").replace("www", ""),
                    );
                }
                browser.photograph_if_asked(&format!("long-{}-{number}", pages.len()), width);
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
