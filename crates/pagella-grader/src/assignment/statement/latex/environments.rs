//! Lists, tables, figures and the like.

use super::source::Source;
use super::{Converter, block, one_line};

impl Converter<'_> {
    /// Reads from after `\begin` to the end of the environment.
    pub(super) fn environment(&mut self, source: &mut Source) -> String {
        let name = source.argument();
        let mut body = Source(source.until(&format!("\\end{{{name}}}")));
        let text = match name.trim_end_matches('*') {
            "Input" | "Output" | "Interaction" | "Scoring" => {
                format!("## {name}\n\n{}", self.text(body.0).trim())
            }
            "itemize" | "description" | "compactitem" => self.list(body, false),
            "enumerate" | "compactenum" => self.list(body, true),
            "tabular" | "tabularx" | "longtable" => {
                body.skip_arguments(usize::from(matches!(name, "tabular*" | "tabularx")));
                self.table(body)
            }
            "quote" | "quotation" | "verse" => quoted(&self.text(body.0)),
            "equation" | "displaymath" => format!("$${}$$", self.formula(body.0, 0)),
            "eqnarray" => {
                let rows = self.formula(body.0, 0);
                format!("$$\\begin{{array}}{{rcl}}{rows}\\end{{array}}$$")
            }
            "align" | "gather" | "multline" => {
                let rows = self.formula(body.0, 0);
                format!("$$\\begin{{{name}}}{rows}\\end{{{name}}}$$")
            }
            "tikzpicture" | "picture" => {
                let advice = "is left out; save it as a PNG and use \\includegraphics";
                self.problems.insert(format!("a {name} {advice}"));
                "\\[…]".into()
            }
            "comment" => return String::new(),
            other => {
                body.skip_arguments(match other {
                    "wrapfigure" | "wraptable" => 2,
                    "minipage" | "subfigure" | "multicols" | "adjustbox" => 1,
                    _ => 0,
                });
                let is_table = self.is_in_table_float || other.ends_with("table");
                let outer = std::mem::replace(&mut self.is_in_table_float, is_table);
                let text = self.text(body.0);
                self.is_in_table_float = outer;
                text
            }
        };
        block(&text)
    }

    fn list(&mut self, mut body: Source, is_numbered: bool) -> String {
        body.option();
        let mut list = String::new();
        for (number, item) in body.split("\\item").into_iter().enumerate().skip(1) {
            let mut item = Source(item);
            item.skip_blanks();
            let label = item.option().map(|label| self.styled("**", label) + " ");
            let text = label.unwrap_or_default() + self.text(item.0).trim();
            let marker = if is_numbered {
                format!("{number}. ")
            } else {
                "- ".into()
            };
            let indented = text.replace('\n', &format!("\n{}", " ".repeat(marker.len())));
            list += &format!("{marker}{indented}\n");
        }
        list
    }

    /// The first row is the heading, since a table in Markdown must have one.
    fn table(&mut self, mut body: Source) -> String {
        let alignments = alignments(body.argument());
        let mut rows = Vec::new();
        for row in body.split("\\\\") {
            let mut row = Source(row);
            row.option();
            let mut cells = Vec::new();
            for cell in row.split("&") {
                let text = self.text(cell).trim().replace("  \n", "<br>");
                cells.push(one_line(&text).replace('|', "\\|"));
                let span = cell
                    .split_once("\\multicolumn")
                    .and_then(|(_, rest)| Source(rest).argument().trim().parse::<usize>().ok());
                let span = span.unwrap_or(1).min(alignments.len());
                cells.extend((1..span).map(|_| String::new()));
            }
            if cells.iter().any(|cell| !cell.is_empty()) {
                rows.push(cells);
            }
        }
        let Some(width) = rows.iter().map(Vec::len).max() else {
            return String::new();
        };
        rows[0].resize(width, String::new());
        let rule = (0..width).map(|column| alignments.get(column).unwrap_or(&"---").to_string());
        rows.insert(1, rule.collect());
        let line = |cells: &Vec<String>| format!("| {} |\n", cells.join(" | "));
        rows.iter().map(line).collect()
    }
}

/// Each column of a specification such as `|l|c|p{3cm}|`, as Markdown writes it.
fn alignments(specification: &str) -> Vec<&'static str> {
    let (mut source, mut columns) = (Source(specification), Vec::new());
    while let Some(c) = source.character() {
        match c {
            '{' => _ = source.rest_of_group(),
            'c' => columns.push(":-:"),
            'r' => columns.push("--:"),
            _ if c.is_ascii_alphabetic() => columns.push("---"),
            _ => {}
        }
    }
    columns
}

pub(super) fn quoted(text: &str) -> String {
    format!("> {}", text.trim().replace('\n', "\n> "))
}
