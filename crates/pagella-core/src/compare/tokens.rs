use std::io::{self, BufRead};

use super::Difference;
use super::piece::Piece;
use crate::Reason;
use crate::spec::Comparison;

/// Compares words, and numbers within a tolerance, as the default validator of ICPC does.
pub(super) fn compare(
    rules: &Comparison,
    expected: impl BufRead,
    output: impl BufRead,
) -> io::Result<Option<Reason>> {
    let (mut expected, mut output) = (Tokens::new(expected), Tokens::new(output));
    loop {
        let line = output.line;
        expected.read_space()?;
        output.read_space()?;
        if rules.space_sensitive && !expected.piece.equals(&output.piece, false) {
            let difference = Difference::new(line, expected.spacing(), output.spacing());
            return Ok(Some(Reason::Difference(difference)));
        }
        expected.read_word(rules)?;
        output.read_word(rules)?;
        if expected.word().is_none() && output.word().is_none() {
            return Ok(None);
        }
        if !expected.piece.equals(&output.piece, rules.ignore_case)
            && !close_enough(rules, &expected.piece, &output.piece)
        {
            let difference = Difference::new(output.line, expected.word(), output.word());
            return Ok(Some(Reason::Difference(difference)));
        }
    }
}

fn close_enough(rules: &Comparison, expected: &Piece, output: &Piece) -> bool {
    let (Some(expected), Some(output)) = (number(expected), number(output)) else {
        return false;
    };
    let error = (expected - output).abs();
    rules.absolute_tolerance.is_some_and(|most| error <= most)
        || rules
            .relative_tolerance
            .is_some_and(|most| error <= most * expected.abs())
}

fn number(piece: &Piece) -> Option<f64> {
    let number: f64 = str::from_utf8(piece.bytes()).ok()?.parse().ok()?;
    (piece.is_whole() && number.is_finite()).then_some(number)
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

struct Tokens<R> {
    reader: R,
    piece: Piece,
    line: u64,
}

impl<R: BufRead> Tokens<R> {
    fn new(reader: R) -> Self {
        Self {
            reader,
            piece: Piece::default(),
            line: 1,
        }
    }

    fn read_space(&mut self) -> io::Result<()> {
        self.piece
            .read(&mut self.reader, false, |byte| !is_space(byte))?;
        self.line += self
            .piece
            .bytes()
            .iter()
            .filter(|byte| **byte == b'\n')
            .count() as u64;
        Ok(())
    }

    fn read_word(&mut self, rules: &Comparison) -> io::Result<()> {
        self.piece
            .read(&mut self.reader, rules.ignore_case, is_space)
            .map(drop)
    }

    fn word(&self) -> Option<&[u8]> {
        Some(self.piece.bytes()).filter(|word| !word.is_empty())
    }

    fn spacing(&self) -> Option<&[u8]> {
        self.word().or(Some(b"(no space)"))
    }
}
