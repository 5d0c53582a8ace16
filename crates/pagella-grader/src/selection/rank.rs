//! How likely a file is to be the work itself. A rank never removes a file: it only decides
//! between two that could do one job.

use std::collections::BTreeMap;

use super::{Hints, is_code, paths};

/// What a file looks like, the likeliest to be meant first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    Work,
    /// The assignment's starter, or an IDE's sample, as it came.
    Starter,
    /// The student's own test or trial.
    Test,
    Old,
}

const TEST_WORDS: &str = "test tests tester testing unittest conftest junit gtest doctest \
    prova prove scratch scratches draft bozza untitled tmp demo example examples esempio esempi \
    bench benchmark mock mocks";
/// These say so only as a whole name: `temp_convert.py` is a program.
const TEST_NAMES: &str = "temp setup try debug senzatitolo stubs fakes";
const OLD_WORDS: &str = "old older vecchio vecchia vecchi vecchie backup backups bak bkp";
/// These say so only beside the file that was copied: `copy_file.c` is a program.
const COPY_WORDS: &str = "copy copia orig original originale";
/// What else tells apart the versions of one file.
const VERSION_WORDS: &str = "of di v new nuovo nuova final finale";

/// An IDE writes these, and so does a student in a first exercise.
const PLAIN_GREETINGS: [&str; 2] = ["hello, world", "hello world"];
const GREETINGS: [&str; 3] = [
    "hello and welcome",
    "print_hi('pycharm')",
    "print(\"hello from ",
];
const READING: [&str; 7] = [
    "cin",
    "scanf",
    "getchar",
    "stdin",
    "input(",
    "system.in",
    "#include \"",
];
const LONGEST_SAMPLE: usize = 1500;

/// The rank of each of a student's files.
pub(super) fn of<'a>(
    files: impl Iterator<Item = (&'a str, &'a [u8])> + Clone,
    hints: &Hints,
) -> BTreeMap<&'a str, Rank> {
    let mut versions = BTreeMap::<_, usize>::new();
    for (name, _) in files.clone() {
        *versions.entry(family(name)).or_default() += 1;
    }
    let rank = |name: &str, bytes: &[u8]| {
        if hints.untouched.contains(name) || is_sample(name, bytes) {
            return Rank::Starter;
        }
        let is_copy = |part: &str| has_word(part, COPY_WORDS) && versions[&family(name)] > 1;
        let stem = Some(paths::stem(name)).filter(|_| !hints.asked.contains_key(name));
        let parts = paths::folder(name).split('/').chain(stem);
        let ranks = parts.map(|part| match part {
            _ if has_word(part, OLD_WORDS) || is_copy(part) => Rank::Old,
            _ if is_test(part) => Rank::Test,
            _ => Rank::Work,
        });
        ranks.max().unwrap_or(Rank::Work)
    };
    let mut ranks: BTreeMap<_, _> = files.map(|(name, it)| (name, rank(name, it))).collect();
    // A student may well call their only program `prova.c`.
    let written = ranks.iter().filter(|(name, _)| is_code(name));
    let written = written.map(|(_, rank)| *rank);
    if let Some(best) = written.filter(|rank| *rank != Rank::Starter).min() {
        // A greeting beside nothing but its own old copies may be the exercise, so they tie.
        let old = ranks.iter().filter(|(_, rank)| **rank == Rank::Old);
        let copied: Vec<_> = old.map(|(name, _)| family(name)).collect();
        for (name, rank) in &mut ranks {
            let is_greeting = *rank == Rank::Starter && !hints.untouched.contains(*name);
            let ties = best == Rank::Old && is_greeting && copied.contains(&family(name));
            if *rank == best || ties {
                *rank = Rank::Work;
            }
        }
    }
    ranks
}

/// Whether a folder's name, or a file's without its ending, is that of a test or a trial.
pub(super) fn is_test(name: &str) -> bool {
    has_word(name, TEST_WORDS) || is_among(&words(name).concat(), TEST_NAMES)
}

/// Whether a file is named as a test or a trial, or lies in a folder that is.
pub(super) fn is_trial(name: &str) -> bool {
    paths::folder(name).split('/').any(is_test) || is_test(paths::stem(name))
}

/// Whether what looks like an IDE's sample could as well be the answer to an exercise.
pub(super) fn is_plain_greeting(text: &str) -> bool {
    let text = text.to_lowercase();
    PLAIN_GREETINGS.iter().any(|it| text.contains(it))
}

/// What the versions of one file have in common: `Main (2).c` and `old/main_v1.c` give `main.c`.
pub(super) fn family(name: &str) -> String {
    let mut words = words(paths::stem(name));
    let marks = [OLD_WORDS, COPY_WORDS, VERSION_WORDS];
    words.retain(|word| !marks.iter().any(|marks| is_among(word, marks)));
    format!("{}.{}", words.concat(), paths::ending(name))
}

/// Whether it is the greeting that an IDE puts in a new project.
fn is_sample(name: &str, bytes: &[u8]) -> bool {
    let is_usual = matches!(paths::stem(name), "main" | "Main" | "App");
    is_usual && is_code(name) && bytes.len() <= LONGEST_SAMPLE && {
        let text = String::from_utf8_lossy(bytes).to_lowercase();
        let mut greetings = GREETINGS.iter().chain(&PLAIN_GREETINGS);
        greetings.any(|it| text.contains(it)) && !READING.iter().any(|it| text.contains(it))
    }
}

fn has_word(name: &str, list: &str) -> bool {
    words(name).iter().any(|word| is_among(word, list))
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// The runs of letters in lower case, parted at capitals too: `AppTest2` gives `app` and `test`.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = ' ';
    for letter in name.chars() {
        if last.is_lowercase() && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
        last = letter;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}
