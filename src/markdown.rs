//! Markdown as HTML that is safe to put in a page.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

/// Deeper elements give only their text, since cleaning takes time with the square of the depth.
const MAX_DEPTH: usize = 32;

/// Renders CommonMark with tables and strikethrough. HTML in the source stays text, so
/// `#include <vector>` reads as it was typed, and links lead only to the web or to mail.
pub fn to_html(markdown: &str) -> String {
    let mut depth = 0;
    let events = Parser::new_ext(
        markdown,
        Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH,
    )
    .filter(|event| match event {
        Event::Start(_) => {
            depth += 1;
            depth <= MAX_DEPTH
        }
        Event::End(_) => {
            depth -= 1;
            depth < MAX_DEPTH
        }
        _ => true,
    })
    .map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
        Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
        other => other,
    });
    let mut rendered = String::new();
    html::push_html(&mut rendered, events);
    ammonia::Builder::new()
        .url_schemes(["http", "https", "mailto"].into())
        .clean(&rendered)
        .to_string()
}

#[cfg(test)]
mod tests {
    use super::to_html;

    #[test]
    fn html_in_the_source_stays_text() {
        assert_eq!(
            to_html("Use *a* vector<int>"),
            "<p>Use <em>a</em> vector&lt;int&gt;</p>\n"
        );
        assert_eq!(
            to_html("<script>a()</script>"),
            "<p>&lt;script&gt;a()&lt;/script&gt;</p>\n"
        );
    }

    #[test]
    fn links_cannot_run_code() {
        let html = to_html("[a](javascript:b()) ![c](data:text/html,d) [e](https://example.org)");
        assert!(
            !html.contains("javascript") && !html.contains("data:"),
            "{html}"
        );
        assert!(html.contains(r#"<a href="https://example.org" rel="noopener noreferrer">e</a>"#));
    }

    #[test]
    fn deep_nesting_is_flattened_and_keeps_its_text() {
        let html = to_html(&format!("{} deep", ">".repeat(10_000)));
        assert_eq!(html.matches("<blockquote>").count(), 32);
        assert!(html.contains("deep"));
    }
}
