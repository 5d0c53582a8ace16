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

/// What a dry run would enrol, as `username name email`.
#[track_caller]
fn previewed(server: &Server, query: &str, file: impl AsRef<[u8]>) -> Vec<String> {
    let path = format!("{ROSTER}?dry_run=true{query}");
    let read = server.admin().send("POST", &path, file).expect(200).json();
    let person = |change: &Value| {
        let fields =
            ["username", "name", "email"].map(|key| change[key].as_str().unwrap_or("none"));
        fields.join(" ")
    };
    read["changes"]
        .as_array()
        .unwrap()
        .iter()
        .map(person)
        .collect()
}

#[test]
fn what_an_office_prints_around_the_list_is_nobody() {
    let server = course();
    let footers = [
        "Stampato il 30/12/2026",
        "Firma;Il docente",
        "Firma del docente: ________",
        "Data;30/12/2026",
        "Padova, 30.12.2026",
        "Pagina 1 di 2",
        "Docente;Sample Teacher",
        "La segreteria",
        ";;Totale iscritti: 1",
        "Per informazioni scrivere a segreteria@example.org",
        "-----;-----",
        "Printed on 2026-12-30",
    ];
    for list in [
        "Matricola;Nominativo\n1001;Uno",
        "Nominativo;Matricola\nUno;1001",
    ] {
        for footer in footers {
            let file = format!("{list}\n{footer}\n");
            assert_eq!(previewed(&server, "", &file), ["1001 Uno none"], "{file}");
        }
    }
    let people = "Cognome;Nome;username\nPage;Uno;page\nFirma;Due;s2\n";
    assert_eq!(
        previewed(&server, "", people),
        ["page Uno Page none", "s2 Due Firma none"]
    );
    for broken in ["La Rosa;", "1002 Due"] {
        let file = format!("Nominativo;Matricola\nUno;1001\n{broken}\n");
        server
            .admin()
            .send("POST", ROSTER, file)
            .refused(422, "Row 3");
    }
}

#[test]
fn longer_headings_and_marks_for_no_address_are_understood() {
    let server = course();
    for heading in [
        "Indirizzo e-mail istituzionale",
        "E-mail di ateneo",
        "Institutional Email",
    ] {
        let file = format!(
            "Matricola studente;Cognome studente;Nome studente;Email docente;Mail privata;{heading}\n\
             1;A;B;t@example.org;p@example.org;a@example.org\n2;C;D;;;-\n3;E;F;;;n.d.\n4;G;-;;;#N/A\n"
        );
        assert_eq!(
            previewed(&server, "", file),
            [
                "1 B A a@example.org",
                "2 D C none",
                "3 F E none",
                "4 G none"
            ]
        );
    }
}

#[test]
fn columns_can_be_chosen_by_their_headings() {
    let server = course();
    let file = "Codice;Allievo;Recapito;Email\nab1;Uno;a@example.org;sì\n";
    let chosen = "&username_column=Codice&name_column=allievo&email_column=";

    assert_eq!(
        previewed(&server, &format!("{chosen}Recapito"), file),
        ["ab1 Uno a@example.org"]
    );
    assert_eq!(
        previewed(&server, &format!("{chosen}-"), file),
        ["ab1 Uno none"]
    );
    server
        .admin()
        .send("POST", &format!("{ROSTER}?name_column=Altro"), file)
        .refused(422, "chosen headings (\"Altro\")");
}

#[test]
fn every_shown_sheet_of_a_workbook_is_read_or_named() {
    let server = course();
    let workbook = |sheets: &[(&str, &str)]| {
        let cell = |text| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
        let mut content = r#"<style:style style:name="Old"><style:table-properties table:display="false"/></style:style>"#.to_owned();
        for (name, rows) in sheets {
            content += &format!(r#"<table:table table:name="{name}" table:style-name="{name}">"#);
            for row in rows.lines() {
                let cells: String = row.split(',').map(String::from).map(cell).collect();
                content += &format!("<table:table-row>{cells}</table:table-row>");
            }
            content += "</table:table>";
        }
        zip([("content.xml", content.as_bytes())])
    };
    let first = ("A-L", "Matricola,Nominativo\n1,Uno");
    let file = workbook(&[
        first,
        ("Old", "Matricola,Nominativo\n9,Nove"),
        ("M-Z", "Nominativo,Matricola\nDue,2\nUno,1"),
        ("Rest", "3,Tre"),
    ]);

    assert_eq!(previewed(&server, "", &file), ["1 Uno none", "2 Due none"]);
    assert_eq!(previewed(&server, "&sheet=A-L", &file), ["1 Uno none"]);
    let imported = import(&server, &file);
    assert_eq!(imported["changes"][1]["sheet"], "M-Z");
    assert_eq!(
        imported["notes"][0],
        "The sheet \"Rest\" has no such header, and is left out."
    );
    let differing = workbook(&[first, ("M-Z", "Matricola,Nominativo\n1,Altro")]);
    server.admin().send("POST", ROSTER, differing).refused(
        422,
        "Sheet \"M-Z\": Row 2: \"1\" has other details on the sheet \"A-L\"",
    );
}
