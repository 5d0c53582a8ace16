//! `.include`, resolved among the given sources and nowhere else.

use std::collections::HashSet;

use super::Source;
use super::directive::Directive;
use super::lexer::tokenize;
use super::line::{Line, Statement, lines};
use super::report::{Mark, Report, quoted};
use super::token::{Kind, Token};

const MAX_DEPTH: usize = 32;
const MAX_LINES: usize = 200_000;
pub const MAX_LINE_BYTES: usize = 512 << 10;

/// The names of the sources that `source` includes, for a caller that loads files on demand.
/// A path that leaves the submission is left out, and assembling reports it.
pub fn includes(source: &Source) -> Vec<String> {
    let mut tokens = Vec::new();
    lines(source, 0)
        .filter_map(|line| resolve(&source.name, included_path(line.written, &mut tokens)?.1))
        .collect()
}

/// The source with this name. Failing that, one that differs only in case, as it would be found
/// on the Windows or macOS machine where the program was written.
pub fn find(sources: &[Source], name: &str) -> Option<usize> {
    let by = |same: fn(&str, &str) -> bool| sources.iter().position(|s| same(&s.name, name));
    by(str::eq).or_else(|| by(str::eq_ignore_ascii_case))
}

/// The index and content of the quoted path, if the line is an include.
fn included_path<'a>(line: &'a str, tokens: &mut Vec<Token>) -> Option<(usize, &'a str)> {
    if !line.contains('"') || line.len() > MAX_LINE_BYTES {
        return None;
    }
    tokenize(line, tokens);
    let is_include = |pair: &[Token]| {
        pair[0].kind == Kind::Directive(Directive::Include) && pair[1].kind == Kind::String
    };
    let index = tokens.windows(2).position(is_include)? + 1;
    let mut path = tokens[index].text(line)[1..].chars();
    path.next_back();
    Some((index, path.as_str()))
}

/// `path` as seen from the file `from`, unless it leaves the submission.
fn resolve(from: &str, path: &str) -> Option<String> {
    if path.starts_with(['/', '\\']) || path.contains(':') {
        return None;
    }
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// The lines of `file`, with each include replaced by the lines that it names.
pub fn splice<'a>(file: usize, report: &mut Report<'a>) -> Vec<Line<'a>> {
    let mut splicer = Splicer {
        report,
        lines: Vec::new(),
        open: Vec::new(),
        seen: HashSet::new(),
    };
    splicer.add(file, "");
    splicer.lines
}

struct Splicer<'r, 'a> {
    report: &'r mut Report<'a>,
    lines: Vec<Line<'a>>,
    open: Vec<usize>,
    /// Paths as spelt: MARS refuses one that comes twice, but not two spellings of one file.
    seen: HashSet<String>,
}

impl Splicer<'_, '_> {
    fn add(&mut self, file: usize, spelt_folder: &str) {
        let sources = self.report.sources;
        let mut tokens = Vec::new();
        self.open.push(file);
        for line in lines(&sources[file], file) {
            if line.written.len() > MAX_LINE_BYTES || self.lines.len() == MAX_LINES {
                let message =
                    "the source is too large; the limit is 200,000 lines, of 512 KiB each";
                self.report.stop(&Mark::line(line.position), message);
            }
            if !self.report.spend(line.written.len(), line.position) {
                break;
            }
            let Some((index, path)) = included_path(line.written, &mut tokens) else {
                self.lines.push(line);
                continue;
            };
            let spelt = format!("{spelt_folder}/{path}");
            match self.admit(&sources[file].name, path, &spelt) {
                // Its comments cost time too, and they never become lines.
                Ok(included)
                    if !self
                        .report
                        .spend(sources[included].text.len() + spelt.len(), line.position) =>
                {
                    break;
                }
                Ok(included) => self.add(
                    included,
                    spelt.rsplit_once('/').map_or("", |(folder, _)| folder),
                ),
                Err(problem) => {
                    let mark = Statement::new(line.written, &tokens, line.position).mark(index);
                    self.report
                        .stop(&mark, format!("{} {problem}", quoted(path)));
                }
            }
        }
        self.open.pop();
    }

    fn admit(&mut self, from: &str, path: &str, spelt: &str) -> Result<usize, &'static str> {
        let name = resolve(from, path).ok_or(
            "is outside the submission; put the file beside this one and include it by name",
        )?;
        let file = find(self.report.sources, &name).ok_or(
            "is not among the program's files; check its name, and send it with the others",
        )?;
        if self.open.contains(&file) {
            return Err("includes itself, directly or through other files; remove one .include");
        }
        if self.open.len() == MAX_DEPTH {
            return Err("is included too deep; the limit is 32 files inside one another");
        }
        if !self.seen.insert(spelt.to_owned()) {
            return Err("is already included; include each file once");
        }
        Ok(file)
    }
}
