use std::fmt::Write;

/// How much of an input or output a report keeps.
pub const EXCERPT_BYTES: usize = 2048;

/// The first `limit` bytes as text that is safe to store and print: control characters other
/// than tabs and newlines, and invalid UTF-8, are escaped. An ellipsis marks a cut.
pub fn excerpt(bytes: &[u8], limit: usize) -> String {
    let mut end = bytes.len().min(limit);
    while end > 0 && limit - end < 3 && bytes.get(end).is_some_and(|byte| byte & 0xC0 == 0x80) {
        end -= 1;
    }
    let mut shown = escape(&bytes[..end], |c| {
        c.is_control() && !matches!(c, '\n' | '\t')
    });
    if end < bytes.len() {
        shown.push('…');
    }
    shown
}

/// As [`excerpt`], but a cut falls in the middle, between lines if there are any. An error's cause
/// is at the start of what Java and sanitizers print, and at the end of a Python traceback.
pub fn both_ends(bytes: &[u8], limit: usize) -> String {
    if bytes.len() <= limit {
        return excerpt(bytes, limit);
    }
    let (head, tail) = (&bytes[..limit / 2], &bytes[bytes.len() - limit / 2..]);
    let is_line_end = |byte: &u8| *byte == b'\n';
    let head = match head.iter().rposition(is_line_end) {
        Some(end) => excerpt(&head[..=end], limit) + "…",
        None => excerpt(bytes, head.len()),
    };
    let next_line = tail.trim_ascii_end().iter().position(is_line_end);
    let partial = tail.iter().take(3).take_while(|byte| *byte & 0xC0 == 0x80);
    let start = next_line.map_or(partial.count(), |end| end + 1);
    format!("{head}\n{}", excerpt(&tail[start..], limit))
}

/// One line with every character that cannot be seen, or that passes for a space, escaped.
pub fn visible(bytes: &[u8]) -> String {
    escape(bytes, |c| {
        c.is_control()
            || (c.is_whitespace() && c != ' ')
            || matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
            || matches!(c, '\u{2060}'..='\u{2069}' | '\u{FEFF}')
    })
}

fn escape(bytes: &[u8], is_hidden: impl Fn(char) -> bool) -> String {
    let mut shown = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                _ if !is_hidden(c) => shown.push(c),
                '\t' | '\n' | '\r' => shown.extend(c.escape_default()),
                _ if c.is_ascii() => _ = write!(shown, "\\x{:02x}", c as u8),
                _ => shown.extend(c.escape_unicode()),
            }
        }
        shown.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    shown
}
