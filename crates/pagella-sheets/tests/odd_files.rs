//! Files that no spreadsheet would write. The usual ones are tested as rosters, through the server.

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

/// A workbook of one cell, formatted as a date.
fn dated(days: &str) -> Vec<u8> {
    let relation = |kind, target| {
        let office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(
            r#"<Relationships><Relationship Id="r" Type="{office}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let book = r#"<workbook><sheets><sheet name="A" r:id="r"/></sheets></workbook>"#;
    let styles = r#"<styleSheet><cellXfs><xf numFmtId="14"/></cellXfs></styleSheet>"#;
    let sheet = format!(r#"<sheetData><row><c s="0"><v>{days}</v></c></row></sheetData>"#);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in [
        (
            "_rels/.rels",
            &*relation("officeDocument", "xl/workbook.xml"),
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &relation("worksheet", "worksheets/a.xml"),
        ),
        ("xl/workbook.xml", book),
        ("xl/styles.xml", styles),
        ("xl/worksheets/a.xml", &sheet),
    ] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_date_beyond_the_calendar_is_read_as_its_number() {
    for (days, shown) in [
        ("45000.5", "2023-03-15 12:00:00"),
        ("-1e15", "-1000000000000000"),
    ] {
        let table = pagella_sheets::read(&dated(days), |_| true).unwrap();
        assert_eq!(table.header.cells, [shown]);
    }
}

#[test]
fn a_space_that_is_the_separator_is_not_padding() {
    let table = pagella_sheets::read(b"sep= \na b c\n1  \"3\"\n", |row| row.len() == 3).unwrap();
    assert_eq!(table.rows[0].cells, ["1", "", "3"]);
}
