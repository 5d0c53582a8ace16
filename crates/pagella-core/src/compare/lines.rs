use std::io::{self, BufRead};

use super::Difference;
use super::piece::Piece;
use crate::Reason;
use crate::spec::{Comparison, Mode};

/// The default comparison, and the exact one, which trims nothing.
pub(super) fn compare(
    rules: &Comparison,
    expected: impl BufRead,
    output: impl BufRead,
) -> io::Result<Option<Reason>> {
    let mut expected = Lines::start(expected, rules)?;
    let mut output = Lines::start(output, rules)?;
    // The first blank line that one side lacks, which is the fault if nothing worse follows.
    let mut stray_blank = None;
    while !(expected.ended && output.ended) {
        if expected.ended == output.ended && expected.line.equals(&output.line, rules.ignore_case) {
            expected.advance()?;
            output.advance()?;
            continue;
        }
        let here = || Difference::new(output.number, expected.current(), output.current());
        if !expected.is_blank() && !output.is_blank() {
            return Ok(Some(Reason::Difference(here())));
        }
        if stray_blank.is_none() && !expected.ended && !output.ended {
            stray_blank = Some(here());
        }
        if expected.is_blank() {
            expected.advance()?;
        } else {
            output.advance()?;
        }
    }
    Ok(stray_blank
        .filter(|_| !rules.ignore_blank_lines)
        .map(Reason::BlankLines))
}

struct Lines<R> {
    reader: R,
    exact: bool,
    fold_case: bool,
    line: Piece,
    number: u64,
    ended: bool,
    /// The previous line took two CRs, hoping for `\r\r\n`: the second ends a blank line.
    blank_owed: bool,
}

impl<R: BufRead> Lines<R> {
    fn start(reader: R, rules: &Comparison) -> io::Result<Self> {
        let mut lines = Self {
            reader,
            exact: rules.mode == Mode::Exact,
            fold_case: rules.ignore_case,
            line: Piece::default(),
            number: 0,
            ended: false,
            blank_owed: false,
        };
        lines.advance()?;
        Ok(lines)
    }

    fn current(&self) -> Option<&[u8]> {
        (!self.ended).then(|| self.line.bytes())
    }

    fn is_blank(&self) -> bool {
        !self.ended && self.line.bytes().is_empty()
    }

    fn advance(&mut self) -> io::Result<()> {
        self.number += 1;
        if std::mem::take(&mut self.blank_owed) {
            self.line = Piece::default();
            return Ok(());
        }
        let exact = self.exact;
        let ends = |byte| byte == b'\n' || (byte == b'\r' && !exact);
        let end = self.line.read(&mut self.reader, self.fold_case, ends)?;
        self.ended = end.is_none() && self.line.bytes().is_empty();
        if !exact {
            self.line.trim();
        }
        let Some(end) = end else { return Ok(()) };
        self.reader.consume(1);
        if exact {
            self.line.push(b"\n", false);
        } else if end == b'\r' {
            let doubled = self.skip(b'\r')?;
            self.blank_owed = !self.skip(b'\n')? && doubled;
        }
        Ok(())
    }

    fn skip(&mut self, byte: u8) -> io::Result<bool> {
        let found = self.reader.fill_buf()?.first() == Some(&byte);
        self.reader.consume(found.into());
        Ok(found)
    }
}
