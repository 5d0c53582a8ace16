//! The LaTeX of a problem statement, as Markdown. Formulas stay as they are, between dollars.

mod commands;
mod environments;
mod macros;
mod source;
mod verbatim;
mod vocabulary;

use std::collections::{BTreeSet, HashMap};

use unicode_normalization::UnicodeNormalization;

use self::source::Source;
use super::links::Readable;
use crate::markdown::{code_span, is_formula_between};

/// How deep groups, environments and macros lie in one another. A macro may call itself.
const MAX_DEPTH: usize = 32;

/// How much text macros and included files may add.
const MAX_ADDED_BYTES: usize = 256 << 10;

/// Enclose typewritten text until the end, when neighbouring pieces become one code span.
const CODE_START: char = '\u{1}';
const CODE_END: char = '\u{2}';

pub(super) struct Converted {
    pub markdown: String,
    /// What could not be shown as LaTeX shows it.
    pub problems: BTreeSet<String>,
}

enum Verbatim {
    Span(String),
    Block { language: String, text: String },
}

struct Converter<'a> {
    readable: &'a Readable<'a>,
    macros: HashMap<String, macros::Macro>,
    verbatim: Vec<Verbatim>,
    footnotes: Vec<String>,
    /// How many figures, and how many tables, have had a caption.
    captions: [usize; 2],
    last_caption: usize,
    /// The number of the caption before each `\label`.
    labels: HashMap<String, usize>,
    is_in_table_float: bool,
    is_typewritten: bool,
    depth: usize,
    added_bytes: usize,
    problems: BTreeSet<String>,
}

pub(super) fn to_markdown(latex: &str, readable: &Readable) -> Converted {
    // As in LaTeX, a second run knows the labels that come after their references.
    let (_, labels) = run(latex, readable, HashMap::new());
    run(latex, readable, labels).0
}

/// The problem's name as plain text.
pub(super) fn title(latex: &str, readable: &Readable) -> Option<String> {
    let name = match latex.split_once("%% plainproblemname:") {
        Some((_, rest)) => rest.lines().next()?.to_owned(),
        None => {
            let name = Source(latex.split_once("\\problemname")?.1).argument();
            to_markdown(name, readable).markdown.replace('\\', "")
        }
    };
    Some(one_line(&name)).filter(|name| (1..=100).contains(&name.chars().count()))
}

fn run(
    latex: &str,
    readable: &Readable,
    labels: HashMap<String, usize>,
) -> (Converted, HashMap<String, usize>) {
    let mut converter = Converter {
        readable,
        macros: HashMap::new(),
        verbatim: Vec::new(),
        footnotes: Vec::new(),
        captions: [0; 2],
        last_caption: 0,
        labels,
        is_in_table_float: false,
        is_typewritten: false,
        depth: 0,
        added_bytes: 0,
        problems: BTreeSet::new(),
    };
    let latex = converter.without_comments(latex);
    let mut text = converter.text(&latex).trim().to_owned();
    for (number, note) in (1..).zip(&converter.footnotes) {
        text += &format!("\n\n[^{number}]: {note}");
    }
    let converted = Converted {
        markdown: with_code_spans(&text) + "\n",
        problems: converter.problems,
    };
    (converted, converter.labels)
}

