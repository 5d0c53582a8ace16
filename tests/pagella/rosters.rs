//! Rosters as people save them.

use serde_json::{Value, json};

use crate::campus::{Server, zip};

const ROSTER: &str = "/courses/c/roster";
const CLEAN: &str = "Matricola,Cognome,Nome,E-mail\n0012345,D'Uno,Niccolò,n@example.org\n7654321,Due,Noè,d@example.org\n";

fn course() -> Server {
    let server = Server::start(&[]);
    server.create_course("c");
    server
}

#[track_caller]
fn import(server: &Server, file: impl AsRef<[u8]>) -> Value {
    server.admin().send("POST", ROSTER, file).expect(200).json()
}

/// A workbook whose style 1 is the format `0000000`.
fn xlsx(rows: &str) -> Vec<u8> {
    let office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let relation = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="{office}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let parts = [
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
        (
            "xl/_rels/workbook.xml.rels",
            relation("worksheet", "worksheets/a.xml"),
        ),
        (
            "xl/workbook.xml",
            format!(
                r#"<workbook xmlns:r="{office}"><sheets><sheet name="A" r:id="r1"/></sheets></workbook>"#
            ),
        ),
        (
            "xl/styles.xml",
            r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0000000"/></numFmts>
            <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>"#
                .into(),
        ),
        (
            "xl/worksheets/a.xml",
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ),
    ];
    zip(parts.iter().map(|(name, text)| (*name, text.as_bytes())))
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:spreadsheet><table:table/><table:table>{rows}</table:table></office:spreadsheet>"
    );
    zip([("content.xml", content.as_bytes())])
}

/// The clean roster as XML, with its student numbers as numbers.
fn as_xml(row: &str, cell: impl Fn(&str, Option<u32>) -> String) -> String {
    let cells = |line: &str| {
        line.split(',')
            .map(|text| cell(&text.replace('\'', "&apos;"), text.parse().ok()))
            .collect::<String>()
    };
    CLEAN
        .lines()
        .map(|line| format!("<{row}>{}</{row}>", cells(line)))
        .collect()
}

