//! Reads LaTeX piece by piece. What is never closed ends with the text.

/// The text that is still to be read.
#[derive(Clone, Copy)]
pub(super) struct Source<'a>(pub &'a str);

impl<'a> Source<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.0) = self.0.split_at(length);
        taken
    }

    pub fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.0.find(|c| !is_wanted(c)).unwrap_or(self.0.len()))
    }

    pub fn rest(&mut self) -> &'a str {
        self.take(self.0.len())
    }

    pub fn character(&mut self) -> Option<char> {
        let first = self.0.chars().next()?;
        self.take(first.len_utf8());
        Some(first)
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let rest = self.0.strip_prefix(text);
        self.0 = rest.unwrap_or(self.0);
        rest.is_some()
    }

    /// The name that follows a backslash: letters, or one other character.
    pub fn name(&mut self) -> &'a str {
        match self.take_while(|c| c.is_ascii_alphabetic()) {
            "" => self.take(self.0.chars().next().map_or(0, char::len_utf8)),
            letters => letters,
        }
    }

    /// Skips the blanks after a command's name, unless they end the paragraph.
    pub fn skip_blanks(&mut self) {
        let mut ahead = *self;
        if ahead.take_while(char::is_whitespace).matches('\n').count() < 2 {
            *self = ahead;
        }
    }

    /// The text before `end`, taken as it is.
    pub fn verbatim_until(&mut self, end: &str) -> &'a str {
        let text = self.take(self.0.find(end).unwrap_or(self.0.len()));
        self.eat(end);
        text
    }

    /// The text before the first `end` that is in no group or environment of its own.
    pub fn until(&mut self, end: &str) -> &'a str {
        let (whole, mut depth) = (self.0, 0_usize);
        let ends_in_a_name = end.ends_with(|c: char| c.is_ascii_alphabetic());
        loop {
            let read = &whole[..whole.len() - self.0.len()];
            let after = self.0.strip_prefix(end).filter(|_| depth == 0);
            if let Some(after) = after
                && !(ends_in_a_name && after.starts_with(|c: char| c.is_ascii_alphabetic()))
            {
                self.0 = after;
                return read;
            }
            match self.character() {
                None => return read,
                Some('{') => depth += 1,
                Some('}') => depth = depth.saturating_sub(1),
                Some('\\') => match self.name() {
                    "begin" => depth += 1,
                    "end" => depth = depth.saturating_sub(1),
                    _ => {}
                },
                Some(_) => {}
            }
        }
    }

    /// The text before the brace that closes the one just read. A macro's body may begin an
    /// environment and not end it, so only braces count.
    pub fn rest_of_group(&mut self) -> &'a str {
        let (whole, mut depth) = (self.0, 0_usize);
        while let Some(c) = self.character() {
            match c {
                '\\' => _ = self.character(),
                '{' => depth += 1,
                '}' if depth == 0 => return &whole[..whole.len() - self.0.len() - 1],
                '}' => depth -= 1,
                _ => {}
            }
        }
        whole
    }

    /// A command's next argument: a group without its braces, a command, or one character.
    pub fn argument(&mut self) -> &'a str {
        self.skip_blanks();
        let whole = self.0;
        match self.character() {
            Some('{') => return self.rest_of_group(),
            Some('\\') => _ = self.name(),
            _ => {}
        }
        &whole[..whole.len() - self.0.len()]
    }

    /// An argument in square brackets, if one comes next.
    pub fn option(&mut self) -> Option<&'a str> {
        self.eat("[").then(|| self.until("]"))
    }

    /// Skips a star, and so many arguments with the options among them.
    pub fn skip_arguments(&mut self, count: usize) {
        self.eat("*");
        while self.option().is_some() {}
        for _ in 0..count {
            while self.option().is_some() {}
            self.argument();
        }
    }

    /// The parts between each `separator`.
    pub fn split(mut self, separator: &str) -> Vec<&'a str> {
        let mut parts = vec![self.until(separator)];
        while !self.0.is_empty() {
            parts.push(self.until(separator));
        }
        parts
    }
}
