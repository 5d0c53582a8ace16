//! The XML inside an XLSX or ODS file, which mutating the zip around it would seldom reach.
//! Parts are parted by form feeds, and each starts with a line that names it.
#![no_main]

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, xml) in text.split('\x0c').filter_map(|part| part.split_once('\n')) {
        if zip.start_file(name, options).is_ok() {
            zip.write_all(xml.as_bytes()).unwrap();
        }
    }
    let file = zip.finish().unwrap().into_inner();
    if let Ok(table) = pagella_sheets::read(&file, |_| true) {
        assert!(table.rows.iter().all(|row| !row.cells.is_empty()));
    }
});
