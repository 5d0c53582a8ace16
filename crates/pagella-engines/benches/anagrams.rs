//! `pagella anagram` beside Debian's `an`: same list, same results, start-up included.
//!
//! `cargo bench -p pagella-engines --bench anagrams -- PAGELLA AN`, with absolute paths.
//! It needs the packages `witalian` and `wamerican`.

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

type Outcome<T> = Result<T, Box<dyn Error>>;

const ROUNDS: usize = 7;
/// The list under /usr/share/dict, the phrase, and the most words.
const ROWS: [(&str, &str, &str); 3] = [
    ("italian", "Giuseppe Italiano", "3"),
    ("italian", "Giuseppe Italiano", "4"),
    ("american-english", "automatic grading test", "3"),
];

fn main() -> Outcome<()> {
    let paths: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| arg != "--bench")
        .collect();
    let [pagella, an] = &paths[..] else {
        return Err("give the paths of a release build of pagella and of an".into());
    };
    let scratch = tempfile::tempdir()?;
    let [list, cache, output] = ["list", "cache", "output"].map(|name| scratch.path().join(name));
    println!("| List, phrase | Words | Results | an | pagella | Ratio | First run | Ratio |");
    for (name, phrase, words) in ROWS {
        copy_lower_case_words(&Path::new("/usr/share/dict").join(name), &list)?;
        let mut theirs = Command::new(an);
        theirs.arg("-d").arg(&list).args(["-l", words, phrase]);
        let mut ours = Command::new(pagella);
        ours.args(["anagram", phrase, "--max-words", words, "--dictionary"])
            .arg(&list);
        ours.env("PAGELLA_CACHE_DIR", &cache);

        let (mut peer, mut first, mut later, mut results) = (f64::MAX, f64::MAX, f64::MAX, 0);
        for _ in 0..ROUNDS {
            peer = peer.min(milliseconds(&mut theirs, &output)?);
            let expected = anagrams(&output)?;
            for best in [&mut first, &mut later] {
                *best = best.min(milliseconds(&mut ours, &output)?);
                if anagrams(&output)? != expected {
                    return Err(format!("the results for {phrase:?} differ from an's").into());
                }
            }
            fs::remove_dir_all(&cache)?;
            results = expected.len();
        }
        println!(
            "| {name}, {phrase} | {words} | {results} | {peer:.0} ms | {later:.1} ms | {:.0} x | {first:.1} ms | {:.0} x |",
            peer / later,
            peer / first,
        );
    }
    Ok(())
}

/// The two programs treat capitals and apostrophes differently, so neither gets any.
fn copy_lower_case_words(from: &Path, to: &Path) -> Outcome<()> {
    let text = fs::read_to_string(from).map_err(|cause| format!("{}: {cause}", from.display()))?;
    let plain = |word: &&str| word.bytes().all(|byte| byte.is_ascii_lowercase());
    let words: Vec<&str> = text.lines().filter(plain).collect();
    Ok(fs::write(to, words.join("\n") + "\n")?)
}

fn milliseconds(command: &mut Command, output: &Path) -> Outcome<f64> {
    command.stdout(File::create(output)?);
    let start = Instant::now();
    let status = command.status()?;
    if !status.success() {
        return Err(format!("{command:?} ended with {status}").into());
    }
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}

/// The lines of `output`, with the order of words and of lines taken out. Repeats stay.
fn anagrams(output: &Path) -> Outcome<Vec<String>> {
    let sorted = |line: &str| {
        let mut words: Vec<&str> = line.split_whitespace().collect();
        words.sort_unstable();
        words.join(" ")
    };
    let mut lines: Vec<String> = fs::read_to_string(output)?.lines().map(sorted).collect();
    lines.sort_unstable();
    Ok(lines)
}
