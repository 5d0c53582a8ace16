//! Source as HTML, with comments, strings and keywords set apart. A wrong guess costs only a colour.

use askama::filters::{Html, escape};
use pagella_core::Language;

const KEYWORDS: &str = "and auto bool boolean break case catch char class const continue def default delete do \
    double elif else enum except extends final finally float for from if import in include int is lambda long \
    namespace new not operator or private protected public raise return short static struct switch template \
    throw try typedef typename unsigned using virtual void while with";

/// Paints a file line by line.
pub struct Painter {
    language: Option<Language>,
    /// Whether a `/*` is open.
    in_comment: bool,
}

impl Painter {
    /// With no language, nothing is set apart.
    pub fn new(language: Option<Language>) -> Self {
        Self {
            language,
            in_comment: false,
        }
    }

    /// Comments are in `i`, strings in `q`, and keywords and labels in `b`.
    pub fn paint(&mut self, mut line: &str) -> String {
        let mut html = String::new();
        while !line.is_empty() {
            let (tag, length) = self.token(line);
            let Ok(text) = escape(&line[..length], Html);
            html += &tag.map_or_else(|| text.to_string(), |tag| format!("<{tag}>{text}</{tag}>"));
            line = &line[length..];
        }
        html
    }

    /// The tag and the length of what `rest` starts with.
    fn token(&mut self, rest: &str) -> (Option<char>, usize) {
        let Some(language) = self.language else {
            return (None, rest.len());
        };
        let is_like_c = !matches!(language, Language::Mips | Language::Python);
        if self.in_comment || (is_like_c && rest.starts_with("/*")) {
            let end = rest.find("*/");
            self.in_comment = end.is_none();
            return (Some('i'), end.map_or(rest.len(), |end| end + 2));
        }
        if rest.starts_with(if is_like_c { "//" } else { "#" }) {
            return (Some('i'), rest.len());
        }
        if let Some(length) = string(rest) {
            return (Some('q'), length);
        }
        let (word, after) = rest.split_at(
            rest.find(|c: char| !c.is_alphanumeric() && c != '_')
                .unwrap_or(rest.len()),
        );
        let stands_out = match language {
            _ if word.is_empty() => return (None, rest.chars().next().map_or(1, char::len_utf8)),
            Language::Mips => after.starts_with(':'),
            _ => KEYWORDS.split(' ').any(|keyword| keyword == word),
        };
        (stands_out.then_some('b'), word.len())
    }
}

/// The length of the string that `rest` starts with, if it ends on this line.
fn string(rest: &str) -> Option<usize> {
    let mut characters = rest.char_indices();
    let quote = characters
        .next()
        .map(|first| first.1)
        .filter(|first| matches!(first, '"' | '\''))?;
    loop {
        match characters.next()? {
            (_, '\\') => drop(characters.next()),
            (place, character) if character == quote => return Some(place + 1),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Language, Painter};

    #[test]
    fn source_is_painted_and_stays_text() {
        let mut cpp = Painter::new(Some(Language::Cpp));
        assert_eq!(
            cpp.paint("if (è<b) /* <i>"),
            "<b>if</b> (è&#60;b) <i>/* &#60;i&#62;</i>"
        );
        assert_eq!(
            cpp.paint("if */ '\\''"),
            "<i>if */</i> <q>&#39;\\&#39;&#39;</q>"
        );
        let mut mips = Painter::new(Some(Language::Mips));
        assert_eq!(
            mips.paint("x: li $t0, '#' # no"),
            "<b>x</b>: li $t0, <q>&#39;#&#39;</q> <i># no</i>"
        );
        assert_eq!(Painter::new(None).paint("<if>"), "&#60;if&#62;");
    }
}
