//! `.eqv`: names replaced by text, before anything else reads the line.

use std::borrow::Cow;
use std::collections::HashMap;

use super::advice;
use super::directive::Directive;
use super::lexer::tokenize;
use super::line::Statement;
use super::report::{Report, quoted};
use super::token::{Kind, Token};
use crate::program::Position;

const MAX_REPLACEMENTS: usize = 4096;

/// The `.eqv` names of one file and its includes.
#[derive(Default)]
pub struct Equivalents(HashMap<String, String>);

impl Equivalents {
    /// Records the name that `text` defines, or replaces those that it uses, and leaves its final
    /// tokens in `tokens`. Returns whether they are all valid.
    pub fn apply(
        &mut self,
        text: &mut Cow<str>,
        tokens: &mut Vec<Token>,
        (position, origin): (Position, Position),
        report: &mut Report,
    ) -> bool {
        for round in 0.. {
            if !report.spend(text.len(), position) {
                break;
            }
            tokenize(text, tokens);
            let statement = Statement {
                text,
                tokens,
                position,
                origin,
            };
            if let Some(index) = tokens.iter().position(|token| token.kind == Kind::Invalid) {
                report.error(
                    &statement.mark(index),
                    advice::invalid_word(statement.word(index)),
                );
                break;
            }
            if let Some(index) = definition(&statement) {
                self.define(&statement, index, report);
                return true;
            }
            let used = tokens.iter().enumerate().find_map(|(index, token)| {
                let name = (token.kind == Kind::Identifier).then(|| token.text(text))?;
                Some((index, self.0.get(name)?))
            });
            let Some((index, replacement)) = used else {
                return true;
            };
            if round == MAX_REPLACEMENTS || text.len() > super::include::MAX_LINE_BYTES {
                let name = quoted(statement.word(index));
                let message = format!(
                    "replacing {name} never ends; look for .eqv names that stand for each other"
                );
                report.stop(&statement.mark(index), message);
                break;
            }
            let Token { start, end, .. } = tokens[index];
            text.to_mut()
                .replace_range(start as usize..end as usize, replacement);
        }
        false
    }

    fn define(&mut self, statement: &Statement, directive: usize, report: &mut Report) {
        let Statement { text, tokens, .. } = *statement;
        let (name, first, last) = match &tokens[directive + 1..] {
            [name, first, rest @ ..] if name.kind == Kind::Identifier => {
                (name.text(text), first, rest.last().unwrap_or(first))
            }
            _ => {
                let message = ".eqv takes a name that is no register or instruction, then its text, as in `.eqv SIZE 8`";
                return report.error(&statement.mark(directive + 1), message);
            }
        };
        let mark = || statement.mark(directive + 1);
        if tokens[directive + 2..]
            .iter()
            .any(|token| token.text(text) == name)
        {
            return report.error(&mark(), format!("{} cannot stand for itself", quoted(name)));
        }
        // MARS measures a character literal by the digits of its code, and so may cut it short.
        let value = last.value(text);
        let kept: String = text[last.start as usize..]
            .chars()
            .take(value.chars().count())
            .collect();
        if kept.len() < last.text(text).len() {
            let message = format!(
                "MARS cuts this character short in a .eqv, so the name cannot be used; write {value} instead"
            );
            report.warn(&statement.mark(tokens.len()), message);
        }
        let replacement = format!("{}{kept}", &text[first.start as usize..last.start as usize]);
        match self.0.get(name) {
            Some(earlier) if *earlier != replacement => {
                let message = format!(
                    "{} already stands for {}; choose another name",
                    quoted(name),
                    quoted(earlier)
                );
                report.error(&mark(), message);
            }
            _ => _ = self.0.insert(name.to_owned(), replacement),
        }
    }
}

/// The index of `.eqv`, if these tokens define a name. With fewer than three, MARS ignores them,
/// and it counts a comment as one.
fn definition(statement: &Statement) -> Option<usize> {
    let Statement { text, tokens, .. } = *statement;
    let index = match tokens {
        [_, last] if text[last.end as usize..].contains('#') => 0,
        [first, _, _, ..] if matches!(first.kind, Kind::Directive(_)) => 0,
        [_, _, _, ..] => 2,
        _ => return None,
    };
    (tokens[index].kind == Kind::Directive(Directive::Eqv)).then_some(index)
}
