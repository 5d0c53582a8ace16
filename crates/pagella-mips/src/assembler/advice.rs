//! Messages that guess what the author meant.

use super::directive::DIRECTIVES;
use super::line::Statement;
use super::mnemonic::{self, Mnemonic};
use super::report::quoted;
use super::token::Kind;
use crate::isa::{Form, registers};
use crate::program::Symbol;
use crate::pseudo::{Expansion, Operand};

pub fn invalid_word(word: &str) -> String {
    let shown = quoted(word);
    let odd = word
        .chars()
        .find(|c| !c.is_ascii_graphic() && !c.is_alphanumeric());
    match word.find(['+', '-']) {
        _ if word.starts_with('\'') => {
            format!("{shown} is not one character in single quotes, such as 'a' or '\\n'")
        }
        _ if word.contains(['“', '”', '‘', '’']) => {
            format!("{shown} has a curly quote; type a plain \" or '")
        }
        _ if word.starts_with([';', '/']) => {
            format!("{shown} is not understood; a comment starts with #")
        }
        _ if word.contains('=') => {
            format!("{shown} is not understood; name a constant with `.eqv SIZE 8`")
        }
        _ if let Some(odd) = odd => format!(
            "{shown} holds the character U+{:04X}; delete it",
            u32::from(odd)
        ),
        Some(sign) if word.starts_with(char::is_alphabetic) => {
            format!(
                "MARS reads the `e{}` in {shown} as an exponent; put a space before the sign",
                &word[sign..=sign]
            )
        }
        _ if word.starts_with(|c: char| c.is_ascii_digit()) => {
            format!(
                "{shown} is not a 32-bit number such as 42 or 0x2a, and a label cannot start with a digit"
            )
        }
        _ => format!("{shown} is not a register, a number, a label or an instruction"),
    }
}

pub fn unknown_directive(word: &str) -> String {
    let hint = suggestion(word, DIRECTIVES.iter().map(|entry| entry.0));
    format!(
        "{} is not a directive, so this line is ignored{hint}",
        quoted(word)
    )
}

/// `arities` are those of the macros named like the statement's first word.
pub fn not_an_instruction(statement: &Statement, arities: &[usize]) -> String {
    let word = statement.word(0);
    let shown = quoted(word);
    if statement.has_label() {
        return format!("{shown} is a second label on this line; give it a line of its own");
    }
    if !arities.is_empty() {
        let counts: Vec<String> = arities.iter().map(usize::to_string).collect();
        return format!(
            "the macro {shown} takes {} argument(s), each a single word",
            counts.join(" or ")
        );
    }
    match suggestion(word, mnemonic::names()) {
        _ if statement.tokens[0].kind != Kind::Identifier => {
            format!(
                "a line cannot start with {shown}; expected a label, an instruction or a directive"
            )
        }
        hint if hint.is_empty() => {
            format!("{shown} is not an instruction or a macro defined above; a label needs a colon")
        }
        hint => format!("{shown} is not an instruction{hint}"),
    }
}

pub fn unknown_label(name: &str, symbols: &[Symbol]) -> String {
    let shown = quoted(name);
    if name.starts_with('$') {
        return not_a_register(name);
    }
    if symbols.iter().any(|symbol| symbol.name == name) {
        return format!("the label {shown} belongs to another file; declare it .globl there");
    }
    let hint = suggestion(name, symbols.iter().map(|symbol| symbol.name.as_str()));
    format!("the label {shown} is not defined{hint}")
}

fn not_a_register(word: &str) -> String {
    let lower = word.to_lowercase();
    match registers::named(&lower[1..]) {
        Some(_) => format!(
            "{} is not a register; write it in lower case, `{lower}`",
            quoted(word)
        ),
        None => format!(
            "{} is not a register; there are $t0-$t9, $s0-$s7, $a0-$a3, $v0, $v1, $zero, $sp, $ra and a few more",
            quoted(word)
        ),
    }
}

