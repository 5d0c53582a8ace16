//! What each command of running text becomes.

use super::environments::quoted;
use super::source::Source;
use super::{Converter, Verbatim, block, code, one_line, vocabulary};
use crate::assignment::plain_text;
use crate::assignment::statement::samples;
use crate::markdown::code_block;

impl Converter<'_> {
    /// Reads from after the backslash to the end of the command's arguments.
    pub(super) fn command(&mut self, source: &mut Source) -> String {
        let name = source.name();
        if name.starts_with(|c: char| c.is_ascii_alphabetic()) && !self.macros.contains_key(name) {
            source.skip_blanks();
        }
        if let Some(body) = self.expand(name, source) {
            return self.text(&body);
        }
        match name {
            "begin" => self.environment(source),
            "(" => self.inline_formula(source.until("\\)"), source),
            "ensuremath" => self.inline_formula(source.argument(), source),
            "[" => self.display_formula(source.until("\\]")),
            "\\" | "newline" | "linebreak" => {
                source.skip_arguments(0);
                "  \n".into()
            }
            "par" => "\n\n".into(),
            "section" | "subsection" | "subsubsection" | "paragraph" => {
                source.skip_arguments(0);
                let level = if name == "section" { "##" } else { "###" };
                block(&format!("{level} {}", self.line(source.argument())))
            }
            "textbf" => self.styled("**", source.argument()),
            "bf" | "bfseries" => self.styled("**", source.rest()),
            "emph" | "textit" | "textsl" | "underline" => self.styled("*", source.argument()),
            "em" | "it" | "itshape" | "sl" => self.styled("*", source.rest()),
            "sout" => self.styled("~~", source.argument()),
            "texttt" | "t" => self.typewritten(source.argument()),
            "tt" | "ttfamily" => self.typewritten(source.rest()),
            "textsuperscript" => format!("\\({{}}^{{\\text{{{}}}}}\\)", source.argument()),
            "textsubscript" => format!("\\({{}}_{{\\text{{{}}}}}\\)", source.argument()),
            "enquote" => format!("“{}”", self.text(source.argument())),
            "verb" => match self.set_aside(source) {
                Some(Verbatim::Span(text)) => code(text),
                Some(Verbatim::Block { language, text }) => block(&code_block(language, text)),
                None => String::new(),
            },
            "url" | "href" => {
                let address = source.argument().replace('\\', "");
                let words = match name {
                    "url" => self.plain(&address),
                    _ => self.line(source.argument()),
                };
                format!("[{words}]({})", destination(&address))
            }
            "footnote" => {
                let note = self.line(source.argument());
                self.footnotes.push(note);
                format!("[^{}]", self.footnotes.len())
            }
            "epigraph" => {
                let (words, author) = (self.text(source.argument()), self.line(source.argument()));
                block(&quoted(&format!("{}\n\n— {author}", words.trim())))
            }
            "includegraphics" => {
                source.eat("*");
                let width = source.option().and_then(share_of_the_line);
                self.picture(source.argument(), width)
            }
            "illustration" => {
                let width = source.argument().trim().parse().ok();
                let picture = self.picture(source.argument(), width);
                let caption = self.styled("*", source.argument());
                block(&format!("{picture}  \n{}", one_line(&caption)))
            }
            "caption" => {
                source.skip_arguments(0);
                let kind = usize::from(self.is_in_table_float);
                self.captions[kind] += 1;
                self.last_caption = self.captions[kind];
                let label = format!("**{} {}.**", ["Fig.", "Tab."][kind], self.last_caption);
                block(&format!("{label} {}", self.line(source.argument())))
            }
            "label" => {
                self.labels
                    .insert(source.argument().into(), self.last_caption);
                String::new()
            }
            "ref" | "autoref" | "cref" | "Cref" | "eqref" => {
                let label = source.argument();
                let number = self.labels.get(label).filter(|number| **number > 0);
                number.map_or_else(|| self.plain(label), ToString::to_string)
            }
            "input" | "include" | "lstinputlisting" | "verbatiminput" => {
                source.option();
                self.included(source.argument(), name.starts_with("in"))
            }
            "nextsample" => block(samples::NEXT),
            "remainingsamples" => block(samples::REMAINING),
            "newcommand" | "renewcommand" | "providecommand" | "def" | "DeclareMathOperator" => {
                self.define(name, source);
                String::new()
            }
            "parindent" | "parskip" | "itemsep" | "tabcolsep" | "vskip" | "hskip" => {
                source.take_while(|c| c.is_ascii_alphanumeric() || "=.-".contains(c));
                String::new()
            }
            _ => self.simple_command(name, source),
        }
    }

    fn simple_command(&mut self, name: &str, source: &mut Source) -> String {
        if let Some(symbol) = vocabulary::symbol(name) {
            return self.plain(symbol);
        }
        if let Some(accent) = vocabulary::accent(name) {
            return match source.argument() {
                "" => self.plain(name),
                letter => self.text(letter) + &self.plain(&accent.to_string()),
            };
        }
        if let Some(count) = vocabulary::layout_arguments(name) {
            // After `\noindent` or `\hline`, a bracket is text.
            if count > 0
                || ["box", "break", "stack", "cell"]
                    .iter()
                    .any(|it| name.ends_with(it))
            {
                source.skip_arguments(count);
            }
            return String::new();
        }
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return self.plain(name);
        }
        // It may stand for a limit or a word that the reader needs, so it stays in sight.
        let problem = format!("\\{name} is not known, and is shown as it is written");
        self.problems.insert(problem);
        self.plain(&format!("\\{name} "))
    }

    /// LaTeX finds a picture without its ending. A browser cannot show one that is a PDF.
    fn picture(&self, name: &str, width: Option<f32>) -> String {
        let name = name.trim().replace(['{', '}', '"'], "");
        let stem = name.strip_suffix(".pdf").unwrap_or(&name);
        let mut names = [".png", ".jpg", ".jpeg", ".svg", "", ".pdf"]
            .into_iter()
            .map(|ending| format!("{stem}{ending}"));
        let found = names.find_map(|name| Some(self.readable.find(&name).ok()?.0));
        let width = width.map(|share| format!("#width={:.0}%", share.min(1.0) * 100.0));
        let file = destination(found.as_ref().unwrap_or(&name));
        format!("![]({file}{})", width.unwrap_or_default())
    }

    fn included(&mut self, name: &str, is_latex: bool) -> String {
        let readable = self.readable;
        let found = (readable.find(&format!("{name}.tex"))).or_else(|_| readable.find(name));
        let text = found.and_then(|(_, file)| {
            if !self.spend(file.size() as usize + 1) {
                return Err("it is too long".into());
            }
            let bytes = file.bytes().map_err(|error| error.to_string())?;
            Ok(plain_text(&bytes))
        });
        match text {
            Ok(text) if is_latex => {
                let text = self.without_comments(&text);
                self.text(&text)
            }
            Ok(text) => block(&code_block("", &text)),
            Err(problem) => {
                self.problems
                    .insert(format!("{name} is left out: {problem}"));
                String::new()
            }
        }
    }
}

/// The 0.4 of `width=0.4\textwidth`.
fn share_of_the_line(options: &str) -> Option<f32> {
    let width = options.split_once("width=")?.1.split(',').next()?;
    width.split_once('\\')?.0.trim().parse().ok()
}

/// An address that no character of its own ends early.
fn destination(address: &str) -> String {
    let escape = |c: char| match c {
        ' ' | '\n' | '(' | ')' | '<' | '>' | '|' => format!("%{:02X}", c as u8),
        _ => c.to_string(),
    };
    address.trim().chars().map(escape).collect()
}
