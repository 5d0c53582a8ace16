//! The assignment `anagrams`: all permutations of a word, and for the bonus, the anagrams of a
//! phrase from a list. Lines, and the words of a line, may come in any order.

use std::collections::BTreeSet;

use super::{Cache, Dictionary, Permutations, Query, Search, Source};
use crate::seeded::Seeded;
use crate::{Case, Engine, GeneratedTest, InputError, Judge, Ruling, input_lines, project_number};

const MAX_LETTERS: usize = 20;
const MAX_LINES: usize = 50_000;
const MAX_WORK: u64 = 100_000_000;

/// Each secret test, and how many copies its word has of each letter.
const SHAPES: [(&str, &[usize]); 11] = [
    ("one-letter", &[1]),
    ("two-letters", &[1, 1]),
    ("all-alike", &[5]),
    ("all-different", &[1; 5]),
    ("one-pair", &[2, 1, 1]),
    ("two-pairs", &[2, 2]),
    ("a-triple", &[3, 1, 1]),
    ("mixed-repeats", &[3, 2, 2, 1]),
    ("eight-different", &[1; 8]),
    ("long-with-few-orders", &[17, 2, 1]),
    ("long-with-two-letters", &[8, 8]),
];

/// The engine of the assignment `anagrams`.
pub struct Project;

fn permutations(word: &str) -> Result<Case, String> {
    let orders = Permutations::of(word).map_err(|error| error.to_string())?;
    let lines: Vec<_> = orders.take(MAX_LINES + 1).collect();
    case(format!("PERMUTATIONS\n{word}\nEND\n"), lines, false)
}

fn from_list(phrase: &str, words: &BTreeSet<&str>) -> Result<Case, String> {
    let list: String = words.iter().map(|word| format!("{word}\n")).collect();
    let input = format!("DICTIONARY\n{phrase}\n{list}END\n");
    let dictionary =
        Dictionary::open(Source::List(list), &Cache::NONE).map_err(|error| error.to_string())?;
    let query = Query {
        phrase: phrase.into(),
        ..Query::default()
    };
    let search =
        Search::start(&[&dictionary], &query, &|| false).map_err(|error| error.to_string())?;
    let page = search.page(MAX_LINES, MAX_WORK, &|| false);
    let lines = page.anagrams.iter().map(|words| tidy(&words.join(" ")));
    case(input, lines.collect(), page.next.is_some())
}

fn case(input: String, mut lines: Vec<String>, has_more: bool) -> Result<Case, String> {
    if has_more || lines.len() > MAX_LINES {
        return Err(format!(
            "a test has at most {MAX_LINES} answers; use fewer letters or words"
        ));
    }
    lines.sort();
    Ok(Case {
        input,
        expected: lines.into_iter().map(|line| line + "\n").collect(),
    })
}

/// A line's words in alphabetical order.
fn tidy(line: &str) -> String {
    let mut words: Vec<_> = line.split_whitespace().collect();
    words.sort_unstable();
    words.join(" ")
}

/// A word with these numbers of copies, which is not already in order.
fn word_of(shape: &[usize], random: &mut Seeded) -> String {
    let mut alphabet: Vec<_> = ('a'..='z').collect();
    random.shuffle(&mut alphabet);
    let copies = alphabet
        .iter()
        .zip(shape)
        .flat_map(|(letter, count)| vec![*letter; *count]);
    let mut letters: Vec<_> = copies.collect();
    while letters.is_sorted() && shape.len() > 1 {
        random.shuffle(&mut letters);
    }
    letters.into_iter().collect()
}

/// The word of a clean test of permutations.
fn word_in(input: &str) -> &str {
    let rest = input.strip_prefix("PERMUTATIONS\n");
    rest.and_then(|rest| rest.lines().next())
        .unwrap_or_default()
}

