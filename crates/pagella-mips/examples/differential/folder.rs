//! Every program under a folder.

use std::fs;
use std::path::Path;

use anyhow::Context;
use pagella_mips::{Source, includes};

use crate::case::Case;

/// Small numbers suit most prompts, whether they want a number, a character or a string.
const DEFAULT_INPUT: &str = "3\n7\n2\n12\n1\n5\n4\n0\n";

/// Each `.asm`, `.s` or `.mips` file is a program. It reads the `.in` file of its name, if any.
pub fn collect(folder: &Path, cases: &mut Vec<Case>) -> anyhow::Result<()> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let mut paths = entries
        .map(|entry| Ok(entry?.path()))
        .collect::<anyhow::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if path.is_dir() {
            collect(&path, cases)?;
        } else if ["asm", "s", "mips"].iter().any(|known| extension == *known) {
            cases.push(load(folder, &path)?);
        }
    }
    Ok(())
}

fn load(folder: &Path, path: &Path) -> anyhow::Result<Case> {
    let mut case = Case::new(read(path)?);
    let mut next = 0;
    while let Some(including) = case.sources.get(next) {
        for name in includes(including) {
            let known = case.sources.iter().any(|source| source.name == name);
            if let (false, Ok(text)) = (known, read(&folder.join(&name))) {
                case.sources.push(Source::new(name, text));
            }
        }
        next += 1;
    }
    case.name = path.display().to_string();
    case.input =
        fs::read(path.with_extension("in")).unwrap_or_else(|_| DEFAULT_INPUT.repeat(8).into());
    case.max_steps = 300_000;
    Ok(case)
}

/// As MARS can read it: we accept other encodings and non-breaking spaces on purpose.
fn read(path: &Path) -> anyhow::Result<String> {
    Ok(pagella_core::text::decode(&fs::read(path)?).replace('\u{a0}', " "))
}
