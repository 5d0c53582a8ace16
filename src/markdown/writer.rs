//! Writes links, pictures, code, tables, headings and footnotes our way, and leaves the rest to
//! the parser's own writer.

use std::collections::{HashMap, HashSet};
use std::vec::IntoIter;

use pagella_core::Language;
use pagella_grader::markdown::{Destination, anchors, picture_type};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, LinkType, Tag, TagEnd, html};

use super::{Painter, escaped};

struct Writer<'a> {
    id: &'a str,
    address: &'a dyn Fn(&str) -> Option<String>,
    /// The anchors of the headings that are still to come.
    anchors: IntoIter<String>,
    /// The anchors that links lead to.
    wanted: HashSet<String>,
    /// 1 if the text has a heading of the level that the page's title has.
    demotion: usize,
    /// Footnotes are numbered as they are first mentioned.
    numbers: HashMap<String, usize>,
    footnotes: Vec<(String, String)>,
}

pub fn write(
    events: Vec<Event<'static>>,
    id: &str,
    address: &dyn Fn(&str) -> Option<String>,
) -> String {
    let wanted = events.iter().filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. }) => match Destination::of(dest_url, false) {
            Destination::Heading(anchor) => Some(anchor),
            _ => None,
        },
        _ => None,
    });
    let mut writer = Writer {
        id,
        address,
        anchors: anchors(&events).into_iter(),
        wanted: wanted.collect(),
        demotion: usize::from(events.contains(&Event::End(TagEnd::Heading(HeadingLevel::H1)))),
        numbers: HashMap::new(),
        footnotes: Vec::new(),
    };
    let html = writer.html(events) + &writer.footnotes();
    // Text has no `<` of its own, so these are cells.
    html.replace("<td style=\"text-align: ", "<td class=\"")
        .replace("<th style=\"text-align: ", "<th class=\"")
}