impl Engine for Project {
    fn name(&self) -> &'static str {
        "anagrams"
    }

    fn answer(&self, input: &str) -> Result<Case, InputError> {
        if project_number::is_asked(input) {
            return project_number::answer(input);
        }
        let lines = input_lines(input)?.take_while(|(_, line)| *line != "END");
        let (numbers, lines): (Vec<_>, Vec<_>) = lines
            .map(|(number, line)| (number, line.to_lowercase()))
            .unzip();
        let malformed = |index: usize, problem: String| InputError::Malformed {
            line: numbers.get(index).copied().unwrap_or(1),
            problem,
        };
        let is_list = lines.first().is_some_and(|line| line == "dictionary");
        let is_word = |text: &str| {
            text.len() <= MAX_LETTERS && text.bytes().all(|byte| byte.is_ascii_lowercase())
        };
        let is_wrong = |index: &usize| match index {
            1 if is_list => !is_word(&lines[1].replace(' ', "")),
            _ => !is_word(&lines[*index]),
        };
        if let Some(index) = (1..lines.len()).find(is_wrong) {
            return Err(malformed(
                index,
                format!("write up to {MAX_LETTERS} letters from a to z"),
            ));
        }
        match &lines.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["permutations", word] => permutations(word).map_err(|problem| malformed(1, problem)),
            ["dictionary", phrase, words @ ..] if !words.is_empty() => {
                from_list(phrase, &words.iter().copied().collect()).map_err(|problem| malformed(1, problem))
            }
            _ => Err(malformed(0, "write PERMUTATIONS and a word, or DICTIONARY, a phrase and some words, each on its own line".into())),
        }
    }

    fn tests(&self, key: &[u8; 32]) -> Vec<GeneratedTest> {
        let random = &mut Seeded::from_key(*key);
        let mut tests = project_number::tests(random);
        tests.extend(SHAPES.map(|(name, shape)| GeneratedTest {
            name: format!("permutations/{name}"),
            case: permutations(&word_of(shape, random)).expect("the shapes are small"),
        }));
        tests
    }

    fn size(&self, input: &str) -> usize {
        if project_number::is_asked(input) {
            return project_number::size(input);
        }
        word_in(input).len()
    }

    fn random_case(&self, random: &mut Seeded, size: usize) -> Case {
        let letters = (0..size.clamp(1, 7)).map(|_| char::from(b'a' + random.below(4) as u8));
        permutations(&letters.collect::<String>()).expect("seven letters have few orders")
    }

    fn similar_case(&self, random: &mut Seeded, input: &str) -> Result<Case, InputError> {
        if project_number::is_asked(input) {
            return Ok(self.random_case(random, self.size(input)));
        }
        // The same puzzle in other letters, which is just as hard and has other answers.
        let mut alphabet: Vec<_> = ('a'..='z').collect();
        random.shuffle(&mut alphabet);
        let swap = |letter: char| match letter {
            'a'..='z' => alphabet[letter as usize - 'a' as usize],
            other => other,
        };
        self.answer(
            &self
                .answer(input)?
                .input
                .chars()
                .map(swap)
                .collect::<String>(),
        )
    }

    fn smaller_inputs(&self, input: &str) -> Vec<String> {
        if project_number::is_asked(input) {
            return project_number::smaller_inputs(input);
        }
        let word = word_in(input);
        let without = |at| format!("PERMUTATIONS\n{}{}\nEND\n", &word[..at], &word[at + 1..]);
        (0..word.len())
            .filter(|_| word.len() > 1)
            .map(without)
            .collect()
    }

    fn judge(&self) -> Option<Judge> {
        Some(rule)
    }
}

fn rule(case: &Case, output: &str) -> Option<Ruling> {
    if project_number::is_asked(&case.input) {
        return None;
    }
    let expected: BTreeSet<_> = case.expected.lines().collect();
    let mut missing = expected.clone();
    for (number, line) in (1..)
        .zip(output.lines())
        .filter(|(_, line)| !line.trim().is_empty())
    {
        let answer = tidy(line);
        if !missing.remove(answer.as_str()) {
            let shown = pagella_core::text::excerpt(line.trim().as_bytes(), 80);
            return Some(Ruling::Wrong(match expected.contains(answer.as_str()) {
                true => format!("line {number} repeats an earlier answer: {shown}"),
                false => format!("line {number} is not one of the answers: {shown}"),
            }));
        }
    }
    Some(missing.first().map_or(Ruling::Right, |first| {
        let (absent, all) = (missing.len(), expected.len());
        Ruling::Wrong(format!(
            "the output lacks {absent} of the {all} answers, such as: {first}"
        ))
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ruling(input: &str, output: &str) -> String {
        match rule(&Project.answer(input).unwrap(), output).unwrap() {
            Ruling::Right => "right".into(),
            Ruling::Wrong(why) | Ruling::Undecided(why) => why,
        }
    }

    #[test]
    fn permutations_come_in_any_order_and_once_each() {
        let ala = "\u{feff}permutations\r\n Ala \r\n";
        assert_eq!(ruling(ala, "laa\r\nala \naal\n\n"), "right");
        assert_eq!(
            ruling(ala, "laa\nala\nlaa\n"),
            "line 3 repeats an earlier answer: laa"
        );
        assert_eq!(
            ruling(ala, "all\n"),
            "line 1 is not one of the answers: all"
        );
        assert_eq!(
            ruling(ala, "ala\n"),
            "the output lacks 2 of the 3 answers, such as: aal"
        );
    }

    #[test]
    fn an_anagram_is_a_set_of_words_that_may_repeat() {
        let input = "DICTIONARY\nre me re\nme\nre\nerme\nmare\nEND\n";
        assert_eq!(
            Project.answer(input).unwrap().expected,
            "erme re\nme re re\n"
        );
        assert_eq!(ruling(input, "re me re\nre erme\n"), "right");
        assert_eq!(
            ruling(input, "re erme\nerme re\n"),
            "line 2 repeats an earlier answer: erme re"
        );
    }

    #[test]
    fn an_input_past_the_limits_is_refused_by_line() {
        let refusal = |input| Project.answer(input).unwrap_err().to_string();
        assert!(
            refusal("PERMUTATIONS\nabcdefghijkl\n")
                .contains("line 2 of the input: a test has at most")
        );
        assert!(
            refusal("DICTIONARY\nroma\n\ncittà\n").contains("line 4 of the input: write up to 20")
        );
        assert!(refusal("roma\n").contains("line 1 of the input: write PERMUTATIONS"));
    }
}
