//! A roster file. Everyone in it gets a name and a username of their own.
//!
//! The reader's files are compiled in here, beside the little that they need of the server, so
//! that the whole server need not be instrumented.
#![no_main]
#![allow(dead_code)]

use std::collections::HashSet;

#[path = "../../src/roster/cells.rs"]
mod cells;
#[path = "../../src/roster/columns.rs"]
mod columns;
#[path = "../../src/names.rs"]
mod names;
#[path = "../../src/roster/read.rs"]
mod read;
#[path = "../../src/roster/remarks.rs"]
mod remarks;

mod courses {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Role {
        Student,
        Assistant,
        Instructor,
    }
}

mod error {
    pub type Result<T> = std::result::Result<T, Error>;

    #[derive(Debug, thiserror::Error)]
    pub enum Error {
        #[error("{0}")]
        Invalid(String),
        #[error("{0}")]
        TooLarge(String),
        #[error(transparent)]
        Sheet(#[from] pagella_sheets::SheetError),
    }
}

mod mail {
    pub fn is_address(text: &str) -> bool {
        text.contains('.')
    }
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let mut usernames = HashSet::new();
    let roster = read::read(file, &columns::Mapping::default(), None);
    for row in roster.into_iter().flat_map(|roster| roster.rows) {
        assert!(!row.name.is_empty() && !row.name.contains(char::is_control));
        assert_eq!(names::username(&row.username).unwrap(), row.username);
        assert!(usernames.insert(row.username));
    }
});