/// The index of the token to point at, and what to say.
pub fn wrong_operands(
    mnemonic: &Mnemonic,
    operands: &[Operand],
    statement: &Statement,
) -> (usize, String) {
    let usage = usage(mnemonic);
    let mut scratch = Expansion {
        basics: Vec::new(),
        address: 0,
        delayed_branching: false,
    };
    // No form has more than seven operands, so a longer list is not worth mending.
    for (index, &operand) in operands.iter().enumerate().take(8) {
        let word = statement.word(index + 1);
        let mut fits_as = |other| {
            let mut changed = operands.to_vec();
            changed[index] = other;
            mnemonic.expand(&changed, &mut scratch).is_some()
        };
        let problem = match operand {
            Operand::Label(_) if word.starts_with('$') => return (index + 1, not_a_register(word)),
            Operand::Label(_) if registers::named(word).is_some() => "needs a `$` to be a register",
            Operand::Other if word.starts_with("$f") => "is not a register; write $f0 to $f31",
            Operand::Other if word == "-" => {
                "cannot subtract here; after a label, write `label+-4`"
            }
            Operand::Int(_) if fits_as(Operand::Int(0)) => "is out of range here",
            Operand::Reg(31) if fits_as(Operand::Reg(0)) => "has no next register to pair with",
            Operand::Float(31) if fits_as(Operand::Float(0)) => "has no next register to pair with",
            Operand::Reg(_) if fits_as(Operand::Float(0)) => "should be a floating-point register",
            Operand::Reg(_) | Operand::Label(_) if fits_as(Operand::Int(0)) => "should be a number",
            _ if fits_as(Operand::Reg(0)) => "should be a general register",
            _ if fits_as(Operand::Label(0)) => "should be a label",
            _ => continue,
        };
        return (
            index + 1,
            format!("{} {problem}; write {usage}", quoted(word)),
        );
    }
    (
        0,
        format!(
            "`{}` does not take these operands; write {usage}",
            mnemonic.name
        ),
    )
}

fn usage(mnemonic: &Mnemonic) -> String {
    let pseudo = mnemonic.pseudo.map_or(&[][..], |entry| entry.usage);
    let mut lists: Vec<String> = mnemonic.forms.iter().map(example).collect();
    // A pseudo-instruction often widens a basic form, which then goes without saying.
    lists.retain(|list| {
        !pseudo.contains(
            &list
                .replace(SIGNED, "number")
                .replace(UNSIGNED, "number")
                .as_str(),
        )
    });
    lists.extend(pseudo.iter().map(|list| list.to_string()));
    let written = |list: &String| format!("`{}`", format!("{} {list}", mnemonic.name).trim_end());
    lists.iter().map(written).collect::<Vec<_>>().join(" or ")
}

const SIGNED: &str = "-32768..32767";
const UNSIGNED: &str = "0..65535";

fn example(form: &Form) -> String {
    let (mut general, mut float) = (0.., (0..).step_by(2));
    let words = form.operands.chars().map(|letter| match letter {
        'd' | 's' | 't' => format!("$t{}", general.next().unwrap_or(0)),
        'D' | 'S' | 'T' => format!("$f{}", float.next().unwrap_or(0)),
        'i' => SIGNED.into(),
        'u' | 'k' => UNSIGNED.into(),
        'h' => "0..31".into(),
        'c' | 'C' => "0..7".into(),
        'b' | 'j' => "label".into(),
        bracket => bracket.into(),
    });
    words
        .collect::<Vec<_>>()
        .join(", ")
        .replace(", (, ", "(")
        .replace(", )", ")")
}

fn suggestion<'a>(word: &str, mut known: impl Iterator<Item = &'a str>) -> String {
    known
        .find(|name| one_slip_apart(word.as_bytes(), name.as_bytes()))
        .map_or_else(String::new, |name| {
            format!("; did you mean {}?", quoted(name))
        })
}

/// Whether two words differ, case aside, by at most one letter added, changed or swapped.
fn one_slip_apart(a: &[u8], b: &[u8]) -> bool {
    let same = a
        .iter()
        .zip(b)
        .take_while(|(a, b)| a.eq_ignore_ascii_case(b))
        .count();
    let (a, b) = (&a[same..], &b[same..]);
    let equal_from = |i, j| {
        a.get(i..)
            .zip(b.get(j..))
            .is_some_and(|(a, b): (&[u8], &[u8])| a.eq_ignore_ascii_case(b))
    };
    let swapped = equal_from(2, 2) && a[0] == b[1] && a[1] == b[0];
    equal_from(0, 0) || equal_from(1, 0) || equal_from(0, 1) || equal_from(1, 1) || swapped
}
