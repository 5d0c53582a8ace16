use pagella_core::Files;
use pagella_similarity::{MAX_FILE_BYTES, Omission, Reader};

use crate::{file, function};

#[test]
fn what_is_left_out_is_listed_with_its_reason() {
    let starter = function(2, 20);
    let mut reader = Reader::new(&file("given.c", &starter));
    let mut files = file("main.c", &function(1, 10));
    files.insert("blank.c", " \n");
    files.insert("generated.c", "int x;".repeat(MAX_FILE_BYTES));
    files.insert("main.o", *b"\x7fELF\0\0");
    files.insert("notes.txt", "It works.");
    let reading = reader.read(&files);
    assert_eq!(Vec::from_iter(reading.document.files()), ["main.c"]);
    let reasons = reading.left_out.iter().map(|it| it.reason);
    assert_eq!(
        Vec::from_iter(reasons),
        [
            Omission::Empty,
            Omission::Huge,
            Omission::Binary,
            Omission::OtherLanguage
        ]
    );

    for (text, reason) in [
        ("int main() {}", Omission::Tiny),
        (&starter, Omission::OnlyStarter),
    ] {
        let reading = reader.read(&file("a.c", text));
        assert!(reading.document.is_empty());
        assert_eq!(
            (&reading.left_out[0].file, reading.left_out[0].reason),
            (&None, reason)
        );
    }
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    let c = function(1, 10).replace("%d", "è %d");
    for (name, text) in [
        ("a.c", c.as_str()),
        ("a.asm", include_str!("sorts/gnome.asm")),
    ] {
        let mut reader = Reader::new(&Files::new());
        let clean = reader.read(&file(name, text));
        let utf16 = format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let latin = text.chars().map(|c| c as u8).collect();
        let edits = [
            ("\n", "\r\n"),
            ("\n", "\r"),
            (" ", "\u{a0}"),
            ("return", "\0return"),
        ];
        let ends = edits.map(|(old, new)| text.replace(old, new).into_bytes());
        for saved in [utf16, latin].into_iter().chain(ends) {
            assert_eq!(
                reader.read(&Files::from_iter([(name.to_owned(), saved)])),
                clean
            );
        }
    }
}

#[test]
fn any_mangling_of_a_program_is_read() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut reader = Reader::new(&Files::new());
    let programs = [
        function(1, 10),
        include_str!("sorts/insertion.asm").to_owned(),
    ];
    let mut compared = 0;
    for round in 0..400 {
        let mut pieces: Vec<_> = programs[round % 2].split_inclusive([' ', '\n']).collect();
        for _ in 0..rng.usize(1..30) {
            let (from, to) = (rng.usize(..pieces.len()), rng.usize(..pieces.len()));
            pieces[to] = pieces[from];
        }
        let name = [
            "a.c", "a.asm", "a.py", "a.s", "a.java", "a.asm", "a.cpp", "a.c",
        ][round % 8];
        let reading = reader.read(&file(name, &pieces.concat()));
        assert!(reading.document.is_well_formed());
        compared += usize::from(!reading.document.is_empty());
    }
    // A lost quotation mark can turn all the rest into one string.
    assert!(compared > 390, "{compared}");
}
