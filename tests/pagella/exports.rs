//! Gradebooks in every form, statistics, and everyone's work.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use serde_json::json;

use crate::browser::Visitor;
use crate::campus::{DOUBLER, Server, doubling_assignment, unzip};

const DOUBLE: &str = "/courses/c/assignments/double";
/// Passes the public test alone.
const PRINTS_TWO: &str = "li $a0, 2\nli $v0, 1\nsyscall\n";

/// s1 has 30 after a first attempt, s2 has 15 and a name like a formula, s3 has nothing.
fn course() -> Server {
    let server = Server::start(&[]);
    server.create_course("c");
    let roster = "username,name,email,ID number\n\
                  s1,Niccolò D'Angelo,one@example.org,007\n\
                  s2,\"=SUM(1,2)\",two@example.org,\n\
                  s3,Third Student,,\n";
    server
        .admin()
        .send("POST", "/courses/c/roster", roster)
        .expect(200);
    server
        .admin()
        .send("PUT", DOUBLE, doubling_assignment(&[]))
        .expect(201);
    for (student, source) in [("s1", "nop"), ("s1", DOUBLER), ("s2", PRINTS_TWO)] {
        server.act_as(student).submit(DOUBLE, source);
    }
    server.drain();
    server
}

#[test]
fn each_gradebook_has_its_readers_columns_and_formulas_stay_text() {
    let server = course();
    let download = |name: &str| {
        server
            .admin()
            .get(&format!("/courses/c/{name}"))
            .expect(200)
    };

    assert_eq!(
        download("gradebook.csv").text(),
        "username,name,double\ns1,Niccolò D'Angelo,30\ns2,\"'=SUM(1,2)\",15\ns3,Third Student,\n"
    );
    assert_eq!(
        download("gradebook-moodle.csv").text(),
        "Username,ID number,Email address,Full name,double\n\
         s1,007,one@example.org,Niccolò D'Angelo,30\n\
         s2,,two@example.org,\"'=SUM(1,2)\",15\n"
    );
    assert_eq!(
        download("gradebook-canvas.csv").text(),
        "Student,ID,SIS User ID,SIS Login ID,Section,Double\n\
         Points Possible,,,,,30\n\
         Niccolò D'Angelo,,007,s1,,30\n\
         \"'=SUM(1,2)\",,,s2,,15\n"
    );
    let mut workbook = Xlsx::new(Cursor::new(download("gradebook.xlsx").body)).unwrap();
    let totals = workbook.worksheet_range("Totals").unwrap();
    let rows: Vec<_> = totals.rows().collect();
    assert_eq!(
        rows[2],
        [
            Data::String("s2".into()),
            Data::String("=SUM(1,2)".into()),
            Data::Float(15.0)
        ]
    );
    assert_eq!(rows[3][2], Data::Empty);
    assert!(workbook.worksheet_formula("Totals").unwrap().is_empty());
}

#[test]
fn every_sheet_of_the_workbook_has_the_whole_of_a_large_class() {
    let server = course();
    let added: Vec<_> = (0..250).map(|number| format!("a{number:03}")).collect();
    let roster = format!("name,username\nAdded,{}", added.join("\nAdded,"));
    let admin = server.admin();
    admin.send("POST", "/courses/c/roster", roster).expect(200);

    let file = admin.get("/courses/c/gradebook.xlsx").expect(200).body;

    let mut workbook = Xlsx::new(Cursor::new(file)).unwrap();
    for (sheet, points) in [("Totals", 30.0), ("Grades", 30.0), ("Bonuses", 0.0)] {
        let cells = workbook.worksheet_range(sheet).unwrap();
        let usernames: Vec<_> = cells.rows().map(|row| row[0].to_string()).collect();
        assert_eq!(usernames[1..251], added, "{sheet}");
        assert_eq!(usernames[251..], ["s1", "s2", "s3"], "{sheet}");
        assert_eq!(cells[(251, 2)], Data::Float(points), "{sheet}");
    }
}

#[test]
fn moodles_worksheet_comes_back_with_its_own_rows_and_our_totals() {
    let server = course();
    let fill = |sheet: &[u8]| {
        server
            .admin()
            .send("POST", &format!("{DOUBLE}/moodle-worksheet"), sheet)
    };
    let english = "\u{feff}Identifier,Full name,Email address,Grade,Maximum Grade,Last modified (grade),Feedback comments\n\
                   Participant 41,Renamed Since,ONE@example.org,?1,32.00,-,- well done\n\
                   Participant 42,Third Student,,12.00,32.00,-,\n\
                   Participant 43,Not Enrolled,other@example.org,,32.00,-,\n";

    let filled = fill(english.replace("?1", "").as_bytes()).expect(200);

    assert_eq!(filled.text(), english.replace("?1", "30"));
    assert_eq!(filled.header("pagella-unmatched-rows"), "4");

    let italian =
        b"Identificativo;Nome;Valutazione;Valutazione massima;Ultima modifica (valutazione)\r\n\
                    Partecipante 41;D'Angelo Niccol\xf2;;32,00;-\r\n";
    assert!(
        fill(italian)
            .expect(200)
            .text()
            .ends_with("\nPartecipante 41,D'Angelo Niccolò,30,\"32,00\",-\n")
    );

    fill(english.replace("32.00", "20.00").as_bytes()).refused(422, "Row 2: the total 30 is above");
    fill(b"username,name\ns1,One\n").refused(422, "Download grading worksheet");
}

