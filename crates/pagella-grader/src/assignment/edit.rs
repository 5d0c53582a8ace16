//! A solution written as a change to an accepted one. Each run of `-` lines is replaced by the
//! `+` lines that follow it, and any other line is comment.

use pagella_core::Files;

use super::plain_text;

/// The ending of such a solution's file.
pub(super) const ENDING: &str = ".edit";

/// The edited files, or what is wrong with the edit.
pub(super) fn apply(edit: &str, original: &Files) -> Result<Files, String> {
    let is_signed = |line: &&str| line.starts_with(['-', '+']);
    let lines: Vec<_> = edit.lines().collect();
    let continues = |a: &&str, b: &&str| {
        is_signed(a) && (b.starts_with('+') || a.starts_with('-') && is_signed(b))
    };
    let mut files = original.clone();
    for change in lines.chunk_by(continues).filter(|run| is_signed(&run[0])) {
        let side = |sign| -> Vec<_> {
            let signed = change.iter().filter_map(|line| line.strip_prefix(sign));
            signed.map(str::trim).collect()
        };
        replace(&mut files, &side('-'), &side('+'))?;
    }
    if files == *original {
        return Err("it changes nothing; write a line as `- old`, then `+ new`".into());
    }
    Ok(files)
}

fn replace(files: &mut Files, old: &[&str], new: &[&str]) -> Result<(), String> {
    let Some(first) = old.first() else {
        return Err("a `+` line must follow the `-` line that it replaces".into());
    };
    let mut edited = Vec::new();
    for (name, bytes) in files.iter() {
        let text = plain_text(bytes);
        let lines: Vec<_> = text.lines().collect();
        for (start, run) in lines.windows(old.len()).enumerate() {
            if run.iter().map(|line| line.trim()).eq(old.iter().copied()) && edited.len() < 2 {
                let parts = [&lines[..start], new, &lines[start + old.len()..]];
                edited.push((name.to_owned(), parts.concat().join("\n") + "\n"));
            }
        }
    }
    let [(name, text)] = <[_; 1]>::try_from(edited).map_err(|found| {
        let advice = match found.len() {
            0 => "are not in the accepted solution; copy them whole",
            _ => "are in the accepted solution more than once; add the line before or after",
        };
        format!("the lines from `{first}` {advice}")
    })?;
    files.insert(name, text);
    Ok(())
}
