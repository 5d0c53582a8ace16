//! Reads boards back from what a program printed.

use crate::Frame;

/// Eight well-formed rows in a row are a board. Blank lines are left out.
pub(super) fn split(output: &str) -> Vec<Frame<'_>> {
    let lines: Vec<_> = output.lines().map(str::trim_end).collect();
    let mut frames = Vec::new();
    let mut rest = &lines[..];
    while let Some(&line) = rest.first() {
        let rows: Vec<_> = rest.iter().copied().take(8).map_while(squares).collect();
        if rows.len() == 8 {
            frames.push(Frame::Board(rows));
            rest = &rest[8..];
        } else {
            frames.extend((!line.is_empty()).then_some(Frame::Line(line)));
            rest = &rest[1..];
        }
    }
    frames
}

fn squares(line: &str) -> Option<&str> {
    let squares = line.strip_prefix('|')?.strip_suffix('|')?;
    let is_visible = |byte: u8| byte == b' ' || byte.is_ascii_graphic();
    (squares.len() == 8 && squares.bytes().all(is_visible)).then_some(squares)
}
