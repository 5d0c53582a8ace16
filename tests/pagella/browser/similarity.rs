//! An instructor looks for copied work.

use super::Browser;
use super::visitor::Visitor;
use crate::campus::solution;
use crate::similarity::{Class, TASK};

#[test]
fn an_instructor_compares_reads_the_evidence_and_decides() {
    let class = Class::new();
    for (student, work) in [("ada", 1), ("bob", 1), ("cyd", 1), ("dan", 2), ("eve", 3)] {
        class.hand_in(student, work);
    }
    let markup = Class::work(4) + "# </pre><script>document.title = 'ran'</script>\n";
    let files = [("main.py", markup.as_bytes()), ("empty.py", b"")];
    class
        .server
        .enrol("c", "fay", "student")
        .upload(TASK, &files)
        .expect(202);
    let browser = Browser::new(&class.server);
    let session = serde_json::json!({"name": "pagella-session", "value": class.teacher.token});
    browser
        .open("/login")
        .driver
        .send("/cookie", serde_json::json!({"cookie": session}));

    browser
        .open(&format!("{TASK}/dashboard"))
        .follow("Copied work")
        .sees("not been compared");
    browser
        .follow("Other sources")
        .attach("[type=file]", "found.py", &markup);
    browser
        .fill("[name=name]", "A forum")
        .follow("Add the source")
        .sees("A forum");
    browser
        .attach("[type=file]", "a.asm", solution("accepted/plain"))
        .follow("Add the source");
    browser
        .inspect("similarity-sources")
        .follow("All pairs")
        .follow("Compare now");
    browser
        .sees("3 works, up to 100% alike")
        .inspect("similarity");
    browser
        .follow("Left out")
        .sees("empty.py")
        .inspect("similarity-left-out");

    browser
        .follow("All pairs")
        .fill("[name=student]", "bob")
        .fill("[name=from]", "90")
        .follow("Filter");
    assert_eq!(
        browser.eval("document.querySelectorAll('tbody tr').length"),
        2
    );
    browser
        .follow("ada")
        .sees("100% alike, in one passage")
        .sees("Submitted first");
    browser.click("1 ⇄");
    assert_eq!(
        browser
            .eval("document.querySelector(':target').closest('div').querySelector('i').innerText"),
        "21"
    );
    browser.inspect("similarity-pair");
    browser
        .fill("#annul-reason", "The same program.")
        .follow("Annul the work")
        .sees("Choose whose");
    browser
        .click("bob")
        .follow("Annul the work")
        .sees("The work is annulled.");
    let grades = class.teacher.get("/courses/c/students/bob/grades").json();
    assert_eq!(grades["standings"][0]["annulled"], true);

    browser
        .open(&format!("/language/it?next={TASK}/similarity?student=fay"))
        .inspect("similarity-it");
    browser
        .press("tbody a")
        .sees("fonte nota")
        .fill("#dismiss-reason", "È suo.");
    browser
        .follow("Archivia la coppia")
        .sees("Archiviata")
        .inspect("similarity-pair-it");

    let file =
        browser.eval("fetch(location.pathname + '/evidence.html').then(reply => reply.text())");
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let path = folder.path().join("evidence.html");
    std::fs::write(&path, file.as_str().unwrap()).unwrap();
    browser.driver.send(
        "/url",
        serde_json::json!({"url": format!("file://{}", path.display())}),
    );
    browser.sees("È suo.").sees("<script>document.title");
    assert_eq!(
        browser.eval("document.querySelectorAll('script, link, img').length"),
        0
    );
    assert_eq!(
        browser.eval("getComputedStyle(document.querySelector('.sides')).display"),
        "grid"
    );

    let student = Visitor::new(&class.server, &class.server.act_as("ada"));
    for page in [
        "",
        "/pairs/1",
        "/pairs/1/evidence.html",
        "/sources",
        "/left-out",
    ] {
        student.get(&format!("{TASK}/similarity{page}")).expect(403);
    }
}
