//! Compiles `assets/` and the English messages into the binary, and rebuilds it when migrations
//! or translations change.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    for folder in ["assets", "locales", "migrations"] {
        println!("cargo:rerun-if-changed={folder}");
    }
    // Check queries against `.sqlx/`, even in a shell whose DATABASE_URL names a live database.
    println!("cargo:rerun-if-env-changed=SQLX_OFFLINE");
    if env::var_os("SQLX_OFFLINE").is_none() {
        println!("cargo:rustc-env=SQLX_OFFLINE=true");
    }

    let variable = |name| PathBuf::from(env::var_os(name).expect("cargo sets it"));
    let mut english = Vec::new();
    for entry in fs::read_dir(variable("CARGO_MANIFEST_DIR").join("locales/en"))? {
        english.push(fs::read_to_string(entry?.path())?);
    }
    // A folder lists its files in any order, and a build must repeat.
    english.sort();
    fs::write(variable("OUT_DIR").join("english.ftl"), english.join("\n"))?;

    let mut table = String::from("&[");
    for entry in fs::read_dir(variable("CARGO_MANIFEST_DIR").join("assets"))? {
        let entry = entry?;
        let (name, path) = (entry.file_name(), entry.path());
        if !name.as_encoded_bytes().starts_with(b".") {
            table += &format!("({name:?}, include_bytes!({path:?})),\n");
        }
    }
    fs::write(variable("OUT_DIR").join("assets.rs"), table + "]")
}
