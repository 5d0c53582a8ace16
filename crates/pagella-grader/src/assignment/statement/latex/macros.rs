//! The commands that a statement defines for itself.

use super::source::Source;
use super::{Converter, MAX_DEPTH, Verbatim};

#[derive(Clone)]
pub(super) struct Macro {
    arguments: usize,
    /// What the first argument is when it is left out.
    default: Option<String>,
    body: String,
}

impl Converter<'_> {
    /// Reads the rest of a `\newcommand`, `\def` or the like.
    pub(super) fn define(&mut self, command: &str, source: &mut Source) {
        source.eat("*");
        let name = source.argument().trim().trim_start_matches('\\').to_owned();
        let (arguments, default) = if command == "def" {
            (source.take_while(|c| c != '{').matches('#').count(), None)
        } else {
            let count = source.option().and_then(|count| count.trim().parse().ok());
            (count.unwrap_or(0), source.option().map(str::to_owned))
        };
        let body = match (command, source.argument()) {
            ("DeclareMathOperator", name) => format!("\\operatorname{{{name}}}"),
            (_, body) => body.to_owned(),
        };
        if command != "providecommand" || !self.macros.contains_key(&name) {
            let arguments = arguments.min(9);
            let defined = Macro {
                arguments,
                default,
                body,
            };
            self.macros.insert(name, defined);
        }
    }

    /// What the macro `name` stands for, with the arguments that follow it.
    pub(super) fn expand(&mut self, name: &str, source: &mut Source) -> Option<String> {
        let length = self.macros.get(name)?.body.len();
        if !self.spend(length + 1) {
            return None;
        }
        let defined = self.macros.get(name)?.clone();
        let mut arguments = Vec::from_iter(
            (defined.default.as_deref()).map(|default| source.option().unwrap_or(default)),
        );
        while arguments.len() < defined.arguments {
            arguments.push(source.argument());
        }
        let mut pieces = defined.body.split('#');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let number = piece.get(..1).and_then(|it| it.parse::<usize>().ok());
            match number.and_then(|number| arguments.get(number.checked_sub(1)?)) {
                Some(argument) if self.spend(argument.len()) => {
                    text.extend([*argument, &piece[1..]])
                }
                _ => text.extend(["#", piece]),
            }
        }
        Some(text)
    }

    /// A formula on one line, with the statement's macros expanded.
    pub(super) fn formula(&mut self, tex: &str, depth: usize) -> String {
        let (mut source, mut expanded) = (Source(tex), String::new());
        while let Some(c) = source.character() {
            if c != '\\' {
                expanded.push(c);
                continue;
            }
            let name = source.name();
            let body = (depth < MAX_DEPTH).then(|| self.expand(name, &mut source));
            expanded += &match (name, body.flatten()) {
                (_, Some(body)) => format!(" {} ", self.formula(&body, depth + 1)),
                // In a table, Markdown reads `\|` as a plain bar.
                ("|", _) => "\\Vert ".into(),
                ("label", _) => {
                    source.argument();
                    continue;
                }
                ("verb", _) => match self.set_aside(&mut source) {
                    Some(Verbatim::Span(text)) => format!("\\texttt{{{text}}}"),
                    _ => continue,
                },
                _ => format!("\\{name}"),
            };
        }
        let line = expanded.split_whitespace().collect::<Vec<_>>().join(" ");
        // A last `\ ` has lost its blank, and would escape the closing dollar.
        let backslashes = line.len() - line.trim_end_matches('\\').len();
        line[..line.len() - backslashes % 2].trim_end().to_owned()
    }
}