impl Writer<'_> {
    fn html(&mut self, events: Vec<Event<'static>>) -> String {
        let raw = |html: String| Event::InlineHtml(html.into());
        let (mut events, mut ours) = (events.into_iter(), Vec::new());
        while let Some(event) = events.next() {
            match event {
                Event::Start(Tag::Link {
                    link_type,
                    dest_url,
                    title,
                    ..
                }) => {
                    let scheme = if link_type == LinkType::Email {
                        "mailto:"
                    } else {
                        ""
                    };
                    let words = self.html(content(&mut events));
                    ours.push(raw(self.link(
                        &format!("{scheme}{dest_url}"),
                        &title,
                        &words,
                    )));
                }
                Event::Start(Tag::Image {
                    dest_url, title, ..
                }) => {
                    let description = text(content(&mut events));
                    ours.push(raw(self.picture(&dest_url, &title, &description)));
                }
                Event::Start(Tag::CodeBlock(kind)) => {
                    ours.push(raw(code(&kind, &text(content(&mut events)))));
                }
                Event::Start(Tag::Heading { level, .. }) => {
                    let level = (level as usize + self.demotion).min(6);
                    let anchor = self.anchors.next().filter(|it| self.wanted.remove(it));
                    let id = anchor.map(|anchor| format!(" id=\"{}-{anchor}\"", self.id));
                    let (id, words) = (id.unwrap_or_default(), self.html(content(&mut events)));
                    ours.push(raw(format!("<h{level}{id}>{words}</h{level}>\n")));
                }
                Event::FootnoteReference(label) => {
                    let (id, number) = (self.id, self.number(&label));
                    ours.push(raw(format!(
                        "<sup><a href=\"#{id}-note-{number}\">{number}</a></sup>"
                    )));
                }
                Event::Start(Tag::FootnoteDefinition(label)) => {
                    let note = self.html(content(&mut events));
                    self.footnotes.push((label.to_string(), note));
                }
                Event::Start(Tag::Table(_)) => {
                    ours.extend([raw("<div class=\"scroll\" tabindex=\"0\">".into()), event]);
                }
                Event::End(TagEnd::Table) => ours.extend([event, raw("</div>".into())]),
                other => ours.push(other),
            }
        }
        let mut html = String::new();
        html::push_html(&mut html, ours.into_iter());
        html
    }

    fn link(&self, written: &str, title: &str, words: &str) -> String {
        let address = match Destination::of(written, false) {
            Destination::Address => Some(written.to_owned()),
            Destination::Heading(anchor) => Some(format!("#{}-{anchor}", self.id)),
            Destination::File => (self.address)(written),
        };
        match address {
            Some(address) => format!(
                "<a href=\"{}\"{}>{words}</a>",
                escaped(&address),
                tip(title)
            ),
            None => format!(
                "<span class=\"missing\"{}>{words}</span>",
                tip(&file_name(written))
            ),
        }
    }

    /// Pages load nothing from other sites and cannot show a PDF, so those become links.
    fn picture(&self, written: &str, title: &str, description: &str) -> String {
        let (file, width) = written.split_once("#width=").unwrap_or((written, ""));
        let address = (Destination::of(file, true) == Destination::File)
            .then(|| (self.address)(written))
            .flatten();
        let is_picture = picture_type(&file_name(file)).is_some();
        let Some(address) = address.filter(|_| is_picture) else {
            let words = match description {
                "" => escaped(&file_name(file)),
                words => escaped(words),
            };
            return self.link(written, title, &words);
        };
        let width = match width {
            "" => String::new(),
            width => format!(" width=\"{}\"", escaped(width)),
        };
        let (address, description) = (escaped(&address), escaped(description));
        format!(
            "<img src=\"{address}\" alt=\"{description}\"{width}{}>",
            tip(title)
        )
    }

    fn number(&mut self, label: &str) -> usize {
        let next = self.numbers.len() + 1;
        *self.numbers.entry(label.to_lowercase()).or_insert(next)
    }

    /// All the notes, at the end, wherever they were written.
    fn footnotes(&mut self) -> String {
        let mut notes: Vec<_> = std::mem::take(&mut self.footnotes)
            .into_iter()
            .map(|(label, note)| (self.number(&label), note))
            .collect();
        if notes.is_empty() {
            return String::new();
        }
        notes.sort_by_key(|(number, _)| *number);
        notes.dedup_by_key(|(number, _)| *number);
        let item = |(number, note)| format!("<li id=\"{}-note-{number}\">{note}</li>", self.id);
        let items: String = notes.into_iter().map(item).collect();
        format!("<ol class=\"footnotes\">{items}</ol>\n")
    }
}

/// Takes the events inside the element that has just started, and its end.
fn content(events: &mut IntoIter<Event<'static>>) -> Vec<Event<'static>> {
    let mut depth = 1;
    let is_inside = |event: &Event| {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        depth > 0
    };
    events.take_while(is_inside).collect()
}

fn text(events: Vec<Event>) -> String {
    let texts = events.iter().filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(text.as_ref()),
        Event::SoftBreak => Some(" "),
        _ => None,
    });
    texts.collect()
}

fn code(kind: &CodeBlockKind, text: &str) -> String {
    let label = match kind {
        CodeBlockKind::Fenced(label) => label.split([' ', ',']).next().unwrap_or_default(),
        CodeBlockKind::Indented => "",
    };
    let mut painter = Painter::new(match label.to_lowercase().as_str() {
        "c++" | "h" | "hpp" => Some(Language::Cpp),
        "python" | "python3" => Some(Language::Python),
        "mips" | "mipsasm" | "assembly" => Some(Language::Mips),
        ending => Language::of_file(&format!("code.{ending}")),
    });
    let lines: String = text
        .lines()
        .map(|line| painter.paint(line) + "\n")
        .collect();
    format!("<pre><code>{lines}</code></pre>\n")
}

fn file_name(written: &str) -> String {
    let path = written.split(['#', '?']).next().unwrap_or_default();
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
    // A picture that is written into its link has no name, and may be very long.
    let start = name
        .char_indices()
        .rev()
        .nth(99)
        .map_or(0, |(start, _)| start);
    name[start..].to_owned()
}

fn tip(title: &str) -> String {
    match title {
        "" => String::new(),
        title => format!(" title=\"{}\"", escaped(title)),
    }
}
