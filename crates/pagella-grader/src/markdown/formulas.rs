//! Finds formulas before Markdown is parsed, so that their `*`, `_` and `|` mean nothing to it.
//!
//! The parser's own rule for dollars is not used: it takes `$t0, 4($sp)` for a formula, and cuts
//! `$|x|$` in a table into three cells.

use pulldown_cmark::{Event, LinkType, Parser, Tag};

use super::OPTIONS;

/// A longer formula stays text.
pub const MAX_FORMULA_BYTES: usize = 4096;

/// Stands on both sides of a formula's number. Unicode keeps it for a program's own use.
const MARK: char = '\u{FDD0}';

/// The formulas of a text, each until it is put back.
#[derive(Default)]
pub(super) struct Formulas(Vec<Option<Event<'static>>>);

/// The text with a mark in place of each formula.
pub(super) fn take_out(source: &str) -> (String, Formulas) {
    let source = source.replace(MARK, "\u{FFFD}").replace("\r\n", "\n");
    let code = Parser::new_ext(&source, OPTIONS).into_offset_iter();
    let code = code.filter_map(|(event, range)| match event {
        Event::Code(_)
        | Event::Start(Tag::CodeBlock(_))
        | Event::Start(Tag::Link {
            link_type: LinkType::Autolink,
            ..
        }) => Some(range),
        _ => None,
    });
    let (mut scan, mut done) = (Scan::default(), 0);
    for range in code {
        if range.start >= done {
            scan.prose(&source[done..range.start]);
            done = range.end;
            scan.copy(&source[range]);
        }
    }
    scan.prose(&source[done..]);
    (scan.text, scan.formulas)
}

impl Formulas {
    pub fn put_back(&mut self, event: Event<'static>) -> Vec<Event<'static>> {
        let Event::Text(text) = &event else {
            return vec![event];
        };
        let piece = |(place, piece): (usize, &str)| match place % 2 {
            0 => Some(Event::Text(piece.to_owned().into())),
            _ => self.0.get_mut(piece.parse::<usize>().ok()?)?.take(),
        };
        text.split(MARK).enumerate().filter_map(piece).collect()
    }
}

#[derive(Default)]
struct Scan {
    text: String,
    /// Where the last line of `text` starts.
    line: usize,
    formulas: Formulas,
}

impl Scan {
    fn copy(&mut self, text: &str) {
        if let Some(end) = text.rfind('\n') {
            self.line = self.text.len() + end + 1;
        }
        self.text += text;
    }

    fn prose(&mut self, mut rest: &str) {
        while let Some(start) = rest.find(['$', '\\', ']']) {
            self.copy(&rest[..start]);
            rest = &rest[start..];
            let length = if let Some((length, formula)) = self.formula(rest) {
                self.text += &format!("{MARK}{}{MARK}", self.formulas.0.len());
                self.formulas.0.push(Some(formula));
                length
            } else {
                let length = plain_length(rest);
                self.copy(&rest[..length]);
                length
            };
            rest = &rest[length..];
        }
        self.copy(rest);
    }

    /// The formula that `rest` starts with, and its length with its delimiters.
    fn formula(&self, rest: &str) -> Option<(usize, Event<'static>)> {
        let (open, close) = [("$$", "$$"), ("$", "$"), (r"\(", r"\)"), (r"\[", r"\]")]
            .into_iter()
            .find(|(open, _)| rest.starts_with(open))?;
        let tex = up_to(&rest[open.len()..], open, close)?;
        let length = open.len() + tex.len() + close.len();
        let after = rest[length..].chars().next();
        let line = self.text[self.line..].trim_start();
        let is_in_table = line.starts_with('|');
        let is_meant = match open {
            "$" => {
                // Two prices in one row, and not the bars of an absolute value.
                let crosses_cells = is_in_table && tex.contains(" | ") && !tex.contains('\\');
                !crosses_cells && is_formula_between(self.text.chars().next_back(), tex, after)
            }
            // Within a line, these are escaped brackets.
            r"\[" => line.is_empty() && after.is_none_or(|it| it == '\n'),
            _ => true,
        };
        if !is_meant || tex.trim().is_empty() || (is_in_table && tex.contains('\n')) {
            return None;
        }
        let mut tex = tex.to_owned();
        if is_in_table {
            tex = tex.replace(r"\|", "|");
        }
        if line.starts_with('>') {
            tex = tex.replace("\n>", "\n");
        }
        let formula = match open {
            "$$" | r"\[" => Event::DisplayMath(tex.into()),
            _ => Event::InlineMath(tex.into()),
        };
        Some((length, formula))
    }
}

/// How much of `rest`, which starts with no formula, can hold none: an escaped character, or the
/// address of a link.
fn plain_length(rest: &str) -> usize {
    if rest.starts_with("](") {
        return rest.find([')', ' ', '\n']).unwrap_or(rest.len());
    }
    let escaped = rest.strip_prefix('\\').and_then(|it| it.chars().next());
    1 + escaped.map_or(0, char::len_utf8)
}

/// The text before `close`, in the same paragraph. A dollar in braces, as in `\text{if $x$}`,
/// closes nothing.
fn up_to<'a>(text: &'a str, open: &str, close: &str) -> Option<&'a str> {
    let (mut depth, mut is_escaped) = (0_usize, false);
    for (place, c) in text.char_indices() {
        let rest = &text[place..];
        match c {
            _ if place > MAX_FORMULA_BYTES || depth > 32 => return None,
            _ if is_escaped => is_escaped = false,
            _ if depth == 0 && rest.starts_with(close) => return Some(&text[..place]),
            _ if depth == 0 && rest.starts_with(open) => return None,
            '\\' => is_escaped = true,
            '{' => depth += 1,
            '}' => depth = depth.saturating_sub(1),
            '\n' => {
                let next = rest[1..].trim_start_matches([' ', '\t']);
                let starts_a_block = ["- ", "* ", "#", "|"].iter().any(|it| next.starts_with(it));
                if next.starts_with('\n') || (open == "$" && starts_a_block) {
                    return None;
                }
            }
            _ => {}
        }
    }
    None
}

/// Whether what lies between two single dollars is a formula, given the characters around them.
/// Prices, MIPS registers and shell variables have dollars too.
pub(crate) fn is_formula_between(before: Option<char>, tex: &str, after: Option<char>) -> bool {
    let has_markup = tex.contains(['\\', '^']);
    // `$5 and $10`, `$t0, $t1`; but `$ x \le 3 $` can be nothing else.
    let is_padded = tex.starts_with(char::is_whitespace) || tex.ends_with(char::is_whitespace);
    // `5$, 10$`; but `10$^9$`.
    let follows_a_price = before.is_some_and(|it| it.is_ascii_digit()) && !tex.starts_with('_');
    // `$t0,$t1`, `$5-$10`, `$ra, 4($sp)`; but `$n$th`.
    let ends_whole = tex.ends_with(|it: char| it.is_alphanumeric() || ")]}".contains(it));
    let opens_another =
        after.is_some_and(|it| it.is_ascii_digit() || (it.is_alphabetic() && !ends_whole));
    // `$5 here and 6$ there`.
    let is_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    let words: Vec<_> = tex.split_whitespace().collect();
    let is_prose = !tex.contains(['=', '<', '>', '+', '_'])
        && words.windows(2).any(|pair| pair.iter().all(is_word));
    !opens_another && (has_markup || !(is_padded || follows_a_price || is_prose))
}
