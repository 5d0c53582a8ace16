//! Compiles every folder of `assignments/` into the crate, so that adding one needs no code,
//! and builds the library that seeds a run.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let variable = |name| PathBuf::from(env::var_os(name).expect("cargo sets it"));
    let root = variable("CARGO_MANIFEST_DIR").join("../../assignments");
    println!("cargo::rerun-if-changed={}", root.display());
    let mut table = String::from("&[");
    for folder in entries(&root)? {
        if folder.join("assignment.toml").is_file() {
            table += &format!("({:?}, &[", relative(&folder, &root));
            list_files(&folder, &folder, &mut table)?;
            table += "]),";
        }
    }
    fs::write(variable("OUT_DIR").join("builtin.rs"), table + "]")?;
    compile_library(
        "src/languages/seeded.c",
        &variable("OUT_DIR").join("seeded.so"),
    )
}

fn compile_library(source: &str, library: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed={source}");
    let mut compiler = cc::Build::new().get_compiler().to_command();
    compiler
        .args(["-shared", "-fPIC", "-s", source, "-o"])
        .arg(library);
    if !compiler.status()?.success() {
        return Err(io::Error::other(format!("{source} does not compile")));
    }
    Ok(())
}

fn list_files(assignment: &Path, folder: &Path, table: &mut String) -> io::Result<()> {
    for path in entries(folder)? {
        if path.is_dir() {
            list_files(assignment, &path, table)?;
        } else {
            *table += &format!(
                "({:?}, include_bytes!({path:?})),\n",
                relative(&path, assignment)
            );
        }
    }
    Ok(())
}

/// A folder's entries in order, without the hidden ones and Python's caches.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name();
        if !name.as_encoded_bytes().starts_with(b".") && name != "__pycache__" {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn relative<'a>(path: &'a Path, root: &Path) -> &'a Path {
    path.strip_prefix(root).expect("it was found there")
}
