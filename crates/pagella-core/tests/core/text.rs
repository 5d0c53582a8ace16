use pagella_core::text::{both_ends, decode, excerpt, is_binary, unix_line_ends, visible};

const SOURCE: &str = "# Niccolò paga 5 €\r\nli $v0, 10\r\n";

#[test]
fn every_usual_encoding_reads_the_same() {
    let utf16 = |mark: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("{mark}{SOURCE}")
            .encode_utf16()
            .flat_map(order)
            .collect()
    };
    for saved in [
        SOURCE.as_bytes().to_vec(),
        format!("\u{FEFF}{SOURCE}").into_bytes(),
        utf16("\u{FEFF}", u16::to_le_bytes),
        utf16("\u{FEFF}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        utf16("", u16::to_be_bytes),
        b"# Niccol\xF2 paga 5 \x80\r\nli $v0, 10\r\n".to_vec(),
    ] {
        assert_eq!(decode(&saved), SOURCE);
        assert!(!is_binary(&saved));
    }
}

#[test]
fn programs_images_and_documents_are_binary() {
    for file in [
        &b"\x7FELF\x02\x01\x01\0\0\0"[..],
        b"\x89PNG\r\n\x1A\n\0\0\0\r",
        b"%PDF-1.7\n",
        &[0; 64],
    ] {
        assert!(is_binary(file), "{file:?}");
    }
    assert!(!is_binary(b""));
}

#[test]
fn every_line_end_becomes_a_newline() {
    assert_eq!(unix_line_ends("a\r\nb\rc\r\r\nd\n"), "a\nb\nc\nd\n");
}

#[test]
fn excerpts_escape_what_cannot_be_stored_and_cut_between_characters() {
    assert_eq!(excerpt(b"a\0b\x1B[0m\xFF\n", 99), "a\\x00b\\x1b[0m\\xff\n");
    assert_eq!(excerpt("aò".as_bytes(), 2), "a…");
    assert_eq!(
        visible("a\t\u{A0}\u{200B} ò\r".as_bytes()),
        "a\\t\\u{a0}\\u{200b} ò\\r"
    );
}

#[test]
fn a_long_error_text_keeps_its_first_and_last_lines() {
    assert_eq!(both_ends(b"a\0\nb\n", 5), "a\\x00\nb\n");
    let lines = b"one\ntwo\nthree\nfour\nfive\nsix\n";
    assert_eq!(both_ends(lines, 20), "one\ntwo\n…\nfive\nsix\n");
    assert_eq!(both_ends("èèèèèè".as_bytes(), 6), "è…\nè");
}
