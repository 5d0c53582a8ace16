//! What a file gives to other files and takes from them, without assembling it.

use std::collections::BTreeSet;

use super::Source;
use super::directive::Directive;
use super::include::MAX_LINE_BYTES;
use super::lexer::tokenize;
use super::line::{Statement, lines};
use super::token::Kind;

/// The names in one file, its includes aside.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// Its labels, macros and `.eqv` names.
    pub defined: BTreeSet<String>,
    /// What it declares `.globl`.
    pub exported: BTreeSet<String>,
    /// What it declares `.extern`.
    pub external: BTreeSet<String>,
    /// The names among its operands.
    pub used: BTreeSet<String>,
    /// Whether it has an instruction in user text, outside macros.
    pub has_code: bool,
    /// Whether it has kernel text.
    pub has_handler: bool,
}

impl Outline {
    /// Reads `source`, whether or not it assembles.
    pub fn of(source: &Source) -> Self {
        let mut outline = Self::default();
        let (mut tokens, mut in_text, mut in_macro) = (Vec::new(), true, false);
        for line in lines(source, 0).filter(|line| line.written.len() <= MAX_LINE_BYTES) {
            tokenize(line.written, &mut tokens);
            let statement = Statement::new(line.written, &tokens, line.position);
            let label = usize::from(statement.has_label());
            if label == 1 {
                outline.defined.insert(statement.word(0).into());
            }
            let Some((first, operands)) = tokens[2 * label..].split_first() else {
                continue;
            };
            let names = operands.iter().filter(|token| token.is_name());
            let mut names = names.map(|token| token.text(line.written).to_owned());
            match first.kind {
                Kind::Directive(Directive::Globl) => outline.exported.extend(names.by_ref()),
                Kind::Directive(Directive::Extern) => outline.external.extend(names.by_ref()),
                Kind::Directive(Directive::Eqv) => outline.defined.extend(names.next()),
                Kind::Directive(Directive::Macro) => {
                    outline.defined.extend(names.next());
                    in_macro = true;
                }
                Kind::Directive(Directive::EndMacro) => in_macro = false,
                Kind::Directive(Directive::Data { .. }) if !in_macro => in_text = false,
                Kind::Directive(Directive::Text { kernel }) if !in_macro => {
                    in_text = !kernel;
                    outline.has_handler |= kernel;
                }
                Kind::Mnemonic(_) => outline.has_code |= in_text && !in_macro,
                // A line of bare values continues a table, perhaps of addresses.
                Kind::Identifier if !in_text => {
                    _ = outline.used.insert(first.text(line.written).into())
                }
                _ => {}
            }
            outline.used.extend(names);
        }
        outline
    }

    /// Adds a file that this one includes.
    pub fn include(&mut self, other: &Self) {
        self.defined.extend(other.defined.iter().cloned());
        self.exported.extend(other.exported.iter().cloned());
        self.external.extend(other.external.iter().cloned());
        self.used.extend(other.used.iter().cloned());
        self.has_code |= other.has_code;
        self.has_handler |= other.has_handler;
    }
}

impl Source {
    /// Calls the label `from` by another name, leaving strings and comments alone.
    pub fn rename_label(&mut self, from: &str, to: &str) {
        let (mut tokens, mut renamed) = (Vec::new(), String::new());
        for line in self.text.split_inclusive(['\n', '\r']) {
            tokenize(line.trim_end_matches(['\n', '\r']), &mut tokens);
            let mut done = 0;
            for token in tokens.iter().filter(|token| token.text(line) == from) {
                renamed.extend([&line[done..token.start as usize], to]);
                done = token.end as usize;
            }
            renamed.push_str(&line[done..]);
        }
        self.text = renamed;
    }
}
