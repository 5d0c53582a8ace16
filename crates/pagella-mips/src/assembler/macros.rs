//! `.macro`: definitions and calls.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use super::lexer::tokenize;
use super::line::{Line, Statement};
use super::report::{Mark, quoted};
use super::token::{Kind, Token};
use super::unit::Unit;

const MAX_DEPTH: usize = 64;
const MAX_PARAMETERS: usize = 64;

pub struct Macro {
    name: Mark,
    parameters: Vec<String>,
    labels: HashSet<String>,
    /// Indices into the file's lines.
    body: Range<usize>,
}

/// The macros of one file and its includes.
#[derive(Default)]
pub struct Macros {
    /// One name may have a macro for each number of parameters.
    defined: HashMap<Box<str>, Vec<Rc<Macro>>>,
    /// The one whose `.end_macro` has not come yet.
    open: Option<Macro>,
    calls: usize,
    /// The lines whose calls are being expanded.
    active: Vec<usize>,
}

impl Macros {
    pub fn defining(&self) -> bool {
        self.open.is_some()
    }

    pub fn unfinished(&self) -> Option<&Mark> {
        self.open.as_ref().map(|open| &open.name)
    }

    pub fn note_label(&mut self, name: &str) {
        if let Some(open) = &mut self.open {
            open.labels.insert(name.to_owned());
        }
    }

    /// How many arguments the macros of this name take.
    pub fn arities(&self, name: &str) -> Vec<usize> {
        self.defined
            .get(name)
            .into_iter()
            .flatten()
            .map(|m| m.parameters.len())
            .collect()
    }
}

/// `%name`, or SPIM's `$name`.
fn is_parameter(token: &Token, text: &str) -> bool {
    token.kind == Kind::Parameter
        || token.kind == Kind::Identifier && token.text(text).starts_with('$')
}

impl Unit<'_, '_> {
    pub fn begin_macro(&mut self, statement: &Statement, line: usize) {
        let report = &mut self.assembly.report;
        if statement
            .tokens
            .get(1)
            .is_none_or(|name| name.kind != Kind::Identifier)
        {
            let message =
                ".macro needs a name that is not an instruction's, as in `.macro print(%text)`";
            return report.stop(&statement.mark(1), message);
        }
        if self.macros.defining() {
            return report.stop(
                &statement.mark(0),
                "a macro cannot begin inside another; add the missing .end_macro",
            );
        }
        let mut parameters = Vec::new();
        for (index, token) in statement.tokens.iter().enumerate().skip(2) {
            if is_parameter(token, statement.text) && parameters.len() < MAX_PARAMETERS {
                parameters.push(statement.word(index).to_owned());
            } else if !matches!(token.kind, Kind::Open | Kind::Close) {
                return report.stop(
                    &statement.mark(index),
                    "a macro has up to 64 parameters, each written like `%value`",
                );
            }
        }
        let body = line + 1..line + 1;
        self.macros.open = Some(Macro {
            name: statement.mark(1),
            parameters,
            labels: HashSet::new(),
            body,
        });
    }

    pub fn end_macro(&mut self, statement: &Statement, line: usize) {
        let report = &mut self.assembly.report;
        if statement.tokens.len() > 1 {
            report.error(
                &statement.mark(1),
                "nothing may follow .end_macro on its line",
            );
        }
        let Some(mut ended) = self.macros.open.take() else {
            return report.error(
                &statement.mark(0),
                "no macro is open here; remove this .end_macro",
            );
        };
        ended.body.end = line;
        let namesakes = self
            .macros
            .defined
            .entry(ended.name.word.clone())
            .or_default();
        namesakes.retain(|earlier| earlier.parameters.len() != ended.parameters.len());
        namesakes.push(Rc::new(ended));
    }

    /// Expands the statement if it calls a macro, and says whether it does.
    pub fn call_macro(&mut self, call: &Statement, line: usize) -> bool {
        let Some(namesakes) = self.macros.defined.get(call.word(0)) else {
            return false;
        };
        let arguments = match &call.tokens[1..] {
            [open, inner @ .., close] if open.kind == Kind::Open && close.kind == Kind::Close => {
                inner
            }
            bare => bare,
        };
        let Some(called) = namesakes
            .iter()
            .find(|m| m.parameters.len() == arguments.len())
            .cloned()
        else {
            return false;
        };
        if self.macros.active.contains(&line) || self.macros.active.len() == MAX_DEPTH {
            let name = quoted(call.word(0));
            let message = format!(
                "the macro {name} calls itself, or macros nest more than 64 deep; write recursion with jal"
            );
            self.assembly.report.stop(&call.mark(0), message);
            return true;
        }
        let arguments: Vec<Cow<str>> = arguments
            .iter()
            .map(|token| token.value(call.text))
            .collect();
        let number = self.macros.calls;
        self.macros.calls += 1;
        self.macros.active.push(line);
        let (lines, mut tokens) = (self.lines, Vec::new());
        for index in called.body.clone() {
            let place = (lines[index].position, call.origin);
            let Some(text) = self.substitute(&called, &lines[index], &arguments, number, call)
            else {
                break;
            };
            let mut text = Cow::from(text);
            if self
                .equivalents
                .apply(&mut text, &mut tokens, place, &mut self.assembly.report)
            {
                let statement = Statement {
                    text: &text,
                    tokens: &tokens,
                    position: place.0,
                    origin: place.1,
                };
                self.statement(statement, index);
            }
        }
        self.macros.active.pop();
        true
    }

    /// A line of the body with its arguments in, and its labels made unique. As in MARS, the
    /// words go from last to first and each replaces the first text that looks like it, even
    /// inside another word.
    fn substitute(
        &mut self,
        called: &Macro,
        line: &Line,
        arguments: &[Cow<str>],
        number: usize,
        call: &Statement,
    ) -> Option<String> {
        let report = &mut self.assembly.report;
        let mut tokens = Vec::new();
        tokenize(&line.text, &mut tokens);
        let body = Statement {
            text: &line.text,
            tokens: &tokens,
            position: line.position,
            origin: call.origin,
        };
        let mut text = line.written.to_owned();
        for (index, token) in tokens.iter().enumerate().rev() {
            let word = body.word(index);
            let replacement = if is_parameter(token, body.text) {
                let Some(place) = called.parameters.iter().position(|name| name == word) else {
                    let message = format!(
                        "{} is neither a register nor a parameter of this macro",
                        quoted(word)
                    );
                    report.error(&body.mark(index), message);
                    return None;
                };
                Cow::from(&*arguments[place])
            } else if called.labels.contains(word) {
                Cow::from(format!("{word}_M{number}"))
            } else {
                continue;
            };
            if !report.spend(text.len() + replacement.len(), line.position) {
                return None;
            }
            text = text.replacen(word, &replacement, 1);
        }
        report.spend(line.text.len(), line.position).then_some(text)
    }
}
