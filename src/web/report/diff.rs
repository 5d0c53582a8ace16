//! Two outputs side by side, from just before their first difference.

use pagella_core::compare::Difference;
use pagella_core::text::visible;
use similar::{Algorithm, DiffTag, capture_diff_slices};

const LINES_BEFORE: usize = 5;
const MOST_ROWS: usize = 20;
/// Lines further on are not matched up, which bounds the work.
const LOOK_AHEAD: usize = 100;
/// Characters kept of what two lines share at each end, and of what differs.
const WIDTH: usize = 48;

#[derive(Debug, PartialEq)]
pub struct Row {
    pub differs: bool,
    /// What was expected, then what was printed. One of them may lack the line.
    pub sides: [Option<Side>; 2],
}

#[derive(Debug, PartialEq)]
pub struct Side {
    pub number: Option<u64>,
    pub before: String,
    pub changed: String,
    pub after: String,
}

/// When the excerpts end before the first difference, it is the only row.
pub fn rows(first: &Difference, expected: Option<&str>, printed: Option<&str>) -> Vec<Row> {
    let alone = || {
        let numbered = |text: &Option<String>, number| text.clone().map(|text| (number, text));
        vec![Row::new(
            true,
            numbered(&first.expected, None),
            numbered(&first.printed, Some(first.line)),
        )]
    };
    let (Some(expected), Some(printed)) = (expected, printed) else {
        return alone();
    };
    let start = (first.line as usize).saturating_sub(LINES_BEFORE + 1);
    let is_cut = expected.ends_with('…') || printed.ends_with('…');
    let (mut expected, mut printed) = (window(expected, start), window(printed, start));
    if is_cut {
        let whole = expected.len().min(printed.len()).saturating_sub(1);
        if start + whole < first.line as usize {
            return alone();
        }
        expected.truncate(whole);
        printed.truncate(whole);
    }

    let line = |lines: &[&str], index: Option<usize>| {
        index.map(|index| {
            (
                Some((start + index + 1) as u64),
                visible(lines[index].as_bytes()),
            )
        })
    };
    let mut rows = Vec::new();
    for (left, right) in pairs(&expected, &printed).into_iter().take(MOST_ROWS) {
        let is_first = right.is_some_and(|right| (start + right + 1) as u64 == first.line);
        let differs = match left.zip(right) {
            // Blanks at a line's end count only where the comparison says so.
            Some((left, right)) if is_first => expected[left] != printed[right],
            Some((left, right)) => expected[left].trim_end() != printed[right].trim_end(),
            None => true,
        };
        rows.push(Row::new(
            differs,
            line(&expected, left),
            line(&printed, right),
        ));
    }
    if rows.iter().any(|row| row.differs) {
        rows
    } else {
        alone()
    }
}

fn window(text: &str, start: usize) -> Vec<&str> {
    text.lines().skip(start).take(LOOK_AHEAD).collect()
}

/// Matches lines up by their place, unless allowing for added and missing ones explains more.
fn pairs(expected: &[&str], printed: &[&str]) -> Vec<(Option<usize>, Option<usize>)> {
    let [left, right] = [expected, printed]
        .map(|lines| lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>());
    let mut matched = Vec::new();
    let mut changed = 0;
    for operation in capture_diff_slices(Algorithm::Myers, &left, &right) {
        let (tag, mut old, mut new) = operation.as_tag_tuple();
        for _ in 0..old.len().max(new.len()) {
            matched.push((old.next(), new.next()));
            changed += usize::from(tag != DiffTag::Equal);
        }
    }
    let places = 0..left.len().max(right.len());
    if places
        .clone()
        .filter(|&place| left.get(place) != right.get(place))
        .count()
        > 2 * changed
    {
        return matched;
    }
    places
        .map(|place| {
            (
                left.get(place).map(|_| place),
                right.get(place).map(|_| place),
            )
        })
        .collect()
}

impl Row {
    fn new(
        differs: bool,
        expected: Option<(Option<u64>, String)>,
        printed: Option<(Option<u64>, String)>,
    ) -> Self {
        let characters = |side: &Option<(_, String)>| {
            side.iter()
                .flat_map(|side| side.1.chars())
                .collect::<Vec<_>>()
        };
        let (left, right) = (characters(&expected), characters(&printed));
        let head = left.iter().zip(&right).take_while(|(a, b)| a == b).count();
        let ends = left[head..].iter().rev().zip(right[head..].iter().rev());
        let tail = ends.take_while(|(a, b)| a == b).count();
        let side = |number, text: &[char]| match differs {
            true => Side {
                number,
                before: shown(text[..head].iter().rev()).chars().rev().collect(),
                changed: shown(text[head..text.len() - tail].iter()),
                after: shown(text[text.len() - tail..].iter()),
            },
            false => Side {
                number,
                before: shown(text.iter()),
                changed: String::new(),
                after: String::new(),
            },
        };
        Self {
            differs,
            sides: [
                expected.map(|line| side(line.0, &left)),
                printed.map(|line| side(line.0, &right)),
            ],
        }
    }
}

/// The first characters, with a dot for each space.
fn shown<'a>(mut characters: impl Iterator<Item = &'a char>) -> String {
    let dotted = characters
        .by_ref()
        .take(WIDTH)
        .map(|&c| if c == ' ' { '·' } else { c });
    let mut text: String = dotted.collect();
    text.extend(characters.next().map(|_| '…'));
    text
}

#[cfg(test)]
mod tests {
    use super::{Difference, rows};

    /// The rows that differ, each as `expected|printed` with the change in brackets.
    fn changes(line: u64, expected: &str, printed: &str) -> Vec<String> {
        let first = Difference {
            line,
            expected: Some("far".into()),
            printed: Some("fat".into()),
        };
        let rows = rows(&first, Some(expected), Some(printed))
            .into_iter()
            .filter(|row| row.differs);
        let side = |side: super::Side| format!("{}[{}]{}", side.before, side.changed, side.after);
        rows.map(|row| row.sides.map(|it| it.map_or("-".into(), side)).join("|"))
            .collect()
    }

    #[test]
    fn the_characters_that_differ_are_marked_and_invisible_ones_shown() {
        assert_eq!(
            changes(2, "a\nb c d\n", "a \nb\tc d\n"),
            ["b[·]c·d|b[\\t]c·d"]
        );
        assert_eq!(changes(1, "a\n", "a \n"), ["a[]|a[·]"]);
    }

    #[test]
    fn a_missing_line_does_not_shift_the_rest() {
        assert_eq!(changes(2, "a\n\nb\nc\nd\n", "a\nb\nc\nd\n"), ["[]|-"]);
    }

    #[test]
    fn a_difference_beyond_the_excerpts_is_shown_alone() {
        assert_eq!(changes(900, "a\nb…", "a\nb…"), ["fa[r]|fa[t]"]);
    }
}
