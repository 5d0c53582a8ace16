//! The two HTML tags that do what Markdown cannot: `<br>` in a table's cell, and `<img>` with a
//! width. Every other tag is text.

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::picture_type;

/// Tags that only place a picture.
const AROUND_A_PICTURE: [&str; 5] = ["p", "div", "center", "figure", "figcaption"];

pub(super) fn read(html: &str) -> Vec<Event<'static>> {
    let pieces: Vec<_> = (html.split_inclusive('>'))
        .map(|piece| piece.split_at(piece.rfind('<').unwrap_or(piece.len())))
        .collect();
    let has_picture = pieces.iter().any(|(_, tag)| picture(tag).is_some());
    let (mut events, mut text) = (Vec::new(), String::new());
    for (before, tag) in pieces {
        text += before;
        let meaning = match picture(tag) {
            Some(picture) => picture,
            None if name(tag) == "br" => vec![Event::HardBreak],
            None if has_picture && AROUND_A_PICTURE.contains(&name(tag).as_str()) => continue,
            None => {
                text += tag;
                continue;
            }
        };
        events.push(Event::Text(std::mem::take(&mut text).into()));
        events.extend(meaning);
    }
    events.push(Event::Text(text.into()));
    events
}

fn name(tag: &str) -> String {
    let mut words = tag
        .trim_start_matches(['<', '/'])
        .split([' ', '\n', '/', '>']);
    words.next().unwrap_or_default().to_ascii_lowercase()
}

fn picture(tag: &str) -> Option<Vec<Event<'static>>> {
    let file =
        attribute(tag, "src").filter(|it| name(tag) == "img" && picture_type(it).is_some())?;
    let width = attribute(tag, "width").map(|width| format!("#width={width}"));
    let start = Tag::Image {
        link_type: LinkType::Inline,
        dest_url: format!("{file}{}", width.unwrap_or_default()).into(),
        title: "".into(),
        id: "".into(),
    };
    let description = attribute(tag, "alt").unwrap_or_default().to_owned();
    Some(vec![
        Event::Start(start),
        Event::Text(description.into()),
        Event::End(TagEnd::Image),
    ])
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let start = tag.to_ascii_lowercase().find(&format!(" {name}="))?;
    let value = &tag[start + name.len() + 2..];
    match value.chars().next()? {
        quote @ ('"' | '\'') => value[1..].split(quote).next(),
        _ => value.split([' ', '\n', '>']).next(),
    }
}