#[test]
fn every_usual_way_of_saving_a_roster_gives_the_same_people() {
    let server = course();
    let clean = server
        .admin()
        .send("POST", &format!("{ROSTER}?dry_run=true"), CLEAN)
        .json();
    assert_eq!(
        [
            &clean["changes"][0]["username"],
            &clean["changes"][0]["name"]
        ],
        ["0012345", "Niccolò D'Uno"]
    );
    let legacy = |o: u8, e: u8| {
        CLEAN
            .chars()
            .map(|c| match c {
                'ò' => o,
                'è' => e,
                _ => c as u8,
            })
            .collect()
    };
    let sheet = as_xml("row", |text, number| match number {
        Some(number) => format!(r#"<c s="1"><v>{number}</v></c>"#),
        None => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    });
    let table = as_xml("table:table-row", |text, number| {
        let value = number
            .map(|number| format!(r#" office:value="{number}""#))
            .unwrap_or_default();
        format!("<table:table-cell{value}><text:p>{text}</text:p></table:table-cell>")
    });
    let padding = r#"<table:table-row table:number-rows-repeated="1048570">
        <table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#;
    let files: [(&str, Vec<u8>); _] = [
        (
            "semicolons under a title",
            format!("Iscritti, anno 1\n;;;\n{};;;\n", CLEAN.replace(',', ";")).into(),
        ),
        (
            "UTF-16 with tabs",
            format!("\u{feff}{}", CLEAN.replace(',', "\t"))
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect(),
        ),
        (
            "a declared separator",
            format!("sep=|\r{}", CLEAN.replace(',', "|").replace('\n', "\r")).into(),
        ),
        ("Windows-1252", legacy(0xf2, 0xe8)),
        ("Mac Roman", legacy(0x98, 0x8f)),
        ("MS-DOS", legacy(0x95, 0x8a)),
        ("accents apart", CLEAN.replace('ò', "o\u{300}").into()),
        (
            "quotes after spaces",
            CLEAN.replace(",Due,", ", \"Due\" ,").into(),
        ),
        (
            "guarded numbers",
            CLEAN
                .replace("0012345", "=\"0012345\"")
                .replace("7654321", "7654321.0")
                .into(),
        ),
        (
            "Moodle",
            "\"First name\",\"Last name\",\"ID number\",\"Email address\",Groups\n\
                    Niccolò,D'Uno,0012345,n@example.org,\"A, B\"\n\nNoè,Due,7654321,d@example.org,"
                .into(),
        ),
        ("XLSX", xlsx(&sheet)),
        ("ODS", ods(&(table + padding))),
    ];

    for (form, file) in files {
        let read = server
            .admin()
            .send("POST", &format!("{ROSTER}?dry_run=true"), file)
            .json();
        let people = |read: &Value| {
            let changes = read["changes"]
                .as_array()
                .unwrap_or_else(|| panic!("{form}: {read}"));
            changes
                .iter()
                .map(|change| ["username", "name", "email"].map(|key| change[key].clone()))
                .collect::<Vec<_>>()
        };
        assert_eq!(people(&read), people(&clean), "{form}");
    }
}

#[test]
fn a_dry_run_shows_what_the_import_then_does() {
    let server = course();
    import(&server, CLEAN);
    let next = "matricola;nome;cognome;ruolo\n0012345;Niccolò;D'Uno;Tutor\n0000003;Tre;Tre;\n";

    let mut preview = server
        .admin()
        .send("POST", &format!("{ROSTER}?dry_run=true"), next)
        .json();

    assert_eq!(server.database().count("users"), 3);
    assert_eq!(
        [&preview["changes"][0]["fields"], &preview["absent"]],
        [&json!(["role"]), &json!(["7654321"])]
    );
    preview["dry_run"] = json!(false);
    assert_eq!(import(&server, next), preview);
    assert_eq!(import(&server, next)["unchanged"], 2);
    server
        .admin()
        .send("POST", &format!("{ROSTER}?dryrun=true"), next)
        .refused(400, "dry_run");
}

#[test]
fn other_systems_exports_add_their_ids_to_the_same_members() {
    let server = course();
    import(&server, CLEAN);
    let canvas = "Student,ID,SIS User ID,SIS Login ID,Section,Othello (12)\n,,,,,Manual Posting\n\
                  \x20   Points Possible,,,,,30\n\"Due, Noè\",41,7654321,ndue,A-L,\n\"Student, Test\",99,,0a1b2c,A-L,\n";
    let without_zeros = CLEAN.replace("0012345", "12345");
    let worksheet =
        "Identificativo,Nome completo,Indirizzo email\nPartecipante 5,Noè Due,d@example.org\n";

    let counts = [canvas, canvas, &without_zeros, worksheet].map(|file| {
        let imported = import(&server, file);
        ["added", "updated", "unchanged"].map(|key| imported[key].as_u64().unwrap())
    });

    assert_eq!(counts, [[0, 1, 0], [0, 0, 1], [0, 0, 2], [0, 0, 1]]);
    assert_eq!(
        server.admin().get("/courses/c/members/7654321").json()["ids"],
        json!({"id_number": "7654321", "canvas_id": "41", "sis_user_id": "7654321", "sis_login_id": "ndue", "section": "A-L"})
    );
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_its_cause() {
    let server = course();
    let repeated = r#"<table:table-row table:number-rows-repeated="1000000">
        <table:table-cell table:number-columns-repeated="999"><text:p>x</text:p></table:table-cell></table:table-row>"#;
    let files: [(Vec<u8>, u16, &str); _] = [
        (vec![], 422, "empty"),
        (
            "Voto,Data\n30,oggi".into(),
            422,
            "starts with \"Voto, Data\"",
        ),
        (
            "username,name,email,Email\na,A,,".into(),
            422,
            "Two columns",
        ),
        (
            format!("Title\n\n{CLEAN}\n,Tre,Tre,t@example.org").into(),
            422,
            "Row 7: The username or student number is empty",
        ),
        (
            format!("{CLEAN}1.23457E+11,Tre,Tre,\n4,Q,Q,q@@\n").into(),
            422,
            "save again.\nRow 5: \"q@@\"",
        ),
        (
            "username,name\na,\"Uno\nb,Due\nc,\"Tre\n".into(),
            422,
            "Row 2: a quotation mark",
        ),
        (
            "username,name\na,Uno, Primo\n".into(),
            422,
            "Row 2: It has more cells",
        ),
        ("%PDF-1.7".into(), 422, "not a table"),
        (
            b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".into(),
            422,
            "Save it as XLSX",
        ),
        (xlsx("")[..200].into(), 422, "damaged"),
        (
            xlsx(r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#),
            413,
            "1000 columns",
        ),
        (ods(repeated), 413, "too large"),
        (
            ods(&" ".repeat(64 << 20)),
            413,
            "unpacks to more than 64 MiB",
        ),
    ];

    for (file, status, cause) in files {
        server
            .admin()
            .send("POST", ROSTER, file)
            .refused(status, cause);
    }
    assert!(server.admin().list(ROSTER).is_empty());
}

#[test]
fn a_member_is_known_again_however_a_spreadsheet_has_left_their_row() {
    let server = course();
    import(
        &server,
        "Matricola;Cognome;Nome\n0012345;De Luca;Niccolò\n0054321;Sample;=1+1\n",
    );

    for file in [
        "Matricola;Cognome;Nome\n0012345;;Niccolò\n",
        "Matricola;Cognome;Nome\n0012345;De Luca;Niccolò\nTotale;1;\n",
        "Matricola;Nominativo\n0054321;'=1+1 Sample\n",
    ] {
        let imported = import(&server, file);
        assert_eq!(
            [&imported["added"], &imported["unchanged"]],
            [0, 1],
            "{file}"
        );
    }
    let reordered = import(&server, "Matricola;Nominativo\n12345;De Luca Niccolo\n");
    assert_eq!(reordered["changes"][0]["username"], "0012345");
}
