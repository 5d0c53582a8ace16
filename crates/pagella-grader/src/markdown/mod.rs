//! The Markdown of statements and notices: CommonMark with tables, footnotes, strikethrough and
//! formulas. The loader checks the links that this parser finds, and the pages render the same ones.

mod formulas;
mod tags;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

pub use formulas::MAX_FORMULA_BYTES;
pub(crate) use formulas::is_formula_between;

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_FOOTNOTES);

/// The events of a text. None is raw HTML: `#include <vector>` reads as it was typed.
pub fn parse(source: &str) -> Vec<Event<'static>> {
    let (text, mut formulas) = formulas::take_out(source);
    let (mut events, mut html_block) = (Vec::new(), String::new());
    for event in Parser::new_ext(&text, OPTIONS) {
        match event {
            Event::Start(Tag::HtmlBlock) => events.push(Event::Start(Tag::Paragraph)),
            Event::Html(line) => html_block += &line,
            Event::End(TagEnd::HtmlBlock) => {
                events.extend(tags::read(&std::mem::take(&mut html_block)));
                events.push(Event::End(TagEnd::Paragraph));
            }
            Event::InlineHtml(tag) => events.extend(tags::read(&tag)),
            other => events.push(other.into_static()),
        }
    }
    (events.into_iter())
        .flat_map(|event| formulas.put_back(event))
        .collect()
}

/// Where a link or a picture leads.
#[derive(Debug, PartialEq, Eq)]
pub enum Destination {
    /// A web or mail address, or a page of the server.
    Address,
    /// The heading with this [anchor](anchors).
    Heading(String),
    /// Anything else, which can only be a file beside the text.
    File,
}

impl Destination {
    /// Reads what is written between a link's parentheses.
    pub fn of(written: &str, is_picture: bool) -> Self {
        let lower = written.to_lowercase();
        let is_address = ["http://", "https://", "mailto:", "//"]
            .iter()
            .any(|start| lower.starts_with(start));
        match lower.strip_prefix('#') {
            Some(anchor) if !is_picture => Self::Heading(decoded(anchor).to_lowercase()),
            _ if is_address || (!is_picture && lower.starts_with('/')) => Self::Address,
            _ => Self::File,
        }
    }
}

pub(crate) fn decoded(written: &str) -> String {
    let bytes = percent_encoding::percent_decode_str(written);
    bytes.decode_utf8_lossy().into_owned()
}

/// What a link calls each heading, in order and as GitHub does: `## Two words` is `#two-words`.
pub fn anchors(events: &[Event]) -> Vec<String> {
    let (mut anchors, mut words) = (Vec::new(), String::new());
    for event in events {
        match event {
            Event::Start(Tag::Heading { .. }) => words.clear(),
            Event::Text(text) | Event::Code(text) => words += text,
            Event::End(TagEnd::Heading(_)) => {
                let mut anchor = words.trim().to_lowercase().replace(' ', "-");
                anchor.retain(|c| c.is_alphanumeric() || "-_".contains(c));
                anchors.push(anchor);
            }
            _ => {}
        }
    }
    anchors
}

/// The media type of a file that browsers show as a picture, by its name.
pub fn picture_type(name: &str) -> Option<&'static str> {
    Some(match name.rsplit_once('.')?.1.to_lowercase().as_str() {
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "gif" => "image/gif",
        "webp" => "image/webp",
        "avif" => "image/avif",
        "bmp" => "image/bmp",
        "svg" => "image/svg+xml",
        _ => return None,
    })
}

/// A code block that holds `text`, whatever is in it.
pub(crate) fn code_block(language: &str, text: &str) -> String {
    let fence = "`".repeat(3.max(longest_backticks(text) + 1));
    let text = text.strip_suffix('\n').unwrap_or(text);
    format!("{fence}{language}\n{text}\n{fence}")
}

/// The same within a line.
pub(crate) fn code_span(text: &str) -> String {
    let longest = longest_backticks(text);
    let (fence, gap) = ("`".repeat(longest + 1), if longest > 0 { " " } else { "" });
    format!("{fence}{gap}{text}{gap}{fence}")
}

fn longest_backticks(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}
