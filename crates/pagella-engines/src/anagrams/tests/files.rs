use std::ops::ControlFlow;

use super::*;
use crate::anagrams::dictionary::LetterSet;

fn words(files: &[(&str, &[u8])]) -> String {
    let mut words = Vec::new();
    let alphabet = LetterSet::of("abcdefghijklmnopqrstuvwxyz");
    let read = open(files).unwrap().read(alphabet, &mut |batch| {
        words.extend(batch.map(str::to_owned));
        ControlFlow::Continue(())
    });
    read.unwrap();
    words.sort();
    words.join(" ")
}

fn forms(affixes: &str, stems: &str) -> String {
    words(&[("x.dic", stems.as_bytes()), ("x.aff", affixes.as_bytes())])
}

fn refusal(files: &[(&str, &[u8])]) -> String {
    open(files).unwrap_err().to_string()
}

#[test]
fn a_list_gives_the_same_words_however_it_was_saved() {
    let utf16 = "\u{feff}città\r\npo'\r\nroma\r\n".encode_utf16();
    let little_endian: Vec<u8> = utf16.clone().flat_map(u16::to_le_bytes).collect();
    let big_endian: Vec<u8> = utf16.flat_map(u16::to_be_bytes).collect();
    let lists: [&[u8]; 9] = [
        "città\npo'\nroma".as_bytes(),
        "\u{feff}città\r\n\r\n  po’ \r\nroma\r\nroma\r\n".as_bytes(),
        "CITTÀ\rPO'\rRoma\rroma\r".as_bytes(),
        "citta\u{300}\npo'\nroma\u{a0}\n".as_bytes(),
        "# my words\n\"città\";120\n\"po'\";7 # rare\n'roma'\t3\n".as_bytes(),
        "città, po', roma. слово r2d2".as_bytes(),
        b"citt\xe0\npo'\nroma\n",
        &little_endian,
        &big_endian,
    ];
    for bytes in lists {
        assert_eq!(
            words(&[("words.txt", bytes)]),
            "città po' roma",
            "{bytes:?}"
        );
    }
}

#[test]
fn affixes_follow_their_conditions_and_combine_only_when_allowed() {
    let affixes = "SFX A Y 2\nSFX A o i [^c]o\nSFX A o hi co\nSFX B N 1\nSFX B o ino .\n\
                   PFX R Y 2\nPFX R 0 ri [^o]\nPFX R 0 l' o\n";
    assert_eq!(
        forms(
            affixes,
            "3\n/ a comment\ngiro/ABR\tpo:noun\norco/AR\nRoma\n"
        ),
        "giri girino giro orchi orco rigiri rigiro roma"
    );
}

#[test]
fn flags_may_be_pairs_numbers_or_aliases() {
    assert_eq!(
        forms(
            "FLAG long\nSFX Aa Y 1\nSFX Aa 0 s .",
            "2\ncat/BbAa\nox/BAaB"
        ),
        "cat cats ox"
    );
    assert_eq!(
        forms("FLAG num\nSFX 12 Y 1\nSFX 12 0 s .", "2\ncat/7,12\nox/1,2"),
        "cat cats ox"
    );
    assert_eq!(
        forms("AF 2\nAF B\nAF A\nSFX A Y 1\nSFX A 0 s .", "2\ncat/2\nox/1"),
        "cat cats ox"
    );
}

#[test]
fn marks_keep_out_what_is_not_a_word() {
    let affixes = "NEEDAFFIX n\nFORBIDDENWORD f\nONLYINCOMPOUND c\nCIRCUMFIX x\n\
                   SFX S Y 1\nSFX S 0 s .\nSFX E Y 1\nSFX E 0 er/S .\n\
                   SFX T Y 1\nSFX T 0 t/Gx .\nPFX G Y 1\nPFX G 0 ge/x .\n";
    assert_eq!(
        forms(affixes, "5\nbak/nE\nox/S\noxs/f\nanti/c\nsag/nT\n"),
        "baker bakers gesagt ox"
    );
}

#[test]
fn a_hunspell_pair_is_read_in_its_declared_encoding_from_either_file() {
    let affixes: &[u8] = b"SET ISO8859-2\r\nSFX A Y 1\r\nSFX A 0 \xb1 .\r\n";
    assert_eq!(
        words(&[("x.aff", affixes), ("x.dic", b"1\r\nma\xb3/A\r\n")]),
        "mał małą"
    );
}

#[test]
fn an_unusable_file_is_refused_with_its_cause() {
    assert!(refusal(&[("a.txt", b"\n12\n")]).contains("a.txt has no words"));
    assert!(
        refusal(&[("a.docx", b"PK\x03\x04\x14\0\0\0\x08\0word/document")])
            .contains("not a text file")
    );
    assert!(refusal(&[("a.dic", b"1\ngiro/A\n")]).contains("put its .aff file beside it"));
    let unclosed: &[u8] = b"SFX A Y 1\nSFX A o i [co\n";
    assert!(refusal(&[("a.dic", b"1\ngiro/A\n"), ("a.aff", unclosed)]).contains("a.aff, line 2"));
    let endless = Dictionary::open(Source::File("/dev/zero".into()), &Cache::from_environment());
    assert!(
        endless
            .unwrap_err()
            .to_string()
            .contains("larger than 48 MiB")
    );
}

#[test]
fn affixes_that_multiply_without_measure_are_refused() {
    let affixes = format!("SFX A Y 300\n{}", "SFX A 0 a/A .\n".repeat(300));
    let stems = "b/A\n".repeat(1000);
    assert!(
        refusal(&[("a.dic", stems.as_bytes()), ("a.aff", affixes.as_bytes())])
            .contains("more than 5000000 words")
    );
}

#[test]
fn rules_and_flags_that_make_no_word_cannot_take_forever() {
    let many = "A".repeat(10_000);
    let failing = format!(
        "SFX A Y 1000\n{}",
        format!("SFX A z y {}\n", &many[..100]).repeat(1000)
    );
    for (affixes, stem) in [
        (failing, format!("b/{many}\n").repeat(100)),
        (format!("AF 1\nAF {many}"), "b/1\n".repeat(1_000_000)),
    ] {
        assert!(
            refusal(&[("a.dic", stem.as_bytes()), ("a.aff", affixes.as_bytes())])
                .contains("a.aff has too many rules and flags")
        );
    }
}

#[test]
fn a_missing_dictionary_says_what_to_install() {
    let message = |language| DictionaryError::NotInstalled(language).to_string();
    assert!(message(Language::Italian).contains("apt-get install hunspell-it"));
    assert!(message(Language::English).contains("apt-get install wamerican"));
}