impl Converter<'_> {
    /// Converts running text.
    fn text(&mut self, latex: &str) -> String {
        if self.depth == MAX_DEPTH {
            let problem =
                format!("what lies over {MAX_DEPTH} levels deep is shown as it is written");
            self.problems.insert(problem);
            return self.plain(&one_line(latex));
        }
        self.depth += 1;
        let (mut source, mut text) = (Source(latex), String::new());
        while let Some(c) = source.character() {
            let piece = match c {
                '\\' => self.command(&mut source),
                '{' => self.text(source.rest_of_group()),
                '}' => continue,
                '$' if source.eat("$") => self.display_formula(source.until("$$")),
                '$' => self.inline_formula(source.until("$"), &source),
                '~' => self.plain("\u{A0}"),
                _ if c.is_ascii_whitespace() => {
                    let blanks = source.take_while(|c| c.is_ascii_whitespace());
                    match blanks.matches('\n').count() + usize::from(c == '\n') {
                        0 | 1 => self.plain(" "),
                        _ => "\n\n".into(),
                    }
                }
                _ if self.is_typewritten => self.plain(&c.to_string()),
                _ => self.plain(&typographic(c, &mut source).to_string()),
            };
            append(&mut text, &piece);
        }
        self.depth -= 1;
        text
    }

    /// The same for a place that takes one line.
    fn line(&mut self, latex: &str) -> String {
        one_line(&self.text(latex))
    }

    /// Text that Markdown must show as it is.
    fn plain(&self, text: &str) -> String {
        if self.is_typewritten {
            return code(text);
        }
        let escape = |c: char| {
            "\\*_[<>$#`~&"
                .contains(c)
                .then_some('\\')
                .into_iter()
                .chain([c])
        };
        text.chars().flat_map(escape).collect()
    }

    fn typewritten(&mut self, latex: &str) -> String {
        let outer = std::mem::replace(&mut self.is_typewritten, true);
        let text = self.text(latex);
        self.is_typewritten = outer;
        text
    }

    /// Puts a mark such as `**` around each paragraph, inside the blanks at its ends.
    fn styled(&mut self, mark: &str, latex: &str) -> String {
        let style = |paragraph: &str| match paragraph.trim() {
            "" => paragraph.to_owned(),
            words if words.starts_with(['#', '|', '>', '{', '`']) || words.starts_with("- ") => {
                paragraph.to_owned()
            }
            words => paragraph.replacen(words, &format!("{mark}{words}{mark}"), 1),
        };
        let text = self.text(latex);
        text.split("\n\n")
            .map(style)
            .collect::<Vec<_>>()
            .join("\n\n")
    }

    fn inline_formula(&mut self, tex: &str, after: &Source) -> String {
        match self.formula(tex, 0) {
            tex if tex.is_empty() => tex,
            tex if !tex.contains('|') && is_formula_between(None, &tex, after.0.chars().next()) => {
                format!("${tex}$")
            }
            tex => format!("\\({tex}\\)"),
        }
    }

    fn display_formula(&mut self, tex: &str) -> String {
        format!("$${}$$", self.formula(tex, 0))
    }

    /// The verbatim text whose number follows.
    fn set_aside(&self, source: &mut Source) -> Option<&Verbatim> {
        self.verbatim.get(source.argument().parse::<usize>().ok()?)
    }

    /// Whether so much more text may be added.
    fn spend(&mut self, bytes: usize) -> bool {
        self.added_bytes = self.added_bytes.saturating_add(bytes);
        if self.added_bytes > MAX_ADDED_BYTES {
            let most = MAX_ADDED_BYTES >> 10;
            (self.problems).insert(format!(
                "macros and included files may add at most {most} KiB"
            ));
        }
        self.added_bytes <= MAX_ADDED_BYTES
    }
}

/// Quotation marks and dashes, which take up to three characters.
fn typographic(first: char, source: &mut Source) -> char {
    match first {
        '`' if source.eat("`") => '“',
        '`' => '‘',
        '\'' if source.eat("'") => '”',
        '\'' => '’',
        '<' if source.eat("<") => '«',
        '>' if source.eat(">") => '»',
        '-' if source.eat("--") => '—',
        '-' if source.eat("-") => '–',
        other => other,
    }
}

/// Joins two pieces, with no blanks that Markdown would take for an indent or a line break.
fn append(text: &mut String, piece: &str) {
    if piece.starts_with("\n\n") {
        text.truncate(text.trim_end().len());
    }
    let piece = if text.ends_with("\n\n") {
        piece.trim_start()
    } else if text.ends_with([' ', '\n']) && !piece.starts_with("  \n") {
        piece.trim_start_matches(' ')
    } else {
        piece
    };
    // After a digit, a dollar reads as the end of a price.
    if text.ends_with(|c: char| c.is_ascii_digit()) && piece.starts_with('$') {
        text.push('\u{2060}');
    }
    text.push_str(piece);
}

fn block(text: &str) -> String {
    format!("\n\n{}\n\n", text.trim())
}

fn one_line(text: &str) -> String {
    let lines: Vec<_> = text
        .lines()
        .map(str::trim)
        .filter(|it| !it.is_empty())
        .collect();
    lines.join(" ")
}

fn code(text: &str) -> String {
    format!("{CODE_START}{text}{CODE_END}")
}

fn with_code_spans(text: &str) -> String {
    let joined = text.replace(&format!("{CODE_END}{CODE_START}"), "");
    let piece = |(place, piece): (usize, &str)| match piece.trim() {
        words if place % 2 == 1 && !words.is_empty() => piece.replacen(words, &code_span(words), 1),
        _ => piece.to_owned(),
    };
    let pieces = joined.split([CODE_START, CODE_END]).enumerate().map(piece);
    pieces.collect::<String>().nfc().collect()
}
