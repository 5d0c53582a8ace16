//! Tells the lines that offices print around a list from the people in it.

use pagella_sheets::{Row, heading};

use super::columns::Columns;

/// Words that start such a line, and that are nobody's username.
const LABELS: &str = "firma firme firmato timbro stampato stampata generato generata estratto esportato \
                      aggiornato totale totali signature signed printed generated exported updated total";
/// Words that start such a line, and that may be a username or a surname too.
const OPENINGS: &str = "data date pagina pag page nota note notes luogo docente prof professore \
                        professoressa presidente segreteria elenco fine numero n iscritti studenti stampa \
                        legenda teacher instructor end number students count";

/// Whether a line is a count, a date, a signature or the like. `is_person` says that it would
/// pass for a person. A line that is left in doubt is refused, or shown in the preview.
pub fn is_remark(columns: &Columns, line: &Row, is_person: bool) -> bool {
    let filled: Vec<_> = line.cells.iter().filter(|cell| !cell.is_empty()).collect();
    let key = line.cell(columns.keys[0]);
    if is_count(line) {
        return true;
    }
    if is_id(key) || filled.iter().any(|cell| is_address(cell)) {
        return false;
    }
    let first = filled.first().map_or("", |cell| cell.as_str());
    if is_person {
        // Where usernames are student numbers, a word cannot be one.
        let is_numbered = columns.id_number == Some(columns.keys[0]);
        return opens_with(key, LABELS) || (is_numbered && opens_with(key, OPENINGS));
    }
    let is_prose = filled.len() == 1 && first.split_whitespace().count() >= 5;
    let is_caption =
        filled.len() <= 2 && (first.contains(':') || filled.iter().any(|cell| has_date(cell)));
    let is_rule = heading(&line.cells.concat()).is_empty();
    opens_with(first, LABELS) || opens_with(first, OPENINGS) || is_prose || is_caption || is_rule
}

/// Such as `Totale;120`.
fn is_count(line: &Row) -> bool {
    let words = heading(&line.cells.concat());
    let words = words.trim_matches(|c: char| c.is_ascii_digit());
    let rest = ["totale", "total"]
        .into_iter()
        .find_map(|word| words.strip_prefix(word));
    matches!(rest, Some("" | "studenti" | "iscritti" | "students"))
}

fn opens_with(text: &str, words: &str) -> bool {
    let mut said = text.split_whitespace().map(heading);
    let first = said.find(|word| !matches!(word.as_str(), "il" | "la" | "the"));
    first.is_some_and(|first| words.split(' ').any(|word| word == first))
}

fn is_id(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) && !text.contains(' ') && !has_date(text)
}

fn is_address(text: &str) -> bool {
    text.contains('@') && !text.contains(' ')
}

/// Three numbers joined as in `30/12/2026` or `2026-12-30`.
fn has_date(text: &str) -> bool {
    text.split([' ', ',']).any(|word| {
        let parts: Vec<_> = word.split(['/', '-', '.']).collect();
        let is_number = |part: &&str| (1..=4).contains(&part.len()) && part.parse::<u16>().is_ok();
        parts.len() == 3 && parts.iter().all(is_number)
    })
}
