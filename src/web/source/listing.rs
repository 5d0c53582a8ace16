//! Numbered lines of source.

use std::ops::Range;

use askama::Template;
use pagella_core::feedback::Profile;
use pagella_core::{Language, text};

use super::marks::Mark;
use crate::judgement::comments::Comment;
use crate::markdown::Painter;
use crate::web::Visit;

/// The most that the lines of one page weigh.
const BUDGET: usize = 84 << 10;
/// A longer line is cut.
const LINE_BYTES: usize = 500;
/// Later lines are only in the download.
const MOST_LINES: usize = 20_000;

#[derive(Template)]
#[template(path = "report/listing.html")]
pub struct Listing {
    v: Visit,
    file: String,
    lines: Vec<Line>,
    has_anchors: bool,
    has_counts: bool,
}

#[derive(Default)]
struct Line {
    number: usize,
    html: String,
    marks: Vec<Mark>,
    comments: Vec<Comment>,
    instructions: u64,
    /// From 0, for a line that never ran, to 5 for the costliest.
    heat: u8,
}

impl Listing {
    /// The lines of `source` with these numbers.
    pub fn new(v: &Visit, file: &str, source: &str, numbers: Range<usize>) -> Self {
        let mut painter = Painter::new(Language::of_file(file));
        let lines = (1..numbers.end.min(MOST_LINES + 1))
            .zip(source.lines())
            .map(|(number, line)| Line {
                number,
                html: painter.paint(&text::excerpt(line.as_bytes(), LINE_BYTES)),
                ..Line::default()
            });
        let lines = lines.filter(|line| line.number >= numbers.start).collect();
        Self {
            v: v.clone(),
            file: file.into(),
            lines,
            has_anchors: true,
            has_counts: false,
        }
    }

    pub fn marked(mut self, marks: &[Mark]) -> Self {
        for mark in marks {
            if let Some(line) = self
                .line(&mark.file, mark.line)
                .filter(|line| line.marks.len() < 3 && !line.marks.contains(mark))
            {
                line.marks.push(mark.clone());
            }
        }
        self
    }

    pub fn commented(mut self, comments: Vec<Comment>) -> Self {
        for comment in comments {
            if let Some(line) = self.line(&comment.file, comment.line as usize) {
                line.comments.push(comment);
            }
        }
        self
    }

    pub fn heated(mut self, profile: &Profile) -> Self {
        let most = profile.lines.first().map_or(1, |cost| cost.instructions) as f64;
        for cost in &profile.lines {
            if let Some(line) = self.line(&cost.source.file, cost.source.line as usize) {
                line.instructions = cost.instructions;
                line.heat = (5.0 * (cost.instructions as f64 / most).sqrt()).ceil() as u8;
            }
        }
        self.has_counts = self.lines.iter().any(|line| line.heat > 0);
        self
    }

    /// For a page with several listings.
    pub fn without_anchors(self) -> Self {
        Self {
            has_anchors: false,
            ..self
        }
    }

    pub fn has(&self, number: usize) -> bool {
        self.lines.iter().any(|line| line.number == number)
    }

    /// Cuts a whole file into parts that fit a page, and keeps the one with this line. Returns the
    /// first lines of the parts before and after it.
    pub fn keep_part_with(&mut self, number: usize) -> [Option<usize>; 2] {
        let (mut starts, mut weight) = (vec![1], 0);
        for line in &self.lines {
            let marks = line.marks.iter().map(|mark| mark.text.len());
            let notes = marks.chain(line.comments.iter().map(|comment| comment.text.len() + 400));
            let own = 120 + self.file.len() + line.html.len() + notes.sum::<usize>();
            weight += own;
            if weight > BUDGET && line.number > 1 {
                starts.push(line.number);
                weight = own;
            }
        }
        let part = starts.partition_point(|&start| start <= number.max(1)) - 1;
        let next = starts.get(part + 1).copied();
        self.lines
            .retain(|line| (starts[part]..next.unwrap_or(usize::MAX)).contains(&line.number));
        [part.checked_sub(1).map(|previous| starts[previous]), next]
    }

    fn line(&mut self, file: &str, number: usize) -> Option<&mut Line> {
        let index = number.checked_sub(self.lines.first()?.number)?;
        self.lines.get_mut(index).filter(|_| file == self.file)
    }
}