#[test]
fn namesakes_in_a_worksheet_never_share_a_grade() {
    let server = course();
    let sheet = "Identifier,Full name,Grade,Last modified (grade)\n\
                 Participant 1,Niccolò D'Angelo,,-\nParticipant 2,Niccolò D'Angelo,,-\nParticipant 3,Third Student,,-\n";

    let filled = server
        .admin()
        .send("POST", &format!("{DOUBLE}/moodle-worksheet"), sheet)
        .expect(200);

    assert_eq!(filled.text(), format!("\u{feff}{sheet}"));
    assert_eq!(filled.header("pagella-unmatched-rows"), "2, 3");
}

#[test]
fn a_namesake_with_another_student_number_gets_no_grade() {
    let server = course();
    let grade = |number: &str| {
        let sheet = format!(
            "Identifier,Full name,ID number,Last modified (grade),Grade\n\
             Participant 1,Third Student,,-,\nParticipant 2,Niccolò D'Angelo,{number},-,\n"
        );
        let path = format!("{DOUBLE}/moodle-worksheet");
        let filled = server.admin().send("POST", &path, sheet).expect(200).text();
        filled.rsplit(',').next().unwrap().trim().to_owned()
    };

    assert_eq!([grade("7"), grade("008")], ["30", ""]);
}

#[test]
fn statistics_are_about_the_submissions_that_count() {
    let server = course();

    let statistics = server
        .admin()
        .get(&format!("{DOUBLE}/statistics"))
        .expect(200)
        .json();

    assert_eq!(
        (&statistics["enrolled"], &statistics["graded"]),
        (&json!(3), &json!(2))
    );
    assert_eq!(
        statistics["tests"][1]["verdicts"],
        json!({"accepted": 1, "wrong_answer": 1})
    );
    let sheet = server
        .admin()
        .get(&format!("{DOUBLE}/statistics.csv"))
        .text();
    let lines: Vec<_> = sheet.lines().skip(1).collect();
    assert_eq!(
        lines,
        [
            "one,false,2,2,4,4,6,2,0,0,0,0,0,0,0,0,0",
            "big,true,2,1,6,6,6,1,1,0,0,0,0,0,0,0,0"
        ]
    );
}

#[test]
fn everyones_work_downloads_as_one_zip() {
    let server = course();
    let download = |query: &str| {
        let zip = server
            .admin()
            .get(&format!("{DOUBLE}/submissions.zip{query}"))
            .expect(200);
        let files = unzip(&zip.body).into_iter();
        files
            .map(|(name, content)| format!("{name}: {}", String::from_utf8(content).unwrap()))
            .collect::<Vec<_>>()
    };

    assert_eq!(
        download(""),
        [
            format!("s1/main.asm: {DOUBLER}"),
            format!("s2/main.asm: {PRINTS_TWO}")
        ]
    );
    assert_eq!(
        download("?all=true"),
        [
            "s1/001/main.asm: nop".into(),
            format!("s1/002/main.asm: {DOUBLER}"),
            format!("s2/001/main.asm: {PRINTS_TWO}")
        ]
    );
}

#[test]
fn a_namesake_with_another_address_gets_no_grade() {
    let server = course();
    let sheet = "Identifier,Full name,Email address,Last modified (grade),Grade\n\
                 Participant 1,Third Student,,-,\nParticipant 2,Niccolò D'Angelo,other@example.org,-,\n";

    let filled = server
        .admin()
        .send("POST", &format!("{DOUBLE}/moodle-worksheet"), sheet)
        .expect(200);

    assert_eq!(filled.text(), format!("\u{feff}{sheet}"));
    assert_eq!(filled.header("pagella-unmatched-rows"), "3");
}

