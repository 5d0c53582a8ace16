//! The first pass: drops comments, and sets aside the text in which `%`, `{` and `\` are plain.

use super::source::Source;
use super::{Converter, Verbatim};

impl Converter<'_> {
    /// The source with `\verb{NUMBER}` in place of each verbatim text.
    pub(super) fn without_comments(&mut self, source: &str) -> String {
        let (mut source, mut kept) = (Source(source), String::new());
        while let Some(c) = source.character() {
            match c {
                '%' => {
                    source.verbatim_until("\n");
                    source.take_while(|c| c == ' ' || c == '\t');
                    // A blank line after a comment still ends the paragraph.
                    if source.0.starts_with('\n') {
                        kept.push('\n');
                    }
                }
                '\\' => {
                    let name = source.name();
                    if let Some(verbatim) = verbatim(name, &mut source) {
                        kept += &format!("\\verb{{{}}}", self.verbatim.len());
                        self.verbatim.push(verbatim);
                    } else if matches!(name, "url" | "href") {
                        kept += &format!("\\{name}{{{}}}", source.argument());
                    } else if name == "iffalse" {
                        source.until("\\fi");
                    } else {
                        kept += &format!("\\{name}");
                    }
                }
                _ if c.is_control() && !c.is_whitespace() => {}
                _ => kept.push(c),
            }
        }
        kept
    }
}

fn verbatim(command: &str, source: &mut Source) -> Option<Verbatim> {
    if matches!(command, "verb" | "lstinline") {
        source.eat("*");
        let text = match source.character()? {
            '{' => source.rest_of_group(),
            delimiter => source.verbatim_until(&delimiter.to_string()),
        };
        return Some(Verbatim::Span(text.into()));
    }
    if command != "begin" {
        return None;
    }
    let mut ahead = *source;
    let environment = ahead.argument();
    let language = match environment {
        "verbatim" | "verbatim*" => "",
        "lstlisting" | "Verbatim" => {
            let options = ahead.option().unwrap_or_default();
            let language = options.split_once("language=").unwrap_or_default().1;
            language.split(',').next().unwrap_or_default()
        }
        "minted" => {
            ahead.option();
            ahead.argument()
        }
        _ => return None,
    };
    let text = ahead.verbatim_until(&format!("\\end{{{environment}}}"));
    let text = text.trim_start_matches(' ');
    *source = ahead;
    Some(Verbatim::Block {
        language: language.replace(|c: char| !c.is_ascii_alphanumeric() && c != '+', ""),
        text: text.strip_prefix('\n').unwrap_or(text).trim_end().into(),
    })
}
