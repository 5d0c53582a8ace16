use flate2::Compression;
use flate2::write::GzEncoder;
use tar::EntryType;

use super::*;

const SMALL: Limits = Limits {
    files: 3,
    bytes: 4096,
};

fn zipped(names: &[&str]) -> Vec<u8> {
    zip(&names
        .iter()
        .map(|name| ((*name).to_owned(), b"x".to_vec()))
        .collect())
}

/// Names go straight into the headers, since the library refuses to write bad ones.
fn tarred(entries: &[(&str, EntryType, usize)]) -> Vec<u8> {
    let mut builder = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    for (name, kind, size) in entries {
        let mut header = tar::Header::new_gnu();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_entry_type(*kind);
        header.set_size(*size as u64);
        header.set_cksum();
        builder.append(&header, &*vec![b'x'; *size]).unwrap();
    }
    builder.into_inner().unwrap().finish().unwrap()
}

/// The same names as a zip and as a tar.gz.
fn archives(names: &[&str]) -> [(&'static str, Vec<u8>); 2] {
    let entries: Vec<_> = names
        .iter()
        .map(|name| (*name, EntryType::Regular, 1))
        .collect();
    [("hw.ZIP", zipped(names)), ("hw.tar.gz", tarred(&entries))]
}

fn open(name: &str, bytes: Vec<u8>) -> Result<Vec<String>, UploadError> {
    let files = unpack(vec![(name.into(), bytes)], SMALL)?;
    Ok(files.names().map(str::to_owned).collect())
}

fn replaced(mut bytes: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    while let Some(at) = bytes.windows(from.len()).position(|window| window == from) {
        bytes[at..at + to.len()].copy_from_slice(to);
    }
    bytes
}

#[test]
fn metadata_is_dropped_and_a_lone_folder_unwrapped() {
    let names = [
        "./hw/main.cpp",
        "hw\\lib\\Niccolò.h",
        "__MACOSX/hw/._main.cpp",
        ".DS_Store",
        "hw/.git/HEAD",
    ];
    for (name, bytes) in archives(&names) {
        assert_eq!(open(name, bytes).unwrap(), ["lib/Niccolò.h", "main.cpp"]);
    }
}

#[test]
fn a_bad_name_is_refused_by_name() {
    use UploadError::{BadName, Collides, Empty, Escapes, TooManyFiles};
    for (names, refusal) in [
        (&["a/../../b.c"][..], Escapes("a/../../b.c".into())),
        (&["..\\b.c"], Escapes("..\\b.c".into())),
        (&["/tmp/b.c"], Escapes("/tmp/b.c".into())),
        (&["C:\\b.c"], Escapes("C:\\b.c".into())),
        (&["a\nb.c"], BadName("a\\nb.c".into())),
        (&["A.c", "a.c"], Collides("a.c".into())),
        (&["./a.c", "a.c"], Collides("a.c".into())),
        (&["a", "a/b.c"], Collides("a/b.c".into())),
        (
            &["1", "2", "3", "4"],
            TooManyFiles {
                name: "4".into(),
                most: 3,
            },
        ),
        (&[".DS_Store"], Empty),
    ] {
        for (name, bytes) in archives(names) {
            assert_eq!(open(name, bytes).as_ref(), Err(&refusal), "{name}");
        }
    }
}

#[test]
fn one_name_twice_is_refused_in_a_zip_or_across_parts() {
    let twice = replaced(zipped(&["one.c", "two.c"]), b"two.c", b"one.c");
    let collides = UploadError::Collides("one.c".into());
    assert_eq!(open("hw.zip", twice).unwrap_err(), collides);
    let parts = vec![
        ("hw.zip".into(), zipped(&["one.c"])),
        ("one.c".into(), vec![1]),
    ];
    assert_eq!(unpack(parts, SMALL).unwrap_err(), collides);
}

#[test]
fn links_and_special_files_are_refused() {
    let link = Err(UploadError::Link("a.c".into()));
    for kind in [EntryType::Symlink, EntryType::Link, EntryType::Fifo] {
        assert_eq!(open("hw.tgz", tarred(&[("a.c", kind, 0)])), link);
    }
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    writer
        .add_symlink("a.c", "b.c", zip::write::SimpleFileOptions::default())
        .unwrap();
    assert_eq!(open("hw.zip", writer.finish().unwrap().into_inner()), link);
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("b.c", folder.path().join("a.c")).unwrap();
    assert_eq!(read_paths(&[folder.path().into()], SMALL).err(), link.err());
}

#[test]
fn a_small_archive_cannot_unpack_to_much() {
    let bomb = zip(&[("a.c".to_owned(), vec![0; 77_777])].into_iter().collect());
    assert!(open("hw.zip", bomb.clone()).unwrap_err().is_too_large());
    let lying = replaced(bomb, &77_777_u32.to_le_bytes(), &9_u32.to_le_bytes());
    assert!(matches!(
        open("hw.zip", lying),
        Err(UploadError::Archive { .. })
    ));
    for name in ["a.c", ".git/pack"] {
        let bomb = tarred(&[(name, EntryType::Regular, 77_777)]);
        assert!(bomb.len() < SMALL.bytes && open("hw.tgz", bomb).unwrap_err().is_too_large());
    }
}

#[test]
fn a_cut_or_foreign_archive_is_refused_and_a_document_stays_whole() {
    for (name, mut bytes) in archives(&["a.c"])
        .into_iter()
        .chain([("hw.rar", b"Rar!\x1A\x07\0".to_vec())])
    {
        bytes.truncate(bytes.len() - 6);
        assert!(
            matches!(open(name, bytes), Err(UploadError::Archive { .. })),
            "{name}"
        );
    }
    assert_eq!(
        open("report.docx", zipped(&["word/document.xml"])).unwrap(),
        ["report.docx"]
    );
}