#[test]
fn no_file_for_moodle_or_canvas_has_a_cell_that_would_erase_a_grade() {
    let server = course();
    let (admin, other) = (server.admin(), "/courses/c/assignments/other");
    let settings = [("assignment.toml", "title = 'Other'\nlanguages = ['mips']\n")];
    admin
        .send("PUT", other, doubling_assignment(&settings))
        .expect(201);
    let get = |name: &str| admin.get(&format!("/courses/c/gradebook-{name}"));
    let totals = |name: &str, first: usize| {
        let text = get(name).expect(200).text().replace("(1,2)", "");
        let after_person = |line: &str| line.splitn(first + 1, ',').last().unwrap().to_owned();
        text.lines().map(after_person).collect::<Vec<_>>()
    };
    assert_eq!(totals("moodle.csv", 4), ["double", "30", "15"]);

    server.act_as("s3").submit(other, DOUBLER);
    server.drain();

    get("moodle.csv").refused(409, "one assignment at a time");
    get("canvas.csv").refused(409, "one assignment at a time");
    assert_eq!(totals("moodle.csv?assignment=other", 4), ["other", "30"]);
    assert_eq!(
        totals("canvas.csv?assignment=other", 5),
        ["Other", "30", "30"]
    );
    assert_eq!(
        totals("canvas.csv?assignment=double&column=Lab%201", 5),
        ["Lab 1", "30", "30", "15"]
    );
    assert_eq!(
        totals("moodle.csv?blanks=true", 4),
        ["double,other", "30,", "15,", ",30"]
    );
    get("canvas.csv?column=Lab").refused(422, "Choose the assignment");
    get("moodle.csv?assignment=none").expect(404);
}

#[test]
fn a_bonus_above_moodles_maximum_stands_in_a_column_of_its_own() {
    let server = course();
    let settings =
        "title = 'Double'\nlanguages = ['mips']\n[bonus]\nsteps = [{ at_most = 99, points = 2 }]\n";
    let version = doubling_assignment(&[("assignment.toml", settings)]);
    server.admin().send("PUT", DOUBLE, version).expect(200);
    server
        .admin()
        .send("POST", "/courses/c/refresh?wait=60", "")
        .expect(202);
    let first_rows = |query: &str| {
        let file = server
            .admin()
            .get(&format!("/courses/c/gradebook-moodle.csv{query}"));
        let text = file.expect(200).text();
        let after_person = |line: &str| line.splitn(5, ',').last().unwrap().to_owned();
        text.lines().take(2).map(after_person).collect::<Vec<_>>()
    };

    assert_eq!(first_rows(""), ["double,double above 30", "30,2"]);
    assert_eq!(
        first_rows("?assignment=double&maximum=32"),
        ["double", "32"]
    );
}

#[test]
fn under_a_scale_only_its_own_values_are_written() {
    let server = course();
    let fill = |scale: &str| {
        let sheet = format!(
            "Identifier,Full name,Scale,Last modified (grade),Grade\nParticipant 1,Niccolò D'Angelo,\"{scale}\",-,\n"
        );
        server
            .admin()
            .send("POST", &format!("{DOUBLE}/moodle-worksheet"), sheet)
    };

    fill("Fail\nPass").refused(422, "on a scale, and the total 30 is not on it");
    assert!(
        fill("18.0\n30.0\n30L")
            .expect(200)
            .text()
            .ends_with(",-,30.0\n")
    );
}

#[test]
fn a_file_of_totals_says_when_some_are_not_final() {
    let server = Server::start(&["--workers", "0"]);
    server.create_course("c");
    let teacher = server.enrol("c", "teacher", "instructor");
    teacher
        .send("PUT", DOUBLE, doubling_assignment(&[]))
        .expect(201);
    let warning = |name: &str| {
        let headers = teacher
            .get(&format!("/courses/c/{name}"))
            .expect(200)
            .headers;
        Some(
            headers
                .get("pagella-unfinished")?
                .to_str()
                .unwrap()
                .to_owned(),
        )
    };
    assert_eq!(warning("gradebook.csv"), None);

    let rubric = json!({"items": [{"slug": "style", "title": "Style", "max_points": 2}]});
    teacher
        .send("PUT", &format!("{DOUBLE}/rubric"), rubric.to_string())
        .expect(200);
    server.enrol("c", "s1", "student").submit(DOUBLE, DOUBLER);

    for name in ["gradebook.csv", "gradebook.xlsx", "gradebook-canvas.csv"] {
        assert_eq!(
            warning(name).unwrap(),
            "ungraded=1, unmarked=1, undecided=0"
        );
    }
    let visitor = Visitor::new(&server, &teacher);
    let asked = visitor.get("/courses/c/gradebook.csv").expect(409).text();
    assert!(asked.contains("still to be graded: 1") && asked.contains("?anyway=true"));
    let file = visitor.get("/courses/c/gradebook.csv?anyway=true");
    assert_eq!(file.expect(200).text(), "username,name,double\ns1,s1,\n");
    visitor.sees("/courses/c/gradebook/export", &["Download for Canvas"]);
}
