//! Markdown as HTML that is safe to put in a page, and needs no inline style.

mod colours;
mod formulas;
mod writer;

use std::sync::LazyLock;

use pagella_grader::markdown::parse;
use pulldown_cmark::Event;

pub use colours::Painter;

/// Deeper elements give only their text, since cleaning takes time with the square of the depth.
const MAX_DEPTH: usize = 32;

/// Checks again what the writer made: links lead only to the web or to mail, and nothing runs.
static CLEANER: LazyLock<ammonia::Builder> = LazyLock::new(|| {
    let mut cleaner = ammonia::Builder::new();
    cleaner
        .url_schemes(["http", "https", "mailto"].into())
        .add_generic_attributes(["class", "id", "tabindex"])
        .add_tags(formulas::TAGS.split(' '));
    for tag in formulas::TAGS.split(' ') {
        cleaner.add_tag_attributes(tag, formulas::ATTRIBUTES.split(' '));
    }
    cleaner
});

/// Renders a text. It blocks.
///
/// `id` starts the ids of its footnotes and headings, since a page may show several texts.
/// `address` gives the address of a file that the text links to, if there is such a file.
pub fn to_html(markdown: &str, id: &str, address: &dyn Fn(&str) -> Option<String>) -> String {
    let mut depth = 0;
    let mut events = parse(markdown);
    events.retain(|event| match event {
        Event::Start(_) => {
            depth += 1;
            depth <= MAX_DEPTH
        }
        Event::End(_) => {
            depth -= 1;
            depth < MAX_DEPTH
        }
        _ => true,
    });
    let html = writer::write(formulas::render(events), id, address);
    CLEANER.clean(&html).to_string()
}

/// Says of each formula that will be shown as its source why that is. It blocks.
pub fn unreadable_formulas(markdown: &str) -> Vec<String> {
    formulas::problems(&parse(markdown))
}

/// Text that is safe between tags and in an attribute.
fn escaped(text: &str) -> String {
    let Ok(text) = askama::filters::escape(text, askama::filters::Html);
    text.to_string()
}

#[cfg(test)]
mod tests {
    fn to_html(markdown: &str) -> String {
        super::to_html(markdown, "text", &|link| Some(link.into()))
    }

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
