//! Each wrong solution must be a whole program, so that it can be uploaded alone. Only its
//! header is ever edited: the bug, then lines of `plain.asm` to remove (`#-`) and
//! to put in their place (`#+`). The rest is derived here.

use std::fs;

use super::{solution, wrong_solutions};

const MARK: &str = "# The rest is accepted/plain.asm with that edit; see docs/othello.md.\n";

/// A line without its comment and its alignment.
fn bare(line: &str) -> String {
    let code = line.split('#').next().unwrap().trim();
    let (before, string) = code.split_at(code.find('"').unwrap_or(code.len()));
    let words = before.split_whitespace().chain([string]);
    words.collect::<Vec<_>>().join(" ").trim_end().to_owned()
}

fn edited(plain: &str, header: &str) -> String {
    let mut lines: Vec<_> = plain.lines().map(bare).filter(|l| !l.is_empty()).collect();
    let edit: Vec<_> = header.lines().skip(1).collect();
    for hunk in edit.chunk_by(|a, b| !(a.starts_with("#+") && b.starts_with("#-"))) {
        let side = |sign| hunk.iter().filter_map(move |line| line.strip_prefix(sign));
        let removed: Vec<_> = side("#-").map(bare).collect();
        let starts = (0..lines.len()).filter(|&at| lines[at..].starts_with(&removed));
        let [start] = starts.collect::<Vec<_>>()[..] else {
            panic!("{removed:?} must stand exactly once in plain.asm");
        };
        lines.splice(start..start + removed.len(), side("#+").map(bare));
    }
    let has_label = |line: &str| line.split(' ').next().unwrap().ends_with(':');
    let indent = |line| if has_label(line) { "" } else { "        " };
    let code: String = lines
        .iter()
        .map(|l| format!("{}{l}\n", indent(l)))
        .collect();
    format!("{header}{MARK}{code}")
}

#[test]
fn each_wrong_solution_is_the_plain_one_with_the_edit_in_its_header() {
    let plain = fs::read_to_string(solution("accepted/plain")).unwrap();
    for path in wrong_solutions() {
        let text = fs::read_to_string(&path).unwrap();
        let wanted = edited(&plain, text.split(MARK).next().unwrap());
        if std::env::var_os("UPDATE_SOLUTIONS").is_some() {
            fs::write(&path, &wanted).unwrap();
        }
        assert!(
            fs::read_to_string(&path).unwrap() == wanted,
            "{} is stale; run this test with UPDATE_SOLUTIONS=1",
            path.display()
        );
    }
}
