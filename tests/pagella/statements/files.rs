use serde_json::json;

use super::{Course, DOUBLE};
use crate::campus::unzip;
use crate::folder::Folder;

const SVG: &str = "<svg xmlns='http://www.w3.org/2000/svg'><script>alert(1)</script></svg>";

#[test]
fn pictures_attachments_and_pdfs_are_served_and_handed_out() {
    let statement = "# Double\n\n![A tree](img/tree.svg) ![](./Img/Città%20alta.PNG)\n\n\
        <p align=center><img src=\"img/tree.svg\" width=\"120\"></p>\n\n\
        [Data][data], [a test](tests/public/one.in), [a page](page.html)\n\n[data]: data/words.txt#top";
    let course = Course::with(&[
        ("statement.en.md", statement),
        ("statement.pdf", "%PDF en"),
        ("statement.it.pdf", "%PDF it"),
        ("statement.solved.pdf", "%PDF solved"),
        ("img/tree.svg", SVG),
        ("img/città alta.png", "PNG"),
        ("img/unused.png", "PNG"),
        ("data/words.txt", "words"),
        ("page.html", "<script>alert(1)</script>"),
    ]);
    assert_eq!(course.notes, "");

    course.visitor().sees(
        DOUBLE,
        &[
            &format!("<img src=\"{DOUBLE}/statement/img/tree.svg\" alt=\"A tree\">"),
            "/statement/img/tree.svg\" alt=\"\" width=\"120\">",
            "/statement/img/citt%C3%A0%20alta.png\"",
            "/statement/data/words.txt\"",
        ],
    );
    let italian = course.visitor().in_italian().page(DOUBLE);
    let place = |name| italian.find(name).unwrap();
    assert!(place("/statement.it.pdf") < place("/statement.pdf"));

    let handout = course.student.get(&format!("{DOUBLE}/handout.zip"));
    let handout = unzip(&handout.expect(200).body);
    for (name, kind, content) in [
        ("img/tree.svg", "image/svg+xml", SVG),
        ("data/words.txt", "application/octet-stream", "words"),
        (
            "page.html",
            "application/octet-stream",
            "<script>alert(1)</script>",
        ),
        ("statement.it.pdf", "application/pdf", "%PDF it"),
        ("tests/public/one.in", "application/octet-stream", "1\n"),
    ] {
        assert_eq!(handout[name], content.as_bytes());
        for reply in course.file(name) {
            let reply = reply.expect(200);
            assert_eq!(
                (reply.header("content-type"), &*reply.text()),
                (kind, content)
            );
            assert!(
                reply
                    .header("content-security-policy")
                    .starts_with("sandbox;")
            );
            assert!(
                reply
                    .header("content-disposition")
                    .starts_with("attachment;")
            );
        }
    }
    for unlinked in ["img/unused.png", "statement.solved.pdf"] {
        assert!(!handout.contains_key(unlinked));
        assert_eq!(course.file(unlinked).map(|it| it.status), [404; 2]);
    }
    let details = course.student.get(DOUBLE).json();
    assert_eq!(
        details["statement_pdfs"],
        json!({"en": "statement.pdf", "it": "statement.it.pdf"})
    );
    assert_eq!(details["statement_files"][0], "data/words.txt");

    let terms = json!({"opens_at": "2199-01-01"}).to_string();
    let admin = course.server.admin();
    admin
        .send("PATCH", &format!("{DOUBLE}/terms"), terms)
        .expect(200);
    assert_eq!(course.file("img/tree.svg").map(|it| it.status), [404; 2]);
}

#[test]
fn a_link_to_a_secret_file_is_named_and_not_served() {
    let settings = "title = 'Double'\nlanguages = ['mips']\nreference = './staff/double.asm'";
    let secrets = [
        ("assignment.toml", settings),
        ("staff/double.asm", crate::campus::DOUBLER),
        ("tests/secret/big.in", "7654321\n"),
        ("tests/secret/big.png", "PNG"),
        ("solutions/accepted/main.asm", crate::campus::DOUBLER),
        ("harnesses/one/main.asm", "nop"),
        ("solution.pdf", "%PDF"),
    ];
    let mut links = secrets.map(|(name, _)| name).to_vec();
    links.extend([
        "img/../tests/secret/big.out",
        "TESTS/Secret/big.out",
        "tests/public/..%2Fsecret/big.out",
    ]);
    let statement: Vec<_> = links.iter().map(|it| format!("[see]({it})")).collect();
    let statement = statement.join(" ");
    let course = Course::with(&[&secrets[..], &[("statement.md", &statement)]].concat());

    let handout = course.student.get(&format!("{DOUBLE}/handout.zip"));
    assert_eq!(
        Vec::from_iter(unzip(&handout.body).into_keys()),
        [
            "statement.en.md",
            "tests/public/one.in",
            "tests/public/one.out"
        ]
    );
    assert!(!course.visitor().page(DOUBLE).contains("/statement/"));
    for link in links {
        let warning = format!("statement.md: the link to {link} is broken: that file is secret");
        assert!(course.notes.contains(&warning), "{}", course.notes);
        assert_eq!(course.file(link).map(|it| it.status), [404; 2], "{link}");
    }
}

#[test]
fn check_and_the_upload_name_what_is_broken() {
    let statement = "## The input\n\n![](gone.png) ![](https://example.org/a.png) [a](../../up.txt) \
        [b](#the-input) [c](#nowhere) [d](https://example.org) <ada@example.org> \
        `[e](code.txt)` $f[i](x)$ $\\nosuch x$";
    let warnings = [
        "statement.it.md: the picture gone.png is not shown: the folder has no such file",
        "the picture https://example.org/a.png is not shown: pages load nothing from other sites",
        "the link to ../../up.txt is broken",
        "the link to #nowhere is broken: no heading has that name",
        "the formula $\\nosuch x$ is shown as its source",
        "statement-old.md is ignored",
    ];
    let files = [("statement.it.md", statement), ("statement-old.md", "Old")];
    let notes = Course::with(&files).notes;
    assert_eq!(notes.lines().count(), warnings.len(), "{notes}");
    assert!(warnings.iter().all(|it| notes.contains(it)), "{notes}");

    let folder = Folder::with(&files);
    folder.write("assignment.toml", "title = 'A'\nlanguages = ['mips']");
    folder.write("tests/public/one.in", "1");
    folder.write("tests/public/one.out", "2");
    folder.pagella(&["check"]).expect(0, &warnings);
}
